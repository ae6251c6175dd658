id: generalised-worry
name: Generalised worry
title: Worrying less
contacts: {min: 8, max: 12}
cycles: [worry, avoidance]
named_by: plan_for_worry
suits: The topic keeps changing, and the worrying stays.
approach: >-
  Settle one worry and the next takes its seat, so we leave the topics alone and work on the habit.
  You'll find out whether worrying does the job it claims to, whether you can put it down, and what
  happens when you go without it.
recognised:
  - rank: 4
    dominant: [worry]
    anxiety_at_least: 5
    why: Worry is what you've brought here most.

phases:
  - name: Map the worry
    until: 2
    aim: For now you only watch. We want to know what sets the worry off, what you do to feel safe, and what you believe it does for you.
    reminders:
      - The topic of a worry is the least interesting thing about it. Watch for the moment you pick it up.
      - A “what if” arrives in a second. The twenty minutes after it are the part we're studying.
    steps:
      - talk: intake
        name: The shape of your worry
        say: Three questions, so that we work on your worry and not a textbook's.
        asks:
          - id: topics
            label: What I worry about
            ask: Think back over the last week. What did the worry keep coming back to?
            options:
              - {label: Work or money, reply: "Both have an endless supply of things that aren't settled yet, which is all that worry needs."}
              - {label: People I love, reply: "That kind is hard to put down, because it can feel like part of loving them."}
              - {label: Whatever is next, reply: "That's worth knowing. If any topic will do, the topic isn't the cause."}
            reply: Keep that in mind as the sample. I expect the same machinery runs whatever you feed it.
          - id: hours
            label: How much of the day it takes
            ask: On an ordinary day, how much time goes on it?
            options:
              - {label: Under half an hour, reply: "Short spells, then, and we can catch them early."}
              - {label: An hour or two, reply: "Over a week, that's a working day or more."}
              - {label: It's always running, reply: "It can feel like one unbroken hum. Logged, it usually turns out to be many separate starts, and each is a way in."}
          - id: wish
            label: What I'd do with the room
            ask: If it took up half the room it does now, what would you do with the other half?
        close: >-
          So the worry circles {{topics|whatever is uncertain}}, and what you want back is {{wish|some room in your day}}.
          We'll measure this by the second of those. You'll still get “what ifs” at the end, as every working mind does.
          They'll just get less of your time.
      - talk: map
        name: One worry in slow motion
        say: We take one recent worry and slow it down until the moving parts show.
        asks:
          - id: trigger
            label: The first “what if”
            ask: Pick a recent spell of worry. What was the very first “what if”?
            reply: That thought arrived by itself. What came next is the part you have a say in.
          - id: monitoring
            label: What I watch for
            ask: Once it had started, what did you find yourself watching for?
            options:
              - {label: Messages or news, reply: "Each look buys a minute's quiet, and teaches you that looking was needed."}
              - {label: People's faces and tone, reply: "A face is ambiguous enough to confirm anything you bring to it."}
              - {label: Signs in my body, reply: "A body that's being watched always has something to report."}
            reply: Scanning like that nearly always finds something, and the something becomes the next “what if”.
          - id: coping
            label: What I do to feel safe
            ask: And what did you do to make the feeling stop?
            options:
              - {label: Asked for reassurance}
              - {label: Planned for everything}
              - {label: Tried not to think about it}
              - {label: Avoided the whole thing}
          - id: purpose
            label: What worry promises me
            ask: Last one. If the worry had to justify its job, what would it say it does for you?
            options:
              - {label: It keeps me prepared}
              - {label: It stops bad things happening}
              - {label: It shows that I care}
        close: |-
          Here's the loop. It starts with {{trigger|a “what if”}}. You watch for danger ({{monitoring|any sign of it}}), and then you do something to feel safe ({{coping|whatever brings relief}}). The relief is real and brief, so the loop gets the credit and runs again.

          And it has a sales pitch: {{purpose|that you need it}}. That makes worry a strategy, something you do for a reason. A strategy can be tested, and swapped.
      - practice: M2
        say: Log one spell of worry, with what started it and how long it ran. Most people guess the length wrong.
      - practice: M3
        say: One number and one word, so that we have a starting point to compare with.

  - name: Check what worry delivers
    until: 4
    aim: You start giving worries an appointment instead of an instant hearing, and we check the claim that worrying keeps you safe.
    reminders:
      - A postponed worry may come back ten times before its slot. Postponing it ten times is the practice going well.
      - Notice how many worries still seem worth the time when their slot comes round.
    steps:
      - practice: A2
        say: Book the next worry a slot later in the day. You aren't banning it, only declining to see it without an appointment.
      - talk: helps
        name: Worry's performance review
        say: Worry says it's useful. We look at its record.
        asks:
          - id: record
            label: What worry has got me
            ask: Take something you worried about for days, and which is now over. What did the worrying add, beyond what ten minutes of planning would have?
            options:
              - {label: "Nothing, really", reply: "Days of work and nothing delivered. You wouldn't keep anyone else on with that record."}
              - {label: I felt more ready, reply: "Feeling ready and being ready can come apart. Rehearsing twenty endings mostly leaves you tired for the one that happens."}
              - {label: It made me act, reply: "Then the acting helped. It probably took minutes, and the worry billed you for days."}
            reply: See whether you can split that into the part that ended in doing something, and the part that only went round.
          - id: surprise
            label: How I coped unrehearsed
            ask: Now think of a real problem that arrived with no warning, so you had no chance to worry first. How did you handle it?
            options:
              - {label: I just dealt with it, reply: "With no rehearsal at all. So the coping lives somewhere other than the worry."}
              - {label: "Badly at first, then okay", reply: "That's what coping looks like from inside. It rarely feels tidy."}
              - {label: It knocked me flat, reply: "Some things do. I doubt that dreading it for a month beforehand would have made it land any softer."}
            reply: Whatever you managed there, you managed without worrying first.
          - id: verdict
            label: Whether worry helps
            ask: With both in view, how much do you believe that worrying protects you?
            options:
              - {label: Less than I did, reply: "Then the belief has a crack in it, and that's enough to work with."}
              - {label: About the same, reply: "Fair. An argument seldom shifts a belief this old. A test might."}
              - {label: "My head says no, my gut says yes", reply: "The gut learns from experience and ignores speeches, so we'll give it some experience."}
        close: >-
          Try this during the week. Worry as usual on one day, and postpone every worry on the next. Then compare what actually
          went wrong on each. If worry protects you, the second day should be noticeably worse.

  - name: Leave it alone
    until: 6
    aim: You practise letting a thought sit there unanswered, and we test the fear that worry is out of your control or is harming you.
    reminders:
      - Leaving a thought alone is different from getting rid of it. It can stay as long as it likes, unanswered.
      - Each time your attention wanders and you bring it back, that's one repetition. The wandering is the weight.
    steps:
      - practice: A3
        say: Let one “what if” ring without picking up.
      - talk: control
        name: How unstoppable it really is
        say: Worrying about the worry is often the worse half. We check what it rests on.
        asks:
          - id: interrupted
            label: What happens when I'm interrupted
            ask: You're deep in a worry and the doorbell goes. What happens to the worry while you answer it?
            options:
              - {label: It stops for a bit, reply: "So a doorbell can do it. All the bell did was move your attention, and you did the moving."}
              - {label: It carries on underneath, reply: "The feeling lingers, yes. But the chain of “and then what” has to wait while you talk, and the chain is the worry."}
            reply: Notice that your attention went where it was needed, even then.
          - id: harm
            label: What I fear worry will do
            ask: What's the worst you fear the worrying itself could do to you?
            options:
              - {label: I'll lose my mind, reply: "That's a frightening thing to carry. Worry is a mind doing one ordinary thing too much, and that's quite different from a mind coming apart."}
              - {label: It'll make me ill, reply: "It is tiring, and a symptom that's new deserves a doctor. But fearing the worry adds a second alarm on top of the first, and that one we can take off."}
              - {label: It'll never stop, reply: "And yet every spell so far has ended, usually without your noticing when."}
            reply: That's a worry about worry, and it can be left unanswered like any other.
          - id: evidence
            label: What has happened so far
            ask: In all the hours you've already worried, how close has that come to happening?
        close: >-
          You can't choose which thoughts turn up, and trying to is what makes it feel uncontrollable. Carrying on with one is a
          separate act. Count the times this week that a worry pauses, for any reason at all. Each one counts against “I can't stop”.
      - practice: A1
        say: Twelve minutes of moving your attention on purpose, so that it's stronger when a worry pulls.

  - name: Test it for real
    until: 8
    aim: You follow one fear to its end instead of stopping at the worst frame, then go without a precaution and see what happens.
    reminders:
      - Write the prediction down first. Afterwards, worry will claim that it never said that.
      - An experiment that makes you a little uneasy is the right size.
    steps:
      - practice: C2
        say: Worry stops the film at the worst moment. This runs it on, to the part where you cope.
      - practice: C3
        say: Pick one thing you do just in case, predict what happens without it, and find out.

  - name: Make it yours
    until: 10
    aim: You write down the old routine and the new one, so that a bad week finds you with instructions.
    reminders:
      - Worry will come back when something big is uncertain. What counts is how soon you notice that you've picked it up.
      - Write for yourself on a bad day, who won't remember any of this and will want it short.
    steps:
      - practice: R2
        say: Put what you used to do with a “what if” beside what you do now.
      - practice: R1
        say: One page with what you've learned, your early signs, and what to do first in a setback.

ending: >-
  You've mapped the worry, checked its claims and gone without it. “What ifs” will keep arriving, and
  you now know what to do with one, which is mostly nothing.
