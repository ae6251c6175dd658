# Practices that are not suggested just now. A member who asks for one still gets it.
decisions:
  - decision_id: cautions
    decision_name: Cautions
    activity_id: filter-practices
    hit_policy: F
    inputs:
      - {name: Practice, type: string}
      - {name: Cautious, type: boolean}
      - {name: Checking, type: boolean}
      - {name: Runs Today, type: number}
    outputs:
      - {name: Suggest, type: boolean}
    rules:
      - id: vulnerable
        conditions: {practice: "B2, B4, C3, C6", cautious: yes}
        output: {suggest: no}
        annotation: After signs of abuse, trauma, psychosis, mania or an eating disorder, facing fears or sharing out blame is better done with a therapist.
      - id: checking
        conditions: {practice: "C1, C2", checking: yes}
        output: {suggest: no}
        annotation: Weighing the evidence for a doubt is one more check.
      - id: ritual
        conditions: {runs_today: ">= 3"}
        output: {suggest: no}
        annotation: A practice done three times in one day may be turning into a ritual.
      - id: otherwise
        conditions: {}
        output: {suggest: yes}
        annotation: No caution applies.
