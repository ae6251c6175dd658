# What the coach makes of something that a member lets fall. It uses the first whose cue is in
# the message, and each once in a session. docs/coach.md describes each key.
- cue: thinks_worry_helps
  say: ["That belief, that the worry is protecting you, is what keeps it employed. The useful part of preparing is usually over in ten minutes, and the rest is the same lap again."]
- cue: thinks_harmful
  say: ["So now there's worry about the worrying, and that second layer is often the heavier one. A racing mind feels dangerous, and the feeling is what makes you fight it so hard."]
- cue: thinks_uncontrollable
  say: ["It does feel that way. Yet it pauses when the doorbell rings, so something in you can put it down. The first thought isn't up to you, but the twenty minutes after it can be."]
- cue: thinks_must_understand
  say: ["That's the promise it makes, that one more go will explain it and then you can rest. If the answer were in there, someone as thorough as you would have found it by now."]
- cue: thinks_critic_helps
  say: ["So the harshness is meant to keep you up to the mark. It's worth checking its record, since fear tends to make people put things off and hide their mistakes."]
- cue: says_it_is_real
  say: ["It may well be real, and I'm not here to tell you otherwise. A thought can be true and still not be worth another hour. The test is whether going over it changes what you'll do."]
- cue: says_tried_everything
  say: ["Then you've put in a lot of effort, and you have a right to be sceptical. Most of what people try is aimed at getting rid of the thoughts, which keeps them centre stage. Leaving them alone is a different job."]
- cue: says_long_standing
  say: ["Then it's very well practised, which can feel the same as being who you are. A habit that old won't go in a week, but it's still made of single moments."]
- cue: says_knows_better
  say: ["Knowing better rarely settles it, because the alarm doesn't learn from arguments. It learns from what you do while it's ringing."]
- cue: says_waiting
  say: ["The catch is that feeling ready mostly turns up after you've started, so it can be a long wait."]
- cue: says_no_time
  say: ["I believe you. The loop is finding its time somewhere, though, so anything we try should come out of its share."]
- cue: says_tried_that
  say: ["Then I won't sell it to you again. It's tiring to be handed what you've already tried."]
- cue: says_should_be_over_it
  feeling: true
  say: ["There's no timetable for it, and “I should be past this” adds a second hurt to the first."]
- cue: says_others_have_worse
  feeling: true
  say: ["Someone else having it worse doesn't make yours weigh less. It only leaves you carrying it and apologising for it."]
- cue: says_it_sounds_small
  feeling: true
  say: ["It needn't be big to get a grip. Small things stick when they touch something that matters."]
- cue: given_glib_advice
  feeling: true
  say: ["That may be kindly meant, and it still skips the part where someone hears how it is for you."]
- cue: met_with_silence
  feeling: true
  say: ["Silence is hard, because you're left to write the words yourself, and you'll tend to write the harshest ones."]
- cue: expects_telling_off
  say: ["So part of the dread is a telling-off. You've probably had it many times in your head, at greater length than anyone would really give it."]
- cue: dreads_tomorrow_tired
  say: ["Tomorrow may be a tired day, and you've got through those before. People mostly do better on little sleep than they predict in the night."]
- cue: cannot_get_up
  say: ["Then stay where you are, and give up on sleeping for now. Lying comfortably with no job to do is the next best thing."]
- cue: used_to_enjoy
  say: ["That part of you may only be out of practice. The wish to do a thing often comes back after starting it."]
- cue: sees_it
  say:
    - That's worth holding on to. Seeing it from outside, even for a second, is the skill.
    - You've just stepped back from it, and you can do that again.

- cue: thinks_label
  part: thought
  say:
    - That's a verdict on the whole of you, drawn from a few bad moments. It hurts, and hurting can make it feel accurate.
    - That's a harsh thing to be told, even by yourself.
- cue: thinks_mind_reading
  part: thought
  say: ["That's a guess about the inside of someone else's head, and it stings as much as if they'd said it."]
- cue: thinks_catastrophe
  part: thought
  say: ["Your mind has gone a long way down the road there. It takes several things going wrong in a row, and it leaves out everything you'd do in between."]
- cue: thinks_cannot_cope
  part: thought
  say: ["So the deeper fear is that you wouldn't cope. Worry shows the worst moment and then stops the film, just before the part where you deal with it."]
- cue: thinks_all_or_nothing
  part: thought
  say: ["That rule has only two grades, perfect and failed, and nearly everything worth doing lands between them."]
- cue: thinks_should_have
  part: thought
  say: ["“Should have” is spoken by someone who knows how it turned out. The person who was there didn't."]
