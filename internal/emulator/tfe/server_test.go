package tfe_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"

	api "github.com/hashicorp/go-tfe"

	"terraform.local/plumbline/internal/emulator/tfe"
)

func TestRefusalsNameTheirCauseAndChangeNothing(t *testing.T) {
	f := start(t, tfe.Options{})
	ws := f.workspace("app")
	const workspaces = "organizations/acme/workspaces"
	secret := must(f.Variables.Create(t.Context(), ws.ID, api.VariableCreateOptions{
		Key: new("k"), Category: new(api.CategoryEnv), Sensitive: new(true),
	}))
	before := string(must(json.Marshal(f.server)))
	for _, c := range []struct {
		method, path, body string
		status             int
		says               string
	}{
		{"POST", workspaces, attributes(`"name":"APP"`), 422, `Name has already been taken","source":{"pointer":"/data/attributes/name"`},
		{"POST", workspaces, attributes(`"name":"a/b"`), 422, "Name is invalid"},
		{"POST", workspaces, attributes(``), 422, "Name can't be blank"},
		{"POST", workspaces, attributes(`"name":"b","auto-apply":"yes"`), 422, "/data/attributes/auto-apply"},
		{"POST", workspaces, `{"data":`, 400, "not the JSON expected"},
		{"POST", workspaces, `{"data":null}`, 422, "one resource object"},
		{"PATCH", workspaces + "/app", attributes(`"description":"x","execution-mode":"agent"`), 422, "/data/attributes/agent-pool-id"},
		{"PATCH", workspaces + "/app", attributes(`"setting-overwrites":{"execution-mode":true}`), 422, "/data/attributes/execution-mode"},
		{"PATCH", workspaces + "/app", attributes(`"vcs-repo":{"identifier":"a/b"}`), 422, "OAuth token"},
		{"PATCH", "workspaces/" + ws.ID + "/vars/" + secret.ID, attributes(`"sensitive":false`), 422, "/data/attributes/sensitive"},
		{"POST", "organizations/acme/teams", attributes(`"name":"t","visibility":"all"`), 422, "not included in the list"},
		{"DELETE", "projects/" + ws.Project.ID, "", 422, "still in use"},
		{"GET", workspaces + "/app?include=nothing", "", 400, "Invalid include parameter"},
		{"GET", workspaces + "/other", "", 404, "not found"},
		{"GET", "teams/" + ws.ID, "", 404, "not found"},
		{"GET", "organizations/acme/explorer", "", 501, "GET /api/v2/organizations/acme/explorer is not emulated"},
		{"PUT", "workspaces/" + ws.ID, "", 501, "not emulated"},
	} {
		if reply := f.raw(c.method, c.path, c.body); reply.Code != c.status || !strings.Contains(reply.Body.String(), c.says) {
			t.Errorf("%s %s %s: got %d %s, want %d with %s", c.method, c.path, c.body, reply.Code, reply.Body, c.status, c.says)
		}
	}
	equal(t, "state unchanged", string(must(json.Marshal(f.server))) == before, true)
}

