# The built-in coach's own lines. Each key lists ways to say one thing, and the
# coach uses the one heard longest ago. A reply is one or two of these in a row,
# so only the ask.*, guess and picture.* lines end in a question.
greet.first:
  - Hello. I help with overthinking, such as going over things, worrying ahead and putting things off. Tell me what's on your mind, in whatever words come.
greet.again:
  - Hello again. What's on your mind?
  - Welcome back. Where has your head been today?
  - Good to see you. What would be useful today?
greet.remembering:
  - Hello again. Last time we looked at {{pattern}}. Is that still around, or is it something else today?
  - Welcome back. We were talking about {{pattern}} before. How has it been since?
greet.night:
  - It's late, so I'll keep this short. What's keeping you up?
  - Hello. Things look bigger at this hour. What's going round?
goodbye.day:
  - Take care. If it starts up again, you don't have to go with it.
  - Goodbye for now. Anything unfinished can stay unfinished.
  - Until next time. Go and put your attention on something outside your head.
goodbye.night:
  - Good night. Nothing more needs deciding before morning.
  - Rest well, asleep or not. It will all keep until daylight.

reflect.quote_feeling:
  - “{{quote}}” stands out to me.
  - You said “{{quote}}”, and that sounds wearing.
  - The part I notice is “{{quote}}”.
  - “{{quote}}” is a lot to have going on.
  - I don't want to hurry past “{{quote}}”.
  - There's some weight in “{{quote}}”.
  - When you say “{{quote}}”, I can hear that it matters.
  - “{{quote}}” seems close to the centre of it.
reflect.quote:
  - So, “{{quote}}”.
  - You mention “{{quote}}”.
  - I've noted “{{quote}}”.
  - Let's stay with “{{quote}}”.
  - “{{quote}}” is worth a closer look.
reflect.plain:
  - I'm with you.
  - All right.
  - I see.
  - Okay.
  - I follow.
  - Thanks for saying.
  - Understood.
  - Right.
  - Got it.
  - I hear you.

guess.wrong:
  - Then I had it wrong, and you're the one who'd know.
  - Fair enough. I'll drop that guess.
  - Thanks for correcting me.

ask.situation:
  - When did it last happen? One real moment is more use than the general picture.
  - What was going on, the last time you felt it?
  - What set it off most recently?
ask.thought:
  - When it's at its worst, what's the sentence going through your head?
  - What does your mind say about it, word for word?
  - If the feeling could talk, what would it be saying?
ask.response:
  - And when that shows up, what do you do next?
  - What do you find yourself doing to cope with it?
  - If I were watching at that moment, what would I see you do?
ask.cost:
  - What is that costing you?
  - What do you miss out on while that's going on?
  - What does it take away from the rest of your day?
ask.onward:
  - If this took up half the room it does, what would you do with the space?
  - Which part of this is in your hands this week?
  - What have you already tried, and how did it go?
  - When is it a bit less bad, and what's different then?
  - What would you say to a friend who brought you this?
  - What would a small step in the right direction look like?
  - What matters to you here, underneath it all?
  - A month from now, what would you like to have done about it?
  - Is this a problem to solve, or a feeling to get through?
  - What do you already know that you'd rather not know?
  - Who else has any idea this is going on?
  - What would be good enough, for today only?

picture.three_parts:
  - |-
    Here's the picture so far, and tell me if I have it wrong. Your mind says “{{thought}}”. What you do is “{{response}}”. And the price is “{{cost}}”.

    The middle part is the one you have a say in. Is it getting you what you want?
picture.two_parts:
  - |-
    So what you do is “{{response}}”, and the price is “{{cost}}”.

    It must give you something in the moment, or you'd have dropped it. Is it worth what it costs?

explore.open:
  - Go ahead, I'm listening.
  - Of course. What's on your mind?
  - I'm here. Start anywhere.
explore.unsure:
  - Not knowing is a fine answer.
  - That's all right. Let's come at it from another side.
  - It can be hard to pin down.
  - No need to force it.
explore.lost:
  - I didn't follow that one. I'm best with what's going round in your head, why it sticks, and what to try. You could tell me what's been bothering you, or ask for a suggestion.
  - That's outside what I know, I'm afraid. If something is on your mind, describe a moment when it happened, or pick one of these.
  - I'm not sure what you're asking. Try it in other words, or let me suggest something.
explore.direct:
  - I notice that each way forward has met a good reason why not. The reasons may all be true, and they're also keeping things exactly as they are. Which one would you be willing to test?
  - Can I be blunt? You want this to change, and the plan so far is to wait until it feels easier. How has the waiting gone?

listen.start:
  - Go ahead. No exercises and no fixing, unless you ask.
  - I'll just listen. Take as long as you need.
  - All right, the floor is yours.
