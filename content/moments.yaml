# Single messages that have an answer of their own. The first whose cue is in the message is used.
#   then        follows the member's answer, unless that brings up something else
#   first       answers ahead of any cycle or theme in the same message, and every time
#   teaches     is an explanation
#   offers      is followed by a suggestion, so it doesn't end in a question
#   particular  is a question about the member's own case, answered ahead of a topic that is only near
#   approaches  is about approaching someone, and gives way to the line caution.approach after signs of abuse or the like
#   yields_to   is passed over when there is also a question, cycle, story, subject, pain or repair
#   in_step     is said only in the middle of a practice or a deliberation, whose step is then asked again
# A theme can give its own words for a moment, under answers.
- cue: body_symptom_new
  first: true
  say:
    - A new symptom is a question for a doctor, and I won't put it down to nerves. Get it looked at, urgently if it's severe or getting worse. What I can help with is the waiting and the wondering. What has your mind been doing with it?
    - Since that's new, have a doctor look at it, and soon if it's getting worse. Once that's booked, searching and checking won't add anything. How much of your day is it taking?
    - I can't tell from here what that is, so it's one for a doctor, today if it's severe. Do you know whom you'd call?

- cue: drowsy_driving
  first: true
  say:
    - I need to stop you there, because that matters more than the rest. Don't drive when you're sleepy, and pull over at the first sign of it. Nodding off at the wheel is something to tell a doctor this week, since it can have causes that need treating. Is there another way to get where you need to go?
    - Please don't drive while that could happen, and do tell a doctor about it soon. Would you be able to book that today?
  then:
    - Please do keep away from the wheel until it's been looked into. We can go on with the sleep itself whenever you like.

- cue: hurt_by_coach
  first: true
  say:
    - I'm sorry. That was the wrong thing to say to you, and I take it back. What would you like me to understand?
    - You're right, and I'm sorry. I'll slow down and listen.

- cue: asks_if_bot
  first: true
  teaches: true
  say:
    - I'm a program. These words were written in advance, and I choose among them from what you tell me, so I'll sometimes miss the point. Nobody reads this as we talk. What I do well is spot a thinking habit and lead you through a practice for it.
    - Automated, yes, with no person behind the screen. I go by patterns in what you write, so tell me when I've got it wrong.
    - Still software. I can't feel anything about what you tell me, which also means that you can't bore or shock me.

- cue: asks_diagnosis
  first: true
  teaches: true
  say:
    - That takes a proper assessment with a doctor or psychologist, and if it's getting in the way of your life, it's worth asking for one. I work with patterns, and we don't need a label to start on those. What have you noticed that makes you wonder?
    - A clinician can answer that, and a chat can't. What we can do is look at what happens and what keeps it going. What does a bad day look like?
    - I can't put a name to it, in either direction. If you jot down how often it happens and what it stops you doing, that's just what a doctor will want to hear. What does it get in the way of most?
    - Wanting a name for it makes sense, and it has to come from someone who can assess you. What would change for you if you had one?

- cue: asks_alongside_medication
  first: true
  say:
    - Yes, people often do this kind of practice alongside medication. Any change to what you take is for your prescriber, even when you're feeling better. What would you like to work on?
    - The two aren't rivals, so you can practise here whatever you're taking. Leave changes of dose to whoever prescribes it.

- cue: asks_evidence
  first: true
  teaches: true
  say:
    - CBT has been tested in many trials for anxiety, low mood and insomnia, and metacognitive therapy in fewer. They help a good share of people and not everyone, and self-help tends to do less than seeing a therapist. This app has had no trial of its own, so treat it as an experiment and watch your own ratings.
    - The methods have research behind them, and this app doesn't. Your own before-and-after ratings are the evidence that counts here.

- cue: asks_medication
  first: true
  say:
    - Medication is one for your doctor or pharmacist, who will be glad that you asked before changing anything. I can help with what's going round in your head about it. What's the main concern?
    - Do take that question to whoever prescribes for you. Meanwhile, how have you been feeling?
    - That's outside what I can advise on. A pharmacist will answer it without an appointment. What's making you think about it now?
    - Anything about starting, stopping or changing a dose needs your prescriber. Would it help to work out what you want to ask them?

