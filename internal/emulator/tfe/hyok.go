package tfe

import (
	"net/http"
	"slices"
)

// oidcKind is the row of one cloud's OIDC configuration. They all share two routes.
func oidcKind(cloud, prefix, required string, optional attrs) *kind {
	return &kind{
		name: cloud + "_oidc", family: "oidc", typ: cloud + "-oidc-configurations", prefix: prefix, parentAs: "organization",
		key: required, writable: merged(flags(required, text), optional), required: required,
	}
}

// hyokArea is "hold your own key" encryption. No key is ever used.
func hyokArea() area {
	return area{
		kinds: []*kind{
			oidcKind("aws", "awsoidc", "role-arn", nil),
			oidcKind("azure", "azoidc", "client-id subscription-id tenant-id", nil),
			oidcKind("gcp", "gcpoidc", "service-account-email project-number workload-provider-name", nil),
			oidcKind("vault", "voidc", "address role", attrs{"namespace": "", "auth-path": "jwt", "encoded-cacert": ""}),
			{
				name: "hyok_configuration", typ: "hyok-configurations", prefix: "hyokc", parentAs: "organization", key: "name", unique: true,
				routes: []string{
					"GET POST organizations/{organization}/hyok-configurations", "GET PATCH DELETE hyok-configurations/{hyok_configuration}",
				},
				writable: attrs{"name": text, "kek-id": text, "kms-options": record, "primary": false},
				readOnly: attrs{"status": "untested", "error": text}, required: "name kek-id agent-pool oidc-configuration",
				links:    links{"agent-pool": uses("agent_pool"), "oidc-configuration": uses("oidc")},
				children: map[string]string{"hyok-customer-key-versions": "hyok_key_version"},
				includes: "hyok-customer-key-versions oidc-configuration", filters: filters{"q": search("name")},
				deleting: func(c *call, o *object) error {
					if slices.ContainsFunc(c.children(o, "hyok_key_version"), func(v *object) bool { return v.text("status") != "revoked" }) {
						return unprocessable("A HYOK configuration with key versions must be revoked before it is deleted")
					}
					return nil
				},
			},
			{
				name: "hyok_key_version", typ: "hyok-customer-key-versions", prefix: "keyv", parentAs: "hyok-configuration", key: "key-version",
				routes: []string{
					"GET hyok-configurations/{hyok_configuration}/hyok-customer-key-versions", "GET DELETE hyok-customer-key-versions/{hyok_key_version}",
				},
				writable: attrs{"key-version": "1", "status": "available", "workspaces-secured": 0, "error": text}, stamps: "created-at",
			},
			{
				name: "hyok_data_key", typ: "hyok-encrypted-data-keys", prefix: "dek", key: "customer-key-name",
				routes:   []string{"GET hyok-encrypted-data-keys/{hyok_data_key}"},
				writable: attrs{"encrypted-dek": "ZW11bGF0b3I=", "customer-key-name": "example-key"}, stamps: "created-at",
			},
		},
		routes: routes{
			"POST organizations/{organization}/oidc-configurations":             func(c *call) error { return c.serveCreate("oidc") },
			"GET PATCH DELETE oidc-configurations/{oidc}":                       serveObject,
			"POST hyok-configurations/{hyok_configuration}/actions/revoke":      needs("can-update-hyok-configuration", revoke),
			"POST hyok-customer-key-versions/{hyok_key_version}/actions/revoke": needs("can-update-hyok-configuration", revoke),
		},
	}
}

func revoke(c *call) error {
	c.subject.Attrs["status"], c.status = "revoked", http.StatusAccepted
	for _, version := range c.children(c.subject, "hyok_key_version") {
		version.Attrs["status"] = "revoked"
	}
	return nil
}