func TestPagesFiltersAndIncludes(t *testing.T) {
	f, ctx := start(t, tfe.Options{}), t.Context()
	project := must(f.Projects.Create(ctx, "acme", api.ProjectCreateOptions{Name: "apps", TagBindings: []*api.TagBinding{{Key: "tier", Value: "web"}}}))
	tagged := must(f.Workspaces.Create(ctx, "acme", api.WorkspaceCreateOptions{
		Name: new("app-prod"), Project: project, Tags: []*api.Tag{{Name: "blue"}}, TagBindings: []*api.TagBinding{{Key: "env", Value: "prod"}},
	}))
	for i := range 120 {
		f.workspace(fmt.Sprintf("w%03d", i))
		must(f.Variables.Create(ctx, tagged.ID, api.VariableCreateOptions{
			Key: new(fmt.Sprintf("k%03d", i)), Value: new("v"), Category: new(api.CategoryTerraform), Sensitive: new(i == 0),
		}))
	}
	for _, c := range []struct {
		options api.WorkspaceListOptions
		want    int
	}{
		{api.WorkspaceListOptions{}, 20},
		{api.WorkspaceListOptions{ListOptions: api.ListOptions{PageSize: 500}}, 100},
		{api.WorkspaceListOptions{ListOptions: api.ListOptions{PageSize: 100, PageNumber: 2}}, 21},
		{api.WorkspaceListOptions{Search: "W11"}, 10},
		{api.WorkspaceListOptions{WildcardName: "*-prod"}, 1},
		{api.WorkspaceListOptions{Tags: "blue"}, 1},
		{api.WorkspaceListOptions{Tags: "blue,green"}, 0},
		{api.WorkspaceListOptions{Tags: "env,tier"}, 1},
		{api.WorkspaceListOptions{ExcludeTags: "blue", Search: "app"}, 0},
		{api.WorkspaceListOptions{ProjectID: project.ID}, 1},
		{api.WorkspaceListOptions{TagBindings: []*api.TagBinding{{Key: "tier"}, {Key: "env", Value: "prod"}}}, 1},
		{api.WorkspaceListOptions{TagBindings: []*api.TagBinding{{Key: "env", Value: "dev"}}}, 0},
	} {
		equal(t, fmt.Sprintf("%+v", c.options), len(must(f.Workspaces.List(ctx, "acme", &c.options)).Items), c.want)
	}
	equal(t, "unpaged variables", len(must(f.Variables.List(ctx, tagged.ID, nil)).Items), 120)

	ws := must(f.Workspaces.ReadByIDWithOptions(ctx, tagged.ID, &api.WorkspaceReadOptions{Include: []api.WSIncludeOpt{"vars", api.WSEffectiveTagBindings}}))
	equal(t, "sensitive value", ws.Variables[0].Value, "")
	equal(t, "plain value", ws.Variables[1].Value, "v")
	equal(t, "own binding's links", len(ws.EffectiveTagBindings[0].Links), 0)
	equal(t, "inherited binding", ws.EffectiveTagBindings[1].Links["inherited-from"], any("/api/v2/projects/"+project.ID))
}

func TestExecutionSettingsAreInherited(t *testing.T) {
	f, ctx := start(t, tfe.Options{}), t.Context()
	pool := must(f.AgentPools.Create(ctx, "acme", api.AgentPoolCreateOptions{Name: new("pool")}))
	ws := f.workspace("app")
	must(f.Organizations.Update(ctx, "acme", api.OrganizationUpdateOptions{DefaultExecutionMode: new("agent"), DefaultAgentPool: pool}))
	const inherit = `"setting-overwrites":{"execution-mode":false,"agent-pool":false}`
	workspace, project := "workspaces/"+ws.ID, "projects/"+ws.Project.ID
	for _, c := range []struct{ path, change, want string }{
		{workspace, ``, "agent pool=true own=false,false"},
		{workspace, `"execution-mode":"agent","agent-pool-id":"` + pool.ID + `"`, "agent pool=true own=true,true"},
		{workspace, `"operations":false`, "local pool=false own=true,true"},
		{workspace, `"execution-mode":"remote",` + inherit, "agent pool=true own=false,false"},
		{project, `"default-execution-mode":"local"`, "local pool=false own=false,false"},
		{project, `"setting-overwrites":{"default-execution-mode":false,"default-agent-pool":false}`, "agent pool=true own=false,false"},
		{"organizations/acme", `"default-execution-mode":"remote"`, "remote pool=false own=false,false"},
	} {
		equal(t, c.change, f.raw("PATCH", c.path, attributes(c.change)).Code, http.StatusOK)
		ws = must(f.Workspaces.ReadByID(ctx, ws.ID))
		own := ws.SettingOverwrites
		equal(t, c.change, fmt.Sprintf("%s pool=%t own=%t,%t", ws.ExecutionMode, ws.AgentPool != nil, *own.ExecutionMode, *own.AgentPool), c.want)
	}
	check(f.AgentPools.Delete(ctx, pool.ID))

	legacy := start(t, tfe.Options{Legacy: true})
	legacy.raw("PATCH", "organizations/acme", attributes(`"default-execution-mode":"local"`))
	ws = legacy.workspace("app")
	equal(t, "legacy mode", ws.ExecutionMode, "remote")
	equal(t, "legacy overwrites", ws.SettingOverwrites, nil)
	legacy.raw("PATCH", "workspaces/"+ws.ID, attributes(`"execution-mode":"local",`+inherit))
	equal(t, "legacy ignores overwrites", must(legacy.Workspaces.ReadByID(ctx, ws.ID)).ExecutionMode, "local")
}

