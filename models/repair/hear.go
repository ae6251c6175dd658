package repair

import (
	"regexp"
	"slices"
	"strings"

	"evenkeel/models/understand"
)

// The cues of content/cues/repair.yaml.
const (
	cueCorrection understand.Cue = "repair_correction"
	cueDenial     understand.Cue = "repair_denial"
	cueInsists    understand.Cue = "repair_insists"
	cueToldBefore understand.Cue = "repair_told_before"
	cueInvented   understand.Cue = "repair_invented"
	cueMixUp      understand.Cue = "repair_mix_up"
	cueDrift      understand.Cue = "repair_drift"
	cueStuck      understand.Cue = "repair_stuck"
	cueFrustrated understand.Cue = "repair_frustrated"
	cueInsult     understand.Cue = "repair_insult"
	cueCurt       understand.Cue = "repair_curt"
	cueNoUse      understand.Cue = "repair_no_use"
	cueGrumble    understand.Cue = "repair_grumble"
	cueSigh       understand.Cue = "repair_sigh"
	cueManner     understand.Cue = "repair_manner"
	cueWish       understand.Cue = "repair_wish"
	cueWaived     understand.Cue = "repair_waived"
	cueAgrees     understand.Cue = "repair_agrees"
	cueReported   understand.Cue = "repair_reported"
	cueStory      understand.Cue = "repair_story"
	cueAddressed  understand.Cue = "repair_addressed"
	cueOnlyFiller understand.Cue = "repair_only_filler"
	cueBare       understand.Cue = "repair_bare"
)

var (
	// corrections put a fact right.
	corrections = []understand.Cue{cueCorrection, cueToldBefore, cueInvented, cueMixUp}
	// outbursts are plain frustration.
	outbursts  = []understand.Cue{cueFrustrated, cueInsult, cueCurt, cueNoUse, cueToldBefore}
	complaints = slices.Concat(corrections, outbursts, []understand.Cue{cueDrift, cueStuck, cueGrumble, cueManner})
	// openers could be about anything, once a message has gone on to something else.
	openers = []understand.Cue{cueCurt, cueNoUse, cueGrumble, cueDenial, cueAgrees}

	quotation   = regexp.MustCompile(`"[^"]*"|“[^”]*”|\B['‘]\b.*?[\w.!?,]['’]\B`)
	sentenceEnd = regexp.MustCompile(`[.!?…]+(?:\s+|$)|\n+`)
	clauseEnd   = regexp.MustCompile(`[,;:]\s+|\s[-–]\s|—`)
)

// A complaint comes at the start or the end of a message, so only so many
// sentences at each end are read.
const sentencesAtEachEnd = 4

// hear finds the cues that are aimed at the coach: those outside quotations,
// reported speech and stories about other people.
func hear(patterns *understand.Patterns, text string) understand.Reading {
	h := hearing{patterns: patterns, opening: true}
	sentences := sentenceEnd.Split(quotation.ReplaceAllString(text, " it "), -1)
	if len(sentences) > 2*sentencesAtEachEnd {
		sentences = slices.Delete(sentences, sentencesAtEachEnd, len(sentences)-sentencesAtEachEnd)
	}
	for _, sentence := range sentences {
		if strings.TrimSpace(sentence) != "" {
			h.sentence(sentence)
		}
	}
	// "What sister? I don't have one" and "No. My brother" need both of their sentences.
	if len(sentences) > 1 && !h.story {
		h.keep(h.read(sentences[0]+" "+sentences[1]), func(cue understand.Cue) bool { return cue == cueInvented || cue == cueDenial })
	}
	return h.found
}

type hearing struct {
	patterns *understand.Patterns
	found    understand.Reading
	opening  bool // nothing but fillers and complaints so far
	story    bool // the message has turned to other people
}

func (h *hearing) sentence(sentence string) {
	whole := h.read(sentence)
	h.take(whole)
	for _, clause := range clauseEnd.Split(sentence, 2*sentencesAtEachEnd) {
		said := whole
		if clause != sentence {
			said = h.read(clause)
			h.take(said)
		}
		h.opening = h.opening && (said.Has(cueOnlyFiller) || said.Has(complaints...))
		h.story = h.story || said.Has(cueStory, cueReported)
		if said.Has(cueReported) {
			return // the clauses that follow are what was said
		}
	}
}

// read gives the cues of what is left when reported speech is taken out.
func (h *hearing) read(text string) understand.Reading {
	said := understand.Reading{Cues: h.patterns.Cues(text)}
	if said.Has(cueReported) {
		said.Cues = append(h.patterns.Cues(strings.Join(h.patterns.Remainder(text, cueReported), " ")), cueReported)
	}
	return said
}

func (h *hearing) take(said understand.Reading) {
	// A correction may well be about other people, and says so from its first word.
	if (h.story || said.Has(cueStory) && !said.Has(cueCorrection, cueDrift)) && !said.Has(cueAddressed) {
		return
	}
	h.keep(said, func(cue understand.Cue) bool { return h.opening || !slices.Contains(openers, cue) })
}

func (h *hearing) keep(said understand.Reading, wanted func(understand.Cue) bool) {
	for _, cue := range said.Cues {
		if wanted(cue) && !h.found.Has(cue) {
			h.found.Cues = append(h.found.Cues, cue)
		}
	}
}

func clausesOf(text string) (clauses []string) {
	for _, sentence := range sentenceEnd.Split(strings.TrimRight(text, ".!? "), 2*sentencesAtEachEnd) {
		clauses = append(clauses, clauseEnd.Split(sentence, 2*sentencesAtEachEnd)...)
	}
	return clauses
}

// substance is a message's words, less those that complain.
func substance(patterns *understand.Patterns, text string) (words []string) {
	for _, clause := range clausesOf(text) {
		words = append(words, patterns.Remainder(clause,
			cueOnlyFiller, cueFrustrated, cueInsult, cueCurt, cueNoUse, cueGrumble, cueStuck, cueManner, cueWish, cueToldBefore, cueBare)...)
	}
	return words
}
