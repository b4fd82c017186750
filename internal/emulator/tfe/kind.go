package tfe

import (
	"regexp"
	"strings"
)

// kind is one row of the API's table. Fields that list names separate them with spaces.
type kind struct {
	name   string // also the wildcard that stands for such an object in routes
	family string // a wildcard shared by kinds that differ only in their JSON:API type
	typ    string // JSON:API type
	prefix string // of IDs

	// routes are "METHODS path". A path that ends in the kind's wildcard is an
	// object, one that goes on to name a link is that relationship, and any other
	// is a collection under the last wildcard.
	routes []string
	// parentAs names the relationship that shows the parent. A collection with no
	// wildcard takes the parent, of kind parentKind, from it or from a filter.
	parentAs, parentKind string

	key       string // attributes and links that make up the natural key
	unique    bool   // the key occurs once under a parent
	exactKey  bool   // case matters in the key, as it does in IDs
	sequenced bool   // listed newest first
	created   int    // the status of a create, if not 201

	writable  attrs // with their defaults, which also give their types
	readOnly  attrs
	required  string
	immutable string            // ignored on update
	secrets   string            // stored, and never read back
	enums     map[string]string // "a/b" reaches into an object; a list is checked by element
	formats   map[string]*regexp.Regexp
	stamps    string // timestamps: created-at, updated-at
	links     links
	children  map[string]string // relationship name to kind

	includes string
	filters  filters
	paging   paging

	// Permissions, looked up on the nearest workspace, project or organization
	// that defines them. Empty read is anyone who sees the parent; empty write is
	// an owner; empty create and destroy are the same as write.
	read, write, create, destroy string
	// permit replaces those permissions.
	permit func(c *call, o *object, change bool) bool

	prepare  func(*call, *write) error // checks and completes a draft; must not change the store
	saved    func(*call, *write)
	view     func(*call, *object, *resource) // adds what is computed
	deleting func(*call, *object) error
	receive  func(c *call, o *object, part string) error // takes an upload to a signed URL
}

// unset is the default of an attribute that starts as null. It names the JSON type.
type unset string

const (
	text    unset = "a string"
	number  unset = "a number"
	boolean unset = "true or false"
	record  unset = "an object"
	array   unset = "an array"
)

type paging int

const (
	alwaysPaged paging = iota
	neverPaged
	pagedOnRequest
)

// link is a stored relationship.
type link struct {
	kind     string
	many     bool
	readOnly bool
	onDelete deleteRule
}

type links = map[string]link

// deleteRule says what deleting a link's target does to the object that holds the link.
type deleteRule int

const (
	unlink deleteRule = iota
	cascade
	restrict
)

func toOne(kind string) link   { return link{kind: kind} }
func toMany(kind string) link  { return link{kind: kind, many: true} }
func ownedBy(kind string) link { return link{kind: kind, onDelete: cascade} }
func uses(kind string) link    { return link{kind: kind, onDelete: restrict} }
func tracks(kind string) link  { return link{kind: kind, readOnly: true} }

func (k *kind) is(name string) bool { return k.name == name || name != "" && k.family == name }

// fold returns the form of a key in which it is compared.
func (k *kind) fold(key string) string {
	if k.exactKey {
		return key
	}
	return strings.ToLower(key)
}

// filter reports whether an object passes one query parameter.
type filter func(c *call, o *object, value string) bool

type filters = map[string]filter

func containsFold(s, part string) bool {
	return strings.Contains(strings.ToLower(s), strings.ToLower(part))
}

func inList(s, commaSeparated string) bool {
	for item := range strings.SplitSeq(commaSeparated, ",") {
		if strings.EqualFold(item, s) {
			return true
		}
	}
	return false
}

// search matches part of any of the attributes.
func search(attributes ...string) filter {
	return func(_ *call, o *object, value string) bool {
		for _, name := range attributes {
			if containsFold(o.text(name), value) {
				return true
			}
		}
		return false
	}
}

// among matches an attribute against a comma-separated list.
func among(attribute string) filter {
	return func(_ *call, o *object, value string) bool { return inList(o.text(attribute), value) }
}

func linkedTo(name string) filter {
	return func(_ *call, o *object, value string) bool { return inList(o.link(name), value) }
}

// linkedToName matches the names of a link's targets.
func linkedToName(name string) filter {
	return func(c *call, o *object, value string) bool {
		return first(keep(c.targets(o, name), func(t *object) bool { return inList(t.text("name"), value) })) != nil
	}
}

var (
	identifierFormat = regexp.MustCompile(`^[A-Za-z0-9_-]{1,90}$`)
	emailFormat      = regexp.MustCompile(`^[^@\s]+@[^@\s]+$`)
	urlFormat        = regexp.MustCompile(`^https?://\S+$`)
	durationFormat   = regexp.MustCompile(`^[1-9]\d{0,3}[dh]$`)
)

type formats = map[string]*regexp.Regexp

type enums = map[string]string

const bothStamps = "created-at updated-at"