func TestIssuedTokensHaveLimitedSight(t *testing.T) {
	f, ctx := start(t, tfe.Options{}), t.Context()
	granted, hidden := f.workspace("granted"), f.workspace("hidden")
	team := must(f.Teams.Create(ctx, "acme", api.TeamCreateOptions{Name: new("dev")}))
	must(f.TeamAccess.Add(ctx, api.TeamAccessAddOptions{Team: team, Workspace: granted, Access: new(api.AccessRead)}))
	dev := f.client(must(f.TeamTokens.Create(ctx, team.ID)).Token)
	equal(t, "token read back", must(f.TeamTokens.Read(ctx, team.ID)).Token, "")

	visible := must(dev.Workspaces.List(ctx, "acme", nil)).Items
	equal(t, "workspaces seen", len(visible), 1)
	equal(t, "can read variables", visible[0].Permissions.CanReadVariable, true)
	equal(t, "can update", visible[0].Permissions.CanUpdate, false)
	equal(t, "can create workspaces", must(dev.Organizations.Read(ctx, "acme")).Permissions.CanCreateWorkspace, false)
	byTeam := parse[struct{ Data []any }](f.raw("GET", "team-workspaces?filter[team][id]="+team.ID, ""))
	equal(t, "access listed by team", len(byTeam.Data), 1)
	equal(t, "teams seen", len(must(dev.Teams.List(ctx, "acme", nil)).Items), 1)
	_, err := dev.Workspaces.ReadByID(ctx, hidden.ID)
	equal(t, "hidden workspace", err, api.ErrResourceNotFound)
	equal(t, "delete without permission", dev.Workspaces.DeleteByID(ctx, granted.ID), api.ErrResourceNotFound)
	_, err = dev.Admin.Organizations.List(ctx, nil)
	equal(t, "admin API", err, api.ErrResourceNotFound)

	must(f.TeamProjectAccess.Add(ctx, api.TeamProjectAccessAddOptions{Team: team, Project: hidden.Project, Access: api.TeamProjectAccessMaintain}))
	must(dev.Workspaces.Create(ctx, "acme", api.WorkspaceCreateOptions{Name: new("own")}))
	equal(t, "workspaces seen through the project", len(must(dev.Workspaces.List(ctx, "acme", nil)).Items), 3)

	must(f.TeamTokens.Create(ctx, team.ID))
	_, err = dev.Organizations.Read(ctx, "acme")
	equal(t, "regenerated token", err, api.ErrUnauthorized)

	must(f.Organizations.Create(ctx, api.OrganizationCreateOptions{Name: new("other"), Email: new("ops@example.com")}))
	org := f.client(must(f.OrganizationTokens.Create(ctx, "acme")).Token)
	equal(t, "organizations seen", len(must(org.Organizations.List(ctx, nil)).Items), 1)
	equal(t, "service account", must(org.Users.ReadCurrent(ctx)).IsServiceAccount, true)
	_, err = org.Runs.Create(ctx, api.RunCreateOptions{Workspace: granted})
	equal(t, "run by an organization token", err, api.ErrResourceNotFound)
	check(f.OrganizationTokens.Delete(ctx, "acme"))
	_, err = org.Organizations.Read(ctx, "acme")
	equal(t, "revoked token", err, api.ErrUnauthorized)
}

func TestRateLimit(t *testing.T) {
	f := &fixture{server: tfe.New(tfe.Options{Token: adminToken, RateLimit: 2})}
	var reply *httptest.ResponseRecorder
	for range 100 {
		if reply = f.raw("GET", "ping", ""); reply.Code == http.StatusTooManyRequests {
			break
		}
	}
	equal(t, "status", reply.Code, http.StatusTooManyRequests)
	equal(t, "limit", reply.Header().Get("X-RateLimit-Limit"), "2")
	equal(t, "remaining", reply.Header().Get("X-RateLimit-Remaining"), "0")
	equal(t, "reset", regexp.MustCompile(`^[01]\.\d{3}$`).MatchString(reply.Header().Get("X-RateLimit-Reset")), true)
}

