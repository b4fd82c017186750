package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine/value"
)

// A create that stops after its object exists must end in an error, or dependents would run.
// Terraform taints the object for that error, no provider can untaint it, and the next plan
// replaces it. The engine turns that replacement into the rest of the create:
//
//  1. The failed create marks its private state as Unfinished.
//  2. The refresh, which is given that private state, puts the object on a shelf.
//  3. The plan of the new object, which is given nothing of the old one, finds it there
//     and names it in the private state that Terraform passes to the delete.
//  4. The delete calls no API, and shelves the object again, now in the applying process.
//  5. The create takes it, and carries on as an update.
//
// A destroy has no step 3, and deletes. So does a replacement whose configuration asks for another object.
// With create_before_destroy, step 5 comes too early and the delete gets a plan of its own: a real replacement.

// unfinished is an object whose create failed.
type unfinished struct {
	model  *model
	state  cty.Value
	stored private
	// broken objects are really replaced: see [Op.Broken].
	broken error
}

func (u *unfinished) id() string { return value.Text(u.state, "id") }

// shelf passes unfinished objects from one protocol call to a later one.
type shelf struct {
	mu      sync.Mutex
	objects []*unfinished
}

func (s *shelf) put(u *unfinished) {
	s.drop(u.model, u.id())
	s.mu.Lock()
	defer s.mu.Unlock()
	s.objects = append(s.objects, u)
}

func (s *shelf) drop(m *model, id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.objects = slices.DeleteFunc(s.objects, func(u *unfinished) bool { return u.model == m && u.id() == id })
}

func (s *shelf) ofType(m *model) []*unfinished {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.objects), func(u *unfinished) bool { return u.model != m })
}

// take removes an object, and reports whether it was still there.
func (s *shelf) take(u *unfinished) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	before := len(s.objects)
	s.objects = slices.DeleteFunc(s.objects, func(other *unfinished) bool { return other == u })
	return len(s.objects) < before
}

// planRest returns what is left to do, or false if config is not that of this object.
func (u *unfinished) planRest(ctx context.Context, client Client, config cty.Value) (cty.Value, bool) {
	plan := &Plan{Resource: u.model.Resource, Client: client, Prior: u.state, Config: config, model: u.model}
	if plan.run(ctx, u.stored) != nil || len(plan.replace) > 0 || plan.keepsImmutable {
		return cty.NilVal, false
	}
	// The protocol has no addresses, so the required arguments tell siblings apart.
	isAnother := slices.ContainsFunc(u.model.root.fields, func(f *field) bool {
		followsCreate := slices.ContainsFunc(u.model.Routes, func(r Route) bool { return r.Name == f.Route && r.AfterCreate })
		return f.Required && f.block == nil && !followsCreate && plan.Changes(f.name)
	})
	return plan.Planned, !isAnother
}

// planSuccession returns the private state for the plan of a create, which may be half of a tainted object's replacement.
func (s *server) planSuccession(ctx context.Context, plan *Plan) private {
	planned := private{Finishes: map[string]private{}, Discards: map[string]private{}}
	for _, u := range s.refreshed.ofType(plan.model) {
		if u.broken != nil {
			// No apply could lift the guard of a tainted object, so the configuration's counts.
			former := u.stored
			former.Guard = plan.model.guard(plan.Planned)
			planned.Discards[u.id()] = former
		} else if _, ok := u.planRest(ctx, s.client, plan.Config); ok {
			planned.Finishes[u.id()] = u.stored
			plan.Warn("This replacement keeps the object", fmt.Sprintf("The create of %s did not finish, so Terraform shows it as tainted. "+
				"Unless create_before_destroy is set, the apply deletes nothing, and finishes that create. "+
				"To get a new object instead, destroy this one first.", u.id()))
		}
	}
	return planned
}

// takeUnfinished turns a create into the update that finishes an object which this apply has spared, if there is one.
func (op *Op) takeUnfinished(ctx context.Context) bool {
	for _, u := range op.server.spared.ofType(op.model) {
		if rest, ok := u.planRest(ctx, op.Client, op.Config); ok && op.server.spared.take(u) {
			op.Prior, op.State, op.Planned, op.exists = u.state, u.state, rest, true
			op.resume(u.stored)
			return true
		}
	}
	return false
}

// explainUnfinishedCreate returns what to report of a create whose object is in state.
// After Ctrl-C no dependent will run, so a warning is enough and nothing is tainted.
func (op *Op) explainUnfinishedCreate(ctx context.Context, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(ctx.Err(), context.Canceled):
		op.Warn("The create was interrupted", "The object is in state, and the next apply picks up where this one stopped.")
		return nil
	case op.broken != nil:
		return fmt.Errorf("%w\n\nThe object exists, so it is in state. The next apply replaces it, unless the server has repaired it by then", err)
	default:
		return fmt.Errorf("%w\n\nThe object may exist, so it is in state. Terraform will show it as tainted, "+
			"but the next apply keeps it and finishes what is left", err)
	}
}