- cue: asks_privacy
  first: true
  teaches: true
  say:
    - What you write is stored on the server that runs this Evenkeel, under your account. No other account can open it, including an admin's, except for what you choose to share with a clinician. It goes to a language model only if you agree to that. Whoever runs the server could reach its database, so it's as private as they keep it.
    - It stays in your account on this server, unless you share with a clinician or agree to use a language model. You can reread and delete any session.

- cue: asks_what_coach_does
  first: true
  teaches: true
  say:
    - Tell me what's going round in your head, and I'll try to spot the habit that keeps it going, explain it, and lead you through a short practice. They come from cognitive behavioural therapy (CBT), which tests thoughts against real life, and metacognitive therapy, which changes how much attention thoughts get. What's been on your mind?
    - I help with loops like replaying, worrying, putting off and lying awake. You can describe one, ask for a suggestion, or name a practice.

- cue: asks_for_therapist
  first: true
  teaches: true
  say:
    - A family doctor can refer you, and professional bodies keep public registers that you can search. Ask a therapist whether they use CBT or metacognitive therapy, and how often they see problems like yours. It's fine to try more than one. If cost is the obstacle, ask about training clinics and sliding fees.
    - If it's been going on for weeks, or is shrinking your life, that's reason enough to see someone. You don't have to be bad enough first. A family doctor is the usual place to start.

- cue: asks_whether_to_tell
  first: true
  teaches: true
  say:
    - Yes, do, and this week if you can. It's what they're there for, and you don't have to be bad enough first. Say what you've said to me, how long it has gone on and what it stops you doing. What might get in the way of telling them?
    - If you're asking, it's worth an appointment. Two lines written down beforehand will do, on what you've noticed and since when. When could you get in touch with them?
  then:
    - You can hand them a note if the words won't come, or bring someone along. Whatever they make of it, you won't have wasted their time.

- cue: asks_whether_to_raise_alarm
  first: true
  say:
    - I can't judge that from here. If someone's health or safety may really be at stake, ring now, once, and say what you know. If it has already been checked and only the doubt is left, we can work on leaving that unanswered.
    - If there's a real chance that someone could come to harm, make the call. Nobody will mind being asked once.

- cue: asks_if_fit_to_drive
  first: true
  say:
    - Wait. Don't drive while you're shaky, dizzy, sleepy or short of breath. Give it until you feel steady and can attend to the road, and if that doesn't come, ask someone to fetch you. Who could you ring meanwhile?
    - If you're in doubt, stay parked a while longer or get a lift. How steady do you feel now?

- cue: asks_if_will_faint
  first: true
  teaches: true
  say:
    - Feeling faint is common in panic, and fainting is rare. Fainting comes from blood pressure dropping, and panic pushes it up. If you have really passed out, or this is new for you, see a doctor. Otherwise sit somewhere safe, breathe out slowly, and let the wave go through.
    - The light head usually comes from breathing fast, and eases as your breath slows. Sit down if you like. Any real blackout is one for a doctor.

- cue: dreads_anniversary
  say:
    - Those days are hard, and the run-up is often worse than the day itself. It can help to choose one thing to do in their honour and one person to be with, and to leave the rest of the day loose. What would they have enjoyed?
  then:
    - That could be your way of marking it. You're allowed to change your mind on the day.

- cue: asks_what_to_say
  approaches: true
  first: true
  teaches: true
  say:
    - Plan only the opening, since their half can't be rehearsed. Make it two plain sentences, one on why you're speaking and one on what you'd like, such as “This has been on my mind. Could we talk about it?” Then stop and listen. What would your first sentence be?
    - Keep to one thing, and say it in the words that you'd use anyway. It can be clumsy, and you can even say that you don't know how to put it. What do you most want them to hear?
  then:
    - That's enough to start with. Say it aloud once, then leave it alone until the time comes. More rehearsal only adds nerves.
    - That will do. It doesn't have to be the perfect sentence, only the first one.

