package tfe

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"
)

const (
	finalStatuses       = "applied planned_and_finished errored discarded canceled policy_soft_failed"
	discardableStatuses = "planned planned_and_saved cost_estimated policy_checked policy_override post_plan_running post_plan_completed"
)

// phaseKind is the row of something that a run has and that has a status of its own.
func phaseKind(name, typ, prefix string, readOnly attrs, view func(*call, *object, *resource), routes ...string) *kind {
	return &kind{
		name: name, typ: typ, prefix: prefix, view: view, routes: append(routes, "GET "+typ+"/{"+name+"}"),
		readOnly: merged(attrs{"status": "pending", "status-timestamps": attrs{}}, readOnly),
	}
}

func runArea() area {
	counts := flags("resource-additions resource-changes resource-destructions resource-imports", 0)
	stage := phaseKind("task_stage", "task-stages", "ts", nil, viewOverridable, "GET runs/{run}/task-stages")
	stage.key, stage.stamps, stage.includes = "stage", bothStamps, "task-results policy-evaluations"
	stage.children = map[string]string{"task-results": "task_result"}
	result := phaseKind("task_result", "task-results", "taskrs", attrs{"message": "The emulator does not call run tasks."}, nil)
	result.key, result.exactKey, result.stamps = "task-id", true, bothStamps
	return area{
		kinds: []*kind{
			{
				name: "run", typ: "runs", prefix: "run", parentAs: "workspace", parentKind: "workspace", key: "message", sequenced: true,
				routes: []string{"POST runs", "GET runs/{run}"},
				writable: merged(flags("is-destroy refresh-only plan-only save-plan allow-empty-apply allow-config-generation auto-apply", false), attrs{
					"message": "Queued manually via the Terraform Enterprise API", "refresh": true, "terraform-version": text,
					"target-addrs": array, "replace-addrs": array, "variables": []any{},
				}),
				readOnly: attrs{
					"status": "pending", "status-timestamps": attrs{}, "source": "tfe-api", "trigger-reason": "manual",
					"has-changes": false, "canceled-at": text,
				},
				stamps:   bothStamps,
				links:    links{"configuration-version": toOne("configuration_version"), "created-by": tracks("user"), "confirmed-by": tracks("user")},
				children: map[string]string{"policy-checks": "policy_check", "task-stages": "task_stage"},
				includes: "plan apply created-by confirmed-by configuration-version cost-estimate workspace task-stages",
				filters:  runFilters(), write: "can-queue-run", prepare: prepareRun, view: viewRun,
				saved: func(c *call, w *write) { c.queueRun(w.object, w.in.Attributes["auto-apply"]) },
			},
			phaseKind("plan", "plans", "plan", merged(counts, attrs{"has-changes": false}), viewLogged),
			phaseKind("apply", "applies", "apply", counts, viewLogged),
			phaseKind("cost_estimate", "cost-estimates", "ce", merged(
				flags("prior-monthly-cost proposed-monthly-cost delta-monthly-cost", "0.0"),
				flags("resources-count matched-resources-count unmatched-resources-count", 0)), nil),
			phaseKind("policy_check", "policy-checks", "polchk", attrs{"scope": "organization", "result": record}, viewOverridable,
				"GET runs/{run}/policy-checks"),
			stage, result,
			{
				name: "comment", typ: "comments", prefix: "wsc", sequenced: true, paging: neverPaged,
				routes:   []string{"GET POST runs/{run}/comments", "GET comments/{comment}"},
				writable: attrs{"body": text}, required: "body", write: "can-read-run",
			},
			{name: "capacity", typ: "organization-capacity"},
		},
		routes: routes{
			"GET workspaces/{workspace}/runs":             func(c *call) error { return c.listRuns(c.children(c.subject, "run")) },
			"GET organizations/{organization}/runs":       func(c *call) error { return c.listRuns(c.grandchildren(c.subject, "workspace", "run")) },
			"GET organizations/{organization}/runs/queue": func(c *call) error { return c.list("run", c.working(c.subject)) },
			"GET organizations/{organization}/capacity": func(c *call) error {
				return c.show(c.derived("capacity", c.subject, c.subject.publicID(), attrs{"pending": 0, "running": len(c.working(c.subject))}))
			},
			"GET runs/{run}/plan":                                func(c *call) error { return c.show(first(c.children(c.subject, "plan"))) },
			"GET runs/{run}/configuration-version":               showLink("configuration-version"),
			"POST runs/{run}/actions/apply":                      runAction("is-confirmable", "confirmed"),
			"POST runs/{run}/actions/discard":                    runAction("is-discardable", "discarded"),
			"POST runs/{run}/actions/cancel":                     runAction("is-cancelable", "canceled"),
			"POST policy-checks/{policy_check}/actions/override": needs("can-override-policy", override),
			"POST task-stages/{task_stage}/actions/override":     needs("can-override-policy", override),
			"GET policy-checks/{policy_check}/output":            func(c *call) error { return c.sendAs("text/plain", []byte(notExecuted)) },
		},
	}
}

