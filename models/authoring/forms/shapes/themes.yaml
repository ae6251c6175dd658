label: Themes
hint: The coach takes up the first whose cue is in a message.
item:
  label: Theme
  paged: true
  title: [name, cue]
  fields:
    - {key: name, label: Name, hint: "Words that can follow “about”, such as “your exam”."}
    - {key: cue, label: Cue, from: cues}
    - {key: hear, label: A first response, hint: "{{person|someone}} is the person whom they named, or else “someone”.", item: {label: Wording, control: prose}}
    - {key: insight, label: How it keeps itself going, item: {label: Wording, control: prose}}
    - {key: stay, label: In place of a plain “I see”, item: {label: Wording, control: prose}}
    - {key: tip, label: What to say when asked what to do, item: {label: Wording, control: prose}}
    - {key: answers, label: "Its own words for a moment, by that moment's cue", control: named, when: {answers: []}, item: {item: {label: Wording, control: prose}}}
    - {key: ask, label: Questions, item: {label: Question, control: prose}}
    - {key: opener, label: A question that asks what it's about, hint: Used only after a very short message., control: prose}
    - key: care
      label: Care
      blank: As usual
      choices: [{value: grave, label: "Grave: no humour"}, {value: tender, label: "Tender: no humour, and no offer unless asked"}]
    - {key: leads, label: It comes ahead of any pattern in the same message, control: tick}
    - {key: cycle, label: The pattern that usually goes with it, from: cycles, blank: None}
    - {key: practices, label: Practices to prefer while no pattern is known, item: {label: Practice, from: practices}}
    - {key: approaches, label: "It advises approaching someone, so is left out after signs for caution", control: tick}