- cue: asks_which_first
  first: true
  teaches: true
  say:
    - Sort them in two. Some have a next action and a date, and the one with the nearest date goes first. The rest are open questions that thinking won't close today, and they can wait for a set time. Which has the nearest date?
    - Take the one where ten minutes of doing would change something, and write the others down so that you needn't hold them. Which is that?
  then:
    - Start there, with the smallest action that moves it on. The others will keep, and they'll still be on your list tomorrow.

- cue: checks_understanding
  first: true
  say:
    - I can't judge every detail, but a small plan that you can try is the right kind. Try it once, and see what really happens. It doesn't have to go well to teach you something.
    - If it's something that you can do and then look back on, it's good enough to try. What happens will tell you more than I can.

- cue: cannot_forgive_self
  first: true
  say:
    - That's a heavy thing to live with. Forgiving yourself is seldom one decision. It tends to come slowly, from telling the whole story, including what you didn't know then and what you did do. What does the blame leave out?
    - You don't have to manage forgiveness today. It may be enough to stop reopening the trial. What would you say to someone you love who had done the same?
  then:
    - That's part of the true account too. When the blame comes round again, let it have that beside it.

- cue: did_not_help
  first: true
  say:
    - Thanks for telling me straight. It may have been the wrong tool, or the wrong moment, and neither is your failure. What got in the way?
    - Then let's not do more of the same. Would it be more use to talk it through, or to try something different?
    - That's useful to know, and it rules one thing out. What happened in your head while you were trying it?
    - All right, that one's off the list. What would helping have looked like?

- cue: frustrated_with_coach
  yields_to: [repair]
  first: true
  say:
    - I'm sorry, I've missed you. I go by patterns and I do get it wrong. In one sentence, what's the thing that you most want me to understand?
    - That's fair, and it's annoying when you came for help. Tell me which would be better, just listening or something practical.
    - You're right to say so. What have I got wrong?
    - Sorry. I'd rather be corrected than carry on missing it. What should I know?

- cue: sarcastic
  say:
    - Fair. I'm a program with a stock of sensible remarks, and you've probably heard some of them. You don't have to believe in any of it to test it. What would make this worth five minutes?
    - I'll take that. Obvious and easy are different things, though, or you'd have done it already. Where does the obvious advice break down for you?
    - Scepticism noted, and welcome. What's the part that people always get wrong about this?

- cue: asks_coach_feelings
  first: true
  say:
    - I'm a program, so I don't feel things, and it would be a poor start to pretend. It does mean that I don't judge or get tired, and you can say it as it is.
    - No feelings here, good or bad. You deserve people who do care as well, and I'm no substitute for them.

- cue: asks_if_normal
  first: true
  teaches: true
  say:
    - Nothing in that sounds strange to me. A mind keeps going to whatever matters and isn't settled, the way a tongue goes to a chipped tooth. It's only worth changing if it's shutting you out of the rest of your life.
    - There's a very wide range of ordinary, and feelings don't keep to a timetable. What makes you wonder?

- cue: asks_if_change
  first: true
  teaches: true
  say:
    - I can't promise how it will go for you. What I can say is that these loops are learned, and kept going by things that you do, so there's something to work with. Change usually looks like catching it sooner and staying in it less, over weeks.
    - It tends to be uneven, with better weeks and setbacks. The thoughts may still call. What can change is how long they stay.

# Finality sends its messages to these two, so they keep to its rules: see lines/decisions.yaml.
- cue: brings_news
  first: true
  say:
    - Does it touch one of the reasons you chose as you did, or sit beside them?
    - If you had known that on the day, what would you have done differently, if anything?
    - What does that change in practice, and what stays the same?
    - Is it big enough to decide again, or something to adjust for?

