package yamltree

import (
	"strings"

	"github.com/goccy/go-yaml/token"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
)

// The YAML parser has no limits of its own, so these are checked before it runs.
const (
	// maxMarks bounds the tokens, which take some 500 bytes each. It holds 20,000 rules of 25 columns.
	maxMarks = 700_000
	// maxKeys is for one block mapping, which the parser reads in quadratic time.
	maxKeys = 1000
)

// checkBulk counts the characters that can start a token.
func checkBulk(source string) error {
	marks := 0
	for _, mark := range []string{":", ",", "[", "]", "{", "}", "- ", "-\n", "? ", "#", "&", "*", "!"} {
		marks += strings.Count(source, mark)
	}
	if marks > 2*maxMarks || strings.Count(source, "[")+strings.Count(source, "{")+strings.Count(source, "- ") > maxMarks/4 {
		return dmn.Errorf(0, "the YAML has too many parts; a table may have at most 20,000 rules, and one this large is better kept as CSV")
	}
	return nil
}

// checkShape bounds nesting and the size of mappings.
func checkShape(tokens token.Tokens) error {
	var blocks indentation
	flow := 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			flow++
		case token.SequenceEndType, token.MappingEndType:
			flow = max(0, flow-1)
		case token.SequenceEntryType, token.MappingKeyType:
			blocks.enter(t.Position.Column)
		case token.MappingValueType:
			if flow > 0 || t.Prev == nil {
				continue
			}
			mapping := blocks.enter(t.Prev.Position.Column)
			if mapping.keys++; mapping.keys > maxKeys {
				return dmn.Errorf(t.Position.Line, "a YAML mapping may have at most %d keys", maxKeys)
			}
		}
		if flow+len(blocks) > feel.MaxNesting {
			return dmn.Errorf(t.Position.Line, "YAML may have at most %d levels of nesting", feel.MaxNesting)
		}
	}
	return nil
}

// indentation holds the open blocks, outermost first.
type indentation []block

type block struct{ column, keys int }

// enter gives the block at a column, closing those that are deeper.
func (open *indentation) enter(column int) *block {
	blocks := *open
	for len(blocks) > 0 && blocks[len(blocks)-1].column > column {
		blocks = blocks[:len(blocks)-1]
	}
	if len(blocks) == 0 || blocks[len(blocks)-1].column < column {
		blocks = append(blocks, block{column: column})
	}
	*open = blocks
	return &blocks[len(blocks)-1]
}
