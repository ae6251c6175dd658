title: Things we do to cope
topics:
  - id: safety-behaviours
    title: What are safety behaviours?
    asks: [what is a safety behaviour, why should I drop my little precautions, is over-preparing a problem, is it bad to always have an escape plan, is my coping strategy a crutch]
    answer: They're the precautions that get you through something frightening, like rehearsing every sentence, sitting by the exit or never going without your water bottle. When things go fine, the precaution gets the credit. So you can face a situation a hundred times and still believe that you only just got away with it.
    more:
      - Some even cause what they're meant to prevent. Scripting your next line makes you seem distant, and gripping a cup makes your hand shake more.
      - The test is what it's for. A seat belt answers a real risk and costs you nothing. For the other kind, predict what will happen without it, leave it out once, and compare. Keep anything that a doctor has told you to carry or do.
    practices: [B4, C3]
    cycles: [avoidance, symptom_fixation]
    related: [avoidance, reassurance, experiments]
  - id: reassurance
    title: Why doesn't reassurance last?
    asks: [what is reassurance seeking, why do I keep asking people if it's okay, how do I stop needing reassurance, why won't you just tell me it will be fine, is asking for reassurance bad, why do I need constant validation]
    answer: Because it answers the question, and the trouble is the doubt. You feel better for a while, your brain learns that the doubt was an emergency and that asking fixed it, and so it sends another. The relief gets shorter each time, and you trust your own judgement a little less.
    more:
      - Asking once, for something you don't know, is getting information. Asking again when you could recite the answer is reassurance. Searching online, rereading messages and asking me all count.
      - You can still have comfort. Try telling someone “I'm having the doubt again, don't answer it, just keep me company”. Or wait ten minutes before asking, and see what the urge does by itself.
    practices: [B6, A3]
    cycles: [worry, symptom_fixation]
    related: [checking, uncertainty, supporting-someone]
  - id: checking
    title: Why does checking make me less sure?
    asks: [why do I keep checking things, how do I stop checking the door and the stove, why do I reread my emails so many times, why don't I trust my memory, why do I double check everything, how do I resist a compulsion or an urge]
    answer: Each check looks like the last one, so the memories blur and none of them feels vivid. In experiments, people who check repeatedly remember about as accurately as before, and trust the memory less. You're also waiting for a feeling of certainty, which no check can give you.
    more:
      - The urge rises, peaks and usually drops if it isn't fed, but someone who always checks never sees the second half of that curve.
      - Do the thing once, with ordinary attention, and walk away while still unsure. Photographs and mental replays are checks too. If it eats an hour a day or makes you late, a therapist who offers exposure and response prevention is the person to ask.
    practices: [B6, B2, A3]
    cycles: [worry]
    related: [reassurance, erp, uncertainty]
  - id: googling-symptoms
    title: Should I look up my symptoms?
    asks: [why can't I stop googling symptoms, is it bad to research my symptoms online, why do I feel worse after reading about illnesses, what is cyberchondria]
    answer: A search can't examine you, and it lists the rare and dreadful right next to the common and dull. You go in looking for an all-clear that no page is able to give, and come out with three new things to watch for. If a symptom is new, severe or getting worse, ask a clinician. If it's the same search as yesterday, it's a check.
    more:
      - Now and then a search does calm you, and an occasional reward is exactly what makes a habit stubborn.
      - Write the question down for a doctor or pharmacist, then put the search off for a quarter of an hour and rate the urge before and after. Anything that looks like an emergency skips all this and goes straight to emergency services.
    practices: [B6, A6]
    cycles: [symptom_fixation]
    related: [symptom-watching, reassurance, physical-symptoms]
  - id: procrastination
    title: Why do I procrastinate?
    asks: [how do I stop procrastinating, am I just lazy, why can't I get started on a task, why do I leave everything to the last minute, why do I miss deadlines even when it matters]
    answer: Usually you're putting off a feeling, and the task just happens to be attached. Starting brings boredom, confusion or the risk of doing it badly, and “later” removes that at once. Then guilt makes the task feel worse, so it's harder to approach tomorrow. Lazy people enjoy their time off rather more than this.
    more:
      - The dread peaks just before you begin, and that's the only part you keep sampling. A new planner doesn't touch it, and telling yourself off adds to it.
      - Shrink the start until it's almost silly, such as opening the file and writing one bad sentence. Say when and where, and allow yourself to stop after two minutes. You're practising beginning while not feeling like it.
    practices: [U6, C4, C3]
    cycles: [avoidance, perfectionism]
    related: [motivation, perfectionism, habits]
  - id: motivation
    title: What if I have no motivation?
    asks: [how do I get motivated, why don't I feel like doing anything, how do I do things when I have no energy, should I wait until I feel ready, why can't I get out of bed]
    answer: Then you go without it for the first few minutes. We assume that wanting comes first and doing follows, but when you're low it mostly runs the other way. Your forecast of how something will feel is made by the mood, and it tends to be gloomier than the event.
    more:
      - Waiting has a cost, because each empty day gives you less to feel good about and more time to think about why.
      - Choose something small that used to matter, fix a time, and follow the plan whatever the mood says. Guess beforehand how much you'll get from it, out of ten, and check afterwards. If you're worn out for weeks with no clear reason, see a doctor too.
    practices: [B1, U6]
    cycles: [avoidance]
    related: [behavioural-activation, low-mood, procrastination]
  - id: overwhelm
    title: What do I do when it's all too much?
    asks: [why do I freeze when I'm overwhelmed, where do I start when I have too much to do, how do I handle feeling overwhelmed, how do I prioritise when everything is urgent]
    answer: Your head can hold only a few things at once, so it cycles through the rest and each one arrives as if new. Twelve jobs feel like a hundred, and choosing any one means neglecting the others, so you freeze. Get them onto paper, where they keep still, and do the first two minutes of one.
    more:
      - It matters less than it seems which one you pick. Ranking them perfectly is another way of not starting.
      - Once it's written down you may find that it really is too much for one person. That's a problem of arithmetic, and the answers are to drop something, delay something or ask for help.
    practices: [U6, B3, U1]
    cycles: [avoidance, worry]
    related: [burnout, procrastination, people-pleasing]
  - id: indecision
    title: Why is it so hard to decide?
    asks: [how do I make a decision, why am I so indecisive, what is analysis paralysis, what if I make the wrong choice, why do I second-guess my decisions, how do I stop going back and forth]
    answer: Usually because you're waiting for one option to feel certain, and close calls never do. After the first few facts, more research mostly adds things to regret. If two options are still level after real thought, either is probably reasonable, and the weeks spent hovering are the expensive part.
    more:
      - Ask how reversible it is, and give it time in proportion. Decide what would be good enough before you look, and take the first option that clears the bar.
      - Doubt afterwards is normal, since you now live with one option's flaws and only imagine the other's. Write down your reasons and what would change your mind. Reopen it for new facts, and let a mere new feeling go by. The decision log here is built for that.
    practices: [B3, A2]
    cycles: [worry, perfectionism]
    related: [regret, uncertainty, gut-feeling]
  - id: regret
    title: How do I stop thinking “if only”?
    asks: [how do I deal with regret, how do I get over a past mistake, why do I keep thinking I should have known, what is hindsight bias, how do I move on from a bad decision]
    answer: Regret tries you with evidence that arrived after the event. Once you know how it turned out, the signs look obvious, and it's very hard to remember not knowing. It also compares your real life with an imagined one in which nothing else went wrong. A fair hearing asks only what you knew, and what you had in you, that day.
    more:
      - A good decision can turn out badly, and a careless one can get lucky. Judging by the result alone teaches you the wrong lessons.
      - If there is a lesson, it will fit in a sentence. Write it down and repair what can be repaired. What's left is sadness about something you wanted, and that needs feeling more than it needs another inquiry.
    practices: [C6, C5, A2]
    cycles: [rumination, self_criticism]
    related: [guilt, indecision, rumination]
  - id: doomscrolling
    title: Why can't I stop scrolling?
    asks: [what is doomscrolling, how do I stop checking the news, why does the news make me anxious, how do I cope with worry about climate and war and the state of the world, how do I get off my phone]
    answer: It's worry with a supply line. You scroll to feel on top of things, the feed has no last page, and every so often it hands you something that matters, which keeps you pulling the lever. You end up with a great deal of alarm and nowhere to put it.
    more:
      - Caring about the world doesn't oblige you to watch it continuously. Nobody is helped by your having read the fortieth update.
      - Pick one source and one time of day, away from bed, and make the app a nuisance to reach. If a subject really matters to you, give it one concrete act, preferably with other people.
    practices: [B6, A2, B1]
    cycles: [worry, avoidance]
    related: [comparison, screens, uncertainty]
  - id: comparison
    title: Why do I compare myself with everyone?
    asks: [how do I stop comparing myself to others, why do I feel behind in life, why does social media make me feel bad about myself, why is everyone doing better than me, how do I deal with envy]
    answer: Comparing is automatic, but the sample is rigged. You set your whole inner life against other people's edited outsides, and you pick a different champion for each event, one for career, one for looks, one for love. Nobody could beat that team, including the people on it.
    more:
      - The first pang isn't the costly part. That comes with the follow-up research and the essay on where you went wrong.
      - Envy can be read for information. If it points at something you really want, turn it into one step this week. If it points at a timetable you never agreed to, you can decline it.
    practices: [A4, C5, B1]
    cycles: [self_criticism, rumination]
    related: [self-criticism, impostor, doomscrolling]
  - id: venting
    title: Does talking or writing about it help?
    asks: [is venting good for me, does journaling help, why do I feel worse after talking about it, what is co-rumination, should I write my feelings down]
    answer: It can, when it goes somewhere. Putting a feeling into words and being heard tends to take the edge off. Telling the same story the same way for the fifth time is rumination with an audience, and it leaves you closer to your friend and just as stuck.
    more:
      - The test is whether anything is different at the end, such as a new angle, a decision, or simply feeling done.
      - With a journal, set a time limit, stay with what actually happened, and finish on what you'll do next. With a friend, say whether you want an ear or an opinion, and leave time to talk about something else.
    practices: [M1, M2]
    cycles: [rumination]
    related: [thinking-or-solving, monitoring, telling-someone]
  - id: habits
    title: How do I make a new habit stick?
    asks: [how do I build a routine, how do I keep it up, how do I make myself do this again, why can't I be consistent, what is a when-then plan, how do I remember to do it, why do I always give up after a few days]
    answer: Tie it to a moment, and keep it small enough for a bad day. “When I've put the kettle on, then I'll open the document” hands the remembering to the kettle. Habits grow from repeating something in the same setting, usually over a couple of months and sometimes much longer, and one missed day makes little difference.
    more:
      - What ends most attempts is the verdict after the miss, the one that goes “typical, I never stick at anything”. Plan for the miss, and make the next go an easy one.
      - Old habits have cues as well. If you always start brooding in the shower or on the drive home, that's the place to put the new response.
    practices: [U6, R2]
    cycles: [avoidance]
    related: [homework, procrastination, setbacks]
