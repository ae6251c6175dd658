part: Topics
fields:
  - {key: title, label: Name of this section}
  - key: topics
    label: Topics
    adds: [{label: Add a topic, value: "id: topic#"}]
    item:
      label: Topic
      paged: true
      title: [title]
      fields:
        - {key: title, label: The question}
        - {key: answer, label: The answer, control: prose, hint: "A few sentences for the chat, with no question at the end."}
        - {key: more, label: If they ask for more, item: {label: Paragraph, control: prose}}
        - {key: asks, label: Other ways that people ask it, control: lines, hint: One on each line. The coach finds the topic by these.}
        - {key: practices, label: Practices that it leads to, item: {label: Practice, from: practices}}
        - {key: related, label: Related topics, item: {label: Topic, from: topics}}
        - {key: cycles, label: Patterns that it explains, control: ticks, from: cycles}
        - {key: id, label: Name in its address, hint: "Small letters and hyphens, such as worry-at-night. Other topics link to it by this."}
