title: Hard feelings
topics:
  - id: low-mood
    title: What keeps a low mood going?
    asks: [why do I feel so down, what is depression, why do I feel sad for no reason, what is the inactivity cycle, how do I lift my mood, why don't I enjoy anything any more]
    answer: Feeling low makes you do less, and doing less removes the things that used to lift you. The empty time fills with asking what's wrong with you, and the mood writes the answers. It's a loop, and the most reachable part is usually one small action taken before you feel like it.
    more:
      - Low mood edits memory and forecasts as well, so it seems that things were always this way and always will be. That's a feature of the state, and a poor guide to the facts.
      - If it has lasted most of the day for two weeks or more, see a doctor or therapist. If you have thoughts of ending your life, tell someone today. You can say it here, and the help page lists people to call.
    practices: [B1, M3, A2]
    cycles: [rumination, avoidance]
    related: [behavioural-activation, motivation, when-to-get-help]
  - id: grief
    title: Is there a right way to grieve?
    asks: [how long does grief last, are the stages of grief real, why does grief come in waves, should I be over the loss by now, how do I cope after someone has died, is it normal to still miss them and cry]
    answer: No, and there are no stages to get through in order. Most people swing between feeling the loss and getting on with things, sometimes within a minute, and both are part of it. Waves can come years later, set off by a song or a shelf in a shop. Missing someone isn't a thinking error, and I won't treat it as one.
    more:
      - Numbness, anger, relief and laughter all turn up, and none of them measures how much you loved. A good afternoon is no betrayal.
      - One part can get stuck, which is the “if only” that goes over the last days looking for a different ending. If that has taken over, or after many months life still can't get going at all, a bereavement counsellor or doctor is worth talking to.
    related: [regret, loneliness, telling-someone]
  - id: anger
    title: Why do I stay angry for so long?
    asks: [how do I deal with anger, why am I so irritable, why do I snap at people, how do I let go of resentment or a grudge, why do I have imaginary arguments in my head, should I let my anger out]
    answer: A flash of anger fades fairly quickly unless it's fed, and replaying the offence feeds it. Each run-through, with your improved closing speech, gives your body the insult afresh. Ranting and hitting cushions tend to keep it hot. Cooling down first and then deciding what you want to ask for gives the anger somewhere to go.
    more:
      - Anger often has a point. It says that something was unfair or that a line was crossed, and sometimes it stands in front of hurt or fear. Short sleep and long worry both shorten the fuse.
      - Take twenty minutes away, and don't spend them rehearsing. Then choose between raising it, changing something and leaving it. If you fear you might hurt someone, put distance between you and get help now.
    practices: [U1, A2, B3]
    cycles: [rumination]
    related: [conflict, rumination, people-pleasing]
  - id: guilt
    title: What do I do with guilt?
    asks: [why do I feel guilty all the time, how do I forgive myself, why do I feel everything is my fault, why do I blame myself, why do I feel responsible for everyone]
    answer: Useful guilt is specific and comes with a job, which is to own it, mend what you can and act differently. Once that's done, more suffering pays nobody back. The other kind comes from counting yourself as the only cause of something that had many, and feeling guilty is no proof that you are.
    more:
      - Try listing everything and everyone that contributed, and give each a share before you take yours. There's usually a slice left for you, and it's usually a size that you can do something about.
      - Forgiving yourself doesn't mean deciding that it was fine. It means that the case is no longer reheard every night. Apologising again and again is often a request for reassurance, and wears off the same way.
    practices: [C6, C5]
    cycles: [self_criticism, rumination]
    related: [shame, regret, self-compassion]
  - id: shame
    title: Why does shame hit so hard?
    asks: [what is the difference between guilt and shame, how do I deal with shame, why do I feel there is something wrong with me, why do I feel worthless, how do I improve my low self-esteem]
    answer: Guilt says you did something bad, and shame says you are something bad and had better not be seen. So it makes you hide, and hiding keeps you from the one thing that could contradict it, which is someone knowing and staying. It often speaks in a voice that you picked up long before you could question it.
    more:
      - A belief like “I'm not good enough” behaves like a prejudice. It takes in whatever agrees with it and explains away the rest, so it feels confirmed every day.
      - You needn't talk yourself up to a high score. A whole person is too many things to be given one. Go from the label back to the event, and consider telling one safe person a small piece.
    practices: [C5, A4, C4]
    cycles: [self_criticism]
    related: [self-criticism, self-compassion, guilt]
  - id: self-compassion
    title: Isn't being kind to myself just making excuses?
    asks: [what is self-compassion, won't I make more mistakes if I go easy on myself, how do I be kinder to myself, won't I get lazy if I stop criticising myself, don't I need my inner critic to succeed, why does self-kindness feel fake]
    answer: An excuse says it didn't matter. Kindness says it mattered, you're still on your own side, and here's what to try next. It's easier to look straight at a mistake when looking doesn't get you a beating, which is why good coaches are demanding about the work and decent to the person.
    more:
      - If you've always criticised yourself and also done well, the critic will claim the credit. You've never run the comparison, and it doesn't mention the things you didn't attempt.
      - It will feel fake at first, as any unpractised accent does. Skip the gushing, and aim for the tone you'd take with a friend you respect.
    practices: [C5, C3]
    cycles: [self_criticism, perfectionism]
    related: [self-criticism, shame, perfectionism]
  - id: impostor
    title: Why do I feel like a fraud?
    asks: [what is impostor syndrome, why do I think I'll be found out, why do I put my success down to luck, why can't I accept a compliment, how do I get more confidence and less self-doubt]
    answer: You see your own drafts and doubts, and only other people's finished work. Then each success gets explained away, as luck if you didn't prepare and as mere effort if you did. With those rules no achievement can ever count, which is why the next promotion doesn't cure it.
    more:
      - Overworking and keeping quiet act as safety behaviours. They seem to be the only reason you haven't been caught, so the theory never gets tested.
      - Ask the question you think you should know the answer to, or prepare an ordinary amount, and watch what happens. And if you're somewhere that really does treat you as an outsider, some of the feeling is information about the place.
    practices: [C1, B4, C5]
    cycles: [self_criticism, perfectionism]
    related: [perfectionism, comparison, safety-behaviours]
  - id: loneliness
    title: Why is loneliness so hard to get out of?
    asks: [why do I feel so lonely, how do I make friends, why do I feel alone even around people, how do I deal with loneliness, why do I withdraw from people]
    answer: Loneliness is a signal, like hunger, that you have less closeness than you need. The cruel part is that it also puts you on guard, so a slow reply looks like rejection and you hold back, and others read that as not being interested. It says a lot about your circumstances and very little about whether you're likeable.
    more:
      - Friendship mostly comes from seeing the same people repeatedly with something to do, so a dull weekly group beats a dazzling one-off. People also tend to underestimate how welcome a message out of the blue is.
      - Make one small, specific move, and expect it to feel awkward. I'm glad to help you plan it, though a program is no substitute for someone who can turn up.
    practices: [B1, C3]
    cycles: [avoidance]
    related: [mind-reading, social-anxiety, telling-someone]
  - id: numbness
    title: Why do I feel nothing?
    asks: [why do I feel numb, why do I feel empty and flat, why can't I cry, why don't I know what I'm feeling]
    answer: Numbness often follows too much feeling for too long, or a shock. The mind has one volume control for everything, so turning down the pain takes the pleasure with it. Checking whether you feel anything yet tends to keep you in the audience of your own life.
    more:
      - Feeling usually comes back sideways, in the middle of doing something, and in small amounts first. Simple things for the senses, and undemanding company, give it a chance.
      - Flatness can also go with low mood, trauma, exhaustion and some medicines. If it has lasted more than a couple of weeks, describe it to a doctor.
    practices: [M3, B1, U2]
    related: [low-mood, unreality, burnout]
  - id: acceptance
    title: Does accepting a feeling mean giving up?
    asks: [what is acceptance, what does it mean to sit with a feeling, how do I handle strong emotions, how do I stop fighting my feelings, what is acceptance and commitment therapy, why does naming an emotion help]
    answer: No. It means dropping the fight with a feeling that's already here, so that your hands are free for the situation. Being anxious about anxiety, or ashamed of sadness, adds a second layer that often outweighs the first. You can let a feeling be there and still work hard to change what caused it.
    more:
      - In practice it's quite plain. Name the feeling, notice where it is in your body, leave the story about it alone, and go on with what you were doing. Sitting with it doesn't require sitting, or staring at it.
      - Acceptance and commitment therapy is built on this, with the question of what you want your time to be for. It never means putting up with being mistreated.
    practices: [U1, A3, A5]
    cycles: [avoidance]
    related: [detached-mindfulness, defusion, anxiety]
  - id: trauma
    title: Why does something from the past still feel present?
    asks: [what is trauma, what are flashbacks, what is PTSD, why do I get triggered, can you help with traumatic memories]
    answer: Memories laid down in terror can be stored without a proper date on them, so a sound or a smell brings back the feeling as if it were now. Being jumpy, numb or keen to avoid reminders is common afterwards, and for many people it eases over some weeks. When it doesn't, there are therapies made for it, and that work belongs with a trained person.
    more:
      - You don't have to tell me what happened. When a memory takes over, it can help to look around and name what's different now, such as the date, the room and who is with you.
      - Trauma-focused CBT and EMDR are the names to ask a doctor or therapist about. Please don't use the exposure practices here on traumatic memories by yourself. If the danger is still going on, safety comes first, and the help page lists people to call.
    practices: [U2]
    related: [grounding, finding-a-therapist, nightmares]
