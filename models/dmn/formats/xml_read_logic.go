package formats

import (
	"cmp"
	"fmt"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/internal/xmltree"
	"evenkeel/models/dmn/plain"
)

var logicElements = []string{
	"decisionTable", "literalExpression", "context", "invocation", "functionDefinition", "list", "relation",
	"conditional", "filter", "for", "some", "every",
}

// logic reads the box inside an element, or gives nil. name is for a table's output that has none.
func (r *xmlReader) logic(parent *xmltree.Element, name string) dmn.Logic {
	return r.box(parent.First(logicElements...), name)
}

func (r *xmlReader) box(element *xmltree.Element, name string) dmn.Logic {
	if element == nil {
		return nil
	}
	switch element.Name {
	case "decisionTable":
		return r.table(element, name)
	case "literalExpression":
		if language := r.language(element); language != "" {
			return &dmn.Unsupported{Reason: dmn.ForeignLanguage(language), Line: element.Line}
		}
		return &dmn.Literal{Text: element.First("text").Text(), Line: element.Line}
	case "context":
		return &dmn.Context{Entries: r.entries(element.All("contextEntry"), "variable")}
	case "invocation":
		return &dmn.Invocation{Function: r.logic(element, name), Arguments: r.entries(element.All("binding"), "parameter")}
	case "functionDefinition":
		return r.function(element, name)
	case "list":
		return &dmn.List{Items: r.boxes(element, name)}
	case "relation":
		return r.relation(element)
	}
	return r.construct(element, name)
}

func (r *xmlReader) boxes(parent *xmltree.Element, name string) (items []dmn.Logic) {
	for _, element := range parent.All(logicElements...) {
		items = append(items, r.box(element, name))
	}
	return items
}

func (r *xmlReader) variable(element *xmltree.Element) dmn.Variable {
	return dmn.Variable{Name: element.Attr("name"), Type: r.typeOf(element)}
}

func (r *xmlReader) entries(elements []*xmltree.Element, label string) (entries []dmn.Entry) {
	for _, element := range elements {
		variable := r.variable(element.First(label))
		entries = append(entries, dmn.Entry{Variable: variable, Logic: r.logic(element, cmp.Or(variable.Name, "result"))})
	}
	return entries
}

func (r *xmlReader) function(element *xmltree.Element, name string) dmn.Logic {
	if element == nil {
		return nil
	}
	if kind := element.Attr("kind"); kind != "" && !strings.HasPrefix(strings.ToUpper(kind), "F") {
		return &dmn.Unsupported{Reason: kind + " functions are not supported", Line: element.Line}
	}
	function := &dmn.Function{Body: r.logic(element, name)}
	for _, parameter := range element.All("formalParameter") {
		function.Parameters = append(function.Parameters, r.variable(parameter))
	}
	return function
}

// relation is a list of contexts.
func (r *xmlReader) relation(element *xmltree.Element) dmn.Logic {
	list, columns := &dmn.List{}, element.All("column")
	for _, row := range element.All("row") {
		cells, context := r.boxes(row, "cell"), &dmn.Context{}
		if len(cells) != len(columns) {
			r.err = cmp.Or(r.err, error(dmn.Errorf(row.Line, "the row has %d cells, but the relation has %d columns", len(cells), len(columns))))
			break
		}
		for i, cell := range cells {
			context.Entries = append(context.Entries, dmn.Entry{Variable: r.variable(columns[i]), Logic: cell})
		}
		list.Items = append(list.Items, context)
	}
	return list
}

