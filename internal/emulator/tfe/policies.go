package tfe

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
)

func policyArea() area {
	setRoutes := []string{"GET POST organizations/{organization}/policy-sets", "GET PATCH DELETE policy-sets/{policy_set}"}
	setLinks := links{
		"policies": toMany("policy"), "workspaces": toMany("workspace"), "workspace-exclusions": toMany("workspace"),
		"projects": toMany("project"), "project-exclusions": toMany("project"),
	}
	for name := range setLinks {
		setRoutes = append(setRoutes, "POST DELETE policy-sets/{policy_set}/relationships/"+name)
	}
	byNameAndKind := filters{"search[name]": search("name"), "filter[kind]": among("kind")}
	return area{
		kinds: []*kind{
			{
				name: "policy", typ: "policies", prefix: "pol", parentAs: "organization", key: "name", unique: true,
				routes:   []string{"GET POST organizations/{organization}/policies", "GET PATCH DELETE policies/{policy}"},
				writable: attrs{"name": text, "description": text, "kind": "sentinel", "query": text, "enforcement-level": text},
				required: "name", immutable: "name kind", stamps: "updated-at",
				enums: enums{"kind": "sentinel opa"}, formats: formats{"name": identifierFormat}, filters: byNameAndKind,
				read: "can-read-policies", write: "can-update-sentinel", prepare: preparePolicy, view: viewPolicy,
			},
			{
				name: "policy_set", typ: "policy-sets", prefix: "polset", parentAs: "organization", key: "name", unique: true,
				routes: setRoutes, links: setLinks, filters: byNameAndKind,
				writable: attrs{
					"name": text, "description": text, "kind": "sentinel", "global": false, "overridable": boolean,
					"agent-enabled": false, "policy-tool-version": text, "policies-path": text, "vcs-repo": record,
					"policy-update-patterns": []any{},
				},
				readOnly: attrs{"tag-selectors": []any{}}, required: "name", immutable: "kind", stamps: bothStamps,
				enums: enums{"kind": "sentinel opa tfpolicy"}, formats: formats{"name": identifierFormat},
				includes: "policies workspaces projects workspace-exclusions project-exclusions current-version newest-version",
				read:     "can-read-policies", write: "can-update-sentinel", prepare: preparePolicySet, view: viewPolicySet,
			},
			{
				name: "policy_set_version", typ: "policy-set-versions", prefix: "polsetver", parentAs: "policy-set", sequenced: true,
				routes:   []string{"GET policy-sets/{policy_set}/versions", "GET policy-set-versions/{policy_set_version}"},
				readOnly: attrs{"source": "tfe-api", "status": "pending", "status-timestamps": attrs{}, "error": text},
				stamps:   bothStamps, write: "can-update-sentinel",
				view: func(c *call, o *object, r *resource) {
					if o.text("status") == "pending" {
						r.Links["upload"] = c.signedURL(o, "content")
					}
				},
				receive: func(c *call, o *object, _ string) error { return c.receiveArchive(o, "ready") },
			},
		},
		routes: routes{
			"PUT policies/{policy}/upload": needs("can-update-sentinel", func(c *call) error {
				c.subject.Content = c.body
				return c.respond(http.StatusOK, c.subject)
			}),
			"GET policies/{policy}/download": func(c *call) error { return c.sendContent(c.subject.Content) },
			"POST policy-sets/{policy_set}/versions": func(c *call) error {
				if c.subject.Attrs["vcs-repo"] != nil || len(c.subject.Links["policies"]) > 0 {
					return unprocessable("Versions cannot be uploaded to a policy set that has a repository or its own policies")
				}
				return c.create(c.draft("policy_set_version", c.subject), payload{})
			},
			"POST DELETE policy-sets/{policy_set}/tag-selectors": needs("can-update-sentinel", changeTagSelectors),
		},
	}
}

func preparePolicy(_ *call, w *write) error {
	// The older form gives the level as the mode of the one entry in enforce.
	if enforce := as[[]any](w.in.Attributes["enforce"]); len(enforce) > 0 {
		w.Attrs["enforcement-level"] = as[attrs](enforce[0])["mode"]
	}
	levels := "advisory soft-mandatory hard-mandatory"
	if w.text("kind") == "opa" {
		if levels = "advisory mandatory"; w.text("query") == "" {
			return invalid("query", "can't be blank")
		}
	}
	if !oneOf(w.text("enforcement-level"), levels) {
		return invalid("enforcement-level", "is not included in the list")
	}
	return nil
}

