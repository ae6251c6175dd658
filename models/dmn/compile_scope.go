package dmn

import "evenkeel/models/dmn/feel"

// scope is what is known about the variables at some place in the logic.
type scope struct {
	outer     *scope
	names     *feel.Names
	variables map[string]*feel.Type
}

func (s *scope) inner() *scope {
	return &scope{outer: s, names: s.names.Inner(), variables: map[string]*feel.Type{}}
}

func (s *scope) declare(name string, t *feel.Type) {
	s.names.Add(name)
	s.variables[name] = t
}

func (s *scope) find(name string) (*feel.Type, bool) {
	for ; s != nil; s = s.outer {
		if t, ok := s.variables[name]; ok {
			return t, true
		}
	}
	return nil, false
}

func (s *scope) knows(name string) bool {
	_, ok := s.find(name)
	return ok
}
