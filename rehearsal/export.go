package rehearsal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// The largest state that is rehearsed.
const (
	maxFileBytes = 256 << 20
	maxResources = 10_000
)

// export is what `pulumi stack export` prints, less its secrets provider, which would lead to the real key.
type export struct {
	Version    int      `json:"version"`
	Features   []string `json:"features,omitempty"`
	Deployment struct {
		// Manifest is in the state of every stack, even an empty one.
		Manifest          json.RawMessage       `json:"manifest,omitempty"`
		Resources         []apitype.ResourceV3  `json:"resources"`
		PendingOperations []apitype.OperationV2 `json:"pending_operations,omitempty"`
	} `json:"deployment"`

	file, project, stack string
	secrets              []*secret
	// triggered names the resources whose replacement trigger was encrypted.
	triggered []string
}

// readJSON takes the UTF-16 that PowerShell writes, too. Its errors quote nothing of the file.
func readJSON(file string, into any) error {
	opened, err := os.Open(file)
	if err != nil {
		return err
	}
	defer func() { _ = opened.Close() }() // It was only read.
	tooLarge := fmt.Errorf("it is larger than %d MiB, the most that a rehearsal takes", maxFileBytes>>20)
	if info, err := opened.Stat(); err == nil && info.Size() > maxFileBytes {
		return tooLarge
	}
	decoded := transform.NewReader(opened, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, maxFileBytes+1))
	switch {
	case err != nil:
		return err
	case len(text) > maxFileBytes:
		return tooLarge
	case len(bytes.TrimSpace(text)) == 0:
		return errors.New("it is empty")
	}
	err = json.Unmarshal(text, into)
	if syntax, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax && syntax.Offset >= int64(len(text)) {
		return errors.New("it is cut short")
	} else if isSyntax {
		return fmt.Errorf("line %d is not JSON", 1+bytes.Count(text[:syntax.Offset], []byte("\n")))
	} else if mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err); isMistyped {
		return fmt.Errorf("it has a JSON %s where none belongs, at byte %d", mistyped.Value, mistyped.Offset)
	}
	return err
}

func readExport(file string) (*export, error) {
	e := &export{file: file}
	err := readJSON(file, e)
	if err == nil {
		err = e.check()
	}
	if err != nil {
		return nil, fmt.Errorf("--from %s: %w; give what `pulumi stack export --file FILE` writes", file, err)
	}
	if count := len(e.Deployment.Resources); count > maxResources {
		return nil, fmt.Errorf("--from %s: it has %d resources, and a rehearsal takes at most %d",
			file, count, maxResources)
	}
	e.leaveOutCharts()
	e.findSecrets()
	return e, nil
}

func (e *export) check() error {
	switch {
	case e.Version == 0, e.Deployment.Manifest == nil && e.Deployment.Resources == nil:
		return errors.New("it is not the exported state of a stack")
	case e.Version < apitype.DeploymentSchemaVersionCurrent:
		return fmt.Errorf("it has the old format %d", e.Version)
	case len(e.Deployment.Resources) == 0:
		return errors.New("it has no resource, as if the stack had never been deployed")
	}
	for i, r := range e.Deployment.Resources {
		if !r.URN.IsValid() || !strings.Contains(string(r.Type), ":") {
			return fmt.Errorf("its resource number %d has no URN or no type", i+1)
		}
		if i == 0 {
			e.project, e.stack = string(r.URN.Project()), string(r.URN.Stack())
		}
	}
	return nil
}

// charts are the components whose objects a rehearsal never fetches, and would therefore seem to delete.
var charts = regexp.MustCompile(`^kubernetes:(helm\.sh/|kustomize|yaml/v2:)`)

func (e *export) leaveOutCharts() {
	inChart := map[resource.URN]bool{}
	e.leaveOut(func(r apitype.ResourceV3) bool {
		inChart[r.URN] = inChart[r.Parent] || !r.Custom && charts.MatchString(string(r.Type))
		return inChart[r.Parent]
	})
}

// leaveOut takes resources out of the state, and out of the dependencies of the rest.
func (e *export) leaveOut(isUnwanted func(apitype.ResourceV3) bool) {
	gone := map[resource.URN]bool{}
	isGone := func(urn resource.URN) bool { return gone[urn] }
	e.Deployment.Resources = slices.DeleteFunc(e.Deployment.Resources, func(r apitype.ResourceV3) bool {
		gone[r.URN] = isUnwanted(r)
		return gone[r.URN]
	})
	for i := range e.Deployment.Resources {
		r := &e.Deployment.Resources[i]
		r.Dependencies = slices.DeleteFunc(slices.Clone(r.Dependencies), isGone)
		for key, urns := range r.PropertyDependencies {
			r.PropertyDependencies[key] = slices.DeleteFunc(urns, isGone)
		}
		if gone[r.DeletedWith] {
			r.DeletedWith = ""
		}
	}
}

// providers names the packages whose providers the state needs.
func (e *export) providers() (names []string) {
	for _, r := range e.Deployment.Resources {
		if name, isProvider := strings.CutPrefix(string(r.Type), "pulumi:providers:"); isProvider && name != "pulumi" {
			names = append(names, name)
		}
	}
	return names
}

// Recorded describes a state's resources for the sandbox, with their secrets unwrapped.
func Recorded(resources []apitype.ResourceV3) []sandbox.Recorded {
	configs := map[string]sandbox.Object{}
	var pending, live []sandbox.Recorded
	for _, r := range resources {
		described := sandbox.Recorded{
			URN: string(r.URN), Parent: string(r.Parent), ID: string(r.ID), Kind: sandbox.Kind(r.Type),
			Inputs: revealed(r.Inputs), Outputs: revealed(r.Outputs), Provider: configs[r.Provider],
			External: r.External, Trigger: revealed(map[string]any{"text": r.ReplacementTrigger}).Str("text"),
		}
		switch pkg := described.Kind.Pkg(); {
		case strings.HasPrefix(string(r.Type), "pulumi:providers:"):
			configs[described.URN+"::"+described.ID] = sandbox.ProviderConfig(described.Inputs)
		case pkg != "eks" && (!r.Custom || !slices.Contains(standIns, pkg)), r.PendingReplacement:
		case r.Delete:
			pending = append(pending, described)
		default:
			live = append(live, described)
		}
	}
	// One that awaits its deletion must not take the place of its replacement.
	return append(pending, live...)
}

func readSaved(file string) (saved account.Saved, err error) {
	if file == "" {
		return saved, nil
	}
	switch err = readJSON(file, &saved); {
	case saved.Format > account.SavedFormat:
		return saved, fmt.Errorf("--account-file %s: a newer release wrote it; upgrade pulumi-eks-sandbox", file)
	case err == nil && (saved.Format < 1 || saved.Site.Cluster.Name == ""):
		err = errors.New("it describes no cluster")
	}
	if err != nil {
		err = fmt.Errorf("--account-file %s: %w; give what `pulumi-eks doctor CLUSTER --save FILE` writes", file, err)
	}
	return saved, err
}
