package spec

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

var syntaxError = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)

// parse returns the file's YAML, or nil after reporting why there is none.
func (l *loader) parse(file string, includedAt Position) *yaml.Node {
	if root, seen := l.parsed[file]; seen {
		return root
	}
	text, err := readAtMost(l.files, file, MaxFileSize+1)
	if err != nil {
		l.add(includedAt, "%v", err)
		return nil
	}
	l.parsed[file] = nil
	start := Position{file, 1, 1}
	if len(text) > MaxFileSize {
		l.add(start, "the file is larger than the limit of %d KiB", MaxFileSize>>10)
		return nil
	}
	var document, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	if err = decoder.Decode(&document); errors.Is(err, io.EOF) {
		l.add(start, "the file is empty")
		return nil
	}
	if err == nil {
		if err = decoder.Decode(&second); err == nil {
			l.add(Position{file, second.Line, second.Column}, "a file holds one definition, but a second starts here")
			return nil
		}
	}
	if !errors.Is(err, io.EOF) {
		l.reportSyntax(file, text, err)
		return nil
	}
	budget := MaxValues
	if at, limit := exceedsLimits(document.Content[0], 0, &budget); at != nil {
		l.add(Position{file, at.Line, at.Column}, "the file is past the limit of %s", limit)
		return nil
	}
	l.parsed[file] = document.Content[0]
	return document.Content[0]
}

func readAtMost(files fs.FS, name string, limit int64) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

// reportSyntax finds the offending line itself: the parser names the line on which the
// enclosing block began. It is the first one with which the text fails in the same way.
func (l *loader) reportSyntax(file string, text []byte, err error) {
	line, cause := 1, err.Error()
	if match := syntaxError.FindStringSubmatch(cause); match != nil {
		reported, _ := strconv.Atoi(match[1])
		line, cause = max(reported, 1), match[2]
	}
	lines := bytes.SplitAfter(text, []byte("\n"))
	line = min(line, len(lines))
	for last := len(lines); line < last; {
		middle := (line + last) / 2
		if again := yaml.Unmarshal(bytes.Join(lines[:middle], nil), new(yaml.Node)); again != nil && again.Error() == err.Error() {
			last = middle
		} else {
			line = middle + 1
		}
	}
	indent := len(lines[line-1]) - len(bytes.TrimLeft(lines[line-1], " "))
	if strings.Contains(cause, "did not find expected") || strings.Contains(cause, "not allowed in this context") || strings.Contains(cause, "cannot start any token") {
		cause += "; check the indentation (spaces only), and quote text that contains \": \""
	}
	l.add(Position{file, line, indent + 1}, "invalid YAML: %s", cause)
}
