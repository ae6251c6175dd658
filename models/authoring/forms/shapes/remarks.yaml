label: Remarks
hint: The coach uses the first whose cue is in a message, and each once in a session.
item:
  label: Remark
  paged: true
  title: [cue]
  fields:
    - {key: cue, label: Cue, from: cues}
    - {key: say, label: The coach says, item: {label: Wording, control: prose}}
    - key: part
      label: The part of the picture that it tells
      blank: None
      choices:
        - {value: situation, label: The situation}
        - {value: thought, label: The thought}
        - {value: response, label: What they do}
        - {value: cost, label: What it costs}
    - {key: gist, label: How the picture puts it}
    - {key: only_as_answer, label: It counts only in answer to the question about that part, control: tick}
    - {key: feeling, label: It may be said to someone who only wants to be listened to, control: tick}
