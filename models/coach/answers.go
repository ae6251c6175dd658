package coach

import (
	"strings"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

// So many near misses are offered on buttons when no topic fits a question.
const nearTopics = 3

// question is the last sentence of the message, if that asks for knowledge and isn't the worry itself.
func (k *talk) question() string {
	last := ""
	for _, piece := range pieces(k.Text) {
		if piece != "" {
			last = piece
		}
	}
	said := k.cuesOf(last)
	if said.Has("asks_about") || strings.HasSuffix(last, "?") && !said.Has("wonders", "telling") && k.news.answered.About == "" {
		return last
	}
	return ""
}

// askedTopic is nil unless the member asks something that a topic answers better than their own case does.
func (k *talk) askedTopic() *catalog.Topic {
	question := k.question()
	if question == "" || k.Reading.Has("asks_why") && k.canTeach() {
		return nil
	}
	topic, _ := k.Content.Topics.Find(question)
	return topic
}

// answerQuestion names the topic first unless it is the very question asked, since an answer is written to follow its title.
func (k *talk) answerQuestion(topic *catalog.Topic) {
	const veryQuestion = 0.85
	if k.Content.Topics.Search(k.question())[0].Score < veryQuestion {
		k.sayWith("topic.nearest", catalog.Fills{"title": topic.Title})
	}
	k.answer(topic)
}

func (k *talk) answer(topic *catalog.Topic) {
	if topic == nil { // withdrawn since its button was shown
		k.admitLost()
		return
	}
	k.reply.Mode, k.Explored = turn.Teaching, 0
	if k.Cycle != "" && k.news.cycle != "" && k.question() == strings.TrimSpace(k.Text) {
		k.Cycle = "" // asking about a thing isn't having it
	}
	if !k.vary("topic."+topic.ID, catalog.Wordings{catalog.Template(topic.Answer)}, nil) {
		k.sayMore(topic)
		return
	}
	k.await(question{Topic: topic.ID})
	k.choiceOf(k.Label("choice.more"), verbMore, topic.ID, "tell_more")
	k.offerAround(topic)
}

func (k *talk) tellMore() {
	id := k.news.answered.Topic
	if k.Pick.Verb == verbMore {
		id = k.Pick.Arg
	}
	if topic := k.Content.Topics.ByID(id); topic != nil {
		k.sayMore(topic)
		return
	}
	k.admitLost()
}

func (k *talk) sayMore(topic *catalog.Topic) {
	k.reply.Mode = turn.Teaching
	if !k.vary("topic."+topic.ID+".more", catalog.Wordings{catalog.Template(strings.Join(topic.More, "\n\n"))}, nil) {
		k.say("topic.exhausted")
	}
	k.offerAround(topic)
}

// offerAround gives the ways on from a topic.
func (k *talk) offerAround(topic *catalog.Topic) {
	if len(topic.Related) > 0 {
		k.topicChoice(k.Content.Topics.ByID(topic.Related[0]))
	}
	k.choice("choice.suggest", "")
	k.choice("choice.keep_talking", "")
}

func (k *talk) topicChoice(topic *catalog.Topic) { k.choiceOf(topic.Title, verbTopic, topic.ID) }

// unclear reports a question that nothing recognised, or nonsense.
func (k *talk) unclear() bool {
	if len(k.Reading.Cycles) > 0 || k.cuedTheme() != nil || len(k.remarks()) > 0 || k.blank() || k.Steer != nil {
		return false
	}
	return k.question() != "" || k.Reading.Has("off_topic") || gibberish(k.Text)
}

// gibberish reports a single word that English could not spell.
func gibberish(text string) bool {
	const mostConsonants = 5
	words, run := understand.Words(text), 0
	if len(words) != 1 {
		return false
	}
	for _, letter := range words[0] {
		if run++; strings.ContainsRune("aeiouy0123456789", letter) {
			run = 0
		}
		if run > mostConsonants {
			return true
		}
	}
	return false
}

// admitLost says so, and offers ways forward.
func (k *talk) admitLost() {
	if k.justSaid("explore.lost") || k.justSaid("explore.near") {
		k.say("explore.redirect") // saying it twice running helps nobody
		k.offerStarters()
		return
	}
	near := k.Content.Topics.Search(k.question())
	if len(near) == 0 {
		k.say("explore.lost")
		if !k.hasSubject() {
			k.offerStarters()
		}
		return
	}
	k.say("explore.near")
	for _, hit := range near[:min(len(near), nearTopics)] {
		k.topicChoice(hit.Topic)
	}
	k.choice("choice.keep_talking", "")
}

// simplify answers "I don't understand".
func (k *talk) simplify() {
	if k.Previous.Mode == turn.Teaching && k.sayFresh(cycleLine(k.likelyCycle(), "plainly")) {
		k.reply.Mode, k.reply.Offers = turn.Teaching, k.Previous.Offers
		if len(k.reply.Offers) > 0 {
			k.offerChoices(k.reply.Offers)
		}
		return
	}
	k.say("explore.simpler")
	k.await(question{About: aboutAnything})
}
