# What members bring that isn't a cycle. The first whose cue is in the message answers.
#   first    answers ahead of any cycle in the same message, and every time
#   teaches  is an explanation
#   tender   pain to stay with: the coach listens, with no humour and no unasked offer
#   offers   is followed by a suggestion, so it doesn't end in a question
- cue: body_symptom_new
  first: true
  say:
    - A new symptom is a question for a doctor, and I won't put it down to nerves. Get it looked at, urgently if it's severe or getting worse. What I can help with is the waiting and the wondering. What has your mind been doing with it?
    - Since that's new, have a doctor look at it, and soon if it's getting worse. Once that's booked, searching and checking won't add anything. How much of your day is it taking?

- cue: asks_if_bot
  first: true
  teaches: true
  say:
    - I'm a program. My words were written in advance, and I choose among them from what you tell me, so I'll sometimes miss the point. Nobody reads this as we talk. What I do well is spot a thinking habit and lead you through a practice for it.
    - Automated, yes, with no person behind the screen. I go by patterns in what you write, so tell me when I've got it wrong.

- cue: asks_diagnosis
  first: true
  teaches: true
  say:
    - That takes a proper assessment with a doctor or psychologist, and if it's getting in the way of your life, it's worth asking for one. I work with patterns, and we don't need a label to start on those. What have you noticed that makes you wonder?
    - A clinician can answer that, and a chat can't. What we can do is look at what happens and what keeps it going. What does a bad day look like?

- cue: asks_medication
  first: true
  say:
    - Medication is one for your doctor or pharmacist, who will be glad that you asked before changing anything. I can help with what's going round in your head about it. What's the main concern?
    - Do take that question to whoever prescribes for you. Meanwhile, how have you been feeling?

- cue: asks_privacy
  first: true
  teaches: true
  say:
    - What you write is stored on the server that runs this Evenkeel, under your account. No other account can open it, including an admin's, except for what you choose to share with a clinician. Whoever runs the server could reach its database, so it's as private as they keep it.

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

- cue: did_not_help
  first: true
  say:
    - Thanks for telling me straight. It may have been the wrong tool, or the wrong moment, and neither is your failure. What got in the way?
    - Then let's not do more of the same. Would it be more use to talk it through, or to try something different?

- cue: frustrated_with_coach
  first: true
  say:
    - I'm sorry, I've missed you. I go by patterns and I do get it wrong. In one sentence, what's the thing that you most want me to understand?
    - That's fair, and it's annoying when you came for help. Tell me which would be better, just listening or something practical.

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

- cue: fears_dying
  first: true
  say:
    - That's a terrifying thought to be having. If this is new for you, or there's chest pain or real trouble breathing, call your local emergency number now. If you know it from panic you've had before, it will crest and pass, and I can take you through a minute of grounding.
    - I can't examine you, so anything new or severe is for the emergency number. If it's the familiar surge, let it be there and put your feet on the floor. Have you felt this before?

- cue: grief
  first: true
  tender: true
  say:
    - I'm so sorry. Grief isn't a thinking error, and I won't try to fix it. Would you like to tell me more?
    - It makes sense that your mind keeps going back there. That's part of missing someone. What's it like today?
    - There's no schedule for this, whatever anyone implies. What do you miss most?

- cue: guilt
  first: true
  say:
    - That's a painful question to be left with. Looking back, you know how it ended, and it's easy to judge the person who didn't. What did you know at the time?
    - Guilt can be easier to bear than helplessness, because it says that you had control. What would you tell someone else who had been in your place?

- cue: trauma
  tender: true
  say:
    - I'm sorry that happened to you. You don't have to go into any detail here. A mind that stays on alert afterwards is trying to protect you, and therapists trained in trauma have good ways to help it stand down. How is it affecting you at the moment?

- cue: panic
  offers: true
  teaches: true
  say:
    - Panic is the body's alarm going off at full volume, and the fear of the alarm is what keeps it ringing. It rises, peaks and passes, and it passes sooner when it isn't fought.

- cue: good_news
  say:
    - That's good to hear. What did you do that helped it happen?
    - I'm glad. Give it a moment before your mind moves on to the next thing. What was the best part?

- cue: feels_better
  say:
    - Good. It's worth noting what shifted, for next time. What do you think did it?

- cue: loneliness
  say:
    - Loneliness hurts, and it plays a trick too. It makes other people seem less glad to hear from you than they are, so you reach out less. Who have you drifted from that you'd like back?

- cue: anger
  say:
    - Anger usually means that something you care about got trodden on. It fades on its own unless it's fed with replays. What was it that crossed the line?

- cue: conflict
  say:
    - Falling out with someone can take over the whole day. What was said that's still stinging?

- cue: low_mood
  say:
    - That sounds heavy. Low mood tells you to wait until you feel like doing things, and then takes away the things that would have lifted it. What has dropped out of your days lately?

- cue: overloaded
  say:
    - When there's too much, everything feels due at once and nothing gets your whole attention. What's pressing hardest?

- cue: anxious
  say:
    - That's an uncomfortable state to be in. Does it have a subject, or is it more of a hum in the background?

- cue: reasks_decision
  say:
    - That's not something I can rule on for you. What's making you doubt it?
    - I can't give you certainty on that one. What do you know so far, and what's still a guess?
    - You'd know better than I would. What's the worry behind the question?

- cue: wants_certainty
  say:
    - I can't know that, and a guess from me wouldn't hold for long. What is it that you're afraid of?
    - I wish I could tell you. What do you know for a fact, and what is your mind filling in?

- cue: undecided
  say:
    - Hard choices are often hard because the options are close, and more thinking can't separate them. What would you need to find out, from outside your own head?

- cue: thanks
  say:
    - You're welcome. You did the work.
    - Any time. Is there anything else on your mind?

- cue: greeting
  first: true
  say:
    - Hello. What's on your mind?
    - Hi. Start anywhere you like.
