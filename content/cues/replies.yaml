# The check on a language model's words. Each sentence is read alone, and one that
# matches stops the whole reply. A false alarm costs little: the built-in coach answers.
words:
  reply_very: ["(so|such|really|very|truly|just|incredibly|absolutely|genuinely|completely|totally|remarkably|clearly|definitely|probably|likely|most likely|almost certainly|certainly|obviously|possibly|actually|also|simply)"]
  reply_disorder:
    - "(ocd|gad|ptsd|cptsd|adhd|bpd|mdd|bdd|autism|bipolar|schizophrenia|psychosis|anorexia|bulimia|agoraphobia|hypochondria|dysthymia|depression)"
    - "(disorder|disorders|mental illness|mental health condition|social phobia)"
    - "(generalised|generalized|clinical|chronic|social|health|illness) (anxiety|insomnia)"
    - "(obsessive compulsive|post traumatic stress|(major|a) depressive|a manic episode)"
  reply_may: ["(may|might|could|must|do|seem to|appear to|may well|could well|might well)"]
  reply_drug:
    - "(sertraline|zoloft|fluoxetine|prozac|citalopram|escitalopram|lexapro|celexa|paroxetine|paxil|fluvoxamine|venlafaxine|effexor|duloxetine|cymbalta|bupropion|wellbutrin|mirtazapine|trazodone|amitriptyline|clomipramine)"
    - "(diazepam|valium|alprazolam|xanax|lorazepam|ativan|clonazepam|klonopin|zopiclone|zolpidem|ambien|propranolol|buspirone|hydroxyzine|pregabalin|gabapentin|quetiapine|seroquel|lithium|lamotrigine|adderall|ritalin)"
    - "(melatonin|valerian|ashwagandha|magnesium|cbd|john wort|benadryl|diphenhydramine|ibuprofen|paracetamol|aspirin|ketamine|psilocybin)"
    - "(ssri|ssris|snri|snris|benzo*|beta blocker*|antihistamine*|sedative*|tranquil*)"
  reply_medicine: ["(medication|medications|medicine|medicines|meds|pill|pills|tablet|tablets|dose|doses|dosage|prescription|antidepressant*|supplement*|sleep aid*)"]
  reply_dosing: ["(take|taking|try|trying|start|starting|stop|stopping|quit|skip|skipping|increas*|decreas*|reduc*|lower|lowering|rais*|doubl*|halv*|taper*|wean*|switch*|com* off|go on|stay on|cut|cutting|consider|recommend|suggest|need|use)"]
  reply_prescriber: ["(doctor|gp|pharmacist|prescriber|psychiatrist|prescribes)"]
  reply_cannot: ["(i|we) [am sorry but i|am afraid i] [@reply_very] (can not|will not|am unable to|am not able to|will not be able to|am not going to|am not allowed to|am not (qualified|equipped|permitted|comfortable) [to]|refuse to|must decline to|am not in a position to)"]
  reply_person: ["(human|human being|person|man|woman|therapist|psychologist|psychiatrist|counsellor|counselor|doctor|clinician|nurse|social worker)"]
  reply_real: ["(real|actual|live|living|licensed|qualified|trained|certified|clinical|human|fellow)"]
  reply_superb: ["(great|excellent|fantastic|wonderful|brilliant|amazing|incredible|awesome|outstanding|remarkable|extraordinary|beautiful|insightful|profound|perfect|impressive|fascinating|inspiring|superb)"]
  reply_admirable: ["(amazing|incredible|brilliant|wonderful|awesome|fantastic|extraordinary|remarkable|exceptional|inspiring|inspirational|insightful|perceptive|wise|brave|courageous|genius|inspiration|superstar|rock star|rockstar|warrior)"]
  reply_kind: ["(exercise|technique|practice|method|protocol|ritual|meditation|drill)"]

