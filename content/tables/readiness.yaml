# Whether a practice asks more than the member has said they are ready for.
decisions:
  - decision_id: readiness
    decision_name: Readiness
    activity_id: filter-practices
    hit_policy: F
    inputs:
      - {name: Stage, type: string, values: [precontemplation, contemplation, action, maintenance]}
      - {name: Readiness, type: string, values: [precontemplation, contemplation, action, maintenance]}
      - {name: Distress, type: number}
      - {name: Budget, type: number}
    outputs:
      - {name: Suggest, type: boolean}
    rules:
      - id: anyone
        conditions: {stage: precontemplation}
        output: {suggest: yes}
        annotation: It asks for no commitment.
      - id: distressed
        conditions: {stage: "contemplation, action", distress: ">= 8"}
        output: {suggest: yes}
        annotation: When distress is high, whatever steadies you is worth trying.
      - id: two-minutes
        conditions: {stage: "contemplation, action", budget: "<= 2"}
        output: {suggest: yes}
        annotation: It's short enough to try without signing up to anything.
      - id: considering
        conditions: {stage: contemplation, readiness: "contemplation, action, maintenance"}
        output: {suggest: yes}
        annotation: It's about noticing, which comes before changing anything.
      - id: acting
        conditions: {stage: action, readiness: "action, maintenance"}
        output: {suggest: yes}
        annotation: It suits someone who is ready to try doing things differently.
      - id: maintaining
        conditions: {readiness: maintenance}
        output: {suggest: yes}
        annotation: You said that you want to keep up a change you've made.
      - id: otherwise
        conditions: {}
        output: {suggest: no}
        annotation: It asks more than the member is ready for.
