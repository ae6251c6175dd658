# Questions that take a talk further, each asked once in a session, in this order.
#   cycle    asks it only about that cycle
#   heard    follows a real answer, whatever it was
#   nothing  follows "no", "nothing" or "I don't know"
- cycle: rumination
  ask: In all the times you've gone over it, what's the last new thing you found?
  heard: Then that's the part to keep. It doesn't need finding again.
  nothing: That's the giveaway. If this were problem solving, you'd have something to show for the hours.
- cycle: rumination
  ask: What are you hoping one more replay will give you?
  heard: That's a fair thing to want. The replay keeps promising it, and hasn't delivered yet.
  nothing: Then it may be running on habit alone, and a habit can be interrupted without being resolved.
- cycle: rumination
  ask: When something interrupts it, like a phone call, where does the thinking go?
  heard: Watch for that next time. Any moment when it drops away shows that it can be put down unfinished.
  nothing: Try to catch it next time. It usually just stops for a while, unfinished, and nothing bad follows.
- cycle: rumination
  ask: What would you be doing right now if this were already settled?
  heard: You could do that with it unsettled. That's often how things get settled.

- cycle: worry
  ask: Is there something to do about this today, or only something to think?
  heard: Whatever can be done can go on a list, with a time. What's left over is worry, and it can wait.
  nothing: Then there's no job here for today, however much it feels like one.
- cycle: worry
  ask: What do you fear would happen if you didn't worry about it?
  heard: That's a prediction, and it could be tested with one afternoon off.
  nothing: Then it may not be earning its keep, and you could try an afternoon without it.
- cycle: worry
  ask: Think of something hard that really did happen to you. What got you through it?
  heard: The worry leaves that out. It pictures the trouble arriving and nobody there to meet it.
  nothing: You did get through it somehow, though, and probably without having rehearsed it.
- cycle: worry
  ask: How sure would you need to be before you could leave it?
  heard: You cross roads and eat other people's cooking on far less, so you already know how to live with a maybe.
  nothing: If there's no finishing line, more thinking can't get you over it.

- cycle: avoidance
  ask: What's the feeling that you'd have to sit through if you started?
  heard: So that's what is really being put off. It's usually at its worst in the first few minutes.
  nothing: You could find out by starting for two minutes, purely to see what shows up.
- cycle: avoidance
  ask: What would the first two minutes of it involve?
  heard: That's a good deal smaller than the thing you've been dreading.
  nothing: That may be the snag. It's hard to start something that has no first move, so finding one is the first move.
- cycle: avoidance
  ask: You want it dealt with, and you're staying away from it. Which of those is winning this week?
  heard: Both are trying to look after you. One is thinking of the next ten minutes, and the other of next month.
- cycle: avoidance
  ask: What do you predict would happen if you went ahead?
  heard: Write that down somewhere, so that you can compare it with what does happen.

- cycle: perfectionism
  ask: What do you think would happen if you did it at eighty per cent?
  heard: That's a forecast you've probably never let yourself check. Something low-stakes would do for a trial.
  nothing: There's one way to find out, and it could be on something that hardly matters.
- cycle: perfectionism
  ask: Who, apart from you, would notice the difference?
  heard: It would be interesting to see whether they really did.
  nothing: So the last stretch of effort has an audience of one, and that one is never pleased.
- cycle: perfectionism
  ask: How would you know that it was finished?
  heard: Try fixing that test before you begin, so that it can't move while you work.
  nothing: Without a finishing line you can only stop when you're exhausted. A time limit would give you one.
- cycle: perfectionism
  ask: Would you hold anyone else to this rule?
  nothing: So you do know what a reasonable standard is. You've just made one exception.

- cycle: self_criticism
  ask: If a friend were in your place, what would you say to them?
  heard: Set that beside what you say to yourself. The facts are the same in both cases.
  nothing: I doubt it would be what you say to yourself, though.
- cycle: self_criticism
  ask: What do you fear would happen if you eased off on yourself?
  heard: So the critic thinks that it's on duty. You can keep the standards and still change the tone.
  nothing: Then it might be safe to try it for a day.
- cycle: self_criticism
  ask: Whose voice does it sound like?
  heard: Wherever it came from, it was learned, and you get a say in whether it keeps the job.
  nothing: It doesn't need tracing. It's enough to hear it as a voice, and not as the news.