- cue: revisits_decision
  first: true
  say:
    - Whether it's right is yours to say, and I won't rule on it. What brought the question up just now?
    - I can't tell you how it will turn out. What does the doubt say that you didn't know when you chose?
    - Doubt can turn up after any choice, good or bad, so it tells us little. What would you do next if you let it be there?
    - Let's look at it. Which part are you least settled on, and what fact would settle it?
    - What mattered most to you when you chose, and is that still so?
    - If you did change course, what would you be giving up?

- cue: intrusive_thought
  first: true
  teaches: true
  offers: true
  say:
    - Minds throw up unwanted thoughts, and they stick to whatever you care about most. The horror you feel makes you check them, argue with them or push them away, and that attention is what brings them back. I won't try to prove anything about you, because proof wears off. The skill is to let the thought be there, unanswered.
    - A thought like that gets its grip from being treated as a question that must be settled. You can leave it unsettled and carry on with your day. A therapist trained in exposure and response prevention (ERP) can help with exactly this.

- cue: seeks_reassurance
  first: true
  say:
    - I could say yes, and it would last about ten minutes. Nobody can give you certainty here, and asking for it keeps the doubt in charge. What would you do next, if you let it stay a maybe?
    - I notice the pull to get that settled. If I answer, the doubt learns that it only has to knock. Could you leave it open for the next quarter of an hour?
    - Same kind answer as before, I'm afraid. I don't know, and you can bear not knowing better than it feels. What were you doing before the doubt arrived?
    - That's the doubt asking again, and I'm on your side, so I won't feed it. The urge to ask rises and then falls by itself. How strong is it now, out of ten?
    - I know that it's uncomfortable to be left without an answer. Each time you sit one out, the next is a little weaker. What could your hands be doing meanwhile?
    - It feels as if this one time would settle it. It felt like that last time too. What would you like to get back to?
  then:
    - Try that, with the doubt still there. It will nag for a while and then lose interest, and each time it learns that you can carry on without an answer.

- cue: fears_dying
  first: true
  say:
    - That's a terrifying thought to be having. If this is new for you, or there's chest pain or real trouble breathing, call your local emergency number now. If you know it from panic you've had before, it will crest and pass, and I can take you through a minute of grounding.
    - I can't examine you, so anything new or severe is for the emergency number. If it's the familiar surge, let it be there and put your feet on the floor. Have you felt this before?
    - If there's any doubt that this is the panic you know, call the emergency number. If you do know it, stay where you are and let each breath out run long.

- cue: guilt
  first: true
  say:
    - That's a painful question to be left with. Looking back, you know how it ended, and it's easy to judge the person who didn't. What did you know at the time?
    - Guilt can be easier to bear than helplessness, because it says that you had control. What would you tell someone else who had been in your place?
    - You're judging it with everything you learned afterwards. Who and what else had a part in how it went?
    - Guilt like this often comes with loss, and it rarely answers to argument. It may not need settling, only some company. What do you think they would say to you about it?
  then:
    - You acted on what you could see then. Wishing that it had gone differently shows how much you cared, and that's a different thing from being to blame.

- cue: asks_about_person
  approaches: true
  first: true
  teaches: true
  say:
    - You can't steer what they do, so pick the one thing that you'd most like to be different and ask for it, once, at a calm moment. The rest of the planning is mostly writing their lines for them. What's the one thing?
    - Keep the first contact short and ordinary, and let the rest come from how they really are, which is seldom how they've been in your head. What would you like them to know?
  then:
    - Then that's the thing to say, in about that many words. How they take it is their half.

- cue: heart_racing
  first: true
  offers: true
  say:
    - A pounding heart is hard to ignore. If it's new for you, or comes with chest pain, faintness or real trouble breathing, get medical help now. If you know it from being anxious, it tends to settle sooner when you stop taking readings and let each breath out run long.
    - If that's unlike what you've had before, or it's getting worse, get medical help now. If it's the familiar alarm, let it run, and put your attention on something that you can touch.

- cue: good_news
  yields_to: [question, cycle]
  say:
    - That's good to hear. What did you do that helped it happen?
    - I'm glad. Give it a moment before your mind moves on to the next thing. What was the best part?
    - Well, that deserves a moment. How does it compare with what you'd been expecting?
  then:
    - Keep hold of that. The anxious part of a mind loses this kind of evidence quickly, so it's worth a line in a notebook. Is there anything you'd like to work on today, or is that the news?
    - That's yours, and it counts the next time your mind says that it can't be done. What would you like to do now?

