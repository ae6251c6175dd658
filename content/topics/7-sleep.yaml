title: Sleep
topics:
  - id: sleep-pressure
    title: What is sleep pressure?
    asks: [what is sleep drive, what makes us sleepy, should I go to bed early to catch up, what is the difference between tired and sleepy, what is adenosine]
    answer: It's an appetite for sleep that builds for as long as you're awake, and is spent when you sleep. Naps, lie-ins and dozing on the sofa are snacks that spoil it. An early night after a bad one often backfires for the same reason, since you arrive in bed before the appetite does.
    more:
      - Part of it is a chemical called adenosine, which gathers in the brain through the day. Caffeine hides it for a while without removing it.
      - Tired and sleepy are different. Tired is drained, and you can be that while wide awake. Sleepy is heavy eyelids and losing the thread of the page, and that's the one to go to bed on.
    practices: [B5]
    cycles: [insomnia]
    related: [body-clock, naps, insomnia]
  - id: body-clock
    title: How does the body clock work?
    asks: [what is the circadian rhythm, why should I get up at the same time every day, how do I fix my sleep schedule, is a lie-in at the weekend bad, does morning light matter, what if I'm a night owl or work shifts]
    answer: A clock in your brain decides when you're alert and when sleep is allowed, and it's set mainly by light. Morning light pulls it earlier, and bright evenings push it later. A steady time for getting up is your best handle on it, because you can choose when to rise and can't choose when to drop off.
    more:
      - Sleeping three hours later at the weekend is like flying west on Friday and home on Sunday, which explains a lot of Sunday nights. Outdoor light is far stronger than indoor light, even under cloud.
      - People do differ, and owls aren't lazy larks. Move your times gradually. Shift work needs a plan of its own, which a doctor or an occupational health service can help with.
    practices: [B5]
    cycles: [insomnia]
    related: [sleep-pressure, screens, sleep-diary]
  - id: night-thoughts
    title: Why is everything worse at night?
    asks: [why does my mind race at bedtime, why do I overthink at night, how do I switch off my brain in bed, why do I worry more at night, how do I wind down before bed]
    answer: Bed may be the first quiet moment you've had all day, so everything that was waiting comes in. You're also tired, alone and unable to act, and mood is at its daily low in the small hours. The problems are the same size as at noon, and the part of you that keeps them in proportion has gone home.
    more:
      - Give your mind an earlier appointment. Take a quarter of an hour, well before bed, to write down what's open and the next step for each. At night you can then say “that's on the list” and mean it.
      - Leave a dull, dim stretch between the day and the pillow. And make it a rule that nothing concluded after midnight counts until it's been seen in daylight.
    practices: [A2, A3, B5]
    cycles: [insomnia, worry]
    related: [postponement, awake-in-bed, night-waking]
  - id: awake-in-bed
    title: What should I do when I'm lying awake?
    asks: [should I get out of bed if I can't sleep, what is stimulus control, how long should I lie there tossing and turning, is it bad to work or watch TV in bed]
    answer: If you're calm and drowsy, stay put. If you're wide awake and getting cross, get up, go somewhere dim and do something mildly pleasant until you're sleepy again. The aim is to stop teaching your brain that bed is where you struggle, so it's for the coming weeks more than for tonight.
    more:
      - This is called stimulus control. The usual guide is about twenty minutes, guessed and never timed. It goes with keeping work, scrolling and arguments out of bed, and getting up at the same time whatever the night was like.
      - Put a blanket and a book ready beforehand. If getting up is hard or you might fall, sit up in bed so that being awake has a different position.
    practices: [B5, A3]
    cycles: [insomnia]
    related: [insomnia, night-waking, cbt-i]
  - id: night-waking
    title: Why do I wake at three in the morning?
    asks: [why do I keep waking up in the middle of the night, how do I get back to sleep, why do I wake at 3am or 4am, why do I wake up too early, should I look at the clock at night]
    answer: Everyone surfaces several times a night, and mostly forgets it. By three or four much of your sleep pressure is spent and sleep is lighter, so a stressed mind can catch one of those moments and start work. Looking at the clock and doing the sum is what turns a waking into an event.
    more:
      - Turn the clock away and let the alarm keep the time. Rest without trying, and if you're properly awake, get up for a while. Alcohol in the evening makes these wakings more likely.
      - See a doctor if you wake gasping, in pain, drenched or often needing the toilet, or if very early waking comes with a low mood.
    practices: [B5, A3]
    cycles: [insomnia]
    related: [awake-in-bed, night-thoughts, alcohol]
  - id: bad-night
    title: How will I cope after a bad night?
    asks: [what if I don't sleep at all tonight, will lack of sleep ruin tomorrow, is not sleeping damaging my health, how do I function on no sleep, why am I anxious about sleep]
    answer: Probably less comfortably than you'd like and better than you predict. A short night dents mood and patience, and your body makes some of it up by sleeping more deeply afterwards. Fear of tomorrow is often the very thing keeping you awake. The one firm rule is not to drive or use machinery when you're drowsy.
    more:
      - Keep the day as normal as you can, with the usual time up, daylight and your plans left in place. Cancelling things makes sleep more important, and it performs badly under pressure.
      - The frightening headlines are mostly about averages over many years, and say little about your week. Poor sleepers also tend to have slept more than it felt. Needing hardly any sleep while feeling full of energy is different, and worth telling a doctor promptly.
    practices: [C2, B5]
    cycles: [insomnia, worry]
    related: [how-much-sleep, naps, sleep-pressure]
  - id: how-much-sleep
    title: Do I need eight hours?
    asks: [how much sleep do I need, how many hours of sleep is enough, is six hours enough, how long should it take to fall asleep, what is normal sleep]
    answer: Not necessarily. Most adults do well on somewhere between seven and nine hours, some need a little less, and it varies from night to night. Taking up to half an hour to drop off and waking briefly are both ordinary. How you are in the daytime is a better guide than the number.
    more:
      - Chasing a figure can cause the trouble it's meant to prevent. If you sleep seven hours and lie in bed for nine, you've booked two hours of lying awake.
      - If you get plenty of hours and still fight to stay awake in the day, ask a doctor about it, especially if you snore.
    practices: [B5]
    cycles: [insomnia]
    related: [sleep-diary, bad-night, sleep-pressure]
  - id: naps
    title: Are naps a bad idea?
    asks: [should I nap, is it okay to sleep during the day, how long should a nap be, does napping in the afternoon affect my night]
    answer: They're fine if your nights are fine. If they aren't, a nap spends some of the sleep pressure that you were saving for bedtime. When you do need one, keep it to about twenty minutes and have it before the middle of the afternoon.
    more:
      - The costliest nap is the accidental one in front of the television at nine, which takes the edge off just before you need it. Daylight and moving about get most people through the afternoon dip.
      - Safety comes first. If you're sleepy and have to drive, stop and sleep, whatever it does to the night.
    practices: [B5]
    cycles: [insomnia]
    related: [sleep-pressure, bad-night, caffeine]
  - id: screens
    title: Do screens and sleep hygiene matter?
    asks: [is my phone before bed ruining my sleep, does blue light keep me awake, what is sleep hygiene, why doesn't my bedtime routine work, why do I stay up late on my phone]
    answer: Somewhat. A screen's light has a modest effect, and what's on it usually matters more, since it's designed to have no stopping point. A dark, cool, quiet room removes obstacles to sleep, but good habits alone seldom shift a long run of bad nights.
    more:
      - A routine can also grow into a ritual, with the tea, the spray and the exact right pillow, and then it's one more way of trying hard. Keep it short and ordinary.
      - Charge the phone out of reach. If you stay up because it's the only time that's yours, the thing to fix is the day.
    practices: [B5]
    cycles: [insomnia]
    related: [body-clock, doomscrolling, cbt-i]
  - id: sleep-diary
    title: Why keep a sleep diary?
    asks: [what is a sleep diary for, what is sleep efficiency, should I trust my sleep tracker or watch, how do I track my sleep]
    answer: Because memory keeps the worst nights and loses the middling ones. A week or two of rough morning guesses shows the real pattern, including how much of your time in bed is spent asleep, which is called sleep efficiency. Guesses are good enough, so don't watch the clock for it.
    more:
      - Fill it in once, soon after getting up, and look at weekly averages only. There's one here, in your notebook.
      - Watches estimate sleep from movement and pulse, and are shaky on its stages. If the score decides how you feel each morning, try a fortnight without it.
    practices: [B5]
    cycles: [insomnia]
    related: [how-much-sleep, cbt-i, monitoring]
  - id: cbt-i
    title: What is CBT for insomnia?
    asks: [what is CBT-I, what is the treatment for insomnia, what is sleep restriction, when should I see a sleep specialist, what is sleep apnoea]
    answer: It's a short, structured therapy, often four to eight sessions, that medical guidelines recommend first for long-running insomnia. It rebuilds the link between bed and sleep, matches your time in bed to the sleep you actually get, and works on the fear of not sleeping. It's often shortened to CBT-I.
    more:
      - The part that limits time in bed is called sleep restriction. It makes people sleepier at first and doesn't suit some conditions, including bipolar disorder and epilepsy, so it needs a clinician and isn't offered here.
      - If four weeks of steady habits have changed nothing, ask a doctor about it. Go sooner if you snore loudly, gasp in your sleep or nod off in the day, since those can be signs of sleep apnoea.
    practices: [B5]
    cycles: [insomnia]
    related: [insomnia, awake-in-bed, finding-a-therapist]
  - id: nightmares
    title: Why am I having bad dreams?
    asks: [why do I get nightmares, do anxiety dreams mean something, how do I stop recurring nightmares, why are my dreams so vivid]
    answer: Dreams borrow the mood of your days, and broken sleep means that you wake during more of them and so remember more. They aren't predictions or confessions. After one, put a light on and get your bearings, and leave the interpretation alone.
    more:
      - Stress, alcohol, fever and some medicines can all make dreams more vivid. Putting off sleep to avoid them tends to make them more intense when it comes.
      - If they're frequent, or replay something that happened, tell a doctor or therapist. There's a specific method, called imagery rehearsal, that you can ask about.
    practices: [U2]
    cycles: [insomnia]
    related: [night-waking, trauma, grounding]
