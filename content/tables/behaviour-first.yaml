# The fourth ordering: avoidance is changed by doing.
decisions:
  - decision_id: behaviour-first
    decision_name: Behaviour first
    activity_id: order-practices
    hit_policy: F
    inputs:
      - {name: Cycle, type: string, values: [none, rumination, worry, avoidance, perfectionism, self_criticism, symptom_fixation, insomnia]}
      - {name: Practice, type: string}
      - {name: Budget, type: number}
    outputs:
      - {name: Rank, type: number}
    rules:
      - id: act
        conditions: {cycle: avoidance, practice: "B1, B2, B4"}
        output: {rank: 1}
        annotation: Avoidance loosens through doing, so action comes before analysis.
      - id: one-step
        conditions: {cycle: avoidance, practice: U6, budget: "< 10"}
        output: {rank: 1}
        annotation: Avoidance loosens through doing, and one small step fits the time you have.
      - id: otherwise
        conditions: {}
        output: {rank: 2}
        annotation: Avoidance doesn't favour it.
