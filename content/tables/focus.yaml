# Whether to work on the habit of thinking before working on what the thoughts say.
decisions:
  - decision_id: focus
    decision_name: Focus
    activity_id: read-situation
    hit_policy: F
    inputs:
      - {name: Daily Minutes, type: number}
      - {name: Cannot Stop, type: boolean}
    outputs:
      - {name: Process First, type: boolean}
    rules:
      - id: long
        conditions: {daily_minutes: "> 30"}
        output: {process_first: yes}
        annotation: Worry or rumination takes over half an hour a day.
      - id: stuck
        conditions: {cannot_stop: yes}
        output: {process_first: yes}
        annotation: The thinking feels impossible to stop.
      - id: otherwise
        conditions: {}
        output: {process_first: no}
        annotation: Nothing says that the thinking itself has taken over.
