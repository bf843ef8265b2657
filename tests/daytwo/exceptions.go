package daytwo

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

// This file has every exception to the invariants.

// 1. A gap that the preview announced.

var gap = regexp.MustCompile(`(?i)\b(gap|lose|loses|without|lack|lacks)\b.*\baccess\b|\baccess\b.*\b(gap|lapses)\b`)

// announcesSecondUpdate is for an edit that the plugin splits in two, so that it leaves no gap.
func announcesSecondUpdate(preview harness.Result) bool {
	return strings.Contains(strings.Join(preview.Messages("warning"), " "), "in two updates")
}

func announcesGap(warnings []string) bool { return slices.ContainsFunc(warnings, gap.MatchString) }

// 2. What --target skipped. A targeted update is held to its preview and to access, and the full update that
// follows it to the rest; see walk.go.

// needsWiderTarget tells whether the engine refused a preview because the edit creates something that components
// share, such as the pod identity agent. It names the URN to add.
func needsWiderTarget(preview harness.Result) bool {
	return strings.Contains(strings.Join(errorsOf(preview), " "), "not specified in --target list")
}

// 3. What we keep on purpose. The releases of images and add-ons are among it; see releaseNumber.

// keepsake is a difference from a fresh deployment that an earlier program explains.
type keepsake struct {
	// after matches the earlier program, and lines the differences.
	after, lines string
}

var keepsakes = []keepsake{
	// What others may rely on.
	{
		`PodIdentity|podIdentity|createRole|Karpenter|NodeTerminationHandler`,
		`^\+Cluster .*: software = eks-pod-identity-agent$`,
	},
	{`VpcCniAddon`, `^\+Cluster .*: software = vpc-cni$`},
	{`"preserve":true`, `^\+Cluster .*: software = `},
	{`"logRetentionInDays"|"enabledClusterLogTypes"`, `^\+LogGroup .*: exists`},
	// A Cluster's node role outlives its default group, until createInstanceRole is false.
	{
		`"Type":"Cluster"`,
		`^\+(Role|RolePolicy|RolePolicyAttachment|InstanceProfile|AccessEntry) (\S+/)?(subject|cluster|prod)-instance`,
	},
	// Only its own switch removes an add-on that a Cluster has installed.
	{`"Type":"Cluster"`, `^\+Addon .*:(vpc-cni|kube-proxy|coredns): exists`},
	// A cluster keeps the software and the security groups that it was born with, or without.
	{`"autoMode"`, `software = |bootstrapSelfManagedAddons|securityGroupIds|^.SecurityGroup(Rule)? `},
	// EKS needs Auto Mode's roles to clean up, and dropping the node role would replace the cluster.
	{`"autoMode"`, `^\+.*(-nodeRole-role|-eksRole-role|computeConfig\.node)|^-Role .*-eksRole-role: assumeRolePolicy`},
	// These act only when a cluster is created.
	{`"bootstrapSelfManagedAddons"`, `bootstrapSelfManagedAddons|software = `},
	{`"defaultAddonsToRemove"`, `defaultAddonsToRemove|software = `},
	{`"bootstrapClusterCreatorAdminPermissions"`, `bootstrapClusterCreatorAdminPermissions|role/deployer`},
	{`"defaults"`, `^.Cluster .*: tags\.pulumi-eks-go/defaults`},
	// Dropping one of these leaves things as they are.
	{`"version"`, `: (version|image\.version|addonVersion|releaseVersion) =`},
	{`"authenticationMode"`, `^.Cluster .*: accessConfig\.authenticationMode`},
	{`"username"`, `^.AccessEntry .*: userName`},
	{`"imageRefresh"`, `^\+LaunchTemplate .*: tagSpecifications = .*image-refresh`},
	// A version that was made to start a roll again says so.
	{`NodeGroupV2|"Type":"Cluster"`, `^.LaunchTemplate .*: description = (Restarted roll|$)`},
	// Nodes that were launched under classic may still be running, and need their group's rules.
	{`"defaults":"classic"`, `^\+SecurityGroupRule .*: exists`},
	// The classic defaults do not weaken a template that had better ones.
	{`"defaults":"classic"`, `^\+LaunchTemplate .*: metadataOptions\.`},
	// EKS never removes the row that it writes for a Fargate profile.
	{`"fargate`, `^\+Cluster .*: rows = .*system:node-proxier`},
}

func (t *trial) keptOnPurpose(line string) bool {
	return slices.ContainsFunc(keepsakes, func(k keepsake) bool {
		had := func(p program) bool { return regexp.MustCompile(k.after).MatchString(p.String()) }
		return regexp.MustCompile(k.lines).MatchString(line) && slices.ContainsFunc(t.programs, had)
	})
}

// liftDeletionProtection comes before a destroy, which that setting is meant to stop.
// It returns the flags with which the destroy learns of that.
func (t *trial) liftDeletionProtection() (flags []string) {
	for _, cluster := range t.Cloud.Resources(sandbox.Cluster) {
		if cluster.State.Bool("deletionProtection") {
			must(t.Cloud.Edit(sandbox.Cluster, cluster.ID, func(s sandbox.Object) { s["deletionProtection"] = false }))
			flags = []string{"--refresh", "--run-program"}
		}
	}
	return flags
}

