id: insomnia
name: Insomnia
title: Letting sleep come
contacts: {min: 4, max: 6}
cycles: [insomnia, worry]
named_by: plan_for_sleep
suits: You're tired all day, and wide awake once you're in bed.
approach: >-
  Sleep is one of the few things that gets worse with effort. We set up the two systems that bring it on by themselves,
  make the bed a place for sleeping again, and move the thinking to the daytime.
recognised:
  - rank: 1
    dominant: [insomnia]
    why: Sleep is what you've brought here most.
  - rank: 9
    with: [insomnia]
    why: You've described trouble with sleep.

phases:
  - name: How your sleep works
    until: 1
    aim: You meet the two things that make sleep happen, sleep pressure and the body clock, and start a diary that takes a minute each morning.
    reminders:
      - Guess the times for the diary in the morning. Watching the clock to get them right would keep you up.
      - One night tells us very little. A week of them shows the pattern.
    steps:
      - talk: intake
        name: Your nights
        say: Three questions about your nights, and what each answer says about how sleep works.
        asks:
          - id: trouble
            label: Where the night goes wrong
            ask: Which part of the night goes wrong?
            options:
              - {label: Getting to sleep, reply: "Often the bed has become the place where the thinking happens, so lying down is the cue to start."}
              - {label: Waking in the night, reply: "Sleep comes in cycles, with brief wakings between them. The trouble is what switches on when you notice one."}
              - {label: Waking too early, reply: "By then most of the night's need for sleep is spent, so a small thought is enough to keep you up."}
          - id: catching_up
            label: How I make up for it
            ask: Sleep pressure is like hunger. It builds with every hour you're up, and any dozing takes the edge off. After a bad night, how do you make up for it?
            options:
              - {label: A lie-in or a nap, reply: "Very natural, and it's a snack before dinner. You reach bedtime tired, but not sleepy."}
              - {label: An early night, reply: "That puts you in bed before the pressure is there, so the extra time is spent awake, practising being awake in bed."}
              - {label: Coffee, reply: "Caffeine masks the pressure for many hours, so an afternoon cup is still at work at bedtime."}
              - {label: I just push through, reply: "That's hard, and it's the right instinct. A bad night builds pressure for the next one."}
            reply: The test for any fix is whether it leaves you sleepier at bedtime, or less so.
          - id: rising
            label: When I get up
            ask: The other system is the body clock, which is set mostly by when you get up and see daylight. How much does that time move across your week?
            options:
              - {label: Hardly at all, reply: "Good. Your clock has an anchor already."}
              - {label: By an hour or two, reply: "That's like changing time zone each weekend and flying back on Monday."}
              - {label: It's all over the place, reply: "Then your body has no way to know when night is. That's the first thing we can fix."}
        close: >-
          You can't make yourself sleep, but you can choose when you get up, and both systems follow from that. Pick a time you can keep
          all seven days. If you snore heavily, wake gasping or nod off while driving, see a doctor first, because that needs more than habits.
      - diary: sleep
        say: Fill in last night, roughly. It gives us a baseline, and it's often less bleak than memory.
      - practice: M3
        say: One number and one word in the daytime, to see how closely your days really follow your nights.

  - name: Bed is for sleeping
    until: 3
    aim: You go to bed only when sleepy, get up when you're wide awake, and give the night's thinking an earlier slot.
    reminders:
      - The first week of this is often more tiring. That's sleep pressure building, so take care, and don't drive if you're drowsy.
      - Keep the same getting-up time after a bad night. That's the morning when it does the most good.
    steps:
      - practice: B5
        say: Make your own short set of rules for the bed, the getting-up time, and what to do at three in the morning.
      - practice: A2
        say: Hold the day's worry meeting in the early evening, so that it isn't called when the light goes off.
      - diary: sleep
        say: Keep the diary going, so that we can see whether more of your time in bed is turning into sleep.

  - name: Stop trying
    until: 5
    aim: You take the threat out of a bad night, and practise lying there with a thought without working on it.
    reminders:
      - Good sleepers have no technique. Ask one how they do it and they'll look blank.
      - Working out how many hours are left is arithmetic, and nobody drops off doing sums under threat.
    steps:
      - talk: tomorrow
        name: The three o'clock forecast
        say: We check what the night tells you about tomorrow against how tomorrow goes.
        asks:
          - id: forecast
            label: What I tell myself at night
            ask: When you're lying awake, what do you tell yourself about the next day?
            options:
              - {label: I won't be able to function}
              - {label: Everyone will notice}
              - {label: I'm wrecking my health}
            reply: That's an alarm, and a body that hears an alarm stays up.
          - id: actual
            label: How the day really went
            ask: Think of the day after your last bad night. How did it really go?
            options:
              - {label: "Rough, but I managed", reply: "Unpleasant and doable. That's a much less rousing thing to tell yourself in the dark."}
              - {label: Better than I feared, reply: "And you've had many such days, none of which get a mention at three in the morning."}
              - {label: It really was bad, reply: "Some are. You got to the end of it, though, and dreading it beforehand only cost you more of the night."}
        close: >-
          The night's version is {{forecast|a disaster}}, and the day's is {{actual|usually milder}}. The forecast does its harm by
          making sleep urgent. When it starts, try “I'll be tired, and I've done tired before”, and leave it there.
      - practice: C2
        say: Do this in daylight, with “what if I don't sleep” as the worry.
      - practice: A3
        say: Practise leaving a thought alone. It's no trick for getting to sleep, and used as one it turns into more trying.

  - name: Ready for a bad night
    until: 6
    aim: You write down what to do when a bad patch comes, so that a few poor nights stay a few poor nights.
    reminders:
      - Bad nights will happen. It's the lie-ins and early nights afterwards that turn them into a bad month.
      - Once sleep is steady you can drop the diary. Thinking less about sleep is the aim.
    steps:
      - practice: R1
        say: One page with your getting-up time, the fixes that backfire, and what to do after three bad nights in a row.

ending: >-
  You know what brings sleep on, and that effort isn't on the list. After a bad night, get up at the usual time
  and do nothing else about it.

specialist:
  when: sleep_no_better
  after_weeks: 4
  say: >-
    After four weeks, your diary doesn't show your sleep improving. I'd ask {{clinician|a doctor}} about a specialist in CBT for
    insomnia (CBT-I), who can tailor your time in bed in ways that need supervision, and check for other causes.
  unmeasured: >-
    It's been four weeks, and the diary has too few nights for me to tell how it's going. If your sleep is no better, I'd ask
    {{clinician|a doctor}} about a specialist in CBT for insomnia (CBT-I).
