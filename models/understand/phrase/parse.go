package phrase

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

const (
	// maxDepth bounds brackets within brackets, and so the parser's stack.
	maxDepth = 20
	// maxTerms bounds a phrase with its lists written out: lists of lists multiply.
	maxTerms = 20_000
)

var tokens = regexp.MustCompile(`[()\[\]|^$#]|\.\.\.|…|@\w*|(?:[^\s()\[\]|^$#@.…]|\.\d)+`)

// List is a named list of phrases, ready to be used as @name.
type List struct {
	root  node
	terms int
}

// Lookup finds the list that @name stands for.
type Lookup func(name string) (List, error)

// Parse reads one phrase.
func Parse(source string, lookup Lookup) (Phrase, error) {
	var list ListBuilder
	if err := list.Add(source, lookup); err != nil {
		return Phrase{}, err
	}
	if list.options[0].openings(map[string]bool{}) {
		return Phrase{}, errors.New("it needs at least one word that is not optional")
	}
	return Phrase{list.options[0]}, nil
}

// ListBuilder gathers the phrases of a list. Unlike a whole phrase, an entry may match no word.
type ListBuilder struct {
	options []node
	terms   int
}

func (b *ListBuilder) Add(source string, lookup Lookup) error {
	p := parser{rest: tokens.FindAllString(source, -1), lookup: lookup}
	root, err := p.alternatives("", 0)
	if err != nil {
		return err
	}
	if p.terms > maxTerms {
		return fmt.Errorf("with its lists written out it has over %d words", maxTerms)
	}
	b.options, b.terms = append(b.options, root), b.terms+p.terms
	return nil
}

func (b *ListBuilder) List() List { return List{newChoice(b.options), b.terms} }

type parser struct {
	rest   []string
	lookup Lookup
	terms  int
}

// alternatives reads up to the closing bracket, or to the end when closer is empty.
func (p *parser) alternatives(closer string, depth int) (node, error) {
	if depth > maxDepth {
		return nil, fmt.Errorf("brackets are nested over %d deep", maxDepth)
	}
	var options []node
	for {
		option, ender, err := p.sequence(depth)
		switch {
		case err != nil:
			return nil, err
		case ender == "" && closer != "":
			return nil, fmt.Errorf("a closing %s is missing", closer)
		case ender != "|" && ender != closer:
			return nil, fmt.Errorf("%s closes nothing", ender)
		case len(option) == 0:
			return nil, errors.New("it is empty, or has an empty alternative")
		}
		options = append(options, option)
		if ender == "|" {
			continue
		}
		if closer == "]" {
			options = append(options, sequence{})
		}
		if len(options) == 1 {
			return option, nil
		}
		return newChoice(options), nil
	}
}

// sequence also returns the token that ended it.
func (p *parser) sequence(depth int) (sequence, string, error) {
	var parts sequence
	for len(p.rest) > 0 {
		token := p.rest[0]
		p.rest = p.rest[1:]
		if token == "|" || token == ")" || token == "]" {
			return parts, token, nil
		}
		more, err := p.element(token, depth)
		if err != nil {
			return nil, "", err
		}
		parts = append(parts, more...)
		p.terms += len(more)
	}
	return parts, "", nil
}

func (p *parser) element(token string, depth int) (sequence, error) {
	switch token {
	case "(", "[":
		group, err := p.alternatives(map[string]string{"(": ")", "[": "]"}[token], depth+1)
		return sequence{group}, err
	case "^", "$":
		return sequence{edge{end: token == "$"}}, nil
	case "...", "…":
		return sequence{gap{}}, nil
	case "_":
		return sequence{term{kind: anyWord}}, nil
	case "#":
		return sequence{term{kind: number}}, nil
	}
	if name, ok := strings.CutPrefix(token, "@"); ok {
		list, err := p.lookup(name)
		p.terms += list.terms
		return sequence{list.root}, err
	}
	return literal(token)
}

func literal(token string) (sequence, error) {
	stem, isPrefix := strings.CutSuffix(token, "*")
	words := Split(stem).Words
	if strings.HasPrefix(token, "*") || isPrefix && len(words) == 0 {
		return nil, errors.New("* goes at the end of a word, as in worr*")
	}
	terms := make(sequence, len(words))
	for i, word := range words {
		terms[i] = term{exact, word}
	}
	if isPrefix {
		terms[len(words)-1] = term{prefix, words[len(words)-1]}
	}
	return terms, nil
}
