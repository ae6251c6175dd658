package telegram

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf16"

	"evenkeel/models/turn"
	"evenkeel/views/paths"
)

const (
	// longestText is counted in UTF-16 units, which are never fewer than characters.
	longestText = 4096
	// A button's data is its message and its place there, well within the 64 bytes allowed.
	dataFormat = "%d:%d"
	// Short labels share a row, up to about what a phone shows whole.
	rowCharacters = 30
	rowButtons    = 6
)

// post is what the bot sends in one go. It may be empty.
type post struct {
	text    string
	buttons *keyboard
}

// post sends the parts that haven't gone yet, counting them, with the buttons on the last.
func (b *Bot) post(ctx context.Context, chatID int64, p post, sent *int) error {
	for parts := split(p.text); *sent < len(parts); *sent++ {
		request := sendMessage{ChatID: chatID, Text: parts[*sent], Preview: linkPreview{Disabled: true}}
		if *sent == len(parts)-1 {
			request.Markup = p.buttons
		}
		if _, err := call[message](ctx, b, "sendMessage", request); err != nil {
			return err
		}
	}
	return nil
}

func (b *Bot) postOf(message turn.Message) post {
	reply := message.Reply
	if reply == nil {
		return post{}
	}
	parts := []string{reply.Text()}
	if step := reply.Step; step != nil && step.Cautions != nil && step.Number == 1 {
		parts = append(parts, strings.Join(step.Cautions, "\n"))
	}
	for _, link := range reply.Links {
		if path := pathOf(link, reply); path != "" {
			parts = append(parts, b.Site+path)
		}
	}
	return post{strings.Join(parts, "\n\n"), keyboardOf(message.ID, reply.Choices)}
}

func pathOf(link turn.Link, reply *turn.Reply) string {
	return map[turn.Link]string{
		turn.LinkHelp:         paths.Help,
		turn.LinkSafetyPlan:   paths.SafetyPlan,
		turn.LinkProgress:     paths.Progress,
		turn.LinkPlan:         paths.Plan,
		turn.LinkSleep:        paths.Sleep,
		turn.LinkMemory:       paths.Memory,
		turn.LinkCheckins:     paths.Checkins,
		turn.LinkRun:          paths.Run(reply.RunID),
		turn.LinkDecision:     paths.Decision(reply.DecisionID),
		turn.LinkDeliberation: paths.Deliberation(reply.DeliberationID),
	}[link]
}

func keyboardOf(messageID int64, choices []turn.Choice) *keyboard {
	var rows [][]button
	for _, group := range []turn.Group{turn.Scale, turn.Answers, turn.Controls} {
		inRow, widest := rowButtons, 0
		for place, choice := range choices {
			if choice.Group != group {
				continue
			}
			// Telegram gives each button in a row the same width.
			if widest = max(widest, len(choice.Label)); inRow == rowButtons || (inRow+1)*widest > rowCharacters {
				rows, inRow, widest = append(rows, nil), 0, len(choice.Label)
			}
			rows[len(rows)-1] = append(rows[len(rows)-1], button{choice.Label, fmt.Sprintf(dataFormat, messageID, place)})
			inRow++
		}
	}
	if rows == nil {
		return nil
	}
	return &keyboard{rows}
}

// split breaks a long text between paragraphs if it can, or else between lines or words.
func split(text string) (parts []string) {
	for text = strings.TrimSpace(text); text != ""; {
		end := fitting(text)
		for _, gap := range []string{"\n\n", "\n", " "} {
			if at := strings.LastIndex(text[:end], gap); end < len(text) && at > end/2 {
				end = at
				break
			}
		}
		parts, text = append(parts, text[:end]), strings.TrimSpace(text[end:])
	}
	return parts
}

// fitting is how many bytes of a text fit in one message.
func fitting(text string) int {
	units := 0
	for at, r := range text {
		if units += utf16.RuneLen(r); units > longestText {
			return at
		}
	}
	return len(text)
}
