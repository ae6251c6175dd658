package forms

import (
	"path"
	"testing"

	"evenkeel/content"
	"evenkeel/models/catalog"
	"evenkeel/models/catalog/yamlfile"
)

func TestEveryKeyOfTheBuiltInContentHasALabel(t *testing.T) {
	snapshot, err := catalog.Load(content.Files)
	if err != nil {
		t.Fatal(err)
	}
	for name, data := range snapshot.Files {
		if path.Dir(name) == "tables" { // they are edited in a grid
			continue
		}
		form, err := Open(yamlfile.File{Name: name, Data: data}, snapshot)
		if err != nil {
			t.Fatal(err)
		}
		form.root.walk(func(field *Field) {
			if field.parent != nil && field.parent.Control == Group && field.shape.Label == "" {
				t.Errorf("%s: %s has no label", name, field.Path)
			}
		})
	}
}
