// Package openai speaks OpenAI's chat completions, as Ollama, llama.cpp and many others do.
package openai

import (
	"context"
	"errors"
	"io"
	"strings"

	sdk "github.com/sashabaranov/go-openai"

	"evenkeel/models/language"
	"evenkeel/web/llm"
)

type Provider struct {
	client *sdk.Client
	model  string
}

func New(endpoint llm.Endpoint) Provider {
	config := sdk.DefaultConfig(endpoint.Key)
	config.BaseURL, config.HTTPClient = strings.TrimRight(endpoint.URL, "/"), llm.NewClient()
	return Provider{sdk.NewClientWithConfig(config), endpoint.Model}
}

func (p Provider) Stream(ctx context.Context, request language.Request, hear func(string) error) (usage language.Usage, err error) {
	stream, err := p.client.CreateChatCompletionStream(ctx, p.chat(request))
	if err != nil {
		return usage, failure(err, language.Unreachable)
	}
	defer stream.Close()
	// A stream that was cut off ends in the same EOF as a whole one, so only a finish reason counts.
	var finish sdk.FinishReason
	for {
		chunk, err := stream.Recv()
		if errors.Is(err, io.EOF) {
			return usage, ending(finish)
		}
		if err != nil {
			return usage, failure(err, language.CutOff)
		}
		if chunk.Usage != nil {
			usage = language.Usage{Input: chunk.Usage.PromptTokens, Output: chunk.Usage.CompletionTokens}
		}
		for _, choice := range chunk.Choices {
			if choice.Delta.Refusal != "" {
				return usage, ending(sdk.FinishReasonContentFilter)
			}
			if choice.FinishReason != "" {
				finish = choice.FinishReason
			}
			if err := hear(choice.Delta.Content); err != nil {
				return usage, err
			}
		}
	}
}

func (p Provider) chat(request language.Request) sdk.ChatCompletionRequest {
	// Many chat templates take only one system message.
	system := strings.TrimSpace(request.Stable + "\n\n" + request.Personal)
	chat := sdk.ChatCompletionRequest{
		Model: p.model, MaxTokens: request.MaxTokens, StreamOptions: &sdk.StreamOptions{IncludeUsage: true},
		Messages: []sdk.ChatCompletionMessage{{Role: sdk.ChatMessageRoleSystem, Content: system}},
	}
	for _, message := range request.Messages {
		role := sdk.ChatMessageRoleUser
		if message.FromModel {
			role = sdk.ChatMessageRoleAssistant
		}
		chat.Messages = append(chat.Messages, sdk.ChatCompletionMessage{Role: role, Content: message.Text})
	}
	// OpenAI's reasoning models insist on a newer name for the limit, which other servers may ignore.
	if errors.Is(sdk.NewReasoningValidator().Validate(chat), sdk.ErrReasoningModelMaxTokensDeprecated) {
		chat.MaxTokens, chat.MaxCompletionTokens = 0, request.MaxTokens //nolint:staticcheck // Ollama knows only the older name.
	}
	return chat
}

func ending(reason sdk.FinishReason) error {
	switch reason {
	case sdk.FinishReasonStop:
		return nil
	case sdk.FinishReasonContentFilter:
		return &language.Failure{Cause: language.Refused}
	}
	return &language.Failure{Cause: language.CutOff}
}

func failure(err error, otherwise language.Cause) error {
	if refused, ok := errors.AsType[*sdk.RequestError](err); ok {
		return llm.Refusal(refused.HTTPStatusCode, string(refused.Body))
	}
	refused, ok := errors.AsType[*sdk.APIError](err)
	switch {
	case !ok:
		return &language.Failure{Cause: otherwise}
	case refused.HTTPStatusCode == 0: // an event in the stream
		return &language.Failure{Cause: language.Broken}
	}
	return llm.Refusal(refused.HTTPStatusCode, refused.Message)
}
