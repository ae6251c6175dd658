title: How the practices work
topics:
  - id: quick-practices
    title: What can one minute really do?
    asks: [what are the quick steadiers, what are micro practices, what's the point of such a short practice, how do I calm down fast, what if I have no time to practise]
    answer: It can't solve the problem, but it can interrupt your response to it. A loop runs on not being noticed, and a minute is long enough to see what your mind is doing and choose the next thing. Short practices are also the only kind that most people can manage when they're very upset.
    more:
      - Each makes one move, such as naming what's here, turning to your senses, letting a thought pass or taking the smallest step.
      - Try them at easy moments, so that they're familiar at hard ones. Judge one by whether you got back to your day, since feeling better straight away is a bonus.
    practices: [U1, U2, U6]
    related: [grounding, choosing-a-practice, homework]
  - id: grounding
    title: How does grounding work?
    asks: [what is grounding, what is the 3-3-3 rule, why does naming things I can see help, how do I come back to the present moment]
    answer: Attention has limited room, and alarm fills it with what might happen. Naming what you can see, hear and move gives some of that room to the place you're actually in, where usually nothing is happening. The fear may still be there, but it's no longer the only thing.
    more:
      - Detail is what does it. “A mug” takes no attention, and “a blue mug with a chip by the handle” takes some.
      - Use it to get your feet under you and carry on. If it becomes something you must do or else, it has turned into a safety behaviour, and it's worth sometimes going without.
    practices: [U2, U1]
    related: [during-panic, quick-practices, safety-behaviours]
  - id: monitoring
    title: Why write my thoughts down?
    asks: [what is a thought record for, what are the noticing practices, what's the point of tracking my mood, won't monitoring make me think about it more, why do you ask me to rate things, how do I find my triggers]
    answer: From inside, a loop feels like one continuous fog. Written down, it has a trigger, a thought, a response and a length, and after a few entries the same ones keep appearing. You can only choose differently at a moment that you've learned to recognise.
    more:
      - Ratings do a similar job. Memory is coloured by today's mood, so a rough number taken at the time is a better witness to whether anything is changing.
      - Keep entries short and factual, like a ship's log. If you're writing pages, or taking your emotional temperature every hour, the diary has joined the other side.
    practices: [M1, M2, M3, M4]
    related: [vicious-cycles, venting, questionnaires]
  - id: attention-training
    title: What is attention training for?
    asks: [what is the attention training technique, what is ATT, why would listening to sounds help, what are the attention practices, can I train my attention, how do I shift my focus outward]
    answer: Overthinking is attention stuck facing inward. In attention training you move it about on purpose, holding one sound, switching between several and then taking in all of them. The point is to find that you can steer it whatever is going on in your head. It isn't meant to relax you or block thoughts.
    more:
      - It comes from metacognitive therapy, takes about twelve minutes, and is usually practised daily for some weeks, at times when you aren't especially upset. Thoughts that turn up are treated as one more noise.
      - The other attention practices use the same freedom in daily life, by postponing a worry, leaving a thought alone, or turning to the person in front of you.
    practices: [A1, U3, A6]
    cycles: [rumination, worry, symptom_fixation]
    related: [metacognitive-therapy, detached-mindfulness, concentration]
  - id: detached-mindfulness
    title: What is detached mindfulness?
    asks: [how do I leave a thought alone, how do I let a thought pass without engaging, what does it mean to observe my thoughts, isn't that just ignoring my thoughts]
    answer: It's noticing a thought and doing nothing about it. You don't answer it, analyse it, push it out or check whether it's gone. You already do this with thousands of thoughts a day, so the skill is only in extending the same neglect to the ones that shout.
    more:
      - Think of a phone ringing that you've decided not to pick up. You hear it perfectly well, which is how this differs from ignoring, and you aren't in the conversation.
      - The usual snag is doing it in order to make the thought leave, which is doing something. It may stay a while. You can make lunch with it there.
    practices: [A3, U4]
    cycles: [rumination, worry, self_criticism]
    related: [thought-suppression, meditation, metacognitive-therapy]
  - id: postponement
    title: How does postponing a worry work?
    asks: [what is worry time, why schedule my worrying, isn't postponing just avoiding it, what is a worry slot, what if the worry comes back before the slot]
    answer: You notice the worry, tell it “six o'clock”, and go back to what you were doing. The thought may stay; only the work on it is put off. A mind accepts “later” more readily than “never”, and each time you manage it you've got evidence that worrying is something you have a say in.
    more:
      - By the time the slot comes, many worries have gone off the boil, which tells you something about their urgency. You don't have to use it. If you do, keep it to a quarter of an hour, ending at least three hours before bed.
      - It will come back before then, perhaps twenty times, and gets the same answer each time. Anything that needs action now should get action.
    practices: [A2]
    cycles: [worry, rumination]
    related: [worry-uncontrollable, night-thoughts, thought-suppression]
  - id: defusion
    title: How do I get some distance from a thought?
    asks: [what is defusion, what is decentering, why say I'm having the thought that, how do I unhook or step back from my thoughts, why repeat a word until it sounds silly]
    answer: By looking at it, where normally you look through it. “I'm a failure” seems to be a view of the world, while “I'm having the thought that I'm a failure” is plainly an event in your head. You haven't argued with it or proved it wrong. It just has less say in what you do next.
    more:
      - Decentering does this by changing where you stand, as if watching from across the room. Defusion does it by playing with the words, repeating or singing them until they're mostly sound.
      - Both suit old, familiar thoughts that you've already debated many times. The play is aimed at the sentence, and never at the pain behind it.
    practices: [A4, A5, U5]
    cycles: [self_criticism, rumination]
    related: [thoughts-not-facts, detached-mindfulness, acceptance]
  - id: behavioural-activation
    title: What is behavioural activation?
    asks: [why schedule activities when I feel low, how can doing things change my mood, what are the doing practices, why act before I feel like it, what are values and how do I find what matters to me]
    answer: It's putting things that matter back into your days by plan, without waiting for the mood to approve. Low mood cuts you off from pleasure, achievement and people, which are the things that would have lifted it. So you work from the outside in, with one small act at a set time and place.
    more:
      - Choose by what you value, such as being a decent friend or making things, and then shrink it to today's size. It may feel flat at first, since enjoyment tends to come back later than activity does.
      - All the behavioural practices share this idea, that a mind learns more from what you do than from what you tell it.
    practices: [B1, U6, B3]
    cycles: [avoidance, rumination]
    related: [low-mood, motivation, exposure]
  - id: exposure
    title: How does facing a fear work?
    asks: [what is exposure therapy, what is a fear ladder or hierarchy, how do I get over a phobia, how do I overcome my fear of flying or driving, what if my anxiety doesn't come down during exposure]
    answer: You go towards something safe that frightens you, on purpose and in steps, and stay long enough to see what happens. That lays down a new memory to compete with the old alarm. The fear doesn't have to drop while you're there. What counts is finding that the disaster didn't come, or that you could bear the feeling.
    more:
      - List situations from mildly to very hard, and start with one that's uncomfortable and possible. Repeat it in different places and moods, leaving out the little rituals that would take the credit.
      - It's always your choice, and it's only for things that are safe in fact. For traumatic memories, or if you have a medical condition that strong fear could affect, do it with a professional.
    practices: [B2, B4]
    cycles: [avoidance]
    related: [avoidance, experiments, erp]
  - id: experiments
    title: What is a behavioural experiment?
    asks: [how do I test a belief, why write down a prediction, how do I find out if my fear is true, what if the experiment goes badly]
    answer: It's settling an argument with your mind by going and looking. You write down exactly what you expect, do the thing, and compare. The writing matters, because otherwise a fear quietly changes its story afterwards and claims that it was right all along.
    more:
      - Make the prediction something a camera could check. “It'll be awful” can't lose, and “two people will laugh” can.
      - Start where a bad result would be affordable. Sometimes the prediction does come true, and then you learn how bad it really was and what you did next, which the fear had left out.
    practices: [C3, B4]
    cycles: [avoidance, worry, perfectionism]
    related: [exposure, safety-behaviours, worry-helps]
  - id: cognitive-practices
    title: When is it worth questioning a thought?
    asks: [how do I challenge negative thoughts, what is cognitive restructuring or reframing, what are the thinking practices, what is Socratic questioning, should I challenge a thought or leave it alone, what is REBT]
    answer: When it's a specific claim that you've never properly examined. Then it's worth setting out the evidence on both sides, once and on paper, and finding a fairer way to put it. If you've already debated it fifty times, another hearing is just more overthinking, and leaving it alone is the better skill.
    more:
      - The thinking practices each take one angle. They ask what the evidence is, how you'd cope, what you'd tell a friend, who else had a share, or whether a “must” is really a preference, which is the central question of rational emotive behaviour therapy.
      - They work poorly when you're very distressed. With checking and intrusive doubts they can turn into reassurance, so go another way there.
    practices: [C1, C2, C4, C5]
    cycles: [perfectionism, self_criticism]
    related: [thinking-traps, detached-mindfulness, cbt]
  - id: meditation
    title: Do I need to meditate?
    asks: [does meditation help with overthinking, why can't I meditate, why does meditation make me more anxious, what is mindfulness]
    answer: No. Some people find it valuable, as practice at noticing that the mind has wandered and coming back. A wandering mind isn't failing at it, since the coming back is the exercise. But for some, sitting silently with their eyes shut is just rumination with better posture.
    more:
      - Mindfulness means paying attention to what's happening without rushing to judge or fix it, and you can do that while washing up.
      - If turning inward makes you more anxious or unreal, or brings up bad memories, stop. Keep your eyes open and use something outside you, such as sounds.
    practices: [A3, U3]
    related: [detached-mindfulness, attention-training, breathing]
  - id: choosing-a-practice
    title: Which practice suits what?
    asks: [how do I choose a practice, what kinds of practices are there, how do you pick what to suggest, do I have to do the practices in order]
    answer: Go by what your mind is doing. If you're very upset, steady yourself first. If you're going round in circles, work on attention; if you're steering round something, do a small piece of it; and if one harsh belief is in charge, question it. There's no required order, and any of them is yours whenever you ask.
    more:
      - When I suggest one, I go by the loop we've found, how distressed you are, the time you have and what has helped you before. “Why this?” shows the reasons.
      - One practice done ten times will teach you more than ten done once. Searching for the perfect one is a move you may recognise.
    practices: [M4, U2, A2, U6]
    related: [quick-practices, homework, cognitive-practices]
  - id: homework
    title: How often should I practise?
    asks: [why is there homework, do I have to practise every day, what if I skip or forget my homework, am I doing the practice right, why practise when I feel fine]
    answer: A little on most days, and especially when you don't need it. A skill tried only in emergencies is like learning to swim in a storm. Talking here takes a few minutes and the habit has the rest of the week, so the practice in between is where it gets changed.
    more:
      - A missed day is information. Usually the task was too big, had no set time, or didn't make sense to you, and each of those can be fixed. Nobody is keeping a streak.
      - If you're wondering whether you're doing it exactly right, roughly right is the technique.
    practices: [M4, U6]
    related: [habits, how-long, feeling-worse]
  - id: feeling-worse
    title: What if a practice doesn't help, or I feel worse?
    asks: [why isn't this working, is it normal to feel worse at first, why did the practice make me more anxious, what if nothing works for me, what if CBT didn't work for me]
    answer: Some discomfort is expected when you face something or drop a habit that was soothing you, and it should ease with repetition. A practice can also misfire when it's used to make a feeling go away, because you keep checking whether it has. And sometimes it's simply the wrong one for you, which is no verdict on you.
    more:
      - Ask what you learned, or what you were able to do, as well as how you felt. Then try a smaller version, or a different kind.
      - Stop if you feel flooded or unreal, or if traumatic memories come up. If things have been sliding for a couple of weeks, it's time for a person, and a different therapist or approach can go quite differently.
    practices: [U2, M4]
    related: [how-long, when-to-get-help, choosing-a-practice]
  - id: how-long
    title: How long does change take?
    asks: [when will I feel better, how long until this works, how do I know if I'm making progress, will I ever get better, will I always be like this]
    answer: I can't promise you a date. Courses of this kind of therapy usually run for two to four months, and progress tends to be jagged. The first sign is seldom that the thoughts stop. More often you notice the loop sooner, leave it a little earlier, or do something that you'd have cancelled.
    more:
      - Compare months with months, since any two days can tell any story. The progress page is there because memory is bad at this.
      - If you've practised fairly steadily for four to six weeks and nothing has moved, take that as a reason to bring in a professional, and not as a reason to try harder alone.
    practices: [M3, M2]
    related: [setbacks, homework, when-to-get-help]
  - id: setbacks
    title: Am I back to square one?
    asks: [why has it come back when I was doing well, how do I handle a setback, what is the difference between a lapse and a relapse, have I lost all my progress]
    answer: No, though it feels exactly like that. Old habits aren't erased when you learn new ones, so they turn up again under stress, illness or short sleep. At square one you didn't know what the loop was or what helped. The risk now is mostly the story that it was all for nothing, because that's what stops people doing what worked.
    more:
      - A lapse is a bad few days. It grows when the old responses come back with it, such as cancelling, checking and holding an inquiry into why you've slipped.
      - Go back to the simplest thing that helped, at an easier level than where you left off. Relearning is usually quicker than learning was.
    practices: [R3, R2, U6]
    related: [staying-well, how-long, self-compassion]
  - id: staying-well
    title: How do I keep it from coming back?
    asks: [what is relapse prevention, what is a blueprint for, how do I stay well, what are my early warning signs, what are the staying well practices]
    answer: Assume that it will visit, and write the plan while you're well. A bad patch hides exactly the knowledge you need, so you want it on one page, covering what kept the problem going, what helped, your early signs and your first three moves. Think of it as a note from someone who knows you and is thinking clearly.
    more:
      - The best warning signs are things you do, like staying up late, leaving messages unanswered or asking twice. They're easier to spot than moods, and they come earlier.
      - Look at the plan every month or so, and before anything you know will be hard. In between, leave it in the drawer, since watching for relapse is one more kind of worry.
    practices: [R1, R2, R3]
    related: [setbacks, habits, how-long]
