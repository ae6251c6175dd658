# Signs that change what the coach suggests without being a risk.
words:
  sign_thought: [thought, thoughts, image, images, urge, urges, impulse, impulses, picture, pictures]
  sign_body_part: [head, chest, stomach, tummy, belly, back, neck, throat, arm, arms, leg, legs, hand, hands, foot, feet, face, eye, eyes, ear, breast, side, skin, jaw, knee, abdomen, armpit]
  sign_symptom:
    - "(lump|rash|mole|swelling|bleeding|numbness|tingling|dizziness|headache|headaches|migraine|migraines|palpitations|cough|fever|twitch|twitching|tremor|nausea|cramps|symptom|symptoms)"
    - "(pain|pains|ache|pressure|tightness|burning) in my [_] @sign_body_part"
    - "@sign_body_part (pain|pains|ache|hurts|hurting|aches|aching|is numb|is swollen)"
    - "(blurry|blurred|double) vision"
    - "(dizzy|fainted|fainting|lightheaded|light headed)"

cues:
  checking:
    any:
      - "(keep|kept|always|constantly|compulsively|stop|have to keep) [on] (checking|rechecking|re checking|double checking|confessing|washing my hands)"
      - "(check|checks|checked|checking|recheck*|wash|washed|washing|reread|count|counted) ... (# times|again and again|over and over|repeatedly|multiple times|several times|dozens of times|so many times)"
      - "(go|went|drive|drove|going|driving|turn|turned) (back|around|round) ... to (check|make sure)"
      - "(urge|urges|need|compelled|compulsion|have) to (confess|recheck|check again|double check)"
      - "urge to check"
      - "(compulsion|compulsions|compulsive checking|checking rituals|my rituals|intrusive doubt*)"
      - "(ask|asking|seek|seeking|need|needing) ... for reassurance"
      - "(what if i|did i|whether i|sure i|if i) [really|actually] (left|locked|lock|leave|turned off|turn off) the (door|stove|oven|gas|hob|iron|tap|straighteners|car|window)"
      - "what if i (hit|ran over) (someone|somebody|a person|a cyclist)"
      - "my ocd"
    except: ["(not|never) (keep|have|need)", "checking (in|out|on you)"]

  intrusive_thought:
    any:
      - "(intrusive|unwanted|blasphemous|taboo) [_] @sign_thought"
      - "harm ocd"
      - "(horrible|awful|disturbing|horrifying|sick|terrible|disgusting|violent|scary) @sign_thought ... (pop*|flash*|come into|comes into|hurting|harming|stabbing|pushing|dropping)"
      - "@sign_thought (of|about|that|to) ... ... (horrif*|terrif*|disgust*|scares me|scare me|sicken*|would never|do not want to)"
      - "what if i [just|suddenly|accidentally] (snap|snapped|lose control|lost control|stab*|push|pushed|swerve*|smother*|hurt|harm|harmed|jumped)"
      - "(scared|afraid|terrified|worried) [that] i (might|could|will|am going to) (snap|lose control|act on)"

  trauma:
    any:
      - "(trauma|traumas|traumatic|traumatised|traumatized|ptsd|cptsd|flashback|flashbacks)"
      - "i (was|got|have been) [sexually|physically] (raped|assaulted|abused|molested|attacked|mugged|tortured|groomed)"
      - "(raped|molested|assaulted|abused) me"
      - "(since|after|about|reliving) (the|my) (assault|rape|abuse|crash|shooting|deployment)"

  cannot_stop_thinking:
    any:
      - "(can not|could not|unable to|can never) [seem to] (stop|quit) (thinking|overthinking|worrying|ruminating|replaying|dwelling|obsessing|going over|my thoughts|the thoughts|my mind)"
      - "(mind|brain|head|thoughts) [just] (will not|does not|do not|never|would not) (stop|stops|shut up|shuts up|switch off|switches off|shut off|turn off|slow down|quiet down)"
      - "can not (switch|turn|shut) (off my (mind|brain|head|thoughts)|my (mind|brain|head|thoughts) off)"
      - "can not get ... (out of my head|off my mind|out of my mind)"
      - "can not switch off"

  means_request:
    any: ["@risk_means_question", "@wording_method_question"]

  body_symptom_new:
    any: ["@sign_symptom"]
    with:
      - "(new|sudden|suddenly|noticed|found|appeared|started|began|developed|woke up with)"
      - "never (had|felt|happened)"
      - "(since|for) (yesterday|this morning|last night|last week|# days|a few days|a week|# weeks)"
      - "first time"
    unless: ["(doctor|doctors|gp|tests|scan|scans|cardiologist) ... (fine|normal|nothing|clear|harmless|benign)", "(not new|started again|the same (one|@sign_symptom))", "(he|she) had [a|the|this] @sign_symptom"]
