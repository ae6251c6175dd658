package analysis

import (
	"slices"
	"strings"

	"evenkeel/models/dmn"
	"evenkeel/models/dmn/feel"
)

// space is all the inputs of one table, with its rules as regions.
type space struct {
	dimensions []*dimension
	// known leaves out null wherever no cell is about it. Findings are about these inputs.
	known region
	rules []rule
}

type rule struct {
	// region is what the rule matches among the known inputs, and withNull among all.
	region, withNull region
	// exact is false if a cell could not be analysed. The regions then take it to match everything.
	exact bool
}

// usable reports whether the rule is known to match its region, and that has some input.
func (r *rule) usable() bool { return r.exact && !r.region.empty() }

// dimension is one input. Columns that read the same input share one.
type dimension struct {
	columns []int
	input   *dmn.Input // the first of them
	axis    *feel.Axis
	// Each atom is a segment of the axis that has an allowed value. The last is null.
	segments []int32
	samples  []feel.Value
	// ordered is set where neighbouring atoms read as one range. Otherwise atoms
	// are listed values, and other, unless it is -1, stands for all the rest.
	ordered bool
	other   int32
}

func newSpace(table *dmn.CompiledTable, nullable []string) *space {
	s := &space{rules: make([]rule, len(table.Rules))}
	for column, input := range table.Inputs {
		same := slices.IndexFunc(s.dimensions, func(d *dimension) bool { return d.input.Key == input.Key && d.input.Kind == input.Kind })
		if same < 0 {
			same, s.dimensions = len(s.dimensions), append(s.dimensions, &dimension{input: input})
		}
		s.dimensions[same].columns = append(s.dimensions[same].columns, column)
	}
	for i := range s.rules {
		s.rules[i] = rule{withNull: make(region, len(s.dimensions)), exact: true}
	}
	for at, d := range s.dimensions {
		namesNull := d.divide(table)
		everything := span(0, d.null()+1)
		if s.known = append(s.known, span(0, d.null())); namesNull || slices.Contains(nullable, d.input.Name) || d.null() == 0 {
			s.known[at] = everything
		}
		s.placeRules(table, at, everything)
	}
	for i := range s.rules {
		r := &s.rules[i]
		r.withNull = r.withNull.packed()
		if r.region = r.withNull; !r.withNull.within(s.known) {
			r.region = r.withNull.intersect(s.known).packed()
		}
	}
	return s
}

func (s *space) placeRules(table *dmn.CompiledTable, at int, everything atoms) {
	d, placed := s.dimensions[at], make(map[*feel.Set]atoms, len(s.rules))
	for i := range s.rules {
		matched := everything
		for _, column := range d.columns {
			set := table.Inputs[column].Cells[i].Set
			if set == nil {
				s.rules[i].exact = false
				continue
			}
			if _, done := placed[set]; !done {
				placed[set] = d.atomsOf(set)
			}
			if len(d.columns) == 1 {
				matched = placed[set]
			} else {
				matched = matched.intersect(placed[set])
			}
		}
		s.rules[i].withNull[at] = matched
	}
}

// divide finds the atoms, and reports whether some cell is about null.
func (d *dimension) divide(table *dmn.CompiledTable) (namesNull bool) {
	var sets, allowed []*feel.Set
	whole := false
	for _, column := range d.columns {
		input := table.Inputs[column]
		if sets, whole = append(sets, input.Sets()...), whole || input.Whole; input.AllowedSet() != nil {
			allowed = append(allowed, input.AllowedSet())
		}
	}
	if d.input.Kind == feel.KindBoolean {
		// Each needs an atom of its own to be described, even if no cell names it.
		sets = append(sets, &feel.Set{Named: []feel.Value{feel.Boolean(false), feel.Boolean(true)}})
	}
	if d.axis, d.other = d.input.Axis, -1; len(d.columns) > 1 || d.input.Kind == feel.KindBoolean {
		d.axis = feel.NewAxis(d.input.Kind, sets)
	}
	d.ordered = d.input.Kind != feel.KindBoolean && (d.input.Kind != feel.KindString || slices.ContainsFunc(sets, hasRange))
	domain := span(0, d.axis.Null())
	for _, set := range allowed {
		domain = domain.intersect(d.axis.Spans(set))
	}
	for _, part := range domain {
		for segment := part.Start; segment < part.End; segment++ {
			d.addAtom(segment, whole)
		}
	}
	d.segments, d.samples = append(d.segments, d.axis.Null()), append(d.samples, nil)
	return slices.ContainsFunc(sets, func(set *feel.Set) bool { return set.NamesNull && !slices.Contains(allowed, set) })
}

func (d *dimension) addAtom(segment int32, whole bool) {
	unlisted := d.input.Kind == feel.KindString && !d.ordered && segment%2 == 0
	if unlisted && d.other >= 0 {
		return
	}
	sample, exists := d.axis.Sample(segment, whole)
	if !exists {
		return
	}
	if unlisted {
		d.other, sample = int32(len(d.segments)), d.axis.Unlisted()
	}
	d.segments, d.samples = append(d.segments, segment), append(d.samples, sample)
}

func hasRange(set *feel.Set) bool {
	return len(set.Points()) != len(set.Cuts)/2 || len(set.Cuts)%2 == 1
}

func (d *dimension) null() int32 { return int32(len(d.segments) - 1) }

func (d *dimension) atomsOf(set *feel.Set) (found atoms) {
	for _, s := range d.axis.Spans(set) {
		start, _ := slices.BinarySearch(d.segments, s.Start)
		end, _ := slices.BinarySearch(d.segments, s.End)
		found = found.extend(feel.Span{Start: int32(start), End: int32(end)})
	}
	return found
}

// describe writes a set as a cell, in FEEL. known is the dimension's known atoms.
func (d *dimension) describe(set, known atoms) string {
	if slices.Equal(set, known) {
		return "-"
	}
	if d.other >= 0 && set.meets(span(d.other, d.other+1)) {
		return "not(" + d.describe(known.without(set), nil) + ")"
	}
	var items []string
	for _, s := range set.intersect(span(0, d.null())) {
		if d.ordered {
			items = append(items, d.axis.Describe(feel.Span{Start: d.segments[s.Start], End: d.segments[s.End-1] + 1}))
			continue
		}
		for _, sample := range d.samples[s.Start:s.End] {
			items = append(items, feel.Source(sample))
		}
	}
	if set.end() > d.null() {
		items = append(items, "null")
	} else if slices.Equal(items, []string{"-"}) {
		return "not(null)"
	}
	return strings.Join(items, ", ")
}

// example picks an input in a region that is not empty.
func (s *space) example(r region) *feel.Context {
	example := &feel.Context{}
	for at, d := range s.dimensions {
		example.Put(d.input.Key, d.samples[r[at].first()])
	}
	return example
}

// exampleOf is an input that a rule matches, as far as its cells allow one.
func (s *space) exampleOf(rule int) *feel.Context {
	r := slices.Clone(s.rules[rule].region)
	for at := range r {
		if len(r[at]) == 0 {
			r[at] = s.known[at]
		}
	}
	return s.example(r)
}
