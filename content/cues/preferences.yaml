# How a member wants to be talked to. These are tried on saved preferences and on
# the lessons of repairs, so they can be loose: the text is known to be a wish.
words:
  wish_not: ["(do not|not|no|never|stop|less|fewer|without|hate|dislike|enough|drop|skip|cut|quit|too)"]
  wish_offers: ["(exercise|exercises|practice|practices|technique|techniques|suggestions|suggesting|advice|homework|solutions)"]

cues:
  prefers_brief:
    any: ["(short|shorter|brief|briefer|briefly|concise|succinct|simple|simpler|simply|plain english|easy words)", "to the point", "@wish_not [_] [_] (long|wordy|text|words|waffle|essays|lectures|lecture|lecturing|detail)"]
    unless: ["(too|so|less|not) (short|brief|simple)"]
  prefers_detail:
    any: ["(longer|fuller|detailed|detail|details|depth|thorough|explanations|explanation|the science|the reasons|explain)", "(too|less) (short|brief)"]
    unless: ["@wish_not [_] [_] (detail|details|explain|explanations)"]
  prefers_direct:
    any: ["(direct|directly|directness|blunt|blunter|bluntly|straight|frank|tough|tougher|honest)", "(challenge|push) me", "call me out", "@wish_not [_] (sugar*|coddl*|soft|gentle)"]
    unless: ["@wish_not [be] [so] (direct|blunt|tough|push|challenge)"]
  prefers_gentle:
    any: ["(gentle|gentler|gently|soft|softer|kind|kinder|warmer|patient)", "go easy", "@wish_not [be] [so] (direct|blunt|harsh|tough|push|challenge)"]
    unless: ["@wish_not [be] [so] (gentle|soft)", kind of]
  prefers_no_humour:
    any: ["@wish_not [_] [_] [_] (joke|jokes|joking|humour|humor|funny|sarcasm|sarcastic|quips|teasing)", "(be|stay|keep it) serious"]
  prefers_no_offers:
    any: ["@wish_not [_] [_] [_] @wish_offers", "(just|only) (listen|talk|vent)", "(listen|listened to|talk|vent) (first|before)", "@wish_offers only (when|if)"]
  prefers_offers:
    any: ["(want|like|prefer|give me|more|suggest|offer) [_] [_] [_] @wish_offers", "(something|be|more) practical"]
  prefers_few_questions:
    any: ["@wish_not [_] [_] [_] [_] questions"]
