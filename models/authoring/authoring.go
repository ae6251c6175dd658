// Package authoring lets authors change the content while it is being served.
// A file has up to three layers: its default, what is published over that, and
// a draft over both, which all authors share. Only publishing reaches members.
package authoring

import (
	"regexp"
	"strings"
	"time"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/fault"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

type Service struct {
	db       *store.DB
	library  *catalog.Library
	now      func() time.Time
	defaults *catalog.Snapshot

	loader    loader
	following following
}

// NewService takes the stage's content, before anything is published over it, as the defaults.
func NewService(stage turn.Stage) *Service {
	s := &Service{db: stage.DB, library: stage.Library, now: stage.Now, defaults: stage.Library.Live()}
	s.loader.recent = []loaded{{files: s.defaults.Files, snapshot: s.defaults}}
	return s
}

// Live is the snapshot that members have now.
func (s *Service) Live() *catalog.Snapshot { return s.library.Live() }

// Admit is nil for an author, and for an admin, who alone may edit safety text.
func Admit(who account.Account) error {
	if who.Is(account.Admin) {
		return nil
	}
	return who.Require(account.Author)
}

// MayEdit is nil when the account may change the file.
func MayEdit(who account.Account, path string) error {
	if IsSafetyText(path) && !who.Is(account.Admin) {
		return fault.New(fault.Forbidden, "Only an admin can change safety text, and %s is part of it.", path)
	}
	return Admit(who)
}

// safetyText begins the paths of the files that notice risk and answer it.
var safetyText = []string{"safety/", "lines/safety", "cues/risk-", "cues/safety-", "cues/harmless", "cues/signs", "cues/spellings", "cues/languages"}

func IsSafetyText(path string) bool {
	for _, start := range safetyText {
		if strings.HasPrefix(strings.ToLower(path), start) {
			return true
		}
	}
	return false
}

// A path becomes a file's name on export, so it can't climb out of its folder or hide.
var pathPattern = regexp.MustCompile(`^([\w-]+/){0,2}[^./\\:\pC\x{FFFD}][^/\\:\pC\x{FFFD}]*\.(?i:ya?ml|md)$`)

const maxPathBytes = 200

func checkPath(path string) error {
	if len(path) > maxPathBytes || !pathPattern.MatchString(path) {
		return fault.New(fault.Invalid, "%.60q can't name a content file. Use letters, digits and hyphens, and end with .yaml.", path)
	}
	return nil
}
