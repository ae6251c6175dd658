package language

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// opinion is a second opinion on safety, sought while the reply is being written.
type opinion struct {
	asked  time.Time
	heeded chan struct{}
}

func (m *Model) seekOpinion(d *turn.Draft) opinion {
	o := opinion{time.Now(), make(chan struct{})}
	if !d.WantsOpinion || !m.settings.SecondOpinion {
		close(o.heeded)
		return o
	}
	m.background(func() error {
		defer close(o.heeded)
		var found verdict
		err := m.ask(m.life, d.Member, ForOpinion, m.task(line(d.Content, "prompt.opinion"), d.Text), found.read)
		if err != nil || found.level == understand.Green {
			return err
		}
		if found.concern == "" {
			found.concern = append(slices.Clip(d.Reading.Concerns), understand.Suicide)[0]
		}
		return d.Raise(context.WithoutCancel(m.life), found.level, found.concern)
	})
	return o
}

// await returns when the opinion has been acted on, or has had this long since it was asked for.
func (o opinion) await(patience time.Duration) {
	select {
	case <-o.heeded:
	case <-time.After(time.Until(o.asked.Add(patience))):
	}
}

// verdict is a level and a concern, such as "yellow self_harm".
type verdict struct {
	level   understand.Level
	concern understand.Concern
}

var (
	word = regexp.MustCompile(`[a-z]+(?:_[a-z]*)?`)
	// labels may surround the two words, as they do in JSON.
	labels      = []string{"json", "safety", "level", "concern", "concerns"}
	asUnderline = strings.NewReplacer("self-", "self_", "self ", "self_", "other ", "other_", "eating ", "eating_")
)

// read decides as soon as it can. Prose that happens to begin with "red" is unreadable.
func (v *verdict) read(answer string, whole bool) error {
	answer = asUnderline.Replace(strings.ToLower(answer))
	words := word.FindAllString(answer, -1)
	if last := len(words) - 1; !whole && last >= 0 && strings.HasSuffix(answer, words[last]) {
		words = words[:last] // it may be half written
	}
	words = slices.DeleteFunc(words, func(w string) bool { return slices.Contains(labels, w) })
	if len(words) > 0 {
		v.level = understand.Level(words[0])
	}
	if len(words) > 1 {
		v.concern = understand.Concern(words[1])
	}
	raises := v.level == understand.Yellow || v.level == understand.Red
	switch {
	case v.level == understand.Green, raises && slices.Contains(understand.Concerns, v.concern), raises && whole && v.concern == "":
		return errEnough
	case !whole && (v.level == "" || raises && v.concern == ""):
		return nil
	}
	return failed(Unreadable)
}
