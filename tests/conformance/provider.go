//go:build conformance

package conformance

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const (
	source = "registry.terraform.io/hashicorp/aws"
	suffix = ".tf.json"
)

type object = map[string]any

// Provider is the real AWS provider, in a scratch directory. Its methods fail the test if OpenTofu cannot run.
type Provider struct {
	t                    *testing.T
	tools, dir, endpoint string
}

// Start prepares a provider that sends every AWS request to api. With a nil api, any request fails the test.
func Start(t *testing.T, api http.Handler) *Provider {
	t.Helper()
	if os.Getenv("CONFORMANCE_TOOLS") == "" {
		t.Fatal("CONFORMANCE_TOOLS must name a conda prefix with opentofu and terraform-provider-aws: " +
			"run `make conformance`")
	}
	if api == nil {
		api = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			t.Errorf("a plan called AWS: %s %s", r.Method, r.URL)
			w.WriteHeader(http.StatusBadRequest)
		})
	}
	server := httptest.NewServer(api)
	t.Cleanup(server.Close)
	tools, err := filepath.Abs(os.Getenv("CONFORMANCE_TOOLS"))
	must(t, err)
	p := &Provider{t: t, tools: tools, dir: t.TempDir(), endpoint: server.URL}
	must(t, os.WriteFile(filepath.Join(p.dir, "empty.tfrc"), nil, 0o600))
	p.write("provider"+suffix, object{
		"terraform": object{"required_providers": object{"aws": object{"source": source}}},
		"provider": object{"aws": object{
			"region": "us-west-2", "access_key": "offline", "secret_key": "offline", "max_retries": 1,
			"skip_metadata_api_check": true, "skip_credentials_validation": true, "skip_requesting_account_id": true,
		}},
	})
	_, err = p.tofu("init", "-plugin-dir", filepath.Join(tools, "plugins"))
	must(t, err)
	return p
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (p *Provider) write(name string, content any) {
	text, err := json.Marshal(content)
	must(p.t, err)
	must(p.t, os.WriteFile(filepath.Join(p.dir, name), text, 0o600))
}

// tofu inherits no variable, so that it finds no credentials and no other endpoint.
func (p *Provider) tofu(args ...string) ([]byte, error) {
	cmd := exec.CommandContext(p.t.Context(), filepath.Join(p.tools, "bin", "tofu"), args...)
	cmd.Dir, cmd.Env = p.dir, []string{
		"HOME=" + p.dir, "TF_CLI_CONFIG_FILE=" + filepath.Join(p.dir, "empty.tfrc"),
		"TF_INPUT=0", "CHECKPOINT_DISABLE=1",
		"AWS_ENDPOINT_URL=" + p.endpoint, "AWS_EC2_METADATA_DISABLED=true",
		"AWS_ACCESS_KEY_ID=offline", "AWS_SECRET_ACCESS_KEY=offline",
		// Both programs hold the schema of all AWS, which the collector would otherwise scan for most of the run.
		"GOGC=800", "GOMEMLIMIT=1500MiB",
	}
	printed, err := cmd.Output()
	if failure, failed := errors.AsType[*exec.ExitError](err); failed {
		err = errors.Join(err, errors.New(string(failure.Stderr)))
	}
	return printed, err
}

func (p *Provider) decode(into any, args ...string) {
	printed, err := p.tofu(args...)
	must(p.t, err)
	must(p.t, json.Unmarshal(printed, into))
}

// declaration is one resource or data source. It has a file to itself, since some diagnostics name only the file.
type declaration struct {
	kind, typeName string
	body           object
}

func label(index int) string { return "c" + strconv.Itoa(index) }

// declare makes these the whole configuration.
func (p *Provider) declare(batch map[int]declaration) {
	earlier, err := filepath.Glob(filepath.Join(p.dir, "c*"+suffix))
	must(p.t, err)
	for _, file := range earlier {
		must(p.t, os.Remove(file))
	}
	for i, d := range batch {
		p.write(label(i)+suffix, object{d.kind: object{d.typeName: object{label(i): d.body}}})
	}
}

// Diagnostics are what the provider said of one case.
type Diagnostics struct{ Errors, Warnings []string }

// diagnose runs a command, and sorts what it says by declaration.
func (p *Provider) diagnose(args ...string) map[int]Diagnostics {
	printed, failure := p.tofu(append([]string{args[0], "-json"}, args[1:]...)...)
	said, explained := map[int]Diagnostics{}, failure == nil
	for line := range bytes.Lines(printed) {
		var event struct {
			Diagnostic *struct {
				Severity, Summary, Detail string
				Range                     struct{ Filename string }
			}
		}
		must(p.t, json.Unmarshal(line, &event))
		d := event.Diagnostic
		if d == nil {
			continue
		}
		i, err := strconv.Atoi(strings.TrimPrefix(strings.TrimSuffix(d.Range.Filename, suffix), "c"))
		about, text := said[i], strings.TrimSuffix(d.Summary+": "+d.Detail, ": ")
		switch {
		case err != nil && d.Severity == "error":
			p.t.Fatalf("tofu %s: %s", args[0], text)
		case err != nil:
			continue
		case d.Severity == "error":
			about.Errors, explained = append(about.Errors, text), true
		default:
			about.Warnings = append(about.Warnings, text)
		}
		said[i] = about
	}
	if !explained {
		p.t.Fatalf("tofu %s: %v", args[0], failure)
	}
	return said
}

// planned is what a plan holds for one declaration. A data source has only After.
type planned struct {
	Diagnostics
	Actions       []string
	Before, After object
}

// planEach plans a batch. An error in validation leaves no plan at all, so it goes on without the declarations
// that fail until each has an error or a plan.
func (p *Provider) planEach(batch map[int]declaration, flags ...string) map[int]planned {
	results, file := map[int]planned{}, filepath.Join(p.dir, "plan")
	for len(batch) > 0 {
		p.declare(batch)
		must(p.t, os.RemoveAll(file))
		said := p.diagnose(append([]string{"plan", "-out=" + file}, flags...)...)
		shown, pending := map[string]planned{}, len(batch)
		if _, err := os.Stat(file); err == nil && len(failed(said)) < pending {
			shown = p.show(file)
		}
		for i := range batch {
			result, found := shown[label(i)]
			if result.Diagnostics = said[i]; found || len(result.Errors) > 0 {
				results[i] = result
				delete(batch, i)
			}
		}
		if len(batch) == pending {
			p.t.Fatalf("the plan says nothing of %d declarations", pending)
		}
	}
	return results
}

func failed(said map[int]Diagnostics) map[int]Diagnostics {
	said = maps.Clone(said)
	maps.DeleteFunc(said, func(_ int, about Diagnostics) bool { return len(about.Errors) == 0 })
	return said
}

// show reads a saved plan, by label.
func (p *Provider) show(file string) map[string]planned {
	var plan struct {
		Changes []struct {
			Name   string
			Change planned
		} `json:"resource_changes"`
		Prior struct {
			Values struct {
				Root struct {
					Resources []struct {
						Name, Mode string
						Values     object
					}
				} `json:"root_module"`
			}
		} `json:"prior_state"`
	}
	p.decode(&plan, "show", "-json", file)
	shown := map[string]planned{}
	for _, read := range plan.Prior.Values.Root.Resources {
		if read.Mode == "data" {
			shown[read.Name] = planned{After: read.Values}
		}
	}
	for _, resource := range plan.Changes {
		shown[resource.Name] = resource.Change
	}
	return shown
}
