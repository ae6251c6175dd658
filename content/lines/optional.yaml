# Lines that the coach can do without. A content folder that lacks one of these keys is still whole.
reflect.back.image:
  - “{{words}}” tells me more than a number out of ten would.
  - “{{words}}” gives me a real sense of it.
  - You put that exactly, with “{{words}}”.
guess.unconfirmed:
  - I may not have this right, so take only what fits.
  - See whether this matches, and say if it doesn't.
explore.own_case:
  - That turns on things that you know and I don't. If a friend in your place asked you the same, what would you tell them?
  - I don't know enough about it to answer that well. What's your own best guess?
  - I can't see that from here. What answer are you afraid of?
tip.any:
  - Split it in two. If there's something to do, choose the smallest piece and give it a time. When the rest comes round, notice it, leave it unanswered, and go on with the day as you would have without it.
night.stay:
  - You don't have to do anything with it now. Let the bed take your weight.
  - There's nothing that you need to tell me or work out tonight. Quiet rest is worth having.
  - Let the next breath out be a slow one, and leave the rest until morning.
  - It can go round without you for a while. Listen for the furthest sound that you can hear.
# In place of a promise of review, while the clinician's account is suspended.
clinician.away: ["{{clinician}} can't use Evenkeel at the moment, so won't see anything that you share here.\nOut of hours: {{out_of_hours}}"]
choice.step: [Give me one small step]
# In place of advice on approaching someone, after signs of abuse, danger or the like.
caution.approach:
  - With what you've told me in mind, it matters who this is. If they have hurt or frightened you, you aren't overreacting, and your safety comes before clearing the air. A specialist service can help you think it through first, and “Get help now” is there at any hour. If it's someone you feel safe with, two plain sentences are enough to begin.
  - If this person frightens you, trust that. How they behave isn't yours to fix by finding the right words, so talk to someone who is on your side before you do anything.
  - If you aren't sure that it's safe to raise, that doubt is worth listening to. People who specialise in this can help you plan, and won't push you into anything.
