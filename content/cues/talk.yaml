# What a message asks for or says in passing. docs/understanding.md gives the
# phrase language. Cues whose names begin with only_ or run_ match a whole message.
words:
  talk_filler: [ok, okay, well, um, umm, erm, hmm, oh, ah, so, actually, honestly, right, sorry, please, just, um well, oh well]
  talk_please: [please, pls, plz, thanks, thank you, now, for now, then, for me, again, mate]
  talk_yes: ["(yes|yeah|yep|yup|yea|ya|aye|y|sure|definitely|absolutely|exactly|correct|totally|indeed|mhm|uh huh)", of course, spot on, pretty much, "that is (it|right|me|true|close)", that fits, "sounds (right|about right|like me)"]
  talk_no: ["(no|nope|nah|n|never)", not really, not quite, not at all, not exactly, "i do not think so", of course not, definitely not]
  talk_unsure: ["[i] (do not|dont) [really] know", dunno, idk, "[i am] not [really] sure", no idea, unsure, hard to say, who knows, "i can not (tell|say|think)"]
  talk_exercise: ["(exercise|exercises|practice|practices|technique|techniques|tool|tools|activity|tip|tips|strategy|strategies|suggestion|suggestions|recommendation|recommendations)"]
  talk_person: ["(mum|mom|mother|dad|father|wife|husband|partner|son|daughter|baby|child|brother|sister|friend|gran|grandma|grandmother|grandad|grandpa|grandfather|nan|aunt|uncle|cousin|boyfriend|girlfriend|fiance|dog|cat|pet|parents)"]
  talk_very: ["(so|really|very|quite|pretty|just|a bit|a little|kind of|incredibly|completely|totally|always)"]
  talk_i_feel: ["(i am|i feel|feeling|i have been|i have been feeling|i get|i felt|feel)"]
  talk_article: ["(the|a|an|some|that|this|my|another|a quick|a bit of)"]

