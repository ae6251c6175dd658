# Themes for when nothing more particular has been said. See 1-life.yaml.
- cue: overloaded
  name: having too much on
  cycle: worry
  practices: [U6, B3, U1]
  hear:
    - When there's too much, everything feels due at once and nothing gets your whole attention.
    - That sounds like more than one person's worth.
  insight:
    - A head is a bad place to keep a list. It goes round and round so as not to drop anything, and the going round feels like more things. Written down it has an end, and you can only ever be doing one of them. If it's still too much on paper, then the load is the problem, and you aren't.
  ask: [What's pressing hardest?, "What could be late, or done badly, without real harm?"]
  tip: ["Write it all down, cross out or put off what you can, and choose one thing for the next half hour. The rest is on the paper, so you needn't hold it."]

- cue: overthinking
  name: overthinking
  hear:
    - A mind that won't leave things alone is tiring company.
  insight:
    - Thoughts arrive by themselves, and that's not the trouble. Overthinking is what happens next, when each one gets picked up and worked on. It feels automatic, but it's something you do, which means that it's something you can do less.
  opener: Does it mostly go back over things, or run ahead to what might happen?
  ask: [What was it chewing on most recently?]

- cue: anxious
  name: feeling anxious
  cycle: worry
  hear:
    - That's an uncomfortable state to be in, braced for something.
  insight:
    - When the body is on alert, the mind goes looking for a reason, and it always finds one. Then the reason keeps the body on alert. You don't have to find the cause or get rid of the feeling. It fades sooner when it's allowed to be there while you do something else.
  opener: Does it have a subject, or is it more of a hum in the background?
  ask: [When in the day is it strongest?]

- cue: about_partner
  name: your relationship
  opener: What's been happening between you?

- cue: about_work
  name: work
  opener: Which bit of work follows you home?

- cue: about_study
  name: your studies
  opener: Which part of it is getting to you most?

- cue: about_family
  name: your family
  opener: What's the part that stays with you afterwards?
