# The last ordering before the tie-breaks: how well a practice answers the cycle.
decisions:
  - decision_id: line
    decision_name: Line
    activity_id: order-practices
    hit_policy: F
    inputs:
      - {name: Cycle, type: string, values: [none, rumination, worry, avoidance, perfectionism, self_criticism, symptom_fixation, insomnia]}
      - {name: Practice, type: string}
      - {name: Names Cycle, type: boolean}
      - {name: Universal, type: boolean}
      - {name: Readiness, type: string, values: [precontemplation, contemplation, action, maintenance]}
    outputs:
      - {name: Rank, type: number}
    rules:
      - id: rumination-first
        conditions: {cycle: rumination, practice: "A2, A3, M2"}
        output: {rank: 1}
        annotation: You described going over the past, and this is a first choice for that.
      - id: rumination-second
        conditions: {cycle: rumination, practice: "A1, B1, B3, A4, A5"}
        output: {rank: 2}
        annotation: You described going over the past, and this is a good second choice for that.
      - id: worry-first
        conditions: {cycle: worry, practice: "A2, A3, C2"}
        output: {rank: 1}
        annotation: You described worry about what might happen, and this is a first choice for that.
      - id: worry-second
        conditions: {cycle: worry, practice: "A1, C3, U3"}
        output: {rank: 2}
        annotation: You described worry about what might happen, and this is a good second choice for that.
      - id: avoidance-first
        conditions: {cycle: avoidance, practice: "C3, B1, B2, B4"}
        output: {rank: 1}
        annotation: You described putting off or steering round things, and this is a first choice for that.
      - id: avoidance-second
        conditions: {cycle: avoidance, practice: "C1, A6"}
        output: {rank: 2}
        annotation: You described putting off or steering round things, and this is a good second choice for that.
      - id: perfectionism-first
        conditions: {cycle: perfectionism, practice: "C4, C5, C3"}
        output: {rank: 1}
        annotation: You described standards that are never quite met, and this is a first choice for that.
      - id: perfectionism-second
        conditions: {cycle: perfectionism, practice: "M1, M2"}
        output: {rank: 2}
        annotation: You described standards that are never quite met, and this is a good second choice for that.
      - id: self-criticism-first
        conditions: {cycle: self_criticism, practice: "C5, A3, A4"}
        output: {rank: 1}
        annotation: You described being hard on yourself, and this is a first choice for that.
      - id: self-criticism-second
        conditions: {cycle: self_criticism, practice: "C1, A5, C6"}
        output: {rank: 2}
        annotation: You described being hard on yourself, and this is a good second choice for that.
      - id: symptom-fixation-first
        conditions: {cycle: symptom_fixation, practice: "A6, A1, A3"}
        output: {rank: 1}
        annotation: You described keeping watch on your body or yourself, and this is a first choice for that.
      - id: symptom-fixation-second
        conditions: {cycle: symptom_fixation, practice: "C2, B4"}
        output: {rank: 2}
        annotation: You described keeping watch on your body or yourself, and this is a good second choice for that.
      - id: insomnia-first
        conditions: {cycle: insomnia, practice: "B5, A2"}
        output: {rank: 1}
        annotation: You described trouble sleeping, and this is a first choice for that.
      - id: insomnia-second
        conditions: {cycle: insomnia, practice: "A3, C2"}
        output: {rank: 2}
        annotation: You described trouble sleeping, and this is a good second choice for that.
      - id: maintain
        conditions: {cycle: none, practice: "R1, R3", readiness: maintenance}
        output: {rank: 2}
        annotation: Nothing is pressing, so this looks after the progress you've made.
      - id: no-pattern-yet
        conditions: {cycle: none, practice: "U1, M4"}
        output: {rank: 3}
        annotation: No pattern is clear yet, and this helps you notice what your mind is doing.
      - id: related
        conditions: {names_cycle: yes}
        output: {rank: 3}
        annotation: It works on the pattern that you described.
      - id: any-moment
        conditions: {practice: "M3, M4, U1, U2"}
        output: {rank: 4}
        annotation: It suits any moment.
      - id: universal
        conditions: {universal: yes}
        output: {rank: 5}
        annotation: It's useful whatever the pattern.
      - id: otherwise
        conditions: {}
        output: {rank: 6}
        annotation: It is meant for another pattern.
