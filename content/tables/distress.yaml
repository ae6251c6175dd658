# The first ordering; a lower rank comes first. Unknown distress changes nothing.
# Below 8 it only reorders what is on the cycle's lines (Line 1 or 2), if there is a cycle.
decisions:
  - decision_id: distress
    decision_name: Distress
    activity_id: order-practices
    hit_policy: F
    inputs:
      - {name: Distress, type: number}
      - {name: Practice, type: string}
      - {name: Line, type: number}
      - {name: Cycle, type: string, values: [none, rumination, worry, avoidance, perfectionism, self_criticism, symptom_fixation, insomnia]}
      - {name: Checking, type: boolean}
      - {name: Process First, type: boolean}
    outputs:
      - {name: Rank, type: number}
    rules:
      - id: ground
        conditions: {distress: ">= 8", practice: U2}
        output: {rank: 1}
        annotation: Your distress is high, and getting your senses back into the room comes before any thinking.
      - id: steady
        conditions: {distress: ">= 8", practice: "U1, U4, U5, U6, A2, A3"}
        output: {rank: 2}
        annotation: Your distress is high, so steadying comes first.
      - id: steady-last
        conditions: {distress: ">= 8", practice: U3}
        output: {rank: 3}
        annotation: It can steady you, though it takes more concentration than the others.
      - id: moderate-checking
        conditions: {distress: "[4..8)", practice: "A3, B6", checking: yes}
        output: {rank: 1}
        annotation: At moderate distress, one small step works better than a long exercise.
      - id: moderate
        conditions: {distress: "[4..8)", practice: "A3, M1, M2, B1, B4", line: "<= 2", checking: no}
        output: {rank: 1}
        annotation: At moderate distress, stepping back from a thought, writing it down or taking one step is about the right size.
      - id: moderate-no-cycle
        conditions: {distress: "[4..8)", practice: "A3, M1", cycle: none, checking: no}
        output: {rank: 1}
        annotation: At moderate distress, stepping back from a thought or writing it down is about the right size.
      - id: calm-checking
        conditions: {distress: "< 4", practice: B2, checking: yes}
        output: {rank: 1}
        annotation: You're fairly calm, which is the time to plan for the harder moments.
      - id: calm
        conditions: {distress: "< 4", practice: "A1, B1, B2", line: "<= 2", checking: no}
        output: {rank: 1}
        annotation: You're fairly calm, which is the best time to build a skill.
      - id: calm-experiment
        conditions: {distress: "< 4", practice: C3, line: "<= 2", checking: no, process_first: no}
        output: {rank: 1}
        annotation: You're fairly calm, which is the best time to put a belief to the test.
      - id: calm-no-cycle
        conditions: {distress: "< 4", practice: "A1, B1", cycle: none, checking: no}
        output: {rank: 1}
        annotation: You're fairly calm, which is the best time to build a skill.
      - id: otherwise
        conditions: {}
        output: {rank: 4}
        annotation: Distress doesn't favour it.
