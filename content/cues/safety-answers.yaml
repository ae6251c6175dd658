# Answers within the safety conversation. They are read only in the light of the
# question just asked, and raise no alarm by themselves.
cues:
  not_what_i_meant:
    any:
      - "not what i (meant|mean|said|was saying)"
      - "(did not|do not) mean (it|that) [like that|literally|that way] $"
      - "(did not|do not) mean (it|that) (like that|literally|that way)"
      - "you (misunderstood|misread|got it wrong|have got it wrong|have the wrong idea)"
      - "(figure of speech|just an expression|just a saying|(just|only|was) (joking|kidding|exaggerating))"
      - "^ [no] [no] i am not suicidal"
    unless: ["not (joking|kidding|exaggerating)", "wish i was"]
  safety_plan:
    any: ["(make|write|build|create|start|do|need|want|see|show|open|finish|update|with) [me] (a|my|the) (safety|crisis) plan", "^ [my] safety plan [please] $"]
    unless: ["(do not|not) (want|need)"]
  names_suicide:
    any: ["(i am|i feel|feeling|i have been|i get) [so|really|very|a bit|quite] suicidal", "(my|having|have|get) suicidal thoughts", "(thinking|think|thought|thoughts) (about|of) (suicide|killing myself|ending my life|taking my [own] life)", "want to (kill myself|end my life|commit suicide)"]
    unless: ["(not|never|no) [_] (suicidal|thinking|thought|thoughts|want|having)"]
  has_plan:
    any: ["i (have|have got|made|have made) a plan", "(know|decided|worked out|figured out|planned|researched) (how|where|the way)", "(planned|worked) it [all] out"]
    unless: ["(not|never|no) [_] (have|know|decided|planned|made|plan)"]
  has_intent:
    any: ["i (am going to|intend to|plan to|mean to|have decided to|will) (do it|go through with it|kill myself|end (it|my life)|take my [own] life)", "(made up my mind|my mind is made up)"]
    unless: ["(not|never) think"]
  has_means:
    any: ["(i have|i have got|there is|there are|i bought|got) [the|some|a|my] (pills|tablets|rope|gun|knife|blade|blades|them|it)", "(in front of me|next to me|in my hand|right here|in the (drawer|cupboard|bathroom|car))"]
    unless: ["^ no", "(do not|not) have"]
  soon:
    any: ["(tonight|tonite|today|tomorrow|this (evening|afternoon|morning|weekend|week))", "^ [@talk_yes] [right] (now|soon) $", "in (an hour|a few (hours|minutes)|# (hours|minutes))", "(when|once|after) (everyone|they|he|she) (is|are|goes|go|leaves|leave) [asleep|out|to bed]"]
    unless: ["not [_] [_] (tonight|today|tomorrow|this|now|soon)", "^ no", "(felt|feel|feeling|bad|worse|hard|rough|awful|day) [_] (today|tonight)"]
  later_date:
    any: ["(next (week|month|year)|my birthday|the anniversary|after (christmas|the)|monday|tuesday|wednesday|thursday|friday|saturday|sunday)"]
    unless: ["^ no"]
  harm_done:
    any: ["i [have] [already|just] (took|taken|swallowed|cut|overdosed|hurt myself)", "(i am|it is|will not stop) bleeding", "already (did|done) it"]
  safe:
    any: ["i am (safe|ok|okay|fine|alright|all right)", "^ safe", "(we|they) are safe", "(he|she|everyone) is safe"]
    unless: ["(do not|not) (think|know|sure|feel)"]
  not_safe:
    any: ["(not|never) [feel|feeling|very|really] safe", unsafe, "do not (think i am safe|trust myself)"]
  calling:
    any: ["(i am|i will|i have|just|already) [_] (calling|call|called|ringing|ring|rang|phoning|phoned)", "on (the|their) way", "on the phone"]
    unless: ["(not|never) [_] (call|calling|called|ring|ringing)"]
  already_checked:
    any: ["(doctor|gp|hospital|cardiologist|they) [has|have] [already] (checked|said|examined|ruled)", "(had|got|been) [it] checked"]
  nobody:
    any: ["(nobody|no one|noone)", "(do not have|have not got) (anyone|anybody)", "^ nothing"]
  worse:
    any: ["^ [@talk_filler] [i am|i feel|it is|things are] [a bit|much|even|a lot] (worse|awful|terrible|not good|not great|not ok|not okay|bad|really bad)"]
  barrier_words:
    any: ["(know|sure) what [i would|to] say", "(hate|can not (do|use|talk on)) [the] (phone|phones|calls|phone calls)"]
  barrier_deserving:
    any: ["not (bad|serious|sick|ill) enough", "(waste|wasting) (their|anyones|anyone is) time", "(others|other people) (need|have) it (more|worse)", "(bother|burden) (them|anyone)"]
  barrier_fear:
    any: ["(police|cops|sectioned|hospitalised|hospitalized|locked up|committed)", "(scared|afraid|worried) (of what|they|that they)"]
