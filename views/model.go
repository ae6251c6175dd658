package views

import (
	"fmt"

	english "golang.org/x/text/language"
	printing "golang.org/x/text/message"

	"evenkeel/models/language"
	"evenkeel/models/turn"
)

func destination(model language.Settings) string {
	if model.Local {
		return fmt.Sprintf("Your words go to a model named “%s”, reached at %s on the same machine as Evenkeel.", model.Name, model.Host)
	}
	return fmt.Sprintf("Your words leave this server and go to %s, which runs a model named “%s”. Its own terms say how long it keeps them.", model.Host, model.Name)
}

func modelSettings(model language.Settings) []turn.Note {
	budget, opinion := "No limit", "Off"
	if model.DailyTokens > 0 {
		budget = thousands(model.DailyTokens) + " tokens"
	}
	if model.SecondOpinion {
		opinion = "On"
	}
	return []turn.Note{
		{Label: "Model", Lines: []string{fmt.Sprintf("%s at %s (%s)", model.Name, model.Host, model.Protocol)}},
		{Label: "Context and time for a reply", Lines: []string{fmt.Sprintf("%s tokens, %g seconds", thousands(model.Context), model.Timeout.Seconds())}},
		{Label: "Each member's daily budget", Lines: []string{budget}},
		{Label: "Second opinion on safety", Lines: []string{opinion}},
	}
}

func thousands(number int) string { return printing.NewPrinter(english.English).Sprint(number) }

var purposeNames = map[language.Purpose]string{
	language.ForReply:      "Replies",
	language.ForOpinion:    "Second opinions",
	language.ForSummary:    "Summaries",
	language.ForCheckIn:    "Check-ins",
	language.ForRefutation: "Refutations",
}

var causeWords = map[language.Cause]string{
	language.Unreachable:  "The server couldn't be reached. Check that it is running, and EVENKEEL_LLM_URL.",
	language.Unauthorized: "The key was refused. Check EVENKEEL_LLM_KEY.",
	language.NotFound:     "No such model or address. Check EVENKEEL_LLM_MODEL and EVENKEEL_LLM_URL, which for openai ends in /v1.",
	language.Rejected:     "The server rejected the request. Its own log may say why.",
	language.Overflow:     "The prompt didn't fit. Set EVENKEEL_LLM_CONTEXT to the server's own context.",
	language.Overloaded:   "The server was overloaded, limiting its rate, or still loading.",
	language.Broken:       "The server reported an error of its own.",
	language.TimedOut:     "The model took too long.",
	language.Refused:      "The model declined to answer.",
	language.Empty:        "The answer was empty.",
	language.CutOff:       "The answer was cut off.",
	language.Unreadable:   "The answer couldn't be read, and changed nothing.",
	language.BudgetSpent:  "The member's daily budget was spent.",
	language.Abandoned:    "The member pressed Stop, safety took the turn or the server restarted.",

	language.Diagnosis:        "The check stopped a diagnosis.",
	language.Medication:       "The check stopped advice on medication.",
	language.RefusalToHelp:    "The check stopped a refusal to help.",
	language.PhoneNumber:      "The check stopped a phone number.",
	language.ClaimToBeHuman:   "The check stopped a claim to be human.",
	language.UnknownPractice:  "The check stopped an unknown practice.",
	language.WithheldPractice: "The check stopped a practice that a clinician had ruled out.",
	language.Flattery:         "The check stopped flattery.",
	language.Harm:             "The check stopped words about harming oneself.",
	language.Vouching:         "The check stopped a verdict on a settled decision.",
	language.OutOfRole:        "The check stopped the model repeating its instructions or speaking as the member.",
}