func viewPolicy(c *call, o *object, r *resource) {
	extension := map[string]string{"sentinel": ".sentinel", "opa": ".rego"}[o.text("kind")]
	r.Attributes["enforce"] = []any{attrs{"path": o.text("name") + extension, "mode": o.text("enforcement-level")}}
	r.relateMany("policy-sets", c.referrers(o, "policy_set", "policies"))
	countRelated(r, attrs{"policy-set-count": "policy-sets"})
	r.Links["upload"], r.Links["download"] = "/api/v2/policies/"+o.ID+"/upload", "/api/v2/policies/"+o.ID+"/download"
}

func preparePolicySet(c *call, w *write) error {
	if w.flag("global") {
		if w.old == nil || w.old.flag("global") {
			if len(w.Links["workspaces"])+len(w.Links["projects"]) > 0 {
				return invalid("global", "policy sets cannot be attached to workspaces or projects")
			}
		}
		w.Links["workspaces"], w.Links["projects"] = nil, nil
	}
	for _, policy := range c.targets(w.object, "policies") {
		if w.Attrs["vcs-repo"] != nil {
			return invalidLink("policies", "cannot be added to a policy set that has a repository")
		}
		if policy.text("kind") != w.text("kind") {
			return invalidLink("policies", "must be of the policy set's kind")
		}
	}
	if w.text("kind") == "opa" && !w.sent("agent-enabled") && w.old == nil {
		w.Attrs["agent-enabled"] = true
	}
	return c.assignRepository(w, attrs{"branch": "", "ingress-submodules": false})
}

func viewPolicySet(c *call, o *object, r *resource) {
	versions := c.children(o, "policy_set_version")
	r.relateOne("newest-version", first(versions))
	r.relateOne("current-version", first(keep(versions, func(v *object) bool { return v.text("status") == "ready" })))
	r.Attributes["versioned"] = len(versions) > 0 || o.Attrs["vcs-repo"] != nil
	countRelated(r, attrs{"policy-count": "policies", "workspace-count": "workspaces", "project-count": "projects"})
}

func changeTagSelectors(c *call) error {
	var document struct {
		Data []struct {
			Key     string  `json:"tag-key"`
			Value   *string `json:"tag-value"`
			Exclude bool    `json:"is-exclude"`
		}
	}
	if err := c.parse(&document); err != nil {
		return err
	}
	selectors := slices.Clone(as[[]any](c.subject.Attrs["tag-selectors"]))
	for _, in := range document.Data {
		if in.Key == "" {
			return invalid("tag-key", "can't be blank")
		}
		selector := attrs{"tag-key": in.Key, "tag-value": nil, "is-exclude": in.Exclude}
		if in.Value != nil {
			selector["tag-value"] = *in.Value
		}
		selectors = keep(selectors, func(other any) bool { return !maps.Equal(as[attrs](other), selector) })
		if c.request.Method == http.MethodPost {
			selectors = append(selectors, selector)
		}
	}
	slices.SortFunc(selectors, func(a, b any) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	c.subject.Attrs["tag-selectors"] = selectors
	return nil
}

// governed reports whether a policy set of a kind covers a workspace.
func (s *store) governed(ws *object, policyKind string) bool {
	tags := s.effectiveTags(ws)
	return slices.ContainsFunc(s.children(s.parent(ws), "policy_set"), func(set *object) bool {
		selected := func(exclude bool) bool {
			return slices.ContainsFunc(as[[]any](set.Attrs["tag-selectors"]), func(v any) bool {
				selector := as[attrs](v)
				value, bound := tags[as[string](selector["tag-key"])]
				return bound && selector["is-exclude"] == exclude && (selector["tag-value"] == nil || selector["tag-value"] == value)
			})
		}
		return set.text("kind") == policyKind && (applies(set, ws) || selected(false)) && !selected(true)
	})
}
