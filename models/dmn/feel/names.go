package feel

import (
	"slices"
	"strings"
)

// Names are the names that the parser should know. FEEL needs them beforehand
// because a name may hold operators and keywords: "Pre-bureau risk" and "Terms
// and conditions" are each one name only where they are declared. The nil
// *Names is empty.
type Names struct {
	outer     *Names
	root      nameTree
	types     map[string]*Type
	functions map[string]bool
}

// nameTree has one level for each token of a name.
type nameTree struct {
	name string // of the declaration that ends here, if any
	next map[string]*nameTree
}

// Inner makes a scope that knows these names and those later added to it.
func (n *Names) Inner(names ...string) *Names {
	inner := &Names{outer: n}
	inner.Add(names...)
	return inner
}

func (n *Names) Add(names ...string) {
	for _, name := range names {
		tokens, err := lex(name)
		if err != nil {
			continue // such a name can still be written in backticks
		}
		tree := &n.root
		for _, t := range tokens[:len(tokens)-1] {
			if tree.next == nil {
				tree.next = map[string]*nameTree{}
			}
			if tree.next[t.text] == nil {
				tree.next[t.text] = &nameTree{}
			}
			tree = tree.next[t.text]
		}
		tree.name = name
	}
}

// AddType makes a model's own type known to "instance of".
func (n *Names) AddType(name string, t *Type) {
	if n.types == nil {
		n.types = map[string]*Type{}
	}
	n.types[name] = t
	n.Add(name)
}

// AddFunction makes a model's own function known. It hides a built-in of the same name.
func (n *Names) AddFunction(name string) {
	if n.functions == nil {
		n.functions = map[string]bool{}
	}
	n.functions[name] = true
	n.Add(name)
}

func (n *Names) hasFunction(name string) bool {
	return n != nil && (n.functions[name] || n.outer.hasFunction(name))
}

// Type finds a declared or built-in type. It gives nil, the type of anything,
// for a name that it does not know.
func (n *Names) Type(name string) *Type {
	for ; n != nil; n = n.outer {
		if t := n.types[name]; t != nil {
			return t
		}
	}
	return builtinTypes[strings.ToLower(name)]
}

// longest finds the longest known name that tokens start with, and counts its tokens.
func (n *Names) longest(tokens []token) (name string, count int) {
	for ; n != nil; n = n.outer {
		tree := &n.root
		for i, t := range tokens {
			if tree = tree.next[t.text]; tree == nil || t.kind == tokenString || t.kind == tokenEnd {
				break
			}
			if tree.name != "" && i >= count {
				name, count = tree.name, i+1
			}
		}
	}
	return name, count
}

// separators end an undeclared name of several words.
var separators = []string{"and", "or", "in", "between", "instance", "then", "else", "return", "satisfies"}

// reserved words cannot start a name.
var reserved = append([]string{"true", "false", "null", "if", "for", "some", "every", "function"}, separators...)

// plainName reads words for as long as they can only be a name.
func plainName(tokens []token) (name string, count int) {
	var words []string
	for i, t := range tokens {
		word := t.kind == tokenWord && (i == 0 || !slices.Contains(separators, t.text))
		if !word && (i == 0 || t.kind != tokenNumber || strings.Contains(t.text, ".")) {
			break
		}
		words = append(words, t.text)
	}
	return strings.Join(words, " "), len(words)
}

// IsName reports whether text is one name to any parser, declared or not.
func IsName(text string) bool {
	tokens, err := lex(text)
	if err != nil || text == "" || text == InputName {
		return false
	}
	name, _ := plainName(tokens)
	return name == text && !slices.Contains(reserved, tokens[0].text)
}
