# Conversation repair. For each signal: what was noticed and its likely cause (issue),
# what the member seems to want (wants), and what is taken from it (lesson).
repair.invented.issue:
  - I'm sorry. You're telling me that I brought in something you never said, so I'm dropping it. Most likely I filled a gap with a guess and then treated it as fact.
  - That came from me and not from you, and I'm sorry. I probably read too much into a word or two. It's struck out.
repair.invented.wants: [for me to go only on what you've told me]
repair.invented.lesson: ["Go only on what was said, and check a guess before building on it."]

repair.repeated.issue:
  - You've had to correct me on the same thing twice, and I'm sorry. I probably held on to my first reading and fitted your words around it.
  - That's twice you've put me right on one point, which is once too many. My first guess seems to have stuck.
repair.repeated.wants: [for me to work from your version]
repair.repeated.lesson: ["Take a correction the first time, and work from it."]

repair.stagnation.issue:
  - We're going in circles, and that's my doing. I've kept making the same move, probably because I haven't found what matters to you here.
  - I'm repeating myself and it's getting you nowhere. Sorry. I seem to have stuck with one approach after it had stopped being any use.
repair.stagnation.wants: ["a different approach, that gets somewhere"]
repair.stagnation.lesson: ["When we go in circles, change approach and get to the point."]

repair.mix_up.issue:
  - I've mixed up two things that you told me, and I'm sorry. I probably carried something over from earlier that doesn't belong here.
  - I've crossed two threads. Sorry about that. It's likely that I joined them because they came up close together.
repair.mix_up.wants: ["for me to keep them apart, and stay with the present one"]
repair.mix_up.lesson: ["Keep people and subjects apart, and check which one is meant."]

repair.unapplied.issue:
  - You'd already told me, and I carried on as though you hadn't. I'm sorry. I probably missed it because I was following my own line.
  - You shouldn't have had to say that again. It didn't make it into my reply, most likely because I was a step behind you.
repair.unapplied.wants: [for me to use what you've already said]
repair.unapplied.lesson: [Use what has already been said before asking again.]

repair.corrections.issue:
  - You've been having to correct me, so let me stop and check. I've probably been guessing ahead of what you've said.
  - I've been getting things wrong, and I'm sorry. I think I moved on before I had the picture.
repair.corrections.wants: [for me to get the facts right before going on]
repair.corrections.lesson: [Check the facts before moving on.]

repair.drift.issue:
  - We've drifted from what you came for, and I led us there. I probably followed a side remark as if it were the main thing.
  - I've taken us off course. Sorry. I seem to have picked up one detail and lost the point.
repair.drift.wants: ["to get back to that, and stay there"]
repair.drift.lesson: ["Stay with the goal, and ask before changing the subject."]

repair.manner.issue:
  - The way I'm talking to you is getting in the way, and I'm sorry. I've been using my usual manner without checking that it suits you.
  - I'm pitching this wrong. That's probably habit on my part, and it can change.
repair.manner.wants: ["for me to talk to you plainly, without the script"]
repair.manner.lesson: ["Keep replies short and plain."]

repair.frustration.issue:
  - I'm missing something, and I can tell that it's frustrating. Sorry. I've probably answered what I expected to hear, so let me check.
  - This isn't landing, and that's on me. Most likely I settled on a reading too early. Let me stop and check it.
repair.frustration.wants: [to be understood before I suggest anything]
repair.frustration.lesson: ["Say back what was heard, and check it, before moving on."]

repair.crowded:
  - This has also become a long conversation, and I may be losing hold of the earlier parts.
  - It doesn't help that we've covered more than I can keep in view.

# The restatement, a point to a line.
repair.point.goal: ["What we're working on: “{{goal}}”"]
repair.point.no_goal: ["What you came for: I don't know yet, and I should have asked."]
repair.point.version: ["Your correction: “{{version}}”"]
repair.point.stands: ["Where we are: {{stands}}."]
repair.point.wants: ["What you want: {{wants}}."]
repair.stands.step: ["part-way through {{title}}, which will keep"]
repair.stands.agreed: ["you'd settled on “{{step}}”"]
repair.stands.cycle: ["we'd put it down to {{cycle}}"]
repair.stands.offered: ["I'd suggested {{practice}}"]
repair.stands.early: [we haven't yet pinned down what keeps it going]
repair.confirm: [Is that right?, Have I got that right?, Is that a fair account?, Do I have it now?]
repair.again:
  - Thank you. Here it is again, with that put right.
  - Then let me try once more, in your words.
repair.ask:
  - Then I'll stop guessing. What do you really want help with? Add what I have wrong, and anything I should avoid or work around. A line is enough.
  - All right, your words this time. What's the real goal? Tell me what I've got wrong too, and any limits I should keep to.

repair.resolved:
  - "Thank you. This is what I'm working from:"
  - "Good. So that we both have it:"
  - "Thanks for bearing with me. I'm going on from here:"
repair.waived: ["All right. Stop me if I go wrong again.", "Then on we go, and do say if I slip."]
repair.escalated:
  - I've tried and I'm still not getting it. That's a limit of mine, and no fault in how you've put it. We could start fresh, go straight to a practice, or I can just listen. This may also be one for a person, such as someone you trust, a doctor or a therapist.
  - I'm not managing to follow you, and I don't want to use up more of your patience. I can wipe my guesses and start fresh, suggest a practice, or simply listen. Talking it over with a person may get you further than I have.
repair.escalated.clinician: ["It would be worth taking to {{clinician}}."]
repair.escalated.lesson: ["This one went beyond what could be mended in the chat. Point to other ways forward sooner."]
repair.lesson.version: ["The correction was: “{{version}}”"]

# What a member can ask for. Each wish is saved as written, and read by cues/preferences.yaml.
repair.brief.wants: [shorter replies]
repair.brief.wish: [Keep replies short.]
repair.direct.wants: [for me to be more direct]
repair.direct.wish: [Be direct with me.]
repair.gentle.wants: [a gentler tone]
repair.gentle.wish: [Be gentle with me.]
repair.no_humour.wants: [no jokes]
repair.no_humour.wish: [No jokes.]
repair.no_offers.wants: [no exercises unless you ask]
repair.no_offers.wish: [Exercises only when I ask.]
repair.few_questions.wants: [fewer questions]
repair.few_questions.wish: [Ask fewer questions.]

repair.prevent.wish:
  - "To keep this from happening again, I can save a standing preference: “{{wish}}”"
  - "If it would help next time, I can remember this as a preference: “{{wish}}”"
repair.prevent.fresh:
  - To keep this from happening again, I can boil our talk down to a summary and start fresh from that.
  - If you'd like a clean slate, I can keep only a summary and go on from there.
repair.saved:
  - Saved. You can change or delete it among the things that I remember.
  - I'll remember that, until you tell me otherwise.
repair.fresh:
  - "A fresh start, then. This is all I'm carrying over:"
  - "Clean slate. I'm keeping only this:"
repair.fresh.blank: ["A fresh start, then, with none of my guesses.", "Clean slate."]

choice.repair_yes: ["Yes, that's right"]
choice.repair_no: ["No, that's not it"]
choice.repair_waive: ["It's fine, move on"]
choice.repair_unsure: [I can't put it into words]
choice.repair_save: [Save that preference]
choice.repair_fresh: [Start fresh from a summary]
