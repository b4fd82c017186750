package tfe

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

// samples creates one object of each kind, in order. {kind} stands for the ID of an earlier one, and SECRET for a secret.
var samples = []struct{ kind, path, attributes, relationships string }{
	{"organization", "organizations", `"name":"acme","email":"a@example.com"`, ``},
	{"project", "organizations/acme/projects", `"name":"apps"`, ``},
	{"agent_pool", "organizations/acme/agent-pools", `"name":"x"`, ``},
	{"workspace", "organizations/acme/workspaces", `"name":"x"`, `project=project`},
	{"workspace_var", "workspaces/{workspace}/vars", `"key":"k","category":"env","value":"SECRET","sensitive":true`, ``},
	{"varset", "organizations/acme/varsets", `"name":"x"`, `workspaces=workspace`},
	{"varset_var", "varsets/{varset}/relationships/vars", `"key":"k","category":"env","value":"SECRET","sensitive":true`, ``},
	{"team", "organizations/acme/teams", `"name":"x"`, ``},
	{"membership", "organizations/acme/organization-memberships", `"email":"b@example.com"`, `teams=team`},
	{"team_workspace", "team-workspaces", `"access":"write"`, `team=team workspace=workspace`},
	{"team_project", "team-projects", `"access":"admin"`, `team=team project=project`},
	{"token", "teams/{team}/authentication-tokens", `"description":"x"`, ``},
	{"ssh_key", "organizations/acme/ssh-keys", `"name":"x","value":"SECRET"`, ``},
	{"oauth_client", "organizations/acme/oauth-clients", `"service-provider":"github","api-url":"https://a.test","http-url":"https://a.test",` +
		`"oauth-token-string":"SECRET","private-key":"SECRET"`, ``},
	{"policy", "organizations/acme/policies", `"name":"x","enforcement-level":"advisory"`, ``},
	{"policy_set", "organizations/acme/policy-sets", `"name":"x"`, `workspaces=workspace`},
	{"policy_set_version", "policy-sets/{policy_set}/versions", ``, ``},
	{"parameter", "policy-sets/{policy_set}/parameters", `"key":"k","category":"policy-set","value":"SECRET","sensitive":true`, ``},
	{"notification", "projects/{project}/notification-configurations", `"name":"x","destination-type":"generic","url":"https://a.test","token":"SECRET"`, ``},
	{"task", "organizations/acme/tasks", `"name":"x","url":"https://a.test","hmac-key":"SECRET"`, ``},
	{"workspace_task", "workspaces/{workspace}/tasks", `"enforcement-level":"advisory"`, `task=task`},
	{"provider_set", "organizations/acme/provider-sets", `"name":"x","provider_source":"a/b","configuration_hcl":"x"`, ``},
	{"stack", "stacks", `"name":"x"`, `project=project`},
	{"module", "organizations/acme/registry-modules", `"name":"x","provider":"aws"`, ``},
	{"test_var", "organizations/acme/tests/registry-modules/private/acme/x/aws/vars", `"key":"k","category":"env"`, ``},
	{"no_code_module", "organizations/acme/no-code-modules", ``, `registry-module=module`},
	{"provider", "organizations/acme/registry-providers", `"name":"x","namespace":"acme","registry-name":"private"`, ``},
	{"gpg_key", "/api/registry/private/v2/gpg-keys", `"namespace":"acme","ascii-armor":"-----BEGIN PGP PUBLIC KEY BLOCK-----"`, ``},
	{"aws_oidc", "organizations/acme/oidc-configurations", `"role-arn":"x"`, ``},
	{"hyok_configuration", "organizations/acme/hyok-configurations", `"name":"x","kek-id":"x"`, `agent-pool=agent_pool oidc-configuration=aws_oidc`},
	{"hyok_key_version", "/emulator/tfe/hyok-configurations/{hyok_configuration}/hyok-customer-key-versions", ``, ``},
	{"dont_delete", "workspaces/{workspace}/relationships/data-retention-policy", ``, ``},
	{"configuration_version", "workspaces/{workspace}/configuration-versions", ``, ``},
	{"run", "runs", ``, `workspace=workspace`},
}

func request(s *Server, token, method, path, body string) *httptest.ResponseRecorder {
	if !strings.HasPrefix(path, "/") {
		path = "/api/v2/" + path
	}
	r := httptest.NewRequest(method, path, strings.NewReader(body))
	r.Header.Set("Authorization", "Bearer "+token)
	reply := httptest.NewRecorder()
	s.ServeHTTP(reply, r)
	return reply
}

// sample returns an object that a wildcard can stand for, if there is one.
func sample(s *Server, wildcard string) *object {
	all := slices.SortedFunc(maps.Values(s.objects), listOrder)
	slices.Reverse(all)
	return first(keep(all, func(o *object) bool { return o.kind.is(wildcard) && o.Key != "default project" }))
}

