title: The loops that keep it going
topics:
  - id: overthinking
    title: Why do I overthink?
    asks: [what is overthinking, how do I stop overthinking, why can't I switch my brain off, why won't my mind shut up, how do I get out of my head, why are my thoughts racing, how do I quiet my mind]
    answer: Mostly because thinking has worked for you elsewhere, so your mind tries it on feelings too. A thought turns up, it stings, and you set to work on it, which marks it as important and brings it back. The first thought isn't up to you. The twenty minutes that follow are a habit, and that's the part you can practise dropping.
    more:
      - Overthinking comes in two main directions. Rumination faces backwards and asks why; worry faces forwards and asks what if. Both feel like work, and both are missing the thing that real work has, which is a point where it's finished.
      - The tempting fix is to think your way to the end of it, or to force your mind blank. Both are more effort spent on the thought. The other route is to let it sit there unanswered while you do something else, which feels irresponsible at first and is a skill like any other.
    practices: [M4, A2, A3]
    related: [rumination, worry, thinking-or-solving]
  - id: rumination
    title: What is rumination?
    asks: [why do I keep replaying things, how do I stop ruminating, why do I dwell on the past, why can't I let things go, why do I go over the same thing again and again, why am I stuck in a thought loop]
    answer: Rumination is going over something that has already happened, or how you feel about it, without getting anywhere new. It borrows the machinery of problem solving, so it feels useful, but the past can't be solved and the search never gets its signal to stop. Each replay refreshes the feeling, and the feeling then looks like a reason to think some more.
    more:
      - You can spot it by its questions. “Why am I like this?” and “What does that say about me?” are abstract, have no checkable answer, and get answered by whatever mood you're in. Concrete questions, such as what exactly happened and what you'll do on Monday, tend to run out on their own.
      - You don't need to reach a conclusion before you leave. Notice that you're on another lap, let the question stay open, and put your attention on something outside your head. You'll be pulled back, and leaving again is the practice.
    practices: [A2, A3, M2]
    cycles: [rumination]
    related: [thinking-or-solving, root-causes, post-mortem]
  - id: worry
    title: Why do I worry so much?
    asks: [what is worry, how do I stop worrying, why do I worry about everything, how do I stop the what ifs, why does one worry replace another, why am I always worried about the future]
    answer: Worry is your mind trying to get certain about something that hasn't happened. Each answer brings a moment's relief and then another “what if”, because the future won't confirm anything. And when the bad thing doesn't come, the worry takes the credit, so you hire it again.
    more:
      - That's why settling one worry so often just makes room for the next. The subject changes from money to health to that odd noise in the car, while the method stays the same. Working on the method gets you further than answering each one.
      - Two beliefs usually hold it in place, that worrying keeps you safe and that you can't stop. The first makes you start and the second makes it frightening. Both can be tested, and putting a worry off until a set time is a neat way to begin.
    practices: [A2, A3, C2]
    cycles: [worry]
    related: [worry-helps, worry-uncontrollable, uncertainty]
  - id: avoidance
    title: Why does avoiding things make them worse?
    asks: [what is avoidance, why do I avoid things, how do I stop avoiding, is it bad to avoid what makes me anxious, why do I cancel plans and back out, why is my comfort zone shrinking]
    answer: Because it works, for about a minute. The relief rewards you for swerving, and your brain files the thing under “narrow escape”, so the dread is a little higher next time. You also never find out what would have happened, which leaves the worst prediction undefeated.
    more:
      - Avoidance spreads. First it's one phone call, then calls in general, then the voicemail icon. It can also look like busyness, endless research or waiting until you feel ready.
      - The way back is to go towards the thing in a piece small enough to do while still uneasy. Confidence tends to turn up afterwards. None of this applies to real danger; keeping away from someone who hurts you is good sense.
    practices: [U6, B2, C3]
    cycles: [avoidance]
    related: [procrastination, safety-behaviours, exposure]
  - id: perfectionism
    title: What keeps perfectionism going?
    asks: [what is perfectionism, why is nothing I do good enough, how do I stop being a perfectionist, why am I so afraid of making mistakes, aren't high standards a good thing, why am I afraid of failure, how do I know when it's good enough]
    answer: The standard is rigged so that it can't lose. Fall short and you weren't good enough; meet it and it must have been too easy. And because you always over-prepare, you never learn that less would have done. High standards are fine until your worth is riding on each result.
    more:
      - Listen for the “must”. “I want this to be excellent” lets you finish, and be disappointed now and then. “This must be flawless” turns every task into a trial, which is why perfectionists so often start late and can't hand things in.
      - Arguing with the rule rarely shifts it, but evidence can. Pick something low in stakes, write down what you expect to happen if you do it at seventy per cent, do that, and compare.
    practices: [C4, C3, C5]
    cycles: [perfectionism]
    related: [procrastination, self-criticism, experiments]
  - id: self-criticism
    title: Why am I so hard on myself?
    asks: [what is self-criticism, how do I deal with my inner critic, why do I beat myself up, how do I stop negative self-talk, why am I so mean to myself, why do I call myself stupid]
    answer: The critic usually thinks it's protecting you, by getting in before anyone else can. Its trick is to jump from “I did that badly” to “I am bad”, and only the first of those can be acted on. It feels like honesty mainly because you've heard it so often.
    more:
      - It also keeps a crooked file. Failures go in as proof of who you are, and successes are put down to luck or low standards. Nobody would look good under those rules of evidence.
      - You don't have to win the argument or replace it with praise you don't believe. Try for accuracy, which is what you'd offer a friend who had done the same thing. Or notice that the voice has started up, and leave it talking.
    practices: [C5, A4, A5]
    cycles: [self_criticism]
    related: [self-compassion, shame, impostor]
  - id: symptom-watching
    title: Why does watching my body make it worse?
    asks: [what is health anxiety, why do I notice every sensation, how do I stop scanning my body for symptoms, why do I keep checking my pulse, why do I always think I have a serious illness, what is hypochondria, what is symptom fixation]
    answer: Attention works like a volume knob, so whatever you monitor gets louder. Bodies are noisy anyway, and once a twinge is read as a warning, alarm adds sensations of its own for you to monitor. The sensations are real. Anything new, severe or changing is a question for a doctor, and the watching is the part we can work on.
    more:
      - Try attending to your left foot for half a minute. There's tingling, pressure and warmth that weren't on the agenda a moment ago. Now imagine believing that they meant something, and prodding the spot every hour.
      - It helps to agree with a doctor what would be worth coming back for, and let that rule do the guarding. In between, practise moving your attention outward and putting off the next check.
    practices: [A6, A1, B6]
    cycles: [symptom_fixation]
    related: [googling-symptoms, physical-symptoms, reassurance]
  - id: insomnia
    title: Why can't I sleep?
    asks: [what keeps insomnia going, why does trying to sleep make it worse, how do I fall asleep, why am I tired but wired, why am I wide awake as soon as I get into bed, how can I sleep better]
    answer: Bad nights usually start with stress, and then carry on because of what we do about them. Trying hard, watching the clock and going to bed early all add time spent awake and tense in bed, until bed itself becomes the cue to be alert. That link was learned, and it's unlearned mostly by what you do while awake.
    more:
      - Good sleepers do nothing to fall asleep, which is irritating of them. Sleep comes when enough pressure has built up, the body clock agrees, and nothing seems to need guarding. Effort counts as something needing guarding.
      - The usual starting points are a fixed time to get up, going to bed only when sleepy, and leaving the bed when you're wide awake. Loud snoring, gasping at night, restless legs or nodding off in the day are worth taking to a doctor first.
    practices: [B5, A2]
    cycles: [insomnia]
    related: [sleep-pressure, awake-in-bed, cbt-i]
  - id: vicious-cycles
    title: What is a maintaining cycle?
    asks: [what do you mean by a cycle, what is a vicious circle, why do I keep falling into the same pattern, what is a formulation, how are thoughts feelings and behaviour connected]
    answer: It's a loop in which the thing you do to feel better keeps the problem alive. A situation sets off a thought, the thought brings a feeling, and you respond by checking, avoiding or thinking harder. That buys relief now and a stronger reaction next time. The useful thing about a loop is that you can break it at any point.
    more:
      - Therapists call a sketch of your own loop a formulation. It needs only four parts, namely what happened, what went through your mind, what you did, and what that cost. It's a guess to be tested, and you're the authority on whether it fits.
      - The easiest place to get in is usually what you do next, since you have far more say over that than over the first thought or feeling.
    practices: [M1, M2]
    related: [root-causes, cbt, overthinking]
  - id: thinking-or-solving
    title: Am I solving it or just going round?
    asks: [what is the difference between reflecting and ruminating, how do I tell useful thinking from overthinking, is this problem solving or worry, is this a real problem or a hypothetical one, what is the difference between worry and rumination, am I processing or dwelling]
    answer: Look at what it produces. Useful thinking gets more specific and ends in a decision, a step or something you hadn't seen. Worry about the future and rumination about the past both get vaguer and end where they began. If ten minutes has given you nothing to write down, another hour is unlikely to.
    more:
      - A quick sort is to ask whether there's a problem here now, and whether there's anything you can do about it this week. Two yeses call for a plan, with a first step and a time. Anything else is a hypothetical, and more thought only adds detail to it.
      - Plenty of things are a mixture. Do the part that can be done, and treat the remainder as weather.
    practices: [B3, M2, A2]
    cycles: [rumination, worry]
    related: [rumination, worry-helps, postponement]
  - id: root-causes
    title: Do I need to find the root cause?
    asks: [why am I like this, does it come from my childhood, is anxiety genetic, was I born this way, why doesn't understanding it fix it, is this just my personality, can people really change]
    answer: It can be a comfort, but you don't need it in order to start. Temperament, upbringing and bad luck all play a part in how a habit began, and something else keeps it going today. For someone who overthinks, the hunt for the real reason can turn into the same loop in a more respectable coat.
    more:
      - Genes tilt how easily your alarm goes off, and experience teaches you what to do when it does. Neither fixes what you do next time. That's also why insight alone changes so little, since habits learn from repetition and take little notice of explanations.
      - If something in your past still hurts, it deserves proper attention, ideally with a therapist. You can work on today's loop in the meantime.
    practices: [M2, M4]
    cycles: [rumination]
    related: [vicious-cycles, trauma, how-long]
