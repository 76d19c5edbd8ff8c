// Package markdown splits content into sections and renders it once, leaving
// holes that are filled cheaply with each attempt's numbers.
package markdown

import (
	"bufio"
	"bytes"
	"slices"
	"strings"
	"sync"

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

// bodyLevel is the level of headings in a text, below those of any page that shows it.
const bodyLevel = 5

var renderers = map[Mode]goldmark.Markdown{
	Block:   blockRenderer(bodyLevel),
	Article: blockRenderer(3),
	Inline: goldmark.New(goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1000)),
		inlineParsers(),
	))),
}

// notes gives a quote its class by how it starts.
var notes = map[string]string{"**in production": "note-production", "**interview signal": "note-signal", "**version note": "note-version"}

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

// without leaves out a parser. With no parser for HTML, List<Order> stays text instead of vanishing.
func without(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return p.Value == unwanted })
}

// writers spare goldmark a new buffer for each of thousands of short texts.
var writers = sync.Pool{New: func() any { return bufio.NewWriter(nil) }}

func render(source string, mode Mode) string {
	if mode == Plain {
		return ""
	}
	var out strings.Builder
	writer := writers.Get().(*bufio.Writer)
	defer writers.Put(writer)
	writer.Reset(&out)
	// Convert flushes, and fails only when its writer does, which a Builder never does.
	_ = renderers[mode].Convert([]byte(source), writer)
	if mode == Inline {
		return strings.TrimSuffix(strings.TrimPrefix(out.String(), "<p>"), "</p>\n")
	}
	return out.String()
}

// decorator lowers headings and marks notes.
type decorator struct{ headingLevel int }

func (d decorator) Transform(doc *ast.Document, reader text.Reader, _ parser.Context) {
	_ = ast.Walk(doc, func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		switch n := node.(type) {
		case *ast.Heading:
			n.Level = d.headingLevel
		case *tableast.Table:
			// A wide table scrolls, which a keyboard can do only if it takes focus.
			n.SetAttributeString("tabindex", []byte("0"))
		case *ast.Blockquote:
			if first := n.FirstChild(); first != nil && first.Lines().Len() > 0 {
				line := first.Lines().At(0)
				for start, class := range notes {
					if bytes.HasPrefix(bytes.ToLower(line.Value(reader.Source())), []byte(start)) {
						n.SetAttributeString("class", []byte(class))
					}
				}
			}
		}
		return ast.WalkContinue, nil
	})
}
