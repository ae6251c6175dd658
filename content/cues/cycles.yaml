# Plain signs of each cycle. The classifiers find the indirect ones, and rank them all.
words:
  cycle_denied: ["(do|am|did|have) (not|never) [really|usually|much of] [a] _", "no longer _", "used to [be] [a] _", "(he|she|they) (is|are|keeps|keep|always) [a] _"]
  cycle_again: ["(over and over|again and again|on a loop|on loop|on repeat|round and round|(a hundred|a thousand|a million|dozens of|#) times)"]
  cycle_chore: ["(post|mail|letter|letters|bill|bills|email|emails|envelope|envelopes|message|messages|voicemail|voicemails|inbox|statements|texts|calls)"]
  cycle_body: ["(pulse|heart|heart rate|heartbeat|blood pressure|body|mole|moles|temperature|breathing|lymph nodes|glands|oxygen|skin|throat|pupils|lump|symptoms|sensations)"]

cycles:
  rumination:
    any:
      - "ruminat*"
      - "(i|am|keep|stop|for|with) (overthink|overthinking)"
      - "(keep|kept|stop|still|always|constantly|am|been) (replaying|reliving|rehashing|rerunning|dwelling|brooding|stewing|going [back] over|cringing|chewing (on|over)|dissecting|picking apart)"
      - "i (replay|dwell|brood|rehash|relive)"
      - "(thinking|think) about (what i (said|did)|how i (acted|came across)|that (conversation|argument|time i))"
      - "what i (should|could) have (said|done)"
      - "(conversation|argument|meeting|interview|breakup|comment|what (he|she|i|they) said) ... @cycle_again"
      - "@cycle_again in my (head|mind)"
      - "(keep|stop) (asking myself|wondering) (why|where it went wrong|what i did wrong)"
      - "if only i had"
      - "(that|the) [one] (sentence|remark|comment) keeps coming back"
    except: ["@cycle_denied", rumination log]
  worry:
    any:
      - "(keep|stop|always|constantly|am|been) worrying"
      - "i [always|constantly|just] worry"
      - "(something|anything|exercise|practice|technique|help) (for|with) [my] (worry|worrying|worries)"
      - "^ worrying about"
      - "(worried|anxious) (about everything|all the time|sick)"
      - "(what ifs|worst case scenario*|catastrophis*|catastrophiz*|worrier|constant worry)"
      - "(imagin*|expect*|assum*|pictur*) the worst"
      - "(could|might|will|going to) go wrong"
      - "something (bad|terrible|awful) (is going to|will|might|has) happen*"
      - "what if (i|we|he|she|they|it|my) ... (fail*|lose|fired|die|dies|wrong|can not|never|hate*|crash*)"
    except: ["@cycle_denied"]
  avoidance:
    any:
      - "procrastinat*"
      - "(keep|been|am|stop|always) (avoiding|dodging|cancelling|canceling|postponing|making excuses|putting [it|things|everything|this|that|them] off)"
      - "i [always|just] (avoid|put [it|things|everything] off)"
      - "can not (bring myself to|make myself|face) (open*|go|going|call*|start*|look*|answer*|repl*|ring*|book*)"
      - "(unopened|unanswered|not opened [my|the|any]|ignoring [my|the]) @cycle_chore"
      - "@cycle_chore ... (unopened|have not opened)"
      - "so [that] i (do|would|will|did) not have to (see|talk|speak|face|go|deal|drive|give|answer)"
    except: ["@cycle_denied"]
  perfectionism:
    any:
      - "perfectionis*"
      - "(has|have|needs|need|must) [to] be (perfect|flawless|exactly right|just right|the best)"
      - "(unless|until|if) it is [not] (perfect|flawless|exactly right|just right)"
      - "(impossibly high|impossible|unrealistic) standards"
      - "(keep|stop) (rewriting|redoing|tweaking|polishing|re editing)"
      - "(rewrote|rewritten|redid|redone|rewrite|redo|proofread) ... @cycle_again"
      - "anything (less than|below|short of) (perfect*|an a|full marks|the best|#)"
    except: ["@cycle_denied"]
  self_criticism:
    any:
      - "i (am|feel like) [such|just|so] [a|an] [complete|total|useless|stupid|fucking] (failure|idiot|loser|disappointment|fraud|worthless|useless|stupid|pathetic|not good enough)"
      - "i am [such] (a|the) (bad|terrible|horrible|awful|worst|rubbish) (person|mum|mom|mother|dad|father|parent|friend|partner|wife|husband|son|daughter)"
      - "(hate|despise|loathe|blame|blaming|criticis*|criticiz*|berat*|hard on|harsh on|harsh with|disgusted with) myself"
      - "(call|calling|called) myself [a|an] (names|stupid|idiot|useless|pathetic|loser|failure|lazy)"
      - "(beat|beating) myself up"
      - "(inner critic|self critic*|self loathing|self hatred)"
    except: ["@cycle_denied"]
  symptom_fixation:
    any:
      - "(health anxiety|hypochondri*)"
      - "(googl*|researching|looking up) [my|the] symptoms"
      - "(checking|check|monitoring|scanning|prodding|measuring) my @cycle_body"
      - "(hyper aware|hyperaware|constantly aware|so aware|focused|fixated|fixating) (of|on) (my|every) @cycle_body"
      - "every [little|tiny] (twinge|ache|flutter|sensation|tingle|twitch)"
      - "(convinced|terrified|scared|sure) [that] (i have|it is) [a] [brain] (cancer|tumour|tumor|ms|als)"
    except: ["@cycle_denied"]
  insomnia:
    any:
      - "(insomnia*|sleepless|tossing and turning|toss and turn)"
      - "(can not|could not|can never|unable to|trouble|struggle to|struggling to|hours to) [get to|get back to|fall back|fall|falling|stay|staying] (sleep|asleep|sleeping)"
      - "(lie|lying|lay|laying) [there|in bed] [wide] awake"
      - "(staring|stare) at the ceiling"
      - "(wake|waking|awake) [up] (at|since) # ... (every|most|again|back to sleep)"
    except: ["@cycle_denied"]
