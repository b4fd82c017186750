package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
)

// Plans and results carry UnsafeToUseLegacyTypeSystem, as all of SDKv2's do: without
// it Terraform allows neither computed blocks nor defaults on plain arguments.

func (s *server) PlanResourceChange(ctx context.Context, req *tfprotov5.PlanResourceChangeRequest) (*tfprotov5.PlanResourceChangeResponse, error) {
	resp := &tfprotov5.PlanResourceChangeResponse{UnsafeToUseLegacyTypeSystem: true, PlannedIdentity: req.PriorIdentity}
	resp.Diagnostics = guarded("Cannot plan "+req.TypeName, func(r *report) error {
		m := s.model(Managed, req.TypeName)
		prior, priorErr := decode(req.PriorState, m.root.typ)
		config, configErr := decode(req.Config, m.root.typ)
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
		r.warn(plan.warnings)
		for _, at := range plan.replace {
			resp.RequiresReplace = append(resp.RequiresReplace, attributePath(at.path))
		}
		if prior.IsNull() {
			stored, resp.PlannedIdentity = private{}, nil
		}
		stored.Guard = m.guard(prior)
		resp.PlannedPrivate = stored.encode()
		resp.PlannedState, err = encode(plan.Planned, m.root.typ)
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
		prior, priorErr := decode(req.PriorState, m.root.typ)
		planned, plannedErr := decode(req.PlannedState, m.root.typ)
		config, configErr := decode(req.Config, m.root.typ)
		stored, privateErr := decodePrivate(req.PlannedPrivate)
		if err := errors.Join(priorErr, plannedErr, configErr, privateErr); err != nil {
			return err
		}
		stored.Guard = ""
		resp.Private = stored.encode()
		r.conceal(m.root, prior)
		r.conceal(m.root, config)

		op := s.newOp(m, prior)
		op.Prior, op.Planned, op.Config = prior, planned, config
		op.resume(stored)
		state, err := op.apply(ctx, r)
		r.warn(op.warnings)
		r.fail(err)

		if !state.IsNull() && !planned.IsNull() {
			owned := pathSet{}
			if err != nil {
				// A reset that was not reached has to be planned again.
				owned.unchanged(op.owned, m.root, prior, state, address{})
			}
			owned.own(m.root, config, state, address{})
			resp.Private = private{Owned: owned.sorted(), Applied: true, Pending: op.Pending, Notes: op.Notes, Imported: stored.Imported && err != nil}.encode()
		}
		resp.NewIdentity = s.identity(m, state)
		resp.NewState, err = encode(state, m.root.typ)
		return err
	})
	return resp, nil
}

// apply returns what state should hold afterwards, whether or not there is an error.
func (op *Op) apply(ctx context.Context, r *report) (cty.Value, error) {
	m := op.model
	switch {
	case op.Planned.IsNull():
		r.summary = "Cannot delete " + m.typeName
		ctx, cancel := m.withTimeout(ctx, "delete", op.Prior)
		defer cancel()
		// A tainted object is replaced without a plan that could have refused it.
		err := m.refuseDeletion(op.Prior, "destroyed")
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
		err := op.create(ctx)
		if !op.exists {
			return m.null(), err
		}
		state, err := op.settle(ctx, err)
		return state, op.explainUnfinishedCreate(ctx, err)

	default:
		r.summary = "Cannot update " + m.typeName
		ctx, cancel := m.withTimeout(ctx, "update", op.Planned)
		defer cancel()
		return op.settle(ctx, op.update(ctx))
	}
}

// explainUnfinishedCreate deals with Terraform's tainting of every create that fails.
// After Ctrl-C no dependent will run, so a warning is enough and spares the object.
func (op *Op) explainUnfinishedCreate(ctx context.Context, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(ctx.Err(), context.Canceled):
		op.Warn("The create was interrupted", "The object is in state, and the next apply picks up where this one stopped.")
		return nil
	default:
		return fmt.Errorf("%w\n\nThe object may exist, so it is in state, where Terraform marks it for replacement. "+
			"To keep it instead, run `terraform untaint` on it: the next apply then finishes what is left", err)
	}
}
