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

- cue: unopened_post
  name: the unopened post
  cycle: avoidance
  hear:
    - While an envelope stays shut it could say anything, so it gets to say the worst.
  insight:
    - Not looking spares you one bad minute and charges you a low dread all day. What's inside is a particular size, and the dread has no size at all. Opening and dealing with are separate jobs, and only the first needs doing to begin with.
  ask: [What do you fear is in there?, Who could sit with you while you opened one?]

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

- cue: mistake
  name: a mistake you'd made
  cycle: self_criticism
  hear:
    - That lurch when you realise is horrible, and it can go on long after the thing itself.
  insight:
    - A mistake asks three things of you, which are to own it, mend what can be mended and change one thing for next time. Feeling terrible for days can seem like a fourth, a way to prove that you care. It mends nothing, and it makes the next mistake scarier.
  ask: ["Is there anything left to put right, or only the feeling?", What has actually happened as a result so far?]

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
