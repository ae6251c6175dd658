package forms

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"evenkeel/models/fault"
)

// obey carries out a button, and returns the path of what to show. name is for a new key.
func (f *Field) obey(verb Verb, variant int, name string) (string, error) {
	switch verb {
	case Add:
		return f.add(variant, len(f.Fields), name)
	case Follow:
		return f.parent.add(variant, f.position()+1, "")
	case Remove:
		f.parent.node.Drop(func(n *Node) bool { return n == f.node })
		if f.Control == Group && f.shape.Adds != nil {
			return f.Path, nil
		}
		return f.parent.Path, nil
	}
	items, from, to := f.parent.node.Children, f.position(), f.position()+1
	if verb == Up {
		to = from - 1
	}
	items[from], items[to] = items[to], items[from]
	return path.Join(f.parent.Path, strconv.Itoa(to)), nil
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

func (f *Field) add(variant, at int, name string) (string, error) {
	if variant < 0 || variant >= len(f.Adds) {
		return "", errStale
	}
	item := f.fresh(variant)
	if f.Control == Group {
		f.ensure().Children = item.Children
		return f.Path, nil
	}
	if f.Control == Named {
		item.Key = strings.Trim(notInName.ReplaceAllString(strings.ToLower(name), "_"), "_")
		if item.Key == "" || f.node.Get(item.Key) != nil {
			return "", fault.New(fault.Invalid, "Give it a name in letters, one that isn't in use here.")
		}
	}
	list := f.ensure()
	if last := len(list.Children) - 1; last > 0 && slices.Contains(list.Children[last].above, "") {
		item.above = []string{""}
	}
	list.Children, list.flow = slices.Insert(list.Children, at, item), list.flow && item.Kind == Text
	if item.Key != "" {
		return path.Join(f.Path, item.Key), nil
	}
	return path.Join(f.Path, strconv.Itoa(at)), nil
}

// fresh is a new item: as the shape gives it, or else the first item with its words taken out.
func (f *Field) fresh(variant int) *Node {
	switch {
	case f.shape.Adds != nil:
		item := Snippet(f.shape.Adds[variant].Value)
		item.Walk(func(n *Node) {
			if strings.HasSuffix(n.Value, "#") {
				n.Value = f.unused(strings.TrimSuffix(n.Value, "#"))
			}
		})
		return item
	case f.shape.Item != nil:
		return &Node{Kind: f.shape.Item.suited(nil).Control.kind()}
	case len(f.Fields) > 0:
		return blank(f.Fields[0].node)
	}
	return &Node{}
}

func blank(n *Node) *Node {
	switch n.Kind {
	case Map:
		empty := &Node{Key: n.Key, Kind: Map, flow: n.flow}
		for _, child := range n.Children {
			empty.Children = append(empty.Children, blank(child))
		}
		return empty
	case List:
		return &Node{Key: n.Key, Kind: List, flow: n.flow}
	}
	if n.Bare {
		return &Node{Key: n.Key, Value: n.Value, Bare: true}
	}
	return &Node{Key: n.Key}
}

func (f *Field) top() *Node {
	for f.parent != nil {
		f = f.parent
	}
	return f.node
}

// unused numbers a word past any that the file mentions, so that nothing left over from a removed item points at a new one.
func (f *Field) unused(word string) string {
	highest, numbered := 0, regexp.MustCompile(`\b`+word+`(\d{1,6})\b`)
	f.top().Walk(func(n *Node) {
		for _, match := range numbered.FindAllStringSubmatch(n.Value, -1) {
			used, _ := strconv.Atoi(match[1])
			highest = max(highest, used)
		}
	})
	return word + strconv.Itoa(highest+1)
}
