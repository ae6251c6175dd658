id: low-mood
name: Low mood
title: Moving again
contacts: {min: 4, max: 6}
cycles: [avoidance, rumination]
named_by: plan_for_mood
suits: You feel flat, so you do less, and the days give less back.
approach: >-
  Low mood tells you to wait until you feel like it, and the waiting removes the things that would have helped.
  We go the other way round, with very small acts first, chosen by what matters to you. The feeling is allowed to come late.
recognised:
  - rank: 6
    not_dominant: [worry, rumination]
    mood_at_most: 4
    rated: true
    why: You've rated your mood as low lately.
  - rank: 7
    not_dominant: [worry, rumination]
    with: [feels_flat]
    mood_at_most: 4
    why: You've described feeling low and short of energy.

phases:
  - name: See the slowdown
    until: 2
    aim: We take a reading of your mood and look at what has dropped out of your days. Nothing here needs energy you haven't got.
    reminders:
      - Turning up here on a flat day is already a move against it.
      - Look for the hour that's a 4 when the rest are 3s, and note what you were doing.
    steps:
      - talk: inactivity
        name: What has dropped away
        say: Three short questions. A few words for each is plenty.
        asks:
          - id: dropped
            label: What I've stopped doing
            ask: What did you use to do that has quietly stopped?
            options:
              - {label: Seeing people, reply: "That's often first to go, since it takes the most pretending."}
              - {label: Getting outside, reply: "And daylight and movement go with it."}
              - {label: Things I did for fun, reply: "It makes sense to stop when they've lost their taste. The taste tends to come back only with use, though."}
            reply: I doubt you ever decided to stop. It's usually one “not today” at a time.
          - id: filler
            label: What fills the time
            ask: What fills that time now?
            options:
              - {label: Bed or the sofa}
              - {label: My phone}
              - {label: Only what I have to do}
          - id: result
            label: How that leaves me
            ask: And how do you feel after a few hours of that?
            options:
              - {label: Just as tired, reply: "That's the giveaway. Ordinary tiredness gets better with rest, and this kind doesn't."}
              - {label: Guilty, reply: "So you pay for the rest and don't even get rested."}
              - {label: Nothing much, reply: "Numb can be a relief. It doesn't put anything back, though."}
        close: >-
          You felt low, so {{dropped|some things}} went, and {{filler|something easier}} took the space. That leaves you with
          {{result|less than before}}, and doing less looks sensible again. Each step is reasonable, and together they go downhill.
          Mood can't be moved directly, but the doing can, and a very small amount is enough to begin.
      - questionnaire: phq2
        say: Two questions on mood, so that later we aren't relying on how a bad day remembers things.
      - practice: M3
        say: One number and one word. It takes a minute, and shows which hours are a little less heavy.

  - name: Act before you feel like it
    until: 4
    aim: You choose small acts by what you care about, do them by the clock instead of by mood, and ease off the self-blame.
    reminders:
      - It may feel like nothing the first few times. Count it as done anyway, because enjoyment is the last thing to come back.
      - If you didn't do it, the step was too big. Halve it.
    steps:
      - talk: values
        name: What still matters
        say: Nothing sounds fun at the moment, so we choose by what matters instead.
        asks:
          - id: value
            label: What matters to me
            ask: Even if you can't feel it just now, which part of your life would you be sorriest to lose touch with?
            options:
              - {label: The people close to me, reply: "A one-line message counts. It doesn't have to explain the silence."}
              - {label: Looking after my body, reply: "A shower counts, and so does the end of the road and back."}
              - {label: Making or learning things, reply: "Getting the things out and putting them on the table counts."}
            reply: That it still matters, even faintly, gives us a direction.
          - id: act
            label: A five-minute version
            ask: What's a five-minute version of that, one you could do on a day like today?
        close: >-
          So the direction is {{value|what you care about}}, and the first step is {{act|five minutes of it}}.
          It will look too small to matter. Small enough to happen is the only requirement.
      - practice: B1
        daily: true
        say: Give one small act a time and a place, so that it doesn't depend on how you feel when the time comes.
      - practice: C5
        say: You'd never talk to a worn-out friend the way you talk to yourself about doing so little. Try their version.

  - name: Answer “no point”
    until: 6
    aim: You learn to hear “there's no point” as the mood talking, act with it still there, and write down what got you moving.
    reminders:
      - “No point” is a forecast, and by now you have some results to check it against.
      - You don't have to win the argument with the thought. It can come along while you put your shoes on.
    steps:
      - practice: A4
        say: Use the thought “there's no point”, or your own version of it, and step back far enough to see it as a thought.
      - talk: forecast
        name: Checking the forecast
        say: We compare what the mood predicted with what happened.
        asks:
          - id: did
            label: What I did anyway
            ask: What's one thing you did lately even though you didn't feel like it?
          - id: outcome
            label: How it compared
            ask: How was it, compared with what you'd expected?
            options:
              - {label: A bit better, reply: "A bit is how this works. The forecast was off, and it's usually off in that direction."}
              - {label: About the same, reply: "And it got done, which the mood said wouldn't happen. One go is a small sample."}
              - {label: Worse, reply: "That happens, and I'm sorry it did. It may have been too big, or the wrong thing, and either can be changed."}
        close: >-
          You managed {{did|something}} without the mood's permission. Next time it says not to bother, guess a mark out of ten
          beforehand and give the real one afterwards. If “no point” ever starts to be about living, tell me or someone close straight away.
      - practice: R1
        say: One page with what you drop first when you slide, and the two or three acts that get you moving.

ending: >-
  You've practised acting first and letting the mood catch up. When things start dropping out of your week again,
  take it as the signal to put one small thing back.