func TestRepliesDoNotDependOnArrivalOrder(t *testing.T) {
	names := strings.Fields("a b c d e f g h")
	populate := func(f *fixture, name string) {
		ws := must(f.Workspaces.Create(t.Context(), "acme", api.WorkspaceCreateOptions{Name: &name, Tags: []*api.Tag{{Name: "shared"}}}))
		must(f.Variables.Create(t.Context(), ws.ID, api.VariableCreateOptions{Key: new("k"), Category: new(api.CategoryEnv)}))
		team := must(f.Teams.Create(t.Context(), "acme", api.TeamCreateOptions{Name: &name}))
		must(f.TeamTokens.Create(t.Context(), team.ID))
	}
	serial, parallel := start(t, tfe.Options{}), start(t, tfe.Options{})
	var group sync.WaitGroup
	for i, name := range names {
		populate(serial, name)
		group.Go(func() { populate(parallel, names[len(names)-1-i]) })
	}
	group.Wait()
	for _, path := range []string{"organizations/acme/workspaces?include=vars,project", "organizations/acme/team-tokens"} {
		equal(t, path, parallel.raw("GET", path, "").Body.String(), serial.raw("GET", path, "").Body.String())
	}

	// A history changes IDs, and not the dump.
	old := must(serial.Workspaces.Read(t.Context(), "acme", "a"))
	equal(t, "ID shape", regexp.MustCompile(`^ws-[A-Za-z0-9]{16}$`).MatchString(old.ID), true)
	check(serial.Workspaces.DeleteByID(t.Context(), old.ID))
	check(serial.Teams.Delete(t.Context(), must(serial.Teams.List(t.Context(), "acme", nil)).Items[0].ID))
	populate(serial, "a")
	equal(t, "ID reused", must(serial.Workspaces.Read(t.Context(), "acme", "a")).ID == old.ID, false)
	const dump = "/emulator/tfe/dump"
	equal(t, "dump", serial.raw("GET", dump, "").Body.String(), parallel.raw("GET", dump, "").Body.String())
	equal(t, "dump of a variable", parse[map[string]map[string]any](serial.raw("GET", dump, ""))["organization[acme]/workspace[a]/workspace_var[k/env]"]["key"], "k")
}

func TestStateSurvivesARestart(t *testing.T) {
	f, ctx := start(t, tfe.Options{}), t.Context()
	run := must(f.Runs.Create(ctx, api.RunCreateOptions{Workspace: f.workspace("app")}))
	token := must(f.OrganizationTokens.Create(ctx, "acme")).Token
	const path = "organizations/acme/workspaces?include=current_run.plan"
	before := f.raw("GET", path, "").Body.String()

	restored := start(t, tfe.Options{})
	check(json.Unmarshal(must(json.Marshal(f.server)), restored.server))
	for _, bad := range []string{`{}`, `[]`, `{"objects":{"x":null}}`, `{"objects":{"x":{"id":"x","kind":"nothing"}}}`} {
		equal(t, "refused "+bad, json.Unmarshal([]byte(bad), restored.server) != nil, true)
	}
	equal(t, "reply", restored.raw("GET", path, "").Body.String(), before)
	must(restored.client(token).Organizations.Read(ctx, "acme"))
	check(restored.Runs.Apply(ctx, run.ID, api.RunApplyOptions{}))
	equal(t, "status", must(restored.Runs.Read(ctx, run.ID)).Status, api.RunApplied)
}

func BenchmarkReadAmong5000Workspaces(b *testing.B) {
	f := &fixture{server: tfe.New(tfe.Options{Token: adminToken})}
	f.raw("POST", "organizations", attributes(`"name":"acme","email":"ops@example.com"`))
	for i := range 5000 {
		f.raw("POST", "organizations/acme/workspaces", attributes(fmt.Sprintf(`"name":"w%d"`, i)))
	}
	for name, path := range map[string]string{"one": "/w2500", "search": "?search[name]=w2500", "page": "?page[number]=25&page[size]=100"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if reply := f.raw("GET", "organizations/acme/workspaces"+path, ""); reply.Code != http.StatusOK {
					b.Fatal(reply.Body)
				}
			}
		})
	}
}
