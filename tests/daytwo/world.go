package daytwo

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// world is one sandbox and the edited stack, on which trials run one after another.
type world struct {
	*harness.Stack
	ctx    context.Context
	host   *host
	stacks map[stackName]*harness.Stack
	far    *harness.Neighbourhood
	empty  moment
	// deployments holds the fresh deployment of each program so far.
	deployments map[string]*deployment
	// settled holds the fingerprints of the states that have shown an empty preview and a clean destroy.
	settled map[string]bool
	runs    int
	// leaks are the secrets that runs have printed, until a trial reports them.
	leaks []string
}

func openWorld(ctx context.Context) *world {
	workspace, err := harness.Open(harness.Options{
		Sandbox: sandbox.Options{Patience: 20 * time.Second},
		// No run lives long enough to need its memory back. Saved plans are an experimental feature.
		Env: []string{"GOGC=off", "GOMEMLIMIT=1GiB", "PULUMI_EXPERIMENTAL=true"},
	})
	must(err)
	w := &world{ctx: ctx, deployments: map[string]*deployment{}, settled: map[string]bool{}}
	w.stacks = map[stackName]*harness.Stack{}
	for _, name := range []stackName{earlier, edited, later} {
		w.stacks[name], err = workspace.NewStack(ctx, cmp.Or(string(name), "daytwo"))
		must(err)
	}
	w.Stack = w.stacks[edited]
	w.far, err = workspace.OpenNeighbour(sandbox.Options{Region: farRegion})
	must(err)
	w.host = startHost(w.Cloud.AWSRelease(), merged(map[string]any{
		"customVpc": sandbox.CustomVPC, "defaultVpc": sandbox.DefaultVPC,
		"privateSubnets": sandbox.PrivateSubnets, "publicSubnets": sandbox.PublicSubnets,
		"isolatedSubnets":   sandbox.IsolatedSubnets,
		"privateRouteTable": sandbox.PrivateRouteTable,
		"bottlerocketImage": w.Cloud.AddImage(sandbox.Image{OS: boot.Bottlerocket}),
		"secret":            markedSecrets(),
	}))
	w.empty = w.snapshot()
	return w
}

func (w *world) close() {
	w.host.server.Stop()
	must(w.far.Close())
	must(w.Close())
}

// moment is every stack and both regions at one time.
type moment struct {
	home harness.Snapshot
	far  sandbox.Snapshot
}

func (w *world) snapshot() moment {
	home, err := w.Snapshot(w.stacks[earlier], w.stacks[later])
	must(err)
	return moment{home, w.far.Cloud.Snapshot()}
}

func (w *world) restore(saved moment) {
	must(w.Restore(saved.home))
	w.far.Cloud.Restore(saved.far)
}

// state is that of the edited stack.
func (w *world) state() apitype.DeploymentV3 {
	state, err := w.Export(w.ctx)
	must(err)
	return state
}

// deployment is what a program makes in an empty account.
type deployment struct {
	result   harness.Result
	snapshot moment
	// warnings are those of all its stacks.
	warnings  []string
	inventory []string
	grants    []string
	// faults are why its nodes would not work.
	faults []string
}

// fresh returns a program's deployment, and leaves the world as it is.
func (w *world) fresh(p program) *deployment {
	key := p.String()
	if w.deployments[key] == nil {
		defer w.restore(w.snapshot())
		w.restore(w.empty)
		d := &deployment{}
		d.result, d.warnings = w.deployAll(p)
		w.turnOver()
		d.snapshot, d.inventory, d.faults = w.snapshot(), w.inventory(p), w.stranded(p)
		for _, grant := range w.Cloud.Grants() {
			d.grants = append(d.grants, withoutRandom(grant))
		}
		w.deployments[key] = d
	}
	return w.deployments[key]
}

type identity struct {
	kind sandbox.Kind
	id   string
}

// unrecorded returns what an update has made, and the state does not have.
func (w *world) unrecorded() map[identity]bool {
	made := map[identity]bool{}
	for _, kind := range sandbox.Kinds() {
		for _, r := range w.Cloud.Resources(kind) {
			if r.URN != "" {
				made[identity{kind, r.ID}] = true
			}
		}
	}
	for _, r := range w.state().Resources {
		// One that was deleted to make way for its replacement stays in the state, perhaps with the same ID.
		if !r.PendingReplacement {
			delete(made, identity{sandbox.Kind(r.Type), string(r.ID)})
		}
	}
	return made
}

// stranded says why nodes would not join. A bootstrap that the program writes is its own affair.
func (w *world) stranded(p program) []string {
	return slices.DeleteFunc(append(w.Cloud.Stranded(), w.far.Cloud.Stranded()...), func(problem string) bool {
		return strings.Contains(problem, "user data") && ownBootstrap.MatchString(p.String())
	})
}

var ownBootstrap = regexp.MustCompile(`"(userData|nodeUserDataOverride)"`)

// events are what others can do to the account between two updates.
var events = map[string]func(*sandbox.Sandbox){
	"a private subnet is added to the default VPC": func(cloud *sandbox.Sandbox) {
		cloud.AddSubnet(sandbox.Subnet{VPC: sandbox.DefaultVPC, Routes: sandbox.PrivateRoutes})
	},
	"a public subnet gets private routes": func(cloud *sandbox.Sandbox) {
		must(cloud.SetRoutes(sandbox.PublicSubnets[0], sandbox.PrivateRoutes))
	},
}
