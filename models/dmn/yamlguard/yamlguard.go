// Package yamlguard parses YAML that may be hostile or badly broken.
package yamlguard

import (
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
)

// The YAML parser has no limits of its own, so these are checked before it runs.
const (
	// maxMarks bounds the tokens, which take some 500 bytes each. It holds 20,000 rules of ten quoted ranges.
	maxMarks = 1_000_000
	// MaxKeys is for one block mapping, which the parser reads in quadratic time.
	MaxKeys = 1000
	// maxPathBytes bounds the path of keys that the parser stores in every node.
	maxPathBytes = 200 << 20
	// maxEmptyWork bounds empty values times tokens: the parser moves all later tokens for each.
	maxEmptyWork = 4_000_000_000
)

const tooLarge = "the YAML has too many parts; a table may have at most 20,000 rules, and one this large is better kept as CSV"

// Parse gives a *dmn.Error for text that is past a limit, and the parser's own error for other faults.
func Parse(source string) (file *ast.File, err error) {
	if err := checkBulk(source); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // the parser panics on some malformed text
			file, err = nil, dmn.Errorf(1, "the YAML is malformed")
		}
	}()
	tokens := lexer.Tokenize(source)
	if err := checkShape(tokens); err != nil {
		return nil, err
	}
	return parser.Parse(tokens, 0)
}

// checkBulk estimates the tokens from the characters that can start one.
func checkBulk(source string) error {
	// A comma brings a value with it, and a string takes two quotes.
	marks := strings.Count(source, ",") + (strings.Count(source, `"`)+strings.Count(source, "'"))/2
	for _, mark := range []string{":", ",", "[", "]", "{", "}", "- ", "-\n", "? ", "#", "&", "*", "!"} {
		marks += strings.Count(source, mark)
	}
	if marks > maxMarks {
		return dmn.Errorf(0, tooLarge)
	}
	return nil
}

// checkShape follows the nesting of the tokens, and bounds what the parser would spend on them.
func checkShape(tokens token.Tokens) error {
	var s shape
	for _, t := range tokens {
		s.read(t)
		switch line := t.Position.Line; {
		case len(s.open) > feel.MaxNesting:
			return dmn.Errorf(line, "YAML may have at most %d levels of nesting", feel.MaxNesting)
		case s.top().keys > MaxKeys:
			return dmn.Errorf(line, "a YAML mapping may have at most %d keys", MaxKeys)
		case s.pathBytes > maxPathBytes, s.empties*len(tokens) > maxEmptyWork:
			return dmn.Errorf(line, tooLarge)
		}
	}
	return nil
}

type shape struct {
	open               []collection // outermost first
	pathBytes, empties int
}

type collection struct {
	column int // 0 for one in brackets
	keys   int
	// start is the length of the path to the collection, and path of that to its latest entry.
	start, path int
}

func (s *shape) top() *collection {
	if len(s.open) == 0 {
		return &collection{column: -1}
	}
	return &s.open[len(s.open)-1]
}

func (s *shape) push(column int) {
	path := s.top().path + len("[0]")
	s.open = append(s.open, collection{column: column, start: path, path: path})
}

// indent closes the blocks that are deeper than a column, and opens one there if there is none.
func (s *shape) indent(column int) {
	for s.top().column > column {
		s.open = s.open[:len(s.open)-1]
	}
	if s.top().column != 0 && s.top().column < column {
		s.push(column)
	}
}

func (s *shape) read(t *token.Token) {
	switch t.Type {
	case token.SequenceStartType, token.MappingStartType:
		s.push(0)
	case token.SequenceEndType, token.MappingEndType:
		if s.top().column == 0 {
			s.open = s.open[:len(s.open)-1]
		}
	case token.SequenceEntryType, token.MappingKeyType:
		s.entry(t, t)
	case token.MappingValueType:
		if t.Prev != nil {
			s.entry(t.Prev, t)
			top := s.top()
			top.keys, top.path = top.keys+min(1, top.column), top.start+len(t.Prev.Value)
		}
	}
	s.pathBytes += s.top().path
}

// entry notes an entry that begins at first, and whose value would follow mark.
func (s *shape) entry(first, mark *token.Token) {
	s.indent(max(1, first.Position.Column))
	if next := mark.Next; next != nil && next.Position.Line > mark.Position.Line && next.Position.Column <= first.Position.Column {
		s.empties++
	}
}
