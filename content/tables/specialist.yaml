# Whether a score by itself suggests a specialist. A PHQ-9 is also asked about as the PHQ-2 within it.
decisions:
  - decision_id: specialist
    decision_name: Specialist
    activity_id: follow-scores
    hit_policy: F
    inputs:
      - {name: Questionnaire, type: string, values: [phq2, gad2, phq9, gad7]}
      - {name: Total, type: number}
    outputs:
      - {name: Suggest, type: boolean}
    rules:
      - id: low-mood
        conditions: {questionnaire: phq2, total: ">= 5"}
        output: {suggest: yes}
        annotation: Mood or interest has been low on most days.
      - id: otherwise
        conditions: {}
        output: {suggest: no}
        annotation: The score alone doesn't call for it.
