package markdown_test

import (
	"slices"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/content/markdown"
)

func TestRendering(t *testing.T) {
	for source, want := range map[string]string{
		"| a |\n|--:|\n| {{n}} |":                  `<td align="right">4 &lt; 5</td>`,
		"`size={{n}}`":                             "<code>size=4 &lt; 5</code>",
		"```json\n{\"n\": {{n}}}\n```":             "4 &lt; 5",
		"```java\nint n = {{n}};\n```":             `<span class="kt">int</span>`,
		"```\n{{n}}\n```":                          "<pre><code>4 &lt; 5\n",
		"## At {{n}}":                              "<h5>At 4 &lt; 5</h5>",
		"**{{count(a * b * c)}}**s":                "<strong>4 &lt; 5</strong>s",
		`\{{n}}`:                                   "<p>{{n}}</p>",
		"a List<Order> b":                          "a List&lt;Order&gt; b",
		"<script>\nalert(1)\n</script>":            "&lt;script&gt;\nalert(1)",
		"[x](javascript:alert(1))":                 `<a href="">x</a>`,
		"<javascript:alert(1)>":                    `<a href="">`,
		"> **In production:** watch it.":           `<blockquote class="note-production">`,
		"> **Elsewhere:** **In production:** not.": "<blockquote>",
		"\U000F0000 {{n}}":                         "\uFFFD 4 &lt; 5",
	} {
		template, err := markdown.Compile(source, markdown.Block)
		if err != nil {
			t.Fatal(err)
		}
		got := string(template.HTML(slices.Repeat([]string{"4 < 5"}, len(template.Placeholders))))
		if !strings.Contains(got, want) || strings.Contains(got, "style=") {
			t.Errorf("%q gave %q, want %q and no style", source, got, want)
		}
	}
}

func TestInlineTextHasNoBlocks(t *testing.T) {
	template, err := markdown.Compile("1. One\n\n*two*", markdown.Inline)
	if got := template.HTML(nil); err != nil || got != "1. One <em>two</em>" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestOutlineSkipsHeadingsInCode(t *testing.T) {
	doc := markdown.Outline("# One {#a}\n```sh\n# a comment\n```\n> # quoted\n\nUnderlined\n===\n## Sub\ntext\n\n# Two #\n")
	if len(doc.Children) != 2 {
		t.Fatalf("got %d sections", len(doc.Children))
	}
	one, two := doc.Children[0], doc.Children[1]
	if one.Title != "One" || one.ID != "a" || two.Title != "Two" || two.Line != 12 {
		t.Errorf("got %+v and %+v", one, two)
	}
	if want := "```sh\n# a comment\n```\n> # quoted\n\nUnderlined\n===\n##### Sub\ntext"; one.Body() != want {
		t.Errorf("got %q", one.Body())
	}
}
