# How strongly a lack of progress suggests a specialist. Mood Screen is the latest
# PHQ-2 total, and null if there is none from the last four weeks.
decisions:
  - decision_id: stall
    decision_name: Stall
    activity_id: follow-scores
    hit_policy: F
    inputs:
      - {name: Stalled Sessions, type: number}
      - {name: Mood Screen, type: number}
    outputs:
      - {name: Suggestion, type: string, values: [none, gentle, firm]}
    rules:
      - id: low-and-stuck
        conditions: {stalled_sessions: ">= 6", mood_screen: ">= 4"}
        output: {suggestion: firm}
        annotation: Mood is low, and six or more sessions have brought no progress.
      - id: stuck
        conditions: {stalled_sessions: ">= 4"}
        output: {suggestion: gentle}
        annotation: Four or more sessions have brought no progress.
      - id: otherwise
        conditions: {}
        output: {suggestion: none}
        annotation: There is progress, or too little to tell.
