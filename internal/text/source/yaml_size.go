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

// Crowded returns the line at which a YAML text may pass the limit on values, or 0.
// The parser spends hundreds of bytes on a value of two, so this counts the marks that can start one beforehand.
func Crowded(text string) (line int) {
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

// isComment is false for a line that could end a quoted text, or hide a line break, and go on with values.
func isComment(line string) bool {
	return strings.HasPrefix(strings.TrimLeft(line, " "), "#") && !strings.ContainsAny(line, "\"'\r\u0085\u2028\u2029")
}

// overgrown returns the node at which a document, with its aliases written out, gets too deep or too large.
func overgrown(n *yaml.Node, depth int, budget *int) *yaml.Node {
	if *budget -= 1 + len(n.Value)/16; *budget < 0 || depth > maxDepth {
		return n
	}
	if n.Kind == yaml.AliasNode && overgrown(n.Alias, depth+1, budget) != nil {
		return n
	}
	for _, child := range n.Content {
		if at := overgrown(child, depth+1, budget); at != nil {
			return at
		}
	}
	return nil
}
