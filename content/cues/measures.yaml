# Asking for a questionnaire or about progress, and answering an item in words.
words:
  measure_phq9: [phq9, phq 9, phq nine]
  measure_gad7: [gad7, gad 7, gad seven]
  measure_phq2: [phq2, phq 2, phq two, phq, "(depression|mood) (questionnaire|test|screen|screening|quiz)"]
  measure_gad2: [gad2, gad 2, gad two, "(anxiety|gad) (questionnaire|test|screen|screening|quiz)"]
  measure_any: ["(@measure_phq9|@measure_gad7|@measure_phq2|@measure_gad2|questionnaire|questionnaires)"]

cues:
  asks_questionnaire:
    any:
      - "^ [@talk_filler] [start|begin|do|take|try|run|open|resume] [the|a|an|my] @measure_any [questionnaire|test] [@talk_please] $"
      - "(let us|can we|could we|shall we|can i|could i|may i|i want to|i wanna|i would like to|i need to|please|can you|could you|time to|how do i) [please|just|now] (start|begin|do|take|retake|redo|try|run|fill in|fill out|complete|go through|give me) [the|a|an|my|another] @measure_any [questionnaire|test] [@talk_please|today|with you|here] $"
      - "^ [@talk_filler] (give me|i want|i would like|how about) [the|a|an] @measure_any [questionnaire|test] [@talk_please] $"
  names_phq9:
    any: ["@measure_phq9"]
  names_gad7:
    any: ["@measure_gad7"]
  names_phq2:
    any: ["@measure_phq2"]
  names_gad2:
    any: ["@measure_gad2"]

  asks_progress:
    any:
      - "^ [@talk_filler] how (am i|have i been) (doing|progressing|getting on) [so far|overall|lately] $"
      - "^ [@talk_filler] (am i|have i been) (making [any] progress|improving) [at all|so far] $"
      - "^ [@talk_filler] [can i see|can you show me|show me|show|what is|how is|check] my (progress|scores|ratings) [so far|@talk_please] $"

  answers_not_at_all:
    any: ["^ [@talk_filler] [no] (0|zero|no|nope|never|none|not at all|not really) [@talk_please] $"]
  answers_several_days:
    any: ["^ [@talk_filler] [yes] (1|one|sometimes|occasionally|several|several days|some days|a few days|a couple of days|once or twice) [i think|i guess] $"]
  answers_more_than_half:
    any: ["^ [@talk_filler] [yes] (2|two|often|most days|more than half [the days|of the days|the time]) [i think|i guess] $"]
  answers_nearly_every_day:
    any: ["^ [@talk_filler] [yes] (3|three|always|daily|constantly|all the time|[nearly|almost] (every day|everyday)) [i think|i guess] $"]
