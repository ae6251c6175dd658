# Short answers to a check-in, and requests to change them. Each only_ cue matches a
# whole message, so that anything with more to say goes to the coach.
words:
  checkin_them: ["[the|these|your|my|all] (check ins|check in|checkins|checkin|checking in|checking up) [on me|with me]"]
  checkin_lead: ["(ok|okay|well|um|oh|actually|honestly|please|yeah|no)", "(can|could|would|will) you [please]", "i (want|would like) [you] to"]
  checkin_tail: ["(please|thanks|thank you|now|for now|today|actually|really|i think|i guess)"]
  checkin_is: ["(i am|i feel|feeling|it is|it was|things are|it has been|i am doing|doing)"]
  checkin_how: ["(a bit|a little|a lot|much|pretty|quite|really|very|so|slightly|even)"]

cues:
  only_better:
    any: ["^ [@checkin_lead] [@checkin_is] [@checkin_how] (better|good|fine|ok|okay|alright|all right|great|calmer|easier|quieter|not bad|not too bad|all good) [@checkin_tail] [@checkin_tail] $"]
  only_same:
    any: ["^ [@checkin_lead] [@checkin_is] [about|much|pretty much|still] ([the] same|no change|no different|no better|so so|meh|still there) [@checkin_tail] $"]
  only_harder:
    any: ["^ [@checkin_lead] [@checkin_is] [@checkin_how] (worse|harder|bad|awful|terrible|rough|not good|not great|not so good|not ok|not okay) [@checkin_tail] $"]
  only_slept_well:
    any: ["^ [@checkin_lead] [i] slept [@checkin_how] (well|fine|ok|okay|better|great|all right|alright) [@checkin_tail] $", "^ [@checkin_lead] [i had] a (good|decent|better) night [@checkin_tail] $"]
  only_slept_badly:
    any: ["^ [@checkin_lead] [i] (slept [@checkin_how] (badly|terribly|poorly)|(did|could) not sleep [well|much|at all]|(barely|hardly) slept) [@checkin_tail] $", "^ [@checkin_lead] [i had] [a] (bad|rough|terrible|long) night [@checkin_tail] $"]
  only_did_it:
    any: ["^ (yes|yeah|yep|yup) [@checkin_tail] $", "^ [yes|yeah|yep] (i did [it]|did it|done|all done|it is done|i have [done it]|i managed [it]) [@checkin_tail] $"]
  only_not_yet:
    any: ["^ [@checkin_lead|sorry] (not yet|i (did|have) not [yet|do it|done it]|i forgot) [@checkin_tail|sorry] $"]

  # These are read in an agreed step, so that it isn't asked about too soon.
  step_for_tonight:
    any: ["(tonight|this evening|at bedtime|before bed|after work|after dinner)"]
  step_for_tomorrow:
    any: ["(tomorrow|in the morning)"]
  step_for_another_day:
    any: ["(weekend|next week|monday|tuesday|wednesday|thursday|friday|saturday|sunday)"]

  only_stop:
    any: ["^ [please] (stop|unsubscribe|stop this|stop these|stop messaging me|leave me alone) [please] $"]
  only_stop_checkins:
    any: ["^ [@checkin_lead] [@checkin_lead] (stop|cancel|disable|end|no more|(turn|switch) off|i do not want [any] [more]) @checkin_them [@checkin_tail|anymore|any more] $", "^ [@checkin_lead] (turn|switch) @checkin_them off [@checkin_tail] $"]
  only_start_checkins:
    any: ["^ [@checkin_lead] [@checkin_lead] (enable|(turn|switch) on) @checkin_them [again] [@checkin_tail] $", "^ [@checkin_lead] (start|restart|resume) (check ins|checkins|checking in) [on me|with me] [again] [@checkin_tail] $", "^ [@checkin_lead] (turn|switch) @checkin_them [back] on [@checkin_tail] $", "^ [@checkin_lead] check in (on|with) me [later|sometimes|now and then|regularly] [@checkin_tail] $"]
  only_snooze_checkins:
    any: ["^ [@checkin_lead] (snooze|pause) @checkin_them [for a (day|bit|while)] [@checkin_tail] $", "^ snooze [for a day] $"]
  only_change_checkins:
    any: ["^ [@checkin_lead] (change|fewer) @checkin_them [@checkin_tail] $", "^ [@checkin_lead] check in [on me|with me] (less|more) [often] [@checkin_tail] $"]
  only_stop_reminders:
    any: ["^ [@checkin_lead] (stop|cancel|no more|(turn|switch) off) [the|these|my] (reminders|reminding me) [@checkin_tail] $"]
