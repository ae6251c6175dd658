fields:
  - {key: title, part: About it, label: Title, hint: "What members see. It mustn't read as a diagnosis."}
  - {key: name, label: Name for clinicians}
  - {key: suits, label: Who it suits, control: prose}
  - {key: approach, label: The approach, control: prose}
  - {key: ending, label: Said when it ends, control: prose}
  - key: contacts
    label: Number of sessions
    fields: [{key: min, label: At least, control: number}, {key: max, label: At most, control: number}]
  - {key: cycles, label: Patterns that it works on, control: ticks, from: cycles}
  - {key: named_by, label: Cue of a request for it, from: cues}
  - {key: id, label: Id, locked: true}
  - key: phases
    part: Phases
    label: Phases
    item:
      label: Phase
      paged: true
      title: [name]
      fields:
        - {key: name, label: Name}
        - {key: until, label: Number of its last session, control: number}
        - {key: aim, label: Aim, control: prose}
        - {key: reminders, label: Reminders, item: {label: Reminder, control: prose}}
        - key: steps
          label: Steps
          adds:
            - {label: Add a practice, value: "practice: M3"}
            - {label: Add a questionnaire, value: "questionnaire: phq2"}
            - {label: Add the sleep diary, value: "diary: sleep"}
            - {label: Add a talk, value: "talk: talk#"}
          item:
            label: Step
            paged: true
            title: [name, practice, questionnaire, diary]
            fields:
              - {key: practice, label: Practice, from: practices, when: {practice: []}}
              - key: questionnaire
                label: Questionnaire
                when: {questionnaire: []}
                choices: [{value: phq2, label: PHQ-2}, {value: gad2, label: GAD-2}, {value: phq9, label: PHQ-9}, {value: gad7, label: GAD-7}]
              - {key: diary, label: Diary, when: {diary: []}, locked: true}
              - {key: name, label: Name, when: {talk: []}}
              - {key: say, label: "Why this step, now", control: prose}
              - {key: daily, label: It falls due each day, control: tick, when: {practice: []}}
              - key: asks
                label: Questions
                when: {talk: []}
                adds: [{label: Add a question, value: "id: question#"}]
                item:
                  label: Question
                  fields:
                    - {key: ask, label: The coach asks, control: prose}
                    - {key: label, label: Heading for the answer}
                    - key: options
                      label: Buttons
                      item: {label: Button, fields: [{key: label, label: Words on it}, {key: reply, label: The coach replies, control: prose}]}
                    - {key: reply, label: Reply to any other answer, control: prose}
                    - {key: id, label: Short name, locked: true}
              - {key: close, label: Last words, control: prose, when: {talk: []}, hint: "Quote an answer by its short name, as {{question1}}."}
              - {key: talk, label: Short name, when: {talk: []}, locked: true}
  - key: recognised
    part: When it is offered
    label: Ways to tell that it fits
    hint: Any one will do, if all of its conditions hold.
    adds: [{label: Add a way, value: "rank: 9"}]
    item:
      label: Way
      paged: true
      title: [why]
      fields:
        - {key: why, label: Reason given to the member, control: prose}
        - {key: rank, label: Rank, control: number, hint: "Between plans that both fit, the lower number is offered."}
        - {key: dominant, label: The main pattern is one of, control: ticks, from: cycles}
        - {key: not_dominant, label: The main pattern is none of, control: ticks, from: cycles, more: true}
        - {key: with, label: All of these were seen, control: lines, hint: "Names of patterns or cues, one on each line."}
        - {key: with_any, label: Any of these was seen, control: lines, more: true}
        - {key: mood_at_most, label: Mood is at most, control: number, more: true}
        - {key: anxiety_at_least, label: Anxiety is at least, control: number, more: true}
        - {key: rated, label: The ratings must have been given, control: tick, more: true}
  - key: specialist
    part: If it isn't helping
    label: Suggesting a specialist
    adds: [{label: Suggest a specialist, value: "when: mood_stays_low\nafter_weeks: 4"}]
    fields:
      - {key: when, label: When, choices: [{value: mood_stays_low, label: Mood stays low}, {value: sleep_no_better, label: Sleep is no better}]}
      - {key: after_weeks, label: After this many weeks, control: number}
      - {key: say, label: The coach says, control: prose}
      - {key: unmeasured, label: Said when there are too few figures to tell, control: prose}
