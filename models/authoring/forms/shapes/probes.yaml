label: Further questions
hint: Each is asked once in a session, in this order.
item:
  label: Question
  paged: true
  title: [ask]
  fields:
    - {key: ask, label: The coach asks, control: prose}
    - {key: cycle, label: Only about, from: cycles, blank: Any pattern}
    - {key: heard, label: After a real answer, control: prose}
    - {key: nothing, label: "After “no”, “nothing” or “I don't know”", control: prose}
