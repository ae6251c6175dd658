part: Vocabulary
fields:
  - {key: ignore, label: Words that say nothing about the subject, control: prose}
  - {key: faint, label: "Words that tell topics apart, and can't pick one alone", control: prose}
  - {key: same, label: Words that mean the same, control: lines, hint: "One set on each line, with commas between. A phrase has three words at most."}
