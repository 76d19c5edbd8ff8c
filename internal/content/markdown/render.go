// Package markdown splits a Markdown file into sections, and renders texts that hold {{placeholders}}.
package markdown

import (
	"bytes"
	"slices"
	"strings"

	chromahtml "github.com/alecthomas/chroma/v2/formatters/html"
	"github.com/yuin/goldmark"
	highlighting "github.com/yuin/goldmark-highlighting/v2"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Mode says how much Markdown a text may use.
type Mode int

// The modes.
const (
	Block   Mode = iota // paragraphs, lists, tables and code
	Inline              // one line, with no paragraph around it
	Plain               // no Markdown
	Article             // like Block, but its headings are of level 3
)

// bodyLevel is the level given to headings inside a text, so that they rank below the page's own.
const bodyLevel = 5

var renderers = map[Mode]goldmark.Markdown{
	Block:   blockRenderer(bodyLevel),
	Article: blockRenderer(3),
	Inline: goldmark.New(goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1000)),
		inlineParsers(),
	))),
}

// noteClasses maps the opening words of a block quote to its CSS class.
var noteClasses = map[string]string{"**in production": "note-production", "**interview signal": "note-signal", "**version note": "note-version"}

func blockRenderer(headingLevel int) goldmark.Markdown {
	return goldmark.New(
		goldmark.WithParser(blockParser(
			inlineParsers(),
			parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
			parser.WithASTTransformers(util.Prioritized(decorator{headingLevel}, 100)),
		)),
		goldmark.WithExtensions(
			extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
			highlighting.NewHighlighting(highlighting.WithFormatOptions(chromahtml.WithClasses(true))),
		),
	)
}

func blockParser(options ...parser.Option) parser.Parser {
	parsers := without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())
	return parser.NewParser(append(options, parser.WithBlockParsers(parsers...))...)
}

func inlineParsers() parser.Option {
	return parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...)
}

// without removes a parser from the list. The HTML parsers are removed so that List<Order> shows as text.
func without(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return p.Value == unwanted })
}

func render(source string, mode Mode) string {
	if mode == Plain {
		return ""
	}
	var out strings.Builder
	_ = renderers[mode].Convert([]byte(source), &out) // fails only if the writer does, and a Builder never does
	if mode == Inline {
		return strings.TrimSuffix(strings.TrimPrefix(out.String(), "<p>"), "</p>\n")
	}
	return out.String()
}

// decorator sets the level of headings, makes tables focusable and gives notes their class.
type decorator struct{ headingLevel int }

func (d decorator) Transform(doc *ast.Document, reader text.Reader, _ parser.Context) {
	_ = ast.Walk(doc, func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		switch n := node.(type) {
		case *ast.Heading:
			n.Level = d.headingLevel
		case *tableast.Table:
			// A wide table scrolls sideways, and keyboard users can scroll only what they can focus.
			n.SetAttributeString("tabindex", []byte("0"))
		case *ast.Blockquote:
			if first := n.FirstChild(); first != nil && first.Lines().Len() > 0 {
				line := first.Lines().At(0)
				for start, class := range noteClasses {
					if bytes.HasPrefix(bytes.ToLower(line.Value(reader.Source())), []byte(start)) {
						n.SetAttributeString("class", []byte(class))
					}
				}
			}
		}
		return ast.WalkContinue, nil
	})
}
