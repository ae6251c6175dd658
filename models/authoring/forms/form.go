package forms

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"evenkeel/models/catalog"
	"evenkeel/models/catalog/yamlfile"
)

// Form is one file, as fields.
type Form struct {
	root    *Field
	content *catalog.Snapshot
}

// Field is one value, or a place for one.
type Field struct {
	// Path is of keys and list positions, as in a problem.
	Path, Label, Hint string
	Control           Control
	Value             string
	Values            []string // of Ticks and Lines
	Choices           []Choice
	Fields            []*Field
	Problems          []string
	// Summary is how an item with a page of its own is told from its neighbours.
	Summary string
	// Quotable are the answers that its text can quote.
	Quotable []Choice
	// Adds label the buttons that add to it.
	Adds                          []string
	Paged, More, Reshapes, Locked bool

	shape  shape
	part   string
	node   *Node // nil while the file has nothing here
	parent *Field
}

// Open reads a file as a form. content gives the choices that depend on other files.
func Open(file yamlfile.File, content *catalog.Snapshot) (*Form, error) {
	tree, err := Parse(file)
	if err != nil {
		return nil, err
	}
	form := &Form{content: content, root: &Field{node: tree, shape: shapeOf(file.Name)}}
	form.rebind()
	return form, nil
}

func (f *Form) Bytes() []byte { return f.root.node.Bytes() }

// Same reports whether two forms say the same, however they are laid out.
func (f *Form) Same(other *Form) bool { return f.root.node.meaning() == other.root.node.meaning() }

// Notes are the comments at the top of the file.
func (f *Form) Notes() string { return remarks(f.root.node.intro, "\n") }

func remarks(lines []string, separator string) string {
	var words []string
	for _, line := range lines {
		words = append(words, strings.TrimPrefix(strings.TrimPrefix(line, "#"), " "))
	}
	return strings.TrimSpace(strings.Join(words, separator))
}

func (f *Form) rebind() {
	f.root = f.bind(&Field{node: f.root.node}, f.root.shape)
	part := cmp.Or(f.root.shape.Part, "Everything")
	for _, field := range f.root.Fields {
		part = cmp.Or(field.shape.Part, part)
		// A file of lines has a page for each first word of a key.
		if f.root.Control == Named {
			first, _, _ := strings.Cut(field.shape.Key, ".")
			part = Words(first)
		}
		field.part = part
	}
}

func (f *Form) bind(field *Field, s shape) *Field {
	n := field.node
	s = s.suited(n)
	field.shape, field.Control, field.Label, field.Hint = s, s.Control, cmp.Or(s.Label, Words(s.Key)), s.Hint
	field.Paged, field.More, field.Reshapes, field.Locked = s.Paged, s.More, s.Reshapes, s.Locked
	if n != nil {
		field.Value, field.Hint = n.Value, cmp.Or(s.Hint, remarks(n.above, " "))
	}
	switch s.Control {
	case Group:
		f.bindKeys(field)
	case Series, Named:
		f.bindItems(field)
	case Ticks, Lines:
		for _, item := range n.Items() {
			field.Values = append(field.Values, item.Value)
		}
	}
	if s.Control == Pick || s.Control == Ticks {
		field.Choices = f.choices(field)
	}
	if s.Quotes {
		field.Quotable = field.quotable()
	}
	return field
}

func (f *Form) child(parent *Field, name string, n *Node, s shape) *Field {
	field := f.bind(&Field{Path: strings.TrimPrefix(parent.Path+"/"+name, "/"), node: n, parent: parent}, s)
	parent.Fields = append(parent.Fields, field)
	return field
}

func (f *Form) bindKeys(group *Field) {
	if group.node == nil && group.shape.Adds != nil {
		group.Adds = labelsOf(group.shape.Adds)
		return
	}
	for _, s := range group.shape.Fields {
		if n := group.node.Get(s.Key); n != nil || s.shows(group.node) {
			f.child(group, s.Key, n, s)
		}
	}
	for _, n := range group.node.Items() {
		if !slices.ContainsFunc(group.shape.Fields, func(s shape) bool { return s.Key == n.Key }) {
			f.child(group, n.Key, n, shape{Key: n.Key})
		}
	}
}

func (f *Form) bindItems(list *Field) {
	item := *cmp.Or(list.shape.Item, &shape{})
	list.Adds = labelsOf(list.shape.Adds)
	if list.Adds == nil && list.Control == Series {
		list.Adds = []string{"Add " + strings.ToLower(cmp.Or(item.Label, "another"))}
	}
	for i, n := range list.node.Items() {
		item.Key = n.Key
		field := f.child(list, cmp.Or(n.Key, strconv.Itoa(i)), n, item)
		field.Label = cmp.Or(Words(n.Key), fmt.Sprint(cmp.Or(item.Label, "Item"), " ", i+1))
		field.Summary = field.title()
	}
}

func labelsOf(choices []Choice) (labels []string) {
	for _, choice := range choices {
		labels = append(labels, choice.Label)
	}
	return labels
}

// title sums an item up by the first of its title's keys that has a value. A choice goes by its label.
func (f *Field) title() string {
	for _, key := range f.shape.Title {
		var labels []string
		if at := slices.IndexFunc(f.Fields, func(child *Field) bool { return child.shape.Key == key }); at >= 0 {
			labels = f.Fields[at].chosen()
		}
		if title := cmp.Or(Excerpt(strings.Join(labels, ", ")), summary(f.node, []string{key})); title != "" {
			return title
		}
	}
	return ""
}

func (f *Field) chosen() (labels []string) {
	for _, choice := range f.Choices {
		if choice.Value != "" && (choice.Value == f.Value || slices.Contains(f.Values, choice.Value)) {
			labels = append(labels, choice.Label)
		}
	}
	return labels
}

func summary(n *Node, keys []string) string {
	for _, key := range keys {
		var words []string
		if value := n.Get(key); value != nil {
			value.Walk(func(part *Node) { words = append(words, part.Value) })
		}
		if text := strings.Join(strings.Fields(strings.Join(words, " ")), " "); text != "" {
			return Excerpt(text)
		}
	}
	return ""
}

// excerptLength is in characters: what fits on a line of the outline.
const excerptLength = 44

func Excerpt(text string) string {
	if letters := []rune(text); len(letters) > excerptLength {
		return strings.TrimSpace(string(letters[:excerptLength-1])) + "…"
	}
	return text
}

func (f *Field) walk(visit func(*Field)) {
	visit(f)
	for _, child := range f.Fields {
		child.walk(visit)
	}
}

// find is nil when no field has the path.
func (f *Form) find(path string) (found *Field) {
	f.root.walk(func(field *Field) {
		if field.Path == path {
			found = field
		}
	})
	return found
}
