package tfe

import (
	"cmp"
	"crypto/md5"
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"slices"
)

// storageArea is configuration versions, state versions, and the signed URLs that carry their bytes.
func storageArea() area {
	return area{
		kinds: []*kind{
			{
				name: "configuration_version", typ: "configuration-versions", prefix: "cv", sequenced: true,
				routes: []string{
					"GET POST workspaces/{workspace}/configuration-versions", "GET configuration-versions/{configuration_version}",
				},
				writable: attrs{"auto-queue-runs": true, "speculative": false, "provisional": false},
				readOnly: attrs{"source": "tfe-api", "status": "pending", "status-timestamps": attrs{}, "error": text, "error-message": text},
				includes: "ingress-attributes run", write: "can-queue-run", receive: receiveConfiguration,
				view: func(c *call, o *object, r *resource) {
					if o == c.created {
						r.Attributes["upload-url"] = c.signedURL(o, "content")
					}
				},
			},
			{
				name: "state_version", typ: "state-versions", prefix: "sv", parentAs: "workspace", sequenced: true,
				routes:   []string{"POST workspaces/{workspace}/state-versions", "GET state-versions/{state_version}"},
				writable: attrs{"serial": number, "md5": text, "lineage": text}, required: "serial md5", secrets: "md5 lineage",
				readOnly: attrs{"status": "pending", "resources-processed": false}, stamps: "created-at",
				links: links{"run": toOne("run")}, children: map[string]string{"outputs": "output"},
				filters:  filters{"filter[status]": among("status")},
				includes: "outputs run created-by", read: "can-read-state-versions", write: "can-create-state-versions",
				prepare: prepareStateVersion, saved: saveStateVersion, view: viewStateVersion, receive: receiveState,
			},
			{
				name: "output", typ: "state-version-outputs", prefix: "wsout", key: "name", exactKey: true, read: "can-read-state-outputs",
				routes: []string{"GET state-versions/{state_version}/outputs", "GET state-version-outputs/{output}"},
				view:   hideSensitiveOutput,
			},
			{name: "workspace_output", typ: "workspace-outputs", read: "can-read-state-outputs", view: hideSensitiveOutput},
		},
		routes: routes{
			"GET configuration-versions/{configuration_version}/download": func(c *call) error { return c.sendContent(c.subject.Content) },
			"GET workspaces/{workspace}/current-state-version":            showLink("current-state-version"),
			"GET workspaces/{workspace}/current-state-version-outputs": needs("can-read-state-outputs", func(c *call) error {
				state := c.target(c.subject, "current-state-version")
				if state == nil {
					return errNotFound
				}
				return c.list("output", c.children(state, "output"))
			}),
			"GET state-versions": listStateVersions,
			"GET PUT /_archivist/v1/object/{id}/{part}/{signature}": serveSigned,
		},
	}
}

// signedURL needs no token: knowing it is enough.
func (c *call) signedURL(o *object, part string) string {
	return c.absolute("/_archivist/v1/object/" + o.ID + "/" + part + "/" + digest(48, "signature", o.ID, part))
}

func serveSigned(c *call) error {
	o, part := c.objects[c.request.PathValue("id")], c.request.PathValue("part")
	if o == nil || c.absolute(c.request.URL.Path) != c.signedURL(o, part) {
		return errNotFound
	}
	switch {
	case c.request.Method == http.MethodPut && o.kind.receive != nil:
		c.status = http.StatusOK
		return o.kind.receive(c, o, part)
	case c.request.Method == http.MethodPut:
		return errNotFound
	case part == "log":
		return c.sendLog()
	case part == "json":
		return c.sendContent([]byte(as[string](o.Private["json"])))
	}
	return c.sendContent(o.Content)
}

func (c *call) sendContent(content []byte) error {
	if len(content) == 0 {
		return errNotFound
	}
	return c.sendAs("application/octet-stream", content)
}

// receiveArchive stores an upload as it is; it is never unpacked.
func (c *call) receiveArchive(o *object, status string) error {
	if o.text("status") != "pending" && !slices.Equal(o.Content, c.body) {
		return refuse(http.StatusConflict, "%s has already been uploaded", o.ID)
	}
	o.Content, o.Attrs["status"] = c.body, status
	return nil
}

func receiveConfiguration(c *call, o *object, _ string) error {
	repeated := o.text("status") != "pending"
	if err := c.receiveArchive(o, "uploaded"); err != nil || repeated {
		return err
	}
	ws := c.parent(o)
	if !o.flag("speculative") && !o.flag("provisional") {
		c.setLink(ws, "current-configuration-version", o)
	}
	if mode, _ := c.execution(ws); o.flag("auto-queue-runs") && mode != "local" {
		run := c.draft("run", ws)
		run.Links["configuration-version"] = ids(o)
		c.queueRun(c.add(run, attrs{"source": "tfe-configuration-version", "message": "New configuration uploaded"}), nil)
	}
	return nil
}

func listStateVersions(c *call) error {
	org := c.get("organization", c.query.Get("filter[organization][name]"))
	if org == nil {
		return errNotFound
	}
	ws := c.find(org, "workspace", c.query.Get("filter[workspace][name]"))
	if ws == nil || !c.may(ws, "can-read-state-versions") {
		return errNotFound
	}
	return c.list("state_version", c.children(ws, "state_version"))
}

