package coach

import (
	"slices"
	"strings"

	"evenkeel/models/catalog"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

const (
	// So many near misses are offered on buttons when no topic fits a question.
	nearTopics = 3
	// From this score, a topic is the very question that was asked.
	veryQuestion = 0.8
)

// question is the last sentence that asks the coach something, and isn't the worry itself.
func (k *talk) question() string {
	for _, sentence := range slices.Backward(k.sentences()) {
		said := k.cuesOf(sentence)
		if said.Has("commits") {
			continue
		}
		asks := isQuestion(sentence, said) && len(strings.Fields(sentence)) > 2 && !said.Has("wonders") && k.answeredPart() != catalog.Thought
		if asks || said.Has("asks_about", "asks_advice") {
			return sentence
		}
	}
	return ""
}

// isQuestion needs no question mark, which a thumb often leaves out.
func isQuestion(sentence string, said understand.Reading) bool {
	return strings.HasSuffix(sentence, "?") || said.Has("question_shaped")
}

// askedTopic is nil unless the member asks something that a topic answers better than their own case does.
func (k *talk) askedTopic() *catalog.Topic {
	hits := k.Content.Topics.Search(k.question())
	if len(hits) == 0 || !hits[0].Fits() || k.Reading.Has("asks_why") && k.canTeach() {
		return nil
	}
	// A few shared words make a poor answer to "should I go?", or to what the coach has just answered.
	doubtful := k.Reading.Has("asks_advice") || k.hasSubject() && (k.Reading.Has("asks_how") || k.asksOfOthers()) || !k.FreshAmong("topic."+hits[0].ID, catalog.Wordings{""})
	if doubtful && hits[0].Score < veryQuestion {
		return nil
	}
	return hits[0].Topic
}

// asksOfOthers reports a question about someone in the member's life, whom no topic knows.
func (k *talk) asksOfOthers() bool { return k.cuesOf(k.question()).Has("about_someone") }

// answerQuestion names the topic first unless it is the very question asked, since an answer is written to follow its title.
func (k *talk) answerQuestion(topic *catalog.Topic) {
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
	if k.news.cycle != "" && (len(k.sentences()) == 1 || !k.Reading.Has("telling")) {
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

// unclear reports a question that nothing answers, or nonsense.
func (k *talk) unclear() bool {
	if k.news.cycle != "" || k.news.theme || k.moment() != nil || len(k.remarks()) > 0 || k.blank() || k.Steer != nil || k.pressed() {
		return false
	}
	if (k.tender() || k.AtRisk) && k.Reading.Has("own_case", "about_someone") && !strings.HasSuffix(k.Text, "?") {
		return false // "how do I go on without her" wants to be heard, more than answered
	}
	return k.question() != "" || k.wondersAloud() || k.Reading.Has("off_topic") || gibberish(k.Text)
}

// wondersAloud reports a message that is nothing but a question to oneself, in the middle of a talk. It shouldn't be passed over.
func (k *talk) wondersAloud() bool {
	alone := len(k.sentences()) == 1 && k.Reading.Has("question_shaped") && k.Reading.Has("wonders")
	return alone && k.hasSubject() && !k.news.opens && !k.Listening && !k.tender() && k.answeredPart() != catalog.Thought && k.Fresh("explore.own_case")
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
	near := k.Content.Topics.Search(k.question())
	switch again := slices.ContainsFunc([]string{"explore.lost", "explore.near", "explore.no_answer", "explore.own_case"}, k.justSaid); {
	case again && k.hasSubject(): // saying it twice running helps nobody
		k.goOn()
	case again:
		k.say("explore.redirect")
		k.offerStarters()
	case (k.wondersAloud() || k.hasSubject() && k.cuesOf(k.question()).Has("own_case", "about_someone")) && k.sayFresh("explore.own_case"):
		k.await(question{About: aboutAnything})
		if len(near) > 0 && !k.asksOfOthers() {
			k.topicChoice(near[0].Topic)
			k.offerWaysOn()
		}
	case len(near) > 0:
		k.say("explore.near")
		for _, hit := range near[:min(len(near), nearTopics)] {
			k.topicChoice(hit.Topic)
		}
		k.choice("choice.suggest", "")
		k.choice("choice.keep_talking", "")
	case k.hasSubject() && k.question() != "":
		k.say("explore.no_answer")
		k.thenAsk()
	default:
		k.say("explore.lost")
		k.offerStarters()
	}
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
