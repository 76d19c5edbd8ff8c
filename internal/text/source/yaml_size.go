package source

import (
	"strings"

	"go.yaml.in/yaml/v4"
)

const (
	maxValues   = 50_000  // as written
	maxExpanded = 200_000 // with aliases written out, and a long text counted as several
	maxDepth    = 50
)

// LineOverLimit returns the line at which a YAML text may exceed maxValues, or 0. The parser allocates hundreds of bytes
// for each value, however short, so this runs before it and counts the characters that can start a value.
func LineOverLimit(text string) (line int) {
	marks := 0
	for rest := range strings.Lines(text) {
		line++
		if isComment(rest) {
			continue
		}
		for i := range len(rest) {
			switch rest[i] {
			case ',', ':', '[', '{', '?':
				marks++
			case '-':
				if i+1 == len(rest) || rest[i+1] <= ' ' || rest[i+1] > '~' {
					marks++
				}
			}
		}
		if marks > maxValues {
			return line
		}
	}
	return 0
}

// isComment reports whether a line is certainly a comment. A line with a quote or an unusual line break may not be:
// it could end a multi-line string, and values could follow.
func isComment(line string) bool {
	return strings.HasPrefix(strings.TrimLeft(line, " "), "#") && !strings.ContainsAny(line, "\"'\r\u0085\u2028\u2029")
}

// oversizedNode returns the node at which a document, with its aliases expanded, gets too deep or too large.
func oversizedNode(n *yaml.Node, depth int, budget *int) *yaml.Node {
	if *budget -= 1 + len(n.Value)/16; *budget < 0 || depth > maxDepth {
		return n
	}
	if n.Kind == yaml.AliasNode && oversizedNode(n.Alias, depth+1, budget) != nil {
		return n
	}
	for _, child := range n.Content {
		if at := oversizedNode(child, depth+1, budget); at != nil {
			return at
		}
	}
	return nil
}
