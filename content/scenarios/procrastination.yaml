id: procrastination
name: Procrastination
title: Getting started
contacts: {min: 6, max: 8}
cycles: [avoidance, perfectionism, rumination]
named_by: plan_for_procrastination
suits: It has to be good, so you don't start, and then you go over not having started.
approach: >-
  Putting something off is a way to escape a feeling, which is why better timetables haven't fixed it. We find the
  feeling and the rule behind it, make starting very small, and test what happens when you hand in something merely good.
recognised:
  - rank: 2
    with: [avoidance, perfectionism, rumination]
    why: You've described putting things off, needing them to be right, and going over it afterwards. Those three feed each other.
  - rank: 3
    dominant: [avoidance, perfectionism]
    with: [puts_things_off]
    why: Putting things off is what you've brought here most.

phases:
  - name: Find the flinch
    until: 2
    aim: We look closely at the few seconds between meaning to start and finding yourself doing something else.
    reminders:
      - The evidence is at the desk, in the moment before you swerve. Catch one of those and we have plenty.
      - You needn't fix it yet. Open the task, and notice what your mind says.
    steps:
      - talk: formulation
        name: The moment you swerve
        say: We take one task you're putting off and find what you're really stepping round.
        asks:
          - id: task
            label: What I'm putting off
            ask: What's one thing you're putting off at the moment?
          - id: flinch
            label: What I feel as I go to start
            ask: Picture sitting down to it, right now. What's the first thought or feeling?
            options:
              - {label: It won't be good enough, reply: "And while it's unstarted, it's still perfect. Starting is what spoils it."}
              - {label: It's too big to begin, reply: "You're looking at the whole thing at once, and nobody can do a whole thing. There's only ever a next bit."}
              - {label: Shame that it's so late, reply: "So the delay has become the reason for the delay."}
            reply: That's what you're avoiding. The task just happens to be standing next to it.
          - id: escape
            label: What I do instead
            ask: What do you usually find yourself doing instead?
            options:
              - {label: Scrolling, reply: "Instant relief, and no way to do it badly."}
              - {label: Other useful jobs, reply: "The respectable kind. It's hard to catch because it comes with an alibi."}
              - {label: More research and planning, reply: "It looks like the task, with the part that could be judged left out."}
          - id: verdict
            label: What I tell myself afterwards
            ask: And that evening, what do you say to yourself about it?
        close: |-
          Here's the loop. You go towards {{task|the task}} and hit {{flinch|a bad feeling}}. You swerve ({{escape|into something easier}}), and the relief rewards the swerve. Later comes the verdict ({{verdict|a harsh one}}), so tomorrow the work has to be even better to make up for it, and is even harder to start.

          Laziness doesn't come into it. A lazy person would be enjoying this more.
      - practice: M1
        say: Do this one at the task, with the thing open in front of you, so that you catch the thought while it's fresh.

  - name: Loosen the rule, and start
    until: 4
    aim: You question the “must” that makes starting so costly, take steps too small to dread, and put the self-reproach off until later.
    reminders:
      - If you're dreading the step, it's still too big. Opening the file is a step.
      - Stop when the two minutes are up if you want to. We're practising starts, and finishing can wait.
    steps:
      - practice: U6
        say: Pick the smallest piece of the task and do it now, before you feel ready.
      - practice: C4
        say: Find the “must” behind the task, and see whether it stands up to three questions.
      - practice: A2
        say: Give “why am I like this” a slot this evening, so that it stops eating the time you could start in.

  - name: Do it at 70%
    until: 6
    aim: You finish something to a merely decent standard on purpose, let it go, and compare what happens with what you predicted.
    reminders:
      - Seventy per cent will feel like forty from the inside. Go by what happens, and let the feeling complain.
      - Put something you enjoy in the diary too, and don't make it depend on having earned it.
    steps:
      - talk: seventy
        name: What 70% looks like
        say: Before the experiment, we pin down what you think the last 30% is buying.
        asks:
          - id: piece
            label: What I'll do at 70%
            ask: Pick something real where a flaw would be survivable, like an e-mail or a first draft. What will it be?
          - id: extra
            label: What I'll leave out
            ask: What would you normally do to it that you'd leave out at 70%?
            options:
              - {label: Rereading it again and again}
              - {label: Reading up on everything first}
              - {label: Waiting for a clear day}
          - id: prediction
            label: What I predict
            ask: What exactly do you expect to happen if it goes out like that?
            options:
              - {label: Someone will point out a flaw, reply: "Good, that can be counted. Note also what it costs you if they do."}
              - {label: They'll think less of me, reply: "We can't see thoughts, so decide what they would say or do if it were true."}
              - {label: I'll feel awful, reply: "You may well. Time how long it lasts, because that's the part people overestimate."}
            reply: That's a prediction, so it can turn out right or wrong.
        close: >-
          The test is {{piece|one small piece of work}}, leaving out {{extra|the final polish}}. Your forecast is {{prediction|that it goes badly}}.
          The rule has never had to prove itself, because you've always obeyed it or not handed anything in.
      - practice: C3
        say: Set up the 70% test properly, with a day, a prediction and a way to tell how it went.
      - practice: B1
        say: Book one thing that matters to you, with a time and a place. Putting things off tends to cancel the good things too.

  - name: Make starting a habit
    until: 8
    aim: You tie the first small step to something that already happens each day, so that starting stops being a decision.
    reminders:
      - A missed day is one missed day. The old loop would like to hold an inquiry, and you can just take the next cue.
      - Keep the step small even when it's going well. The size is why it works.
    steps:
      - talk: habit
        name: Your when-then
        say: We write one sentence that does the deciding for you.
        asks:
          - id: cue
            label: When
            ask: What's something that happens every working day, just before you'd ideally start?
            options:
              - {label: I put my first drink on the desk}
              - {label: I open the laptop}
              - {label: I finish lunch}
          - id: move
            label: Then
            ask: And what's a first move so small that you could do it on your worst day?
            options:
              - {label: Open the file and write one bad line}
              - {label: Work for two minutes by the clock}
        close: >-
          When: {{cue|the day's first cue}}. Then: {{move|one small step}}. Put that where you'll see it at that moment.
          Your mood isn't mentioned in it anywhere, and that's deliberate.
      - practice: U6
        daily: true
        say: Run the when-then once now, so that tomorrow is the second time.
      - practice: R1
        say: One page with your loop, its first signs, and what to do when the next big task arrives.

ending: >-
  You know what you flinch from, and you've started things without waiting to feel ready.
  The next task that really matters will bring the old rule back. Make the step smaller, and take it.
