package authoring

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/authoring/forms"
	"evenkeel/models/catalog"
	"evenkeel/models/dmn"
	"evenkeel/models/fault"
	"evenkeel/models/turn"
	"evenkeel/models/understand"
)

var idLine = regexp.MustCompile(`(?m)^id: *["']?([\w-]+)`)

// PracticeID is empty for a file that isn't a practice.
func (f File) PracticeID() string {
	if match := idLine.FindSubmatch(f.YAML().Data); match != nil && Folder(f.Path) == PracticesFolder {
		return string(match[1])
	}
	return ""
}

// Guidance is a rule of the Line table that puts a practice forward for a cycle.
type Guidance struct {
	Cycle understand.Cycle
	// Rank is 1 for the cycle's first choices and 2 for its second; 0 comes ahead of both.
	Rank   int
	Reason string
}

const lastRank = 2

// Guide drafts a guidance row for a practice, in place of one added earlier for the same cycle.
func (s *Service) Guide(ctx context.Context, who account.Account, practice string, row Guidance) error {
	problems := fault.Fields{}
	if !slices.Contains(understand.Cycles, row.Cycle) {
		problems["cycle"] = "Choose a pattern."
	}
	if row.Rank < 0 || row.Rank > lastRank {
		problems["rank"] = "Choose a place."
	}
	if row.Reason = turn.Clean(row.Reason); row.Reason == "" {
		problems["reason"] = "Give the reason that a member will see."
	}
	file, err := s.Read(ctx, who, practice)
	if err != nil || len(problems) > 0 {
		return cmp.Or(err, problems.Err())
	}
	if file.PracticeID() == "" {
		return fault.New(fault.Invalid, "The practice needs an id first.")
	}
	table, err := s.Read(ctx, who, s.Live().TableFile(catalog.TableLine))
	if err != nil {
		return err
	}
	tree, err := forms.Parse(table.YAML())
	at := slices.IndexFunc(tree.Get("decisions").Items(), func(d *forms.Node) bool { return d.Text("decision_name") == string(catalog.TableLine) })
	if err != nil || at < 0 || tree.Get("decisions").Children[at].Get("rules") == nil {
		return fault.New(fault.Invalid, "The Line table's draft can't be read. Mend or discard it first.")
	}
	decision := tree.Get("decisions").Children[at]
	rules, id := decision.Get("rules"), strings.ToLower(file.PracticeID())+"-"+string(row.Cycle)
	rules.Drop(func(rule *forms.Node) bool { return rule.Text("id") == id })
	rule := fmt.Sprintf("id: %s\nconditions: {cycle: %s, practice: %q}\noutput: {%q: %d}\nannotation: %q", id, row.Cycle, file.PracticeID(), outputKey(decision), row.Rank, row.Reason)
	// The first rule that matches decides, so a row for one practice goes above the general ones.
	rules.Children = slices.Insert(rules.Children, 0, forms.Snippet(rule))
	_, err = s.Save(ctx, who, table.Path, tree.Bytes(), table.Revision)
	return err
}

func outputKey(decision *forms.Node) string {
	for _, output := range decision.Get("outputs").Items() {
		return dmn.SnakeCase(output.Text("name"))
	}
	return "rank"
}

// Withdrawal is the drafts that removing a file calls for.
type Withdrawal struct {
	File File
	// Mentions are the other files that name a practice, with the name taken out.
	Mentions []File
}

func (s *Service) Withdrawal(ctx context.Context, who account.Account, path string) (w Withdrawal, err error) {
	if w.File, err = s.Read(ctx, who, path); err != nil {
		return w, err
	}
	if !Creatable(Folder(path)) {
		return w, fault.New(fault.Invalid, "The coach can't do without that file.")
	}
	files, err := s.List(ctx, who, "")
	id := w.File.PracticeID()
	for _, file := range files {
		if id == "" || file.Path == path || !bytes.Contains(file.Data, []byte(id)) {
			continue
		}
		if tree, err := forms.Parse(file.YAML()); err == nil && forget(tree, id) {
			file.Data = tree.Bytes()
			w.Mentions = append(w.Mentions, file)
		}
	}
	return w, err
}

// Withdraw drafts a file's removal, and takes a practice out of the tables, topics and scenarios.
func (s *Service) Withdraw(ctx context.Context, who account.Account, path string, revision int64) error {
	w, err := s.Withdrawal(ctx, who, path)
	if err != nil {
		return err
	}
	if err := s.Remove(ctx, who, path, revision); err != nil {
		return err
	}
	for _, file := range w.Mentions {
		if _, err := s.Save(ctx, who, file.Path, file.Data, file.Revision); err != nil {
			return err
		}
	}
	return nil
}

// forget takes a practice out of a file, and reports whether it was there.
func forget(tree *forms.Node, id string) (found bool) {
	is := func(name string) bool {
		matches := strings.Trim(name, ` "`) == id
		found = found || matches
		return matches
	}
	shorten := func(cell *forms.Node) bool { return cell != nil && strike(cell, is) }
	tree.Walk(func(n *forms.Node) {
		switch n.Key {
		case "practices":
			n.Drop(func(item *forms.Node) bool { return is(item.Value) })
		case "steps":
			n.Drop(func(step *forms.Node) bool { return is(step.Text("practice")) })
		case "tests":
			n.Drop(func(test *forms.Node) bool {
				return is(test.Get("given").Text("practice")) || is(test.Get("given").Text("Practice"))
			})
		case "rules":
			n.Drop(func(rule *forms.Node) bool {
				return shorten(rule.Get("conditions").Get("practice")) || shorten(rule.Get("conditions").Get("Practice"))
			})
		}
	})
	return found
}

var negatedList = regexp.MustCompile(`^\s*not\s*\((.*)\)\s*$`)

// strike takes names out of a cell that lists them, and reports whether its rule can no longer match.
func strike(cell *forms.Node, gone func(name string) bool) bool {
	names, negated := strings.Split(cell.Value, ","), negatedList.FindStringSubmatch(cell.Value)
	if negated != nil {
		names = strings.Split(negated[1], ",")
	}
	if !slices.ContainsFunc(names, gone) {
		return false
	}
	switch rest := strings.TrimSpace(strings.Join(slices.DeleteFunc(names, gone), ",")); {
	case negated == nil:
		cell.Value = rest
	case rest == "":
		cell.Value = "any"
	default:
		cell.Value = "not(" + rest + ")"
	}
	return cell.Value == ""
}

// Rehearsal is a practice's draft amid the other drafts, finished or not.
type Rehearsal struct {
	*catalog.Snapshot
	Practice *catalog.Practice // nil if the file can't be read
	// Obstacles are the faults that keep it from being run.
	Obstacles []Fault
}

func (s *Service) Rehearsal(ctx context.Context, who account.Account, path string) (r Rehearsal, err error) {
	file, err := s.Read(ctx, who, path)
	if err != nil {
		return r, err
	}
	if Folder(path) != PracticesFolder {
		return r, errNoFile
	}
	drafted, err := s.Drafted(ctx, who)
	if err != nil {
		return r, err
	}
	r.Snapshot, r.Practice, err = drafted.Rehearsing(file.YAML())
	r.Obstacles = Faults(problemsIn(err), drafted.Snapshot, Change{Path: path, After: file.Data})
	return r, nil
}
