package tfe

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// object is anything that the API stores. Attribute values are replaced, never
// changed in place, so copies may share them.
type object struct {
	Kind       string              `json:"kind"`
	ID         string              `json:"id"`
	Parent     string              `json:"parent,omitempty"`
	Key        string              `json:"key,omitempty"`
	Generation int                 `json:"generation"`
	Sequence   int                 `json:"sequence,omitempty"`
	Attrs      attrs               `json:"attributes"`
	Links      map[string][]string `json:"links"`
	Private    attrs               `json:"private"` // what no reply shows directly
	Content    []byte              `json:"content,omitempty"`
	Progress   *progress           `json:"progress,omitempty"`

	kind *kind
}

func (o *object) text(name string) string { return as[string](o.Attrs[name]) }
func (o *object) flag(name string) bool   { return as[bool](o.Attrs[name]) }

func (o *object) link(name string) string {
	if ids := o.Links[name]; len(ids) > 0 {
		return ids[0]
	}
	return ""
}

// publicID is the ID that the API shows: organizations go by name.
func (o *object) publicID() string {
	if o.Kind == "organization" {
		return o.text("name")
	}
	return o.ID
}

func (o *object) clone() *object {
	c := *o
	c.Attrs, c.Links, c.Private = maps.Clone(o.Attrs), maps.Clone(o.Links), maps.Clone(o.Private)
	return &c
}

func (o *object) naturalKey() string {
	var parts []string
	for name := range strings.FieldsSeq(o.kind.key) {
		parts = append(parts, cmp.Or(o.link(name), o.kind.fold(o.text(name)), as[string](o.Private[name])))
	}
	return strings.Join(parts, "/")
}

// listOrder does not depend on the order in which unrelated objects were made.
func listOrder(a, b *object) int {
	if order := cmp.Or(cmp.Compare(b.Sequence, a.Sequence), cmp.Compare(a.Key, b.Key)); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.Generation, b.Generation), cmp.Compare(a.ID, b.ID))
}

// slot addresses an index: the objects of a kind under a parent, with a key, or with a link to a target.
type slot struct{ id, kind, name string }

// store holds the objects and the indexes over them.
type store struct {
	kinds       map[string]*kind
	objects     map[string]*object
	generations map[string]int

	byParent map[slot][]*object
	byKey    map[slot][]*object
	byTarget map[slot][]*object
	bySecret map[string]*object
	// unfinished holds the runs that may still move.
	unfinished map[string]*object
}

func newStore(kinds map[string]*kind) *store {
	return &store{
		kinds: kinds, objects: map[string]*object{}, generations: map[string]int{},
		byParent: map[slot][]*object{}, byKey: map[slot][]*object{}, byTarget: map[slot][]*object{},
		bySecret: map[string]*object{}, unfinished: map[string]*object{},
	}
}

// draft returns an unsaved object that holds the kind's defaults.
func (s *store) draft(kindName string, parent *object) *object {
	k := s.kinds[kindName]
	o := &object{Kind: kindName, kind: k, Attrs: attrs{}, Links: map[string][]string{}, Private: attrs{}}
	if parent != nil {
		o.Parent = parent.ID
	}
	for _, defaults := range []attrs{k.writable, k.readOnly} {
		for name, value := range defaults {
			o.Attrs[name] = initial(value)
		}
	}
	return o
}

func initial(declared any) any {
	if _, null := declared.(unset); null {
		return nil
	}
	return declared
}

// insert saves a draft, under an ID derived from its place unless it has one.
func (s *store) insert(o *object) {
	o.Key = o.naturalKey()
	place := o.Kind + "|" + o.Parent + "|" + o.Key
	s.generations[place]++
	o.Generation = s.generations[place]
	o.ID = cmp.Or(o.ID, o.kind.prefix+"-"+digest(16, place, o.Generation))
	if o.kind.sequenced {
		o.Sequence = 1
		if newest := first(s.byParent[slot{id: o.Parent, kind: o.Kind}]); newest != nil {
			o.Sequence += newest.Sequence
		}
	}
	s.index(o)
}

// edit applies a change that affects an object's key or links.
func (s *store) edit(o *object, change func()) {
	s.unindex(o)
	change()
	o.Key = o.naturalKey()
	s.index(o)
}

