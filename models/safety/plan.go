package safety

import (
	"context"
	"slices"
	"strings"

	"evenkeel/models/account"
	"evenkeel/models/catalog"
	"evenkeel/models/fault"
	"evenkeel/models/store"
	"evenkeel/models/turn"
)

// Plan is a member's safety plan, with every part in order, written or not.
type Plan []Part

type Part struct {
	catalog.PlanPart
	Text string
}

func (p Plan) Empty() bool {
	return !slices.ContainsFunc(p, func(part Part) bool { return part.Text != "" })
}

// Plans keeps safety plans for their page.
type Plans struct {
	turn.Stage
}

func (p Plans) Of(ctx context.Context, member account.Account) (Plan, error) {
	return PlanOf(p.View(ctx, member))
}

// Save replaces the parts that texts has an entry for, and returns the plan as given.
func (p Plans) Save(ctx context.Context, member account.Account, texts map[string][]string) (plan Plan, err error) {
	err = p.Change(ctx, member, func(scene *turn.Scene) error {
		if plan, err = PlanOf(scene); err != nil {
			return err
		}
		problems := fault.Fields{}
		for i, part := range plan {
			if given := texts[part.ID]; len(given) > 0 {
				plan[i].Text = turn.Clean(given[0])
			}
			if err := turn.CheckLength(plan[i].Text); err != nil {
				problems[part.ID] = err.Error()
			} else if err := savePart(scene, plan[i]); err != nil {
				return err
			}
		}
		return problems.Err()
	})
	return plan, err
}

func PlanOf(scene *turn.Scene) (Plan, error) {
	stored, err := scene.Data.SafetyPlan()
	plan := make(Plan, len(scene.Content.Plan))
	for i, part := range scene.Content.Plan {
		plan[i].PlanPart = part
		if at := slices.IndexFunc(stored, func(row store.SafetyPlanPart) bool { return row.Part == part.ID }); at >= 0 {
			plan[i].Text = stored[at].Text
		}
	}
	return plan, err
}

func savePart(scene *turn.Scene, part Part) error {
	return scene.Data.SaveSafetyPlanPart(store.SafetyPlanPart{Part: part.ID, Text: part.Text, ChangedAt: scene.Now})
}

func (p Part) Lines() []string {
	return slices.DeleteFunc(strings.Split(p.Text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
}
