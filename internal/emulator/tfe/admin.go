package tfe

import (
	"maps"
	"net/http"
	"slices"
)

func toolKind(tool string) *kind {
	name, collection := tool+"_version", "admin/"+tool+"-versions"
	return &kind{
		name: name, typ: tool + "-versions", prefix: "tool", key: "version", unique: true,
		routes: []string{"GET POST " + collection, "GET PATCH DELETE " + collection + "/{" + name + "}"},
		writable: attrs{
			"version": text, "url": text, "sha": text, "archs": []any{}, "official": false, "enabled": true,
			"beta": false, "deprecated": false, "deprecated-reason": text,
		},
		readOnly: attrs{"usage": 0}, required: "version", stamps: "created-at", formats: formats{"url": urlFormat},
		filters: filters{"filter[version]": among("version"), "search[version]": search("version")}, prepare: prepareTool,
	}
}

// adminArea is the site administration of Terraform Enterprise.
func adminArea() area {
	return area{
		kinds: []*kind{
			toolKind("terraform"), toolKind("sentinel"), toolKind("opa"),
			{
				name: "admin_organization", typ: "organizations", prefix: "orgadmin",
				writable: merged(flags("access-beta-tools global-module-sharing global-provider-sharing is-disabled", false), attrs{"workspace-limit": number}),
				links:    links{"module-consumers": toMany("organization")},
				filters:  filters{"q": func(c *call, o *object, value string) bool { return search("name", "email")(c, c.parent(o), value) }},
				prepare: func(_ *call, w *write) error {
					// Sharing with everyone and sharing with a list exclude one another.
					if w.in.Attributes["global-module-sharing"] == true {
						w.Links["module-consumers"] = nil
					} else if len(w.Links["module-consumers"]) > 0 {
						w.Attrs["global-module-sharing"] = false
					}
					return nil
				},
				view: func(c *call, o *object, r *resource) {
					org := c.parent(o)
					r.ID = org.publicID()
					maps.Copy(r.Attributes, attrs{"name": r.ID, "external-id": org.ID, "notification-email": org.text("email"), "sso-enabled": false})
					delete(r.Relationships, "module-consumers")
				},
			},
			{
				name: "saml", typ: "saml-settings", secrets: "private-key",
				writable: merged(
					merged(flags("enabled debug authn-requests-signed want-assertions-signed team-management-enabled", false),
						flags("idp-cert slo-endpoint-url sso-endpoint-url certificate private-key", text)),
					attrs{
						"attr-username": "Username", "attr-groups": "MemberOf", "attr-site-admin": "SiteAdmin", "site-admin-role": "site-admins",
						"sso-api-token-session-timeout": 1209600, "signature-signing-method": "SHA256", "signature-digest-method": "SHA256",
						"provider-type": "unknown",
					}),
				readOnly: attrs{"old-idp-cert": text}, prepare: prepareSAML,
				enums: enums{"signature-signing-method": "SHA1 SHA256", "signature-digest-method": "SHA1 SHA256"},
				view: func(c *call, _ *object, r *resource) {
					r.Attributes["acs-consumer-url"], r.Attributes["metadata-url"] = c.absolute("/users/saml/auth"), c.absolute("/users/saml/metadata")
				},
			},
			{
				name: "smtp", typ: "smtp-settings", secrets: "password", enums: enums{"auth": "none plain login"},
				writable: attrs{"enabled": false, "host": text, "port": 25, "sender": text, "auth": "none", "username": text, "password": text},
				prepare:  func(_ *call, w *write) error { return requiredWhenEnabled(w, "host", "sender") },
			},
			{
				name: "scim", typ: "scim-settings", writable: attrs{"enabled": false, "paused": false, "site-admin-group-scim-id": text},
				prepare: prepareSCIM,
				view: func(c *call, o *object, r *resource) {
					r.Attributes["site-admin-group-display-name"] = nil
					if group := c.get("scim_group", o.text("site-admin-group-scim-id")); group != nil {
						r.Attributes["site-admin-group-display-name"] = group.text("name")
					}
				},
			},
			{
				name: "scim_group", typ: "scim-groups", prefix: "sg", key: "name", unique: true, routes: []string{"GET admin/scim-groups"},
				writable: attrs{"name": text}, required: "name", filters: filters{"q": search("name")},
			},
		},
		routes: routes{
			"GET admin/organizations": func(c *call) error {
				return c.list("admin_organization", c.grandchildren(nil, "organization", "admin_organization"))
			},
			"DELETE admin/organizations/{organization}":    serveObject,
			"GET PATCH admin/organizations/{organization}": onSettings("admin_organization", serveObject),
			"GET PATCH admin/organizations/{organization}/relationships/module-consumers": onSettings("admin_organization",
				func(c *call) error { return c.serveLink("module-consumers") }),
			"GET PATCH admin/saml-settings":                           onSettings("saml", serveObject),
			"GET PATCH admin/smtp-settings":                           onSettings("smtp", serveObject),
			"GET PATCH admin/scim-settings":                           onSettings("scim", serveObject),
			"DELETE admin/scim-settings":                              onSettings("scim", resetSCIM),
			"POST PATCH DELETE admin/teams/{team}/scim-group-mapping": mapSCIMGroup,
		},
	}
}

