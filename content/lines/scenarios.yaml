# What the coach says around any scenario. Members know a scenario as a plan.
# Each one's own words are in content/scenarios.

# Beside another reply, so these ask no question.
plan.hint:
  - "{{why}} If you'd like to work on it over a few weeks, I have a plan for that, called “{{plan}}”. It can wait, too."
  - "{{why}} There's a plan that takes it a step at a time, “{{plan}}”, whenever you want to hear about it."
plan.where:
  - "You're in phase {{number}} of {{phases}} of your plan, {{phase}}."
  - "In “{{plan}}”, you're at phase {{number}} of {{phases}}, {{phase}}."
plan.new_phase:
  - "“{{plan}}” moves on today, to phase {{number}} of {{phases}}, {{phase}}."
plan.set_by_clinician:
  - "{{clinician}} has set your plan to “{{plan}}”, at phase {{number}} of {{phases}}, {{phase}}."
plan.next:
  - "Next step: {{step}}."
  - "The next step is {{step}}."
plan.next_after_practice:
  - "That counts towards “{{plan}}”. The next step, now or another day, is {{step}}."
  - "That's a step of “{{plan}}” done. After it comes {{step}}, and there's no hurry."
plan.again:
  - "You've been through this phase's steps, and repeating them is what makes them stick. I'd go back to {{step}}."
  - "There's nothing new to learn in this phase, only more goes at it. {{step}} is the one I'd repeat."
plan.no_step:
  - There's no step I'd suggest from it just now, so we can simply talk.
plan.finished:
  - "That's the whole of “{{plan}}”."

plan.propose:
  - "{{why|Here's the one you asked about.}} The plan I'd use is “{{plan}}”."
  - "{{why|Here it is.}} The plan for that is called “{{plan}}”."
plan.outline:
  - It takes about {{contacts}} conversations. You can still bring anything else, and change or leave it at any point. Shall we start?
  - Expect about {{contacts}} conversations. It's only a direction, and you can step off it whenever you like. Do you want to try it?
plan.unsure:
  - I don't know enough yet to pick a plan for you, so here's what each is for.
  - I'd only be guessing at which plan suits you. These are the ones I have.
plan.none:
  - You aren't following a plan at the moment, and you don't need one. These are the ones I have.
plan.list:
  - Here's what each plan is for.
  - These are the plans, and who each one suits.
plan.which:
  - Which sounds most like you?
  - Is one of those close?
plan.begun:
  - "Good. We begin with phase {{number}} of {{phases}}, {{phase}}."
plan.resumed:
  - "Good. Your place was kept, so we pick up at phase {{number}} of {{phases}}, {{phase}}."
plan.declined:
  - No plan, then. We'll take things as they come, and you can ask for one any time. What would be useful now?
  - That's fine, and I won't keep bringing it up. What's on your mind?
plan.left:
  - You've left “{{plan}}”. What you've done stays in your notebook, and your place is kept in case you want it back. What would be more useful?
plan.none_to_leave:
  - You aren't following a plan, so there's nothing to leave. What would you like to talk about?
plan.skipped:
  - We'll leave that one out.
  - Skipped. It's your plan.

plan.talk.noted:
  - Got it.
  - All right.
  - Thanks, that helps me picture it.
  - I've got that.
plan.talk.passed:
  - We can leave that one blank.
  - That's fine. It may come to you later.
  - No need to force it.
plan.talk.reworded:
  - There's no right answer, and a few words will do. You can also skip it.
  - Go with whatever comes to mind first, or skip this one.
plan.talk.stopped:
  - We'll stop there. Your answers are kept, so we can pick it up another time. What would you like to do instead?
  - Stopped, with your answers kept. What's on your mind?

plan.reason: ["It's part of this phase of your plan, “{{plan}}”."]

choice.plan.about: [Tell me about the plan]
choice.plan.accept: [Start this plan]
choice.plan.change: [A different plan]
choice.plan.decline: [No plan for now]
choice.plan.keep: [Keep my plan]
choice.plan.reword: [Why are you asking?]
choice.plan.leave: [Leave the plan]
choice.plan.where: [Where am I in the plan?]
choice.plan.talk: ["Talk through: {{talk}}"]
choice.plan.questionnaire: ["Take the {{questionnaire}}"]
choice.plan.skip: [Skip this step]
choice.plan.resume: [Back to the plan's questions]
plan.diary: [Sleep diary]