// construct turns the boxes that DMN 1.4 added into the FEEL that they stand
// for. A part that is not text becomes a function, so DMN 1.3 can hold the result.
func (r *xmlReader) construct(element *xmltree.Element, name string) dmn.Logic {
	context := &dmn.Context{}
	part := func(child, variable string) string {
		body := r.logic(element.First(child), name)
		if literal, ok := body.(*dmn.Literal); ok {
			return "(" + cmp.Or(literal.Text, "null") + "\n)" // the text may end in a comment
		}
		function, label := &dmn.Function{Body: body}, "boxed_"+child
		if variable != "" {
			function.Parameters = []dmn.Variable{{Name: variable}}
		}
		context.Entries = append(context.Entries, dmn.Entry{Variable: dmn.Variable{Name: label}, Logic: function})
		return label + "(" + variable + ")"
	}
	result := &dmn.Literal{Line: element.Line}
	switch variable := element.Attr("iteratorVariable"); element.Name {
	case "conditional":
		result.Text = fmt.Sprintf("if %s then %s else %s", part("if", ""), part("then", ""), part("else", ""))
	case "filter":
		result.Text = fmt.Sprintf("%s[%s]", part("in", ""), part("match", "item"))
	case "for":
		result.Text = fmt.Sprintf("for %s in %s return %s", variable, part("in", ""), part("return", variable))
	default:
		result.Text = fmt.Sprintf("%s %s in %s satisfies %s", element.Name, variable, part("in", ""), part("satisfies", variable))
	}
	if len(context.Entries) == 0 {
		return result
	}
	context.Entries = append(context.Entries, dmn.Entry{Logic: result})
	return context
}

func (r *xmlReader) table(element *xmltree.Element, name string) *dmn.Table {
	table := &dmn.Table{Strict: true, Line: element.Line}
	policy := element.Attr("hitPolicy")
	if strings.EqualFold(policy, "COLLECT") {
		policy += " " + element.Attr("aggregation")
	}
	var err error
	if table.HitPolicy, err = dmn.ParseHitPolicy(policy); err != nil {
		r.err = cmp.Or(r.err, error(dmn.Errorf(element.Line, "%v", err)))
	}
	for i, input := range element.All("input") {
		expression := input.First("inputExpression")
		column := dmn.Column{
			Expression: expression.First("text").Text(), Type: r.typeOf(expression), Alias: input.Attr("inputVariable"),
			Values: listedValues(input.First("inputValues")), Language: r.language(expression), Line: input.Line,
		}
		column.Name = oneLine(cmp.Or(input.Attr("label"), column.Expression, column.Alias, fmt.Sprint("Input ", i+1)))
		table.Inputs = append(table.Inputs, column)
	}
	outputs := element.All("output")
	for i, output := range outputs {
		fallback := fmt.Sprint("Output ", i+1)
		if len(outputs) == 1 {
			fallback = cmp.Or(element.Attr("outputLabel"), name)
		}
		table.Outputs = append(table.Outputs, dmn.Column{
			Name: oneLine(cmp.Or(output.Attr("name"), output.Attr("label"), fallback)), Type: r.typeOf(output), Line: output.Line,
			Values: listedValues(output.First("outputValues")), Default: output.First("defaultOutputEntry").First("text").Text(),
		})
	}
	rules := element.All("rule")
	if r.err = cmp.Or(r.err, dmn.CheckSize(element.Line, len(rules), len(table.Inputs)+len(outputs))); r.err == nil {
		for _, rule := range rules {
			table.Rules = append(table.Rules, r.rule(rule))
		}
	}
	return table
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func listedValues(element *xmltree.Element) []string {
	if source := element.First("text").Text(); source != "" && source != "-" {
		return plain.Split(source)
	}
	return nil
}

func (r *xmlReader) rule(element *xmltree.Element) dmn.Rule {
	rule := dmn.Rule{ID: cmp.Or(element.Attr("sourceId"), element.Attr("id")), Line: element.Line}
	cells := func(name string) (texts []string) {
		for _, entry := range element.All(name) {
			if language := r.language(entry); language != "" {
				if rule.Languages == nil {
					rule.Languages = map[int]string{}
				}
				rule.Languages[len(rule.CellLines)] = language
			}
			texts, rule.CellLines = append(texts, entry.First("text").Text()), append(rule.CellLines, entry.Line)
		}
		return texts
	}
	rule.Conditions = cells("inputEntry")
	rule.Outputs = cells("outputEntry")
	var remarks []string
	for _, remark := range element.All("description", "annotationEntry") {
		if text := cmp.Or(remark.First("text").Text(), remark.Text()); text != "" {
			remarks = append(remarks, text)
		}
	}
	rule.Annotation = strings.Join(remarks, "; ")
	return rule
}