// setLink points a link at the targets that are not nil.
func (s *store) setLink(o *object, name string, targets ...*object) {
	s.edit(o, func() { o.Links[name] = ids(targets...) })
}

func ids(objects ...*object) []string {
	var out []string
	for _, o := range objects {
		if o != nil {
			out = append(out, o.ID)
		}
	}
	return out
}

func (s *store) eachSlot(o *object, visit func(map[slot][]*object, slot)) {
	visit(s.byParent, slot{id: o.Parent, kind: o.Kind})
	visit(s.byKey, slot{o.Parent, o.Kind, o.Key})
	for name, targets := range o.Links {
		for _, id := range targets {
			visit(s.byTarget, slot{id, o.Kind, name})
		}
	}
}

func (s *store) index(o *object) {
	s.objects[o.ID] = o
	s.eachSlot(o, func(index map[slot][]*object, at slot) {
		if i, found := slices.BinarySearchFunc(index[at], o, listOrder); !found {
			index[at] = slices.Insert(index[at], i, o)
		}
	})
	if o.Kind == "token" {
		s.bySecret[tokenSecret(o)] = o
	}
	if o.Progress != nil {
		s.unfinished[o.ID] = o
	}
}

func (s *store) unindex(o *object) {
	delete(s.objects, o.ID)
	s.eachSlot(o, func(index map[slot][]*object, at slot) {
		if i, found := slices.BinarySearchFunc(index[at], o, listOrder); found {
			index[at] = slices.Delete(index[at], i, i+1)
		}
		if len(index[at]) == 0 {
			delete(index, at)
		}
	})
	if o.Kind == "token" {
		delete(s.bySecret, tokenSecret(o))
	}
	delete(s.unfinished, o.ID)
}

// remove deletes objects with their children, and follows the rules of the links to them.
func (s *store) remove(objects ...*object) {
	for _, o := range slices.Clone(objects) {
		if o == nil || s.objects[o.ID] != o {
			continue
		}
		s.unindex(o)
		for _, k := range s.kinds {
			s.remove(s.children(o, k.name)...)
			for name, l := range k.links {
				for _, holder := range slices.Clone(s.referrers(o, k.name, name)) {
					if l.onDelete == cascade {
						s.remove(holder)
					} else {
						s.setLink(holder, name, s.targets(holder, name)...)
					}
				}
			}
		}
	}
}

// userOf returns an object that keeps o from being deleted.
func (s *store) userOf(o *object) *object {
	var users []*object
	for _, k := range s.kinds {
		for name, l := range k.links {
			if l.onDelete == restrict {
				users = append(users, s.referrers(o, k.name, name)...)
			}
		}
	}
	slices.SortFunc(users, listOrder)
	return first(users)
}

func idOf(o *object) string {
	if o == nil {
		return ""
	}
	return o.ID
}

// children returns the index's own slice, in list order. A nil parent is the site.
func (s *store) children(parent *object, kind string) []*object {
	return s.byParent[slot{id: idOf(parent), kind: kind}]
}

// referrers returns the index's own slice of the objects whose link points at target.
func (s *store) referrers(target *object, kind, link string) []*object {
	return s.byTarget[slot{target.ID, kind, link}]
}

func (s *store) find(parent *object, kind, key string) *object {
	return first(s.byKey[slot{idOf(parent), kind, s.kinds[kind].fold(key)}])
}

// get finds an object of a kind by its public ID.
func (s *store) get(kind, id string) *object {
	if kind == "organization" {
		return s.find(nil, kind, id)
	}
	if o := s.objects[id]; o != nil && o.kind.is(kind) {
		return o
	}
	return nil
}

func (s *store) parent(o *object) *object { return s.objects[o.Parent] }

func (s *store) target(o *object, link string) *object { return s.objects[o.link(link)] }

func (s *store) targets(o *object, link string) []*object {
	var out []*object
	for _, id := range o.Links[link] {
		if target := s.objects[id]; target != nil {
			out = append(out, target)
		}
	}
	return out
}

// organization returns the organization that o is or belongs to, if any.
func (s *store) organization(o *object) *object {
	for o != nil && o.Kind != "organization" {
		o = s.parent(o)
	}
	return o
}
