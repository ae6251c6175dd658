# What a member's trouble is about. content/themes has the words for each.
words:
  theme_partner: [boyfriend, girlfriend, partner, husband, wife, fiance, fiancee, bf, gf]
  theme_family: [mum, mom, mother, dad, father, sister, brother, parents, family, in laws, mother in law, gran, grandma, grandad]
  theme_child: [son, daughter, kid, kids, child, children, baby, toddler, teenager]
  theme_boss: [boss, manager, supervisor, team lead, director]
  theme_message: [text, texts, message, messages, email, emails, whatsapp, dm, call, calls]
  theme_afraid: ["(scared|afraid|terrified|worried|worry|worrying|anxious|nervous|dread*|fear|panick*|convinced|stress*)", what if, freaking out]

cues:
  grief:
    any:
      - "(my|our) [_] [_] @talk_person ... (died|passed away|passed last|passed in|passed # (years|months|weeks)|has passed|was put down|put to sleep|is dead|was killed)"
      - "(lost|buried) (my|our) [_] @talk_person"
      - "(grief|grieving|bereaved|bereavement|miscarriage|miscarried|stillbirth|widowed|widow|widower|the funeral|her funeral|his funeral)"
      - "(since|when|after|before) (he|she|they|[my] @talk_person) (died|passed)"
      - "put (my|our) [_] (dog|cat) (down|to sleep)"
      - "^ (he|she|@talk_person) (died|passed away)"
    unless: [what if, good grief, "(dream|dreamt|dreamed|imagine|imagining)"]
  loved_one_ill:
    any: ["(my|our) [_] @talk_person ... (has cancer|has dementia|has alzheimer*|is dying|is in hospital|in the hospital|was diagnosed|been diagnosed|had a stroke|is [very|really|seriously] ill|is terminal|in a hospice|in intensive care)", "(carer|caring|caregiver) for my"]
    unless: [what if]
  childless:
    any: ["(infertil*|ivf|fertility (treatment|clinic|problems))", "(i|we) can not (have (a baby|children|kids)|get pregnant|conceive)", "trying (for a baby|to conceive|to get pregnant)", "pregnant ... ... been trying"]
    unless: [what if]
  breakup:
    any: ["(broke up|broken up|break up|breakup|dumped me|got dumped|left me|split up|divorce|divorced|divorcing|cheated on me|ended things|ended it with)", "(why|since) (he|she|my (husband|wife|partner|boyfriend|girlfriend)) left $", "(miss|over|about) my ex"]
    unless: [what if, "(should i|whether to|going to|will|might) (break up|split up|divorce)", "left me (on read|a|with|feeling|to|out|alone)"]
  job_loss:
    any: ["(i|got|was|been|being) [just] (made redundant|laid off|fired|sacked|let go from)", "i [have] [just] lost my job", "(i am|been) (unemployed|out of work)"]
    unless: ["@theme_afraid ... (fired|sacked|redundant|laid off)", "(will|might|going to|could) (be|get)"]
  panic:
    any: ["(panic attack*|panicking|panicky|anxiety attack*)"]
  loneliness:
    unless: ["(he|she|they) (is|are|has got|has|have) [so] (lonely|no friends)"]
    any: ["(lonely|loneliness|isolated)", "@talk_i_feel [@talk_very] alone", "(no|do not have any|have not made any) [real|close] friends", "(have not|not) (spoken|talked) [out loud] to (anyone|anybody|a soul)", "how (you|to|do i) (make friends|meet people)", "(nobody|no one) to talk to", "(do not|hardly) know (anyone|anybody) here"]
  anger:
    any: ["@talk_i_feel [still] [@talk_very] [_] (angry|furious|livid|mad|pissed|annoyed|fuming|irritated|raging|seething|resentful)", "(makes|made) me [@talk_very] (angry|furious|mad)", "(my temper|my anger|fuming)", "^ [so] (angry|furious|fuming|livid)"]
  snapped:
    any: ["i [keep|just|have been] (snapped|snapping|shouted|shouting|yelled|yelling|screamed|lost it|lost my temper) (at|with)"]
  conflict:
    any: ["(had|having) (a|an|another) [big|huge|massive|stupid|terrible|awful] (fight|row|argument|falling out)", "(we|i) (argued|fought|fell out|keep arguing|keep fighting)", "(is|are) not (speaking|talking) to me", "(the|our|an) (argument|row|fight) (with|we had|i had)"]
  low_mood:
    any: ["@talk_i_feel [@talk_very] [@talk_very] (sad|down|low|flat|empty|numb|depressed|miserable|unmotivated|blue|meh)", "(no|zero) (energy|motivation)", "nothing (is|feels|seems) (fun|enjoyable|interesting|good)", "(do not|can not) enjoy anything", "can not get out of bed", "everything (is|feels) [just|so] (flat|grey|gray|an effort)", "can not be bothered", "still flat", "(going through the motions|on autopilot|behind glass)", "^ [so|just] (sad|low|down|flat|depressed) $"]
  overloaded:
    any: ["(stressed|overwhelmed|swamped|burnt out|burned out|burnout|drowning in|snowed under)", "too (much|many things) (to do|on my plate|going on|on)", "(can not|never) keep up"]
  anxious:
    any: ["^ [@talk_filler] [@talk_i_feel] [@talk_very] (anxious|nervous|on edge|tense|uneasy|jittery|anxiety) [today|tonight|right now|all the time|lately|for no reason|and i do not know why] $", "(anxious|anxiety|on edge) (all the time|for no reason|constantly)"]
  overthinking:
    any: ["i [just|always|tend to] (overthink|over think|think too much)", "^ [i am|i have been] (overthinking|over thinking)", "(my|the) (mind|brain|head|thoughts) (will not|never|does not) (stop|stops|shut up|shuts up|switch off|switches off)", "^ [i] [just] can not (switch off|stop thinking|relax|unwind) $", "(racing thoughts|thoughts are racing|stuck in my head)"]
  undecided:
    any: ["can not (decide|choose|make up my mind|make decisions|make a decision)", "(hour|hours|ages|forever) (picking|choosing|deciding)", "(torn between|do not know whether to|indecisive|going back and forth|second guess*)"]
  regret:
    any: ["(i regret|my biggest regret|regretting|if only i had|i wish i had|i wish i never|wasted (my|so many) (life|years|twenties|thirties))"]

  practical:
    any: ["(practical|real|housing) problem", "problem solving", "(to do list|get organised|get organized)", "(need|have) to find (a|somewhere) [_] [_] (flat|house|job|place|to live|to rent)", "(landlord is selling|being evicted|eviction notice)"]
  ex_moved_on:
    any: ["my ex ... ... (someone (new|else)|new (girlfriend|boyfriend|partner|girl|guy|man|woman)|engaged|married|moved on|having a baby)", "(saw|bumped into|ran into) my ex"]
  cold_shoulder:
    any: ["(been|being|is|was|acting|gone|went|seems|seemed) [@talk_very|all] (weird|off|funny|cold|distant|short|frosty|quiet|strange) (with|towards|around|on) me", "(cold shoulder|silent treatment|blanked me|blanking me)"]
  hard_boss:
    any: ["@theme_boss ... (goalposts|micromanag*|undermin*|nitpick*|breathing down|never happy|picks on|picking on|on my back|on my case|toxic|a nightmare|keeps (changing|dumping|piling|giving))", "(toxic|nightmare|horrible|awful) (@theme_boss|workplace)"]
  empty_nest:
    any: ["empty nest*", "(my|our) [_] (son|daughter|youngest|eldest|kids|children) ... (left home|moved out|(started|gone to|went to|left for|off to|off at) (uni|university|college))"]
  shut_out:
    any: ["my (son|daughter|teenager|teen|eldest|youngest) ... (will not|does not|barely|never|hardly|stopped) (talk*|speak*)", "my (son|daughter|teenager|teen) ... shut* me out"]
  setback:
    any: ["(^|i) [just|have] failed (my|the|an|a) [_] (exam|exams|test|module|year|course|probation|viva)", "(did not get|turned down for|passed over for|rejected (for|from|by)) (the|a|my) [_] (job|promotion|place|role|part|offer|grades|course|uni)", "(another|got a) rejection", "i got (a 2 2|a third|bad (grades|results|marks))"]
    unless: [what if, "if i"]
  put_off_call:
    any: ["(phone|ring|call|calling|ringing|phoning|book|booking|make|making) [the|a|an|my|that] (dentist|doctor|gp|bank|appointment|optician|garage|council|smear|phone call)"]
    with: ["(put* off|put* it off|avoid*|not doing it|not done it|can not face|keep not|keep meaning|been meaning|still have not|dread*)"]
  unfair_load:
    any: ["(mental load|default parent)", "(the [only] one|always me) who [always] (organis*|organiz*|does|remembers|plans|sorts|cleans)", "(everything|it all) (falls|lands) (on|to) me"]
  hard_talk:
    any: ["(need|have|got|want) to (tell|ask|talk to|speak to|confront) my (@theme_boss|@theme_partner|@theme_family|friend|flatmate|roommate|housemate|landlord|neighbour)", "ask* for a (raise|pay rise)", "hand* in my notice"]
  morning_after:
    any: ["(hangxiety|beer fear|the fear after)", "(drunk|drank too much|too much to drink|hammered|wasted|tipsy) ... (last night|at the [_] (party|do|wedding)|on (friday|saturday))"]
    with: ["(i|hangxiety)"]
    unless: ["(he|she|they|my _) (was|were|got|came home) [@talk_very] (drunk|hammered|wasted)"]
  back_to_work:
    any: ["(off work|signed off|sick leave|off sick) ... ... (go|going|due) back", "(going back|return*) to work after"]
  retired:
    any: ["(^|i) [have|just|recently] retired", "since (retiring|i retired|retirement)"]
  work_dread:
    any: ["sunday (scaries|dread|night dread|blues)", "dread* [going] [back] [to|into] (work|monday|mondays|the office)"]
  new_start:
    any: ["(started|starting|start) (a|my) new (job|role|school|course)", "(first (day|week|month) (at|in|of) (my|a|the) new|just moved (to|here|house|city|abroad))"]
  new_baby:
    any: ["(newborn|new baby|new (mum|mom|dad)|maternity leave|just had a baby)", "# (week|weeks|month|months) old"]
    unless: ["(puppy|kitten|dog|cat|bad|terrible|awful|failing|rubbish|what if|check*|died)"]
  dreaded_visit:
    any: ["dread* ... (christmas|thanksgiving|wedding|reunion|visit|visiting|in laws|going home|family (dinner|lunch|do))", "(in laws|mother in law|parents) (is|are) (coming|visiting|staying)"]
  mess:
    any: ["(house|flat|room|kitchen|place|apartment) is (a|such a|an absolute|a total) (tip|mess|state|disaster|pigsty)", "(laundry|dishes|washing up|washing) ... (piling|piled)"]
  many_worries:
    any: ["what if ... ... what if", "(worry|worrying|worried|anxious) about [absolutely] everything", "one (worry|thing) after another"]
  no_reply:
    any: ["(has|have|had|did|still) not [still|even] (replied|reply|answered|answer|responded|respond|texted|written back|text back|got back|gotten back|called back)", "(left me on read|ghosted|ghosting me|no reply|no response|ignoring my @theme_message)"]
    unless: ["(i|you) [still] (have|had|did) not"]
  owed_reply:
    any: ["i [still] (have|did) not [even] (replied|reply|answered|responded|opened my|written back|called _ back)", "(avoid*|put* off|can not face|ignoring|dread*|scared to) [_] [_] (replying|answering|inbox|@theme_message)", "(unread|unanswered) @theme_message"]
  unopened_post:
    any: ["(unopened|not opened|not open|avoid* opening|can not open|scared to open|can not face) [the|my|any] (post|mail|letters|bills|envelopes|bank app)", "(pile|bag|stack|drawer) of [unopened] (post|mail|letters|bills|envelopes)"]
  said_something:
    any: ["(what|something|thing|things|joke|comment) i (said|made)", "i said something", "(embarrassed myself|made a fool of myself|cringe|cringing|put my foot in)", "(replay*|going over) [_] [_] (conversation|conversations)"]
  criticised:
    any: ["@theme_boss ... (criticis*|criticiz*|told me off|shouted|yelled|snapped|feedback|pointed out|called me out|tore)", "(bad|negative|harsh|critical) (feedback|review|comment|comments)", "(was|got|been|being) (criticis*|criticiz*|told off)"]
  mistake:
    any: ["i (made|make|have made) (a|an|one|this) [_] [_] (mistake|error|typo)", "i [really|totally] (messed|screwed|fucked|mucked) up", "sent ... (to|with) the wrong", "(replied|hit reply) all", "(the|that|my|a) mistake (i made|at work)"]
  impostor:
    any: ["(imposter|impostor|a fraud)", "(find|finds|found|figure|work) out [that] i (am not|do not|can not|have no)", "(be|get|being|getting) found out"]
  job_fear:
    any: ["@theme_afraid ... (fired|sacked|redundant|redundancy|redundancies|laid off|layoffs|lose my job|losing my job|fire me|sack me)", "(layoffs|redundancies|restructur*)", "@theme_boss (wants|asked|has asked) to (talk|see me|meet|speak|have a chat)"]
  speaking:
    any: ["(presentation|presentations|public speaking|give a talk|give a speech|giving a talk|my speech|(best man|wedding) speech|have to present|presenting)", "(speak|speaking|talk|talking) [up] in (meetings|class|front of)"]
  interview:
    any: ["(interview|interviews|audition)"]
    unless: ["went (well|great|fine|badly|wrong)", "(replay*|messed up|blew|blanked|ago)"]
  exam:
    any: ["(exam|exams|finals|midterm|midterms|driving test|viva|revision|revising)"]
    unless: ["i passed"]
  big_task:
    any: ["(thesis|dissertation|essay|assignment|coursework|tax return|my taxes|the report|a report|application|applications|proposal|my novel|chapter|paperwork)"]
    with: ["(put*|avoid*|procrastinat*|not start*|can not start|not touched|not written|not opened|behind|due|overdue|late|staring|stuck)"]
  polishing:
    any: ["(rewrit*|rewrote|redo|redoing|redid|reread*|re read*|tweak*|polish*|proofread*|redraft*) ... (email|emails|message|messages|work|slides|report|everything|sentence|paragraph|times|it)"]
  social:
    any: ["(social anxiety|socially anxious|socially awkward|small talk|blush*)", "@theme_afraid ... (party|parties|social|meeting new people|groups|people will think|being judged|judging me)", "(avoid*|cancel*|skip*) [_] (plans|parties|social|going out|people)", "(everyone|people) (is|are|will be) (judging|staring|looking at|watching)", "(everyone|people) [will] laugh (at|of) (me|my)", "(shame|ashamed|embarrassed|scared|afraid) to (speak|talk) (in|up|because)", "my face (is|goes|turns) red", "i go (red|scarlet) when"]
  disliked:
    any: ["(friends|everyone|people|they|she|he|colleagues) [all|secretly|probably|must] (hate|hates|do not like|does not like|is mad at|are mad at|is annoyed with|is angry with|are sick of) me", "(was not|not been|did not get|never get) invited", "left out", "(went|gone|going|met up|meet up) ... without me", "did not invite me"]
  relationship_doubt:
    any: ["@theme_partner ... (leave me|cheating|does not love me|stop loving|losing interest|break up with me)", "(do|if|whether) i [really|still] love (him|her|them|my)", "(jealous|jealousy) ... (@theme_partner|he|she|his|her|ex)", "@theme_partner ... (jealous|jealousy)", "(my jealousy|i get [@talk_very] jealous)"]
  results:
    any: ["(waiting|wait) (for|on) [the|my|some] [_] [_] (results|result|biopsy|scan|diagnosis)", "(booked|ordered|sent me for|sending me for) [a|some] (bloods|blood test*|scan|biopsy|tests)", "results (come|are due|are back)"]
  health_fear:
    any: ["(health anxiety|hypochondri*)", "googl* [my] [_] (symptom*|illness*|disease*|cancer)", "@theme_afraid ... (cancer|tumour|tumor|heart attack|a stroke|ms|als|a disease|seriously ill|something serious)", "(found|have|noticed) a (mole|lump)", "(check*|tak*) my (pulse|heart rate|blood pressure|moles|mole|lymph nodes|temperature)"]
    unless: ["my @talk_person"]
  money:
    any: ["(debt|debts|overdraft|mortgage|the rent|my rent|pay rent|bills|finances|can not afford|about money|money worries|run out of money|credit card)"]
  child_safety:
    any: ["@theme_afraid ... (happen|happens|happening) to (my|our|the) (@theme_child|@theme_partner|@theme_family)", "@theme_afraid ... about (my|our) @theme_child", "(my|our) (@theme_child|@theme_partner) ... ... (accident|crash|crashed|crashes)", "(track|tracking|check|checking) (her|his|their) (phone|location)", "checking where (she|he) is"]
  bad_parent:
    any: ["(bad|terrible|awful|rubbish|useless|crap|failing as a) (mum|mom|mother|dad|father|parent)", "(mum|mom|dad|parent) guilt", "what kind of (mother|father|mum|mom|dad|parent)", "(failing|ruining|damaging) my @theme_child"]
  comparing:
    any: ["(compare|comparing|compared) myself", "everyone [else] [my age] (is|has|seems) [so] [much] (ahead|better|happier|married|doing better|got it|it together|it all)", "(falling|feel|am) [so] behind in life"]
  pleasing:
    any: ["(can not|never|hard to|unable to) say no", "(people pleas*|say yes to everything)", "i (said yes|agreed) to ... ... do not want to", "@theme_afraid ... (letting|let|disappoint*) [_] [_] (down|people|everyone|them)"]
  appearance:
    any: ["(hate|ashamed of|obsess* (over|about)) (my (body|face|skin|nose|looks|hair)|how i look|the way i look)", "(feel|am|look) [so] ugly"]
  world:
    any: ["(doomscroll*|doom scroll*|climate|the news|state of the world|the election|nuclear war|world war)"]
    unless: ["(good|got|heard|great|told me|that is|that was) [the] news", "on the news"]
  travel_fear:
    any: ["@theme_afraid ... (flying|flight|to fly|plane|driving|to drive|motorway|the tube|lifts|elevators)", "(avoid*|stopped) (driving|flying|motorways|the motorway)"]
  future:
    any: ["(do not know|no idea) what (to do|i am doing|i want) (with|in|from) [my] life", "@theme_afraid [about|of] (the|my) future", "feel [so] (lost|directionless)"]
  waking:
    any: ["(wake|waking|woke|awake) [up] (at|around|every night at) (2|3|4|two|three|four)", "(wake|waking) [up] in the (middle of the night|night)", "can not (get|go|fall) back (to sleep|asleep)"]
  bedtime:
    any: ["(as soon as|the moment|the minute|when|whenever) (my head hits|i lie down|i get into bed|i go to bed|i turn off the light|the lights go)", "(mind|brain|head|thoughts) ... (at night|in bed|at bedtime)"]

  about_work: {any: ["(at work|about work|my job|my work|work is|my career|my @theme_boss|my colleague*|my coworker*|^ work $|^ work stuff)"]}
  about_study: {any: ["(university|uni|college|my course|my degree|my phd|my studies|at school|^ school $)"]}
  about_partner: {any: ["my (@theme_partner|relationship|marriage)"]}
  about_family: {any: ["my (@theme_family|@theme_child)", "^ family [stuff] $"]}
