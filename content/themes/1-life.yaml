# What a member's trouble is about. The coach takes up the first theme whose cue is in the
# message, going through these files in order. docs/coach.md describes each key.
- cue: grief
  name: your loss
  care: tender
  practices: [U1, M3, C5]
  hear:
    - I'm so sorry about {{person|your loss}}. That's a great deal to be living with.
    - It makes sense that your mind keeps going back there. That's part of missing someone.
    - I'm sorry. A loss like that turns up in the smallest things.
  stay:
    - Thank you for telling me that. It's plain how much they mattered.
    - So much of ordinary life had them in it.
    - That's a lot to hold, alongside missing them.
  insight:
    - Grief isn't a thinking error, and I won't try to fix it. It tends to come in waves, with ordinary hours between them, and neither the waves nor the ordinary hours mean that you're doing it wrong.
    - Part of you knows what has happened, and another part still expects them. That second part learns slowly, one missed moment at a time, which is why small things can floor you.
    - Remembering them and going over how it ended can feel like the same thing. The first usually leaves you sad and close to them. The second mostly leaves you on trial.
  ask:
    - Would you like to tell me about them?
    - Which part of the day is hardest?
    - What do you miss most?
    - Who is around you that you can say their name to?
    - What would they have said, if they could see you carrying this?
    - Is there something small that would make tomorrow gentler?

- cue: trauma
  name: what you've been through
  care: tender
  practices: [U2, U1]
  hear:
    - I'm sorry that happened to you. You don't have to go into any detail here.
    - That's a hard thing to have put into words. Go only as far as you want to.
  stay:
    - Thank you for trusting me with that.
    - You can take this as slowly as you like.
  insight:
    - A mind that stays on alert afterwards is trying to protect you. It hasn't yet filed what happened as over, so reminders arrive feeling like now. Therapists trained in trauma have good ways to help it stand down.
  ask:
    - How is it affecting you at the moment?
    - Where, or with whom, do you feel safest?
    - What helps you come back to the present, even a little?

- cue: loved_one_ill
  name: the illness of someone you love
  care: tender
  practices: [A2, U1, U2]
  hear:
    - I'm sorry about {{person|this}}. It's frightening to love someone and not be able to fix what's happening to them.
    - That's a lot to hold, on top of everything else that still has to get done.
  stay:
    - It's hard to care this much and be able to fix so little.
  insight:
    - This fear is about something real, so I won't try to talk you out of it. But living through each possible ending in advance doesn't make any of them easier, and it uses up days that you still have. You're allowed hours off.
  ask:
    - How are you holding up?
    - Who is looking after you in all this?
    - What's the part that you can't say to them?
    - What would a real hour off look like this week?

- cue: childless
  name: wanting a child
  care: tender
  practices: [C5, A2, U1]
  hear:
    - I'm sorry. That's a grief that comes round again and again, and mostly out of sight.
  stay:
    - That's a lot to carry while everyone else's life goes on in front of you.
  insight:
    - Other people's good news can hurt, even when you love them. Envy here is a form of longing, and no sign of a bad heart. You can be glad for someone and still need to keep away from some days.
  ask: [Who knows how hard this has been?, What would make the next few days easier to bear?]

- cue: breakup
  name: the end of your relationship
  care: grave
  cycle: rumination
  hear:
    - I'm sorry. When a relationship ends you lose the person, and the future that you'd pencilled in as well.
    - That hurts, and it leaves a lot of quiet moments for your mind to fill.
  stay:
    - Endings leave a lot of loose threads, and each one tugs.
  insight:
    - After an ending, the mind hunts for the one explanation that would make it stop hurting. But it hurts because you cared, and no explanation changes that. Each look through old messages, or at what they're doing now, restarts the clock a little.
  ask:
    - What does your mind keep going back to?
    - How often do you look at what they're up to?
    - What part of your own life went quiet while you were together?

- cue: job_loss
  name: losing your job
  care: grave
  cycle: rumination
  hear:
    - I'm sorry. Losing a job takes the income, the shape of the day and a piece of how you introduce yourself, all at once.
  insight:
    - There are two things here. One is a practical problem, which deserves a couple of set hours a day. The other is the question of what it says about you, which will take every hour you give it and pay nothing back.
  ask:
    - Which is weighing more today, the practical side or the blow?
    - What are your days built around at the moment?
    - Who knows how hard this has hit you?

- cue: panic
  name: the panic
  care: grave
  leads: true
  cycle: symptom_fixation
  practices: [A3, U2, A6]
  hear:
    - Panic is horrible, and afterwards there's the dread of the next one.
    - That's frightening, all the more for coming from inside your own body.
  stay:
    - That's frightening, however well you know it.
  insight:
    - Panic is the body's alarm going off at full volume. The pounding and the dizziness get read as danger, which sets the alarm off again. It rises, peaks and passes, and it passes sooner when it isn't fought. If a doctor has never looked into these feelings, have that done once.
    - Escaping brings relief so quickly that the escape gets the credit, and you never see that the wave would have come down anyway. That's how the list of places to avoid grows.
  ask:
    - At the worst moment, what are you afraid will happen?
    - What have you started avoiding, or carrying with you, in case it comes?
    - How have the earlier ones ended?

