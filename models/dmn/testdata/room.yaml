process_id: room-booking
decisions:
  - decision_id: gw-size
    decision_name: Room size
    activity_id: choose
    hit_policy: P
    inputs:
      - name: Guests
        type: integer
        values: ["[1..40]"]
      - name: Kind of event?
        type: string
        values: [talk, "dinner, formal", party]
    outputs:
      - name: Room
        type: string
        values: [Hall, Study]
    rules:
      - rule_id: small
        conditions:
          guests: any
        output:
          room: Study
        annotation: The study will do unless something needs the hall.
      - rule_id: large
        conditions:
          guests: "> 12"
        output:
          room: Hall
        annotation: The study seats twelve.
      - rule_id: loud
        conditions:
          guests: "<= 12"
          kind_of_event: not(talk)
        output:
          room: Hall
        annotation: No food in the study.