// leftovers passes over a log group that EKS may have made before the stack imported it.
func (t *trial) leftovers() []string {
	logsFirst := slices.ContainsFunc(t.programs, func(p program) bool {
		text := p.String()
		return strings.Contains(text, `"enabledClusterLogTypes"`) && !strings.Contains(text, `"logRetentionInDays"`)
	})
	return slices.DeleteFunc(t.Leaks(), func(name string) bool {
		return logsFirst && strings.HasPrefix(name, "LogGroup ")
	})
}

// 4. Undoing what had begun.

// rollHadBegun tells whether a failed edit got as far as a group: it has new nodes or a successor, or AWS had
// accepted its update. A new version of its template alone is not enough.
func rollHadBegun(id string, before, failed fleet, f failure) bool {
	for other, group := range failed {
		if _, isOld := before[other]; !isOld && group.name == before[id].name {
			return true
		}
	}
	return failed[id] != before[id] || f.mode == halfDone && f.step.Name == before[id].name
}

// pastReturn tells whether a failed edit got as far as the cluster, with a change that cannot be taken back. The
// only way out is then forward.
func pastReturn(e edit, calls []sandbox.Call) bool {
	reachedCluster := func(c sandbox.Call) bool { return c.Kind == sandbox.Cluster && c.Op != sandbox.Read }
	return e.irreversible != "" && (e.keepsCloud || slices.ContainsFunc(calls, reachedCluster))
}

// onceInACluster are the kinds that a cluster has once for a name, a principal or a service account.
var onceInACluster = []sandbox.Kind{sandbox.Addon, sandbox.AccessEntry, sandbox.PodIdentityAssociation}

// isBetweenClusters tells whether a failed move has left one of those in both clusters. The engine deletes what was
// replaced only at the end of an update, so an undo would create it beside itself. The move is finished first.
func (w *world) isBetweenClusters() bool {
	state, err := w.snapshot().State()
	must(err)
	return slices.ContainsFunc(state.Resources, func(old apitype.ResourceV3) bool {
		isSuccessor := func(r apitype.ResourceV3) bool {
			return r.URN == old.URN && encode(r.Inputs["clusterName"]) != encode(old.Inputs["clusterName"])
		}
		return old.Delete && slices.Contains(onceInACluster, sandbox.Kind(old.Type)) &&
			slices.ContainsFunc(state.Resources, isSuccessor)
	})
}

// 5. What a kill left outside the state. The manual's recovery comes first.

// recoverFromKill cancels the update, deletes what it created and the state lacks, and refreshes.
// A refresh does not see all that was written to Kubernetes, so an update that had got that far is run to its end.
func (t *trial) recoverFromKill(p program, killed harness.Result, unrecordedBefore map[identity]bool) {
	t.tell("cancel, delete what the state lacks, refresh")
	must(t.Unlock())
	for orphan := range t.unrecorded() {
		if !unrecordedBefore[orphan] {
			t.remove(orphan)
		}
	}
	t.report("a refresh fails", errorsOf(t.pulumi(t.ctx, p, "refresh", "--clear-pending-creates"))...)
	if slices.ContainsFunc(killed.Steps, writesToKubernetes) {
		t.report("the killed update cannot be finished", t.up(plain, p).errors()...)
	}
}

var coreAddon = regexp.MustCompile(`:(vpc-cni|kube-proxy|coredns)$`)

func writesToKubernetes(step harness.Step) bool {
	isClaim := step.Type == "eks:index:AwsAuthClaim"
	return step.Op == "create" && isClaim || step.Op == "update" && strings.HasPrefix(step.Type, "kubernetes:")
}

// remove deletes a resource by hand. A core add-on is left running, as with `aws eks delete-addon --preserve`.
func (t *trial) remove(it identity) {
	if it.kind == sandbox.Addon && coreAddon.MatchString(it.id) {
		must(t.Cloud.Edit(it.kind, it.id, func(s sandbox.Object) { s["preserve"] = true }))
	}
	if err := t.Cloud.Remove(it.kind, it.id); err != nil {
		t.report("what a failure left cannot be deleted", err.Error())
	}
}

// 6. What EKS failed to create and the plugin dare not delete: a cluster, or a core add-on of a running one.

var asksForDeletion = regexp.MustCompile("`aws eks delete-(cluster|addon --preserve)`")

// deleteWhatFailed does as a red run says, and tells whether it said so.
func (t *trial) deleteWhatFailed(red run) (asked bool) {
	if !slices.ContainsFunc(red.errors(), asksForDeletion.MatchString) {
		return false
	}
	t.tell("delete what failed")
	for _, kind := range []sandbox.Kind{sandbox.Addon, sandbox.Cluster} {
		for _, r := range t.Cloud.Resources(kind) {
			if r.Failed {
				t.remove(identity{kind, r.ID})
			}
		}
	}
	return true
}
