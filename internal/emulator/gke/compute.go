package gke

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const computeURL = "https://www.googleapis.com/compute/v1/"

var groupURL = regexp.MustCompile(`/zones/([^/]+)/instanceGroupManagers/[^/]+$`)

// groupsByZone returns the URLs of a pool's instance group managers.
func groupsByZone(pool object) map[string]string {
	groups := map[string]string{}
	for _, url := range texts(pool, "instanceGroupUrls") {
		if parts := groupURL.FindStringSubmatch(url); parts != nil {
			groups[parts[1]] = url
		}
	}
	return groups
}

// groups returns the instance group managers in the call's zone, by name. Autopilot's are hidden.
func (s *Server) groups(c *call) map[string]object {
	project, zone := projectOf(c.name), locationOf(c.name)
	found := map[string]object{}
	for name, pool := range s.store.Objects {
		size, present := pool.Sizes[zone]
		if !present || projectOf(name) != project || isAutopilot(s.store.Objects[clusterOf(name)].Body) {
			continue
		}
		url := groupsByZone(pool.Body)[zone]
		found[path.Base(url)] = object{
			"kind": "compute#instanceGroupManager", "id": fmt.Sprint(hashNumber(url) >> 1), "name": path.Base(url), "selfLink": url,
			"baseInstanceName": strings.TrimSuffix(path.Base(url), "-grp"), "zone": computeURL + "projects/" + project + "/zones/" + zone,
			"instanceGroup": strings.Replace(url, "/instanceGroupManagers/", "/instanceGroups/", 1),
			"targetSize":    size, "currentActions": object{"none": size}, "status": object{"isStable": true},
		}
	}
	return found
}

func (s *Server) getGroup(c *call) (object, error) {
	if group := s.groups(c)[path.Base(c.name)]; group != nil {
		return group, nil
	}
	return nil, notFound("The resource '%s' was not found", strings.Replace(c.name, "/locations/", "/zones/", 1))
}

func (s *Server) listGroups(c *call) (object, error) {
	matches, err := nameFilter(c.URL.Query().Get("filter"))
	if err != nil {
		return nil, err
	}
	groups := s.groups(c)
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(groups)), func(name string) bool { return !matches.MatchString(name) })
	out, err := page(c, "maxResults", "items", names, func(name string) object { return groups[name] })
	if err != nil {
		return nil, err
	}
	out["kind"] = "compute#instanceGroupManagerList"
	return out, nil
}

const maxPageSize = 500

// page is the part of a sorted list that a call asks for.
func page(c *call, sizeParameter, field string, names []string, show func(name string) object) (object, error) {
	query := c.URL.Query()
	size, err := strconv.Atoi(cmp.Or(query.Get(sizeParameter), "0"))
	if err != nil || size < 0 {
		return nil, invalid("Invalid value for field '%s': '%s'.", sizeParameter, query.Get(sizeParameter))
	}
	start, _ := slices.BinarySearch(names, query.Get("pageToken"))
	end := min(start+min(cmp.Or(size, maxPageSize), maxPageSize), len(names))
	var items []any
	for _, name := range names[start:end] {
		items = append(items, show(name))
	}
	out := listing(field, items)
	if end < len(names) {
		out["nextPageToken"] = names[end]
	}
	return out, nil
}

var (
	patternFilter = regexp.MustCompile(`^name eq ["']?(.*?)["']?$`)
	equalFilter   = regexp.MustCompile(`^\(?name *[=:] *["']?([-\w*]+)["']?\)?$`)
)

// nameFilter reads compute's two filter languages, as far as they select by name.
func nameFilter(filter string) (*regexp.Regexp, error) {
	pattern := ".*"
	if parts := patternFilter.FindStringSubmatch(filter); parts != nil {
		pattern = parts[1]
	} else if filter != "" {
		var names []string
		for term := range strings.SplitSeq(filter, " OR ") {
			parts := equalFilter.FindStringSubmatch(term)
			if parts == nil {
				return nil, notEmulated(fmt.Sprintf("The filter %q", filter))
			}
			names = append(names, strings.ReplaceAll(parts[1], "*", ".*"))
		}
		pattern = strings.Join(names, "|")
	}
	compiled, err := regexp.Compile("^(?:" + pattern + ")$")
	if err != nil {
		return nil, invalid("Invalid value for field 'filter': '%s'.", filter)
	}
	return compiled, nil
}
