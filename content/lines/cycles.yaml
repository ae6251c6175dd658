# For each cycle: its name within a sentence, a guess to confirm, how it keeps
# itself going, a word for the night, questions to go on with, and a dry aside.
rumination.name: [going over and over things]
rumination.guess:
  - It sounds as if your mind keeps going back over it, looking for the angle that will finally settle it, and coming back with nothing new. Is that close?
  - My guess is that you're replaying this. It feels like working something out, but each lap ends where it began. Does that fit?
rumination.explain:
  - That loop is called rumination. It feels useful because it uses the same machinery as solving a problem, but the past can't be solved, so it never reaches an end. Each replay also refreshes the feeling, which makes it seem to need more thought. The first thought isn't up to you. Staying with it is, and that can be trained.
  - Your mind treats a bad feeling as a question, usually “why?”, and keeps the file open until it has an answer. But low mood hands you gloomy answers, which lower the mood. The way out is to put the question down unanswered.
  - Every time you go back to it, you tell your brain that it's important, so your brain helpfully brings it up again. Leave it alone often enough and it gets raised less.
rumination.night:
  - Your mind is going back over things, and at this hour it has nothing else to look at. You won't find anything in there tonight that you missed before.
  - This is the replay, and tiredness makes it feel truer than it is.
rumination.ask:
  - In all the times you've gone over it, what's the last new thing you found?
  - What are you hoping one more replay will give you?
  - When something interrupts it, like a phone call, where does the thinking go?
  - What would you be doing right now if this were already settled?
rumination.humour:
  - The inquiry has now sat for longer than the incident lasted, and has called the same witness each time.
  - It's a lot of repeats for a programme you didn't enjoy the first time.

worry.name: [worrying about what might happen]
worry.guess:
  - It sounds as if your mind is running ahead, rehearsing what could go wrong, and each answer only brings another “what if”. Is that close?
  - My guess is that this is worry, trying to get certain about something that hasn't happened yet. Does that fit?
worry.explain:
  - Worry feels like preparing, so it's hard to put down. And when the bad thing doesn't happen, the worry quietly takes the credit. But planning ends in something to do, and worry ends in another question. You can't stop a “what if” arriving. You can learn to leave it unanswered.
  - Your body can't tell a vivid rehearsal from the real thing, so each “what if” sets off the alarm, and the alarm feels like evidence. What keeps it going is the hunt for a certainty that isn't on offer.
  - Worry usually rests on two beliefs, that it keeps you safe and that you can't stop it. Both can be tested. Putting it off until later is a neat way to test the second.
worry.night:
  - Your mind is running ahead, at the one time of day when you can't act on any of it. That's why it feels so big.
  - These are the night's “what ifs”. They'll be a different size in the morning.
worry.ask:
  - Is there something to do about this today, or only something to think?
  - What do you fear would happen if you didn't worry about it?
  - Of the things you worried about last year, how did you cope with the ones that happened?
  - How sure would you need to be before you could leave it?
worry.humour:
  - Your forecasting department has predicted forty of the last two disasters.
  - It's thorough, I'll give it that. Few people attend so many events that never take place.

avoidance.name: [avoiding things that feel too hard]
avoidance.guess:
  - It sounds as if steering round it brings a bit of relief, and then it's still there, slightly bigger. Is that close?
  - My guess is that you're keeping away from a feeling more than from the thing itself, and the keeping away has become its own problem. Does that fit?
avoidance.explain:
  - Avoiding works, for about a minute. The relief rewards you for it, so you do it again, and you never find out that you could have coped. That's a learning loop, and it has little to do with laziness. Feeling ready tends to come after starting, so the first step has to be small enough to take unready.
  - Each time you swerve, your brain notes that it must have been dangerous, and turns the dread up for next time. Only going towards it, a little, gives it different information.
  - The dread is usually highest just before you begin, and that's the only part you ever sample. So your estimate of the whole thing is built from its worst moment.
avoidance.night:
  - The things we put off like to visit at night, when nothing can be done about them. It will be no harder in the morning for your having rested.
  - It's waited this long, and it can wait until you're up.
avoidance.ask:
  - What's the feeling that you'd have to sit through if you started?
  - What would the first two minutes of it involve?
  - You want it dealt with, and you're staying away from it. Which of those is winning this week?
  - What do you predict would happen if you went ahead?
avoidance.humour:
  - So far, not doing it has taken a good deal longer than doing it would.
  - Tomorrow's version of you has been given a lot of work, for someone who wasn't consulted.

perfectionism.name: [holding yourself to a standard that keeps moving]
perfectionism.guess:
  - It sounds as if anything short of exactly right counts as failing, so nothing ever gets to be finished. Is that close?
  - My guess is that there's a rule in here, something like “it must be flawless, or else”, and it's running the show. Does that fit?
