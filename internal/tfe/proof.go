package tfe

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"terraform.local/plumbline/internal/engine"
	"terraform.local/plumbline/internal/engine/link"
)

const (
	// ownership is the permission on an organization that only its owners have. They see everything in it.
	ownership = "can-update"
	// readable stands in a list of permissions for "whoever can read the parent".
	readable = "read"
	// organizationNote is where private state keeps the organization of an object that has no such field.
	organizationNote = "organization"
)

// containers gives, for each collection whose objects hold others, the permissions on an
// organization that only come with sight of the whole collection.
var containers = map[string][]string{
	"agent-pools":   {"can-update-agent-pools"},
	"oauth-clients": {"can-update-oauth"},
	"policy-sets":   {"can-update-sentinel"},
	"projects":      {"can-create-project"},
	"tasks":         {"can-manage-run-tasks"},
	"varsets":       {"can-manage-varsets", "can-read-varsets"},
	"workspaces":    {"can-view-explorer"},
}

// organization returns the name of the organization that the object is in, if anything has shown it.
func (c *call) organization() string {
	return cmp.Or(c.op.Param("organization"), c.organizationOf(c.Parent), c.organizationOf(c.SelfLink), c.op.Notes[organizationNote])
}

func (c *call) organizationOf(object link.Template) string {
	name, _ := c.client.organizations.Load(path.Base(object.Text(c.op.Param)))
	return text(name)
}

// noteOrganization keeps the organization for the day when the object's parent is gone too, and
// can no longer be asked. If it is not known and ask is set, the parent is read for it.
func (c *call) noteOrganization(ctx context.Context, object Object, ask bool) {
	if c.op.Param("organization") != "" {
		return
	}
	ask = ask && (c.organization() == "" || c.op.Options.Repeatable)
	if parent, err := fillURL(c.Parent, c.op.Param); ask && parent != "" && err == nil {
		_, _ = c.get(ctx, parent, nil) // without it, a later proof fails safely
	}
	if name := cmp.Or(object.Text("organization.id"), c.organization()); name != "" {
		c.op.Notes[organizationNote] = name
	}
}

// proveGone follows a 404 for the object's own link. It returns [engine.ErrNotFound] only if the token would have seen the object.
func (c *call) proveGone(ctx context.Context, notFound error) error {
	self, err := fillURL(c.SelfLink, c.param)
	if err != nil {
		return err
	}
	if c.op.Imported && c.Parent != "" && !addresses(c.Parent, c.param) {
		return notFound // an import of an ID that names nothing
	}
	if name := c.organization(); name != "" {
		c.client.organizations.Store(path.Base(self), name) // its children are refreshed next
	}
	if c.Shape == Member {
		return c.verdict(notFound, self)(c.containerIsGone(ctx, self, nil))
	}
	proven, err := c.seesAllSiblings(ctx, self)
	if proven && c.HiddenWith != "" {
		proven, err = c.seesOrIsGone(ctx, c.HiddenWith)
	}
	return c.verdict(notFound, self)(proven, err)
}

// seesOrIsGone reports whether an object cannot be what hides another from the token.
func (c *call) seesOrIsGone(ctx context.Context, object link.Template) (bool, error) {
	address, err := fillURL(object, c.param)
	if err != nil {
		return false, err
	}
	if _, err = c.get(ctx, address, nil); IsStatus(err, http.StatusNotFound) {
		return c.containerIsGone(ctx, address, nil)
	}
	return err == nil, err
}

// proveUnlisted follows a read of a relationship that lacks the member.
func (c *call) proveUnlisted(ctx context.Context) error {
	missing := fmt.Errorf("the %s of %s lack %s", c.Members, c.SelfLink.Text(c.param), c.Find.Match.describe(c.param))
	return c.verdict(missing, "the entry")(c.seesAllSiblings(ctx, ""))
}

func (c *call) verdict(cause error, subject string) func(proven bool, err error) error {
	return func(proven bool, err error) error {
		if err != nil {
			return err
		}
		if proven {
			return fmt.Errorf("%s: %w", subject, engine.ErrNotFound)
		}
		first, _, _ := strings.Cut(cause.Error(), "\n")
		return fmt.Errorf("%s.\n\nEither %s is gone, or %s may not see it: the server answers alike, and the token's permissions "+
			"do not settle which. Nothing was removed from state. Use a token that sees all such objects, such as an owner's. "+
			"If you know that it is gone, drop it with `terraform state rm` and this resource's address", first, subject, c.client.tokenName())
	}
}

// seesAllSiblings reports whether the parent shows the token all its children of this kind, or is itself gone.
func (c *call) seesAllSiblings(ctx context.Context, self string) (bool, error) {
	if c.Parent == "" {
		return c.containerIsGone(ctx, self, c.VisibleWith)
	}
	address, err := fillURL(c.Parent, c.param)
	if err != nil {
		return false, err
	}
	parent, err := c.client.Get(ctx, address)
	if IsStatus(err, http.StatusNotFound) {
		return c.containerIsGone(ctx, address, nil)
	}
	if err != nil || permits(parent.Object(), c.VisibleWith) {
		return err == nil, err
	}
	var wider []string
	for _, permission := range c.VisibleWith {
		if name, ok := strings.CutPrefix(permission, "organization."); ok {
			wider = append(wider, name)
		}
	}
	if len(wider) == 0 {
		return false, nil
	}
	return c.containerIsGone(ctx, self, wider)
}

// containerIsGone reports whether a 404 for something directly under an organization can be believed.
func (c *call) containerIsGone(ctx context.Context, address string, visibleWith []string) (bool, error) {
	collection, rest, _ := strings.Cut(address, "/")
	name := url.PathEscape(c.organization())
	if collection == "organizations" {
		name, _, _ = strings.Cut(rest, "/")
	}
	if name == "" || collection == "admin" && !strings.HasPrefix(rest, "organizations/") {
		return false, nil
	}
	if collection == "admin" { // only a site administrator sees these
		return c.client.organizationIsGone(ctx, name)
	}
	organization, err := c.get(ctx, "organizations/"+name, nil)
	if IsStatus(err, http.StatusNotFound) {
		return c.client.organizationIsGone(ctx, name)
	}
	if err != nil || address == "organizations/"+name {
		return false, err
	}
	return permits(organization, slices.Concat([]string{ownership}, visibleWith, containers[collection])), nil
}

// organizationIsGone asks the admin API, the only place where all organizations can be seen.
func (c *Client) organizationIsGone(ctx context.Context, escapedName string) (bool, error) {
	if _, err := c.Get(ctx, "admin/organizations/"+escapedName); !IsStatus(err, http.StatusNotFound) {
		return false, unlessRefused(err)
	}
	_, err := c.Get(ctx, withQuery("admin/organizations", "page[size]", "1"))
	return err == nil, unlessRefused(err)
}

func unlessRefused(err error) error {
	if IsStatus(err, http.StatusNotFound, http.StatusForbidden) {
		return nil
	}
	return err
}

func permits(parent Object, permissions []string) bool {
	return slices.ContainsFunc(permissions, func(name string) bool { return name == readable || parent.Flag("permissions."+name) })
}

// Explain turns the 404 of a write into what it means: that the object is gone, or that the token
// may not change it. It points any other refusal at the field that the server blames.
func (m *Mapping) Explain(ctx context.Context, op *engine.Op, err error) error {
	if !IsStatus(err, http.StatusNotFound) {
		return m.begin(op).blame(err)
	}
	if _, readErr := m.Fetch(ctx, op); readErr != nil {
		return readErr
	}
	return err
}