func (s *store) pendingStateVersion(ws *object) *object {
	if newest := first(s.children(ws, "state_version")); newest != nil && newest.text("status") == "pending" {
		return newest
	}
	return nil
}

// stateFile is what the emulator reads of Terraform's state format.
type stateFile struct {
	Version          int
	TerraformVersion string `json:"terraform_version"`
	Outputs          map[string]struct {
		Value, Type any
		Sensitive   bool
	}
	Resources []struct {
		Mode      string
		Instances []struct{}
	}
}

func checkState(version *object, content []byte) error {
	if fmt.Sprintf("%x", md5.Sum(content)) != version.text("md5") {
		return invalid("md5", "does not match the state")
	}
	if err := decode(content, new(stateFile)); err != nil {
		return invalid("state", "is not a Terraform state file: "+err.Error())
	}
	return nil
}

func prepareStateVersion(c *call, w *write) error {
	ws := c.parent(w.object)
	if c.target(ws, "locked-by") != c.locker() {
		return refuse(http.StatusConflict, "The workspace must be locked by the caller before a state version is created")
	}
	if current := c.target(ws, "current-state-version"); current != nil && w.in.Attributes["force"] != true {
		serial, currentSerial := integer(w.Attrs["serial"]), integer(current.Attrs["serial"])
		if serial < currentSerial || serial == currentSerial && w.text("md5") != current.text("md5") {
			return refuse(http.StatusConflict, "The serial provided in the state file is not greater than the serial currently known, %d", currentSerial)
		}
		if lineage := w.text("lineage"); lineage != "" && lineage != cmp.Or(current.text("lineage"), lineage) {
			return refuse(http.StatusConflict, "The lineage provided in the state file does not match the lineage currently known")
		}
	}
	inline := as[string](w.in.Attributes["state"])
	if inline == "" {
		return nil
	}
	content, err := base64.StdEncoding.DecodeString(inline)
	if err != nil {
		return invalid("state", "must be in base64")
	}
	w.Content = content
	return checkState(w.object, content)
}

func saveStateVersion(c *call, w *write) {
	for _, earlier := range c.children(c.parent(w.object), "state_version") {
		if earlier != w.object && earlier.text("status") == "pending" {
			earlier.Attrs["status"] = "discarded"
		}
	}
	if w.Content != nil {
		c.finalizeState(w.object)
	}
}

func receiveState(c *call, o *object, part string) error {
	if part == "json" {
		o.Private["json"] = string(c.body)
		return nil
	}
	if err := checkState(o, c.body); err != nil {
		return err
	}
	switch o.text("status") {
	case "discarded":
		return refuse(http.StatusConflict, "%s was discarded", o.ID)
	case "pending":
		o.Content = c.body
		c.finalizeState(o)
	}
	return nil
}

// finalizeState makes a version, whose content checkState has passed, the current one.
func (c *call) finalizeState(version *object) {
	var state stateFile
	_ = decode(version.Content, &state)
	for name, output := range state.Outputs {
		typeName := map[unset]string{text: "string", number: "number", boolean: "boolean", array: "array", record: "object"}[jsonType(output.Value)]
		c.add(c.draft("output", version), attrs{
			"name": name, "value": output.Value, "sensitive": output.Sensitive, "type": typeName, "detailed-type": output.Type,
		})
	}
	managed := 0
	for _, resource := range state.Resources {
		if resource.Mode == "managed" {
			managed += len(resource.Instances)
		}
	}
	maps.Copy(version.Attrs, attrs{
		"status": "finalized", "resources-processed": true, "size": len(version.Content),
		"state-version": state.Version, "terraform-version": state.TerraformVersion,
	})
	ws := c.parent(version)
	ws.Attrs["resource-count"], ws.Attrs["latest-change-at"] = managed, c.timestamp()
	c.setLink(ws, "current-state-version", version)
}

func viewStateVersion(c *call, o *object, r *resource) {
	direction := map[string]string{"pending": "upload", "finalized": "download"}[o.text("status")]
	if direction == "download" || direction == "upload" && o == c.created {
		r.Attributes["hosted-state-"+direction+"-url"] = c.signedURL(o, "content")
		r.Attributes["hosted-json-state-"+direction+"-url"] = c.signedURL(o, "json")
	}
}

// hideSensitiveOutput shows a sensitive value only when the output is read by its own ID.
func hideSensitiveOutput(c *call, o *object, r *resource) {
	if o.flag("sensitive") && o != c.subject {
		r.Attributes["value"] = nil
	}
}

func (s *store) workspaceOutputs(ws *object) []*object {
	state := s.target(ws, "current-state-version")
	if state == nil {
		return nil
	}
	var outputs []*object
	for _, o := range s.children(state, "output") {
		outputs = append(outputs, s.derived("workspace_output", ws, o.ID, attrs{
			"name": o.Attrs["name"], "value": o.Attrs["value"], "sensitive": o.Attrs["sensitive"], "output-type": o.Attrs["type"],
		}))
	}
	return outputs
}
