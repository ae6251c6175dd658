label: Parts of a safety plan
adds: [{label: Add a part, value: "id: part#"}]
item:
  label: Part
  paged: true
  title: [title]
  fields:
    - {key: title, label: Heading}
    - {key: ask, label: The question, control: prose}
    - {key: example, label: Examples, control: prose}
    - {key: id, label: Id, locked: true}
