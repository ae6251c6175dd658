package peers_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/formats"
)

func TestExportsLoadInModdleWithoutWarnings(t *testing.T) {
	patterns := []string{"../testdata/*", "../../../content/tables/*.yaml"}
	if data := os.Getenv("EVENKEEL_TESTDATA"); data != "" {
		patterns = append(patterns, data+"/dmn-files/*.dmn", data+"/dmn-files/*-model.yaml", data+"/dmn-tck/*/*/*.dmn")
	}
	documents := map[string]string{}
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			if _, err := formats.Of(path); err == nil && !strings.Contains(path, "narrative") && !strings.Contains(path, "-test") {
				documents[path] = export(t, path)
			}
		}
	}
	const control = "a document with an unknown element"
	documents[control] = strings.Replace(documents["../testdata/next-move.md"], "<rule ", "<unknown/><rule ", 1)

	var complaints map[string][]string
	node(t, "moddle.mjs", documents, &complaints)
	for name := range documents {
		if found, loaded := complaints[name]; !loaded || (len(found) > 0) != (name == control) {
			t.Errorf("%s: %q", name, found)
		}
	}
	t.Logf("%d exports loaded", len(documents)-1)
}

func export(t *testing.T, path string) string {
	data, _ := os.ReadFile(path)
	model, err := formats.Read(path, data)
	if err != nil {
		t.Fatal(path, err)
	}
	engine, err := dmn.Compile(model)
	if err != nil {
		t.Fatal(path, err)
	}
	xml, _, err := formats.Write(formats.XML, engine)
	if err != nil {
		t.Fatal(path, err)
	}
	return string(xml)
}
