package tfe

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

// apiError is a JSON:API error object.
type apiError struct {
	status  int
	title   string
	detail  string
	pointer string
}

func (e *apiError) Error() string { return e.title + ": " + e.detail }

func (e *apiError) document() attrs {
	entry := attrs{"status": strconv.Itoa(e.status), "title": e.title}
	if e.detail != "" {
		entry["detail"] = e.detail
	}
	if e.pointer != "" {
		entry["source"] = attrs{"pointer": e.pointer}
	}
	return attrs{"errors": []any{entry}}
}

var (
	errUnauthorized = &apiError{status: http.StatusUnauthorized, title: "unauthorized"}
	// errNotFound also stands for whatever the caller may not see or do.
	errNotFound = &apiError{status: http.StatusNotFound, title: "not found"}
)

func refuse(status int, format string, args ...any) error {
	return &apiError{status: status, title: strings.ToLower(http.StatusText(status)), detail: fmt.Sprintf(format, args...)}
}

func unprocessable(format string, args ...any) error {
	return refuse(http.StatusUnprocessableEntity, format, args...)
}

// invalid words the complaint as the service does: "Name has already been taken".
func invalid(attribute, complaint string) error {
	return invalidMember("attributes", attribute, complaint)
}

func invalidLink(relationship, complaint string) error {
	return invalidMember("relationships", relationship, complaint)
}

func invalidMember(section, name, complaint string) error {
	words := strings.NewReplacer("-", " ", "/", " ").Replace(name)
	return &apiError{
		status:  http.StatusUnprocessableEntity,
		title:   "invalid attribute",
		detail:  strings.ToUpper(words[:1]) + words[1:] + " " + complaint,
		pointer: "/data/" + section + "/" + name,
	}
}

func notEmulated(what string) error {
	return &apiError{status: http.StatusNotImplemented, title: "not emulated", detail: what + " is not emulated"}
}

func unemulated(c *call) error { return notEmulated(c.request.Method + " " + c.request.URL.Path) }
