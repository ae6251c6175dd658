title: Anxiety and the body
topics:
  - id: anxiety
    title: What is anxiety, and what is it for?
    asks: [what is fight or flight, why do I feel anxious for no reason, why am I always on edge, will my anxiety ever go away, how do I get rid of anxiety, what is the difference between stress and anxiety]
    answer: It's your body getting ready for a threat that hasn't arrived. The system is built like a smoke alarm, to go off too often in preference to missing a fire, and a thought can trip it as well as an event. Left alone, a surge passes. It stays when it's topped up by worrying, scanning and escaping.
    more:
      - When it seems to come from nowhere, the trigger was often small, such as a short night, a coffee or a half-noticed thought. Hunting for the reason tends to turn up several, and now you're anxious about those.
      - Having none isn't on offer, and you'd be run over within the week. A more useful aim is that it can be there without choosing what you do.
    practices: [U1, U2, A3]
    cycles: [worry]
    related: [physical-symptoms, panic, acceptance]
  - id: panic
    title: What is a panic attack?
    asks: [why do panic attacks happen, are panic attacks dangerous, can a panic attack kill me, will I faint if I panic, how long does a panic attack last, why am I scared of having another panic attack]
    answer: It's the body's alarm at full volume, fed by fear of the alarm itself. You notice a sensation and read it as catastrophe, which releases adrenaline, which makes the sensation stronger. It usually peaks within about ten minutes and is horrible without being harmful in itself. If it's your first, feels different, or comes with chest pain, get medical help straight away.
    more:
      - Each symptom has a job or a plain cause. The heart speeds up to supply your muscles, and fast breathing brings the tingling and dizziness. Fainting is rare in panic, because it needs blood pressure to fall and panic tends to raise it.
      - What keeps attacks coming is the watch you keep between them, and the places you stop going. Therapy for panic works on exactly that, and is worth asking for.
    practices: [U2, A6, B4]
    cycles: [symptom_fixation, avoidance]
    related: [during-panic, physical-symptoms, safety-behaviours]
  - id: during-panic
    title: What should I do during a panic attack?
    asks: [how do I stop a panic attack, how do I get through panic, how do I calm down when I'm panicking, what helps when panic starts]
    answer: As little as you can. Name it as panic, let your breath out slowly, and put your attention on what's around you while the wave goes through. Fighting it tells your body that there really is an emergency, and it ends without your help. If it's unlike your usual panic, or there's chest pain, call emergency services.
    more:
      - If you're somewhere safe, stay there until it has begun to ease, then carry on with what you were doing, however shakily. Leaving at the peak teaches you that leaving saved you. If you're driving, pull over first.
      - Expect to feel wrung out afterwards. Skip the long investigation, and go back to the same place soon.
    practices: [U2, U1]
    cycles: [symptom_fixation]
    related: [panic, breathing, grounding]
  - id: physical-symptoms
    title: Can anxiety cause physical symptoms?
    asks: [why does my heart race when I'm anxious, can stress cause nausea or stomach trouble, why does anxiety make me dizzy, why is my chest tight when I worry, why do I shake and sweat when nervous, can tension give me headaches, is it all in my head]
    answer: Yes, and they're real. Adrenaline speeds the heart, tightens muscles, quickens breathing and puts digestion on hold, which between them can give you palpitations, aches, dizziness, tingling and nausea. I can't tell what's behind a symptom of yours, though. Anything new, severe or persistent is for a doctor, and sudden chest pain or trouble breathing is for emergency services.
    more:
      - A body kept on standby for weeks gets sore and tired, in the jaw, neck and gut especially. The symptoms can turn up when you don't feel particularly worried, which makes them more convincing.
      - Once a doctor has looked into something, the question changes from what it is to how much of your attention it gets.
    practices: [A6, U2]
    cycles: [symptom_fixation]
    related: [symptom-watching, anxiety, panic]
  - id: breathing
    title: Do breathing exercises help?
    asks: [how should I breathe when I'm anxious, why does deep breathing make it worse, what is hyperventilation, what about box breathing, why can't I relax, do relaxation exercises work]
    answer: Slow, gentle breathing with a longer breath out can settle the body a little. Big gulps do the opposite, because over-breathing lowers carbon dioxide and brings dizziness, tingling and a feeling of needing more air. And if you breathe in order to make anxiety stop, checking as you go, it becomes one more test to fail.
    more:
      - Try breathing low and light, through the nose if you can, with the breath out a count or two longer than the breath in. A minute or so is plenty.
      - Some people feel worse whenever they attend to their breath or try to relax, since it points attention at the very thing they're monitoring. If that's you, use sounds and sights. Breathlessness that's new or severe needs a doctor.
    practices: [U2, U3]
    cycles: [symptom_fixation]
    related: [during-panic, grounding, safety-behaviours]
  - id: unreality
    title: Why does everything feel unreal?
    asks: [what is derealisation, what is depersonalisation, what is dissociation, why do I feel detached from my body, why do I feel like I'm in a dream]
    answer: Feeling dreamlike or outside yourself is a common response to high anxiety, exhaustion or shock, as though the mind had turned the volume down on everything. It's eerie, and usually passes. What tends to hold it in place is checking whether things feel real yet, since anything stared at for long enough goes strange.
    more:
      - Say your own name thirty times and you'll get a small dose of the same effect. The way back is involvement, such as a conversation or a job for your hands, without testing whether it's working.
      - Tell a doctor if it's frequent or lasting, follows a drug, a head injury or a trauma, or comes with gaps in your memory.
    practices: [U2, A6]
    cycles: [symptom_fixation]
    related: [grounding, panic, numbness]
  - id: morning-dread
    title: Why is it worst in the morning?
    asks: [why do I wake up anxious, what is morning anxiety, why do I wake with a feeling of dread, why do I dread Mondays on Sunday evening]
    answer: Your body raises its stress hormones around waking, to get you upright. An anxious mind notices the revving, asks what's wrong, and goes through the day's list until it finds something. You're also lying still with every problem in view and none within reach.
    more:
      - Dread is a forecast, and it's made at the time when you have the least evidence. Compare how the day looked from the pillow with how it was by eleven.
      - Keep the gap between waking and standing short. Light, water, clothes and breakfast come before the phone, and anything that wants thinking about can have an appointment later.
    practices: [A2, U6, M3]
    cycles: [worry]
    related: [anxiety, night-waking, caffeine]
  - id: caffeine
    title: Does caffeine make it worse?
    asks: [can coffee cause anxiety, does coffee make anxiety worse, does caffeine affect my sleep, when should I have my last coffee, should I cut out caffeine]
    answer: It can. Caffeine blocks the signal that tells your brain you're sleepy, and in larger amounts it gives you a quick heart and jitters that are easy to read as fear. About half of it is still in you five hours later, though people vary a lot, so an afternoon cup can still be at work at bedtime.
    more:
      - Tea, cola, energy drinks and some painkillers count too. There's also a loop in which a bad night calls for more coffee, which buys another bad night.
      - You can find out for yourself by keeping it to the morning for two weeks and noting what changes. Cut down gradually, since stopping dead often brings a few days of headache.
    practices: [B5, C3]
    cycles: [insomnia]
    related: [sleep-pressure, alcohol, physical-symptoms]
  - id: alcohol
    title: Does a drink help or make it worse?
    asks: [why am I anxious after drinking, what is hangxiety, does alcohol help me sleep, is it bad to drink to relax, why is my anxiety worse with a hangover]
    answer: Alcohol lends you calm and collects with interest. It damps the nervous system, which pushes back as the drink wears off, so you get broken sleep in the second half of the night and a jumpy morning. Add some gaps in your memory of the evening and a ruminating mind has its whole day planned.
    more:
      - It also works as a safety behaviour. If you only ever socialise after two drinks, the drinks get the credit for your being good company.
      - If you drink heavily or every day, talk to a doctor before stopping, because stopping suddenly can be dangerous. Ask a pharmacist about mixing it with any medicine.
    practices: [B6, B5]
    cycles: [avoidance, insomnia]
    related: [night-waking, safety-behaviours, post-mortem]
  - id: exercise
    title: Does moving my body help?
    asks: [does exercise help anxiety, is exercise good for mood, will going for a walk help, how much exercise do I need, does running or yoga help with overthinking]
    answer: For many people it does, and modest amounts count. Moving gives a keyed-up body something to do, builds the pressure for sleep, and lets you have a pounding heart for an innocent reason. The catch is that you can ruminate perfectly well on a walk, so take your attention along too.
    more:
      - Things that demand some attention, such as a game, a class or a walk with a friend, leave less room for the loop than a familiar route alone.
      - Start with an amount you'd do on a bad day. Check with a doctor if you have a condition that exertion affects, and be wary if it has turned into something you're not allowed to miss.
    practices: [B1, A6]
    related: [behavioural-activation, motivation, sleep-pressure]
  - id: burnout
    title: What is burnout?
    asks: [why am I exhausted all the time, why can't I switch off from work, how do I deal with stress at work, why do I feel guilty when I rest, how do I stop thinking about my job in the evening]
    answer: It's the word for what long, unrelieved stress at work does to people, leaving them exhausted, cynical and doubting that they're any good. Effort is bearable when there's recovery in between. If you spend the evening replaying the day and drafting tomorrow, your body never hears that the shift has ended.
    more:
      - Some of it is usually the job, in the form of too much load or too little say, and no way of thinking fixes that. It needs a conversation, a limit or a change.
      - The part in your hands is the ending. Write down tomorrow's first step, shut the lid, and treat later work thoughts as messages for the morning. Lasting exhaustion has medical causes too, so mention it to a doctor.
    practices: [A2, B3, C4]
    cycles: [perfectionism, rumination]
    related: [overwhelm, people-pleasing, low-mood]
