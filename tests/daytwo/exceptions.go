package daytwo

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"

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

// keepsForOldInstances is for an update that leaves a role, a profile or a security group to instances that still run.
// The first update after they have gone must remove it.
func keepsForOldInstances(r run) bool {
	return slices.ContainsFunc(r.update.Messages("warning"), isAboutKeeping)
}

func isAboutKeeping(warning string) bool {
	return strings.Contains(warning, "until the next update after")
}

func isAboutAnotherStack(warning string) bool {
	return strings.Contains(warning, "access entry") && strings.Contains(warning, "another stack")
}

func announcesGap(warnings []string) bool {
	return slices.ContainsFunc(warnings, func(warning string) bool {
		return gap.MatchString(warning) && !isAboutKeeping(warning) && !isAboutAnotherStack(warning)
	})
}

// wasWarnedAtSetUp is for a group that loses its entry when the owner leaves another stack's program. That runs no
// construct, so all that can be done is to warn the group when it is set up.
func (t *trial) wasWarnedAtSetUp(loss string, updated stackName) bool {
	group := t.from[t.from.ownerOf(loss[:strings.IndexAny(loss, ",:")])]
	ownerLeft := false
	for name := range t.from.in(updated) {
		ownerLeft = ownerLeft || t.to[name].Type == ""
	}
	return t.warnedOfOwner && ownerLeft && group.Stack != updated && strings.Contains(loss, "no access entry")
}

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
	// A group that never got that version stays on its own.
	{`"defaults":"classic"`, `^\+LaunchTemplate .*: metadataOptions\.|^.Group .*: launchTemplate\.version`},
	// Karpenter would replace its nodes for new tags, so those wait for its next roll.
	{`"tags"`, `^.Release .*nodeClassSpec\.tags\.`},
	// EKS never removes the row that it writes for a Fargate profile.
	{`"fargate`, `^\+Cluster .*: rows = .*system:node-proxier`},
}

// waitsForARoll is the part of a launch template that a group may lack until its next roll.
const waitsForARoll = "tagSpecifications"

var lacksSubnet = regexp.MustCompile(
	`^-(Group|NodeGroup|FargateProfile) .*: (subnetIds|vpcZoneIdentifiers|availabilityZones) =`)

// clusterSubnetsChanged explains that line: what inherits its subnets keeps them when the Cluster gains one.
func (t *trial) clusterSubnetsChanged() bool {
	subnets := func(d declaration) string {
		given := d.Properties
		return encode([]any{given["subnetIds"], given["privateSubnetIds"], given["publicSubnetIds"]})
	}
	return slices.ContainsFunc(t.programs, func(p program) bool {
		for name, d := range p {
			first := t.programs[0][name]
			if d.Type == "Cluster" && first.Type == d.Type && subnets(d) != subnets(first) {
				return true
			}
		}
		return false
	})
}

// hasLogs matches the audit logs of a cluster, which outlive it.
var hasLogs = regexp.MustCompile(`^\+LogGroup /aws/eks/(.+)/cluster: exists`)