listen.more:
  - Go on, if there's more.
  - What's been the hardest part?
  - I'm still listening.
  - What do you wish people understood about it?
  - It doesn't need tidying up for me.
  - How has it been, carrying that around?
  - Say as much or as little as you like.
  - What else is in there?
  - What do you need most at the moment?
  - There's no hurry.
listen.quiet:
  - That's fine. We can just stay here a moment.
  - You don't need to find more words. I'm here if they come.
  - All right. If you'd like something to try, you only have to ask.

steady.acknowledge:
  - That's a lot to be feeling. We can leave the why until later, and get you a bit steadier first.
  - This sounds intense. Nothing needs working out while it's this strong.
  - That's high. Feelings this strong do crest and come down, so let's get through the next minute.
steady.now:
  - Put your feet flat on the floor, and let one breath out slowly, longer than it came in. Then find one thing in the room and look at it properly.
  - Press your hands against something solid and notice how it feels. You don't have to make the feeling stop.
  - Let your shoulders drop, and listen for the furthest sound you can hear. Stay with that for a few breaths.

night.get_up:
  - If you're in bed and wide awake, get up and sit somewhere dim until you're sleepy. The rest can wait for daylight.
  - If sleep is nowhere near, leave the bed for a while and keep the lights low. One small step is enough for tonight.
  - Lying there wide awake teaches the bed to be a desk, so get up for a bit if you need to. We can look at the rest tomorrow.

night.close:
  - I hear you, and this is the hour when thinking helps least. Let it be unfinished, and just rest. We can pick it up in daylight.
  - That can have proper attention tomorrow. For now, find something dull and quiet to do until your eyes get heavy.
  - It's a long stretch to be awake. You don't have to sleep, only to stop working at it. I'm here if you want one brief practice.
  - Nothing you work out now will beat what you'd work out after breakfast. Leave it with me, and put the screen down.

checking.explain:
  - Checking, or asking again, buys a moment of relief, and teaches your brain that the doubt was worth answering. So it comes back sooner. What loosens it is leaving the doubt unanswered and letting the urge pass. That's called exposure and response prevention (ERP), and a therapist trained in it can take you further.
  - The trouble with making sure is that it never stays sure. Each check makes memory feel less trustworthy, so you need another. Exposure and response prevention (ERP) goes the other way, and practises not knowing.

after.open:
  - What did you notice while you were doing that, if anything?
  - How was that for you?
  - Where does that leave things?
after.noticed:
  - That's worth remembering. Where in an ordinary day might you use it?
  - Noticing that is most of the skill. When is it likely to come up next?
  - Keep hold of that. What would you do differently next time it starts?

offer.sounds_like:
  - That sounds like {{pattern}}.
  - My guess is that this is {{pattern}}.
  - From what you say, it's {{pattern}} that we're dealing with.
offer.two:
  - I'd try {{practice}}. If that doesn't appeal, there's {{other}}.
  - "{{practice}} would be my first choice here, with {{other}} as another way in."
  - Two things fit. I'd start with {{practice}}, or you could try {{other}}.
  - If you'd like to work on it now, I suggest {{practice}}, or else {{other}}.
  - You could try {{practice}}. {{other}} would also suit.
  - My pick is {{practice}}, and the runner-up is {{other}}.
  - Here are two to choose from, {{practice}} first and then {{other}}.
  - "{{practice}} is where I'd begin. {{other}} is there if you prefer it."
offer.one:
  - If you'd like one brief thing to do, try {{practice}}.
  - "{{practice}} is short, and about the right size for now."
  - One small thing that fits is {{practice}}.
  - I'd keep it to {{practice}} for now.
offer.none:
  - You've done everything I would suggest for today, and more practice could turn into its own loop. Any of them is still yours if you ask for it by name.
offer.declined:
  - That's fine. We can just talk.
  - No problem. It'll be there if you want it.
  - All right, we'll leave it.
offer.quiet:
  - Understood. I'll stop suggesting things for the next day, unless you ask.

reason.asked: [You asked about it.]
reason.helped: ["It has helped you before, in {{helped}} of {{runs}} goes."]
reason.nearest: [It's the nearest fit among those that suit your time and readiness.]

choice.starters: [I keep going over something, I'm worrying about what might happen, I keep putting things off, I can't sleep]
choice.suggest: [Suggest something]
choice.teach: [Why does this happen?]
choice.vent: [Just let me vent]
choice.goodbye: [That's enough for now]
choice.keep_talking: [Keep talking]
choice.one_more: [One more thing]
choice.fits: ["Yes, that fits"]
choice.not_quite: [Not quite]
choice.why_this: [Why this?]
choice.other: [Something else]
choice.not_now: [Not now]
