package design

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// YAML writes the file so that Parse reads it back the same. What is not given is left out.
func (f File) YAML() string {
	f.Version = Version
	return dump(f)
}

// YAML writes the design alone, for ParseDesign. An empty design is empty text.
func (d Design) YAML() string { return dump(d) }

// Node returns the design as a YAML tree, the same one that the YAML method writes.
func (d Design) Node() *yaml.Node { return nodeOf(reflect.ValueOf(d)) }

func dump(v any) string {
	root := nodeOf(reflect.ValueOf(v))
	if len(root.Content) == 0 {
		return ""
	}
	text, err := yaml.Dump(root, yaml.WithIndent(2), yaml.WithLineWidth(-1))
	if err != nil {
		panic(err) // the tree holds only mappings, lists and valid text
	}
	return string(text)
}

func nodeOf(v reflect.Value) *yaml.Node {
	n := &yaml.Node{Kind: yaml.MappingNode}
	switch v.Kind() {
	case reflect.Struct:
		names, indexes := yamlFields(v.Type())
		for i, name := range names {
			if value := nodeIfGiven(v.FieldByIndex(indexes[i])); value != nil {
				n.Content = append(n.Content, textNode(name), value)
			}
		}
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		for _, key := range keys {
			if value := nodeIfGiven(v.MapIndex(key)); value != nil {
				n.Content = append(n.Content, textNode(key.String()), value)
			}
		}
	case reflect.Slice:
		if !keyedByName(v.Type().Elem()) {
			n.Kind, n.Style = yaml.SequenceNode, yaml.FlowStyle
		}
		for _, item := range v.Seq2() {
			if n.Kind == yaml.MappingNode {
				n.Content = append(n.Content, textNode(item.FieldByName("Name").String()))
			}
			n.Content = append(n.Content, nodeOf(item))
		}
	case reflect.Bool:
		return textNode(strconv.FormatBool(v.Bool()))
	case reflect.Float64:
		return textNode(writeNumber(v.Float(), v.Type()))
	case reflect.String:
		return textNode(v.String())
	default:
		return textNode(strconv.FormatInt(v.Int(), 10))
	}
	return n
}

func nodeIfGiven(v reflect.Value) *yaml.Node {
	if v.IsZero() {
		return nil
	}
	if n := nodeOf(v); n.Kind == yaml.ScalarNode || len(n.Content) > 0 {
		return n
	}
	return nil
}

// textNode leaves numbers and booleans unquoted, as the reader takes every scalar as text.
func textNode(text string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Value: strings.ToValidUTF8(text, "\ufffd")}
	if text == "<<" || text == "~" || strings.EqualFold(text, "null") || strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}
