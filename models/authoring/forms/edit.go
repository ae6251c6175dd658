package forms

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"evenkeel/models/fault"
	"evenkeel/models/turn"
)

// Edit is one page of a form as it was sent, and the button that was pressed.
type Edit struct {
	At string
	// Values are by a field's Name. A field that isn't among them stays as it is.
	Values map[string][]string
	// Command is empty, or what a field's Command gave.
	Command string
}

type Verb string

const (
	Add    Verb = "add"    // to the end of a list
	Follow Verb = "follow" // add after an item
	Remove Verb = "remove"
	Up     Verb = "up"
	Down   Verb = "down"
)

// Name is what the field is sent as. The slash keeps it apart from a page's own fields.
func (f *Field) Name() string { return "/" + f.Path }

// Command is the value of a button. variant says which of the Adds.
func (f *Field) Command(verb Verb, variant int) string {
	return fmt.Sprintf("%s %d %s", verb, variant, f.Path)
}

// Can reports whether a verb applies to the field as it stands.
func (f *Field) Can(verb Verb) bool {
	if verb == Add {
		return f.Adds != nil
	}
	if f.parent == nil || f.node == nil {
		return false
	}
	inSeries := f.parent.Control == Series
	switch verb {
	case Remove:
		return inSeries || f.parent.Control == Named && f.parent.Adds != nil || f.Control == Group && f.shape.Adds != nil
	case Up:
		return inSeries && f.position() > 0
	case Down:
		return inSeries && f.position() < len(f.parent.Fields)-1
	}
	return verb == Follow && inSeries
}

// Follows label the buttons that add an item after this one.
func (f *Field) Follows() []string {
	if !f.Can(Follow) {
		return nil
	}
	return f.parent.Adds
}

func (f *Field) position() int { return slices.Index(f.parent.node.Children, f.node) }

var errStale = fault.New(fault.Invalid, "That part of the form is no longer there. Open the page again.")

// Apply makes an edit, and returns the path or page to show next.
func (f *Form) Apply(edit Edit) (next string, err error) {
	page, found := f.Page(edit.At)
	if !found {
		return "", errStale
	}
	page.Each(func(field *Field) {
		if values, sent := edit.Values[field.Name()]; sent && !field.Locked && len(values) > 0 {
			field.set(values)
		}
	})
	f.rebind()
	if edit.Command == "" {
		return page.At, nil
	}
	defer f.rebind()
	parts := append(strings.SplitN(edit.Command, " ", 3), "", "")
	verb, field := Verb(parts[0]), f.find(parts[2])
	variant, _ := strconv.Atoi(parts[1])
	if field == nil || !field.Can(verb) {
		return "", errStale
	}
	return field.obey(verb, variant, strings.Join(edit.Values[field.Name()], ""))
}

var number = regexp.MustCompile(`^-?(0|[1-9]\d{0,8})(\.\d+)?$`)

// set takes the last of the values, since a box that isn't ticked sends only the empty one before it.
func (f *Field) set(values []string) {
	text := turn.Clean(values[len(values)-1])
	switch f.Control {
	case Line, Prose, Pick:
		f.setText(text, false)
	case Number:
		if asNumber := strings.Replace(text, ",", ".", 1); number.MatchString(asNumber) {
			f.setText(asNumber, true)
		} else {
			f.setText(text, false)
		}
	case Tick:
		if ticked := text != ""; ticked != (f.Value == "true") {
			f.Value = strconv.FormatBool(ticked)
			f.replace(&Node{Value: f.Value, Bare: true}, !ticked)
		}
	case Lines:
		f.setItems(strings.Split(text, "\n"))
	case Ticks:
		// What was ticked before keeps its order, which can matter.
		kept := slices.DeleteFunc(slices.Clone(f.Values), func(v string) bool { return !slices.Contains(values, v) })
		f.setItems(append(kept, slices.DeleteFunc(slices.Clone(values), func(v string) bool { return slices.Contains(kept, v) })...))
	}
}

func (f *Field) setText(text string, bare bool) {
	if text != turn.Clean(f.Value) {
		f.replace(&Node{Value: text, Bare: bare}, text == "")
	}
}

func (f *Field) setItems(texts []string) {
	list := &Node{Kind: List, flow: f.node == nil || f.node.flow}
	var items []string
	for _, text := range texts {
		if text = turn.Clean(text); text == "" {
			continue
		}
		item := &Node{Value: text}
		if at := slices.Index(f.Values, text); at >= 0 {
			item = f.node.Children[at] // with its comments
		}
		items, list.Children = append(items, text), append(list.Children, item)
	}
	if !slices.Equal(items, f.Values) {
		f.replace(list, items == nil)
	}
}

// replace drops an emptied key only if the form will still have a place for it.
func (f *Field) replace(value *Node, empty bool) {
	described := slices.ContainsFunc(f.parent.shape.Fields, func(s shape) bool { return s.Key == f.shape.Key })
	if empty && described {
		f.parent.node.Drop(func(n *Node) bool { return n == f.node })
		return
	}
	n := f.ensure()
	n.Kind, n.Value, n.Bare, n.Children, n.flow = value.Kind, value.Value, value.Bare, value.Children, value.flow
}

// ensure gives the field's node, adding it to the file after the nearest field above that is there.
func (f *Field) ensure() *Node {
	if f.node != nil {
		if f.node.isNull() {
			f.node.Kind, f.node.Bare = f.Control.kind(), false
		}
		return f.node
	}
	parent, at := f.parent.ensure(), 0
	for _, sibling := range f.parent.Fields[:slices.Index(f.parent.Fields, f)] {
		at = max(at, slices.Index(parent.Children, sibling.node)+1)
	}
	f.node = &Node{Key: f.shape.Key, Kind: f.Control.kind()}
	parent.Children = slices.Insert(parent.Children, at, f.node)
	return f.node
}
