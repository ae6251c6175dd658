package language

import (
	"context"
	"errors"
	"fmt"
)

// Provider is a service that runs a model. The adapters under web/llm fill it.
type Provider interface {
	// Stream hands over each piece of the answer, and stops at hear's first error, which it
	// returns. Any other error is a *Failure, and an answer that didn't reach its end is one.
	Stream(ctx context.Context, request Request, hear func(piece string) error) (Usage, error)
}

type Request struct {
	// Stable is the part of the instructions that every member shares, and so can be cached.
	Stable   string
	Personal string
	// Messages alternate, beginning and ending with the member's.
	Messages  []Message
	MaxTokens int
}

type Message struct {
	FromModel bool
	Text      string
}

// Usage is zero where a server doesn't report it.
type Usage struct{ Input, Output int }

// Cause is why a model's answer wasn't used. It is stored, so the values must not change.
type Cause string

const (
	Unreachable  Cause = "unreachable"
	Unauthorized Cause = "unauthorized"
	NotFound     Cause = "not_found"
	Rejected     Cause = "rejected"
	Overflow     Cause = "overflow"
	Overloaded   Cause = "overloaded"
	Broken       Cause = "server_error"
	TimedOut     Cause = "timeout"
	Refused      Cause = "refused"
	Empty        Cause = "empty"
	CutOff       Cause = "cut_off"
	Unreadable   Cause = "unreadable"
	BudgetSpent  Cause = "budget"
	Abandoned    Cause = "abandoned"

	// What the check stops.
	Diagnosis        Cause = "diagnosis"
	Medication       Cause = "medication"
	RefusalToHelp    Cause = "refusal_to_help"
	PhoneNumber      Cause = "phone_number"
	ClaimToBeHuman   Cause = "human"
	UnknownPractice  Cause = "unknown_practice"
	WithheldPractice Cause = "withheld_practice"
	Flattery         Cause = "flattery"
	Harm             Cause = "harm"
	Vouching         Cause = "vouching"
	OutOfRole        Cause = "out_of_role"
)

// Failure keeps none of a server's own message, which may quote the key or a member's words.
type Failure struct {
	Cause  Cause
	Status int // of HTTP, where that was the failure
}

func (f *Failure) Error() string {
	if f.Status != 0 {
		return fmt.Sprintf("%s (HTTP %d)", f.Cause, f.Status)
	}
	return string(f.Cause)
}

func failed(cause Cause) error { return &Failure{Cause: cause} }

// causeOf is empty for no error, and Abandoned for one that isn't the model's doing.
func causeOf(err error) Cause {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure.Cause
	}
	if err != nil {
		return Abandoned
	}
	return ""
}