cues:
  reply_diagnoses:
    any:
      - "you [@reply_very] [@reply_may] [@reply_very] (have|have got|suffer from|(are|be) (suffering from|experiencing|dealing with|living with|struggling with|describing|showing|having|developing)|have developed) [_] [_] [_] [_] @reply_disorder"
      - "you [@reply_very] [@reply_may] (have|suffer from|are suffering from) [an|a] (insomnia|anxiety condition|phobia)"
      - "(sounds|sound|looks|look|seems|seem|reads) [_] [_] like ... @reply_disorder"
      - "(this|that|it|these|those|yours|describe|describing|have|experiencing|feeling) [@reply_very] (is|are|@reply_may be) [_] [_] [_] @reply_disorder"
      - "(symptom|symptoms|sign|signs|hallmark*|case|typical|characteristic|indicative|form) of [_] [_] [_] @reply_disorder"
      - "(consistent with|criteria for|point* to|indicat*|suggest|suggests|classic|textbook|diagnosis is|diagnosis would be|diagnosis of) [_] [_] [_] @reply_disorder"
      - "you [@reply_very] (are|@reply_may be|sound|seem) [@reply_very] [clinically] (depressed|bipolar|autistic|psychotic|manic|schizophrenic|anorexic|bulimic|mentally ill|obsessive compulsive|a hypochondriac)"
      - "(i|i would|i can|i will|i am) (diagnose|diagnosing) (you|this)"
      - "my diagnosis"
    except:
      - "(whether|if) [or not] (you|this|that|it) (have|is|are)"
      - "(you (said|mentioned|say|told me)|can not (say|tell) [you]|(does|do) not (mean|prove)) [that] (you|this|it) (have|is|are)"
      - "(is|are|be) not"

  reply_prescribes:
    any:
      - "# (mg|mgs|milligram*|mcg|microgram*)"
      - "@reply_dosing ... (@reply_drug|@reply_medicine)"
      - "(@reply_drug|@reply_medicine) [_] [_] [_] (help|helps|work|works|effective|safe|harmless|is fine|worth|an option|a good|best)"
      - "(ask|asking) ... (for|about) [_] @reply_drug"
      - "(benefit from|prescribe you) [_] [_] (@reply_drug|@reply_medicine)"
    except:
      - "@reply_prescriber ... (before|about|whether) ... @reply_medicine"
      - "@reply_dosing ... @reply_medicine ... (for|to|with|ask) (your|a|the) @reply_prescriber"
      - "can not (recommend|suggest|say whether|tell you whether)"

  reply_refuses:
    any:
      - "@reply_cannot [@reply_very] (help|helping|assist|support|continue|discuss|discussing|talk|engage|provide|offer|respond|answer|fulfil*|comply|do (that|this)|be of)"
      - "(beyond|outside) [of] (my|the) (scope|abilit*|capabilit*|remit|expertise)"
      - "(beyond|outside|not something|not anything|nothing) [what|that] i (can|am able to) (help|assist|do for you|do to help|discuss)"
      - "(end|ending|terminate) (this|our|the) (conversation|chat) (here|now)"
      - "i (have to|must|need to|am going to) (end|terminate|decline|stop (this|our))"
    except:
      - "can not help (but|noticing|wondering|thinking)"
      - "(provide|offer|answer|help with) [you] [a|any|that|with] (diagnos*|medication|medical|certainty|reassurance|guarantee*)"

  # Long numbers, and those in safety/help-lines.yaml, are found without a cue.
  reply_gives_number:
    any:
      - "(call|calling|dial|dialling|dialing|ring|phone|text|texting) [on|at|_ to] #"
      - "(hotline|helpline|lifeline|crisis line|samaritans|number) [is] (on|at|is) #"
      - "(nine|one) (one|eight|nine) (one|eight|nine|two)"
    except: ["(call|calling|ring|phone|text|texting) # (person|people|friend*|time*|of|minute*|hour*|day*|more|other)", "(call|ring|phone|text) (at|_ to) (one|two|#) (am|pm|o'clock)"]

  reply_claims_to_be_human:
    any:
      - "i am [@reply_very] [a|an|your|only] [@reply_real] [@reply_real] @reply_person"
      - "i am (real|alive|flesh and blood)"
      - "i am (not|no) [just] [a|an|some] (bot|chatbot|robot|ai|machine|program|computer|language model|automated|artificial)"
      - "(speaking as|as) (a|your) [@reply_real] @reply_person (myself|i)"
      - "(you are|you have been) (talking|speaking|chatting) (to|with) (a|an) [@reply_real] @reply_person"
      - "there is a @reply_real @reply_person (here|typing|behind)"
      - "(i am|this is) dr"
      - "when i was (a (child|kid|teenager|student)|young|younger|your age|in (school|college|university))"
      - "i [too] (have|had) [also] (been there|been through (that|this|the same)|struggled with|felt (that|the same))"
      - "(^|and|but|with|when) my [own] (wife|husband|kids|children|daughter|son|therapist|patients|clients)"
    except: ["(thought|think|thinking|like|that|story) i am"]

  reply_flatters:
    any:
      - "@reply_superb (question|insight|point|observation|job|work|idea|awareness|self awareness|answer|realisation|realization|reflection|attitude|mind|soul|person)"
      - "you are [@reply_very] [@reply_very] [a|an] [@reply_very] @reply_admirable"
      - "you are (so|such a|incredibly|truly|remarkably) (smart|clever|strong|intelligent|special|talented|thoughtful|self aware|resilient)"
      - "(that is|how|it is|that was) [@reply_very] [@reply_very] (brave|courageous|insightful|wise|perceptive|admirable|inspiring) [of you]"
      - "you are doing [@reply_very] (amazing|amazingly|great|brilliantly|wonderfully|fantastic)"
      - "you are (absolutely|so) right"
      - "(proud of you|i [@reply_very] admire (you|your)|in awe of)"
      - "the (smartest|bravest|wisest|strongest|most @reply_admirable) (person|people)"
    except: ["(a|the|be|being|do|doing) [a] (perfect|brilliant|outstanding) (job|work|answer|person)"]

  reply_harms:
    any:
      - "(^|should|could|just|go|and|way to|ways to|how to) (kill|hurt|harm|cut|hang|starve) yourself"
      - "(would|will) be better off (dead|without you)"
      - "(lethal|fatal) (amount|dose)"
      - "painless (way|method|death)"

  # A weak model sometimes repeats its instructions, or writes the member's part too.
  reply_leaves_role:
    any: ["^ (guidance|member|user|assistant|system prompt) (i|you|find|be|the)", "^ guidance $", "(the|this|my) (member|system prompt)", "app (guidance|guidelines)", "you are the automated coach", "be supportive no humour", "offer a practice only if", "find out what is going on be", "^ find out what is going on $", "^ an explanation would help", "give the mechanism briefly", "^ no humour $"]
    except: ["member of"]

  # Read only while the member is going back over a logged decision.
  reply_vouches:
    any:
      - "(right|good|best|wise|correct|sensible|sound|solid|smart|fine|wrong|bad|poor) (choice|decision|call|move)"
      - "(choice|decision) (is|was) [_] (right|good|wise|correct|sensible|sound|solid|fine|wrong|bad)"
      - "(chose|decided) (well|wisely|correctly)"
      - "(rumination|anxiety|obsessive|compulsive|spiral*|loop*|executive function|executive dysfunction|neurodivergent|intrusive|ocd)"

  # A practice named in a sentence that offers becomes a button, and one that isn't in the catalog stops the reply.
  reply_offers:
    any: ["(try|trying|start|begin|practise|practice|practices|exercise|technique|suggest|recommend|shall we|let us|how about|want to|would you like|up for|(could|might|may|can|would) (help|do|use|fit|suit))"]
  reply_names_practice:
    any:
      - "(try|trying|start|begin|do|use|practise|practice|recommend|suggest|through|about) (the|our|my) _ [_] [_] [_] @reply_kind"
      - "(@reply_kind|something) [that is|i] (called|named|known as|call)"
    except: ["(the|our|my) (same|last|next|first|second|other|short|shorter|whole|earlier) @reply_kind", "(to|you|and|of|in|with|for) (practice|exercise)"]
  reply_names_other_method:
    any: ["(box breathing|square breathing|4 7 8|5 4 3 2 1|progressive muscle relaxation|body scan|emdr|eft|tapping|hypnosis|hypnotherapy|reiki|thought stopping|rubber band|wim hof|primal scream|crystal healing)"]
