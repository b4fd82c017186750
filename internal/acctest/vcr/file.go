package vcr

import (
	"bytes"
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2/maybe"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"
	"gopkg.in/yaml.v3"
)

// The request headers that a cassette keeps. They are its own, and were never sent.
const (
	tieHeader   = "Vcr-When"
	tokenHeader = "Vcr-Token"
)

// load reads the cassette name+".yaml".
func load(name string) ([]exchange, error) {
	tape, err := cassette.Load(name)
	if err != nil {
		return nil, err
	}
	var exchanges []exchange
	for _, i := range tape.Interactions {
		e := exchange{
			request: request{i.Request.Method, i.Request.URL, i.Request.Headers.Get(tokenHeader), i.Request.Body},
			reply:   reply{status: i.Response.Code, body: i.Response.Body},
		}
		for _, name := range keptHeaders {
			if value := i.Response.Headers.Get(name); value != "" {
				e.reply.header += name + ": " + value + "\n"
			}
		}
		for _, text := range i.Request.Headers.Values(tieHeader) {
			if e.tie, err = parseTie(text); err != nil {
				return nil, fmt.Errorf("%s: %w", tape.File, err)
			}
			exchanges = append(exchanges, e)
		}
	}
	return exchanges, nil
}

func (r reply) httpHeader() http.Header {
	header := http.Header{}
	for line := range strings.Lines(r.header) {
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": ")
		header.Set(name, value)
	}
	return header
}

// interaction is go-vcr's, less the fields that would be empty or differ from run to run.
type interaction struct {
	Request struct {
		Method  string      `yaml:"method"`
		URL     string      `yaml:"url"`
		Headers http.Header `yaml:"headers,flow"`
		Body    string      `yaml:"body,omitempty"`
	} `yaml:"request"`
	Response struct {
		Code    int         `yaml:"code"`
		Headers http.Header `yaml:"headers,flow,omitempty"`
		Body    string      `yaml:"body,omitempty"`
	} `yaml:"response"`
}

func heading(against string) string { return "recorded_against: " + against + "\n" }

// save writes the exchanges in an order that does not depend on timing. Equal ones share an interaction.
func save(name, against string, exchanges []exchange) error {
	slices.SortFunc(exchanges, func(a, b exchange) int {
		return cmp.Or(a.compare(b.tie), a.request.compare(b.request), cmp.Compare(a.reply.body, b.reply.body))
	})
	var interactions []*interaction
	same := map[exchange]*interaction{}
	for _, e := range exchanges {
		untied := exchange{request: e.request, reply: e.reply}
		i := same[untied]
		if i == nil {
			i = &interaction{}
			i.Request.Method, i.Request.URL, i.Request.Body, i.Request.Headers = e.request.method, e.request.url, e.request.body, http.Header{}
			if e.request.token != "" {
				i.Request.Headers.Set(tokenHeader, e.request.token)
			}
			i.Response.Code, i.Response.Headers, i.Response.Body = e.reply.status, e.reply.httpHeader(), e.reply.body
			same[untied], interactions = i, append(interactions, i)
		}
		i.Request.Headers.Add(tieHeader, e.String())
	}
	text := bytes.NewBufferString(heading(against))
	encoder := yaml.NewEncoder(text)
	encoder.SetIndent(2)
	err := encoder.Encode(struct {
		Version      int            `yaml:"version"`
		Interactions []*interaction `yaml:"interactions"`
	}{cassette.CassetteFormatVersion, interactions})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return maybe.WriteFile(name+".yaml", text.Bytes(), 0o644)
}