func (t *trial) keptOnPurpose(line string) bool {
	if lacksSubnet.MatchString(line) && t.clusterSubnetsChanged() {
		return true
	}
	if logs := hasLogs.FindStringSubmatch(line); logs != nil {
		isOwner := func(cluster sandbox.Resource) bool { return strings.HasPrefix(cluster.ID, logs[1]) }
		if !slices.ContainsFunc(t.Cloud.Resources(sandbox.Cluster), isOwner) {
			return true
		}
	}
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
// A program that retains its cluster leaves everything, and all of it must still work.
func (t *trial) leftovers(p program) []string {
	if retains(p) {
		return t.stranded(p)
	}
	logsFirst := slices.ContainsFunc(t.programs, func(p program) bool {
		text := p.String()
		return strings.Contains(text, `"enabledClusterLogTypes"`) && !strings.Contains(text, `"logRetentionInDays"`)
	})
	return slices.DeleteFunc(append(t.Leaks(), t.far.Leaks()...), func(name string) bool {
		return logsFirst && strings.HasPrefix(name, "LogGroup ")
	})
}

// isRetained tells whether a step is a deletion that only the state has seen.
func (t *trial) isRetained(step string) bool {
	return slices.ContainsFunc(t.programs, retains) && strings.HasPrefix(step, "delete ") &&
		!slices.ContainsFunc(t.firstCalls, func(c sandbox.Call) bool { return c.Op == sandbox.Delete })
}

func retains(p program) bool { return strings.Contains(p.String(), `"RetainOnDelete":true`) }

// 4. Undoing what had begun.

// rollHadBegun tells whether a failed edit got as far as a group: it has new nodes or a successor, or AWS had
// accepted its update. A new version of its template alone is not enough.
func rollHadBegun(id string, before, failed fleet, f failure) bool {
	for other, group := range failed {
		if _, isOld := before[other]; !isOld && group.name == before[id].name {
			return true
		}
	}
	_, stays := failed[id]
	return !stays || failed[id].rolls != before[id].rolls || f.mode == halfDone && f.step.Name == before[id].name
}

// replacedRole tells whether a failed edit has made a role's successor. The engine cannot go back to the old role, so
// an undo makes a third, and replaces the managed groups that ran under the first.
func replacedRole(failed harness.Result) bool {
	return slices.ContainsFunc(failed.Steps, func(step harness.Step) bool {
		return step.Op == "create-replacement" && sandbox.Kind(step.Type) == sandbox.Role && step.Ended
	})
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
	state := w.state()
	return slices.ContainsFunc(state.Resources, func(old apitype.ResourceV3) bool {
		isSuccessor := func(r apitype.ResourceV3) bool {
			return r.URN == old.URN && encode(r.Inputs["clusterName"]) != encode(old.Inputs["clusterName"])
		}
		return old.Delete && slices.Contains(onceInACluster, sandbox.Kind(old.Type)) &&
			slices.ContainsFunc(state.Resources, isSuccessor)
	})
}

// holdsName tells whether a replaced group that is yet to be deleted has a name that a program asks for.
func (w *world) holdsName(p program) bool {
	return slices.ContainsFunc(w.state().Resources, func(old apitype.ResourceV3) bool {
		name, isNamed := old.Inputs["nodeGroupName"]
		return old.Delete && isNamed && strings.Contains(p.String(), `"nodeGroupName":`+encode(name))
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
// And what the AWS provider cannot remove from Argo CD.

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

// clearArgoCD does by hand the removals that the AWS provider cannot, if a red run asks for that. It takes out all
// users, groups and endpoints, since a secret one is not named; a refresh brings back those that the program gives.
func (t *trial) clearArgoCD(red run) (asked bool) {
	if !strings.Contains(strings.Join(red.errors(), " "), "`aws eks update-capability") {
		return false
	}
	t.tell("remove what Argo CD kept")
	for _, r := range t.Cloud.Resources(sandbox.Capability) {
		must(t.Cloud.Edit(r.Kind, r.ID, func(state sandbox.Object) {
			state.Set("configuration.argoCd.rbacRoleMappings", nil)
			state.Set("configuration.argoCd.networkAccess", nil)
		}))
	}
	return true
}

// 7. Impact that cannot be told exactly. A red or a targeted update may also stop short of what it announced.

// wasUnderWay is for a component that a failed update has left with a group and its successor. That update had the
// line, and which of the two has the nodes is not for the next to say.
func wasUnderWay(groups []nodes) bool { return len(groups) > 1 }

// dependsOnUnknowns tells whether a preview lacked a part of a component's launch template, and had to assume a roll.
func dependsOnUnknowns(p program, component string, preview harness.Result) bool {
	return slices.ContainsFunc(preview.Steps, func(step harness.Step) bool {
		return sandbox.Kind(step.Type) == sandbox.LaunchTemplate && p.ownerOf(step.Name) == component &&
			strings.Contains(encode(step.Inputs), plugin.UnknownStringValue)
	})
}

// 8. The plugin's own AWS client, which decides no step of a sound stack. An update may be green and silent without it.

func servesOwnClient(lookup sandbox.Match) bool {
	return lookup.Op == sandbox.API || lookup.Name == "getCallerIdentity"
}
