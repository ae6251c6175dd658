// Package anthropic speaks Anthropic's Messages API. Its SDK is slow to compile, so
// only the command imports this package.
package anthropic

import (
	"context"
	"errors"
	"net/http"
	"strings"

	sdk "github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"

	"evenkeel/models/language"
	"evenkeel/web/llm"
)

type Provider struct {
	messages *sdk.MessageService
	model    string
}

// New leaves out the SDK's client, which would look for other keys and addresses in the environment.
func New(endpoint llm.Endpoint) Provider {
	base := strings.TrimSuffix(strings.TrimRight(endpoint.URL, "/"), "/v1") // the SDK adds it
	options := []option.RequestOption{option.WithBaseURL(base), option.WithHTTPClient(llm.NewClient()), option.WithMaxRetries(0)}
	if endpoint.Key != "" {
		options = append(options, option.WithAPIKey(endpoint.Key))
	}
	return Provider{new(sdk.NewMessageService(options...)), endpoint.Model}
}

func (p Provider) Stream(ctx context.Context, request language.Request, hear func(string) error) (usage language.Usage, err error) {
	stream := p.messages.NewStreaming(ctx, p.params(request))
	defer stream.Close()
	var stop sdk.StopReason
	dropped := language.Unreachable
	for stream.Next() {
		dropped = language.CutOff
		switch event := stream.Current(); event.Type {
		case "message_start":
			used := event.Message.Usage
			usage.Input = int(used.InputTokens + used.CacheCreationInputTokens + used.CacheReadInputTokens)
		case "content_block_delta":
			if err := hear(event.Delta.Text); err != nil { // thinking comes in another field
				return usage, err
			}
		case "message_delta":
			stop, usage.Output = event.Delta.StopReason, int(event.Usage.OutputTokens)
		}
	}
	if err := stream.Err(); err != nil {
		return usage, failure(err, dropped)
	}
	return usage, ending(stop)
}

// params set no temperature, which newer models reject.
func (p Provider) params(request language.Request) sdk.MessageNewParams {
	params := sdk.MessageNewParams{
		Model: p.model, MaxTokens: int64(request.MaxTokens),
		System: []sdk.TextBlockParam{{Text: request.Stable, CacheControl: sdk.NewCacheControlEphemeralParam()}},
	}
	if request.Personal != "" {
		params.System = append(params.System, sdk.TextBlockParam{Text: request.Personal})
	}
	for _, message := range request.Messages {
		from := sdk.NewUserMessage
		if message.FromModel {
			from = sdk.NewAssistantMessage
		}
		params.Messages = append(params.Messages, from(sdk.NewTextBlock(message.Text)))
	}
	return params
}

func ending(reason sdk.StopReason) error {
	switch reason {
	case sdk.StopReasonEndTurn:
		return nil
	case sdk.StopReasonRefusal:
		return &language.Failure{Cause: language.Refused}
	}
	return &language.Failure{Cause: language.CutOff}
}

func failure(err error, otherwise language.Cause) error {
	refused, ok := errors.AsType[*sdk.Error](err)
	switch {
	case !ok:
		return &language.Failure{Cause: otherwise}
	case refused.StatusCode != http.StatusOK:
		return llm.Refusal(refused.StatusCode, refused.Message)
	case refused.Type() == "overloaded_error": // an event in the stream
		return &language.Failure{Cause: language.Overloaded}
	}
	return &language.Failure{Cause: language.Broken}
}