// fill replaces a route's wildcards.
func fill(s *Server, path string) string {
	path = strings.NewReplacer("{key1}/{key2}/{key3}/", "", "{key1}/{key2}/", "").Replace(path)
	return wildcardPattern.ReplaceAllStringFunc(path, func(wildcard string) string {
		kind, byKey := strings.CutSuffix(strings.Trim(wildcard, "{}"), "_by_key")
		switch o := sample(s, kind); {
		case o == nil:
			return "none"
		case byKey:
			return o.Key
		default:
			return o.publicID()
		}
	})
}

func populated(t *testing.T) *Server {
	t.Helper()
	s := New(Options{Token: "admin"})
	for _, c := range samples {
		relationships := attrs{}
		for pair := range strings.FieldsSeq(c.relationships) {
			name, kind, _ := strings.Cut(pair, "=")
			relationships[name] = attrs{"data": attrs{"id": sample(s, kind).ID}}
		}
		encoded, _ := json.Marshal(relationships)
		body := fmt.Sprintf(`{"data":{"type":%q,"attributes":{%s},"relationships":%s}}`, s.kinds[c.kind].typ, c.attributes, encoded)
		if reply := request(s, "admin", "POST", fill(s, c.path), body); reply.Code >= http.StatusMultipleChoices || strings.Contains(reply.Body.String(), "SECRET") {
			t.Fatalf("creating %s: %d %s", c.kind, reply.Code, reply.Body)
		}
	}
	return s
}

// eachRoute visits the routes of every area in a fixed order.
func eachRoute(visit func(method, path string)) {
	for _, a := range apiAreas() {
		all := slices.Collect(maps.Keys(a.routes))
		for _, k := range a.kinds {
			all = append(all, k.routes...)
		}
		slices.Sort(all)
		for _, route := range all {
			words := strings.Fields(route)
			for _, method := range words[:len(words)-1] {
				visit(method, words[len(words)-1])
			}
		}
	}
}

func TestReadsShowNoSecretAndNothingToOutsiders(t *testing.T) {
	s := populated(t)
	request(s, "admin", "POST", "organizations", `{"data":{"attributes":{"name":"aaa","email":"a@example.com"}}}`)
	var issued struct{ Data payload }
	if err := decode(request(s, "admin", "POST", "organizations/aaa/authentication-token", "").Body.Bytes(), &issued); err != nil {
		t.Fatal(err)
	}
	outsider, answered := as[string](issued.Data.Attributes["token"]), 0
	eachRoute(func(method, route string) {
		path := fill(s, route)
		if method == http.MethodGet {
			reply := request(s, "admin", method, path, "")
			if body := reply.Body.String(); strings.Contains(body, "SECRET") || strings.Contains(body, "atlasv1") {
				t.Errorf("GET %s shows a secret: %s", path, body)
			}
			if reply.Code == http.StatusOK {
				answered++
			}
		}
		names := wildcards(route)
		if len(names) == 0 || s.organization(sample(s, names[0])) != s.get("organization", "acme") || names[0] == "user" {
			return
		}
		if reply := request(s, outsider, method, path, `{"data":{}}`); reply.Code != http.StatusNotFound {
			t.Errorf("%s %s by another organization: %d", method, path, reply.Code)
		}
	})
	if answered < 80 {
		t.Errorf("only %d routes answered", answered)
	}
}

func TestOddBodiesAreAnsweredWithoutAFault(t *testing.T) {
	s := populated(t)
	saved, _ := json.Marshal(s)
	bodies := []string{``, `null`, `[]`, `{"data":[]}`, `{"data":[null]}`, `{"data":{}}`}
	for _, value := range []any{nil, "", 1.5, []any{}, []any{nil}, attrs{}} {
		members, relationships := attrs{}, attrs{}
		for _, k := range s.kinds {
			for name, declared := range k.writable {
				if value == nil || jsonType(declared) == jsonType(value) && name != "name" {
					members[name] = value
				}
			}
			for name := range k.links {
				relationships[name] = attrs{"data": nil}
			}
		}
		body, _ := json.Marshal(attrs{"data": attrs{"attributes": members, "relationships": relationships}})
		bodies = append(bodies, string(body))
	}
	eachRoute(func(method, route string) {
		if method == http.MethodGet {
			return
		}
		path := fill(s, route)
		for _, body := range bodies {
			if reply := request(s, "admin", method, path, body); reply.Code >= http.StatusInternalServerError {
				t.Errorf("%s %s with %.60s: %d %s", method, path, body, reply.Code, reply.Body)
			}
		}
		request(s, "admin", "GET", "organizations/acme/workspaces?include=project,vars,current_run", "")
		if err := json.Unmarshal(saved, s); err != nil {
			t.Fatal(err)
		}
	})
}

func TestDeletingAnOrganizationLeavesNothingOfIt(t *testing.T) {
	s := populated(t)
	if reply := request(s, "admin", "DELETE", "organizations/acme", ""); reply.Code != http.StatusNoContent {
		t.Fatal(reply.Body)
	}
	for _, o := range s.objects {
		if o.Parent != "" {
			t.Errorf("%s %s is left", o.Kind, o.ID)
		}
	}
	if left := len(s.byTarget) + len(s.bySecret) + len(s.unfinished); left > 0 {
		t.Errorf("%d index entries are left", left)
	}
}
