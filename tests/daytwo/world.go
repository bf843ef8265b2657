package daytwo

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/boot"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// world is one sandbox and one stack, on which trials run one after another.
type world struct {
	*harness.Stack
	ctx   context.Context
	host  *host
	empty harness.Snapshot
	// deployments holds the fresh deployment of each program so far.
	deployments map[string]*deployment
	// settled holds the fingerprints of the states that have shown an empty preview and a clean destroy.
	settled map[string]bool
	runs    int
}

func openWorld(ctx context.Context) *world {
	workspace, err := harness.Open(harness.Options{
		Sandbox: sandbox.Options{Patience: 20 * time.Second},
		// No run lives long enough to need its memory back. Saved plans are an experimental feature.
		Env: []string{"GOGC=off", "GOMEMLIMIT=1GiB", "PULUMI_EXPERIMENTAL=true"},
	})
	must(err)
	stack, err := workspace.NewStack(ctx, "daytwo")
	must(err)
	w := &world{Stack: stack, ctx: ctx, deployments: map[string]*deployment{}, settled: map[string]bool{}}
	w.host = startHost(w.Cloud.AWSRelease(), merged(map[string]any{
		"customVpc": sandbox.CustomVPC, "defaultVpc": sandbox.DefaultVPC,
		"privateSubnets": sandbox.PrivateSubnets, "publicSubnets": sandbox.PublicSubnets,
		"isolatedSubnets":   sandbox.IsolatedSubnets,
		"privateRouteTable": sandbox.PrivateRouteTable,
		"bottlerocketImage": w.Cloud.AddImage(sandbox.Image{OS: boot.Bottlerocket}),
	}))
	w.empty = w.snapshot()
	return w
}

func (w *world) close() {
	w.host.server.Stop()
	must(w.Close())
}

func (w *world) snapshot() harness.Snapshot {
	saved, err := w.Snapshot()
	must(err)
	return saved
}

func (w *world) restore(saved harness.Snapshot) { must(w.Restore(saved)) }

// pulumi runs one operation of the CLI on a program.
func (w *world) pulumi(ctx context.Context, p program, verb string, args ...string) harness.Result {
	w.host.program.Store(&p)
	w.runs++
	result, err := w.Run(ctx, verb, append(args, "--client", w.host.address)...)
	must(err)
	return result
}

func (w *world) previewAndUp(p program, args ...string) (preview, update harness.Result) {
	w.host.program.Store(&p)
	w.runs += 2
	preview, update, err := w.PreviewAndUp(w.ctx, append(args, "--client", w.host.address)...)
	must(err)
	return preview, update
}

// deployment is what a program makes in an empty account.
type deployment struct {
	result    harness.Result
	snapshot  harness.Snapshot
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
		d := &deployment{result: w.pulumi(w.ctx, p, "up")}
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
	state, err := w.snapshot().State()
	must(err)
	for _, r := range state.Resources {
		// One that was deleted to make way for its replacement stays in the state, perhaps with the same ID.
		if !r.PendingReplacement {
			delete(made, identity{sandbox.Kind(r.Type), string(r.ID)})
		}
	}
	return made
}

// stranded says why nodes would not join. A bootstrap that the program writes is its own affair.
func (w *world) stranded(p program) []string {
	return slices.DeleteFunc(w.Cloud.Stranded(), func(problem string) bool {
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
