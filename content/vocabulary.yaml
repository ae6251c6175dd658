# How a question is matched to a topic. Inflections are matched without being listed.

# Words that say nothing about the subject.
ignore: >-
  a about actually again also always am an and any anyway are as at basically be because been being bit but by
  can constantly could curious did do does doing else even ever exactly explain for from get give going got had has have he
  hello her here hey hi him his honestly i idea if in into is it its just keep kind kinda know lately like lol lot may me mean might
  much my of often oh ok okay on one or our please pls question quick quite really seem she so some something sometimes sort still such
  supposed tell than thank that the their them then there these they this those tip to u um us very was we well were which who
  whole will with wonder would you your

# Words that tell neighbouring topics apart, and can't pick one alone.
faint: >-
  advice after all bad before best better between cause come cope day deal difference down every everything feel find good handle happen hard help how
  instead make manage more myself need never no normal not now off ones out over own point possible put right said same say should start stop take thing time
  too true try up use versus vs want way what when where whether while why without work

# Each line is a set of words and phrases (three words at most) that mean the same here.
same:
  - anxiety, anxious, nervous, nerves, on edge, uneasy
  - afraid, scared, fear, frightened, terrified, scary, frightening
  - worry, fret, worrier, worrywart
  - ruminate, rumination, dwell, brood, stew, mull
  - replay, rehash, relive, rerun, go over, going over
  - overthink, over think, overthinker, overanalyse, over analyse, think too much, overthought
  - procrastinate, procrastinator, put off, put things off, put it off, put everything off, put stuff off
  - avoid, dodge
  - perfectionism, perfectionist, perfect, flawless
  - critic, criticise, criticism, critical
  - self critic, self criticism, inner critic, hard on myself, harsh on myself, mean to myself, criticise myself, beat myself up
  - say no, saying no
  - worry time, worry slot
  - cbti, cbt i
  - reassurance, reassure
  - uncertainty, uncertain, not knowing, unknown, unsure
  - certainty, certain
  - catastrophise, catastrophe, catastrophic, worst case, worst, disaster
  - intrusive, unwanted, intrusion
  - suppress, suppression, block out, push away, block
  - panic, panicky, panic attack, anxiety attack
  - heart, heartbeat, palpitations, pulse
  - nausea, nauseous, queasy
  - dizzy, lightheaded, light headed
  - stomach, tummy, belly
  - body, physical, bodily
  - illness, disease, ill, cancer, tumour, tumor
  - depression, depressed, low mood, feel down, feel low, so down, so low
  - sad, unhappy, miserable
  - grief, grieve, bereavement, bereaved, mourn
  - died, passed away, death
  - anger, angry, rage, temper, furious, irritable
  - guilt, guilty
  - shame, ashamed
  - lonely, loneliness, isolated
  - jealous, jealousy
  - decide, decision, choose, choice, make up mind
  - indecision, indecisive
  - motivation, motivated, unmotivated, willpower
  - tired, exhausted, drained, fatigue, knackered, worn out
  - burnout, burnt out, burned out, burn out
  - sleep, asleep, slept
  - insomnia, sleepless, can not sleep
  - wake, woke, waking, wake up
  - night, nighttime, night time
  - body clock, circadian, circadian rhythm
  - nightmare, bad dream
  - caffeine, coffee, energy drink, espresso
  - alcohol, wine, beer, booze, drunk
  - exercise, workout, work out, gym, jog
  - practice, practise, technique
  - therapist, counsellor, counselor, psychologist, psychotherapist, shrink
  - therapy, counselling, counseling, psychotherapy
  - doctor, gp, physician
  - medication, meds, medicine, antidepressant, ssri, pill, tablet, sertraline, fluoxetine, prozac, zoloft, citalopram, escitalopram, lexapro, propranolol, xanax, diazepam, melatonin
  - diagnosis, diagnose
  - cbt, cognitive behavioural therapy, cognitive behaviour therapy, cognitive therapy
  - metacognitive, mct, metacognition, meta cognitive
  - ocd, obsessive compulsive, obsessive compulsive disorder
  - meditation, meditate
  - partner, boyfriend, girlfriend, husband, wife, spouse, bf, gf
  - people, others, other people, everyone, everybody
  - mind, brain, head
  - mistake, mess up, screw up, error
  - argument, argue, row, quarrel
  - breakup, break up, broke up, split up, dumped, heartbreak
  - impostor, imposter, fraud
  - google, look up, search online
  - social media, instagram, tiktok, facebook, twitter
  - afford, expensive, cost, cheap
  - relapse, setback, backslide, square one
  - dangerous, harmful, unsafe
  - crazy, insane, go mad, going mad, lose my mind
  - embarrassing, cringe, awkward, humiliating
  - private, privacy, confidential
