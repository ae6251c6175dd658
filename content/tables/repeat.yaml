# The days until a questionnaire is due again; 0 is not again. Case Now and Case Before
# say whether its latest score, and the one before that, were at case level.
decisions:
  - decision_id: repeat
    decision_name: Repeat
    activity_id: follow-scores
    hit_policy: F
    inputs:
      - {name: Questionnaire, type: string, values: [phq2, gad2, phq9, gad7]}
      - {name: Total, type: number}
      - {name: Case Now, type: boolean}
      - {name: Case Before, type: boolean}
    outputs:
      - {name: Days, type: number}
    rules:
      - id: anxious
        conditions: {questionnaire: gad2, total: ">= 3"}
        output: {days: 7}
        annotation: A positive GAD-2 repeats weekly until it is below 3.
      - id: screen
        conditions: {questionnaire: "phq2, gad2"}
        output: {days: 14}
        annotation: The short forms fall due every two weeks.
      - id: case
        conditions: {case_now: yes}
        output: {days: 14}
        annotation: A full scale at case level repeats every two weeks.
      - id: recovering
        conditions: {case_before: yes}
        output: {days: 14}
        annotation: It repeats until two in a row are below case level, so that recovery shows on the chart.
      - id: otherwise
        conditions: {}
        output: {days: 0}
        annotation: The short form is enough from here.