func operation(run *object) string {
	for _, pair := range [][2]string{
		{"plan-only", "plan_only"}, {"save-plan", "save_plan"}, {"is-destroy", "destroy"},
		{"refresh-only", "refresh_only"}, {"allow-empty-apply", "empty_apply"},
	} {
		if run.flag(pair[0]) {
			return pair[1]
		}
	}
	return "plan_and_apply"
}

func runFilters() filters {
	// No run comes from a repository, so none has a commit or a VCS user.
	none := func(*call, *object, string) bool { return false }
	return filters{
		"filter[status]": among("status"), "filter[source]": among("source"), "search[user]": none, "search[commit]": none,
		"filter[operation]":       func(_ *call, o *object, value string) bool { return inList(operation(o), value) },
		"filter[workspace_names]": func(c *call, o *object, value string) bool { return inList(c.parent(o).Key, value) },
		"filter[agent_pool_names]": func(c *call, o *object, value string) bool {
			_, pool := c.execution(c.parent(o))
			return pool != nil && inList(pool.Key, value)
		},
		"filter[timeframe]": func(_ *call, o *object, year string) bool {
			return year == "year" || strings.HasPrefix(o.text("created-at"), year+"-")
		},
		"filter[status_group]": func(_ *call, o *object, group string) bool {
			final := oneOf(o.text("status"), finalStatuses)
			return map[string]bool{"final": final, "non_final": !final, "discardable": oneOf(o.text("status"), discardableStatuses)}[group]
		},
		"search[basic]": func(_ *call, o *object, value string) bool {
			return containsFold(o.text("message"), value) || containsFold(o.ID, value)
		},
	}
}

// listRuns leaves out plan-only runs unless the operation filter asks for them.
func (c *call) listRuns(runs []*object) error {
	return c.list("run", keep(runs, func(run *object) bool { return c.query.Get("filter[operation]") != "" || !run.flag("plan-only") }))
}

// working returns the runs of an organization that occupy a worker.
func (c *call) working(org *object) []*object {
	return keep(c.unfinishedRuns(), func(run *object) bool {
		return c.organization(run) == org && oneOf(run.text("status"), "plan_queued planning apply_queued applying")
	})
}

func prepareRun(c *call, w *write) error {
	ws := c.parent(w.object)
	if mode, _ := c.execution(ws); mode == "local" {
		return unprocessable("Runs cannot be queued in a workspace whose execution mode is local")
	}
	// The CLI would show a run's plan as if it were true. It retries a 501, so this is a 422.
	if c.request.Header.Get("Terraform-Version") != "" {
		return unprocessable("The emulator does not execute configurations. Set the execution mode of workspace %s to local", ws.text("name"))
	}
	if w.flag("is-destroy") && !ws.flag("allow-destroy-plan") {
		return invalid("is-destroy", "is not allowed: the workspace does not permit destroy plans")
	}
	if w.link("configuration-version") == "" {
		w.Links["configuration-version"] = ws.Links["current-configuration-version"]
	}
	if version := c.target(w.object, "configuration-version"); version != nil && (version.Parent != ws.ID || version.text("status") != "uploaded") {
		return invalidLink("configuration-version", "must be one that was uploaded to this workspace")
	}
	outcome := c.chooseOutcome(w.object)
	if err := checkOutcome(outcome); err != nil {
		return err
	}
	if oneOf("no_configuration", outcome) {
		return unprocessable("Configuration version is missing")
	}
	w.Links["created-by"] = ids(c.account())
	return nil
}

