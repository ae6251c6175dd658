// Package xmltree reads XML into a tree that knows its lines and ignores
// namespace prefixes, so that one reader serves every version of a schema.
package xmltree

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/internal/text"
)

// maxElements is more than 20 MB of real DMN has, and bounds the tree at some 200 MB.
const maxElements = 1_000_000

// Element is an XML element. The methods of a nil one give nothing.
type Element struct {
	Name       string
	Attributes []xml.Attr
	Children   []*Element
	Line       int
	text       []byte
}

// Parse gives the root element. Its error is a *dmn.Error.
func Parse(data []byte) (*Element, error) {
	source, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	open := []*Element{{}}
	for elements := 0; ; {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, dmn.Errorf(syntax.Line, "the XML is malformed: %s", syntax.Msg)
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			element := &Element{Name: token.Name.Local, Attributes: token.Attr, Line: line}
			parent.Children, open = append(parent.Children, element), append(open, element)
			elements++
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if len(parent.Children) == 0 {
				parent.text = append(parent.text, token...)
			}
		case xml.Directive:
			if bytes.Contains(token, []byte("ENTITY")) {
				return nil, dmn.Errorf(line, "XML entity declarations are not allowed")
			}
		}
		switch {
		case len(open) > feel.MaxNesting+1:
			return nil, dmn.Errorf(line, "XML may have at most %d levels of nesting", feel.MaxNesting)
		case elements > maxElements:
			return nil, dmn.Errorf(line, "XML may have at most %d elements", maxElements)
		case errors.Is(err, io.EOF) && len(parent.Children) == 1:
			return parent.Children[0], nil
		case errors.Is(err, io.EOF):
			return nil, dmn.Errorf(line, "the file is not XML with one root element")
		case err != nil:
			return nil, dmn.Errorf(line, "the XML is malformed: %v", err)
		}
	}
}

// Attr gives an attribute by its local name.
func (e *Element) Attr(name string) string {
	if e != nil {
		if i := slices.IndexFunc(e.Attributes, func(a xml.Attr) bool { return a.Name.Local == name && a.Name.Space != "xmlns" }); i >= 0 {
			return strings.TrimSpace(e.Attributes[i].Value)
		}
	}
	return ""
}

// All gives the children that have one of the names.
func (e *Element) All(names ...string) (found []*Element) {
	if e != nil {
		for _, child := range e.Children {
			if slices.Contains(names, child.Name) {
				found = append(found, child)
			}
		}
	}
	return found
}

// First gives the first child that has one of the names, or nil.
func (e *Element) First(names ...string) *Element {
	if e != nil {
		if i := slices.IndexFunc(e.Children, func(child *Element) bool { return slices.Contains(names, child.Name) }); i >= 0 {
			return e.Children[i]
		}
	}
	return nil
}

// RawText keeps the spaces that Text trims.
func (e *Element) RawText() string {
	if e == nil {
		return ""
	}
	return string(e.text)
}

func (e *Element) Text() string { return strings.TrimSpace(e.RawText()) }
