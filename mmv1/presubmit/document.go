package presubmit

import (
	"fmt"
	"strings"
	"text/tabwriter"
)

// document is the report's layout, for a terminal or as Markdown.
// Text that it is given is Markdown that also reads well as it is.
type document struct {
	strings.Builder
	markdown bool
}

func (d *document) heading(level int, text string) {
	if d.markdown {
		d.paragraph("%s %s", strings.Repeat("#", level+1), text)
	} else {
		d.paragraph("%s\n%s", text, strings.Repeat([]string{"=", "-"}[level-1], len(text)))
	}
}

func (d *document) paragraph(format string, args ...any) {
	if d.Len() > 0 {
		d.WriteString("\n")
	}
	fmt.Fprintf(d, format+"\n", args...)
}

func (d *document) list(items []string) {
	if len(items) > 0 {
		d.paragraph("- %s", strings.Join(items, "\n- "))
	}
}

// table takes the header first.
func (d *document) table(rows [][]string) {
	var out strings.Builder
	if d.markdown {
		for i, row := range rows {
			out.WriteString("|")
			for _, cell := range row {
				fmt.Fprintf(&out, " %s |", strings.ReplaceAll(cell, "|", `\|`))
			}
			if out.WriteString("\n"); i == 0 {
				out.WriteString(strings.Repeat("|---", len(row)) + "|\n")
			}
		}
	} else {
		columns := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
		for _, row := range rows {
			fmt.Fprintln(columns, strings.Join(row, "\t"))
		}
		columns.Flush()
	}
	d.paragraph("%s", strings.TrimSuffix(out.String(), "\n"))
}

// verbatim shows text that is not Markdown.
func (d *document) verbatim(language, text string) {
	if !d.markdown {
		d.paragraph("%s", indent(text, "    "))
		return
	}
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	d.paragraph("%s%s\n%s\n%[1]s", fence, language, strings.TrimRight(text, "\n"))
}

// aside shows text that a reader of Markdown can unfold. A terminal goes without.
func (d *document) aside(summary, text string) {
	if d.markdown {
		d.paragraph("<details><summary>%s</summary>", summary)
		d.verbatim("text", text)
		d.paragraph("</details>")
	}
}

func indent(text, by string) string {
	return by + strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n"+by)
}

// abridge keeps the first lines of a text.
func abridge(text string, most int) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	if len(lines) <= most {
		return text
	}
	return strings.Join(lines[:most], "\n") + "\n… and " + plural(len(lines)-most, "more line")
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
