# The third ordering: when thinking has taken over, the habit comes before the content.
decisions:
  - decision_id: process-first
    decision_name: Process first
    activity_id: order-practices
    hit_policy: F
    inputs:
      - {name: Process First, type: boolean}
      - {name: Practice, type: string}
      - {name: Category, type: string}
    outputs:
      - {name: Rank, type: number}
    rules:
      - id: process
        conditions: {process_first: yes, practice: "A1, A2, A3, A4, A5, A6, M2, M4"}
        output: {rank: 1}
        annotation: The thinking is hard to stop, so this works on the habit of thinking instead of on what the thoughts say.
      - id: content
        conditions: {process_first: yes, category: cognitive}
        output: {rank: 2}
        annotation: It examines the thought itself, which comes second while the thinking is this hard to stop.
      - id: otherwise
        conditions: {}
        output: {rank: 1}
        annotation: It is neither favoured nor held back.
