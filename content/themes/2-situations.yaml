# Situations that come up again and again. See 1-life.yaml.
- cue: practical
  name: a practical problem
  care: grave
  leads: true
  practices: [B3, U6]
  hear:
    - That's a real problem, and it wants a plan more than it wants psychology.
  insight:
    - I can't look things up or advise on the particulars, but I can help you sort it. A problem gets easier when it's put as one question, with a few options written down and a first step that has a time on it. If it's about housing, money or work, a free advice service is often that first step.
  ask: [What has to happen first?, Who knows more about this kind of thing than you do?, What's the nearest deadline in it?]

- cue: ex_moved_on
  name: your ex
  care: grave
  cycle: rumination
  hear:
    - That can knock the wind out of you, however long it's been.
  insight:
    - You get one glimpse of their life, and your mind builds the rest and then makes it a verdict on you. It hurts because it mattered, and a fresh jolt doesn't put you back at the start. What keeps it fresh is going back to the picture to study it.
  tip: ["Leave their profiles alone for today, and give the next few hours a shape, with food, a walk or a person in it. When the picture comes back, let it be there and don't study it."]
  ask: [What has your mind decided that it says about you?, Who could you spend some time with this week?]
  answers:
    asks_whether_to_contact: ["That's yours to choose, but I'd give it three days. A message sent from a jolt like this is usually asking them to make it stop, and hardly any reply can. What would you be hoping to hear?"]

- cue: cold_shoulder
  approaches: true
  name: someone being off with you
  cycle: worry
  practices: [B3, A2]
  hear:
    - It's hard to settle when {{person|someone}} has gone cool and hasn't said why.
  insight:
    - With nothing said, your mind supplies a reason, and it's nearly always something that you did. Then you tread carefully, which can look like coolness from their side too. One light question will tell you more than a week of reading their face.
  tip: ["Ask once, lightly, at an ordinary moment, and take their answer as it's given. Until then, behave as you would if nothing were wrong."]
  ask: [How have you been around them since?, "What else could be going on for them, that has nothing to do with you?"]
  answers:
    asks_what_to_say: ["Something short that accuses nobody, such as “You've seemed a bit quiet lately. Are we all right?” If there's something to own, add it in one sentence, and then let them talk. How would that sound in your words?"]

- cue: hard_boss
  name: how things are with your manager
  cycle: rumination
  practices: [B3, A2]
  hear:
    - It wears you down when the person who judges your work is also what makes it hard.
  insight:
    - Part of this is a real problem at work, and no way of thinking will make it fair. The other part is the unpaid shift afterwards, when you go over it and argue back in your head. The first wants notes, a request or an ally. The second you're allowed to clock off from.
  tip: ["Get what's wanted in writing, with a short message after each talk, and keep a dated note of what happens. Then mark the end of the day with something physical, so that the rest can wait for working hours."]
  ask: [How much of your evening does it take?, Who else at work sees it?]
  answers:
    asks_about_person: ["You can't change what they're like, but you can make things harder to shift. After each talk, send two lines on what was agreed, and keep a dated note. If it goes on, that's what you take to someone above them, or to a union. Which of those could you start this week?"]
    asks_what_to_say: ["Keep it about the work, such as “I want to get this right. Can we agree what finished looks like, and I'll put it in an email?” What's the one thing that you most need from them?"]

- cue: empty_nest
  name: the house being emptier
  care: grave
  leads: true
  practices: [B1, M3]
  hear:
    - You can be proud that they've gone and still miss them all through the day.
  stay:
    - So much of the day used to be shaped round them.
  insight:
    - This is a real loss, though nothing has gone wrong, and missing them is no thinking error. Years of looking after someone leave attention with nowhere to go, and it easily turns into worry or looking back. It eases as the empty hours get something of your own in them.
  tip: ["Agree a regular time to talk, so that you needn't wonder each day whether to ring. Then put one thing of your own into the hour that feels emptiest."]
  ask: [Which time of day is hardest?, What did you put aside while they were growing up?]

- cue: shut_out
  name: feeling shut out by your child
  care: grave
  leads: true
  practices: [A2, C6]
  hear:
    - It hurts to be kept outside by someone who used to tell you everything.
  insight:
    - With so little to go on, a parent's mind fills the quiet with fault and fear. Then each attempt to talk carries all of that, and they feel the weight and duck. Some pulling away is part of growing up. If they've also dropped friends, food, sleep or school, or seem hopeless, ask them plainly and involve a doctor.
  tip: ["Offer company that needs no talk, such as a lift, a meal or a programme that they like, and ask nothing. Let them know once that you're there."]
  ask: [When are things easiest between you?, How are they with other people?]
  answers:
    asks_about_person: ["You can't make them talk, but you can be easy to talk to. It tends to happen side by side, in a car or a kitchen, and at their moment. When something does come, listen and hold back the advice. Where might you get ten minutes like that?"]

- cue: setback
  name: a disappointing result
  care: grave
  cycle: self_criticism
  practices: [C5, B3]
  hear:
    - That's a real disappointment, and it's allowed to hurt for a while.
  insight:
    - A result is about one thing, at one time. While it's fresh, the mind stretches it into a verdict on who you are and a forecast of everything to come. The disappointment needs some days. The verdict and the forecast can be left unsigned.
  tip: ["Decide nothing big for a few days, and tell one person who'll be kind about it. After that, give it an hour with a pen, on what's still open and whom you could ask."]
  ask: [What does your mind say that it means?, Whose reaction are you thinking about most?]

- cue: put_off_call
  name: the call that you'd been putting off
  cycle: avoidance
  practices: [U6]
  hear:
    - A two-minute job can take up months that way, and the delay becomes one more reason not to.
  insight:
    - By now you're steering round the embarrassment of having left it, more than the call. Each day of not ringing brings a little relief and adds a little to that. Whoever answers hears from people who've left it late all day long, and mostly wants to find you a slot.
  tip: ["Write your first sentence down, put the number on the screen, and ring at a set time while you still don't feel like it. If you're in pain or it's getting worse, say so, and make that time today."]
  ask: [What do you picture happening when they pick up?, When are they next open?]
  answers:
    asks_what_to_say: ["One line does it, such as “I'd like to make an appointment. It's been a while.” They'll ask for the rest. When could you ring?"]
    fears_their_answer: ["Then “I kept putting it off” is a whole answer, and one that they hear every day. You don't owe more than that. Could you say that much?"]

- cue: unfair_load
  approaches: true
  name: carrying more than your share
  leads: true
  practices: [B3, A2]
  hear:
    - Being the one who keeps track of it all is a job, and one that shows only when it isn't done.
  insight:
    - An uneven load is a real problem, and no fault in your thinking. What thinking adds is the running tally and the argument rehearsed in silence, which tire you and tell them nothing. It tends to shift when a whole job changes hands, with the remembering included.
  tip: ["At a calm moment, hand over one whole job, including noticing when it's due. Then let it be done their way."]
  ask: [Which job would you most like to stop holding in your head?, What happens when you leave something undone?]

- cue: hard_talk
  approaches: true
  name: a conversation that you have to have
  cycle: worry
  practices: [B3, U6]
  hear:
    - You've probably had that talk with {{person|them}} many times already, playing both parts.
  insight:
    - Rehearsing feels like getting ready, but only your opening can be prepared. After that you're inventing their replies, and fear writes them badly. The dread is usually at its height just before you begin.
  tip: ["Write down your first two sentences, choose a time, and tell them that you'd like a word. Then stop rehearsing."]
  ask: [What do you most need them to hear?, What's the reply that you're dreading?]

- cue: morning_after
  name: the morning after
  cycle: rumination
  hear:
    - The day after drinking has a way of putting everything on trial.
  insight:
    - As alcohol wears off it leaves the body jumpy, and the mind looks for something to be jumpy about. Any gap in the evening gets filled with the worst guess. So the strength of the dread is a poor guide to what happened.
  tip: ["Eat, drink some water, get outside, and hold the inquiry over until tomorrow. If something still needs an apology then, make it once."]
  ask: ["What do you know happened, and what are you filling in?"]

- cue: back_to_work
  name: going back to work
  care: grave
  cycle: worry
  hear:
    - The first day back can loom larger than the job itself.
  insight:
    - While you're away, your mind has the whole return to stage, with everyone watching. Most people will say hello and go back to their own day. What deserves planning is the load that you go back to, and that's a talk to have with your manager or doctor beforehand.
  tip: ["Ask for a gradual start, arrange to walk in with someone, and have one line ready for questions. The first day only has to be attended."]
  ask: [Which moment of the first day do you keep picturing?, What would need to be different this time?]
  answers:
    asks_what_to_say: ["You owe nobody the details. “I wasn't well, and I'm glad to be back. What have I missed?” answers it and moves things on. How much would you want them to know?"]

- cue: retired
  name: life after work
  care: grave
  leads: true
  practices: [B1, M3]
  hear:
    - Stopping work takes away more than the work, and people seldom warn you of that.
  insight:
    - A job hands you a shape for the day, company and proof that you're of use, without your having to arrange any of it. Missing those isn't ingratitude. They can be had again, but now they need putting in the diary, usually before you feel like it.
  tip: ["Put one fixed thing in the week where somebody expects you, and go three times before you judge it."]
  ask: [What do you miss most about it?, Which part of the day drags?]

- cue: work_dread
  name: dreading work
  cycle: worry
  hear:
    - So work gets some of your time off as well.
  insight:
    - Dread runs the whole week past you at once, when you can't act on any of it. The day itself comes one thing at a time. If it eases once you're there, the run-up is the thing to work on. If it doesn't, it may be telling you something about the job.
  tip: ["Write down the first thing that you'll do when you get in, and no more. Then give the evening something that needs your hands or another person."]
  ask: [Which part of it do you picture first?, How is it once you're there?]

- cue: new_start
  name: being new
  cycle: worry
  hear:
    - Being new is tiring, because nothing runs by itself yet.
  insight:
    - You're comparing your first weeks with other people's years, and watching yourself while you do it. Feeling slow and out of place is what learning a place is like, and says little about how you'll fit. Asking early costs less than guessing.
  ask: [What do you think that they expect of you by now?, Who has been easiest to talk to?]

- cue: new_baby
  name: life with a new baby
  care: grave
  practices: [C5, U1]
  hear:
    - That's a great deal to carry on broken sleep.
  insight:
    - Short sleep and a small person to keep safe turn the mind's alarm right up, so doubts come thick and feel true. Finding it hard is no measure of your love. If you've felt low or on edge most days for two weeks, tell your midwife, health visitor or doctor, because it's common and can be helped.
  tip: ["Ask one person for one definite thing, such as two hours to sleep. Let today's standard be that everyone got fed."]
  ask: [Who looks after you in all this?, Which part of the day is hardest?]

- cue: dreaded_visit
  name: the gathering that you were dreading
  cycle: worry
  hear:
    - So you're living through it well before it starts.
  insight:
    - Running through what everyone might say feels like armour, but you arrive already tired and listening for it. You can't choose how they behave. You can choose how long you stay, when you take a break, and one calm sentence for the subject that you dread.
  tip: ["Settle when it ends, plan one break, and have a sentence ready, such as “Let's not get into that today.” Then leave it until the day."]
  ask: [Which moment do you keep picturing?, Who there is on your side?]

- cue: mess
  name: things piling up at home
  cycle: avoidance
  practices: [U6, B1]
  hear:
    - It's hard to rest somewhere that keeps reminding you of what isn't done.
  insight:
    - Seen all at once it's too big to start, and the shame makes you look away, so it grows. It's a sign of how stretched you've been, and no measure of you. One surface is a job that has an end.
  tip: ["Choose one surface, set five minutes, and stop when the time is up, even if you could go on."]
  ask: [Which corner bothers you most?, What do you say to yourself when you see it?]

- cue: many_worries
  name: one worry after another
  cycle: worry
  hear:
    - As soon as one worry is dealt with, the next takes its seat.
  insight:
    - When the subject keeps changing and the worrying stays, the subjects aren't really the trouble. Answering each one is like bailing with the tap on. It's the habit of picking them up that keeps it going, and that's one thing to work on instead of fifty.
  ask: [How much of an ordinary day does it take?, What do you think the worrying does for you?]

- cue: no_reply
  tip: ["Choose a time when you'll next look, and mute the chat until then. Leave the silence unexplained, since every explanation you have is one that you wrote yourself."]
  name: a message that hadn't been answered
  cycle: worry
  hear:
    - Silence from {{person|someone}} is a blank page, and an anxious mind is quick to write on it.
    - No reply yet, and plenty of room to imagine why.
  insight:
    - All you know is that there's no answer yet. The rest is your mind choosing the most painful of a dozen explanations, because it prefers bad news to no news. Each look at the phone asks the question again, so the wait feels longer and means more.
  ask: [What have you decided that the silence means?, "When you're slow to answer someone, what's usually the reason?", How often are you looking at your phone?]

- cue: owed_reply
  name: the messages that you'd been putting off
  cycle: avoidance
  hear:
    - The longer it waits, the better the reply has to be, and so it waits longer.
  insight:
    - By now the task is two minutes of answering and a heap of shame about the delay, and it's the shame that you're steering round. Waiting only adds to the heap. Most people would far rather have a short late answer than a perfect explanation.
  ask: [Which one is weighing on you most?, What do you picture them thinking when it finally arrives?, "What would a two-line answer say?"]
  tip: ["Pick one, and send two lines with no account of the delay. Then put the phone down."]
  answers:
    asks_what_to_say: ["Less than you think, such as “Sorry for the slow reply. It was good to hear from you.” Then answer what they asked, and leave out the explanation. Who would you send that to first?"]

- cue: unopened_post
  name: the unopened post
  cycle: avoidance
  hear:
    - While an envelope stays shut it could say anything, so it gets to say the worst.
  insight:
    - Not looking spares you one bad minute and charges you a low dread all day. What's inside is a particular size, and the dread has no size at all. Opening and dealing with are separate jobs, and only the first needs doing to begin with.
  ask: [What do you fear is in there?, Who could sit with you while you opened one?]
  tip: ["Open one, with a timer set for five minutes and someone nearby if you can. You only have to read it. Dealing with it is a job for another day."]

- cue: said_something
  name: something you'd said
  cycle: rumination
  hear:
    - A few seconds of talk, and you've had to sit through them many times since.
    - That's the kind of moment that comes back with a wince attached.
  insight:
    - The replay feels like checking the tape, but there is no tape. You're rebuilding it each time from how embarrassed you felt, so it gets worse with every showing. The others saw it once, while mostly thinking about themselves.
  ask: ["What did they actually do or say, as a camera would have it?", What's the last awkward thing you remember someone else saying?]

- cue: criticised
  name: the criticism you'd had
  cycle: rumination
  hear:
    - Criticism sticks, especially from someone whose opinion has consequences.
  insight:
    - The mind treats one critical remark as a threat and ten decent ones as background, so the remark gets all the airtime. There may be something useful in it, and that takes about five minutes to find. After that, going over it only practises the sting.
  ask: ["What were the exact words, and what has your mind added?", Is there any part of it that you'd want to act on?]
  tip: ["Write down the words as they were said, and one thing in them that you can use, if there is one. When it replays after that, you've already taken what it had."]

- cue: mistake
  name: a mistake you'd made
  cycle: self_criticism
  hear:
    - That lurch when you realise is horrible, and it can go on long after the thing itself.
  insight:
    - A mistake asks three things of you, which are to own it, mend what can be mended and change one thing for next time. Feeling terrible for days can seem like a fourth, a way to prove that you care. It mends nothing, and it makes the next mistake scarier.
  ask: ["Is there anything left to put right, or only the feeling?", What has actually happened as a result so far?]
  tip: ["Tell whoever needs to know, mend what can be mended, and write down one thing that you'll do differently. When it comes round after that, it has been dealt with."]
  answers:
    asks_what_to_say: ["Three short parts will do, which are what happened, that you're sorry, and what you're doing about it. Leave out the case against yourself. What would the first part be?"]

- cue: impostor
  name: feeling like a fraud
  cycle: self_criticism
  hear:
    - It's wearing to do the work and also stand guard against being found out.
  insight:
    - You see your own doubts and drafts, and only everyone else's finished work, so the comparison is rigged. And each success goes down to luck or effort, so none of it ever counts. A belief that no result could disprove isn't telling you about your ability.
  ask: ["What would count as proof that you belong there, and would you accept it?", What do you do to make sure that nobody finds out?]

- cue: job_fear
  name: your fears about your job
  cycle: worry
  hear:
    - When your living might be at stake, every small signal starts to look like a clue.
  insight:
    - Some of this may be real, and that part deserves an hour with a pen, on what you'd do first and whom you'd call. The rest is trying to read a decision that's in someone else's head. Losing the job daily in your imagination doesn't soften it if it comes.
  ask: ["What do you know for a fact, and what have you pieced together?", "If it did happen, what would you do in the first week?"]

- cue: speaking
  practices: [A6, C3]
  tip: ["Learn your first two sentences and only the headings after that. Look at one friendly face at a time, and put your attention on getting the point across. Nerves show far less than they feel."]
  name: speaking in front of people
  cycle: worry
  hear:
    - Having all those eyes on you is hard enough once, and your mind has been staging it in advance.
  insight:
    - Rehearsing what you'll say is preparation. Rehearsing how it goes wrong only trains the fear. On the day, nerves feel far more visible than they are, and they grow when you watch them, so the useful move is to put your attention on the room and the point that you're making.
  ask: [What's the moment that you keep picturing?, What's one thing you want them to come away with?]

- cue: interview
  tip: ["Prepare three stories and stop there. In the room, put your attention on what they're asking, and take a breath before each answer."]
  name: the interview
  cycle: worry
  hear:
    - An interview is a lot of being judged, packed into one hour that you can't control.
  insight:
    - Your share of an interview is small and definite, and the rest belongs to other people and the other candidates. Thinking about their share feels like effort, so it seems as if it should count. It only tires out the person who has to turn up.
  ask: [Which part does your mind keep going to?, "What's still in your hands, if anything?"]

- cue: exam
  tip: ["Work in short stretches with the book shut, testing yourself, and set a time to stop. When a “what if” turns up, note it and do one more question."]
  name: the exam
  cycle: worry
  hear:
    - A test can grow until it seems to be about your whole future.
  insight:
    - Worrying about an exam and working for it use the same desk, so it's easy to mistake one for the other. Only one leaves you knowing more. Short stretches of testing yourself, with real breaks, do more than long hours of dread.
  ask: [What does your mind say would follow if it went badly?, "Of the last hour that you gave it, how much was the work itself?"]

- cue: polishing
  practices: [C3, C4]
  tip: ["Pick three low-stakes ones tomorrow. Read each once, send it, and write down what you expect to happen. Check that against what did happen by the evening."]
  name: going over your work again and again
  cycle: perfectionism
  hear:
    - That's a lot of time going into the last few per cent.
  insight:
    - Each extra pass buys a moment of relief, and when nothing goes wrong the extra passes get the credit. So you never find out that the second draft would have done. You're waiting for it to feel right, and that feeling gets further away the more you check.
  ask: [How different is the last version from the second?, What do you picture the reader doing if they found a flaw?]

- cue: big_task
  practices: [U6]
  tip: ["Open it, set two minutes, and write one sentence that is allowed to be bad. Before you stop, leave yourself a note of the very next thing to do."]
  name: the work that you'd been putting off
  cycle: avoidance
  hear:
    - So it's with you all day, without any of it getting done, which is the worst of both.
  insight:
    - Putting off is a way to manage a feeling, and has little to do with managing time. The job brings up dread or doubt, you turn away, and the relief teaches you to turn away again. The feeling peaks just before you start, so the first step has to be small enough to take while you still feel it.
  ask: [What do you feel in the second before you switch to something else?, "What's the very first physical action, such as opening the file?"]

- cue: social
  practices: [A6, B4]
  tip: ["Give your attention a job outside yourself. Find out one thing about the person next to you, and notice the colour of their eyes. Leave out one of your usual ways of hiding, and see whether anyone reacts."]
  name: feeling on show around people
  cycle: symptom_fixation
  hear:
    - It's exhausting to be in a room and watching yourself be in it.
  insight:
    - When you fear being judged, attention turns inward, and you take how you feel for how you look. Then you play safe by rehearsing, keeping quiet or leaving early, which makes talking harder and hides the evidence that you'd have been fine.
  ask: [What are you afraid that they'll notice?, What do you do to get through it without being seen?]

- cue: disliked
  name: what other people think of you
  cycle: worry
  hear:
    - That's a painful thing to suspect, and a hard one to ask about.
  insight:
    - Once you suspect it, you start collecting evidence, and a short reply or a flat tone goes straight in the file. People have many reasons for being off, and you only ever consider the one that's about you. Pulling back to be safe can then make the very distance that you feared.
  ask: [What did you see or hear that started it?, How do you act around them when you believe it?]

- cue: relationship_doubt
  name: doubts about your relationship
  cycle: worry
  hear:
    - It's unsettling when the doubt is about someone so close to you.
  insight:
    - Love doesn't come with proof, so a mind that demands proof can search for ever. Testing your feelings, or theirs, settles it for an hour and makes the relationship into an inspection. If something real has happened, that's for one honest talk. If it hasn't, the doubt can be left unanswered.
  ask: ["Has something happened, or is it more of a “what if”?", What do you do to try to be sure?]

- cue: results
  name: waiting for results
  care: grave
  cycle: worry
  hear:
    - Waiting for results is one of the hardest kinds of not knowing.
  insight:
    - The answer is out of your hands, and no amount of thinking will get it to you sooner. Bracing for the worst feels protective, but bad news hurts just as much when it's been rehearsed. The job for now is only to get through the days, with things that take up your attention.
  ask: [When do you expect to hear?, Who is waiting with you?]
  tip: ["Find out when and how you'll hear, and leave the searching alone until then. Fill the days with things that need your hands, and tell one person that you're waiting."]

- cue: health_fear
  practices: [B6, A1]
  tip: ["Follow the schedule that your doctor gave you, and take anything new to them. Between those times, put each check or search off by ten minutes and go back to what you were doing."]
  name: worries about your health
  care: grave
  cycle: symptom_fixation
  hear:
    - It's hard to rest when your own body feels like something to keep an eye on.
  insight:
    - Bodies are noisy, and the closer you listen the more you hear. Searching and checking calm you for a few minutes, and then hand you something new to fear. Anything new or changing is for a doctor, once. The watching in between is the part that we can work on.
  ask: [How long does the relief last after you've checked or searched?, "What has a doctor said, if you've seen one?"]

- cue: money
  name: money worries
  care: grave
  cycle: worry
  hear:
    - Money worry gets into everything, because nearly everything costs something.
  insight:
    - This one has a real part and a looping part. The real part is a set of numbers, best faced on paper in daylight, with a free debt adviser if they don't add up. The looping part is doing the same sum in your head again and again, and it never comes out differently.
  ask: ["Do you know the actual numbers, or is it more of a cloud?", What's the next date or bill that matters?]
  tip: ["In daylight, write down what comes in, what goes out and the next date that matters. If it doesn't add up, a free debt adviser is the next call. Outside that hour, the sum can wait."]

- cue: child_safety
  practices: [B6]
  tip: ["Agree one message with them, such as on arriving, and let that replace the looking. When the urge comes in between, put the phone in another room and give it ten minutes."]
  name: your fears for someone you love
  care: grave
  cycle: worry
  hear:
    - When you love someone that much, your mind can picture losing them in great detail.
  insight:
    - Worrying can feel like a way of watching over them, so stopping seems careless. But it doesn't reach them. What keeps them safe is the sensible things that you've already done, and the vividness of a picture says nothing about how likely it is.
  ask: [What do you do when the picture arrives?, What would you be doing with them if the worry weren't there?]

- cue: bad_parent
  name: how you're doing as a parent
  care: grave
  cycle: self_criticism
  hear:
    - That's about the most painful thing you could accuse yourself of.
  insight:
    - The guilt keeps a record of the worst ten minutes and none of the other hours. Children don't need someone who never gets it wrong. They need someone who comes back and makes it up, and that's easier when you aren't busy sentencing yourself.
  ask: [What did you do for them today that didn't make the record?, How much rest and help are you getting?]
  tip: ["If there's something to make up, do it simply, with a sorry and a hug. Then ask what you were short of at that moment, and see about getting some."]

- cue: comparing
  name: comparing yourself with others
  cycle: self_criticism
  hear:
    - It's a race in which everyone else always seems to be ahead.
  insight:
    - You take the best part of each person's life and set the whole collection against all of yours. Nobody has that life, including them. Envy can still be useful for a moment, as a pointer to something you want.
  ask: ["Where does the comparing mostly happen, and when?", "Of the things they have, which would you want if nobody could see it?"]

- cue: pleasing
  name: finding it hard to say no
  cycle: avoidance
  hear:
    - So everyone gets a yes, and you get whatever is left over.
  insight:
    - Saying yes removes the discomfort at once, and the bill comes later. Because you never say no, you never see that people mostly shrug and carry on. Guilt after a first no is the feeling of a habit changing, and no sign that you did wrong.
  ask: [What do you predict that they'd do if you said no?, What's the smallest request that you could turn down this week?]
  tip: ["Buy time with “Let me check and come back to you.” Then say no to one small thing, with one reason at most, and let the guilt pass without acting on it."]
  answers:
    asks_what_to_say: ["Short and warm, with nothing to argue with, such as “I can't this time, but thanks for asking.” If they push, say the same again. Who would you try it on?"]

- cue: appearance
  name: how you feel about your looks
  care: grave
  cycle: self_criticism
  hear:
    - That's a hard thing to carry, since you can't leave it at home.
  insight:
    - You look at yourself in close-up, going straight to the part that you dislike, and whatever gets stared at grows. Other people see a whole person, moving and talking. Checking and hiding both keep your attention pinned to the close-up.
  ask: [What does it stop you doing?, How much of the day goes on checking or covering?]

- cue: world
  name: the state of the world
  cycle: worry
  hear:
    - Those are real things to care about, and far too big for one head.
  insight:
    - Keeping up with it can feel like a duty, as if looking away meant not caring. But the feed has no end, and your dread does nothing for anyone in it. A set time for the news and one concrete act will honour it better than a vigil.
  ask: [When in the day do you take it in?, Is there one small piece of it that you could act on?]

- cue: travel_fear
  name: your fear of the journey
  cycle: avoidance
  hear:
    - So the journey starts days early, in your head.
  insight:
    - Fear takes its own strength as a measure of the danger, and it's a poor one. Each time you avoid the trip, or get through it by gripping tight, the fear concludes that it saved you. It learns otherwise from small, repeated goes with less gripping.
  ask: [What's the moment that you dread most?, What has it kept you from?]

- cue: future
  name: where your life is going
  cycle: worry
  hear:
    - That's a very large question to be carrying round on an ordinary day.
  insight:
    - A question that big can't be answered by thinking, because the information isn't in your head yet. People find out what they want by trying small things and noticing what they'd do again. You need the next experiment more than the whole plan.
  ask: [When did you last lose track of time in a good way?, What would you try if it only had to be for a month?]

- cue: waking
  name: waking in the night
  cycle: insomnia
  hear:
    - The small hours are a lonely time to be wide awake.
  insight:
    - Everyone surfaces several times a night and mostly forgets it. What turns a waking into an hour is what comes next, the look at the clock, the sum and the dread of tomorrow. Those tell your body that it's time to be alert.
  ask: [What's the first thing you do when you find you're awake?, What time do you get up after a bad night?]

- cue: bedtime
  name: your mind switching on at night
  cycle: insomnia
  hear:
    - So the lights go off and your mind opens for business.
  insight:
    - If the day has no gap for thinking, your mind takes the first quiet moment that it gets. Do that for enough nights and the bed itself becomes the signal to start. It helps to give the thinking an earlier appointment, and to keep the bed for sleep.
  ask: ["What does it go to, mostly?", What does the last hour before bed look like?]
