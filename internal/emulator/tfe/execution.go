package tfe

import (
	"cmp"
	"slices"
)

// Execution settings pass from organization to project to workspace. A project or
// workspace stores a mode only while it has its own, and likewise notes its own pool.

const ownPool = "own-agent-pool"

// executionNames returns what an object calls its execution mode and its agent pool.
func executionNames(o *object) (mode, pool string) {
	if o.Kind == "workspace" {
		return "execution-mode", "agent-pool"
	}
	return "default-execution-mode", "default-agent-pool"
}

// execution returns the mode that applies to o, and the pool if the mode uses one.
func (s *store) execution(o *object) (mode string, pool *object) {
	levels := []*object{o, s.organization(o)}
	if o.Kind == "workspace" {
		levels = slices.Insert(levels, 1, s.target(o, "project"))
	}
	for _, level := range levels {
		modeName, poolName := executionNames(level)
		mode, pool = cmp.Or(mode, level.text(modeName)), cmp.Or(pool, s.target(level, poolName))
	}
	if mode != "agent" {
		return mode, nil
	}
	return mode, pool
}

// requestedMode returns the mode that a write names, as itself or through the older operations flag.
func requestedMode(w *write) (string, error) {
	name, _ := executionNames(w.object)
	mode := w.in.Attributes[name]
	if operations, sent := w.in.Attributes["operations"].(bool); sent && w.Kind == "workspace" {
		if mode != nil {
			return "", invalid("operations", "must not be specified together with execution mode")
		}
		mode = map[bool]string{true: "remote", false: "local"}[operations]
	}
	if mode != nil && !oneOf(as[string](mode), executionModes) {
		return "", invalid(name, "is not included in the list")
	}
	return as[string](mode), nil
}

func (c *call) assignExecution(w *write) error {
	modeName, poolName := executionNames(w.object)
	poolAttribute := poolName + "-id"
	mode, err := requestedMode(w)
	if err != nil {
		return err
	}
	poolData, _ := w.sentLink(poolName)
	if w.sent(poolAttribute) {
		poolData = nil
		if id := as[string](w.in.Attributes[poolAttribute]); id != "" {
			poolData = payloads{{ID: id}}
		}
		pools, err := c.identify(w.object, "agent_pool", poolData)
		if err != nil {
			return invalid(poolAttribute, "does not name an agent pool of this organization")
		}
		w.Links[poolName] = ids(pools...)
	}

	overwrites := as[attrs](w.in.Attributes["setting-overwrites"])
	if c.options.Legacy {
		overwrites = nil
	}
	switch {
	case overwrites[modeName] == false:
		delete(w.Attrs, modeName)
	case mode != "":
		w.Attrs[modeName] = mode
	case overwrites[modeName] == true:
		return invalid(modeName, "must be specified when its setting overwrite is true")
	}
	switch {
	case overwrites[poolName] == false:
		delete(w.Private, ownPool)
		poolData, w.Links[poolName] = nil, nil
	case overwrites[poolName] == true, len(poolData) > 0, mode != "" && overwrites == nil:
		w.Private[ownPool] = true
	}

	resolved, pool := c.execution(w.object)
	switch {
	case resolved != "agent" && len(poolData) > 0:
		return invalid(poolAttribute, "must not be specified unless the execution mode is 'agent'")
	case resolved != "agent":
		w.Links[poolName] = nil
	case pool == nil, w.Private[ownPool] == true && w.link(poolName) == "":
		return invalid(poolAttribute, "must be specified when the execution mode is 'agent'")
	case len(poolData) > 0 && !poolServes(pool, w.object):
		return invalid(poolAttribute, "names an agent pool that is not available to this "+w.Kind)
	}
	return nil
}

func poolServes(pool, o *object) bool {
	lists := func(link, id string) bool { return slices.Contains(pool.Links[link], id) }
	return !lists("excluded-workspaces", o.ID) && (pool.flag("organization-scoped") ||
		lists("allowed-workspaces", o.ID) || lists("allowed-projects", cmp.Or(o.link("project"), o.ID)))
}

func (c *call) viewExecution(o *object, r *resource) {
	modeName, poolName := executionNames(o)
	mode, pool := c.execution(o)
	r.Attributes[modeName] = mode
	r.relateOne(poolName, pool)
	if !c.options.Legacy {
		r.Attributes["setting-overwrites"] = attrs{modeName: o.text(modeName) != "", poolName: o.Private[ownPool] == true}
	}
}
