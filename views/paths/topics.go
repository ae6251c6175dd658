package paths

import "net/url"

const Learn = "/learn"

func Topic(id string) string { return Learn + "/" + url.PathEscape(id) }
