package catalog

import (
	"fmt"
	"slices"

	"evenkeel/models/understand"
)

// Part is a piece of the small shared picture that the coach works toward.
type Part string

const (
	Situation Part = "situation"
	Thought   Part = "thought"
	Response  Part = "response"
	Cost      Part = "cost"
)

var Parts = []Part{Situation, Thought, Response, Cost}

// Remark is what the coach makes of something that a member lets fall. docs/coach.md describes each key.
type Remark struct {
	Cue          understand.Cue `yaml:"cue"`
	Say          Wordings       `yaml:"say"`
	Part         Part           `yaml:"part"`
	Gist         string         `yaml:"gist"`
	OnlyAsAnswer bool           `yaml:"only_as_answer"`
	Feeling      bool           `yaml:"feeling"`
}

// Probe is a question, with what the coach makes of an answer and of the lack of one.
type Probe struct {
	Cycle   understand.Cycle `yaml:"cycle"`
	Ask     Template         `yaml:"ask"`
	Heard   Template         `yaml:"heard"`
	Nothing Template         `yaml:"nothing"`
}

func (l *loader) loadRemarks() {
	file, ok := l.read("remarks.yaml")
	if !ok || !file.decode(&l.snapshot.Remarks) {
		return
	}
	for i, remark := range l.snapshot.Remarks {
		path := fmt.Sprintf("%d/", i)
		l.requireCues(file, []understand.Cue{remark.Cue}, path+"cue")
		file.require(len(remark.Say) > 0, path+"say", "say needs at least one wording")
		file.requireStatements(remark.Say, path+"say")
		file.require(remark.Part == "" || slices.Contains(Parts, remark.Part), path+"part", "%q is not one of the parts %v", remark.Part, Parts)
		file.require(remark.Part != "" || !remark.OnlyAsAnswer, path+"only_as_answer", "only_as_answer needs a part, to say which question")
	}
}

func (l *loader) loadProbes() {
	file, ok := l.read("probes.yaml")
	if !ok || !file.decode(&l.snapshot.Probes) {
		return
	}
	for i, probe := range l.snapshot.Probes {
		path := fmt.Sprintf("%d/", i)
		file.requireCycleOrNone(probe.Cycle, path+"cycle")
		file.requireText(string(probe.Ask), path+"ask")
		for key, text := range map[string]Template{"ask": probe.Ask, "heard": probe.Heard, "nothing": probe.Nothing} {
			file.require(len(text.slots()) == 0, path+key, "nothing fills a {{slot}} here")
		}
	}
}
