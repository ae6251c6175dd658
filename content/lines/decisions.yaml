# Logging a decision from the chat.
decision.ask_to_log:
  - That sounds settled. Shall I put “{{name}}” in your decision log?
  - Shall I log “{{name}}”, so that it's there if the question comes back?
decision.logged:
  - “{{name}}” is in your log, dated today. You can add what you weighed on its page, if you like.
  - Logged as “{{name}}”. It's on record now, so you don't have to keep holding it.
decision.not_logged:
  - All right, it's not in the log. How does it feel to have decided?
  - I'll leave it out. What comes next, now that it's decided?
decision.aged.well: [Aged well.]
decision.aged.mixed: [A mixed result.]
decision.aged.badly: [Aged badly.]
choice.log_it: [Log it]
choice.do_not_log: [Don't log it]

# Finality. These lines state facts. They don't lecture, soften or vouch for the
# choice, and they name neither the member's profile nor any symptom.
finality.count: ["This is the {{nth}} time today that you've asked about “{{name}}”, decided on {{date}}."]
finality.no_record:
  - I have no record of that decision, so this counts as a fresh question.
  - There's no record of that in your decision log, so it counts as a fresh question.
finality.news: ["I've recorded that as new information on “{{name}}”, and the count starts again: “{{news}}”"]
finality.nothing_new: ["That adds nothing new to the record, so “{{name}}” stays as you decided it."]
finality.which: [That fits more than one decision in your log. Which do you mean?]
finality.what_changed: ["What has changed about “{{name}}”? Give me the fact itself, and I'll record it."]
# The record, from the third asking on. A part's first line is its heading.
finality.factual: ['{{nth}} time today: "{{name}}".']
finality.factual_short: ["{{nth}} time today for this decision."]
finality.decided:
  - |-
    What was decided:
    "{{name}}"
    Date: {{date}}
    Confidence: {{confidence|not recorded}}
    Decided by: {{who|unattributed}}
finality.source: ["Source: {{source}}"]
finality.weighed: ["What you weighed:"]
finality.more: ["And {{count}} more in the log."]
finality.none_weighed: [No trade-offs were recorded.]
finality.grounded:
  - |-
    The grounded reply:
    I won't run a fresh analysis of this unless there is new information. If something has changed, tell me what, and I'll look at it with you.
finality.override:
  - |-
    Override:
    To run it anyway, end your question with --override "fresh-context". That is logged only here.
choice.something_changed: [Something Changed]
choice.nothing_changed: [Nothing has changed]
choice.override: [Override]
choice.neither: [None of these]

# Repeated requests for the same reassurance.
reassurance.warn:
  - That's the {{nth}} time in a short while that this question has come back, which makes sense, because asking brings relief. The catch is that the relief wears off, and the question returns a little louder. You could try letting it wait a few minutes.
  - This is the {{nth}} time of asking, and I don't mind being asked. I do notice that no answer has lasted. A short wait before the next check may do more than another answer would.
  - The same doubt is back for a {{nth}} time. It wants one more answer, and it'll want another after that. Would you try leaving it unanswered for a few minutes?
reassurance.refuse:
  - You've asked me to hold back reassurance when a question repeats, and this one has, so I'll leave it unanswered until something is new. I'm still here. We can sit out the urge together, or talk about anything else.
  - It's the same question, so as you asked, no more reassurance on it until something is new. I can keep you company while the urge passes, or suggest something to do meanwhile.
  - I'm keeping to your setting, and leaving this one open until there's news. That's uncomfortable, and you don't have to do it alone. A short wait is a good place to start.
reassurance.override: ['To ask anyway, press Override, or end your question with --override "fresh-context".']
reassurance.what_changed: ["What has changed? Tell me the fact itself."]
reassurance.reason: ["You've asked for the same reassurance three or more times, close together."]