func runActions(run *object) attrs {
	status, p := run.text("status"), run.Progress
	waiting := p != nil && (p.awaitsConfirmation(run) || awaitsOverride(run) || status == "pending")
	return attrs{
		"is-confirmable": p != nil && p.awaitsConfirmation(run), "is-discardable": waiting,
		"is-cancelable": p != nil && (!waiting || status == "pending"), "is-force-cancelable": false,
	}
}

func viewRun(c *call, run *object, r *resource) {
	r.Attributes["actions"] = runActions(run)
	r.Attributes["permissions"] = merged(
		flags("can-apply can-cancel can-discard can-force-execute can-force-cancel", c.may(run, "can-queue-apply")),
		attrs{"can-comment": true, "can-override-policy-check": c.may(run, "can-override-policy")})
	for _, phase := range []string{"plan", "apply", "cost_estimate"} {
		if o := first(c.children(run, phase)); o != nil {
			r.relateOne(strings.ReplaceAll(phase, "_", "-"), o)
		}
	}
	r.Links["self"] = "/api/v2/runs/" + run.ID
	r.Relationships["comments"] = attrs{"links": attrs{"related": "/api/v2/runs/" + run.ID + "/comments"}}
	if p := run.Progress; p != nil && run == c.subject && c.request.Method == http.MethodGet {
		p.Seen = true
	}
}

func viewLogged(c *call, o *object, r *resource) {
	r.Attributes["log-read-url"] = c.signedURL(o, "log")
}

const notExecuted = "This server is an emulator. It does not execute configurations, policies or run tasks.\n"

func (c *call) sendLog() error {
	log := []byte("\x02" + notExecuted + "\x03")
	log = log[min(max(0, integer(c.query.Get("offset"))), len(log)):]
	if limit := integer(c.query.Get("limit")); limit > 0 {
		log = log[:min(limit, len(log))]
	}
	return c.sendAs("text/plain", log)
}

func overridable(o *object) bool {
	return oneOf(o.text("status"), "soft_failed awaiting_override")
}

func viewOverridable(c *call, o *object, r *resource) {
	run := c.parent(o)
	r.relateOne("run", run)
	r.Attributes["actions"] = attrs{"is-overridable": overridable(o) && awaitsOverride(run)}
	r.Attributes["permissions"] = attrs{"can-override": c.may(o, "can-override-policy")}
	maps.DeleteFunc(r.Attributes, func(_ string, value any) bool { return value == nil })
}

// runAction moves a run to a status, if the run's actions allow it.
func runAction(allowedBy, status string) handler {
	return needs("can-queue-apply", func(c *call) error {
		run := c.subject
		if runActions(run)[allowedBy] != true {
			return &apiError{status: http.StatusConflict, title: "transition not allowed",
				detail: "A run that is " + run.text("status") + " cannot be " + status}
		}
		var body struct {
			Comment string
			Data    payload
		}
		if err := c.parseIfSent(&body); err != nil {
			return err
		}
		if comment := cmp.Or(body.Comment, as[string](body.Data.Attributes["comment"])); comment != "" {
			c.add(c.draft("comment", run), attrs{"body": comment})
		}
		if status == "confirmed" {
			c.setLink(run, "confirmed-by", c.account())
		} else {
			run.Progress.Steps = []string{status}
		}
		c.step(run, time.Now())
		c.status = http.StatusAccepted
		return nil
	})
}

func override(c *call) error {
	run := c.parent(c.subject)
	if !overridable(c.subject) || !awaitsOverride(run) {
		return refuse(http.StatusConflict, "%s is not awaiting an override", c.subject.ID)
	}
	c.setStatus(c.subject, map[string]string{"policy_check": "overridden", "task_stage": "passed"}[c.subject.Kind])
	c.step(run, time.Now())
	return c.respond(http.StatusOK, c.subject)
}

// unfinishedRuns returns them oldest first within each workspace.
func (s *store) unfinishedRuns() []*object {
	runs := slices.Collect(maps.Values(s.unfinished))
	slices.SortFunc(runs, func(a, b *object) int { return listOrder(b, a) })
	return runs
}
