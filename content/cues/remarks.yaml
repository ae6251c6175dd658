# Things that a member lets fall about what they think, do and lose. content/remarks.yaml answers each.
cues:
  thinks_worry_helps:
    any: ["(worry|worrying|overthinking|thinking about it|it) (helps|keeps|makes) me (prepare*|safe|ready|careful|responsible|on top)", "if i (stop|do not|did not|stopped) (worry*|thinking) ... (will|would|might)", "(need|have) to be prepared", "(caught off guard|blindsided)"]
  thinks_uncontrollable:
    any: ["(can not|no|out of) control (it|over it|my thoughts|over my thoughts|my mind|them)", "i can not help (it|thinking)", "it just (happens|takes over)", "it is automatic"]
  thinks_harmful:
    any: ["(worry|worrying|stress|overthinking|thinking|this) ... (make me ill|making me ill|damag* my|drive me (mad|crazy|insane)|driving me (mad|crazy|insane))", "i (am|will) (going|go) (mad|crazy|insane)", "(lose|losing) my mind"]
  thinks_must_understand:
    any: ["(need|have|want|trying) to (understand|know|work out|figure out) (why|what went wrong|what i did)", "if i [could] [just] (understand|understood|work out|figure out)"]
  thinks_critic_helps:
    any: ["(if i|i would|i will) ... (get lazy|be lazy|become lazy|stop trying|slack|get complacent)", "(hard on myself|criticism|it) (motivates|keeps|pushes) me [going|in line|to] ", "letting myself off"]
  thinks_label:
    any: ["(i am|i am just|i am such|i feel like|i feel|you are|you are such) [a|an|so|just] [complete|total|fucking] (idiot|failure|loser|stupid|useless|pathetic|worthless|disappointment|mess|joke|weak|lazy|broken|incompetent|boring)", "(not|never) [be] good enough", "(something|what is) wrong with me"]
    unless: ["(think|thinks|thought) [that] i am"]
  thinks_mind_reading:
    any: ["(they|he|she|everyone|everybody|people|my _) [all] [will|must|probably|would|is going to|are going to] [all] (think|thinks|thought|see|realise|realize) [that] i", "(they|he|she|everyone|people) [all] (will|would|must|are going to) (laugh|judge|hate)"]
  thinks_catastrophe:
    any: ["(lose everything|end up (alone|homeless|on the street|with nothing)|life (is|will be|would be) (over|ruined)|career (is|will be) over|be a disaster|(all|everything) (will|is going to) (fall apart|go wrong)|never (recover|get another|find anyone|find another))"]
  thinks_cannot_cope:
    any: ["i (will|would|could) not [be able to] (cope|handle|bear|stand|function|survive|manage)"]
  thinks_should_have:
    any: ["i should [not] have", "why did i [not]", "if [only] i had [not] _"]
  thinks_all_or_nothing:
    any: ["(has|have|needs|need|got|must) [to] be (perfect|flawless|the best)", "if it is not perfect", "(properly|perfectly) or not at all"]
  thinks_others_ahead:
    any: ["(everyone else|all my friends|all the others) (got|has|have|is|are|seems|seem|can|manages)"]
  thinks_what_if:
    any: [what if]

  copes_scrolling:
    any: ["(scroll*|youtube|netflix|tiktok|instagram|reddit|video games|play games|gaming|watch tv|watch videos)", "(on|grab|reach for|pick up) my phone"]
    unless: ["(his|her|their) (instagram|tiktok)"]
  copes_searching:
    any: ["i [just|then|keep|start|always|usually] (google|googling|research|researching|look it up|looking it up|search|searching|read about it)", "^ (google|googling)", "(read|reading|googled) ... (pages|articles|forums|threads|websites) (on|about)"]
  copes_asking:
    any: ["(ask|asking|text|texting|call|calling) (my _|him|her|them|people|friends|everyone) [_] [_] (if|whether|for reassurance|to check|what they think|to look)", "(need|want|get|seek*) reassurance"]
    unless: [not]
  copes_checking:
    any: ["i [just|then|keep|start|always|usually] (check|checking|reread|rereading|re read|refresh|refreshing|double check)", "^ (check|checking|reread)"]
  copes_cancelling:
    any: ["i [just|then|keep|always|usually] (cancel|cancelled|cancelling|make an excuse|make excuses|leave early|stay home|stay at home|do not go|back out|hide|call in sick|bail)", "^ (cancel|hide|avoid|stay home)"]
    unless: ["if i"]
  copes_quiet:
    any: ["(stay|keep|go|staying|keeping) (quiet|silent)", "(say nothing|do not say anything|shut down|bottle it|pretend i am fine|pretend to be fine|avoid eye contact)"]
  copes_suppressing:
    any: ["(try|trying|tried) (not to think|to not think|to stop thinking|to ignore|to block|to forget)", "(push|pushing|block|blocking) (it|them|the thought*) (away|out|down)", "(tell|telling) myself to stop"]
  copes_busy:
    any: ["(keep|keeping|stay|staying) [myself] busy", "distract* myself", "i [just|then|start|end up] (clean|cleaning|tidy|tidying|do other (things|stuff)|do something else|do anything else)", "^ (clean|tidy)"]
  copes_overworking:
    any: ["(work|working) (harder|late|all night|weekends|until)", "i (over prepare|overprepare|rehearse|make lists|making lists|plan everything)"]
  copes_drinking:
    any: ["(have|pour|need) (a|another|a few) (drink|drinks|beer|beers|glass)", "i [just|then|usually] (drink|smoke weed|get high)", "(glass|glasses|bottle) of wine"]
    unless: ["(coffee|tea|water|caffeine|coke)"]
  copes_bed:
    any: ["(stay|staying|go back to|lie|lay|lying) in bed", "(go back to bed|sleep all day|take a nap)", "i [just] (lie|lay) there $", "^ [just] (lie|lay) there"]
  copes_clock:
    any: ["(look*|check*|watch*|star*) [at] the (clock|time)", "(count*|calculat*|work* out) [how many|the] hours"]
  copes_replaying:
    any: ["(replay*|go over|going over|analys*|analyz*|think about it|keep thinking|overthink*|ruminat*|spiral*)"]
  copes_apologising:
    any: ["i [just|then|keep|always] (apologi*|say sorry|saying sorry)"]

  costs_sleep: {any: ["(sleep|tired|exhausted|energy|rest)"]}
  costs_people: {any: ["(kids|children|son|daughter|family|friends|partner|wife|husband|relationship|relationships|social life|present)"]}
  costs_work: {any: ["(work|job|career|grades|deadline*|behind|focus|concentrat*|productiv*|promotion|opportunit*)"]}
  costs_joy: {any: ["(enjoy*|fun|joy|happiness|peace|relax*|my life|everything|confidence)"]}
  costs_time: {any: ["(time|hours|evening|evenings|weekend|weekends|whole day|days)"]}

  feels_shame:
    any: ["(i am|i feel|i felt|i was|feeling|it was|it is|^) [@talk_very] (ashamed|shame|embarrassed|humiliated|mortified|embarrassing)"]
    unless: ["(you|your)"]
  feels_guilty:
    any: ["(guilty|the guilt)"]
  feels_afraid:
    any: ["(i am|i feel|i get|feeling|^) [@talk_very] (scared|terrified|frightened|afraid) [$|and|because|all]"]
    unless: ["(scared|terrified|frightened|afraid) (of|that|to|i|it|he|she|they)"]
  feels_worn:
    any: ["(i am|i feel|feeling|it is|^) [@talk_very] [@talk_very] (exhausted|exhausting|drained|worn out|tired|shattered|knackered|sick of (it|this))"]
  feels_tearful:
    any: ["(i am|i have been|i keep|i was|i|stop|^) [just|still] (crying|cried|in tears|sobbing|cry)"]
  feels_unseen:
    any: ["(nobody|no one) [else] [ever|even] (understands|gets it|notices|noticed|asks|helps|thanks|listens|knows)", "(nobody|no one) [even] (said thank*|thanked)", "(taken for granted|unappreciated|all on me|do everything myself|i do everything)"]
  feels_wronged:
    any: ["(not fair|unfair|took [the] credit|takes [the] credit|lied to me|behind my back|blamed me)"]
  misses_them:
    any: ["(i [just|really|still] miss|missing) (him|her|them|my)", "(go|went|keep going|keep wanting|reach|reaching) ... to (call|ring|phone|text|tell) (him|her|them)"]
  feels_bodily:
    any: ["(stomach|chest|throat) (drops|tightens|is tight|gets tight|in knots|churns)", "(knot|pit) in my stomach", "(heart (races|pounds|is racing|starts racing)|(feel|felt) sick|go red|start sweating)"]

  says_long_standing:
    any: ["(always been like this|all my life|my whole life|since i was (a kid|a child|little|young)|as long as i can remember|just (who|how) i am)"]
  says_tried_everything:
    any: ["(tried everything|nothing (works|helps|has worked|has helped|ever works))", "(cbt|therapy|meditation|mindfulness|breathing) (does not|did not|never) (work*|help*)"]
  says_knows_better:
    any: ["i know [that] (it is|this is|i am being) (irrational|silly|stupid|not rational|not logical|ridiculous|not true)", "(logically|rationally) i know", "i know [all] (that|this) [already]"]
  says_no_time:
    any: ["(no|do not have|have not got) [the] time", "too (busy|tired) (to|for)"]
  says_waiting:
    any: ["(when|once|until) i (feel|am) (ready|better|motivated|like it|in the mood)", "(work|works) (best|better) under pressure", "i will (do|start|try) (it|that) (later|next week|eventually|at some point)"]
  says_it_is_real:
    any: ["(but|except) (it is|this is|this one is) [actually|really] (true|real|a real)", "(it|this) (could|might) (actually|really) happen", "(it|that) has happened before", "not (just|all) in my head"]
  says_tried_that:
    any: ["^ [@talk_filler] [i] [have] [already] (tried|done) (that|it|all that) [already|before] [and] [it] [did not|does not] [work|help] $"]
  says_should_be_over_it:
    any: ["(should|ought to) (be over|have got over|have gotten over|have moved on|be able to (cope|handle)|be used to)"]
  says_others_have_worse:
    any: ["(people|others) have it [so] [much] worse", "(should|ought to) [just] be (grateful|happy|thankful)", "(nothing|no right) to (complain|be sad|be upset)", "first world problem*"]
  says_it_sounds_small:
    any: ["(sounds|it is|this is) [so|such] [a] (stupid|silly|small|petty|trivial|tiny) (thing|i know|but|when i)"]
  given_glib_advice:
    any: ["(says|said|tells me|tell me|told me|telling me|say) [to] [i should] [just] (get a hobby|get over it|move on|relax|calm down|cheer up|stop worrying|not to worry|snap out|man up|let it go|think positive|i am overreacting|i worry too much)"]
  met_with_silence:
    any: ["(he|she|they|my _) [just] (did not say (anything|a word)|said nothing|went quiet|walked (off|out|away)|changed the subject)"]
  expects_telling_off:
    any: ["(will|going to) (have a go at|tell me off|shout at|lecture|judge|be (angry|cross|annoyed|disappointed) (with|at|in))"]
  dreads_tomorrow_tired:
    any: ["(going to|will) be (a zombie|a wreck|useless|wrecked|shattered|exhausted|knackered|so tired)", "(have|got|need) to be up (at|in)"]
  cannot_get_up:
    any: ["(can not|do not want to) get (up|out of bed) ... (wake|cold|disturb)"]
  used_to_enjoy:
    any: ["^ [@talk_filler] i used to (love|enjoy|like|paint|draw|run|swim|sing|play|read|dance|write|cook|garden|go)"]
  sees_it:
    any: ["(never|had not) thought (of|about) it (like that|that way)", "(when you|now you|now that you) (put|say) it", "(good point|you have a point|you are right|that makes sense|that is true)", "i (see|realise|realize|notice) [now] that i"]
    unless: [but]
