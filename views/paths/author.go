package paths

const (
	Author       = "/author"
	AuthorTables = "/author/tables"
	AuthorModels = "/author/models"
	// Publish lists every draft, with what would change, and has the button that publishes them.
	Publish = "/author/publish"
	History = "/author/history"
)
