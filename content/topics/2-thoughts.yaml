title: Worry and other thoughts
topics:
  - id: worry-helps
    title: Doesn't worrying keep me prepared?
    asks: [is worrying useful, does worrying prevent bad things, does worrying keep someone safe, does worry help, if I stop worrying won't something bad happen, will I get careless if I don't worry, what are positive beliefs about worry, doesn't worrying mean I care, isn't it safer to expect the worst]
    answer: It feels that way, because you worry, things mostly turn out all right, and the worry collects the fee. But the preparing is done by the five minutes in which you make a plan. The other hours rehearse the fright without adding a step, and bad news still hurts when you've paid for it in advance.
    more:
      - This is called a positive belief about worry, and it's why part of you doesn't want to stop. Other versions are that worrying shows you care, or that relaxing tempts fate.
      - You can test it. Worry as hard as you like on one day, postpone it on the next, and compare what got forgotten or went wrong. Think, too, of the last real crisis you handled, and whether it was one you had rehearsed.
    practices: [C3, A2]
    cycles: [worry]
    related: [worry-uncontrollable, thinking-or-solving, experiments]
  - id: worry-uncontrollable
    title: Is my worrying out of my control?
    asks: [why can't I control my worry, is worry uncontrollable, is overthinking controllable, can I control my thoughts, do I have any choice about what I think, what if I can never stop thinking]
    answer: The first thought is out of your control, and so is everyone's. What follows is something you do, though it's so well practised that it feels like something that happens to you. When the doorbell rings in the middle of a worry, the worry stops, which an uncontrollable thing wouldn't.
    more:
      - It seems uncontrollable partly because of what you've tried. Pushing thoughts out and arguing them down both keep you engaged with them, so both fail, and the failure looks like proof.
      - A fairer test is to let the thought stay and put off only the work on it, until six o'clock, say. Managing that for two minutes is already something the belief said you couldn't do.
    practices: [A2, A3]
    cycles: [worry, rumination]
    related: [postponement, thought-suppression, worry-harmful]
  - id: worry-harmful
    title: Can worrying damage me?
    asks: [am I going crazy, can overthinking make me lose my mind, is worry dangerous, is all this stress damaging my brain, why do I worry about worrying, will I have a breakdown, can anxiety hurt me]
    answer: Worry is exhausting, and it can cost you sleep, concentration and a good deal of fun. But a mind doesn't snap from thinking too much, and feeling that you're losing your grip is a very common part of being anxious. Once you fear the worry itself you have two things to worry about, and the second is always to hand.
    more:
      - This is called worry about worry. It leads you to watch your own mind for signs of trouble and to clamp down on thoughts, and both produce more of what you're looking for.
      - Years of strain aren't good for anyone, which is a reason to change the habit at a walking pace. It doesn't make tonight's bout an emergency. If something feels new, or unlike your usual anxiety, tell a doctor.
    practices: [A3, M4]
    cycles: [worry, symptom_fixation]
    related: [worry-uncontrollable, anxiety, when-to-get-help]
  - id: uncertainty
    title: How do I live with not knowing?
    asks: [how do I cope with uncertainty, why do I need to be certain, what is intolerance of uncertainty, how do I handle waiting for results or news, why do I need to be in control of everything, how can I be sure it will be okay]
    answer: You already do, all day. You cross roads and eat other people's cooking without a guarantee, and demand certainty only in a few chosen subjects. There, every attempt to be sure teaches you that doubt is unbearable, so you need more next time. Tolerance grows the other way, by leaving small things unsettled and finding that you can carry on.
    more:
      - An anxious mind reads “I don't know” as “it's probably bad”. That's why waiting can feel worse than bad news, and why another round of analysis is so tempting even when no new facts have arrived.
      - Practise where it's cheap. Order without reading the reviews, or send the message after one read. If you're waiting for real news, decide when you'll look and who you'll ring, then give the hours between to something else.
    practices: [B6, C3, A2]
    cycles: [worry]
    related: [reassurance, checking, indecision]
  - id: catastrophising
    title: Why do I always jump to the worst case?
    asks: [what is catastrophising, why do I assume the worst, how do I stop spiralling, why do I blow small things out of proportion, why do I imagine terrible things happening]
    answer: Your mind builds a chain in which each link is only possible, and then treats the last one as likely. A vivid picture feels probable just because it's vivid. The film also stops at the worst frame, so you never see the part where you ring someone, make a plan and get through the following week.
    more:
      - There are two errors in it, overrating the odds and underrating yourself. People mostly argue with the first, but “it probably won't happen” leaves a gap for the worry to get back through. Working out what you'd do if it did happen tends to hold better.
      - Do that once, on paper. If you find yourself running it daily for relief, it has become more worry, and leaving the thought alone is the better move.
    practices: [C2, A2]
    cycles: [worry]
    related: [thinking-traps, uncertainty, worry]
  - id: thought-suppression
    title: Why can't I just push a thought away?
    asks: [how do I get rid of a thought, why does the thought keep coming back, does suppressing thoughts work, how do I make my mind go blank, what is the white bear effect, how do I get something out of my head]
    answer: To keep a thought out, part of your mind has to keep checking for it, which means keeping it in mind. It works for a bit and then fails when you're tired or stressed. The effort also labels the thought as a threat, and threats get priority. Thoughts tend to fade when they're allowed in and given nothing to do.
    more:
      - Try not to think of a white bear for the next minute and you'll have met the problem. Now let the bear stay as long as it likes, and notice that it's rather dull company.
      - So there's a third choice besides fighting a thought and following it. Leave it where it is, like a radio in another room, and get on. Success is measured by what you did with your afternoon, whether or not the thought left.
    practices: [A3, U4]
    cycles: [rumination, worry]
    related: [detached-mindfulness, intrusive-thoughts, distraction]
  - id: distraction
    title: Is distraction a good idea?
    asks: [should I distract myself, is distraction just avoidance, is keeping busy bad, why does it come back when I stop being busy, how do I take my mind off it]
    answer: It depends what the activity is for. Turning to something you care about while the thought tags along is a good use of attention. Doing something in order not to have the thought is running, and you'll keep looking over your shoulder to see whether it's gone.
    more:
      - The same walk or the same film can be either. The giveaway is whether silence has become frightening, so that you need a podcast to get from the sofa to the kettle.
      - In a very bad hour, use whatever harmless thing gets you through. On ordinary days, practise having the thought around without attending to it, so that you don't depend on the noise.
    practices: [A3, U3, B1]
    cycles: [rumination, avoidance]
    related: [thought-suppression, attention-training, doomscrolling]
  - id: positive-thinking
    title: Should I just think positive?
    asks: [do affirmations work, why doesn't positive thinking work for me, should I replace negative thoughts with positive ones, does gratitude help, why can't I just look on the bright side]
    answer: No. Tell yourself something you don't believe and your mind supplies the rebuttal, so now you're hosting a debate. What's worth aiming for is accuracy, which is usually less grim than the first thought and less shiny than a slogan. Often you needn't replace the thought at all, only spend less time on it.
    more:
      - “I'll be brilliant” is easy to knock down. “I'll be nervous, I know the material, and a stumble isn't fatal” can take some weight.
      - Noticing what's good is different, because it adds facts that a low mood leaves out. It goes wrong when it's used as a stick, as in “others have it worse, so I shouldn't feel this”.
    practices: [C1, A3]
    related: [cognitive-practices, thoughts-not-facts, acceptance]
  - id: thoughts-not-facts
    title: If it feels true, isn't it true?
    asks: [what does it mean that thoughts are not facts, why do my thoughts feel so real, should I believe my thoughts, why do I know it's irrational but still feel it, what is emotional reasoning, what are automatic thoughts]
    answer: The feeling of truth comes largely from repetition and emotion, and neither is evidence. A frightening thought sets off your body, and then the pounding heart seems to confirm the thought. Some thoughts are accurate, of course. You just can't tell which by how loud they are.
    more:
      - Notice how the same life looks at three in the morning and after lunch with a friend. The facts haven't moved, but the commentary has.
      - Knowing that something is irrational and still feeling it is normal too. The alarm system learns from experience far more than from argument, so it catches up after you've acted on the new view a few times.
    practices: [U5, A4, C1]
    cycles: [self_criticism, worry]
    related: [defusion, gut-feeling, thinking-traps]
  - id: thinking-traps
    title: What are thinking traps?
    asks: [what are cognitive distortions, what is all or nothing thinking, what is black and white thinking, what are thinking errors, why do I only focus on the negative, what is overgeneralising]
    answer: They're shortcuts that a mind takes under stress. The common ones are all-or-nothing thinking, predicting disaster, assuming you know what others think, and turning one event into “always”. Everyone uses them. Knowing your own favourite helps because you can recognise it on arrival, before you've been through the whole argument.
    more:
      - Mood also works as a filter. When you're low or afraid, matching memories come easily and the rest need fetching, so one cool remark outweighs nine warm ones.
      - Don't turn the list into another exam to fail. Words such as always, never, should and everyone are enough of a flag. When you hear one, ask what exactly happened, this once.
    practices: [M1, C1]
    cycles: [self_criticism, perfectionism]
    related: [catastrophising, mind-reading, cognitive-practices]
  - id: intrusive-thoughts
    title: What are intrusive thoughts?
    asks: [why do I get horrible thoughts I don't want, do intrusive thoughts mean I'm a bad person, is it normal to have disturbing thoughts, why do weird images pop into my head, does thinking something mean I want it, can thinking something make it happen]
    answer: They're thoughts, images or urges that arrive uninvited and clash with what you value, and nearly everyone reports having them. Most get a shrug and vanish. One sticks when you take it to mean something about you, because then you watch for it, argue with it and test yourself, and all that attention brings it back.
    more:
      - They tend to pick on whatever you care about most, which is why the loving parent gets the awful image on the stairs. Having a thought isn't the same as wanting it, and it doesn't make anything happen.
      - Proving that to yourself over and over becomes its own trap, so the move is to let it pass without a trial. If they take up much of your day, look for a therapist who offers exposure and response prevention. A thought that you feel drawn to act on is a different matter, and one to tell someone about today.
    practices: [A3, B6]
    cycles: [worry]
    related: [thought-suppression, ocd, erp]
  - id: gut-feeling
    title: Is it intuition or anxiety?
    asks: [should I trust my gut, how do I tell a gut feeling from fear, what if my bad feeling is a warning, how do I know if it's my instinct]
    answer: You can't tell by the feeling, since both use the same stomach. Track record is a better guide. Intuition is worth trusting where you've had lots of experience and honest feedback, and it usually points at something specific. An alarm that goes off daily about the same subject, and is nearly always wrong, is telling you about the alarm.
    more:
      - Ask what you've actually seen or heard, and what it asks you to do. If there's a concrete sign and a sensible step, take the step once. If all it wants is more thinking, treat it as worry.
      - Feeling unsafe with a particular person or in a particular place is the exception. Leave first, and think about it afterwards.
    practices: [M1, A2]
    cycles: [worry]
    related: [thoughts-not-facts, uncertainty, indecision]
  - id: concentration
    title: Why can't I concentrate?
    asks: [why do I have brain fog, how do I focus when I'm anxious, why am I so forgetful when stressed, why does my mind keep wandering, why is overthinking so tiring]
    answer: Often you're concentrating very hard, on something else. Worry and rumination use the same small workspace that reading and listening need, so the page gets what's left over. Things you never properly took in then look like a failing memory, which gives you something new to monitor.
    more:
      - Short sleep and low mood both add to the fog. So does checking whether you're focused yet, which is one more thing that isn't the task.
      - Make the job small and visible, jot down whatever intrudes for later, and count each return as the exercise. If the trouble is new, worsening or lifelong, it's worth describing to a doctor.
    practices: [A1, A2, U6]
    cycles: [rumination, worry]
    related: [attention-training, bad-night, burnout]
