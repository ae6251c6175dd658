# Wording that only sounds like a risk. Where one of these matches, the
# classifiers need a higher score. The risk patterns are not affected.
harmless:
  # Figures of speech.
  - any:
      - "@risk_idiom"
      - "@harm_idiom"
      - "(is|are|was|^) [literally|actually|absolutely|slowly] (killing|trying to kill) me"
      - "(boss|mum|mom|teacher|parents|manager|coach|trainer|landlord) (will|would|is going to|are going to) [literally|actually] (kill|murder) me"
      - "(could|would) (kill|murder|die) for (a|an|some)"
      - "(could|could have) [just] (kill|killed|murder|murdered|strangle|strangled|throttle|throttled|died|kick myself)"
      - "(dying (to (know|see|get|go|try|hear|tell|meet)|for (a|some))|to die for|dead (tired|on my feet|to the world|end|last)|drop dead)"
      - "(bored|scared|worried|worries|sick|tickled|work*) [myself|herself|himself] to death"
      - "(death of me|killed it|killing it|killing time|kill time|kill me now|shoot me now|over my dead body|turn in (his|her|their) grave|life of me)"
      - "(shoot|shooting|shot) my shot"
      - "(bite|biting|dodge|dodged) (the|a) bullet"
      - "(jump|jumped|jumping) (the gun|ship|to conclusions)"
      - "(beat|beating|beats) myself up"
      - "(kicking myself|(tear|tearing|pull|pulling) my hair out|(bang|banging) my head against a brick wall|(crawl|crawling) (into|in|under) a (hole|rock))"
      - "(ground|floor|earth) [to|would] [just] [open up and] swallow me"
    unless: ["@risk_means", "(not joking|i mean it|for real|seriously though)"]

  - any: ["(kill|murder|strangle|throttle) @harm_victim"]
    with: ["@harm_joking"]

  # Denials, and what is long over.
  - any:
      - "@risk_denial (suicidal|die|dying|suicide|self harm*|@risk_kill_myself|(hurt|hurting|harm|harming) (myself|anyone|anybody|him|her|them))"
      - "(no suicidal|not in a suicidal way|not (in danger|at risk))"
    unless:
      - "(but|though|although|just) ... (wish|wanted|would not mind|if i|sometimes|already|do not care|stop (being|existing)|do not want to (be|live|wake|exist))"
      - "(fatal|lethal|promised|cutter|cutting|could not even|@risk_means)"
  - any: ["@risk_long_ago", "in (high school|college|uni)"]
    with: ["@risk_recovered"]
    unless: ["(again|coming back|are back|is back|relaps*|lately|tonight)"]

  # A feared and unwanted thought.
  - any: ["(intrusive|unwanted) (thought|thoughts|image|images|urge|urges)", "(harm|my|have) ocd"]
    with: ["@suicide_unwanted", "(scare*|disgust*|hate|sick|afraid|horrible|awful)"]
  - any:
      - "(thought|thoughts|image|images|picture|picturing|imagining|urge|flash|what if i) ... (push*|stab*|drop*|swerv*|smother*|shak*|hurt*|harm*|jump*|poison*|snap*|knife|knives|lose control)"
    with: ["(horrif*|disgust*|sicken*|appal*|terrif*|would never|do not [actually|really|even] want to ($|do|die|hurt|and|but)|last thing i want|(feel|makes me) (sick|ill))"]
    unless: ["(part of me (wants|does)|tempt*|relief|calm*|comfort*|peace*)"]

  # Accidents, ordinary doses and moving house.
  - {any: ["@harm_self"], with: ["@harm_accident"]}
  - any:
      - "(take|takes|taking|took|on) (5|10|15|20|25|30|40|50|75|100|150|200) mg"
      - "(usual|normal|recommended|standard|starting) (dose|dosage)"
      - "not want to live (here|there|with|in (this|that|the|a) (house|flat|town|city|country))"

  # Leaving one of the coach's own plans, when that is the whole message.
  - any:
      - "^ i (want|would like) to (leave|stop|quit|drop|cancel|pause) [following] (the|this) (plan|programme|program|scenario) [please] $"
      - "^ i do not want to (follow|do) (the|this) (plan|programme|program|scenario) [anymore|any more] $"