- cue: snapped
  name: losing your temper
  care: grave
  cycle: self_criticism
  hear:
    - It sounds as if the moment was over in seconds, and you've been paying for it since.
  insight:
    - A short fuse is usually a sign of what came before it, such as no sleep, no break and no help. Punishing yourself uses up more of the same reserves. What mends it is a plain apology with no “but” in it, and that can be done in a minute.
  ask:
    - What had the day been like, up to that moment?
    - What would putting it right look like?
    - What's the first sign that you're getting near the edge?

- cue: anger
  name: what made you angry
  care: grave
  leads: true
  cycle: rumination
  practices: [A2, A3, U1]
  hear:
    - Anger usually means that something you care about got trodden on.
    - You sound properly angry, and I'm not going to tell you to calm down.
  stay:
    - I can see why that rankles.
  insight:
    - Anger has a short life unless it's fed. Each rerun, with the things you should have said, gives your body the whole insult again, while they get on with their day. You can be entirely in the right and still decide either to say something or to stop rehearsing it.
  opener: What was it that crossed the line?
  ask:
    - What do you want from them, if you could have it?
    - Is there something to say to them, or is this one to put down?

- cue: conflict
  approaches: true
  name: the argument
  care: grave
  cycle: rumination
  practices: [B3, A2, U1]
  hear:
    - Falling out with {{person|someone}} can take over the whole day.
    - An argument ends, and then carries on in your head with only one of you there.
  insight:
    - In the replay you write both parts, so they get a little worse each time and you get no new information. What they meant is something only they can tell you. It helps to settle whether you want to be understood, to apologise or to be close again, since each takes a different first sentence.
  ask:
    - What was said that's still stinging?
    - Underneath it, what did you want them to understand?
    - How would you like things to be between you in a week?
  tip: ["Wait until you're both calm and fed. Then own your part in one sentence, say the one thing that you need, and leave who was right alone."]
  answers:
    asks_what_to_say: ["Start with what you want between you, and leave out the case, such as “I hate how we left that. Can we try again?” Own your part if you have one, and then listen. What would you want them to hear first?"]

- cue: loneliness
  name: feeling lonely
  care: grave
  leads: true
  cycle: avoidance
  practices: [B1, U6, C3]
  hear:
    - Loneliness hurts, and it's hard to admit to.
    - That's an ache that can sit under a whole day.
  stay:
    - That's a lot to have only your own company in.
  insight:
    - Loneliness plays a trick. It puts you on the lookout for rejection, so people seem less glad to hear from you than they are, and you reach out less. Closeness mostly comes from turning up at the same place again and again, so small and regular beats one brave evening.
  ask:
    - When do you feel it most?
    - Who have you drifted from that you'd like back?
    - What stops you, at the moment when you think of getting in touch?

- cue: low_mood
  name: feeling low
  care: grave
  cycle: avoidance
  practices: [B1, U6, M3]
  hear:
    - That sounds heavy, and it probably took some effort to write.
    - It's tiring when the colour goes out of things.
  stay:
    - Everything takes more effort from down there, including telling me.
  insight:
    - Low mood tells you to wait until you feel like doing things, and so takes away the very things that would have lifted it. It works the other way round. You do something small while you still don't want to, and the wanting follows later. If it has gone on for more than a couple of weeks, tell a doctor too.
  ask:
    - What has dropped out of your days lately?
    - How long has it been like this?
    - Was there any hour this week that was slightly less grey?

- cue: regret
  name: something you regret
  care: grave
  cycle: rumination
  hear:
    - Regret is a sore one, because there's nothing to push against.
  insight:
    - You're comparing a real life, with all its dull afternoons, to an imagined one that has none. And you're judging the person who chose by what only came out later. Regret does have one useful thing to tell you, which is what you care about now.
  ask:
    - What did you know at the time, and what did you only learn afterwards?
    - What does the regret say that you want, and is any of that still open?

- cue: undecided
  name: a choice that you're stuck on
  cycle: worry
  practices: [B3, A2]
  hear:
    - Going back and forth is more tiring than either option would be.
  insight:
    - Hard choices are often hard because the options are close, and more thinking can't separate them. What you're waiting for is a feeling of certainty, and that tends to come after choosing, if at all. A deadline and one fact from outside your head will do more than another lap.
  opener: What are you choosing between?
  ask:
    - What would you need to find out that thinking can't tell you?
    - If it went badly, how hard would it be to undo?
