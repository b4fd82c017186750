package tfe

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hashicorp/go-cty/cty"

	"terraform.local/plumbline/internal/engine"
	"terraform.local/plumbline/internal/engine/link"
	"terraform.local/plumbline/internal/engine/value"
	"terraform.local/plumbline/internal/transport"
)

const (
	// snapshotAge bounds how long others have had to add an object that a snapshot lacks.
	snapshotAge = time.Minute
	// lastLookTime is spent, even after Ctrl-C, on finding out whether a create took effect.
	lastLookTime = 5 * time.Second
)

// creations is what a client needs to tell the object of a lost reply from one that was there before.
type creations struct {
	snapshots sync.Map // search URL to *snapshot
	keys      sync.Map // natural key to *sync.Mutex, so that two creates of one key take turns
	made      sync.Map // ID to when this client created the object, which its snapshots may lack
	names     atomic.Int64
}

// unique returns text that no other create uses. For a cassette it is the same in every run.
func (c *Client) unique() string {
	if c.options.Repeatable {
		return fmt.Sprint(c.creations.names.Add(1))
	}
	return strings.ToLower(rand.Text())
}

type snapshot struct {
	mu      sync.Mutex
	taken   time.Time
	objects []Object
}

// Create makes the object, applies the settings or adds the member.
func (m *Mapping) Create(ctx context.Context, op *engine.Op) error {
	c := m.begin(op)
	body := c.body(value.Null, op.State, func(f Field, v cty.Value) bool {
		switch {
		case m.Shape != Settings:
			return f.isGiven(v)
		case f.Read == "": // a secret that the server has already is replaced only on request
			return f.isGiven(value.Get(op.Config, f.Name))
		}
		// Settings that the plan shows as unset have to become so.
		return f.isGiven(v) || !f.Shared && !f.hasOwnWrite()
	})
	c.addConstants(body)
	m.Execution.expand(c, body, op.State, nil)
	switch m.Shape {
	case Member:
		if err := c.changeMember(ctx, http.MethodPost, body); err != nil {
			return c.blame(err)
		}
		op.Created(value.Attrs{"id": cty.StringVal(c.id(nil))})
		op.Observe(cty.EmptyObjectVal)
		c.noteOrganization(ctx, nil, true)
		return nil
	case Settings:
		return c.blame(c.adopt(ctx, body))
	}
	return c.blame(c.create(ctx, body))
}

// adopt starts to manage the settings of an object.
func (c *call) adopt(ctx context.Context, body *Body) (err error) {
	var object Object
	switch {
	case c.CreateURL != "":
		_, err = c.write(ctx, http.MethodPost, c.CreateURL, body)
		if refused, ok := errors.AsType[*Error](err); ok && refused.repeated && refused.Status == http.StatusConflict {
			err = nil // with the attempt whose reply was lost
		}
	case body.empty():
		object, err = c.fetch(ctx)
	default:
		object, err = c.patch(ctx, body)
	}
	if err != nil {
		return err
	}
	c.op.Created(nil)
	c.noteOrganization(ctx, object, true)
	return c.observe(ctx, object, false)
}

func (c *call) create(ctx context.Context, body *Body) error {
	url, err := fillURL(c.CreateURL, c.param)
	if err != nil {
		return err
	}
	attempt := &creation{call: c, request: Request{Method: http.MethodPost, URL: url, Data: body, Include: c.Include}}
	c.noteOrganization(ctx, nil, true)
	if c.Find != nil && addresses(c.Find.URL, c.param) {
		key, _ := c.client.creations.keys.LoadOrStore(c.Find.URL.Text(c.param)+c.Find.Match.describe(c.param), &sync.Mutex{})
		key.(*sync.Mutex).Lock()
		defer key.(*sync.Mutex).Unlock()
		if err := attempt.lookBefore(ctx); err != nil {
			return err
		}
	}
	object, err := attempt.run(ctx)
	if err != nil {
		return err
	}
	c.client.creations.made.Store(object.ID(), time.Now())
	// What the server chose may be part of the object's link.
	learned := value.Attrs{"id": cty.StringVal(c.id(object))}
	for _, f := range c.Fields {
		if f.ShownOnce || f.Read != "" && slices.Contains(c.SelfLink.Parameters(), f.Name) && c.op.Param(f.Name) == "" {
			learned[f.Name] = c.flattenField(f, object)
		}
	}
	c.op.Created(learned)
	if err := c.noteForClose(object); err != nil {
		return err
	}
	c.noteOrganization(ctx, object, false)
	return c.observe(ctx, object, true)
}

// creation is a POST that must take effect exactly once.
type creation struct {
	*call
	request Request
	// before holds the objects with our natural key that were there first, if canLook.
	before  []Object
	canLook bool
	// lost is set once an attempt may have taken effect without a reply.
	lost bool
}

