# The questionnaire that a score leads straight on to. The member can always stop.
decisions:
  - decision_id: continuation
    decision_name: Continuation
    activity_id: follow-scores
    hit_policy: F
    inputs:
      - {name: Questionnaire, type: string, values: [phq2, gad2, phq9, gad7]}
      - {name: Total, type: number}
    outputs:
      - {name: Next, type: string, values: [none, phq9, gad7]}
    rules:
      - id: mood
        conditions: {questionnaire: phq2, total: ">= 3"}
        output: {next: phq9}
        annotation: A positive PHQ-2 continues into the PHQ-9.
      - id: anxiety
        conditions: {questionnaire: gad2, total: ">= 3"}
        output: {next: gad7}
        annotation: A positive GAD-2 continues into the GAD-7.
      - id: otherwise
        conditions: {}
        output: {next: none}
        annotation: Nothing more is needed today.
