id: rumination
name: Rumination with low mood
title: Out of the replay
contacts: {min: 8, max: 10}
cycles: [rumination, self_criticism]
named_by: plan_for_rumination
suits: You go over and over things, and come out lower each time.
approach: >-
  Low mood asks why, the search turns up gloomy answers, and the answers lower the mood. You'll learn to
  catch the replay starting, leave the question open, and put the hours into things that give something back.
recognised:
  - rank: 5
    dominant: [rumination]
    mood_at_most: 5
    why: Going back over things is what you've brought here most.
  - rank: 8
    dominant: [self_criticism]
    with: [rumination]
    mood_at_most: 5
    why: You've described going back over things, and being hard on yourself when you do.

phases:
  - name: Catch it starting
    until: 2
    aim: We take a reading of your mood, and find out when the replay starts, how long it runs and what it leaves you with.
    reminders:
      - Noticing twenty minutes in still counts. Next time it may be fifteen.
      - A useful check is whether the last five minutes of thinking gave you anything new.
    steps:
      - talk: intake
        name: What the replay is about
        say: A few questions about how the replay works. You won't have to go through the story again.
        asks:
          - id: question
            label: The question I keep asking
            ask: Going over things usually has a question at its centre. What's yours?
            options:
              - {label: "Why did I do that?", reply: "It sounds like a request for information, but it's mostly delivered as a telling-off."}
              - {label: "What's wrong with me?", reply: "That one assumes its own answer, and then sends you off to collect evidence."}
              - {label: "Why do I feel like this?", reply: "A reasonable thing to ask once. Asked all day, it keeps your eyes fixed on the feeling."}
            reply: Notice that no answer to it has ever been good enough to close the file.
          - id: when
            label: When it starts
            ask: When does it most often get hold of you?
            options:
              - {label: First thing in the morning}
              - {label: When I'm alone with nothing to do}
              - {label: After seeing people}
              - {label: Late in the evening}
          - id: after
            label: How it leaves me
            ask: And after half an hour of it, what are you like?
            options:
              - {label: Heavier and more tired}
              - {label: Angry with myself}
              - {label: I don't want to see anyone}
        close: >-
          So there's a usual time ({{when|when your mind is free}}), a usual question ({{question|some form of “why”}}) and a usual
          result ({{after|feeling worse}}). Feeling like that, you do less, which leaves more empty time for the question.
          Something that regular can be seen coming.
      - questionnaire: phq2
        say: Two questions on mood, so that later we can tell whether this is working.
      - practice: M2
        say: Log one replay, with what set it off and what you had to show for it.
      - practice: M3
        say: One number and one word. Low mood claims to be the same all day, and it seldom is.

  - name: Do something else with the time
    until: 4
    aim: You put the replay off until later, do one small thing each day that matters to you, and try a fairer tone with yourself.
    reminders:
      - One small planned thing a day, whether or not you feel like it. The wanting tends to turn up afterwards.
      - If the replay comes along on your walk, that's fine. Keep your eyes on the street and let it trail behind.
    steps:
      - practice: A2
        say: Give the replay a slot later on. The past will still be there at six o'clock.
      - practice: B1
        daily: true
        say: Plan one small act for today, aimed at the hour when the replay usually starts.
      - practice: C5
        say: Take one thing you've been saying to yourself, and hear how it would sound said to a friend.

  - name: Put the question down
    until: 6
    aim: You practise leaving a “why” unanswered, and we check whether all that thinking has been getting you anywhere.
    reminders:
      - An unanswered question itches for a while, and then it fades without having been answered.
      - The thought can be there while you make the tea. It doesn't have to be dealt with first.
    steps:
      - practice: A3
        say: Let the opening line of the replay turn up, and don't supply the second.
      - talk: helps
        name: What the replay has found
        say: Part of you expects the next lap to be the one that explains it. We look at the results so far.
        asks:
          - id: promise
            label: What I hope it will give me
            ask: If going over it finally worked, what would you have at the end?
            options:
              - {label: I'd understand why, reply: "That's a fair thing to want. So we can ask whether this method delivers it."}
              - {label: I'd never do it again, reply: "So it's meant as insurance. A lesson usually fits in one sentence, though, and doesn't improve with repeats."}
              - {label: I'd have paid for it, reply: "Then it's a sentence being served, and nobody has set a release date."}
            reply: That's worth wanting. So we can ask whether this method delivers it.
          - id: found
            label: The last new thing it found
            ask: When did it last turn up something you didn't already know?
            options:
              - {label: Right at the start, reply: "So the useful part was over early, and the rest has been repeats."}
              - {label: I can't remember one, reply: "After that many hours, I'd suspect the method before I suspected you."}
              - {label: It finds new faults, reply: "It would. A low mood picks which memories you're shown, so the search is rigged."}
            reply: Set that beside the hours it took.
          - id: instead
            label: What I'd do if it stayed unanswered
            ask: Suppose it never gets a full answer. What would you want to be doing anyway?
        close: >-
          You can start on {{instead|the rest of your life}} with the question still open. When the replay begins, give it two
          minutes. If you have no new fact and nothing to do by then, it's a repeat, and you can leave it playing to an empty room.
      - practice: A1
        say: Low mood turns attention inward and holds it there. This practises moving it on purpose.

  - name: Solve what can be solved
    until: 8
    aim: Some of what you go over is a real problem. You turn that part into a step, and give one harsh thought a single fair hearing.
    reminders:
      - A question that starts with “how” tends to end in a step. One that starts with “why” tends to end in another.
      - Look at a thought once, on paper, with an end time. If it starts to feel like the replay, stop.
    steps:
      - practice: B3
        say: Pick one thing in the replay that can still be changed, and get it down to a first step.
      - practice: C1
        say: Weigh one harsh thought, once. Go carefully, because this is close to what the replay pretends to be. If you start circling, stop.

  - name: Keep what works
    until: 10
    aim: You write down your early signs and your new routine, while you can see them clearly.
    reminders:
      - A low day will come, and will announce that nothing has changed. Your notes are there to disagree.
      - The first sign is often small, like a cancelled plan or a longer lie-in.
    steps:
      - practice: R1
        say: One page with what you've learned, how a slide begins for you, and what to do on its first day.
      - practice: R2
        say: Put what you used to do with a “why” beside what you do now.

ending: >-
  You can catch the replay starting, and you've practised walking away with the question open.
  It'll offer itself again on low days. You don't have to take it up.

specialist:
  when: mood_stays_low
  after_weeks: 2
  say: >-
    Your mood score is still high after some weeks of work on this, and things haven't shifted. That says the problem needs more
    than self-help, and says nothing about your effort. I'd take it to {{clinician|a doctor or a therapist}} now. We can keep going here alongside.