// lookBefore notes what already has our key. Creates that search the same URL share one snapshot.
func (c *creation) lookBefore(ctx context.Context) error {
	url, err := fillURL(c.Find.URL, c.param)
	if err != nil {
		return err
	}
	// A parent that this client made had no children then, which is a snapshot for free.
	made, _ := c.client.creations.made.Load(path.Base(c.Parent.Text(c.param)))
	taken, _ := made.(time.Time)
	entry, _ := c.client.creations.snapshots.LoadOrStore(url, &snapshot{taken: taken})
	shared := entry.(*snapshot)
	shared.mu.Lock()
	defer shared.mu.Unlock()
	// In a cassette, which of two creates came first must not decide who sends the read.
	if time.Since(shared.taken) > snapshotAge || len(c.Find.Match) == 0 || c.op.Options.Repeatable {
		if shared.objects, err = c.candidates(ctx, *c.Find, url, c.findIncludes()); err != nil {
			shared.taken = time.Time{}
			return unlessRefused(err) // a token may be allowed to create what it cannot list
		}
		shared.taken = time.Now()
	}
	c.before, c.canLook = c.Find.Match.filter(shared.objects, c.param, c.Find.IgnoreCase), true
	if c.DeleteOnClose && len(c.Find.Match) == 0 && len(c.before) > 0 {
		return fmt.Errorf("there is a token at %s already, and there can be only one: opening another, as every plan does, "+
			"would revoke it. Delete it first, or keep the token in a managed resource", url)
	}
	if c.regenerates() && len(c.before) > 0 && !value.IsTrue(c.op.State, c.Regenerate) {
		return fmt.Errorf("%w\n\nOr set %s = true to revoke it and make a new one", c.alreadyExists(c.before[0]), c.Regenerate)
	}
	return nil
}

// regenerates reports whether a create replaces the one object that there can be.
func (c *creation) regenerates() bool {
	return c.Regenerate != "" && c.Find != nil && len(c.Find.Match) == 0
}

// findIncludes returns the includes if matching looks into related objects.
func (c *creation) findIncludes() []string {
	for at := range c.Find.Match {
		if strings.Contains(at, ".") && !strings.HasSuffix(at, ".id") {
			return c.Include
		}
	}
	return nil
}

func (c *creation) run(ctx context.Context) (object Object, err error) {
	err = c.client.Retry(ctx, func() error {
		if c.lost && !c.regenerates() {
			if object, err = c.recover(ctx); object != nil || err != nil {
				return transport.Final(err)
			}
		}
		reply, err := c.client.Attempt(ctx, c.request)
		if err == nil && reply.Object() == nil {
			err = transport.ForNoReply(errors.New("the reply has no object"))
		}
		if err != nil {
			c.lost = c.lost || transport.IsAmbiguous(err)
			return c.busy(err)
		}
		object = reply.Object()
		return nil
	})
	if _, unrecoverable := errors.AsType[*leftBehind](err); err == nil || unrecoverable {
		return object, err
	}
	if c.lost { // an earlier attempt may have landed late, or the last one unseen
		lastLook, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastLookTime)
		defer cancel()
		if object, lookErr := c.recover(lastLook); object != nil || lookErr != nil {
			return object, lookErr
		}
	}
	if c.canLook && IsStatus(err, http.StatusConflict, http.StatusUnprocessableEntity) && c.isAboutKey(err) {
		if existing, lookErr := c.search(ctx, *c.Find, c.param, c.findIncludes()); lookErr == nil && len(existing) > 0 {
			return nil, fmt.Errorf("%w\n\n%w", err, c.alreadyExists(existing[0]))
		}
	}
	return nil, err
}

func (c *creation) isAboutKey(err error) bool {
	refused, _ := errors.AsType[*Error](err)
	return refused.Status == http.StatusConflict || refused.Mentions("already") || refused.Mentions("taken") || refused.Mentions("unique")
}

// leftBehind is a create whose result could not be brought into state.
type leftBehind struct{ advice string }

func (e *leftBehind) Error() string { return e.advice }

// recover returns the object that a lost attempt made, or nil if it made none.
func (c *creation) recover(ctx context.Context) (Object, error) {
	unsure := fmt.Sprintf("the reply to POST %s was lost, so the object may exist without being in state. "+
		"Before you apply again, look for it on the server, and delete or import it", c.request.URL)
	if !c.canLook {
		return nil, &leftBehind{unsure}
	}
	found, err := c.search(ctx, *c.Find, c.param, c.Include)
	if err != nil {
		return nil, &leftBehind{fmt.Sprintf("%s. Looking for it failed too: %v", unsure, err)}
	}
	found = slices.DeleteFunc(found, func(candidate Object) bool {
		_, sibling := c.client.creations.made.Load(candidate.ID())
		return sibling || slices.ContainsFunc(c.before, func(old Object) bool { return old.ID() == candidate.ID() })
	})
	switch {
	case len(found) == 0:
		return nil, nil
	case len(found) > 1:
		return nil, &leftBehind{unsure}
	case slices.ContainsFunc(c.Fields, func(f Field) bool { return f.ShownOnce }):
		return nil, &leftBehind{fmt.Sprintf("the server created %s, but the only reply that shows its secret was lost. "+
			"Nobody holds that secret: delete %[1]s on the server, then apply again", found[0].ID())}
	}
	return found[0], nil
}

// alreadyExists gives the import block for an object, by its ID if a format takes that.
func (c *call) alreadyExists(object Object) error {
	lookup := func(name string) string {
		if name == "id" {
			return c.id(object)
		}
		return c.param(name)
	}
	formats := c.op.Resource.ImportFormats
	byID := slices.DeleteFunc(slices.Clone(formats), func(format link.Template) bool { return !slices.Contains(format.Parameters(), "id") })
	for _, format := range append(byID, formats...) {
		if format.CanFill(lookup) {
			return c.op.AlreadyExists(format.Text(lookup))
		}
	}
	return fmt.Errorf("%s already exists, and this configuration did not create it. Delete it, or choose another name", object.ID())
}

// busy marks for another attempt a refusal with the words that the definition names.
func (c *call) busy(err error) error {
	if refused, ok := errors.AsType[*Error](err); ok && c.BusyWhen != "" && refused.Mentions(c.BusyWhen) {
		return &transport.Transient{Err: err, Busy: true}
	}
	return err
}
