package trace

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"time"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
	"evenkeel/models/dmn/formats"
)

// Bundle zips a model for hand-off, as YAML, Markdown, DMN XML and a Mermaid
// diagram. With a narrative, which may be nil, the diagram shows the whole process.
func Bundle(engine *dmn.Engine, narrative *Narrative) ([]byte, formats.Losses, error) {
	var out bytes.Buffer
	var losses formats.Losses
	archive := zip.NewWriter(&out)
	add := func(name string, content []byte) error {
		// A fixed date, the first that zip can hold, makes equal models give equal bundles.
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = file.Write(content)
		}
		return err
	}
	for _, name := range []string{"decision-model.yaml", "dmn-table.md", "decision-model.dmn"} {
		format, _ := formats.Of(name)
		content, lost, err := formats.Write(format, engine)
		if err := cmp.Or(err, add(name, content)); err != nil {
			return nil, nil, err
		}
		for _, loss := range lost {
			losses = append(losses, name+": "+loss)
		}
	}
	err := cmp.Or(add("process.mmd", []byte(Mermaid(engine, narrative))), archive.Close())
	return out.Bytes(), losses, err
}

// Mermaid draws a flowchart with a gateway for each decision, labelled with its id.
func Mermaid(engine *dmn.Engine, narrative *Narrative) string {
	chart := &flowchart{nodes: map[string]string{}}
	chart.WriteString("flowchart TD\n")
	for _, d := range engine.Model().Decisions {
		chart.gateway(cmp.Or(d.ID, d.Name), d.Name)
	}
	if narrative != nil {
		chart.process(narrative)
	}
	for _, d := range engine.Model().Decisions {
		for _, name := range d.Requires {
			if required, ok := engine.Decision(name); ok {
				chart.edge(chart.gateway(cmp.Or(required.ID, required.Name), ""), "-.->", chart.gateway(cmp.Or(d.ID, d.Name), ""))
			}
		}
	}
	for _, table := range engine.Tables() {
		if d, ok := engine.Decision(table.Name); ok && (narrative == nil || narrative.point(d.ID) == nil) {
			chart.outcomes(chart.gateway(cmp.Or(d.ID, d.Name), ""), table.Outputs[0])
		}
	}
	return chart.String()
}

type flowchart struct {
	strings.Builder
	// nodes maps keys to made-up names, since an id may be anything and Mermaid's names may not.
	nodes map[string]string
}

var mermaidText = strings.NewReplacer(`"`, "#quot;", "#", "#35;", "<", "#lt;", ">", "#gt;", "`", "#96;", "|", "#124;")

func label(text string) string { return `"` + mermaidText.Replace(cmp.Or(oneLine(text), "?")) + `"` }

// node draws a node the first time that its key is seen.
func (c *flowchart) node(key, opening, text, closing string) string {
	if c.nodes[key] == "" {
		c.nodes[key] = fmt.Sprint("n", len(c.nodes)+1)
		fmt.Fprintf(c, "    %s%s%s%s\n", c.nodes[key], opening, label(text), closing)
	}
	return c.nodes[key]
}

func (c *flowchart) gateway(id, name string) string {
	text := id
	if name != "" && name != id {
		text += ": " + name
	}
	return c.node("gateway "+id, "{", text, "}")
}

func (c *flowchart) activity(id, description string) string {
	return c.node("activity "+id, "[", cmp.Or(description, id), "]")
}

func (c *flowchart) edge(from, arrow, to string) { fmt.Fprintf(c, "    %s %s %s\n", from, arrow, to) }

func (c *flowchart) process(n *Narrative) {
	for _, activity := range n.Activities {
		c.activity(activity.ID, activity.Description)
	}
	points := map[string][]Point{}
	for _, point := range n.Points {
		points[point.ActivityID] = append(points[point.ActivityID], point)
	}
	for i, activity := range n.Activities {
		from, next := c.activity(activity.ID, ""), ""
		if i+1 < len(n.Activities) {
			next = n.Activities[i+1].ID
		}
		if len(points[activity.ID]) == 0 && next != "" {
			c.edge(from, "-->", c.activity(next, ""))
		}
		for _, point := range points[activity.ID] {
			gateway := c.gateway(point.ID, point.Description)
			c.edge(from, "-->", gateway)
			for _, outcome := range point.Outcomes {
				c.edge(gateway, "-->|"+label(outcome.Label)+"|", c.activity(cmp.Or(outcome.NextActivity, next, "End"), ""))
			}
		}
	}
}

// maxOutcomes keeps a chart of a large table readable.
const maxOutcomes = 12

func (c *flowchart) outcomes(gateway string, output *dmn.Output) {
	seen := map[string]bool{}
	for _, cell := range output.Cells {
		text := cell.FEEL
		if cell.Value != nil {
			text = feel.Text(cell.Value)
		}
		if len(seen) >= maxOutcomes && !seen[text] {
			text = "…"
		}
		if !seen[text] {
			seen[text] = true
			c.edge(gateway, "-->", c.node(gateway+" gives "+text, "([", text, "])"))
		}
	}
}
