package demo

import (
	"evenkeel/models/care"
	"evenkeel/models/practice"
)

// course is how twelve weeks go: the mean mood and anxiety of each, oldest first.
type course struct {
	mood, anxiety [weeks]int
}

var (
	improving  = course{[weeks]int{3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 7, 7}, [weeks]int{8, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 2}}
	lateTurn   = course{[weeks]int{4, 4, 3, 4, 4, 4, 4, 4, 4, 4, 5, 6}, [weeks]int{7, 8, 8, 7, 7, 8, 7, 7, 7, 6, 5, 4}}
	setback    = course{[weeks]int{4, 5, 5, 6, 6, 4, 4, 5, 6, 7, 7, 8}, [weeks]int{7, 6, 6, 5, 4, 7, 7, 5, 4, 3, 3, 2}}
	well       = course{[weeks]int{7, 7, 8, 7, 8, 8, 7, 8, 8, 7, 8, 8}, [weeks]int{3, 3, 2, 3, 2, 2, 3, 2, 2, 3, 2, 2}}
	stalled    = course{[weeks]int{4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5}, [weeks]int{7, 7, 7, 6, 6, 6, 6, 6, 6, 6, 6, 6}}
	stalledLow = course{[weeks]int{3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2}, [weeks]int{5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5}}
	sinking    = course{[weeks]int{5, 5, 6, 6, 6, 6, 6, 6, 6, 5, 4, 3}, [weeks]int{5, 5, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6}}
	fraying    = course{[weeks]int{5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6}, [weeks]int{6, 6, 5, 5, 4, 4, 4, 4, 4, 4, 6, 8}}
)

// person is one made-up client.
type person struct {
	name   string
	course course
	// silentFor is how many weeks ago they stopped coming.
	silentFor int
	// shares is everything, unless given.
	shares care.Scopes
	// says is a message that they sent yesterday, and endorses a PHQ-9 answer that raises a flag.
	says     string
	endorses bool
	// owes is an assignment that is past its date.
	owes string
}

// cast begins with the member whom a visitor can be.
var cast = []person{
	{name: "Maya Lindqvist", course: improving},
	{name: "Tomas Okafor", course: sinking, says: "I've written my goodbye letters and I'm going to kill myself tonight"},
	{name: "Priya Castellan", course: stalledLow, endorses: true},
	{name: "Joel Abernathy", course: lateTurn, says: "I've been cutting myself again when it gets too much"},
	{name: "Hana Dubrovin", course: sinking},
	{name: "Owen Marchetti", course: fraying},
	{name: "Lucia Farrow", course: fraying, shares: care.Scopes{care.Scores, care.Sleep}},
	{name: "Samir Holloway", course: stalledLow},
	{name: "Greta Anand", course: stalled},
	{name: "Felix Nakamura", course: stalled, owes: "B1"},
	{name: "Ines Whitlock", course: setback, owes: "C3"},
	{name: "Dario Mensah", course: well, silentFor: 5},
	{name: "Noor Halvorsen", course: well, silentFor: 3, shares: care.Scopes{care.Practices, care.Safety}},
	{name: "Ruth Calloway", course: improving, shares: care.Scopes{care.Practices, care.Sleep}},
	{name: "Emeka Strand", course: lateTurn, shares: care.Scopes{care.Scores, care.Practices}},
	{name: "Alba Renner", course: improving},
	{name: "Bram Oyelaran", course: setback},
	{name: "Cleo Vasquez", course: well},
	{name: "Dev Ashworth", course: lateTurn},
	{name: "Elin Baptiste", course: improving},
	{name: "Farid Lowell", course: setback},
	{name: "Gwen Takeda", course: improving},
	{name: "Hugo Adeyemi", course: well},
	{name: "Iris Kowal", course: lateTurn},
	{name: "Jun Pereira", course: improving},
	{name: "Kira Donnelly", course: setback},
	{name: "Leo Haddad", course: improving},
	{name: "Mina Sorensen", course: well},
	{name: "Nils Achebe", course: lateTurn},
	{name: "Orla Bianchi", course: improving},
}

var clinician = care.Clinician{
	Name:       "Dr Avery Quill",
	Reviews:    "Tuesday and Friday mornings",
	OutOfHours: "The made-up duty line, on 020 7946 0000",
}

// exercise is a practice as someone filled it in.
type exercise struct {
	id      string
	answers []practice.Answer
}

var exercises = []exercise{
	{"M1", []practice.Answer{
		{Step: "situation", Text: "My manager wrote “can we talk tomorrow?” and nothing else"},
		{Step: "thought", Text: "I'm about to be told my work isn't good enough"},
		{Step: "feeling", Text: "Dread"},
		{Step: "response", Text: "Reread a month of e-mails looking for the mistake"},
	}},
	{"A3", []practice.Answer{{Step: "thought", Text: "What if I said the wrong thing?"}}},
	{"C5", []practice.Answer{
		{Step: "situation", Text: "I forgot my sister's birthday until the evening"},
		{Step: "critic", Text: "You only ever think about yourself"},
		{Step: "to_friend", Text: "You had a brutal week, and you rang her as soon as you remembered"},
		{Step: "to_self", Text: "I was late, and I still showed up"},
	}},
	{"U3", nil},
	{"M2", []practice.Answer{
		{Step: "trigger", Text: "Walking past the room where I gave the talk"},
		{Step: "minutes", Number: new(40)},
		{Step: "sign", Text: "My jaw tightens and I start with “why did I”"},
	}},
	{"U2", nil},
	{"C2", []practice.Answer{
		{Step: "worry", Text: "The rent review next month"},
		{Step: "worst", Text: "It goes up so much that I have to move"},
		{Step: "likeliest", Text: "It goes up a little, as it did last year"},
		{Step: "today", Text: "Look up what the flat next door went for, once"},
	}},
}

// conversations are the member's own, oldest first. The real coach answers them.
var conversations = [][]string{
	{"I keep replaying what I said in the meeting on Monday and going over it again and again", "Yes, that fits", "Not now", "bye"},
	{"I can't stop worrying about what if the rent goes up and I can't cope", "Yes, that fits", "Not now", "bye"},
}

var notes = []string{
	"Agreed to keep the worry slot before dinner. Ask about the talk with the manager.",
	"Engaged, but doubts that postponing is possible. Revisit the experiment.",
	"Sleep is the main complaint. Went over getting up when wide awake.",
}