perfectionism.explain:
  - The trap is that the standard can't lose. Fall short and you weren't good enough; meet it and it was too easy. And since you always over-prepare, you never learn that less would have done. High standards aren't the trouble. The “must” is, and the verdict on you that hangs from it.
  - Polishing quiets the fear of being judged, briefly, so it works like any other safety habit. The only way to learn what good enough gets you is to hand something in at good enough.
  - When your worth rides on each result, every task is a trial. No wonder it's hard to start, and harder to stop.
perfectionism.night:
  - The inspector in your head works nights, and its judgement is worst when you're tired. Nothing will be improved by it now.
  - Whatever isn't right yet will be easier to see after some rest.
perfectionism.ask:
  - What do you think would happen if you did it at eighty per cent?
  - Who, apart from you, would notice the difference?
  - How would you know that it was finished?
  - Would you hold anyone else to this rule?
perfectionism.humour:
  - It's an unusual exam, where the pass mark is whatever you got plus ten.
  - Somewhere, someone is sending a thing with a typo in it and then having lunch.

self_criticism.name: [being hard on yourself]
self_criticism.guess:
  - It sounds as if something goes wrong and a voice in you turns it into a verdict on who you are. Is that close?
  - My guess is that you talk to yourself in a way you'd never talk to a friend, and that it feels like plain honesty. Does that fit?
self_criticism.explain:
  - That voice usually thinks it's helping, by getting in before anyone else can. But being attacked puts you on the defensive, even when you're the attacker, and people learn badly under attack. It also feels true mostly because it's familiar. You can own a mistake without the character assassination.
  - The critic jumps from “I did that” to “I am that”. The first you can do something about. The second only hurts, and the hurt then gets used as more evidence.
  - It keeps a biased file. Failures go in as proof, and anything that went well is put down to luck. Nobody would come out of that looking good.
self_criticism.night:
  - The critic is loudest when you're tired and nobody is there to disagree. No verdict reached at this hour needs to stand.
  - That's a harsh voice to be alone with at night. You can hear it without signing anything.
self_criticism.ask:
  - If a friend had done the same, what would you say to them?
  - What do you fear would happen if you eased off on yourself?
  - Whose voice does it sound like?
  - What would a fair account include that this one leaves out?
self_criticism.humour:
  - It's an efficient court, with the prosecutor also sitting as judge.

symptom_fixation.name: [keeping watch on your body or on how you come across]
symptom_fixation.guess:
  - It sounds as if your attention keeps turning inward to see how you're doing, and the more you watch, the more there is to notice. Is that close?
  - My guess is that you've ended up on guard duty over yourself, scanning for signs that something's wrong. Does that fit?
symptom_fixation.explain:
  - Attention works like a volume knob. Whatever you monitor gets louder, and alarm adds sensations of its own, which call for more monitoring. The sensations are real, and anything new or changing is a question for a doctor. The watching is the part that we can work on.
  - Scanning, searching and testing each bring a moment's relief, and each tells your brain that there's something to find. Moving your attention outward feels careless at first. It's how the volume comes down.
  - While you're watching yourself, you miss what's actually going on around you, so the only evidence you collect is how it felt.
symptom_fixation.night:
  - In the dark and quiet, there's nothing to notice but yourself, so everything is louder. Anything new or severe is for a doctor. The familiar can go unwatched until morning.
  - Night turns up the volume on every sensation. If this is one you know, you can come off guard duty for now.
symptom_fixation.ask:
  - What happens to it when you're absorbed in something else?
  - After you've checked, how long does the relief last?
  - How much of your attention is on yourself at those times, and how much on what's around you?
  - What have you stopped doing because of it?
symptom_fixation.humour:
  - Few things perform at their best under this much supervision.

insomnia.name: [struggling with sleep]
insomnia.guess:
  - It sounds as if sleep has become something you have to work at, and bed is where your mind switches on. Is that close?
  - My guess is that the bad nights have brought a dread of more bad nights, and now that keeps you up too. Does that fit?
insomnia.explain:
  - Sleep is one of the few things that effort makes worse. Trying, clock-watching and counting the hours left all tell your body that something's wrong. After enough nights, bed itself becomes the cue to be alert. That link was learned, and it can be unlearned, mostly by what you do when you're awake.
  - Two things bring sleep. One is the pressure that builds the longer you're up, and the other is your body clock. Lie-ins, naps and early nights feel like catching up, but they weaken both. A fixed time to get up does the most to restore them.
  - If the day has no gap for thinking, your mind takes the first quiet moment it gets, which is lights-out. Giving worries an earlier appointment takes that job away from bedtime.
insomnia.night:
  - You can't make sleep come, so you can stop trying. Turn the clock away. Tomorrow will be more manageable than it looks from here.
  - Being awake now is unpleasant, and it isn't an emergency. Your body will take the sleep it needs when it can.
insomnia.ask:
  - What do you do when you've been lying awake a while?
  - What do you tell yourself about the next day, and how does it usually turn out?
  - How much does your getting-up time move around?
  - What have you changed in your life to protect your sleep?
insomnia.humour:
  - Sleep is like a cat. It comes when you've convincingly lost interest.
