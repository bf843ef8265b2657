package nodewait

import (
	"crypto/sha256"
	"encoding/hex"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/kube/kubeapi"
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
	// cniComesLater means that the CNI may be waiting for this group, so no node can be held to have one.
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

func digest(parts ...any) string {
	sum := sha256.Sum256([]byte(output.JSON(parts)))
	return hex.EncodeToString(sum[:12])
}

// planConnection leaves the proxy out of the kubeconfig, which lets NO_PROXY overrule it.
func planConnection(cluster clusterinfo.Info, signer clusterinfo.Signer) kubeapi.Connection {
	return kubeapi.Connection{
		Kubeconfig: cluster.ControlPlane.Kubeconfig(cluster.Credentials.V, input.Value[string]{}).V,
		Proxy:      strings.TrimSpace(cluster.Proxy.V),
		AWS:        signer.Settings.Pointer(),
	}
}

func planSubject(cluster clusterinfo.Info, g Group) subject {
	as := cluster.Credentials.V
	about := subject{
		cluster:         cluster.Name.V,
		region:          cluster.Region().V,
		scalingGroup:    g.ScalingGroup.V,
		privateEndpoint: input.IsFalse(cluster.PublicEndpoint),
	}
	for _, text := range []input.Value[string]{g.ScalingGroup, cluster.Name, cluster.Proxy, as.Profile, as.RoleARN} {
		if text.Secret && text.V != "" {
			about.secrets = append(about.secrets, text.V)
		}
	}
	if cluster.Proxy.Secret {
		// A failure to connect names the proxy's host alone.
		if host := kubeapi.ProxyHost(cluster.Proxy.V); host != "" {
			about.secrets = append(about.secrets, host)
		}
	}
	return about
}
