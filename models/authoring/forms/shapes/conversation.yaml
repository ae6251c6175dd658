fields:
  - key: openings
    part: Openings
    label: First replies
    item:
      label: Opening
      paged: true
      title: [concerns]
      fields:
        - {key: concerns, label: Concerns, control: ticks, from: concerns}
        - {key: level, label: Level, choices: [{value: yellow, label: Yellow}, {value: red, label: Red}]}
        - &say {key: say, label: The coach says, item: &wording {label: Wording, control: prose}}
        - {key: if_unsure, label: When the risk is only a narrow guess, item: *wording}
        - {key: again, label: When it comes up again, item: *wording}
        - {key: ask, label: Short name of the question that follows}
  - key: asides
    part: Asides
    label: Answers given at any point
    item: {label: Aside, paged: true, title: [id], fields: [*say]}
  - key: questions
    part: Questions
    label: Questions
    item:
      label: Question
      paged: true
      title: [ask]
      fields:
        - {key: ask, label: The coach asks, item: *wording}
        - key: answers
          label: Answers
          item:
            label: Answer
            fields:
              - {key: label, label: Button}
              - *say
              - {key: cues, label: Cues that pick it, control: lines}
              - {key: red, label: It is red, control: tick}
              - {key: next, label: Short name of the next question}
