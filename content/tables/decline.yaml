# Whether to flag ratings that are getting worse, and bring them up.
decisions:
  - decision_id: decline
    decision_name: Decline
    activity_id: follow-scores
    hit_policy: U
    inputs:
      - {name: Weeks Worse, type: number}
    outputs:
      - {name: Flag, type: boolean}
    rules:
      - id: sliding
        conditions: {weeks_worse: ">= 2"}
        output: {flag: yes}
        annotation: The weekly mean has been worse two weeks running.
      - id: a-bad-week
        conditions: {weeks_worse: "< 2"}
        output: {flag: no}
        annotation: One worse week isn't a trend.