cues:
  # Short answers.
  "yes":
    any: ["^ [@talk_filler] @talk_yes", "^ i (do|have|am|can|did|will|could|might|think so|guess so|suppose so) $", "^ (probably|i think so|i guess)", "(yes|yeah) $"]
    unless: ["^ [@talk_filler] (of course|definitely|absolutely|probably) not", "^ yeah no"]
  "no":
    any: ["^ [@talk_filler|what|god|i said] @talk_no", "^ i (do|have|am|can|did|will|would|could) (not|never) [_] [_] $", "^ (probably|absolutely) not", "^ yeah no", "^ not (now|right now|tonight|today|at the moment)", "^ (nothing|none) $", "^ i (would|will|could) (never|not) (do|act|go through)", "^ i (do not have|have not got|have not made) (a|any) plan*"]
    unless: ["^ [@talk_filler] no idea", "^ i do not know", "^ no (one|point)", "(yes|yeah) $", "not yet"]
  unsure:
    any: ["^ [@talk_filler] @talk_unsure", "^ [@talk_filler] (maybe|perhaps|possibly)", "^ [no] not yet"]
  sometimes:
    any: ["^ [@talk_filler] (sometimes|occasionally|kind of|kinda|sort of|a bit|a little|somewhat|vaguely|partly|now and then|at times|on and off)"]
  only_yes:
    any:
      - "^ [@talk_filler] [@talk_yes] (@talk_yes|ok|okay|alright|all right|fine|go on|go ahead|why not|sounds good|i would like that|i am ready|ready) [@talk_please] $"
      - "^ [@talk_filler] [@talk_yes] (let us|i will|i can|i would like to|i want to) (go|start|begin|try|do it|do that|do this|try it|try that|give it a (go|try|shot)) [@talk_please] $"
      - "^ [@talk_filler] [@talk_yes] (start|begin|do it|try it|start it|i try|please) $"
  only_no:
    any: ["^ [@talk_filler] (@talk_no|not now|not right now|not today|maybe later|later|no not now) [@talk_please] $"]
  only_ok:
    any: ["^ (ok|okay|k|alright|all right|right|fine|hmm|hm|mm|i see|fair enough|makes sense|that makes sense|true|cool|i guess|i suppose) $"]
  only_unsure:
    any: ["^ [@talk_filler] @talk_unsure [really] $"]
  only_nobody:
    any: ["^ [@talk_filler] [there is|i have] (nobody|no one|nothing|none) [really] $", "^ i do not have (anyone|anybody|any|one) $"]

  # Offers.
  suggest:
    any:
      - "^ [@talk_filler] (suggest|recommend)"
      - "(can|could|would|will|do) you [please] (suggest|recommend)"
      - "(suggest|recommend) (something|anything|one|me something|a|an|some)"
      - "(give|show|teach|offer|got|have you got|do you have|is there|are there|need|want|would like|looking for|try|do) [me] (a|an|any|some|another) [_] [_] @talk_exercise"
      - "(any|your) [_] (suggestion|suggestions|recommendation|recommendations|tips|ideas|advice) [for me|please] $"
      - "any (suggestions|recommendations|tips|exercises|practices|techniques) (for|on|to|that)"
      - "(what|which) [_] @talk_exercise (should|can|could|would|might|do|will|is|fits|suits|helps)"
      - "(give me|need|want|is there|got) (something|anything) [quick|short|small|practical] (to try|i can try|i could try|i can do|that (helps|would help|might help|could help)|to help|to calm)"
      - "(give me|need|want) something (quick|short|practical)"
      - "what (should|can|could) i try"
      - "^ [a|an] @talk_exercise [please] $"
      - "(point me to|help me (pick|choose|find)|pick|choose) (a|an|something|one) [@talk_exercise|for me] $"
      - "open to (suggestions|ideas|trying)"
      - "(any ideas|any thoughts on) what (i|to)"
      - "(got|have you got|do you have) (anything|something) (for|that|to|quick)"
      - "anything (quick|short|i can try|i could try|i can do) $"
      - "what (are my options|should i (work on|practise|practice|start with)|else (can|could|should) i)"
    unless: ["(do not|not) (want|need|suggest|recommend|give me|looking for)", "stop suggesting", "no more"]
  only_suggest:
    any: ["^ [@talk_filler] [can you|could you] (suggest|recommend) (something|another [_]|a different [_]) [else|different] [instead] [@talk_please] $"]
  what_to_do:
    any:
      - "what (should|can|could|do) i do [about (it|this|that)|now|then|instead] $"
      - "what (would|might|could|will) (help|work)"
      - "where (do|should|can) i (start|begin)"
      - "what (i must|must i|i should|i can) do $"
      - "how (do|can|could) i (stop|deal with|cope|get over|fix|break|calm|let go|get out of|switch off|make it stop)"
      - "^ [@talk_filler] (help|help me|i need help|can you help|can you help me) [@talk_please] $"
      - "help me (stop|calm|relax|sleep|switch off|with this)"
  # A question that is the worry itself, and no request for help.
  wonders:
    any: ["(what if|why|am i|did i|was i|should i have|will i|will they|will it|what is wrong with|do they|does (he|she)|is it|is that)"]
  not_ready:
    any: ["not ready to change", "just (curious|looking|browsing)"]
  rejects_practice:
    any: ["(tried|hated|hate|did not like|sick of|did not work|does not work|other than|apart from|not want)"]
  past_illness:
    any: ["i (was|have been|get|went|had|have|have had) [a|an] (manic|hypomanic|psychotic|psychosis|mania|anorexia|anorexic|bulimia|bulimic|eating disorder)", "and was (manic|psychotic)", "(my|an) (abusive|eating disorder)"]
  declines:
    any:
      - "(do not|would rather not|not going to) [want to|feel like] (do|doing|try|trying) (an|any|a|that|this|it|those|either) [_] $"
      - "(do not|not) [really] (want|need|in the mood for|up for|into) [an|any|a|more] @talk_exercise"
      - "(no|no more|stop suggesting) @talk_exercise"
      - "^ (i would rather not|no thanks|no thank you|not now|pass|neither)"
  something_else:
    any: ["^ [@talk_filler] [no] [is there|have you got|try|suggest] (something|anything) (else|different) [@talk_please] $", "^ [a] (different|another) one [@talk_please] $", "(tried|done) (that|those|both) [already|before]"]
  first_one:
    any: ["^ [@talk_filler] [let us (do|try)] [the] (first|1st|1) [one] [@talk_please] $"]
  second_one:
    any: ["^ [@talk_filler] [let us (do|try)] [the] (second|2nd|2|other) [one] [@talk_please] $"]
  why_this:
    any: ["^ [but|and] why [this|that|these|those] [one|ones] $", "why (did|do|would) you (suggest|pick|choose|recommend)", "how (would|will|does) (that|this|it) help"]

  # A practice's name has been replaced by "thepractice" before these are tried.
  practice_requested:
    any:
      - "^ [@talk_filler] [@talk_yes] [fine|alright] [but|then] [just] (start|begin|do|try|run|open|use|launch|resume|continue|carry on) [with] [@talk_article] [practice|exercise] thepractice"
      - "(let us|can we|could we|shall we|can i|could i|may i|i want to|i wanna|i would like to|i need to|i will|i would rather|i am ready to|help me|please|can you|could you|time to) [please|just|now] (start|begin|do|try|run|open|use|practise|practice|make|build|write|go through|work on|fill in|have|resume|continue|carry on|finish|go back to) [with] [@talk_article] [practice|exercise] thepractice"
      - "(guide|walk|take|lead|talk) me through [@talk_article] [practice|exercise] thepractice"
      - "(i want|i would like|i need|give me|how about|help me with|show me|teach me) [@talk_article] thepractice [practice|exercise|technique|one] [@talk_please] $"
      - "give [@talk_article] thepractice a (go|try|shot)"
      - "(start|open) (the|a) thepractice [@talk_please] $"
      - "^ [@talk_filler] [@talk_article] thepractice [practice|exercise|technique|one] [@talk_please] $"
    unless: ["(not|never) [_] [_] [_] [_] thepractice"]
  practice_demanded:
    any: ["^ [@talk_filler] (start|switch to|(let us|can we|could we) (do|try|start|switch to)) [@talk_article] thepractice [practice|exercise] [instead] [@talk_please] $"]
  practice_asked_of:
    any:
      - "(what is|what are|tell me about|tell me more about|explain|what about) [@talk_article] thepractice [practice|exercise|technique] [about|for|exactly|@talk_please] $"
      - "^ what is [@talk_article] thepractice"
      - "(how|why) (does|do|would) [@talk_article] thepractice [practice|exercise|technique] (work|help)"
      - "what does [@talk_article] thepractice (mean|do|involve)"

  # Within a practice.
  run_stop:
    any: ["^ [@talk_filler] [no] [i want to|can we|let us|i would like to|can i] (stop|quit|cancel|exit|end|abort) [this|it|here|there|(the|this) (practice|exercise)] [@talk_please] $", "^ [this is too (much|hard)] i do not want to (do this|continue|carry on with this) [anymore|any more] $"]
  run_pause:
    any: ["^ [@talk_filler] [i want to|i need to|can we|let us|can i] (pause|take a break|finish later|do this later) [this|it|here] [@talk_please] $", "^ (i need a break|hold on|hang on|brb) $"]
  run_back:
    any: ["^ [@talk_filler] [can we|can i|i want to] (back|go back|undo|previous|previous step|go back a step|change my (last|previous) answer) [@talk_please] $", "^ [@talk_filler] [wait] (can i|can we) go back [and|i want to|to] change"]
  run_differently:
    any: ["^ [@talk_filler] [can you|could you] (explain|rephrase|reword|say) [it|that|this] [differently|another way|again] [@talk_please] $", "^ [@talk_filler] (i do not (understand|get it|follow)|what do you mean|what does that mean|huh|what|i am confused) [the question|this|that|by that] $"]
  run_smaller:
    any: ["^ [@talk_filler] [can you|could you] [make (it|this|that)] (smaller|easier|simpler|shorter) [@talk_please] $", "^ [@talk_filler] [this is|that is|it is] too (hard|much|difficult|long) $", "^ i can not do (this|that) [step|one] $"]
  run_skip:
    any: ["^ [@talk_filler] [can we|can i|let us] (skip|pass) [it|this|that] [one|step|part] [@talk_please] $", "^ [i would] rather not say $"]
  run_done:
    any: ["^ [@talk_filler] [no] (done|finished|that is all|that is it|that is everything|no more|nothing else|i am done|all done|next|no|continue) [i think|@talk_please] $"]
  run_resume:
    any: ["^ [@talk_filler] [let us|can we|i want to|i am ready to] (resume|continue|carry on|go back to (it|the (practice|exercise))|pick up where (we|i) left off) [with] [it|the _ [_]] [@talk_please] $"]
  resumes:
    any: ["(resume|continue|carry on|finish|go back to)"]
  run_why:
    any: ["^ [@talk_filler] [but|wait] (why|how) (does|would|will|should|is) (this|that|it) [even|actually|supposed to|going to|meant to] (work|help)", "^ [@talk_filler] [but|wait] (what is the point of|why am i doing|why are we doing|why do i need) (this|that) [step|exercise|practice] $", "^ what is this (for|supposed to do|meant to do)", "^ [but] why $", "^ (does|will) this [really|actually|even] (work|help) $"]
  run_how_long:
    any: ["^ [@talk_filler] how (long (does|will|is) (this|it) (take|going to take|last)|much longer|many more (steps|questions)|many steps)"]
  run_is_it_safe:
    any: ["^ [@talk_filler] is (this|this exercise|this practice) (safe|dangerous|risky)", "^ (can|could|will) this make (it|things|me) worse"]
  run_asks_coach:
    any: ["^ [@talk_filler] (can|could|do|are|will|would) you", "^ [@talk_filler] (do i have to|am i (supposed|meant) to|what should i (write|put|say)|am i doing (this|it))"]
  step_out:
    any: ["(can we|could we|let us|i want to|i would rather|i would like to) [just] (talk about something else|change the subject|change topic|talk instead)", "(i just want|can we [just] (get|have)) [some] help with", "can we [just] (work on|go back to|get back to) (my|the)", "^ (talk about something else|change of subject|stop asking [me] [questions]|no more questions)", "^ i do not want to talk about (it|this|that) [anymore|any more|now|right now] $"]

  # The shape of the talk.
  greeting:
    any: ["^ (hi|hello|hey|hiya|heya|yo|howdy|good morning|good afternoon|good evening|morning|evening) [there|again|coach|evenkeel] [how are you [today|doing]] $", "^ how are you [today|doing] $"]
  goodbye:
    any:
      - "^ [@talk_filler] [thanks|thank you] [_] (bye|goodbye|good bye|bye bye|good night|goodnight|night|night night|see you|see you (later|tomorrow|soon)|talk (later|soon|tomorrow)|gtg) [@talk_please] $"
      - "^ [@talk_filler] [thanks|thank you] (that is enough|that is all|i am done) for (now|today|tonight) [@talk_please] $"
      - "^ [@talk_filler] [thanks|thank you] i (have to|need to|got to|have got to|should|am going to|am off to) (go|bed|go to bed|get some sleep|try to sleep|head off) [@talk_please|bye] $"
    unless: ["(every|last|all|at|each|bad|rough|long|one|that|the) night"]
  thanks:
    any: ["^ [@talk_filler] (thanks|thank you|thx|ty|cheers|much appreciated)", "^ [@talk_filler] (that|this) [really] (helped|helps|was helpful|is helpful|was useful)"]
    unless: [but]
  keep_talking:
    any: ["^ (keep talking|one more thing|can we [just] talk|let us [just] talk|i [just] want to talk) $"]
  new_topic:
    any: ["^ [@talk_filler] [and] (also|another thing|separately|unrelated|on top of that|the other thing|different thing|anyway)", "(something else|another problem|the real (problem|issue) is|the bigger (problem|issue) is)"]
  vent:
    any: ["(let me|need to|want to|wanna|can i|here to) [just] (vent|rant|offload|moan)", "just (listen|need someone to listen|want to be heard)", "(do not|not) (want|need|looking for) [any] (advice|solutions|fixing)", "get (this|it|something) off my chest"]
  asks_why:
    any:
      - "why (does|do) (this|that|it) [always|keep] (happen|happening)"
      - "why (do|can not|can|does|is) (i|my (mind|brain|head)) [not|always|keep|just] (do|doing|stop|worry*|ruminat*|overthink*|procrastinat*|put|putting|sleep|replay*|avoid*)"
      - "(what is|what causes|explain) (rumination|worry|avoidance|procrastination|perfectionism|insomnia|overthinking|self criticism)"
      - "why am i like this"
      - "^ [but] (why|why is that|how come|tell me more|explain|explain that|how so) $"
  dodge:
    any: ["^ [@talk_filler] (yes|yeah|ok|okay|sure|i know|maybe|true) but", "(will|would) (not|never) work", "(no|do not have the|have not got the) time for (that|this|it)", "i will (do|start|try) (it|that) (later|tomorrow|next week)", "easier said than done", "^ whatever $"]
  joke:
    any: ["(haha|hahaha|lol|lmao|hehe)", "(ridiculous|absurd|silly) (i know|really|when i say it)"]
  telling:
    any:
      - "(can not stop|keep|keeps|kept|always|never|every (time|day|night)|what if|should have|hate|dread*|terrified|scared|afraid|ashamed|guilty|exhausted|stuck|worried|anxious|stupid|useless|failure|idiot|awful|hurts|miss|alone|furious|sick of|tired of|overwhelm*)"
  tells_thought:
    any: ["(what if|i keep thinking|i think (i|they|she|he|everyone)|i tell myself|my (mind|brain|head) (says|tells me|goes)|convinced|i should have|thinking that)"]
  tells_response:
    any: ["(so i|then i|i end up|i just|i keep|instead i) (avoid*|check*|scroll*|googl*|cancel*|hid*|rewrit*|redo*|reread*|ask*|drink*|lie|lying|put|putting|stay*|replay*|go over|going over)"]
  tells_cost:
    any: ["(it is|this is|it has) (ruining|costing|affecting|wrecking|ruined|cost)", "(falling behind|missing out|can not (focus|concentrate|enjoy))"]

  # Moments: see content/moments.yaml.
  asks_if_bot:
    any: ["(are you|is this|am i (talking|speaking|chatting) (to|with)) [just|really|even] [a|an] [real] (bot|robot|ai|human|person|machine|computer|chatbot|program|real|therapist|chatgpt)", "^ (who|what) are you $"]
  asks_diagnosis:
    any: ["(do i have|have i got|could i have|might i have|do you think i have|is this|is it|am i|could (this|it) be|does (this|that) (mean i have|sound like)) [a|an] (ocd|adhd|depression|depressed|bipolar|ptsd|gad|autism|autistic|bpd|anxiety disorder|anxiety|disorder|mental illness|mentally ill|social anxiety|insomnia)", "diagnose me"]
  asks_medication:
    any: ["(should i|can i|do i need|is it (ok|okay|safe) to|what about|do you recommend|would|will|what|which|how much) ... (medication|medications|meds|antidepressant*|ssri*|sertraline|zoloft|fluoxetine|prozac|citalopram|escitalopram|lexapro|propranolol|melatonin|sleeping (pills|tablets)|xanax|diazepam|my dose)"]
  asks_privacy:
    any: ["(is this|is it|are (these|my) (chats|messages)) (private|confidential|anonymous|stored|saved)", "(who|can anyone|does anyone|will anyone) [else] [can] (see|read|sees|reads) (this|my (messages|chats|data)|what i)"]
  asks_what_coach_does:
    any: ["what (can|do) you do", "how (does|do) (this|this app|you|evenkeel) work", "what is (cbt|mct|metacognitive therapy|this app|evenkeel)", "what can you help [me] with", "how can you help"]
  asks_for_therapist:
    any: ["(find|finding|get|choose) (a|an) [good] (therapist|counsellor|counselor|psychologist)", "(should i|do i need to|do i need) [see|go to|get|try] [a] (therapist|therapy|counsellor|counselor|counselling)"]
  did_not_help:
    any: ["^ [@talk_filler] (that|this|it) [really|just] (did not|does not|is not|has not) [really] (help|helping|helped|work|working|worked|do anything)", "(that|this) (made it|made me feel) worse", "^ (that|this) was (useless|pointless|rubbish)"]
  frustrated_with_coach:
    any: ["you (are not|do not|did not|never) [even|really] (listen*|get*|understand*|help*)", "you (already|just) (asked|said)", "you keep (saying|asking|repeating)", "(you are|this (bot|app) is) [so] (useless|stupid|annoying|pointless)", "i (already|just) (told you|said)", "^ (wow|oh) (so|how|very) (insightful|helpful|deep|profound)", "^ this is [so] (useless|pointless|stupid) $", "(speak|talk|write) more (simple|simply)"]
  seeks_reassurance:
    any: ["just (say|tell me) [that] (it is|is it|yes|i am|i did)", "does (that|this|it) mean i am (dangerous|bad|evil|a _)", "(tell|promise|reassure) me [that] (it|everything|i|she|he|they|nothing) (will|is|am|are|did)", "^ [but] are you [really|absolutely] sure", "(will|is) (it|everything) [going to] be (ok|okay|fine|alright|all right) $", "(i would never|i am not a bad person) ... right $"]
  fears_dying:
    any: ["am i (dying|going to die|having a heart attack|going mad|going crazy)"]
  guilt:
    any: ["(was|is) (it|this|that) [all] my fault", "i (should have|could have) (been there|saved|done more|noticed|known)"]
  grief:
    any:
      - "(my|our) [_] @talk_person ... (died|passed away|passed last|has passed|was put down|is dead|was killed)"
      - "(lost|buried|losing) (my|our) [_] @talk_person"
      - "(grief|grieving|bereaved|bereavement|miscarriage|stillbirth|widowed|the funeral|her funeral|his funeral)"
      - "since (he|she|they|@talk_person) (died|passed)"
    unless: [what if, "(scared|afraid|terrified|fear) of losing", good grief]
  panic:
    any: ["(panic attack*|panicking|panicky|anxiety attack*)"]
  good_news:
    any: ["i [finally|actually] (got the job|passed|did it|managed to|finished|got promoted|got in|slept well|slept through|sent it|made the call)", "(good|great) (news|day|week)", "went (well|great|fine|really well|better than)"]
    unless: [but, not, never, what if]
  feels_better:
    any: ["[@talk_i_feel] [a bit|a little|much|a lot] (better|calmer|lighter) [now|today|thanks] $"]
    unless: [not, no, never, should, would, could, be, get, do]
  loneliness:
    any: ["(lonely|loneliness|isolated)", "@talk_i_feel [@talk_very] alone", "(no|do not have any) [real|close] friends", "(nobody|no one) to talk to"]
  anger:
    any: ["@talk_i_feel [@talk_very] (angry|furious|livid|mad|pissed|annoyed|fuming|irritated|raging)", "makes me [@talk_very] (angry|furious|mad)"]
  conflict:
    any: ["(had|having) (a|an|another) [big|huge|massive|stupid|terrible] (fight|row|argument|falling out)", "(we|i) (argued|fought|fell out|keep arguing|keep fighting)", "(broke up|dumped me|left me|split up)"]
  low_mood:
    any: ["@talk_i_feel [@talk_very] (sad|down|low|flat|empty|numb|depressed|miserable|unmotivated|rubbish|awful|terrible)", "(no|zero) (energy|motivation)", "nothing (is|feels) (fun|enjoyable)"]
  overloaded:
    any: ["(stressed|overwhelmed|swamped|burnt out|burned out|burnout)", "too much (to do|on my plate|going on)"]
  anxious:
    any: ["^ [@talk_i_feel] [@talk_very] (anxious|nervous|on edge|tense|uneasy|jittery) [today|tonight|right now|all the time|lately] $"]
  undecided:
    any: ["can not (decide|choose|make up my mind)", "(torn between|do not know whether to)"]
