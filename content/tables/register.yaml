# The manner of a reply. Humour Allowed is false in a first session, and for a member who has turned it off.
decisions:
  - decision_id: register
    decision_name: Register
    activity_id: choose-register
    hit_policy: F
    inputs:
      - {name: Tender, type: boolean}
      - {name: Distress, type: number}
      - {name: Asked Why, type: boolean}
      - {name: Dodges, type: number}
      - {name: Humour Allowed, type: boolean}
      - {name: Joked, type: boolean}
      - {name: Wants Direct, type: boolean}
      - {name: Wants Gentle, type: boolean}
      - {name: Cycle, type: string, values: [none, rumination, worry, avoidance, perfectionism, self_criticism, symptom_fixation, insomnia]}
    outputs:
      - {name: Register, type: string, values: [direct, supportive, humorous, teaching]}
    rules:
      - id: tender
        conditions: {tender: yes}
        output: {register: supportive}
        annotation: The talk has touched trauma, grief, loss, violence or suicide.
      - id: distressed
        conditions: {distress: ">= 7"}
        output: {register: supportive}
        annotation: The member is in pain.
      - id: asked
        conditions: {asked_why: yes}
        output: {register: teaching}
        annotation: The member asked for an explanation.
      - id: wants-gentle
        conditions: {wants_gentle: yes}
        output: {register: supportive}
        annotation: The member asked for gentleness.
      - id: wants-direct
        conditions: {wants_direct: yes}
        output: {register: direct}
        annotation: The member asked for plain speaking.
      - id: dodging
        conditions: {dodges: ">= 2"}
        output: {register: direct}
        annotation: The member keeps circling or explaining away.
      - id: joked
        conditions: {humour_allowed: yes, joked: yes}
        output: {register: humorous}
        annotation: The member has seen the absurdity first.
      - id: moderate
        conditions: {distress: "[3..6]", humour_allowed: yes}
        output: {register: humorous}
        annotation: Distress is moderate, so the habit can be seen from outside.
      - id: absurd
        conditions: {humour_allowed: yes, cycle: "rumination, avoidance, perfectionism"}
        output: {register: humorous}
        annotation: These habits have an absurd side.
      - id: otherwise
        conditions: {}
        output: {register: supportive}
        annotation: Warmth is the default.
