package tfe

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// resource is an object as a reply shows it.
type resource struct {
	ID            string `json:"id"`
	Type          string `json:"type"`
	Attributes    attrs  `json:"attributes"`
	Relationships attrs  `json:"relationships,omitempty"`
	Links         attrs  `json:"links,omitempty"`

	related map[string][]*object // what each relationship can include
}

type identifier struct {
	ID   string `json:"id"`
	Type string `json:"type"`
}

func (r *resource) relateOne(name string, target *object) {
	r.Relationships[name], r.related[name] = attrs{"data": nil}, nil
	if target != nil {
		r.Relationships[name] = attrs{"data": identifier{target.publicID(), target.kind.typ}}
		r.related[name] = []*object{target}
	}
}

func (r *resource) relateMany(name string, targets []*object) {
	data := make([]identifier, len(targets))
	for i, target := range targets {
		data[i] = identifier{target.publicID(), target.kind.typ}
	}
	r.Relationships[name], r.related[name] = attrs{"data": data}, targets
}

func (c *call) render(o *object) *resource {
	k := o.kind
	r := &resource{
		ID: o.publicID(), Type: k.typ, Attributes: maps.Clone(o.Attrs),
		Relationships: attrs{}, Links: attrs{}, related: map[string][]*object{},
	}
	for name := range strings.FieldsSeq(k.secrets) {
		delete(r.Attributes, name)
	}
	if k.parentAs != "" {
		r.relateOne(k.parentAs, c.parent(o))
	}
	for name, l := range k.links {
		if l.many {
			r.relateMany(name, c.targets(o, name))
		} else {
			r.relateOne(name, c.target(o, name))
		}
	}
	for name, kind := range k.children {
		r.relateMany(name, keep(c.children(o, kind), c.sees))
	}
	if k.view != nil {
		k.view(c, o, r)
	}
	return r
}

// includePaths returns the include parameter as paths of relationship names.
func (c *call) includePaths() [][]string {
	var paths [][]string
	for _, parameter := range c.query["include"] {
		for path := range strings.FieldsFuncSeq(parameter, func(r rune) bool { return r == ',' }) {
			paths = append(paths, strings.Split(strings.ReplaceAll(path, "_", "-"), "."))
		}
	}
	return paths
}

// relateIfIncluded shows a relationship only when the request includes it. It is for
// members that come and go in parallel with reads of their holder, whose reply must not vary with them.
func (c *call) relateIfIncluded(r *resource, name string, members func() []*object) {
	if slices.ContainsFunc(c.includePaths(), func(path []string) bool { return slices.Contains(path, name) }) {
		r.relateMany(name, keep(members(), c.sees))
	}
}

func (c *call) checkIncludes(k *kind) error {
	for _, path := range c.includePaths() {
		if !oneOf(path[0], k.includes) {
			return refuse(http.StatusBadRequest, "Invalid include parameter: %s", strings.Join(path, "."))
		}
	}
	return nil
}

// include adds to a document the objects that the request asked to see beside the primary ones.
func (c *call) include(document attrs, primary ...*resource) attrs {
	var included []*resource
	rendered := map[identifier]*resource{}
	for _, level := range c.includePaths() {
		from := primary
		for _, name := range level {
			var next []*resource
			for _, holder := range from {
				for _, o := range keep(holder.related[name], c.sees) {
					id := identifier{o.ID, o.kind.typ}
					if rendered[id] == nil {
						rendered[id] = c.render(o)
						included = append(included, rendered[id])
					}
					next = append(next, rendered[id])
				}
			}
			from = next
		}
	}
	if len(included) > 0 {
		document["included"] = included
	}
	return document
}

func (c *call) respond(status int, o *object) error {
	r := c.render(o)
	c.status, c.reply = status, c.include(attrs{"data": r}, r)
	return nil
}

func (c *call) show(o *object) error {
	if o == nil || !c.sees(o) {
		return errNotFound
	}
	if err := c.checkIncludes(o.kind); err != nil {
		return err
	}
	return c.respond(http.StatusOK, o)
}

// sendAs replies with something other than a JSON:API document.
func (c *call) sendAs(contentType string, reply any) error {
	c.header.Set("Content-Type", contentType)
	c.status, c.reply = http.StatusOK, reply
	return nil
}

func (c *call) sendJSON(reply any) error { return c.sendAs("application/json", reply) }

// list replies with the objects that the caller sees and the query selects.
func (c *call) list(kindName string, objects []*object) error {
	k := c.kinds[kindName]
	if err := c.checkIncludes(k); err != nil {
		return err
	}
	for parameter, values := range c.query {
		if pass, value := k.filters[parameter], strings.Join(values, ","); pass != nil && value != "" {
			objects = keep(objects, func(o *object) bool { return pass(c, o, value) })
		}
	}
	objects = keep(objects, c.sees)
	if attribute, descending := strings.CutPrefix(c.query.Get("sort"), "-"); attribute != "" {
		slices.SortStableFunc(objects, func(a, b *object) int { return cmp.Compare(a.text(attribute), b.text(attribute)) })
		if descending {
			slices.Reverse(objects)
		}
	}
	document := attrs{}
	if k.paging == alwaysPaged || k.paging == pagedOnRequest && (c.query.Has("page[number]") || c.query.Has("page[size]")) {
		objects = c.page(document, objects)
	}
	data := make([]*resource, len(objects))
	for i, o := range objects {
		data[i] = c.render(o)
	}
	document["data"] = data
	c.status, c.reply = http.StatusOK, c.include(document, data...)
	return nil
}

const defaultPageSize, maxPageSize = 20, 100

// page returns the requested page, and describes it in the document.
func (c *call) page(document attrs, objects []*object) []*object {
	size := min(cmp.Or(max(0, integer(c.query.Get("page[size]"))), defaultPageSize), maxPageSize)
	current := max(1, integer(c.query.Get("page[number]")))
	last := max(1, (len(objects)+size-1)/size)
	address := func(page int) string {
		query := maps.Clone(c.query)
		query.Set("page[number]", strconv.Itoa(page))
		query.Set("page[size]", strconv.Itoa(size))
		return c.absolute(c.request.URL.EscapedPath() + "?" + query.Encode())
	}
	meta := attrs{
		"current-page": current, "page-size": size, "prev-page": nil, "next-page": nil,
		"total-pages": last, "total-count": len(objects),
	}
	addresses := attrs{"self": address(current), "first": address(1), "prev": nil, "next": nil, "last": address(last)}
	if current > 1 {
		meta["prev-page"], addresses["prev"] = current-1, address(current-1)
	}
	if current < last {
		meta["next-page"], addresses["next"] = current+1, address(current+1)
	}
	document["meta"], document["links"] = attrs{"pagination": meta}, addresses
	if current > last {
		return nil
	}
	return objects[(current-1)*size : min(current*size, len(objects))]
}
