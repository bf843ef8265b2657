package judge

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

var liveRules = []Rule{
	{
		"cluster-health", Running,
		"The cluster has not failed, and has no health issue, such as STS being off in its region.",
		eksGuide + "troubleshooting.html", judgeClusterHealth,
	},
	{
		"group-health", Running,
		"EKS reports no issue of a managed group that keeps its nodes from launching or joining.",
		eksGuide + "troubleshooting.html", judgeGroupHealth,
	},
	{
		"scaling-group", Running,
		"The Auto Scaling group exists, and may launch instances.",
		scalingGuide + "as-suspend-resume-processes.html", judgeScalingGroup,
	},
	{
		"launch-failure", Running,
		"The newest launch of a group that is short of instances did not fail.",
		scalingGuide + "ts-as-instancelaunchfailure.html", judgeLastLaunch,
	},
	{
		"instance-status", Running,
		"The instances pass EC2's status checks.",
		ec2Guide + "monitoring-system-instance-status-check.html", judgeStatusChecks,
	},
	{
		"console", Running,
		"The console of an instance that is not Ready shows no failure of its bootstrap.",
		ec2Guide + "troubleshoot-unreachable-instance.html", judgeConsoles,
	},
	{
		"node-ready", Running,
		"Of the instances that have run for 15 minutes, or 30 on Windows, at least one is a Ready node. Where " +
			"the Kubernetes API does not answer, one to which the CNI has added addresses counts as that.",
		eksGuide + "troubleshooting.html", judgeReady,
	},
}

// fatalToCluster are the issues of a cluster with which no node can register.
var fatalToCluster = []string{"StsRegionalEndpointDisabled", "IamRoleNotFound", "VpcNotFound"}

func judgeClusterHealth(t *trial) {
	if status := t.Cluster.Status; status == "FAILED" || status == "DELETING" {
		t.fails("the cluster is %s", status).fix("create it again")
	}
	for _, issue := range t.Cluster.Issues {
		report := t.doubts
		if slices.Contains(fatalToCluster, issue.Code) {
			report = t.fails
		}
		report("EKS reports %s of the cluster: %s", issue.Code, issue.Message).fix("remove what that names")
	}
}

// leavesNodesRunning matches the issues that concern a roll, a deletion or EKS itself.
var leavesNodesRunning = regexp.MustCompile(`Eviction|Termination|Deletion|Throttling|RateLimit|RefreshActive|` +
	`VersionMismatch|AutoScalingGroupInvalidConfiguration|^InternalFailure$|^Unknown$`)

func judgeGroupHealth(t *trial) {
	live := t.group.Live.V
	// An issue can outlast its cause.
	isWhole := t.group.Size > 0 && countReady(live.Instances.V) >= t.group.Size
	for _, issue := range live.Issues {
		report := t.fails
		if live.Status != "CREATE_FAILED" && (isWhole || leavesNodesRunning.MatchString(issue.Code)) {
			report = t.notes
		} else if live.Status != "CREATE_FAILED" && live.Instances.Unread != "" {
			report = t.doubts
		}
		fix := "remove what that names"
		if live.Status == "CREATE_FAILED" {
			fix += ", and create the group again"
		}
		report("EKS reports %s: %s", issue.Code, issue.Message).fix("%s", fix)
	}
	if live.Status == "CREATE_FAILED" && len(live.Issues) == 0 {
		t.fails("EKS could not create it, and gives no reason").fix("create the group again")
	}
}

func (t *trial) isLive() bool {
	return t.group.Kind.IsScaled() && need(t, t.group.Live, "the Auto Scaling group")
}

func judgeScalingGroup(t *trial) {
	switch live := t.group.Live; {
	case live.Absent:
		t.fails("its Auto Scaling group is gone").fix("create the group again")
	case t.isLive() && live.V.LaunchSuspended:
		t.fails("its Auto Scaling group has launches suspended").
			fix("run `aws autoscaling resume-processes --scaling-processes Launch --auto-scaling-group-name NAME` "+
				"for %s", live.V.ScalingGroup)
	}
}

// mayPass matches the failures of a launch that Auto Scaling often gets past, by trying again or elsewhere.
var mayPass = regexp.MustCompile(`(?i)InsufficientInstanceCapacity|sufficient \S+ capacity|Spot capacity|` +
	`UnfulfillableCapacity|Invalid IAM Instance Profile|Authentication Failure|RequestLimitExceeded`)

func judgeLastLaunch(t *trial) {
	live := t.group.Live.V
	if !t.isLive() || live.Instances.Known && len(live.Instances.V) >= t.group.Size ||
		!need(t, live.LastLaunch, "the group's scaling activities") {
		return
	}
	switch last := live.LastLaunch.V; {
	case last.Status != "Failed" && last.Status != "Cancelled":
	case live.Instances.Unread != "":
		t.doubts("the last launch failed, though the group may need none now: %s", last.Message).
			fix("remove what that names")
	case mayPass.MatchString(last.Message):
		t.doubts("the last launch failed, for a cause that may pass: %s", last.Message).
			fix("if it lasts, add instance types or zones")
	default:
		t.fails("the last launch failed: %s", last.Message).fix("remove what that names")
	}
}

