package nodewait

import (
	"crypto/sha256"
	"encoding/hex"
	"reflect"
	"slices"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// How long the next node may take, when the program sets no timeout.
const (
	linuxPatience   = 20 * time.Minute
	windowsPatience = 40 * time.Minute
)

// rules say when a wait ends.
type rules struct {
	// limit counts from the start. With extends, it counts from the last time that more nodes were Ready than ever.
	limit   time.Duration
	extends bool
	// onlyCurrent means that instances of an earlier launch are on their way out, and do not count.
	onlyCurrent bool
	// cniComesLater means that the CNI may be waiting for this group, so a node that lacks only the CNI has joined.
	cniComesLater bool
}

func planRules(o Options, cluster clusterinfo.Info, g Group) rules {
	r := rules{onlyCurrent: g.Refreshes, cniComesLater: cluster.CNI.V.Missing.V}
	switch {
	case o.WaitTimeout.Known():
		r.limit = time.Duration(o.WaitTimeout.V) * time.Second
	case g.Windows:
		r.limit, r.extends = windowsPatience+g.Pause, true
	default:
		r.limit, r.extends = linuxPatience+g.Pause, true
	}
	return r
}

// planKey changes with every creation and roll, and when the program first gives the group a size.
// It comes from inputs, so that a preview knows it as the update will.
func planKey(g Group) input.Value[string] {
	hasNodes := input.Map(g.Desired, func(size int) bool { return size > 0 })
	sources := slices.Concat([]input.Source{g.ID, hasNodes}, g.Launch)
	return input.Derive(func() string {
		var contents []any
		for _, source := range sources {
			_, content, _ := input.Unwrap(reflect.ValueOf(source))
			contents = append(contents, content.Interface())
		}
		return digest(contents...)
	}, sources...)
}

// launchOf stands for what a group launches, as AWS has it.
func launchOf(f lookup.LiveFleet) input.Value[string] {
	return input.Of(digest(f.Group.Arn, f.Launch.TemplateID, f.Launch.Version))
}

func digest(parts ...any) string {
	sum := sha256.Sum256([]byte(output.JSON(parts)))
	return hex.EncodeToString(sum[:12])
}
