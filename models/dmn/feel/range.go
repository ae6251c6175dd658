package feel

// Range is an interval. A null end is unbounded, as in "< 5".
type Range struct {
	low, high         Value
	lowOpen, highOpen bool
}

func (*Range) Kind() Kind { return KindRange }

func (r *Range) String() string {
	switch {
	case r.low == nil:
		return r.highOperator() + " " + r.high.String()
	case r.high == nil:
		return r.lowOperator() + " " + r.low.String()
	}
	opening, closing := "[", "]"
	if r.lowOpen {
		opening = "("
	}
	if r.highOpen {
		closing = ")"
	}
	return opening + r.low.String() + ".." + r.high.String() + closing
}

func (r *Range) lowOperator() string {
	if r.lowOpen {
		return ">"
	}
	return ">="
}

func (r *Range) highOperator() string {
	if r.highOpen {
		return "<"
	}
	return "<="
}

func ordered(v Value) bool {
	_, ok := Compare(v, v)
	return ok && v.Kind() != KindBoolean
}

// interval gives null unless its ends are of one ordered kind.
func interval(brackets string, low, high Value) Value {
	if !ordered(low) || KindOf(high) != low.Kind() {
		return nil
	}
	return &Range{low: low, high: high, lowOpen: brackets[0] != '[', highOpen: brackets[1] != ']'}
}

// bound is the range that a test such as "< 5" stands for, or null.
func bound(operator string, end Value) Value {
	switch {
	case !ordered(end) || operator == "!=":
		return nil
	case operator == "=":
		return &Range{low: end, high: end}
	case operator[0] == '<':
		return &Range{high: end, lowOpen: true, highOpen: operator == "<"}
	}
	return &Range{low: end, lowOpen: operator == ">", highOpen: true}
}

// includes gives null for a value of another kind.
func (r *Range) includes(v Value) Value {
	result := yes
	if r.low != nil {
		result = relate(r.lowOperator(), v, r.low)
	}
	if r.high != nil {
		result = and(result, relate(r.highOperator(), v, r.high))
	}
	return result
}

func (r *Range) property(name string) (Value, bool) {
	switch name {
	case "start":
		return r.low, true
	case "end":
		return r.high, true
	case "start included":
		return Boolean(!r.lowOpen), true
	case "end included":
		return Boolean(!r.highOpen), true
	}
	return nil, false
}

// cuts gives the places where the range starts and stops; an unbounded end has a null Value.
func (r *Range) cuts() (start, stop Cut) {
	return Cut{r.low, r.lowOpen}, Cut{r.high, !r.highOpen}
}
