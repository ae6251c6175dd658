# Asking for a plan, changing or leaving one, and the signs by which content/scenarios are recognised.
words:
  plan_word: ["(plan|programme|program|scenario|roadmap)"]
  plan_kind: ["(proper|real|actual|longer|long term|longer term|structured|step by step|weekly|treatment|therapy|coaching|clear)"]
  plan_worry: ["(worry|worrying|worries|generalised worry|generalized worry|worrying less)"]
  plan_rumination: ["(rumination|ruminating|replay|replaying|dwelling|out of the replay)"]
  plan_procrastination: ["(procrastination|procrastinating|putting things off|getting started)"]
  plan_company: ["(social anxiety|social|shyness|easier in company)"]
  plan_mood: ["(low mood|mood|depression|moving again)"]
  plan_sleep: ["(sleep|sleeping|insomnia|letting sleep come)"]
  plan_topic: ["(@plan_worry|@plan_rumination|@plan_procrastination|@plan_company|@plan_mood|@plan_sleep)"]
  plan_for: ["@plan_word (for|on|about|to stop|to help with|to tackle|to work on|to fix) [my|the|this]"]
  plan_people: ["(people|everyone|everybody|others|they|colleagues|coworkers|classmates|strangers)"]

cues:
  asks_for_plan:
    any:
      - "(give me|make me|can i (have|get)|could i (have|get)|can we (make|have|do|follow|start|try)|could we (make|have|do|follow|start|try)|let us (make|follow|start|do|try)|do you have|have you got|is there|suggest|recommend|propose|(can|could) you (make|build|create|put together|set up)|help me (make|build)) [me] (a|an|some|some kind of|some sort of) [@plan_kind] [@plan_kind] [@plan_topic] @plan_word"
      - "i (need|want|would like) [to (follow|start|have)] (a|an|some kind of|some sort of) [@plan_kind] [@plan_kind] [@plan_topic] @plan_word"
      - "^ [@talk_filler] [a] [@plan_kind] @plan_word [@talk_please] $"
      - "(start|try|follow|begin|do|switch to|change to) the @plan_topic @plan_word"
      - "(switch|change) to (a|the) @plan_for @plan_topic"
      - "tell me [more] about (the|that|this) @plan_word"
      - "(want|need|would like) (something [more] structured|[some|more] structure) [here|to this|to follow|@talk_please] $"
      - "work on (this|it) (properly|long term|systematically|over (several|a few|the next few) weeks)"
    unless: ["(do not|not) (want|need)", "(safety|crisis|business|meal|lesson|payment|project|birth|backup|escape) plan", "plan b"]
  asks_where_in_plan:
    any:
      - "where (am i|are we) [up to] (in|on|with) (the|my|our|this) @plan_word"
      - "(what|which) (phase|stage|scenario|plan) (am i|are we) (in|on|at|following)"
      - "^ [@talk_filler] [so] (what is|show me|show|remind me of|how is) (the|my|our) [current] (@plan_word|phase) [going|@talk_please] $"
      - "(next step|what is next) (in|on|of) (the|my|our|this) @plan_word"
      - "^ [@talk_filler] [let us|can we] (continue|carry on|go on|get on) with (the|my|our) @plan_word [@talk_please] $"
      - "^ my @plan_word $"
  changes_plan:
    any:
      - "^ [@talk_filler] [i want to|i would like to|can i|can we|could we|let us] (change|switch|swap) [the|my|our|this] (@plan_word|plans|scenarios) [@talk_please] $"
      - "^ [@talk_filler] [can i|can we|i want to|i want|i would like|let us] [try|have|pick|choose|switch to] (a different|another) @plan_word [instead|@talk_please] $"
      - "(what|which) [other] (plans|programmes|programs|scenarios) (are there|do you have|have you got|can i)"
      - "(show|list) [me] [all] [the] [other] (plans|programmes|programs|scenarios) [@talk_please] $"
  leaves_plan:
    any:
      - "^ [@talk_filler] [i want to|i would like to|can i|can we|could we|let us] (leave|stop|quit|drop|end|cancel|pause|come off) [following] (the|my|our|this) [@plan_topic] @plan_word [@talk_please] $"
      - "i do not want to (follow|do|be on|continue|continue with) (the|my|this|a) @plan_word [anymore|any more|@talk_please] $"
  accepts_plan:
    any: ["^ [@talk_filler] [@talk_yes] [let us|i will|i want to|i would like to] (start|follow|do|try|accept|take) (the|this|that) @plan_word [@talk_please] $", "^ [@talk_filler] [@talk_yes] (i accept|accept|sign me up|i am in) $"]
  asks_next_step:
    any: ["^ [@talk_filler] (what is next|what next|next step|what is the next step) [@talk_please] $"]

  plan_for_worry:
    any: ["@plan_for @plan_worry", "@plan_worry @plan_word"]
  plan_for_rumination:
    any: ["@plan_for @plan_rumination", "@plan_rumination @plan_word"]
  plan_for_procrastination:
    any: ["@plan_for @plan_procrastination", "@plan_procrastination @plan_word"]
  plan_for_company:
    any: ["@plan_for @plan_company", "@plan_company @plan_word"]
  plan_for_mood:
    any: ["@plan_for @plan_mood", "@plan_mood @plan_word"]
  plan_for_sleep:
    any: ["@plan_for @plan_sleep", "@plan_sleep @plan_word"]

  puts_things_off:
    any: ["procrastinat*", "(put|putting|puts) [_] [_] [_] off", "(can not|never|have not) [even] (start|started|begin|get started)", "(leave|leaving|left) ... last minute"]
  in_company:
    any:
      - "(in front of|around|with|among|talking to|talk to|speaking to|meeting) [other|new] (people|others|strangers|a group|groups|the class|an audience)"
      - "(party|parties|socialising|socializing|small talk|public speaking|in public|in meetings|in groups|speak up|speaking up)"
      - "social (event*|situation*|thing*|gathering*|occasion*|anxiety)"
      - "@plan_people [can|will|would|is|are] (see|notice|noticing|staring|stare|watching|looking at me|judging|judge)"
  fears_judgement:
    any:
      - "(social anxiety|socially anxious|socially awkward|painfully shy)"
      - "(scared|afraid|terrified|fear|dread*) [of] (being judged|embarrassing myself|blushing|small talk|public speaking|speaking up|parties)"
      - "@plan_people [will|would|must|all] (think|thinks) i am (weird|boring|awkward|odd|strange)"
      - "@plan_people (is|are) [all] (judging|staring at) me"
  feels_flat:
    any:
      - "@talk_i_feel [@talk_very] (sad|down|low|flat|empty|numb|depressed|miserable|unmotivated)"
      - "(no|zero) (energy|motivation)"
      - "(low mood|can not be bothered|can not get out of bed|lost interest|do not enjoy anything|nothing (is|feels) (fun|enjoyable))"
