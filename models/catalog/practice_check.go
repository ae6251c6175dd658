package catalog

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"evenkeel/models/account"
	"evenkeel/models/understand"
)

// An id goes into addresses and table cells as it is.
var idPattern = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]*$`)

func (l *loader) loadPractices() {
	files := map[*Practice]source{}
	for _, file := range l.readAll("practices") {
		practice := &Practice{}
		if !file.decode(practice) {
			continue
		}
		if twin := l.snapshot.Practice(practice.ID); twin != nil {
			file.faultf("id", "%s also has the id %q", files[twin].Name, practice.ID)
			continue
		}
		files[practice] = file
		l.snapshot.Practices = append(l.snapshot.Practices, practice)
	}
	for _, practice := range l.snapshot.Practices {
		checkDescription(files[practice], practice)
		l.checkScript(files[practice], practice)
		l.addNames(files[practice], practice)
	}
	slices.SortFunc(l.snapshot.Practices, func(a, b *Practice) int {
		return cmp.Or(slices.Index(Categories, a.Category)-slices.Index(Categories, b.Category), cmp.Compare(a.ID, b.ID))
	})
}

func checkDescription(file source, p *Practice) {
	file.require(idPattern.MatchString(p.ID), "id", "id must be a letter followed by letters or digits, such as M1")
	file.requireText(p.Name, "name")
	file.requireText(p.Goal, "goal")
	file.requireText(p.WhyItWorks, "why_it_works")
	file.requireText(p.Rating.Question, "rating/question")
	file.requireText(p.Rating.Low, "rating/low")
	file.requireText(p.Rating.High, "rating/high")
	requireOneOf(file, p.Category, Categories, "category")
	requireOneOf(file, p.Stage, account.Readinesses, "stage")
	requireOneOf(file, p.Rating.Better, []Direction{Lower, Higher}, "rating/better")
	requireOneOf(file, p.HelpedBy, []HelpedBy{ByRating, ByLearning, ByAttention}, "helped_by")
	for _, cycle := range p.Cycles {
		requireOneOf(file, cycle, understand.Cycles, "maintaining_cycles")
	}
	file.require(p.Rank > 0, "priority_rank", "priority_rank must be 1 or more")
	file.require(p.Fits > 0, "fits", "fits must be 1 minute or more")
	file.require(p.Minutes.Min > 0 && p.Minutes.Max >= p.Minutes.Min, "minutes", "minutes needs a min above 0 and a max no lower")
	file.require(len(p.Cautions) > 0, "cautions", "give at least one caution")
	file.require(len(p.Sources) > 0, "sources", "give at least one source")
	for i, question := range p.Questions {
		at := fmt.Sprintf("questions/%d/", i)
		file.require(len(question.About) > 0, at+"about", "about is missing")
		file.requireText(question.Question, at+"question")
		file.requireText(question.Answer, at+"answer")
	}
}

// checkScript checks the steps, and everything that quotes or names one.
func (l *loader) checkScript(file source, p *Practice) {
	main := &script{source: file, loader: l, steps: p.Steps, path: "steps"}
	atEnd := main.check(answered{})
	file.requireText(string(p.Closing), "closing")
	main.checkQuotes(p.Closing, atEnd, "closing")
	if p.HelpedBy == ByAttention {
		main.requireAnswer(StepControl, Rate, atEnd, "helped_by")
	}
	if homework := p.Homework; homework != nil {
		file.requireText(string(homework.Task), "homework/task")
		main.checkQuotes(homework.Task, atEnd, "homework/task")
		requireOneOf(file, homework.Frequency, []Frequency{Once, Daily, Weekly}, "homework/frequency")
		file.require(homework.DueInDays > 0, "homework/due_in_days", "due_in_days must be 1 or more")
	}
	if keeps := p.Keeps; keeps != nil {
		requireOneOf(file, keeps.As, Shelves, "keeps/as")
		file.require(atEnd[keeps.Title], "keeps/title", "title must name a step that is answered on every path")
		if keeps.Due != "" {
			file.require(main.step(keeps.Due).Clock, "keeps/due", "due must name a clock step")
		}
	}
	if followUp := p.FollowUp; followUp != nil {
		file.require(p.Keeps != nil, "follow_up", "a follow-up needs keeps, since it follows up a notebook entry")
		file.requireText(followUp.Name, "follow_up/name")
		file.requireText(followUp.Label, "follow_up/label")
		file.requireText(string(followUp.Closing), "follow_up/closing")
		later := &script{source: file, loader: l, steps: followUp.Steps, earlier: p.Steps, path: "follow_up/steps"}
		later.checkQuotes(followUp.Closing, later.check(atEnd), "follow_up/closing")
	}
}

func requireOneOf[T ~string](file source, value T, allowed []T, path string) {
	file.require(slices.Contains(allowed, value), path, "%s is %q, and must be one of %v", lastKey(path), value, allowed)
}
