// Package yamltree reads YAML into a tree that keeps each scalar as it was
// written, with its line. Decoding into Go types would turn 0.10 into a float
// and 010 into 8.
package yamltree

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/internal/text"
	"evenkeel/models/dmn/yamlguard"
)

type Shape uint8

const (
	Scalar Shape = iota
	List
	Mapping
)

// Node is a YAML value. The methods of a nil one give nothing.
type Node struct {
	Shape Shape
	// Key is the node's key, if it is in a mapping.
	Key      string
	Children []*Node
	Line     int

	text   string
	isNull bool
	size   int // in nodes, with aliases written out
}

// Text is a scalar's text, and empty for null.
func (n *Node) Text() string {
	if n == nil || n.isNull {
		return ""
	}
	return strings.TrimSpace(n.text)
}

// SaysNull tells a null that is written out from a value that is left empty.
func (n *Node) SaysNull() bool { return n != nil && n.isNull && n.text != "" }

// Empty reports whether there is nothing in the node.
func (n *Node) Empty() bool { return n == nil || n.Text() == "" && len(n.Children) == 0 }

// Get gives the value of the first of the keys that the mapping has.
func (n *Node) Get(keys ...string) *Node {
	if n == nil || n.Shape != Mapping {
		return nil
	}
	for _, key := range keys {
		if i := slices.IndexFunc(n.Children, func(child *Node) bool { return child.Key == key }); i >= 0 {
			return n.Children[i]
		}
	}
	return nil
}

// Items gives a list's items.
func (n *Node) Items() []*Node {
	if n == nil || n.Shape != List {
		return nil
	}
	return n.Children
}

// Parse reads one document. Its error is a *dmn.Error.
func Parse(data []byte) (root *Node, err error) {
	source, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	source = strings.ReplaceAll(source, ":\u00a0", ": ") // as in text copied from a web page
	file, err := yamlguard.Parse(source)
	if _, limit := errors.AsType[*dmn.Error](err); limit {
		return nil, err
	}
	if err != nil {
		return nil, explain(source, err)
	}
	b := builder{anchors: map[string]*Node{}}
	for _, document := range file.Docs {
		if document.Body == nil || document.Body.Type() == ast.DirectiveType || document.Body.Type() == ast.CommentType {
			continue
		}
		if root != nil {
			return nil, dmn.Errorf(document.Body.GetToken().Position.Line, "a file may hold only one YAML document")
		}
		root = b.node(document.Body)
	}
	if b.err != nil {
		return nil, b.err
	}
	return root, nil
}

// bareTest is a cell that YAML takes for syntax of its own.
var bareTest = regexp.MustCompile(`: +(>|!=|\]|[\[(].*\.\.|\*|-\s*$)`)

const quoteHint = `put a cell such as ">= 8" or "[1..5)" in quotes`

func explain(source string, err error) error {
	located, ok := errors.AsType[yaml.Error](err)
	if !ok || located.GetToken() == nil {
		return dmn.Errorf(1, "the YAML is malformed: %v", err)
	}
	line, hint := located.GetToken().Position.Line, ""
	if lines := strings.Split(source, "\n"); line >= 1 && line <= len(lines) && bareTest.MatchString(lines[line-1]) {
		hint = "; " + quoteHint
	}
	return dmn.Errorf(line, "the YAML is malformed: %s%s", located.GetMessage(), hint)
}

// maxNodes bounds what aliases may expand to. It holds the largest table.
const maxNodes = 2 * dmn.MaxRules * dmn.MaxColumns

type builder struct {
	anchors map[string]*Node
	aliased int // nodes that aliases have added
	err     *dmn.Error
}

func (b *builder) fail(line int, format string, args ...any) {
	if b.err == nil {
		b.err = dmn.Errorf(line, format, args...)
	}
}

func (b *builder) node(source ast.Node) *Node {
	if source == nil || b.err != nil {
		return &Node{isNull: true}
	}
	token := source.GetToken()
	n := &Node{Line: token.Position.Line, text: token.Value, size: 1 + len(token.Value)/64}
	switch source := source.(type) {
	case *ast.NullNode:
		if n.isNull = true; token.Type.String() == "ImplicitNull" {
			n.text = ""
		}
	case *ast.LiteralNode:
		// ">5" announces a block of text, and so would be read as an empty cell.
		if n.text = source.Value.Value; strings.ContainsAny(token.Value, "123456789") && n.Empty() {
			b.fail(n.Line, "YAML does not read %s as text; %s", token.Value, quoteHint)
		}
	case *ast.TagNode:
		if !strings.HasPrefix(token.Value, "!!") {
			b.fail(n.Line, "YAML reads %s as a tag; %s", token.Value, quoteHint)
		}
		return b.node(source.Value)
	case *ast.AnchorNode:
		n = b.node(source.Value)
		b.anchors[source.Name.GetToken().Value] = n
	case *ast.AliasNode:
		return b.alias(source.Value.GetToken().Value, n.Line)
	case *ast.SequenceNode:
		n.Shape, n.text = List, ""
		for _, item := range source.Values {
			n.add(b.node(item))
		}
	case *ast.MappingNode:
		b.mapping(n, source.Values)
	case *ast.MappingValueNode:
		b.mapping(n, []*ast.MappingValueNode{source})
	}
	return n
}

func (n *Node) add(child *Node) { n.Children, n.size = append(n.Children, child), n.size+child.size }

func (b *builder) alias(name string, line int) *Node {
	target := b.anchors[name]
	if target == nil {
		b.fail(line, "there is no anchor for the alias *%s", name)
		return &Node{}
	}
	if b.aliased += target.size; b.aliased > maxNodes {
		b.fail(line, "YAML aliases may expand to at most %d values", maxNodes)
	}
	return new(*target)
}

func (b *builder) mapping(n *Node, pairs []*ast.MappingValueNode) {
	n.Shape, n.text = Mapping, ""
	var merged []*Node
	for _, pair := range pairs {
		value := new(*b.node(pair.Value))
		if pair.Key.IsMergeKey() {
			merged = append(append(merged, value), value.Items()...)
			continue
		}
		key := b.node(pair.Key)
		value.Key, value.Line = strings.TrimSpace(key.text), key.Line
		n.add(value)
	}
	for _, other := range merged {
		for _, entry := range other.Children {
			if other.Shape == Mapping && len(n.Children) <= yamlguard.MaxKeys && n.Get(entry.Key) == nil {
				n.add(entry)
			}
		}
	}
}
