id: social-anxiety
name: Social anxiety
title: Easier in company
contacts: {min: 8, max: 8}
cycles: [avoidance, symptom_fixation]
named_by: plan_for_company
suits: Around people you watch yourself, play it safe, and review it all afterwards.
approach: >-
  When you feel judged, attention swings inward, and you end up guessing how you look from how you feel. You'll practise
  looking outward, drop the precautions one at a time, and find out what people really do.
recognised:
  - rank: 2
    with: [in_company]
    with_any: [avoidance, symptom_fixation]
    why: You've described watching yourself or holding back when other people are around.
  - rank: 3
    with: [fears_judgement]
    why: You've described dreading what other people will see or think.

phases:
  - name: What happens in the room
    until: 2
    aim: We take one awkward moment apart into what you predicted, where your attention went, and what you did to get through it.
    reminders:
      - Next time you're with people, notice how much of your attention is on them and how much is on you.
      - Collect your precautions this week, like rehearsing a line or holding a cup. There's no need to drop any yet.
    steps:
      - talk: formulation
        name: One awkward moment
        say: Five questions about one recent moment. They follow Clark and Wells's account of what keeps this going.
        asks:
          - id: situation
            label: The situation
            ask: Think of a recent time you felt on show. Where were you?
            options:
              - {label: In a meeting or a class}
              - {label: Making small talk}
              - {label: With a group of friends}
          - id: prediction
            label: What I predicted
            ask: What were you afraid would happen, at the worst?
            options:
              - {label: They'd see that I'm anxious}
              - {label: I'd say something stupid}
              - {label: I'd go blank}
              - {label: They'd find me boring}
          - id: image
            label: How I thought I looked
            ask: With that fear running, attention usually turns on you like a camera. How did you think you looked?
            reply: That picture was built from how you felt. You were the one person in the room who couldn't see you.
          - id: safety
            label: What I did to be safe
            ask: What did you do to stop it happening, or to stop it showing?
            options:
              - {label: Rehearsed every sentence, reply: "That's a second conversation to run, and it makes the real one hard to follow."}
              - {label: Said as little as I could, reply: "It feels like hiding. From outside it can look like not being interested, so people give you less back."}
              - {label: Avoided their eyes, reply: "Which also hid the one source of evidence about how it was going."}
            reply: And when the worst didn't happen, I expect that got the credit.
          - id: afterwards
            label: What I did afterwards
            ask: And once it was over, what did your mind do with it?
            options:
              - {label: Replayed the worst bits}
              - {label: Decided not to go next time}
        close: |-
          So you go in predicting {{prediction|that it'll go badly}}. Your attention turns inward and finds {{image|an unflattering picture}}. You protect yourself ({{safety|by playing it safe}}), which takes yet more attention off the room. What you take home ({{afterwards|the review}}) becomes the next prediction.

          At no point does that loop consult the other people. The rest of this plan is about letting them have a say.
      - practice: M1
        say: Record one more social moment soon after it happens, and see whether the same parts turn up.

  - name: Look outward
    until: 4
    aim: You move your attention from yourself to the people in front of you, and go without one precaution.
    reminders:
      - Come away from one conversation knowing three things about the other person. That's the whole assignment.
      - You can feel anxious and look outward at once. The feeling doesn't have to go first.
    steps:
      - practice: A6
        say: Practise turning the camera round, here where it's quiet, before you need it in company.
      - practice: B4
        say: Choose one precaution and have one conversation without it. Then compare the two.

  - name: Find out what people do
    until: 6
    aim: You put your predictions to the test, and work up through the situations you've been steering round.
    reminders:
      - Judge it by what a camera would have recorded. How hot your face felt isn't on the tape.
      - Being anxious and staying counts as a success. So does a conversation that was only all right.
    steps:
      - talk: evidence
        name: How you would know
        say: “They'll think I'm odd” can't be checked. We turn it into something that can.
        asks:
          - id: sign
            label: What I'd see if it were true
            ask: If people really were judging you as you fear, what would you see or hear them do?
            options:
              - {label: They'd end the conversation}
              - {label: They'd stare or laugh}
              - {label: They'd avoid me next time}
          - id: reverse
            label: What I think when others slip
            ask: Think of the last time someone else blushed or lost their thread in front of you. What did you make of them?
            options:
              - {label: I felt for them, reply: "So there's at least one person about who responds that way. It would be odd if you were the only one."}
              - {label: I can't remember a time, reply: "It has certainly happened in front of you. That's how long it stays with an audience."}
              - {label: I did judge them a bit, reply: "That's honest. And then I expect you went back to thinking about yourself, as audiences do."}
            reply: Compare that with what you expect them to make of you.
        close: >-
          Now you have something to look for: {{sign|what people actually do}}. You can only see it with your eyes on them.
          Some people won't warm to you, as with anyone, and the test is also whether that's as unbearable as forecast.
      - practice: C3
        say: Test one prediction on purpose. Let a pause run, or say something unrehearsed, and watch what they do.
      - practice: B2
        say: List what you avoid, from mildly awkward upward, and book the lowest rung.

  - name: Skip the post-mortem
    until: 8
    aim: You stop reviewing each conversation afterwards, and write down what you've found out about people.
    reminders:
      - The review has only your own feelings for footage, so it can't find out how you came across.
      - The journey home is when it usually starts. Have something else ready for your attention.
    steps:
      - practice: A2
        say: When the review starts after seeing people, book it for tomorrow, and see whether it still wants the slot.
      - practice: R1
        say: One page with what the experiments showed, the precautions most likely to creep back, and what to do then.

ending: >-
  You've looked outward, gone without precautions and seen what people really do. Nerves will still turn up.
  Keep saying yes to things slightly before you feel like it.
