label: Moments
hint: The first whose cue is in a message answers it.
item:
  label: Moment
  paged: true
  title: [cue]
  fields:
    - {key: cue, label: Cue, from: cues}
    - {key: say, label: The coach says, item: {label: Wording, control: prose}}
    - {key: then, label: After their answer, hint: Unless that brings up something else., item: {label: Wording, control: prose}}
    - {key: in_step, label: "It is said only in the middle of a practice or a deliberation", control: tick}
    - {key: first, label: It comes ahead of any pattern in the same message, control: tick}
    - {key: teaches, label: It is an explanation, control: tick}
    - {key: tender, label: "It is pain to stay with: no humour, and no offer unless asked", control: tick}
    - {key: offers, label: A suggestion follows it, control: tick}
    - {key: particular, label: "It is about their own case, which a topic that is merely near would miss", control: tick}
    - {key: approaches, label: "It advises approaching someone, so is left out after signs for caution", control: tick}
    - {key: yields_to, label: It gives way when the message also has, control: lines, hint: One on each line.}
