package language

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// Purpose is what a model was asked for. It is stored, so the values must not change.
type Purpose string

const (
	ForReply      Purpose = "reply"
	ForOpinion    Purpose = "opinion"
	ForSummary    Purpose = "summary"
	ForCheckIn    Purpose = "checkin"
	ForRefutation Purpose = "refutation"
)

var Purposes = []Purpose{ForReply, ForOpinion, ForSummary, ForCheckIn, ForRefutation}

// reader is given the answer so far each time that it grows, and once more when it is whole.
type reader func(answer string, whole bool) error

// errEnough is a reader's way to end a call that has served its purpose.
var errEnough = errors.New("the rest of the answer isn't needed")

// mostAnswerBytes stops a server that ignores the limit on tokens.
const mostAnswerBytes = 32 << 10

// ask is the only way by which a member's words reach a model.
func (m *Model) ask(ctx context.Context, member account.Account, purpose Purpose, request Request, read reader) error {
	scene := m.Engine.View(ctx, member)
	if allowed, err := m.Allowed(scene); !allowed {
		return cmp.Or(err, failed(Abandoned))
	}
	spent, err := scene.Data.TokensSince(scene.At(0, 0, 0))
	if err != nil {
		return err
	}
	usage, err := Usage{}, failed(BudgetSpent)
	if budget := m.settings.DailyTokens; budget == 0 || spent < budget {
		usage, err = m.stream(ctx, request, read)
	}
	cause := causeOf(err)
	if cause != "" && cause != Abandoned {
		m.log.Warn("the language model's answer wasn't used", "purpose", purpose, "cause", err)
	}
	m.report(m.Engine.Change(context.WithoutCancel(ctx), member, func(scene *turn.Scene) error {
		return scene.Data.AddModelCall(store.ModelCall{Purpose: string(purpose), Cause: string(cause), InputTokens: usage.Input, OutputTokens: usage.Output, CreatedAt: scene.Now})
	}))
	return err
}

func (m *Model) stream(ctx context.Context, request Request, read reader) (Usage, error) {
	request.MaxTokens = m.answerRoom()
	// Some servers would cut the start off an overlong prompt, and say nothing.
	if request.tokens()+request.MaxTokens > m.window() {
		return Usage{}, failed(Overflow)
	}
	ctx, cancel := context.WithTimeout(ctx, m.settings.Timeout)
	defer cancel()
	var answer strings.Builder
	usage, err := m.provider.Stream(ctx, request, func(piece string) error {
		if answer.WriteString(piece); answer.Len() > mostAnswerBytes {
			return failed(CutOff)
		}
		return read(withoutReasoning(answer.String()), false)
	})
	if answer.Len() > 0 {
		usage = Usage{cmp.Or(usage.Input, request.tokens()), cmp.Or(usage.Output, tokensIn(answer.String()))}
	}
	switch visible := withoutReasoning(answer.String()); {
	case err == nil && strings.TrimSpace(visible) == "":
		err = failed(Empty)
	case err == nil:
		err = read(visible, true)
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		err = failed(TimedOut)
	case ctx.Err() != nil:
		err = failed(Abandoned)
	}
	if errors.Is(err, errEnough) {
		err = nil
	}
	return usage, err
}

var (
	reasoning = regexp.MustCompile(`(?is)<think(?:ing)?>.*?(?:</think(?:ing)?>|$)`)
	// A closing tag comes alone where a chat template has supplied the opening one.
	openedReasoning = regexp.MustCompile(`(?is)^.*</think(?:ing)?>`)
)

func withoutReasoning(answer string) string {
	if !strings.Contains(answer, "<") {
		return answer
	}
	return openedReasoning.ReplaceAllString(reasoning.ReplaceAllString(answer, ""), "")
}

// compose asks for a short text that nobody watches being written, and checks it.
func (m *Model) compose(ctx context.Context, member account.Account, purpose Purpose, request Request, check checker) (paragraphs []string, err error) {
	err = m.ask(ctx, member, purpose, request, func(answer string, whole bool) error {
		if !whole {
			return nil
		}
		passed, err := check.pass(answer)
		paragraphs = passed.Paragraphs
		return err
	})
	return paragraphs, err
}

// task is a request with instructions of its own, and one text to work on.
func (m *Model) task(instructions, text string) Request {
	request := Request{Stable: instructions, Messages: []Message{{}}}
	request.Messages[0].Text = shorten(inert(text), m.window()-m.answerRoom()-request.tokens())
	return request
}
