// Package formats reads and writes decision models.
package formats

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"evenkeel/models/dmn"
)

// ReadYAML reads a decision-model.yaml. Its error is a *dmn.Error.
func ReadYAML(data []byte) (*dmn.Model, error) {
	file, err := parser.ParseBytes(data, 0)
	if located, ok := errors.AsType[yaml.Error](err); ok {
		return nil, dmn.Errorf(located.GetToken().Position.Line, "%s", located.GetMessage())
	}
	if err != nil || len(file.Docs) == 0 || field(file.Docs[0].Body, "decisions") == nil {
		return nil, dmn.Errorf(1, "there is no list of decisions")
	}
	model := &dmn.Model{ProcessID: scalar(field(file.Docs[0].Body, "process_id"))}
	for _, node := range items(field(file.Docs[0].Body, "decisions")) {
		table := &dmn.Table{
			HitPolicy: dmn.HitPolicy(cmp.Or(scalar(field(node, "hit_policy")), "U")),
			Inputs:    columns(field(node, "inputs")), Outputs: columns(field(node, "outputs")), Line: line(node),
		}
		for _, row := range items(field(node, "rules")) {
			rule := dmn.Rule{ID: scalar(cmp.Or(field(row, "id"), field(row, "rule_id"))), Annotation: scalar(field(row, "annotation")), Line: line(row)}
			if rule.Conditions, err = cells(field(row, "conditions"), table.Inputs); err != nil {
				return nil, err
			}
			if rule.Outputs, err = cells(field(row, "output"), table.Outputs); err != nil {
				return nil, err
			}
			table.Rules = append(table.Rules, rule)
		}
		id := scalar(field(node, "decision_id"))
		model.Decisions = append(model.Decisions, dmn.Decision{
			ID: id, Name: cmp.Or(scalar(field(node, "decision_name")), id),
			ActivityID: scalar(field(node, "activity_id")), Logic: table, Line: line(node),
		})
	}
	return model, nil
}

func columns(list ast.Node) (all []dmn.Column) {
	for _, node := range items(list) {
		column := dmn.Column{Name: scalar(field(node, "name")), Type: scalar(field(node, "type")), Line: line(node)}
		for _, value := range items(field(node, "values")) {
			column.Values = append(column.Values, scalar(value))
		}
		all = append(all, column)
	}
	return all
}

func cells(node ast.Node, columns []dmn.Column) ([]string, error) {
	row := make([]string, len(columns))
	mapping, ok := node.(*ast.MappingNode)
	if !ok {
		if text := scalar(node); text != "" && len(row) > 0 {
			row[0] = text
		}
		return row, nil
	}
	for _, pair := range mapping.Values {
		key := scalar(pair.Key)
		i := slices.IndexFunc(columns, func(c dmn.Column) bool { return dmn.SnakeCase(c.Name) == dmn.SnakeCase(key) })
		if i < 0 {
			return nil, dmn.Errorf(line(pair), "there is no column %q", key)
		}
		row[i] = scalar(pair.Value)
	}
	return row, nil
}

func line(node ast.Node) int { return node.GetToken().Position.Line }

func field(node ast.Node, key string) ast.Node {
	if mapping, ok := node.(*ast.MappingNode); ok {
		for _, pair := range mapping.Values {
			if scalar(pair.Key) == key {
				return pair.Value
			}
		}
	}
	return nil
}

func items(node ast.Node) []ast.Node {
	if list, ok := node.(*ast.SequenceNode); ok {
		return list.Values
	}
	return nil
}

func scalar(node ast.Node) string {
	switch n := node.(type) {
	case nil:
		return ""
	case *ast.LiteralNode:
		return strings.TrimSpace(n.Value.Value)
	case *ast.SequenceNode:
		var parts []string
		for _, item := range n.Values {
			parts = append(parts, scalar(item))
		}
		if len(parts) == 1 && strings.Contains(parts[0], "..") {
			return "[" + parts[0] + "]"
		}
		return strings.Join(parts, ", ")
	}
	return node.GetToken().Value
}