- cue: thinks_others_ahead
  part: thought
  say: ["That makes it lonely as well as painful. “Everyone else” usually turns out to be the few people whom it hurts most to look at."]
- cue: thinks_what_if
  part: thought
  say:
    - A “what if” looks like a question, but no answer satisfies it. It just brings its friend.
    - There's another “what if”. You can notice one arriving without taking the case.

- cue: copes_clock
  part: response
  gist: watch the clock
  say: ["Doing the sums on how much sleep is left is about the most wakeful thing a person can do lying down."]
- cue: copes_searching
  part: response
  gist: go searching for an answer
  say: ["Searching promises one page that will settle it, and delivers three new things to be afraid of."]
- cue: copes_asking
  part: response
  gist: ask someone to set your mind at rest
  say: ["Being reassured works, briefly. The relief is what trains the doubt to come back and ask again."]
- cue: copes_checking
  part: response
  gist: check
  say: ["Each check settles it for a moment, and teaches your brain that it needed settling."]
- cue: copes_drinking
  part: response
  gist: take something to dull it
  say: ["That does take the edge off. It tends to hand it back with interest, in the small hours or the next morning."]
- cue: copes_scrolling
  part: response
  gist: escape into a screen
  say: ["A screen is a good anaesthetic. It wears off the moment you put it down, and the thing is still there."]
- cue: copes_cancelling
  part: response
  gist: stay away
  say: ["And I expect the relief is immediate. That's what makes it so hard to go the next time."]
- cue: copes_quiet
  part: response
  gist: keep it in and keep your head down
  say: ["Keeping your head down feels safe, and it means you never get to see what would have happened."]
- cue: copes_suppressing
  part: response
  gist: try to push it away
  say: ["To keep a thought out, your mind has to keep checking for it, and so it's always there. It isn't that you're bad at this. It can't be done."]
- cue: copes_busy
  part: response
  gist: keep busy with something else
  say: ["Being busy holds it off for as long as you keep moving, so it waits for you in the first quiet moment."]
- cue: copes_overworking
  part: response
  gist: work and prepare harder
  say: ["Then, when it goes all right, the extra effort gets the credit, and next time you have to do it all again."]
- cue: copes_apologising
  part: response
  gist: apologise
  say: ["One apology is for them. The ones after that are mostly a way to ask whether you're still all right."]
- cue: copes_bed
  part: response
  gist: lie there with it
  say: ["Lying there looks like rest, but it leaves your mind with nothing to do except this."]
- cue: copes_replaying
  part: response
  only_as_answer: true
  gist: think about it some more
  say: ["So the answer to the thinking is more thinking. It feels like doing something, which is why it's hard to stop."]

- cue: costs_people
  part: cost
  only_as_answer: true
  gist: time and attention for the people you care about
  say: ["So it's taking something from you and from the people who matter to you. That's a real price."]
- cue: costs_sleep
  part: cost
  only_as_answer: true
  gist: your rest
  say: ["And being tired makes every thought stickier, so it pays for its own next round."]
- cue: costs_work
  part: cost
  only_as_answer: true
  gist: the work that you want to be doing
  say: ["So it's eating into the very thing that it claims to be looking after."]
- cue: costs_joy
  part: cost
  only_as_answer: true
  gist: a good deal of your ease and enjoyment
  say: ["That's a lot to hand over to it."]
- cue: costs_time
  part: cost
  only_as_answer: true
  gist: hours that you'd rather have back
  say: ["Those are hours that you had other plans for."]

# Feelings are the only remarks made to someone who wants to be listened to.
- cue: misses_them
  feeling: true
  say:
    - The habit of them is still there, with nowhere to go.
    - Of course you miss them.
- cue: feels_unseen
  feeling: true
  say: ["It's lonely to carry that much and have nobody see it."]
- cue: feels_wronged
  feeling: true
  say: ["Unfairness is very hard to put down, because putting it down can feel like agreeing to it."]
- cue: feels_shame
  feeling: true
  say: ["Shame makes you want to hide, so saying it here is already going against it."]
- cue: feels_guilty
  feeling: true
  say: ["Guilt is heavy, and how heavy it feels is a poor guide to how much you did wrong."]
- cue: feels_tearful
  feeling: true
  say: ["Tears make sense here. You don't need to hold them in for me."]
- cue: feels_afraid
  feeling: true
  say: ["It's hard to think about anything else when you're frightened."]
- cue: feels_worn
  feeling: true
  say: ["No wonder you're worn out. Carrying this is work, even when there's nothing to show for it."]
- cue: feels_bodily
  feeling: true
  say: ["So your body joins in, and that makes it all feel more urgent."]