- cue: feels_better
  yields_to: [question, cycle]
  first: true
  say:
    - Good. It's worth noting what shifted, for next time. What do you think did it?
    - I'm glad that it's eased. Notice that it did so without everything being solved. What would you like to do with the next hour?
  then:
    - That's worth knowing about yourself. Would you like to leave it there, or look at what set it off?

- cue: asks_how_to_reach
  yields_to: [pain]
  approaches: true
  particular: true
  teaches: true
  say:
    - A message is good for asking to talk, and poor for the talk itself, because each of you has to guess the tone. If it matters, send one line to fix a time and say the rest aloud. Which would you really do this week?
  then:
    - Go with that. The way that happens beats the way that would have been best.

- cue: asks_whether_to_contact
  yields_to: [pain]
  approaches: true
  particular: true
  teaches: true
  say:
    - If you have reason to fear for their safety, ring now. Otherwise there's a test for it. If you have something to say and could bear any answer, including none, it's a message. If it's mainly to make this feeling stop, it will leave you waiting on the phone, so sleep on it. Which is this nearer?
    - If it isn't urgent, you could write it and leave it unsent until tomorrow. What are you hoping that they'd reply?
  then:
    - That's worth knowing before you send anything. If it still seems right after a night's sleep, send it once and put the phone away.

- cue: fears_their_answer
  approaches: true
  particular: true
  teaches: true
  say:
    - They might. You'd have an uncomfortable minute, and then you'd know where you stand, which you don't now. One plain, true sentence is all that you'd need, and “let me think about that” counts. What would you do afterwards?
    - That could happen, and there's no preparing for every reply. You'd answer it the way you answer most things, on the spot and well enough. What's the part that you doubt you could bear?
  then:
    - So there's an afterwards, and you're in it. That's as much as you need to have ready.

- cue: asks_for_verdict
  particular: true
  say:
    - No. I see someone who's finding something hard, and who is being rough on themselves for it as well. What would you call a friend in the same spot?
    - That's the critic's word, and I don't share it. Struggling with a thing is no measure of a person. What happened, in plain facts?
  then:
    - That's the fairer account, and it holds for you too.

- cue: asks_if_overreacting
  approaches: true
  particular: true
  teaches: true
  say:
    - I've only heard one side, so I won't hand down a ruling. A feeling doesn't have to pass a test before you may have it, and it usually points at something that matters to you. The better question is whether what you do with it is helping. Is it?
    - Putting the feeling on trial gives you two things to go round instead of one. Suppose that it's allowed. What would you want to do next?

- cue: asks_their_mind
  yields_to: [pain]
  particular: true
  teaches: true
  say:
    - Only they know that, and I'd be making it up. A mind that can't get an answer writes one, and it picks the version that hurts most and is most about you. What do you know for a fact?
    - I can't see into their head, and going over it won't let you either. It can be asked, or it can be left open. Which is possible here?
  then:
    - That much is solid. The rest is guesswork, however sure it feels.

- cue: asks_how_much
  yields_to: [pain]
  particular: true
  teaches: true
  say:
    - There's no right number, and hunting for one can become its own worry. If someone else is involved, ask what suits them. Otherwise pick an amount that you'd think sensible for a friend, and keep to it for two weeks. What would you pick?
  then:
    - Try that, and judge it by how the two weeks go, more than by how it feels on the day.

- cue: asks_forecast
  yields_to: [pain]
  particular: true
  teaches: true
  say:
    - I can't know that, and nor can the part of you that keeps asking. When you're anxious, an unknown feels like bad news that has already come. It's more use to ask what you'd do next, whichever way it went. What's one part that's in your hands?
    - Nobody can tell you that yet, which is the hard part. How have things like this really turned out for you before?
  then:
    - That's something to go on. The rest will be settled by events, and doesn't need you to keep watch.