- cycle: self_criticism
  ask: What would a fair account include that this one leaves out?
  heard: That belongs on the record just as much.
  nothing: It's hard to see from inside. Someone who likes you could probably fill a page.

- cycle: symptom_fixation
  ask: What happens to it when you're absorbed in something else?
  heard: That's useful to know. Whatever changes with your attention is partly being run by it.
  nothing: It's worth watching for. Attention often turns out to be the volume knob.
- cycle: symptom_fixation
  ask: After you've made sure, how long does the relief last?
  heard: And then it needs doing again. A cure that has to be repeated so often may be part of the trouble.
  nothing: Then it isn't even paying you in relief any more.
- cycle: symptom_fixation
  ask: What have you stopped doing because of it?
  heard: That's something to win back, a little at a time.
  nothing: Good. Carrying on as usual is one of the strongest things you can do.

- cycle: insomnia
  ask: What do you do when you've been lying awake a while?
  heard: Whatever happens in bed is what bed comes to mean. After twenty minutes or so, it's better done in another room.
  nothing: Lying there waiting teaches your body that bed is for waiting. Getting up for a while unteaches it.
- cycle: insomnia
  ask: What do you tell yourself about the next day?
  heard: That raises the stakes, and nobody sleeps well when it matters that much. Tired days are mostly unpleasant and got through.
- cycle: insomnia
  ask: How much does your getting-up time move around?
  heard: The steadier that is, weekends included, the more your body clock can do for you.
- cycle: insomnia
  ask: What have you changed in your life to protect your sleep?
  heard: Good sleepers do almost nothing to sleep. Each precaution is also a reminder that it might go wrong.
  nothing: That's in your favour. The less that's arranged around it, the less it has to live up to.

- ask: What have you been telling yourself about it?
- ask: When is it a bit less bad, and what's different then?
  heard: Any time when it's lighter is a clue, since what's different then may be something you can arrange on purpose.
  nothing: When it's this constant, the dips are easy to miss. Keep an eye out for one this week.
- ask: What have you already tried?
  heard: So you've been working at this. It's worth sorting those into what helps for ten minutes and what helps by next week.
  nothing: Then there's plenty left to try.
- ask: Which part of this is in your hands this week?
  heard: That part deserves your effort. The rest can only use it up.
  nothing: If none of it is, then what's left to choose is how much of your day it gets.
- ask: What matters to you here, underneath it all?
  heard: That explains why it has such a grip. We don't get stuck on things that we don't care about.
- ask: Who else has any idea this is going on?
  heard: Things tend to shrink a little when they're said aloud to someone.
  nothing: That's a lot to keep to yourself. One person knowing can make a surprising difference.
- ask: Is this a problem to solve, or a feeling to get through?
  heard: They need different things. A problem wants a next step, and a feeling wants some room and some time.
  nothing: One test is whether you can name a next step. If you can't, treat it as a feeling for today.
- ask: What would be good enough, for today only?
  heard: Let that be the bar, then, and leave tomorrow's for tomorrow.
- ask: A year from now, how much of this do you think you'll remember?
- ask: What's one thing that it hasn't managed to spoil?
  heard: Give that a bit more room this week, if you can.
- ask: What's the earliest sign that it's starting up?
  heard: That's the moment to catch. It's far easier to step off at the start than ten minutes in.
  nothing: Most people only notice once they're well in. Noticing a minute sooner is progress.
- ask: What would someone who knows you well say about all this?
- ask: If it turned up tomorrow and you handled it well, what would I see you doing?
  heard: That's a picture you can aim at, and it doesn't need the feeling to be gone first.
- ask: What does it stop you having to face or to feel?
- ask: What do you need more of at the moment?
- ask: Which time of day does it like best?
  heard: Then that's the hour to have a plan for.
- ask: What are you looking forward to, even slightly?
  nothing: Then it may be worth putting one small thing in the diary, before you feel like it.
- ask: How would you explain this to someone who had never had it?
- ask: What's different about now, that made you bring it up?
- ask: What has it taught you that you'd want to keep?
- ask: If it were ten per cent lighter, how would you know?
- ask: What's the kindest explanation that could also be true?
- ask: What are you doing well enough that you've stopped noticing it?
- ask: Where would you like your attention to be this evening?
- ask: Which bit of today's talk do you want to remember?
