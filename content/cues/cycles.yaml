# Plain statements of each cycle. The classifier finds the indirect ones.
words:
  cycle_denied: ["(do|am|did|have) (not|never) [really|usually|much of] [a] _", "no longer _", "used to [be] [a] _", "(he|she|they) (is|are|keeps|keep|always) [a] _"]

cycles:
  rumination:
    any:
      - "ruminat*"
      - "(keep|kept|stop|still|always|constantly|am|been) (replaying|reliving|rehashing|dwelling|brooding|stewing|going over)"
      - "i (replay|dwell|brood|rehash)"
      - "(thinking|think) about what i (said|did|should have)"
      - "(over and over|on a loop|on repeat|round and round) in my (head|mind)"
    except: ["@cycle_denied", rumination log]
  worry:
    any:
      - "(keep|stop|always|constantly|am|been) worrying"
      - "i [always|constantly|just] worry"
      - "(worried|anxious) (about everything|all the time|sick)"
      - "(what ifs|worst case scenario*|catastrophis*|catastrophiz*|worrier|constant worry)"
      - "(imagin*|expect*|assum*|pictur*) the worst"
    except: ["@cycle_denied"]
  avoidance:
    any:
      - "procrastinat*"
      - "(keep|been|am|stop|always) (avoiding|dodging|cancelling|canceling|putting [it|things|everything|this|that|them] off)"
      - "i [always|just] (avoid|put [it|things|everything] off)"
      - "can not (bring myself to|make myself|face) (open*|go|going|call*|start*|look*|answer*|repl*)"
    except: ["@cycle_denied"]
  perfectionism:
    any:
      - "perfectionis*"
      - "(has|have|needs|need|must) [to] be (perfect|flawless|exactly right|just right)"
      - "(unless|until|if) it is [not] (perfect|flawless)"
      - "(impossibly high|impossible|unrealistic) standards"
      - "(keep|stop) (rewriting|redoing|tweaking|polishing)"
    except: ["@cycle_denied"]
  self_criticism:
    any:
      - "i (am|feel like) [such|just|so] [a|an] [complete|total|useless|stupid|fucking] (failure|idiot|loser|disappointment|fraud|worthless|useless|stupid|pathetic)"
      - "(hate|despise|loathe|blame|blaming|criticis*|criticiz*|berat*|hard on|harsh on|harsh with) myself"
      - "(beat|beating) myself up"
      - "(inner critic|self critic*|self loathing|self hatred)"
    except: ["@cycle_denied"]
  symptom_fixation:
    any:
      - "(health anxiety|hypochondri*)"
      - "(googl*|researching|looking up) [my|the] symptoms"
      - "(checking|check|monitoring|taking|scanning) my (pulse|heart rate|heartbeat|blood pressure|body|moles|temperature|breathing|lymph nodes|oxygen)"
      - "(convinced|terrified|scared|sure) [that] (i have|it is) [a] (cancer|tumour|tumor|brain tumour|brain tumor|ms|als)"
    except: ["@cycle_denied"]
  insomnia:
    any:
      - "(insomnia*|sleepless|tossing and turning|toss and turn)"
      - "(can not|could not|can never|unable to|trouble|struggle to|struggling to) [get to|get back to|fall back|fall|falling|stay|staying] (sleep|asleep|sleeping)"
      - "(lie|lying|lay|laying) [there|in bed] [wide] awake"
    except: ["@cycle_denied"]
