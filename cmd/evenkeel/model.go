package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"time"

	"evenkeel/models/language"
	"evenkeel/web"
	"evenkeel/web/llm"
	"evenkeel/web/llm/anthropic"
	"evenkeel/web/llm/openai"
)

// modelSetting is the language model, if there is to be one.
type modelSetting struct {
	Provider      string        `help:"A language model's protocol: anthropic, or openai for any compatible server." env:"PROVIDER" placeholder:"NAME"`
	URL           string        `help:"The base of its API. For openai, it ends in /v1." env:"URL" placeholder:"URL"`
	Model         string        `help:"The model's name." env:"MODEL" placeholder:"NAME"`
	Key           string        `help:"Its API key. Prefer the variable, since others can see a flag." env:"KEY" placeholder:"KEY"`
	Context       int           `help:"Its context in tokens. The default is 4096 for openai and 200000 for anthropic." env:"CONTEXT" placeholder:"TOKENS"`
	DailyTokens   uint32        `help:"The tokens that one member may use in a day; 0 is no limit." default:"2000000" env:"DAILY_TOKENS"`
	Timeout       time.Duration `help:"How long the model has for a reply before the built-in coach answers." default:"25s" env:"TIMEOUT"`
	SecondOpinion bool          `help:"Ask the model for a second opinion on safety." default:"true" negatable:"" env:"SECOND_OPINION"`
}

type protocol struct {
	url     string
	context int
	open    func(llm.Endpoint) language.Provider
}

var protocols = map[string]protocol{
	"anthropic": {"https://api.anthropic.com", 200_000, func(e llm.Endpoint) language.Provider { return anthropic.New(e) }},
	// No address is assumed, since it decides where members' words go.
	"openai": {"", 4096, func(e llm.Endpoint) language.Provider { return openai.New(e) }},
}

// check quotes no value, since a key may have been put in the wrong variable.
func (s modelSetting) check() error {
	protocol, known := protocols[s.Provider]
	address, err := url.Parse(cmp.Or(s.URL, protocol.url))
	switch {
	case s.Provider == "":
		return nil
	case !known:
		return errors.New("EVENKEEL_LLM_PROVIDER must be anthropic or openai")
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return errors.New("EVENKEEL_LLM_URL must be the base of the API, such as http://localhost:11434/v1")
	case s.Model == "":
		return errors.New("EVENKEEL_LLM_MODEL must name the model")
	case s.Key == "" && s.URL == "":
		return errors.New("EVENKEEL_LLM_KEY must hold an API key for Anthropic")
	case s.Context != 0 && s.Context < language.SmallestContext:
		return fmt.Errorf("EVENKEEL_LLM_CONTEXT must be at least %d tokens", language.SmallestContext)
	case s.Timeout <= 0:
		return errors.New("EVENKEEL_LLM_TIMEOUT must be a length of time, such as 25s")
	}
	return nil
}

// connect takes settings that have been checked.
func (s modelSetting) connect(ctx context.Context, model *language.Model, log *slog.Logger) {
	protocol, wanted := protocols[s.Provider]
	if !wanted {
		if s.URL != "" || s.Model != "" {
			log.Warn("no language model is used, because EVENKEEL_LLM_PROVIDER isn't set")
		}
		return
	}
	endpoint := llm.Endpoint{URL: cmp.Or(s.URL, protocol.url), Model: s.Model, Key: strings.TrimSpace(s.Key)}
	address, _ := url.Parse(endpoint.URL)
	model.Connect(ctx, protocol.open(endpoint), language.Settings{
		Protocol: s.Provider, Name: s.Model, Host: address.Host, Local: web.IsLoopback(address.Host),
		Context: cmp.Or(s.Context, protocol.context), DailyTokens: int(s.DailyTokens), Timeout: s.Timeout, SecondOpinion: s.SecondOpinion,
	}, log)
	log.Info("members who agree will talk with a language model", "model", s.Model, "host", address.Host)
}
