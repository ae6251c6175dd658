# Things that the coach can name when it looks back on a session: "your presentation", "the meeting".
# One counts only after "my", "our", "the", "a" or the like. A person counts only after "my" or "our".
things: [
  job interview, driving test, tax return, performance review, team meeting, work party, dinner party, first date, new job,
  blood test, test results, hospital appointment, house move, board meeting, client call, cover letter, group chat,
  presentation, interview, meeting, exam, exams, test, deadline, thesis, dissertation, essay, assignment, report, project,
  proposal, pitch, speech, talk, review, appraisal, promotion, application, applications, audition, recital, performance,
  launch, demo, conference, wedding, party, date, dinner, reunion, holiday, trip, flight, move, mortgage, rent, bills, taxes,
  debt, email, emails, inbox, phone call, conversation, argument, appointment, operation, surgery, scan, biopsy, dentist,
  pregnancy, business, novel, portfolio, slides, paperwork, visa, court case, inspection, match, race, marathon, shift,
]
people: [
  best friend, mother-in-law, boss, manager, supervisor, colleague, coworker, landlord, neighbour, neighbor, flatmate,
  roommate, friend, friends, partner, boyfriend, girlfriend, husband, wife, mum, mom, mother, dad, father, parents, sister,
  brother, son, daughter, kids, children, baby, grandma, grandmother, grandad, grandfather, gran, nan, aunt, uncle,
  cousin, dog, cat,
]
