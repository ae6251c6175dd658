package forms

import (
	"cmp"
	"slices"
	"strings"
)

// Page is as much of a form as is shown at once.
type Page struct {
	// At names it: a part's name, or the path of an item.
	At, Title string
	Fields    []*Field
	// Item is the item that the page is for, or nil on the page of a part.
	Item *Field
	// Depth is how far it is indented in the outline, and Faults how many problems it shows.
	Depth, Faults int
}

// Pages are the form's outline. There is always one.
func (f *Form) Pages() (pages []Page) {
	var parts []Page
	for _, field := range f.root.Fields {
		at := slices.IndexFunc(parts, func(p Page) bool { return p.At == field.part })
		if at < 0 {
			at, parts = len(parts), append(parts, Page{At: field.part, Title: field.part})
		}
		parts[at].Fields = append(parts[at].Fields, field)
	}
	if f.root.Control == Series || parts == nil {
		name := cmp.Or(f.root.shape.Label, "Everything")
		parts = []Page{{At: name, Title: name, Fields: []*Field{f.root}}}
	}
	for _, part := range parts {
		pages = withPagesBeneath(pages, part)
	}
	return pages
}

func withPagesBeneath(pages []Page, page Page) []Page {
	var items []*Field
	if page.Item != nil {
		page.Faults = len(page.Item.Problems)
	}
	page.Each(func(field *Field) {
		if field.Paged {
			items = append(items, field)
		} else {
			page.Faults += len(field.Problems)
		}
	})
	pages = append(pages, page)
	for _, item := range items {
		title := item.Label
		if item.Summary != "" {
			title += ": " + item.Summary
		}
		pages = withPagesBeneath(pages, Page{At: item.Path, Title: title, Fields: item.Fields, Item: item, Depth: page.Depth + 1})
	}
	return pages
}

// Each visits the page's fields, and the items that it links to.
func (p Page) Each(visit func(*Field)) {
	for _, field := range p.Fields {
		if visit(field); !field.Paged {
			Page{Fields: field.Fields}.Each(visit)
		}
	}
}

// Page finds a page by its name, or by the path of a field on it. Failing that it gives the nearest, and false.
func (f *Form) Page(at string) (Page, bool) {
	pages := f.Pages()
	if i := slices.IndexFunc(pages, func(p Page) bool { return p.At == at }); i >= 0 {
		return pages[i], true
	}
	best, longest := pages[0], -1
	for _, page := range pages {
		page.Each(func(field *Field) {
			if strings.HasPrefix(at+"/", field.Path+"/") && len(field.Path) > longest && !field.Paged {
				best, longest = page, len(field.Path)
			}
		})
	}
	return best, at == "" || longest == len(at)
}

// Hit is a field whose text holds what was searched for.
type Hit struct {
	Page string // its title
	Path string
	Text string
}

// Search finds words in the fields, whatever their case.
func (f *Form) Search(words string) (hits []Hit) {
	for _, page := range f.Pages() {
		page.Each(func(field *Field) {
			texts := append([]string{field.Value}, field.Values...)
			if at := slices.IndexFunc(texts, func(text string) bool { return strings.Contains(Folded(text), Folded(words)) }); at >= 0 {
				hits = append(hits, Hit{page.Title, field.Path, texts[at]})
			}
		})
	}
	return hits
}

// Folded is text as it is searched.
func Folded(text string) string {
	return strings.ToLower(strings.ReplaceAll(strings.Join(strings.Fields(text), " "), "’", "'"))
}
