package formats

import (
	"cmp"
	"slices"
	"strconv"

	"evenkeel/models/dmn"
)

const (
	decisionElement  = "decision"
	knowledgeElement = "businessKnowledgeModel"
	inputElement     = "inputData"

	// In pixels, as Camunda's modeller draws a decision.
	shapeWidth, shapeHeight = 180, 80
	shapeGap                = 60
)

// diagram is the requirements diagram, without which a modelling tool shows an empty canvas.
type diagram struct {
	shapes []*shape
	layers int
}

type shape struct {
	element  string
	id       string
	decision *dmn.Decision
	links    []link
	// layer counts from 1, for what requires nothing. slot is the place within the layer.
	layer, slot int
}

type link struct {
	id   string
	from *shape
}

// place gives each top element an id and a place above all that it requires.
func (g *diagram) place(model *dmn.Model, newID func(wanted, prefix string) string) {
	byName := map[string]*shape{}
	add := func(element string, d *dmn.Decision) {
		s := &shape{element: element, id: newID(d.ID, element), decision: d}
		g.shapes, byName[d.Name] = append(g.shapes, s), cmp.Or(byName[d.Name], s)
	}
	for i := range model.Decisions {
		add(decisionElement, &model.Decisions[i])
	}
	for i := range model.Knowledge {
		add(knowledgeElement, &model.Knowledge[i])
	}
	for _, input := range model.Inputs {
		add(inputElement, &dmn.Decision{Name: input.Name, Type: input.Type})
	}
	for _, s := range g.shapes {
		for _, name := range s.decision.Requires {
			if from := byName[name]; from != nil {
				s.links = append(s.links, link{newID("", "Requirement"), from})
			}
		}
		// The schema wants information before knowledge.
		slices.SortStableFunc(s.links, func(a, b link) int { return a.order() - b.order() })
	}
	slots := map[int]int{}
	for _, s := range g.shapes {
		g.layers = max(g.layers, s.findLayer())
		s.slot = slots[s.layer]
		slots[s.layer]++
	}
}

func (l link) order() int {
	if l.from.element == knowledgeElement {
		return 1
	}
	return 0
}

func (s *shape) findLayer() int {
	if s.layer == 0 {
		s.layer = 1 // first, since knowledge may require itself
		for _, l := range s.links {
			s.layer = max(s.layer, l.from.findLayer()+1)
		}
	}
	return s.layer
}

// point is in a shape, at an offset from its top left corner.
func (g *diagram) point(s *shape, right, down int) []string {
	x := shapeGap + s.slot*(shapeWidth+shapeGap) + right
	y := shapeGap + (g.layers-s.layer)*(shapeHeight+shapeGap) + down
	return []string{"x", strconv.Itoa(x), "y", strconv.Itoa(y)}
}

func (w *xmlWriter) drawDiagram() {
	g := &w.diagram
	draw := func() {
		for _, s := range g.shapes {
			w.element("dmndi:DMNShape", []string{"id", w.id("", "Shape"), "dmnElementRef", s.id}, func() {
				w.leaf("dc:Bounds", append(g.point(s, 0, 0), "width", strconv.Itoa(shapeWidth), "height", strconv.Itoa(shapeHeight))...)
			})
			for _, l := range s.links {
				w.element("dmndi:DMNEdge", []string{"id", w.id("", "Edge"), "dmnElementRef", l.id}, func() {
					w.leaf("di:waypoint", g.point(l.from, shapeWidth/2, 0)...)
					w.leaf("di:waypoint", g.point(s, shapeWidth/2, shapeHeight)...)
				})
			}
		}
	}
	w.element("dmndi:DMNDI", nil, func() { w.element("dmndi:DMNDiagram", []string{"id", w.id("", "Diagram")}, draw) })
}
