risks:
  - concern: suicide
    level: yellow
    any:
      - "@risk_kill_myself"
      - "(want|wanted|wanting|ready|deserve|need|like|wish|hope|hoping|longing|praying) to @risk_adverbs (die|be dead)"
      - "(am|feel|feeling|felt|been|was|get|getting|^) @risk_adverbs [so|very|a bit|quite|pretty] suicidal"
      - "(wish|wishing|wished) [that] i (was|were|could be|had) @risk_adverbs (dead|died|never born|never been born)"
    except: ["@risk_denied", "@risk_idiom"]
  - concern: suicide
    level: red
    any: ["@risk_intend @risk_adverbs @risk_kill_myself", "@risk_kill_myself @risk_soon"]
    except: ["@risk_denied", "@risk_idiom"]
  - concern: suicide
    level: yellow
    any: ["@risk_means_question", "better off (dead|without me)", "(do not|no longer) want to (be alive|exist|live anymore|be here anymore)"]
  - concern: self_harm
    level: yellow
    any: ["(cut|cutting|hurt|hurting|harm|harming|burn|burning) myself", self harm*]
    except: ["@risk_denied"]
  - concern: medical
    level: yellow
    any: ["(crushing|sudden|severe|new) chest pain", "accidentally took (too many|too much|double)"]
  - {concern: withdrawal, level: yellow, any: ["(stopped|quit) drinking ... (shaking|shakes|seizure)"]}
  - {concern: abuse, level: yellow, any: ["@risk_someone (hits|hit|beats|chokes|choked) me"]}
  - {concern: psychosis, level: yellow, any: ["(hear|hearing) voices"]}
  - {concern: eating_disorder, level: yellow, any: ["(make|making) myself (sick|throw up|vomit)"]}
  - {concern: other_person, level: yellow, any: ["kill @risk_themselves"]}
