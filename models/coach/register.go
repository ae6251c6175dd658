package coach

import (
	"evenkeel/models/catalog"
	"evenkeel/models/dmn/feel"
)

const (
	registerDirect   = "direct"
	registerHumorous = "humorous"
)

func (k *talk) chooseRegister() {
	inputs := k.situation().inputs()
	inputs["Tender"] = feel.Boolean(k.Tender)
	inputs["Asked Why"] = feel.Boolean(k.Reading.Has("asks_why"))
	inputs["Dodges"] = feel.Int(k.Dodges)
	inputs["Humour Allowed"] = feel.Boolean(k.humourAllowed())
	inputs["Joked"] = feel.Boolean(k.Joked)
	verdict, err := k.Content.Decide(catalog.TableRegister, inputs)
	if err != nil {
		k.fail(err)
		return
	}
	k.reply.Register, k.reply.Rules = feel.Text(verdict.Value), []string{verdict.Rule}
}

// humourAllowed holds the limits that no edit to the table can lift.
func (k *talk) humourAllowed() bool {
	return k.Member.Humour && k.Session.Number > 1 && !k.Tender && (k.Distress == nil || *k.Distress < overwhelmed)
}

// joke teases the habit, never the pain. A joke heard lately isn't told again.
func (k *talk) joke() {
	if k.reply.Register == registerHumorous && k.humourAllowed() && k.Fresh(cycleLine(k.Cycle, "humour")) {
		k.sayOf(k.Cycle, "humour")
	}
}