func judgeStatusChecks(t *trial) {
	instances := t.group.Live.V.Instances.V
	impaired := slices.DeleteFunc(slices.Clone(instances), func(one account.Instance) bool {
		return works(one) || !need(t, one.Impaired, "the instances' status checks") || !one.Impaired.V
	})
	if len(impaired) == 0 {
		return
	}
	report := t.notes
	if len(impaired) == len(instances) {
		report = t.fails
	}
	report("%d of %d instances fail EC2's status checks, among them %s", len(impaired), len(instances), impaired[0].ID).
		fix("read its console, and terminate it")
}

// bootFailures match the line with which each system's bootstrap gives up. A group in a pattern is the line to quote.
var bootFailures = []struct {
	pattern *regexp.Regexp
	fix     string
}{
	// Alone, that message harms nothing, since nodeadm may have a NodeConfig too.
	{
		regexp.MustCompile(`Failed to start.*Nodeadm Config(?s:.*?)(.*bootstrap\.sh has been removed.*)`),
		"give AL2023 a NodeConfig in place of bootstrap.sh",
	},
	{
		regexp.MustCompile(`.*nodeadm.*(?:fatal|Command failed).*`),
		"correct the NodeConfig, or what nodeadm could not reach",
	},
	{regexp.MustCompile(`.*Failed to start.*(?:nodeadm|EKS Nodeadm).*`), "correct the NodeConfig"},
	{
		regexp.MustCompile(`.*Exited with error on line \d+.*`),
		"correct the arguments of bootstrap.sh, or what it could not reach",
	},
	{
		regexp.MustCompile(`.*Failed to start.*(?:Bottlerocket userdata|Generate additional|Applies settings).*`),
		"correct the settings, or what they could not reach",
	},
	{regexp.MustCompile(`.*Kernel panic - not syncing.*`), "use an image that boots on this instance type"},
}

// maxQuoted keeps a line of a console readable.
const maxQuoted = 400

func judgeConsoles(t *trial) {
	instances := t.group.Live.V.Instances.V
	for _, one := range instances {
		if works(one) || one.Console.Unread != "" && !need(t, one.Console, "the instances' consoles") {
			continue
		}
		for _, failure := range bootFailures {
			match := failure.pattern.FindStringSubmatch(one.Console.V)
			if match == nil {
				continue
			}
			line := []rune(strings.TrimSpace(match[len(match)-1]))
			report := t.fails
			// A later node of the same group shows that the cause has passed.
			if worksSince(instances, one.Launched) {
				report = t.notes
			}
			report("the console of %s says: %s", one.ID, string(line[:min(len(line), maxQuoted)])).
				fix("%s", failure.fix)
			return
		}
	}
}

// works goes by the addresses that the CNI adds, if the Kubernetes API has not told whether an instance is Ready.
func works(one account.Instance) bool {
	return one.Node.V.Ready || !one.Node.Known && !one.Node.Absent && one.HasPodAddresses
}

// worksSince reports whether an instance works that was launched at some time or later.
func worksSince(instances []account.Instance, launched time.Time) bool {
	return slices.ContainsFunc(instances, func(one account.Instance) bool {
		return works(one) && !one.Launched.Before(launched)
	})
}

func countReady(instances []account.Instance) (ready int) {
	for _, one := range instances {
		if works(one) {
			ready++
		}
	}
	return ready
}

func judgeReady(t *trial) {
	patience := 15 * time.Minute
	if t.launch.Image.V.OS == boot.Windows {
		patience *= 2
	}
	listed := t.group.Live.V.Instances
	if listed.Unread != "" && !need(t, listed, "the group's instances") {
		return
	}
	instances := listed.V
	at := slices.IndexFunc(instances, func(one account.Instance) bool {
		isAsked := one.Node.Known || one.Node.Absent || one.Node.Unread != ""
		return isAsked && !works(one) && t.Now.Sub(one.Launched) > patience
	})
	if at < 0 {
		return
	}
	report, late := t.notes, instances[at]
	if !need(t, late.Node, "the cluster's nodes") && !late.Node.Absent {
		return
	}
	if countReady(instances) == 0 {
		report = t.fails
		if hidesImage(t) && t.Now.Sub(late.Launched) <= 2*patience {
			report = t.doubts
		}
	} else if late.Node.Absent && !worksSince(instances, late.Launched) {
		// Older nodes stay Ready through a fault that keeps every new one out.
		report = t.doubts
	}
	age := int(t.Now.Sub(late.Launched).Minutes())
	if late.Node.Absent {
		report("%s has run for %d minutes, and has not registered", late.ID, age).
			fix("read `journalctl -u kubelet` on it, if no other finding says why")
	} else {
		report("%s has run for %d minutes, and its node is not Ready: %s", late.ID, age, late.Node.V.Message).
			fix("run `kubectl describe node %s`", late.Node.V.Name)
	}
}
