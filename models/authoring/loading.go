package authoring

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"evenkeel/models/catalog"
	"evenkeel/models/catalog/yamlfile"
)

// Problem is a fault that keeps content from being published. Its File is empty if no one file is to blame.
type Problem = yamlfile.Problem

func problemsIn(err error) (problems []Problem) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			problems = append(problems, problemsIn(part)...)
		}
	} else if problem, ok := errors.AsType[*Problem](err); ok {
		problems = append(problems, *problem)
	} else if err != nil {
		problems = append(problems, Problem{Message: err.Error()})
	}
	return problems
}

func blames(problems []Problem, path string) bool {
	return slices.ContainsFunc(problems, func(p Problem) bool { return p.File == path })
}

// loader remembers its latest loads, since a preview, a review and a publication ask for the same files in turn.
type loader struct {
	mutex  sync.Mutex
	recent []loaded
}

type loaded struct {
	files    catalog.Files
	snapshot *catalog.Snapshot // nil if there are problems
	problems []Problem
}

const loadsKept = 4

func (l *loader) load(files catalog.Files) (*catalog.Snapshot, []Problem) {
	files = maps.Clone(files)
	maps.DeleteFunc(files, func(_ string, data []byte) bool { return data == nil })
	l.mutex.Lock()
	defer l.mutex.Unlock()
	at := slices.IndexFunc(l.recent, func(old loaded) bool { return maps.EqualFunc(old.files, files, bytes.Equal) })
	if at < 0 {
		snapshot, err := catalog.Load(files.FS())
		at, l.recent = len(l.recent), append(l.recent, loaded{files, snapshot, problemsIn(err)})
	}
	found := l.recent[at]
	l.recent = append(slices.Delete(l.recent, at, at+1), found)
	l.recent = slices.Delete(l.recent, 0, max(len(l.recent)-loadsKept, 0))
	return found.snapshot, slices.Clone(found.problems)
}

// salvage loads as many changes as it can over files that load by themselves. It leaves out first
// those that a problem blames, then the removals, which nothing can blame, and then all.
func (l *loader) salvage(sound, changes catalog.Files) (snapshot *catalog.Snapshot, leftOut []string, problems []Problem) {
	changes = maps.Clone(changes)
	for {
		files := maps.Clone(sound)
		maps.Copy(files, changes)
		snapshot, found := l.load(files)
		if problems = append(problems, found...); snapshot != nil || len(changes) == 0 {
			return snapshot, leftOut, problems
		}
		suspects := pathsWhere(changes, func(path string) bool { return blames(found, path) })
		if suspects == nil {
			suspects = pathsWhere(changes, func(path string) bool { return changes[path] == nil || blamesFolder(found, path) })
		}
		if suspects == nil {
			suspects = slices.Sorted(maps.Keys(changes))
		}
		for _, path := range suspects {
			delete(changes, path)
		}
		leftOut = append(leftOut, suspects...)
	}
}

// blamesFolder matches a problem such as "lines: no file has the key".
func blamesFolder(problems []Problem, path string) bool {
	folder, _, _ := strings.Cut(path, "/")
	return slices.ContainsFunc(problems, func(p Problem) bool { return p.File == "" && strings.HasPrefix(p.Message, folder+":") })
}

func pathsWhere(files catalog.Files, wanted func(path string) bool) (paths []string) {
	for _, path := range slices.Sorted(maps.Keys(files)) {
		if wanted(path) {
			paths = append(paths, path)
		}
	}
	return paths
}
