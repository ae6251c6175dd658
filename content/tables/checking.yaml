# The second ordering: checking, confessing or intrusive doubt, whatever the profile says.
decisions:
  - decision_id: checking
    decision_name: Checking
    activity_id: order-practices
    hit_policy: F
    inputs:
      - {name: Checking, type: boolean}
      - {name: Practice, type: string}
    outputs:
      - {name: Rank, type: number}
    rules:
      - id: delay
        conditions: {checking: yes, practice: B6}
        output: {rank: 1}
        annotation: You described checking or doubt. Waiting out the urge is the core of exposure and response prevention (ERP).
      - id: leave-it
        conditions: {checking: yes, practice: "A3, B2"}
        output: {rank: 2}
        annotation: You described checking or doubt. This leaves the doubt unanswered, as exposure and response prevention (ERP) does.
      - id: otherwise
        conditions: {}
        output: {rank: 3}
        annotation: Checking doesn't favour it.