// onSettings turns a handler to the one object of a kind that the subject, or the site, has.
func onSettings(kind string, handle handler) handler {
	return func(c *call) error {
		if c.subject = first(c.children(c.subject, kind)); c.subject == nil {
			return errNotFound
		}
		return handle(c)
	}
}

// prepareTool keeps url and sha equal to the linux/amd64 entry of archs.
func prepareTool(_ *call, w *write) error {
	if blank(w.Attrs["deprecated-reason"]) {
		w.Attrs["deprecated-reason"] = nil
	}
	archs := as[[]any](w.Attrs["archs"])
	amd64 := slices.IndexFunc(archs, func(arch any) bool { return as[attrs](arch)["arch"] == "amd64" })
	switch {
	case len(as[[]any](w.in.Attributes["archs"])) > 0:
		w.Attrs["url"], w.Attrs["sha"] = nil, nil
		if amd64 >= 0 {
			w.Attrs["url"], w.Attrs["sha"] = as[attrs](archs[amd64])["url"], as[attrs](archs[amd64])["sha"]
		}
	case w.text("url") != "" && w.text("sha") != "":
		others := keep(archs, func(arch any) bool { return as[attrs](arch)["arch"] != "amd64" })
		w.Attrs["archs"] = append(others, attrs{"url": w.text("url"), "sha": w.text("sha"), "os": "linux", "arch": "amd64"})
	case len(archs) == 0:
		return invalid("url", "and sha, or archs, must be given")
	}
	return nil
}

func requiredWhenEnabled(w *write, attributes ...string) error {
	for _, name := range attributes {
		if w.flag("enabled") && w.text(name) == "" {
			return invalid(name, "can't be blank")
		}
	}
	return nil
}

func prepareSAML(_ *call, w *write) error {
	if previous := w.old.text("idp-cert"); previous != "" && previous != w.text("idp-cert") {
		w.Attrs["old-idp-cert"] = previous
	}
	return requiredWhenEnabled(w, "idp-cert", "sso-endpoint-url")
}

func prepareSCIM(c *call, w *write) error {
	if w.flag("enabled") && !c.objects["saml"].flag("enabled") {
		return invalid("enabled", "requires SAML to be enabled")
	}
	if id := w.text("site-admin-group-scim-id"); id != "" && c.get("scim_group", id) == nil {
		return invalid("site-admin-group-scim-id", "does not name a SCIM group")
	}
	return nil
}

// resetSCIM turns SCIM off, and drops its tokens and mappings. The groups stay, since no identity provider would send them again.
func resetSCIM(c *call) error {
	c.subject.Attrs = c.draft("scim", nil).Attrs
	c.remove(c.children(nil, "token")...)
	for _, team := range c.grandchildren(nil, "organization", "team") {
		c.unmapSCIMGroup(team)
	}
	return c.show(c.subject)
}

func (s *store) unmapSCIMGroup(team *object) {
	team.Attrs["scim-sync-paused"] = false
	s.setLink(team, "scim-group")
}

func mapSCIMGroup(c *call) error {
	team := c.subject
	if c.request.Method == http.MethodDelete {
		c.unmapSCIMGroup(team)
		return nil
	}
	in, err := c.payload()
	if err != nil {
		return err
	}
	group, mapped := c.get("scim_group", as[string](in.Attributes["scim-group-id"])), team.link("scim-group") != ""
	switch {
	case !c.objects["scim"].flag("enabled"):
		return unprocessable("SCIM is not enabled")
	case c.request.Method == http.MethodPatch && mapped:
		team.Attrs["scim-sync-paused"] = in.Attributes["scim-sync-paused"] == true
	case group == nil:
		return errNotFound
	case mapped:
		return refuse(http.StatusConflict, "The team is already mapped to a SCIM group")
	case isOwners(team):
		return unprocessable("The owners team cannot be mapped to a SCIM group")
	default:
		c.setLink(team, "scim-group", group)
	}
	return nil
}
