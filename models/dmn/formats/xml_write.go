package formats

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"evenkeel/models/dmn"
)

// xmlWriter writes DMN 1.3. Attributes are given as names and values in turn, and empty ones are left out.
type xmlWriter struct {
	bytes.Buffer
	depth   int
	ids     map[string]bool
	serial  int
	losses  *Losses
	diagram diagram
}

func writeXML(model *dmn.Model, losses *Losses) []byte {
	w := &xmlWriter{ids: map[string]bool{}, losses: losses}
	w.diagram.place(model, w.id)
	w.WriteString(xml.Header)
	attributes := []string{
		"xmlns", "https://www.omg.org/spec/DMN/20191111/MODEL/", "xmlns:dmndi", "https://www.omg.org/spec/DMN/20191111/DMNDI/",
		"xmlns:dc", "http://www.omg.org/spec/DMN/20180521/DC/", "xmlns:di", "http://www.omg.org/spec/DMN/20180521/DI/", "xmlns:evenkeel", ownNamespace,
		"id", w.id("", "Definitions"), "name", cmp.Or(model.Name, model.ProcessID, "Decisions"),
		"namespace", cmp.Or(model.Namespace, ownNamespace+":model"), "evenkeel:processId", model.ProcessID,
	}
	if model.OpenInputs {
		attributes = append(attributes, "xmlns:camunda", camundaNamespace)
	}
	w.element("definitions", attributes, func() {
		for _, definition := range model.Types {
			w.typeDefinition("itemDefinition", definition)
		}
		for _, shape := range w.diagram.shapes {
			w.topElement(shape)
		}
		w.drawDiagram()
	})
	return w.Bytes()
}

// validID is what dmn-moddle accepts, which is less than XML does.
var validID = regexp.MustCompile(`^[A-Za-z_][\w.-]*$`)

// id gives the wanted id if it is valid and free, or else makes one up.
func (w *xmlWriter) id(wanted, prefix string) string {
	for !validID.MatchString(wanted) || w.ids[wanted] {
		w.serial++
		wanted = fmt.Sprint(prefix, "_", w.serial)
	}
	w.ids[wanted] = true
	return wanted
}

// identity keeps the model's own id beside one that had to differ from it.
func identity(id, original string) []string {
	if id == original {
		original = ""
	}
	return []string{"id", id, "evenkeel:sourceId", original}
}

var xmlText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "\r", "&#xD;")

func (w *xmlWriter) startTag(name string, attributes []string) {
	w.WriteString(strings.Repeat("  ", w.depth) + "<" + name)
	for pair := range slices.Chunk(attributes, 2) {
		if pair[1] != "" {
			w.WriteString(" " + pair[0] + `="`)
			_ = xml.EscapeText(w, []byte(pair[1])) // a buffer takes every write
			w.WriteString(`"`)
		}
	}
}

func (w *xmlWriter) leaf(name string, attributes ...string) {
	w.startTag(name, attributes)
	w.WriteString("/>\n")
}

func (w *xmlWriter) element(name string, attributes []string, children func()) {
	w.startTag(name, attributes)
	w.WriteString(">\n")
	w.depth++
	children()
	w.depth--
	w.WriteString(strings.Repeat("  ", w.depth) + "</" + name + ">\n")
}

var notInXML = regexp.MustCompile(`[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}]`)

func (w *xmlWriter) text(name, content string) {
	if notInXML.MatchString(content) {
		w.losses.addf("XML cannot hold the control characters in %.40q", content)
		content = notInXML.ReplaceAllString(content, "")
	}
	w.startTag(name, nil)
	w.WriteString(">" + xmlText.Replace(content) + "</" + name + ">\n")
}

// expression writes an element whose content is a <text>.
func (w *xmlWriter) expression(name, content string, attributes ...string) {
	w.element(name, append([]string{"id", w.id("", "Text")}, attributes...), func() { w.text("text", content) })
}

func (w *xmlWriter) optionalExpression(name, content string) {
	if content != "" {
		w.expression(name, content)
	}
}

func (w *xmlWriter) variable(element string, v dmn.Variable) {
	w.leaf(element, "id", w.id("", "Variable"), "name", v.Name, "typeRef", v.Type)
}

func (w *xmlWriter) typeDefinition(element string, d dmn.TypeDefinition) {
	w.element(element, []string{"id", w.id("", "Type"), "name", d.Name, "isCollection", fmt.Sprint(d.List)}, func() {
		if len(d.Fields) == 0 {
			w.text("typeRef", cmp.Or(d.Type, "Any"))
			w.optionalExpression("allowedValues", d.Values)
		}
		for _, field := range d.Fields {
			w.typeDefinition("itemComponent", field)
		}
	})
}

