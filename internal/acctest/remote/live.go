package remote

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"terraform.local/plumbline/internal/acctest/cli"
	"terraform.local/plumbline/internal/acctest/vcr"
	"terraform.local/plumbline/internal/transport"
)

// Live returns a transport to the real services for which the environment has credentials.
func Live(getenv func(string) string) (*Server, error) {
	root, err := cli.Root()
	if err != nil {
		return nil, err
	}
	return live(getenv, transport.Network(), filepath.Join(root, ".cache", "live"))
}

func live(getenv func(string) string, network http.RoundTripper, journals string) (*Server, error) {
	s := &Server{network: network, outward: strings.NewReplacer()}
	var inward []string
	host, project := getenv("TFE_HOSTNAME"), getenv("GOOGLE_PROJECT")
	if token := getenv("TFE_TOKEN"); token != "" && host != "" {
		s.routes = append(s.routes, route{TFEHost + "/", host + "/", token})
		inward = append(inward, "//"+host, "//"+TFEHost)
	}
	if token := getenv("GOOGLE_OAUTH_ACCESS_TOKEN"); token != "" && project != "" {
		s.routes = append(s.routes,
			route{GoogleHost + "/compute/", "compute.googleapis.com/compute/", token},
			route{GoogleHost + "/gkebackup/", "gkebackup.googleapis.com/", token},
			route{GoogleHost + "/gkehub/", "gkehub.googleapis.com/", token},
			route{GoogleHost + "/v1", "container.googleapis.com/v1", token})
		s.outward, inward = strings.NewReplacer(Project, project), append(inward, project, Project)
	}
	if len(s.routes) == 0 {
		return nil, errors.New("the live services need TFE_HOSTNAME and TFE_TOKEN, or GOOGLE_PROJECT and GOOGLE_OAUTH_ACCESS_TOKEN")
	}
	s.inward = strings.NewReplacer(inward...)
	// An object of the same name on another host or in another project is somebody else's.
	s.journal = &journal{dirs: map[string]string{
		TFEHost: filepath.Join(journals, "tfe-"+url.QueryEscape(host)), GoogleHost: filepath.Join(journals, "google-"+url.QueryEscape(project)),
	}}
	return s, nil
}

// journal lists the top-level objects that tests have created and not deleted: a file each, holding its URL.
type journal struct {
	dirs map[string]string // by host
}

func (j *journal) file(object *url.URL) string {
	// Either version of a Google API names the same object.
	name := strings.Replace(object.Path, "/v1beta1/", "/v1/", 1)
	return filepath.Join(j.dirs[object.Host], fmt.Sprintf("%x", sha256.Sum256([]byte(name))))
}

// note takes a request that has succeeded.
func (j *journal) note(req *http.Request, body []byte) error {
	if j.dirs[req.URL.Host] == "" {
		return nil
	}
	var sent struct {
		Cluster struct{ Name string }
		Data    struct{ Attributes struct{ Name string } }
	}
	_ = json.Unmarshal(body, &sent) // other bodies name nothing
	query := req.URL.Query()
	name := cmp.Or(sent.Cluster.Name, sent.Data.Attributes.Name, query.Get("backupPlanId"), query.Get("membershipId"))
	object := &url.URL{Scheme: "https", Host: req.URL.Host, Path: req.URL.Path}
	_, err := os.Stat(j.file(object))
	switch listed := err == nil; {
	case req.Method == http.MethodDelete && listed:
		return os.Remove(j.file(object))
	case req.Method == http.MethodPatch && listed && name != "": // a rename
		return errors.Join(os.Remove(j.file(object)), j.add(object.JoinPath("..", name)))
	case req.Method == http.MethodPost && name != "" && slices.Contains([]string{"organizations", "clusters", "backupPlans", "memberships"}, path.Base(object.Path)):
		return j.add(object.JoinPath(name))
	}
	return nil
}

func (j *journal) add(object *url.URL) error {
	return errors.Join(os.MkdirAll(j.dirs[object.Host], 0o700), os.WriteFile(j.file(object), []byte(object.String()), 0o600))
}

// Sweep deletes the organizations, clusters, backup plans and memberships that tests have created
// from this checkout and not deleted. It touches nothing else, whatever its name.
func (s *Server) Sweep() error {
	var errs []error
	for _, dir := range s.journal.dirs {
		entries, _ := os.ReadDir(dir) // without the folder, nothing was created
		for _, entry := range entries {
			errs = append(errs, s.remove(filepath.Join(dir, entry.Name())))
		}
	}
	return errors.Join(errs...)
}

func (s *Server) remove(entry string) error {
	object, err := os.ReadFile(entry)
	if err != nil {
		return err
	}
	req, err := http.NewRequest(http.MethodDelete, string(object), nil)
	if err != nil {
		return err
	}
	req.Header.Set("Authorization", "Bearer "+vcr.Token)
	resp, err := (&http.Client{Transport: s, Timeout: time.Minute}).Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	switch {
	case resp.StatusCode == http.StatusNotFound:
		return os.Remove(entry)
	case resp.StatusCode >= http.StatusMultipleChoices:
		return fmt.Errorf("deleting %s: %s", req.URL.Path, resp.Status)
	}
	return nil
}
