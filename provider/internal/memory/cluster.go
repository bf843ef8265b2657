package memory

import (
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// BirthTag is on every cluster that this plugin creates, and names its set of defaults.
// Changes to it are ignored, so a cluster that pulumi-eks made never gets it.
const BirthTag = "pulumi-eks-go/defaults"

// Origin says who created a cluster.
type Origin struct {
	// Adopted means that pulumi-eks did.
	Adopted bool
	// Defaults names the set that this plugin created it with.
	Defaults string
}

// ClusterOrigin keeps the birth tag, or its absence, so that a deleted tag changes nothing.
func ClusterOrigin(cluster string, birthTag input.Value[string]) Hold[Origin] {
	const byUpstream = "pulumi-eks"
	hold := firstValue(cluster+"-birth", input.Of(""), input.Of(birthTag.Or(byUpstream).V))
	return parsed(hold, func(kept input.Value[string]) Origin {
		if kept.V == byUpstream {
			return Origin{Adopted: true}
		}
		return Origin{Defaults: kept.V}
	})
}

// Features are what a cluster may once have had, and must keep or reset when the program stops asking for it.
type Features struct {
	// Name is a name that the program chose.
	Name bool
	// Turning Auto Mode off takes three explicit falses, and EKS needs its roles and policies to clean up after it.
	AutoMode, AutoModeRole bool
	// NodeRole is the default group's role, which other groups may have inherited.
	NodeRole      bool
	UpgradePolicy bool
	ZonalShift    bool
	APIMode       bool
	// Deleting the key would destroy the cluster's secrets, and deleting the log group its audit trail.
	EncryptionKey, LogGroup bool

	DeletionProtection, ScalingTier, RemoteNetworks bool
}

func (f *Features) words() vocabulary {
	return vocabulary{
		"name":          &f.Name,
		"autoMode":      &f.AutoMode,
		"autoModeRole":  &f.AutoModeRole,
		"nodeRole":      &f.NodeRole,
		"upgradePolicy": &f.UpgradePolicy,
		"zonalShift":    &f.ZonalShift,
		"apiMode":       &f.APIMode,
		"encryptionKey": &f.EncryptionKey,
		"logGroup":      &f.LogGroup,

		"deletionProtection": &f.DeletionProtection,
		"scalingTier":        &f.ScalingTier,
		"remoteNetworks":     &f.RemoteNetworks,
	}
}

// Words spells the features for a note.
func (f Features) Words() Words { return Words{f.words().raised()} }

// With adds the features of a note.
func (f Features) With(note Words) Features {
	f.words().raise(note.Words)
	return f
}

// Without drops the features that others has.
func (f Features) Without(others Features) Features {
	dropped := others.words()
	for word, has := range f.words() {
		*has = *has && !*dropped[word]
	}
	return f
}

// History is what a cluster's program has asked for, in this update or in any earlier one.
type History struct {
	Ever Features
	// StartedInAutoMode is about the first update that this plugin made.
	StartedInAutoMode bool
	// Skipped means that --target left the Hold out of this update, and so presumably the cluster too.
	Skipped bool
	// Hold is for the cluster to depend on, which keeps the history for as long as the cluster is protected.
	Hold []urn.URN
}

// ClusterHistory adds what the program asks for now to the cluster's history.
// The asked text stands for a new version or mode, so that the Hold shows whether its step was taken.
func ClusterHistory(cluster string, now Features, asked input.Value[string]) Hold[History] {
	witness := input.Map(asked, func(text string) string { return "asked:" + Digest(text) }).IfKnown()
	autoMode := input.Of(strconv.FormatBool(now.AutoMode))
	read := func(kept properties) History {
		first := input.First(kept.Value.If(kept.Value.Given), autoMode)
		history := History{Ever: now, StartedInAutoMode: first.V == "true", Hold: first.Deps}
		history.Ever.words().raise(kept.Seen)
		history.Skipped = witness.Known() && !slices.Contains(kept.Seen.V, witness.V)
		return history
	}
	seen := input.Concat(now.words().raised(), input.List(input.Of(witness.V).If(witness.Known())))
	return Hold[History]{cluster + "-inputs", properties{Value: autoMode, Seen: seen}, read}
}

// EncryptionKey keeps the first key of the cluster at an endpoint.
func EncryptionKey(cluster string, endpoint, keyARN input.Value[string]) Hold[input.Value[string]] {
	return firstValue(cluster+"-encryptionKeyArn", endpoint, keyARN)
}

// AutoModeRole keeps Auto Mode's first node role. Where the cluster may be replaced, it follows the program.
func AutoModeRole(cluster string, roleARN input.Value[string], replaceable bool) Hold[input.Value[string]] {
	return firstValue(cluster+"-autoModeRoleArn", roleARN.If(replaceable), roleARN)
}
