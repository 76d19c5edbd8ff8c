package surface

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/must"
)

// vocabularies names one constant of each set of words that scripts send, read or find in a backup.
// The API's description has no enum for them, because it forgives their spelling.
var vocabularies = map[string]string{
	"session mode":       "session.Mock",
	"session phase":      "session.Design",
	"case status":        "schedule.Shaky",
	"status action":      "schedule.Undo",
	"rubric mark":        "rubric.Missed",
	"question mark":      "study.Knew",
	"queue item kind":    "revision.NewCase",
	"drill kind":         "drill.Flaw",
	"quantity dimension": "quantity.ByteRate",
	"estimate grade":     "quantity.Near",
	"assignor":           "kafka.RangeAssignor",
	"box kind":           "figure.Database",
	"live event":         "mock.Changed",
}

// words lists the strings of the const block that each of those is in.
func words(t *testing.T, now *facts) {
	for subject, constant := range vocabularies {
		pkg, name, _ := strings.Cut(constant, ".")
		files, err := filepath.Glob(filepath.Join("..", pkg, "*.go"))
		must.Do(t, err)
		found := false
		for _, file := range files {
			source, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
			must.Do(t, err)
			for _, declaration := range source.Decls {
				if values, has := stringsBeside(name, declaration); has {
					now.addChoices(subject, values)
					found = true
				}
			}
		}
		if !found {
			t.Errorf("there is no constant %s. Give its new name in vocabularies", constant)
		}
	}
}

func stringsBeside(name string, declaration ast.Decl) (values []string, has bool) {
	block, ok := declaration.(*ast.GenDecl)
	if !ok || block.Tok != token.CONST {
		return nil, false
	}
	for _, spec := range block.Specs {
		constants := spec.(*ast.ValueSpec)
		for i, value := range constants.Values {
			if literal, ok := value.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				text, _ := strconv.Unquote(literal.Value) // it has parsed
				values, has = append(values, text), has || constants.Names[i].Name == name
			}
		}
	}
	return values, has
}
