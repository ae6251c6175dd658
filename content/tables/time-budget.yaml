# The minutes that a suggestion may take. Only practices whose "fits" is within it are suggested.
decisions:
  - decision_id: time-budget
    decision_name: Time budget
    activity_id: read-situation
    hit_policy: F
    inputs:
      - {name: Minutes, type: number}
      - {name: Night, type: boolean}
    outputs:
      - {name: Budget, type: number}
    rules:
      - id: two
        conditions: {minutes: "< 5"}
        output: {budget: 2}
        annotation: You have only a couple of minutes, and this fits.
      - id: night
        conditions: {night: yes}
        output: {budget: 5}
        annotation: It's night where you are, so only brief practices were considered.
      - id: five
        conditions: {minutes: "< 10"}
        output: {budget: 5}
        annotation: It fits the five minutes or so that you have.
      - id: ten
        conditions: {minutes: "< 20"}
        output: {budget: 10}
        annotation: It fits the time that you said you have.
      - id: plenty
        conditions: {minutes: ">= 20"}
        output: {budget: 60}
        annotation: You said that you have time for it.
      - id: unstated
        conditions: {}
        output: {budget: 60}
        annotation: With no time stated, length rules nothing out.
