package gcp

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"terraform.local/plumbline/internal/engine"
)

// Call is an update method, and what its request takes from the object.
type Call struct {
	Verb, Suffix string
	// UpdateMask lists the transferred fields in the updateMask parameter.
	UpdateMask bool
	Transfers  []Transfer
}

// Transfer copies the value at a dotted path of the object to one of the request.
type Transfer struct {
	From, To string
	// Always sends it although it has not changed.
	Always bool
	// Quoted sends a number as a string, as the API wants 64-bit integers.
	Quoted bool
}

// Update sends one step. The API replaces blocks whole, so each is sent as it is
// live, fields that Terraform does not know included, with the step's changes made in it.
func (r *Resource) Update(ctx context.Context, op *engine.Op, step *engine.Step) error {
	call := r.Calls[step.Route]
	before, err := r.Codec.expand(step.Before, false)
	if err != nil {
		return err
	}
	after, err := r.Codec.expand(step.After, false)
	if err != nil {
		return err
	}
	changed := slices.DeleteFunc(slices.Clone(call.Transfers), func(t Transfer) bool {
		return !t.Always && reflect.DeepEqual(at(before, t.From), at(after, t.From))
	})
	if !slices.ContainsFunc(changed, func(t Transfer) bool { return !t.Always }) {
		return nil
	}
	needsLive := slices.ContainsFunc(changed, func(t Transfer) bool {
		return t.Always || isObject(at(before, t.From)) || isObject(at(after, t.From))
	})
	return r.Mutate(ctx, op, call.Verb, func() (*Request, error) {
		var live Object
		if needsLive {
			if live, err = r.Live(ctx, op); err != nil {
				return nil, err
			}
		}
		return call.request(changed, live, before, merge(live, before, after)), nil
	})
}

// Live returns the object as the server sends it.
func (r *Resource) Live(ctx context.Context, op *engine.Op) (Object, error) {
	self, err := r.SelfLink.URL(op.Param)
	if err != nil {
		return nil, err
	}
	return r.get(ctx, op, self)
}

func (c Call) request(transfers []Transfer, live, before, wanted Object) *Request {
	body := Object{}
	var mask []string
	for _, t := range transfers {
		sent := at(wanted, t.From)
		if sent == nil && t.Always {
			sent = at(live, t.From) // such as the version of a block that is being removed
		} else if sent == nil {
			sent = switchedOff(at(before, t.From))
		}
		if sent == nil {
			continue
		}
		if t.Quoted {
			sent = fmt.Sprint(sent)
		}
		put(body, t.To, sent)
		if !t.Always {
			mask = append(mask, t.To)
		}
	}
	if c.UpdateMask {
		return &Request{Suffix: c.Suffix + "?updateMask=" + url.QueryEscape(strings.Join(mask, ",")), Body: body}
	}
	return &Request{Suffix: c.Suffix, Body: body}
}

// merge returns live with the differences between before and after made in it.
func merge(live, before, after Object) Object {
	merged := Object{}
	maps.Copy(merged, live)
	for key := range before {
		if _, kept := after[key]; !kept {
			delete(merged, key)
		}
	}
	for key, wanted := range after {
		inner, nested := wanted.(Object)
		liveInner, _ := live[key].(Object)
		beforeInner, _ := before[key].(Object)
		switch {
		case reflect.DeepEqual(before[key], wanted):
		case nested:
			merged[key] = merge(liveInner, beforeInner, inner)
		default:
			merged[key] = wanted
		}
	}
	return merged
}

// switchedOff returns what to send for a value that has been removed: its zero,
// which for an object spells out the switches that were on.
func switchedOff(was any) any {
	switch was := was.(type) {
	case bool:
		return false
	case string:
		return ""
	case json.Number:
		return json.Number("0")
	case []any:
		return []any{}
	case Object:
		off := Object{}
		for key, inner := range was {
			if inner == true {
				off[key] = false
			}
		}
		return off
	default:
		return nil
	}
}

func isObject(v any) bool {
	_, ok := v.(Object)
	return ok
}

func at(object Object, path string) (found any) {
	for name := range strings.SplitSeq(path, ".") {
		found = object[name]
		object, _ = found.(Object)
	}
	return found
}

func put(object Object, path string, v any) {
	name, rest, nested := strings.Cut(path, ".")
	if !nested {
		object[name] = v
		return
	}
	inner := Object{}
	if existing, ok := object[name].(Object); ok {
		inner = maps.Clone(existing) // it may be part of a shared reading
	}
	put(inner, rest, v)
	object[name] = inner
}