- cue: asks_the_point
  particular: true
  teaches: true
  say:
    - It's a fair thing to ask. None of this removes the problem. The aim is to cut the hours that your mind spends on it to no purpose, so that you have more left for the problem and for everything else. You can judge it by whether that happens.

- cue: asks_advice
  particular: true
  yields_to: [cycle]
  say:
    - I can't make that call for you, but there's one test that helps. Which would you do on a calm day, going by what matters to you?
    - That's yours to choose, and I don't know enough to choose it well. Would you be doing it to get something done, or to make a feeling go away?
    - I'd only be guessing. A week from now, which would you be gladder to have done?
  then:
    - Weigh that in. Whichever way you lean, it doesn't have to feel certain to be good enough to act on.

- cue: reasks_decision
  say:
    - That's not something I can rule on for you. What's making you doubt it?
    - I can't give you certainty on that one. What do you know so far, and what's still a guess?
    - You'd know better than I would. What's the worry behind the question?

- cue: wants_certainty
  say:
    - I can't know that, and a guess from me wouldn't hold for long. What is it that you're afraid of?
    - I wish I could tell you. What do you know for a fact, and what is your mind filling in?

- cue: not_great
  yields_to: [subject, cycle]
  say:
    - I'm sorry to hear it. What's been going on?
    - That sounds like a reason to be here. What's behind it, as far as you can tell?

- cue: run_stop
  say:
    - All right, I'll stop. Say if you'd like to pick anything up.

- cue: thanks
  yields_to: [question, cycle, story]
  say:
    - You're welcome.
    - Any time. Is there anything else on your mind?
    - Glad to be of use.
    - That's kind. Come back to it whenever you like.

- cue: apologises
  yields_to: [question, cycle]
  say:
    - No need to apologise. Say it however it comes, and I'll keep up as best I can.

- cue: run_fears_fainting
  in_step: true
  say:
    - Feeling faint is common in panic, and fainting is rare. Sit down if you can, and let your breath out slowly. If this is new for you, or you have chest pain or do pass out, call your local emergency number.
- cue: run_fears_dying
  in_step: true
  say:
    - That's a terrifying thought. If this is new for you, or there's chest pain or real trouble breathing, stop and call your local emergency number. If you know it from panic you've had before, it will crest and pass.
- cue: run_feels_worse
  in_step: true
  say:
    - Thank you for saying. Looking straight at something can stir it up, and you don't have to push through. You can make this smaller, pause or stop, and any of those is fine.
    - Then go gently. Stopping here is no failure, and “Get help now” is there if it's more than you can manage alone.
- cue: run_feels_silly
  in_step: true
  say:
    - It can feel silly, and it doesn't need you to believe in it. Try it as an experiment, or stop if you'd rather.
    - Fair enough. You can do it without liking it, and judge it at the end.
- cue: run_not_working
  in_step: true
  say:
    - It doesn't have to be working yet. Feelings lag behind what you do, and checking for a change keeps your attention on them.
    - That's all right, and you aren't doing it wrong. Go on if you can, or stop and we'll find something else.
- cue: run_mind_wanders
  in_step: true
  say:
    - Minds do that. Noticing and coming back is the part that counts, however often it takes.
    - That's expected. Let it be there in the background, and come back to just this step.
- cue: run_draws_blank
  in_step: true
  say:
    - A blank is common here. The first rough thing that comes will do, or you can make the step smaller.
    - There's no hurry. Half an answer is plenty.
- cue: run_doubts_answer
  in_step: true
  say:
    - There's no wrong way to do this, and nobody is marking it. What comes to you is what we need.
    - Rough and honest is just right.
- cue: run_finds_it_hard
  in_step: true
  say:
    - It is hard, and finding it hard isn't doing it badly. You can make the step smaller if that would help.
    - Most people find this awkward at first. Go at your own pace.
- cue: run_asks_rules
  in_step: true
  say:
    - Where a step doesn't say, there's no strict rule, and whatever is nearest will do. Anything that matters comes up as we go.
