package formats

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/internal/xmltree"
)

const (
	camundaNamespace = "http://camunda.org/schema/1.0/dmn"
	// ownNamespace holds what DMN has no place for, such as the link to a process narrative.
	ownNamespace = "urn:evenkeel:dmn"
)

// ReadXML reads DMN 1.1 to 1.5.
func ReadXML(data []byte) (*dmn.Model, error) {
	root, err := xmltree.Parse(data)
	if err != nil {
		return nil, err
	}
	if root.Name != "definitions" {
		return nil, dmn.Errorf(root.Line, "this is not DMN: the root element is <%s>, not <definitions>", root.Name)
	}
	r := &xmlReader{root: root, byID: map[string]*xmltree.Element{}, names: map[*xmltree.Element]string{}, decisions: map[string]bool{}, types: map[string]bool{}}
	r.index()
	model := &dmn.Model{Name: root.Attr("name"), Namespace: root.Attr("namespace"), ProcessID: root.Attr("processId")}
	model.OpenInputs = slices.ContainsFunc(root.Attributes, func(a xml.Attr) bool { return strings.Contains(a.Value, "camunda.org") })
	for _, element := range root.Children {
		switch element.Name {
		case "itemDefinition":
			model.Types = append(model.Types, r.typeDefinition(element))
		case "inputData":
			model.Inputs = append(model.Inputs, dmn.Variable{Name: r.names[element], Type: r.typeOf(element.First("variable"))})
		case "decision":
			model.Decisions = append(model.Decisions, r.decision(element, r.logic(element, r.names[element])))
		case "businessKnowledgeModel":
			model.Knowledge = append(model.Knowledge, r.decision(element, r.function(element.First("encapsulatedLogic"), r.names[element])))
		case "decisionService":
			unsupported := &dmn.Unsupported{Reason: "decision services are not supported", Line: element.Line}
			model.Knowledge = append(model.Knowledge, r.decision(element, unsupported))
		case "import":
			name := cmp.Or(element.Attr("name"), element.Attr("namespace"))
			model.Unsupported = append(model.Unsupported, dmn.Errorf(element.Line, "the import %q is left out: imports are not supported", name))
		}
	}
	if r.err != nil {
		return nil, r.err
	}
	return named(model, "the file has no decisions")
}

type xmlReader struct {
	root *xmltree.Element
	byID map[string]*xmltree.Element
	// names are those of the top elements. Camunda allows two decisions one name; here they get two.
	names            map[*xmltree.Element]string
	decisions, types map[string]bool
	err              error
}

func (r *xmlReader) index() {
	for i, element := range r.root.Children {
		name := cmp.Or(strings.Join(strings.Fields(element.Attr("name")), " "), element.Attr("id"), fmt.Sprint("Unnamed ", i+1))
		switch element.Name {
		case "itemDefinition":
			r.types[name] = true
		case "decision", "businessKnowledgeModel", "decisionService":
			if r.decisions[name] {
				name = fmt.Sprintf("%s (%s)", name, cmp.Or(element.Attr("id"), fmt.Sprint(i+1)))
			}
			r.decisions[name] = true
		}
		r.byID[element.Attr("id")], r.names[element] = element, name
	}
}

// typeOf drops the prefix that DMN 1.1 gives a type, as in feel:string.
func (r *xmlReader) typeOf(element *xmltree.Element) string {
	name := cmp.Or(element.Attr("typeRef"), element.First("typeRef").Text())
	if r.types[name] {
		return name
	}
	return name[strings.LastIndexAny(name, ":}")+1:]
}

func (r *xmlReader) typeDefinition(element *xmltree.Element) dmn.TypeDefinition {
	d := dmn.TypeDefinition{
		Name: element.Attr("name"), Type: r.typeOf(element), List: element.Attr("isCollection") == "true",
		Values: element.First("allowedValues").First("text").Text(), Line: element.Line,
	}
	if !d.List { // on a collection, this constrains the whole and not the items
		d.Values = cmp.Or(d.Values, element.First("typeConstraint").First("text").Text())
	}
	for _, component := range element.All("itemComponent") {
		d.Fields = append(d.Fields, r.typeDefinition(component))
	}
	return d
}

func (r *xmlReader) decision(element *xmltree.Element, logic dmn.Logic) dmn.Decision {
	variable := element.First("variable")
	d := dmn.Decision{
		ID: cmp.Or(element.Attr("sourceId"), element.Attr("id")), Name: r.names[element], ActivityID: element.Attr("activityId"),
		Type: r.typeOf(variable), Logic: logic, Line: element.Line,
	}
	if variable.Attr("name") != d.Name {
		d.Variable = variable.Attr("name")
	}
	for _, requirement := range element.All("informationRequirement", "knowledgeRequirement") {
		for _, link := range requirement.All("requiredDecision", "requiredInput", "requiredKnowledge") {
			r.require(&d, link)
		}
	}
	return d
}

func (r *xmlReader) require(d *dmn.Decision, link *xmltree.Element) {
	namespace, id, qualified := strings.Cut(link.Attr("href"), "#")
	if !qualified {
		namespace, id = "", namespace
	}
	target := r.byID[id]
	name := r.names[target]
	switch {
	case namespace != "" && namespace != r.root.Attr("namespace"):
		d.Missing = append(d.Missing, fmt.Sprintf("%s from %s, and imports are not supported", id, namespace))
	case target == nil && link.Name != "requiredInput":
		d.Missing = append(d.Missing, fmt.Sprintf("%q, which is not in the file", id))
	case target == nil, target.Name == "inputData" && r.decisions[name], slices.Contains(d.Requires, name):
		// Inputs are seen by all logic, so one that is lost or shares a decision's name needs no link.
	case target.Name == "decisionService":
		d.Missing = append(d.Missing, fmt.Sprintf("the decision service %s, and those are not supported", name))
	default:
		d.Requires = append(d.Requires, name)
	}
}

// language names the language of an element's text, or gives nothing for FEEL.
func (r *xmlReader) language(element *xmltree.Element) string {
	language := cmp.Or(element.Attr("expressionLanguage"), r.root.Attr("expressionLanguage"))
	if strings.Contains(strings.ToLower(language), "feel") || element.First("text").Text() == "" {
		return ""
	}
	return language
}
