package catalog_test

import (
	"testing"

	"evenkeel/cmd/evenkeel/app/apptest"
	"evenkeel/models/catalog"
)

func TestAFolderNeedsNoOptionalLines(t *testing.T) {
	files := apptest.EditedContent(t, "lines/optional.yaml", "", "")
	delete(files, "lines/optional.yaml")
	if _, err := catalog.Load(files); err != nil {
		t.Error(err)
	}
}

func TestAMomentYieldsOnlyToWhatIsKnown(t *testing.T) {
	_, err := catalog.Load(apptest.EditedContent(t, "moments.yaml", "yields_to: [repair]", "yields_to: [weather]"))
	if err == nil {
		t.Fatal("an unknown rival was accepted")
	}
	apptest.Holds(t, err.Error(), "moments.yaml:", `"weather" is not one of`)
}
