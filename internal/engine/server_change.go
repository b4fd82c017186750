package engine

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"

	"terraform.local/plumbline/internal/engine/value"
)

// Plans and results carry UnsafeToUseLegacyTypeSystem, as all of SDKv2's do: without
// it Terraform allows neither computed blocks nor defaults on plain arguments.

func (s *server) PlanResourceChange(ctx context.Context, req *tfprotov5.PlanResourceChangeRequest) (*tfprotov5.PlanResourceChangeResponse, error) {
	resp := &tfprotov5.PlanResourceChangeResponse{UnsafeToUseLegacyTypeSystem: true, PlannedIdentity: req.PriorIdentity}
	resp.Diagnostics = guarded("Cannot plan "+req.TypeName, func(r *report) error {
		m := s.model(Managed, req.TypeName)
		prior, priorErr := m.decode(req.PriorState)
		config, configErr := m.decode(req.Config)
		stored, privateErr := decodePrivate(req.PriorPrivate)
		if err := errors.Join(priorErr, configErr, privateErr); err != nil {
			return err
		}
		plan := &Plan{Resource: m.Resource, Client: s.client, Prior: prior, Config: config, model: m}
		err := plan.run(s.StopContext(ctx), stored)
		if err != nil {
			r.conceal(m.root, config)
			return err
		}
		for _, at := range plan.replace {
			resp.RequiresReplace = append(resp.RequiresReplace, attributePath(m.publishedPath(at.path)))
		}
		if prior.IsNull() {
			resp.PlannedIdentity = nil
			// With private state, this is the second plan of a replacement, and the delete needs what the old object owned.
			if len(req.PriorPrivate) == 0 {
				stored = s.planSuccession(s.StopContext(ctx), plan)
			}
		} else if stored.Unfinished {
			s.refreshed.drop(m, value.Text(prior, "id")) // it has a plan of its own, so no create stands for it
		}
		r.warn(plan.warnings)
		stored.Guard = m.guard(prior)
		resp.PlannedPrivate = stored.encode()
		if resp.PlannedState = req.PriorState; prior.IsNull() || !plan.Planned.RawEquals(prior) {
			resp.PlannedState, err = m.encode(plan.Planned)
		}
		return err
	})
	return resp, nil
}

func (s *server) ApplyResourceChange(ctx context.Context, req *tfprotov5.ApplyResourceChangeRequest) (*tfprotov5.ApplyResourceChangeResponse, error) {
	s.reads.invalidate()
	defer s.reads.invalidate()
	ctx = s.StopContext(ctx)

	resp := &tfprotov5.ApplyResourceChangeResponse{UnsafeToUseLegacyTypeSystem: true, NewState: req.PriorState, NewIdentity: req.PlannedIdentity}
	resp.Diagnostics = guarded("Cannot apply "+req.TypeName, func(r *report) error {
		m := s.model(Managed, req.TypeName)
		prior, priorErr := m.decode(req.PriorState)
		planned, plannedErr := m.decode(req.PlannedState)
		config, configErr := m.decode(req.Config)
		stored, privateErr := decodePrivate(req.PlannedPrivate)
		if err := errors.Join(priorErr, plannedErr, configErr, privateErr); err != nil {
			return err
		}
		succession := stored
		if former, ok := succession.Discards[value.Text(prior, "id")]; ok {
			stored = former // which stays if the delete fails
		} else if prior.IsNull() {
			stored = private{} // a new object inherits nothing from one that it replaces
		}
		stored.Guard, stored.Finishes, stored.Discards = "", nil, nil
		resp.Private = stored.encode()
		r.conceal(m.root, prior)
		r.conceal(m.root, config)

		op := s.newOp(m, prior)
		op.Prior, op.Planned, op.Config = prior, planned, config
		op.resume(stored)
		state, err := op.apply(ctx, r, succession)
		r.warn(op.warnings)
		r.fail(err)

		if !state.IsNull() && !planned.IsNull() {
			owned := pathSet{}
			if err != nil {
				// A reset that was not reached has to be planned again.
				owned.unchanged(op.owned, m.root, op.Prior, state, address{})
			}
			owned.own(m.root, config, state, address{})
			next := private{
				Owned: owned.sorted(), Applied: true, Pending: op.Pending, Notes: op.Notes,
				Imported: stored.Imported && err != nil, Unfinished: prior.IsNull() && err != nil,
			}
			if prior.IsNull() && !s.options.Repeatable {
				next.Created = time.Now().Unix()
			}
			resp.Private = next.encode()
		}
		resp.NewIdentity = s.identity(m, state)
		resp.NewState, err = m.encode(state)
		return err
	})
	return resp, nil
}

// apply returns what state should hold afterwards, whether or not there is an error or a panic.
func (op *Op) apply(ctx context.Context, r *report, succession private) (cty.Value, error) {
	m := op.model
	switch {
	case op.Planned.IsNull():
		r.summary = "Cannot delete " + m.typeName
		ctx, cancel := m.withTimeout(ctx, "delete", op.Prior)
		defer cancel()
		id := op.Param("id")
		if stored, isSpared := succession.Finishes[id]; isSpared {
			op.server.spared.put(&unfinished{model: m, state: op.Prior, stored: stored})
			return m.null(), nil
		}
		// A tainted object is replaced without a plan that could have refused it.
		err := m.refuseDeletion(op.Prior, "destroyed")
		if former, isBroken := succession.Discards[id]; isBroken {
			err = m.refusal(former.Guard, "replaced")
		}
		if err == nil && !m.abandons(op.Prior) {
			err = op.delete(ctx)
		}
		if err != nil {
			return op.Prior, err
		}
		return m.null(), nil

	case op.Prior.IsNull():
		r.summary = "Cannot create " + m.typeName
		ctx, cancel := m.withTimeout(ctx, "create", op.Planned)
		defer cancel()
		create := op.create
		if op.takeUnfinished(ctx) {
			create = op.update
		}
		err := Recovered(func() error { return create(ctx) })
		if !op.exists {
			return m.null(), err
		}
		state, err := op.settle(ctx, err)
		return state, op.explainUnfinishedCreate(ctx, cmp.Or(err, op.broken))

	default:
		r.summary = "Cannot update " + m.typeName
		ctx, cancel := m.withTimeout(ctx, "update", op.Planned)
		defer cancel()
		return op.settle(ctx, Recovered(func() error { return op.update(ctx) }))
	}
}
