// Package forms lets a content file be edited as a form. The file is read as a tree that takes any
// value, so half-finished work is kept, and is written back with its comments and layout intact.
package forms

import (
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"evenkeel/models/catalog/yamlfile"
)

type Kind int

const (
	Text Kind = iota
	List
	Map
	Alias // repeats the node whose anchor is its Value
)

// Node is a value in a YAML file, with its key if it is in a map.
type Node struct {
	Key   string
	Kind  Kind
	Value string
	// Bare is a number, a boolean or null, as opposed to text that looks like one.
	Bare     bool
	Children []*Node

	anchor string
	flow   bool // written within brackets
	line   int
	// above are the comments and blank lines before it, and intro those before its first child.
	above, intro []string
	// written is how the file had it, without its indentation. It holds for as long as it means what it meant.
	written []string
	meant   string
}

// Parse reads a file as a tree. Its error is a *yamlfile.Problem.
func Parse(file yamlfile.File) (*Node, error) {
	body, err := file.Parse()
	if err != nil {
		return nil, err
	}
	r := reader{file: file.Name, lines: strings.Split(strings.TrimRight(string(file.Text()), "\n"), "\n")}
	root := &Node{Kind: Map}
	if body != nil {
		r.fill(root, body, len(r.lines))
	}
	if r.err == nil && root.Kind != Map && root.Kind != List {
		r.err = file.Problemf("", "the file must hold keys or a list")
	}
	return root, r.err
}

type reader struct {
	file  string
	lines []string
	err   error
}

// entry is a child, with the token at which its lines begin.
type entry struct {
	key   string
	start *token.Token
	value ast.Node
}

// fill reads a value whose lines end before the index end.
func (r *reader) fill(n *Node, value ast.Node, end int) {
	var entries []entry
	switch v := value.(type) {
	case *ast.AnchorNode:
		n.anchor = v.Name.GetToken().Value
		r.fill(n, v.Value, end)
	case *ast.AliasNode:
		n.Kind, n.Value = Alias, v.Value.GetToken().Value
	case *ast.MappingNode:
		n.Kind, n.flow = Map, v.IsFlowStyle
		for _, pair := range v.Values {
			entries = append(entries, entry{pair.Key.GetToken().Value, pair.Key.GetToken(), pair.Value})
		}
	case *ast.SequenceNode:
		n.Kind, n.flow = List, v.IsFlowStyle
		for i, item := range v.Values {
			entries = append(entries, entry{start: item.GetToken(), value: item})
			if !n.flow {
				entries[i].start = v.Entries[i].Start
			}
		}
	case *ast.StringNode:
		n.Kind, n.Value = Text, v.Value
	case *ast.LiteralNode:
		n.Kind, n.Value = Text, v.Value.Value
	case *ast.NullNode:
		n.Kind, n.Bare = Text, true
	case ast.ScalarNode:
		n.Kind, n.Value, n.Bare = Text, v.GetToken().Value, true
	default:
		r.err = &yamlfile.Problem{File: r.file, Line: value.GetToken().Position.Line, Message: fmt.Sprintf("the form can't show a YAML %s", value.Type().YAMLName())}
	}
	r.fillChildren(n, entries, end)
}

// fillChildren goes from the last, since each child's lines end where the next one's comments begin.
func (r *reader) fillChildren(n *Node, entries []entry, end int) {
	n.Children = append(n.Children, make([]*Node, len(entries))...)
	for i, e := range slices.Backward(entries) {
		child := &Node{Key: e.key, line: e.start.Position.Line}
		n.Children[i] = child
		r.fill(child, e.value, end)
		start, indent := child.line-1, e.start.Position.Column-1
		if n.flow || start >= end || indent > len(r.lines[start]) {
			continue
		}
		child.written = append([]string{r.lines[start][indent:]}, dedent(r.lines[start+1:end], indent)...)
		child.meant = child.meaning()
		if strings.TrimSpace(r.lines[start][:indent]) != "" {
			continue // it shares its line with a dash, and the comments above are that item's
		}
		for end = start; end > 0 && isRemark(r.lines[end-1], indent); {
			end--
		}
		if child.above = dedent(r.lines[end:start], indent); i == 0 {
			n.intro, child.above = child.above, nil
		}
	}
}

// isRemark leaves out a # that is indented further, which may be part of a block of text.
func isRemark(line string, indent int) bool {
	text := strings.TrimLeft(line, " ")
	return text == "" || text[0] == '#' && len(line)-len(text) <= indent
}

func dedent(lines []string, indent int) (out []string) {
	for _, line := range lines {
		out = append(out, line[min(indent, len(line)-len(strings.TrimLeft(line, " "))):])
	}
	return out
}

// meaning is the same for two nodes exactly when YAML reads them alike.
func (n *Node) meaning() string {
	var b strings.Builder
	n.Walk(func(part *Node) {
		fmt.Fprintf(&b, "%q %d %q %t %d;", part.Key, part.Kind, part.Value, part.Bare, len(part.Children))
	})
	return b.String()
}

// Walk visits a node and then all beneath it.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}

// Get is nil where the node is nil or has no such key.
func (n *Node) Get(key string) *Node {
	if at := slices.IndexFunc(n.Items(), func(child *Node) bool { return child.Key == key }); at >= 0 {
		return n.Children[at]
	}
	return nil
}

// Items are the children of a node that may be nil.
func (n *Node) Items() []*Node {
	if n == nil {
		return nil
	}
	return n.Children
}

// Text is a key's value, or empty.
func (n *Node) Text(key string) string {
	if child := n.Get(key); child != nil {
		return child.Value
	}
	return ""
}

// Drop removes children from a node that may be nil.
func (n *Node) Drop(unwanted func(*Node) bool) {
	if n != nil {
		n.Children = slices.DeleteFunc(n.Children, unwanted)
	}
}

// Snippet is the tree of YAML that the program itself supplies.
func Snippet(yaml string) *Node {
	root, err := Parse(yamlfile.File{Data: []byte("value:\n" + strings.Join(indented(strings.Split(yaml, "\n")), "\n"))})
	if err != nil {
		panic(fmt.Sprintf("the snippet %q: %v", yaml, err))
	}
	return &Node{Kind: root.Children[0].Kind, Value: root.Children[0].Value, Children: root.Children[0].Children, flow: root.Children[0].flow}
}