func (w *xmlWriter) topElement(s *shape) {
	d := s.decision
	attributes := append(identity(s.id, d.ID), "name", d.Name, "evenkeel:activityId", d.ActivityID)
	w.element(s.element, attributes, func() {
		w.variable("variable", dmn.Variable{Name: cmp.Or(d.Variable, d.Name), Type: d.Type})
		for _, missing := range d.Missing {
			w.losses.addf("%s: the link to %s", d.Name, missing)
		}
		if function, ok := d.Logic.(*dmn.Function); ok && s.element == knowledgeElement {
			w.function("encapsulatedLogic", function, d.Name)
		}
		for _, link := range s.links {
			requirement, reference := "informationRequirement", "requiredInput"
			switch link.from.element {
			case knowledgeElement:
				requirement, reference = "knowledgeRequirement", "requiredKnowledge"
			case decisionElement:
				reference = "requiredDecision"
			}
			w.element(requirement, []string{"id", link.id}, func() { w.leaf(reference, "href", "#"+link.from.id) })
		}
		if _, unsupported := d.Logic.(*dmn.Unsupported); s.element == decisionElement || unsupported {
			w.logic(d.Logic, d.Name)
		}
	})
}

func (w *xmlWriter) logic(logic dmn.Logic, owner string) {
	id := func() []string { return []string{"id", w.id("", "Box")} }
	switch logic := logic.(type) {
	case *dmn.Table:
		w.table(logic)
	case *dmn.Literal:
		w.expression("literalExpression", logic.Text)
	case *dmn.Context:
		w.element("context", id(), func() { w.entries("contextEntry", "variable", logic.Entries, owner) })
	case *dmn.List:
		w.element("list", id(), func() {
			for _, item := range logic.Items {
				w.logic(item, owner)
			}
		})
	case *dmn.Invocation:
		w.element("invocation", id(), func() {
			w.logic(logic.Function, owner)
			w.entries("binding", "parameter", logic.Arguments, owner)
		})
	case *dmn.Function:
		w.function("functionDefinition", logic, owner)
	case *dmn.Unsupported:
		w.losses.addf("%s: logic is left out, since %s", owner, logic.Reason)
	}
}

func (w *xmlWriter) entries(element, label string, entries []dmn.Entry, owner string) {
	for _, entry := range entries {
		w.element(element, nil, func() {
			if entry.Name != "" {
				w.variable(label, entry.Variable)
			}
			w.logic(entry.Logic, owner)
		})
	}
}

func (w *xmlWriter) function(element string, function *dmn.Function, owner string) {
	w.element(element, []string{"id", w.id("", "Function")}, func() {
		for _, parameter := range function.Parameters {
			w.variable("formalParameter", parameter)
		}
		w.logic(function.Body, owner)
	})
}

func (w *xmlWriter) table(t *dmn.Table) {
	policy, aggregation := strings.ToUpper(t.HitPolicy.Name()), ""
	if t.HitPolicy.Aggregates() {
		policy, aggregation, _ = strings.Cut(policy, " ")
	}
	w.element("decisionTable", []string{"id", w.id("", "Table"), "hitPolicy", policy, "aggregation", aggregation}, func() {
		for _, column := range t.Inputs {
			attributes := []string{"id", w.id("", "Input"), "label", column.Name}
			if column.Alias != "" {
				attributes = append(attributes, "xmlns:camunda", camundaNamespace, "camunda:inputVariable", column.Alias)
			}
			w.element("input", attributes, func() {
				w.expression("inputExpression", column.Expression, "typeRef", column.Type, "expressionLanguage", column.Language)
				w.optionalExpression("inputValues", strings.Join(column.Values, ", "))
			})
		}
		for _, column := range t.Outputs {
			w.element("output", []string{"id", w.id("", "Output"), "label", column.Name, "name", column.Name, "typeRef", column.Type}, func() {
				w.optionalExpression("outputValues", strings.Join(column.Values, ", "))
				w.optionalExpression("defaultOutputEntry", column.Default)
			})
		}
		for _, rule := range t.Rules {
			w.rule(rule)
		}
	})
}

func (w *xmlWriter) rule(rule dmn.Rule) {
	w.element("rule", identity(w.id(rule.ID, "Rule"), rule.ID), func() {
		if rule.Annotation != "" {
			w.text("description", rule.Annotation)
		}
		for i, cell := range rule.Cells() {
			element := "inputEntry"
			if i >= len(rule.Conditions) {
				element = "outputEntry"
			}
			w.expression(element, cell, "expressionLanguage", rule.Languages[i])
		}
	})
}
