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
    - {key: first, label: It comes ahead of any pattern in the same message, control: tick}
    - {key: teaches, label: It is an explanation, control: tick}
    - {key: tender, label: "It is pain to stay with: no humour, and no offer unless asked", control: tick}
    - {key: offers, label: A suggestion follows it, control: tick}
