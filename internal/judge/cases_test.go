package judge

import (
	"slices"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

// ruleCase edits the sound world, and says what one rule then finds: the outcome of its gravest finding, and a part of
// some finding's evidence. One that wants no outcome is sound, and wants no finding from the rule.
type ruleCase struct {
	rule, name string
	want       Outcome
	says       string
	edit       func(*world)
}

const sound Outcome = ""

var ruleCases = slices.Concat(networkCases, securityGroupCases, roleCases, machineCases, bootCases, liveCases)

var nodeServices = []string{"ec2", "ecr.api", "ecr.dkr", "sts", "eks-auth"}

func useProxy(w *world) { w.launch().UserData.V += "# HTTPS_PROXY\n" }

var networkCases = []ruleCase{
	{"vpc-dns", "no resolution", DoesNotJoin, "resolution", func(w *world) { w.Network.DNS.V.Resolution = false }},
	{"vpc-dns", "no host names", DoesNotJoin, "host names", func(w *world) { w.Network.DNS.V.Hostnames = false }},
	{"vpc-dns", "no host names, and only a public endpoint", CannotTell, "host names", func(w *world) {
		w.Network.DNS.V.Hostnames = false
		w.onlyPublic()
	}},
	{"dhcp-options", "the resolver's address", sound, "", func(w *world) { w.Network.DHCP.V.Servers[0] = "10.0.0.2" }},
	{"dhcp-options", "no server", DoesNotJoin, "no DNS server", func(w *world) { w.Network.DHCP.V.Servers = nil }},
	{"dhcp-options", "one's own", CannotTell, "10.8.0.5", func(w *world) { w.Network.DHCP.V.Servers[0] = "10.8.0.5" }},
	{"subnet", "gone", DoesNotJoin, "is gone", func(w *world) { w.Group.Subnets.V = append(w.Group.Subnets.V, "old") }},
	{"subnet", "no IPv6 range", DoesNotJoin, "IPv6", func(w *world) { w.Cluster.IPv6 = true }},

	{"default-route", "a blackhole", DoesNotJoin, "nat-1, which is gone", func(w *world) {
		w.route().Blackhole = true
	}},
	{"default-route", "a failed gateway", DoesNotJoin, "failed", func(w *world) {
		w.Network.NATGateways.V[0].State = "failed"
	}},
	{"default-route", "a gateway behind itself", DoesNotJoin, "no way to the internet", func(w *world) {
		w.Network.NATGateways.V[0].Subnet = "private"
	}},
	{"default-route", "a transit gateway", CannotTell, "tgw-1", func(w *world) { w.route().Target = "tgw-1" }},
	{"default-route", "a blackhole that nothing needs", sound, "", func(w *world) {
		w.isolate(nodeServices...)
		*w.route() = account.Route{Destination: anywhere, Target: "nat-1", Blackhole: true}
	}},
	{"public-address", "none", DoesNotJoin, "no public addresses", func(w *world) { w.route().Target = "igw-1" }},
	{"public-address", "from the template", sound, "", func(w *world) {
		w.route().Target, w.launch().PublicAddress = "igw-1", new(true)
	}},
	{"public-address", "none, and endpoints", sound, "", func(w *world) {
		w.isolate(nodeServices...)
		*w.route() = account.Route{Destination: anywhere, Target: "igw-1"}
	}},
	{"public-address", "several interfaces", DoesNotJoin, "several", func(w *world) {
		w.route().Target, w.subnet().PublicAddresses, w.launch().Interfaces = "igw-1", true, 2
	}},
	{"vpc-endpoints", "all", sound, "", func(w *world) { w.isolate(nodeServices...) }},
	{"vpc-endpoints", "one short", DoesNotJoin, "for ecr.dkr", func(w *world) { w.isolate("ec2", "ecr.api") }},
	{"vpc-endpoints", "none for pods", Joins, "sts, eks-auth", func(w *world) { w.isolate(nodeServices[:3]...) }},
	{"vpc-endpoints", "a way out only for IPv6", DoesNotJoin, "for ec2", func(w *world) {
		*w.route() = account.Route{Destination: account.Prefix("::/0"), Target: "eigw-1"}
	}},
	{"vpc-endpoints", "perhaps in a peered VPC", CannotTell, "for ec2", func(w *world) {
		*w.route() = account.Route{Destination: account.Prefix("10.8.0.0/16"), Target: "pcx-1"}
	}},
	{"vpc-endpoints", "perhaps by one's own DNS", CannotTell, "for ec2", func(w *world) {
		w.isolate()
		w.Network.DHCP.V.Servers = []string{"10.8.0.5"}
	}},
	{"vpc-endpoints", "a script that asks EKS", DoesNotJoin, "for eks", func(w *world) {
		w.isolate(nodeServices...)
		w.launch().Image.V.OS, w.launch().UserData.V = boot.Ubuntu, "#!/bin/bash\n/etc/eks/bootstrap.sh prod\n"
	}},
	{"vpc-endpoints", "a proxy", sound, "", func(w *world) {
		w.isolate()
		useProxy(w)
	}},
	{"cluster-endpoint", "the gateway is listed", sound, "", func(w *world) { w.onlyPublic("203.0.113.1/32") }},
	{"cluster-endpoint", "it is not", DoesNotJoin, "203.0.113.1", func(w *world) { w.onlyPublic("198.51.100.0/24") }},
	{"cluster-endpoint", "no way out", DoesNotJoin, "only public", func(w *world) {
		w.isolate(nodeServices...)
		w.onlyPublic()
	}},
	{"proxy", "in user data", CannotTell, "proxy", useProxy},

	{"network-acl", "no answers", DoesNotJoin, "acl-1", func(w *world) { w.acl().Ingress[0].Ports = tcp(443, 443) }},
	{"network-acl", "only the VPC", DoesNotJoin, "the internet", func(w *world) {
		w.acl().Egress[0].Peer = account.Prefix("10.0.0.0/16")
	}},
	{"network-acl", "only private ranges, and a transit gateway", CannotTell, "the internet", func(w *world) {
		w.acl().Egress[0].Peer, w.route().Target = account.Prefix("10.0.0.0/8"), "tgw-1"
	}},
	{"network-acl", "an earlier denial", DoesNotJoin, "the control plane", func(w *world) {
		denial := account.ACLEntry{Ports: allTraffic, Peer: account.Prefix("10.0.2.0/24")}
		w.acl().Egress = slices.Insert(w.acl().Egress, 0, denial)
	}},
	{"network-acl", "a denial of SSH", sound, "", func(w *world) {
		w.acl().Ingress = slices.Insert(w.acl().Ingress, 0, account.ACLEntry{Ports: tcp(22, 22), Peer: anywhere})
	}},
	{"network-acl", "a subnet of unknown range", sound, "", func(w *world) { w.subnet().CIDR = account.Prefix("") }},

	{"free-addresses", "none", DoesNotJoin, "no free address", func(w *world) { w.subnet().Free = 0 }},
	{"free-addresses", "too few", DoesNotJoin, "for 2", func(w *world) { w.subnet().Free, w.Group.Size = 2, 4 }},
	{"free-addresses", "just enough", sound, "", func(w *world) { w.subnet().Free, w.Group.Size = 3, 4 }},
}

func keepInVPC(w *world) { w.nodesGroup().Egress[0].CIDRs = account.Prefixes("10.0.0.0/8") }

var securityGroupCases = []ruleCase{
	{"security-group", "gone", DoesNotJoin, "sg-old", func(w *world) {
		w.Group.SecurityGroups.V = append(w.Group.SecurityGroups.V, "sg-old")
	}},
	{"security-group", "associated from another VPC", sound, "", func(w *world) {
		w.associate(account.Known(account.SecurityGroup{ID: "sg-shared"}))
	}},
	{"security-group", "not associated", DoesNotJoin, "sg-shared", func(w *world) {
		w.associate(account.Absent[account.SecurityGroup]())
	}},
	{"security-group", "unread associations", CannotTell, "denied", func(w *world) {
		w.associate(account.Unread[account.SecurityGroup]("denied"))
	}},
	{"control-plane-port", "shut", DoesNotJoin, "443", func(w *world) { w.planeGroup().Ingress = nil }},
	{"control-plane-port", "open by range", sound, "", func(w *world) {
		w.planeGroup().Ingress = []account.Permission{{Ports: tcp(443, 443), CIDRs: account.Prefixes("10.0.0.0/16")}}
	}},
	{"control-plane-port", "a prefix list", CannotTell, "443", func(w *world) {
		w.planeGroup().Ingress = []account.Permission{{Ports: tcp(443, 443), PrefixLists: []string{"pl-1"}}}
	}},
	{"kubelet-port", "shut", DoesNotJoin, "10250", func(w *world) { w.nodesGroup().Ingress = nil }},
	{"egress", "only private ranges", DoesNotJoin, "0.0.0.0/0", keepInVPC},
	{"egress", "only private ranges, and a transit gateway", CannotTell, "0.0.0.0/0", func(w *world) {
		keepInVPC(w)
		w.route().Target = "tgw-1"
	}},
	{"egress", "endpoints, and none to S3", DoesNotJoin, "S3", func(w *world) {
		keepInVPC(w)
		w.isolate(nodeServices...)
	}},
	{"egress", "endpoints, and S3's prefix list", sound, "", func(w *world) {
		keepInVPC(w)
		w.isolate(nodeServices...)
		w.nodesGroup().Egress[0].PrefixLists = []string{"pl-1"}
	}},
	{"endpoint-security-group", "open", sound, "", func(w *world) { w.addEndpoints("sg-plane", "ec2") }},
	{"endpoint-security-group", "shut", DoesNotJoin, "vpce-ec2", func(w *world) { w.addEndpoints("sg-nodes", "ec2") }},
	{"endpoint-security-group", "shut, and of no use to nodes", sound, "", func(w *world) {
		w.addEndpoints("sg-nodes", "sqs")
	}},
}

func asKarpenter(passed string) func(*world) {
	return func(w *world) {
		controller := roleFor("karpenter", "pods.eks.amazonaws.com").V
		controller.Policies.V = []account.Policy{
			inline(`"Effect": "Allow", "Action": "ec2:Create*", "Resource": "arn:aws:ec2:*:*:fleet/*"`),
			inline(`"Effect": "Allow", "Action": "iam:PassRole", "Resource": "arn:aws:iam::*:role/` + passed + `"`),
		}
		w.Group.Kind, w.Group.PodRoles = account.Karpenter, account.Known([]account.Role{controller})
	}
}

func useIdentity(w *world) {
	w.CNI.V.Role, w.CNI.V.Credentials = roleFor("cni", "pods.eks.amazonaws.com", "AmazonEKS_CNI_Policy"), "eks-auth"
}

func customNetwork(names ...string) func(*world) {
	return func(w *world) { w.CNI.V.CustomNetwork, w.CNI.V.ENIConfigs = true, account.Known(names) }
}

var roleCases = []ruleCase{
	{"cluster-role", "gone", DoesNotJoin, "not exist", func(w *world) { w.Role = account.Absent[account.Role]() }},
	{"cluster-role", "no policy", DoesNotJoin, "AmazonEKSClusterPolicy", func(w *world) { w.Role.V.Policies.V = nil }},
	{"node-role", "no role", DoesNotJoin, "profile nodes", func(w *world) {
		w.Group.Role = account.Absent[account.Role]()
	}},
	{"node-role", "no trust", DoesNotJoin, "ec2.amazonaws.com", func(w *world) {
		w.Group.Role.V.Trust = w.Role.V.Trust
	}},

	{"node-permissions", "no policies", DoesNotJoin, "AmazonEKSWorkerNodePolicy", func(w *world) { w.attach(3) }},
	{"node-permissions", "one's own", sound, "", func(w *world) {
		w.attach(3, inline(`"Effect": "Allow", "Action": ["ec2:*", "ECR:*", "eks*"], "Resource": "*"`))
	}},
	{"node-permissions", "only one's own images", DoesNotJoin, "ecr:", func(w *world) {
		w.attach(2, inline(`"Effect": "Allow", "Action": "ecr:*",
			"Resource": "arn:aws:ecr:*:`+accountID+`:repository/*"`))
	}},
	{"node-permissions", "a denial", DoesNotJoin, "is denied", func(w *world) {
		w.attach(0, inline(`"Effect": "Deny", "NotAction": "ec2:*", "Resource": "*"`))
	}},
	{"node-permissions", "a denial of other regions", sound, "", func(w *world) {
		w.attach(0, inline(`"Effect": "Deny", "Action": "*", "Resource": "*",
			"Condition": {"StringNotEquals": {"aws:RequestedRegion": ["us-west-2"]}}`))
	}},
	{"node-permissions", "a denial by address", CannotTell, "condition", func(w *world) {
		w.attach(0, inline(`"Effect": "Deny", "Action": "*", "Resource": "*",
			"Condition": {"NotIpAddress": {"aws:SourceIp": "203.0.113.0/24"}}`))
	}},
	{"node-permissions", "a boundary", DoesNotJoin, "permissions boundary", func(w *world) {
		w.Group.Role.V.Boundary = new(inline(`"Effect": "Allow", "Action": "ec2:*", "Resource": "*"`))
	}},
	{"cni-permissions", "none", DoesNotJoin, "AmazonEKS_CNI_Policy", func(w *world) { w.attach(1) }},
	{"cni-permissions", "a role of its own", sound, "", func(w *world) {
		w.attach(1)
		useIdentity(w)
		w.CNI.V.HasAgent = true
	}},
	{"cni-permissions", "another CNI", sound, "", func(w *world) {
		w.attach(1)
		w.CNI.V.Other = true
	}},
	{"cni-permissions", "Windows", sound, "", func(w *world) {
		w.attach(1)
		w.launch().Image.V.OS, w.Group.Entry.V.Type = boot.Windows, windowsEntry
		w.launch().UserData = account.Absent[string]()
	}},
	{"launcher", "may pass the role", sound, "", asKarpenter("nodes")},
	{"launcher", "may pass another", DoesNotJoin, "no service account", asKarpenter("other")},
	{"node-access", "no entry", DoesNotJoin, "no access entry", func(w *world) {
		w.Group.Entry = account.Absent[account.Entry]()
	}},

	{"cni", "none", DoesNotJoin, "no CNI", func(w *world) { w.CNI = account.Absent[account.CNI]() }},
	{"cni", "no agent", DoesNotJoin, podAgent, useIdentity},
	{"cni", "an agent that is no add-on", sound, "", func(w *world) {
		useIdentity(w)
		w.DaemonSets.V = append(w.DaemonSets.V, podAgent)
	}},
	{"eni-config", "for the zone", sound, "", customNetwork("us-west-2a")},
	{"eni-config", "none", DoesNotJoin, "no ENIConfig", customNetwork()},
	{"eni-config", "by another name", CannotTell, "us-west-2a", customNetwork("pods")},
	{"kube-proxy", "none", Joins, "no kube-proxy", func(w *world) { w.DaemonSets.V = w.DaemonSets.V[:1] }},
}

func leaveKeyToIAM(key *account.Key) {
	key.Policy = documentOf(`"Effect": "Allow", "Action": "kms:*", "Resource": "*",
		"Principal": {"AWS": "arn:aws:iam::` + accountID + `:root"}`)
}

var machineCases = []ruleCase{
	{"vcpu-quota", "zero", DoesNotJoin, "is 0 vCPUs", func(w *world) {
		w.machine().Quota.V.VCPUs, w.live().Instances.V = 0, nil
	}},
	{"vcpu-quota", "too low", DoesNotJoin, "room for 16", func(w *world) { w.Group.Size = 17 }},
	{"vcpu-quota", "lower than what runs", sound, "", func(w *world) { w.machine().Quota.V.VCPUs = 0 }},
	{"launch-template", "gone", DoesNotJoin, "gone", func(w *world) {
		w.Group.Launch.Known, w.Group.Launch.Absent = false, true
	}},
	{"launch-template", "no metadata", DoesNotJoin, "metadata", func(w *world) { w.launch().NoMetadata = true }},
	{"image", "withdrawn", DoesNotJoin, "withdrawn", func(w *world) {
		w.launch().Image = account.Absent[account.Image]()
	}},
	{"image", "disabled", DoesNotJoin, "disabled", func(w *world) { w.launch().Image.V.State = "disabled" }},
	{"image-version", "three behind", sound, "", func(w *world) { w.launch().Image.V.Version = "1.32" }},
	{"image-version", "four behind", DoesNotJoin, "1.31", func(w *world) { w.launch().Image.V.Version = "1.31" }},
	{"image-version", "ahead", DoesNotJoin, "1.34", func(w *world) { w.Cluster.Version = "1.34" }},
	{"instance-type", "for ARM", DoesNotJoin, "x86_64", func(w *world) { w.machine().Hardware.V.Archs[0] = "arm64" }},
	{"instance-zones", "elsewhere", DoesNotJoin, "us-west-2d", func(w *world) {
		w.machine().Zones.V[0] = "us-west-2d"
	}},
	{"ownership-tag", "none", DoesNotJoin, "cluster/prod", func(w *world) { w.launch().Tags.V = nil }},

	{"disk-key", "to be deleted", DoesNotJoin, "PendingDeletion", func(w *world) {
		w.editKey(func(key *account.Key) { key.State = "PendingDeletion" })
	}},
	{"disk-key-policy", "the default one", DoesNotJoin, "Auto Scaling", func(w *world) { w.editKey(leaveKeyToIAM) }},
	{"disk-key-policy", "a grant", sound, "", func(w *world) {
		w.editKey(leaveKeyToIAM)
		w.editKey(func(key *account.Key) { key.Grantees.V = []string{scalingARN} })
	}},
	{"disk-key-policy", "a grant to the group's own role", sound, "", func(w *world) {
		w.live().Launcher = scalingARN + "_own"
		w.editKey(leaveKeyToIAM)
		w.editKey(func(key *account.Key) { key.Grantees.V = []string{w.live().Launcher} })
	}},
	{"disk-device", "not the image's", Joins, "/dev/sda1", func(w *world) { w.launch().Devices[0] = "/dev/sda1" }},
}

func withFlags(flags string) func(*world) {
	return func(w *world) { w.launch().UserData.V = prodNodeConfig + "  kubelet: {flags: ['" + flags + "']}\n" }
}

// bootCases are one for each rule. userdata_test.go and access_test.go have the rest.
var bootCases = []ruleCase{
	{"user-data", "a reserved label", DoesNotJoin, "k8s.io/a", withFlags("--node-labels=k8s.io/a=b")},
	{"node-settings", "a removed flag", DoesNotJoin, "container-runtime", withFlags("--container-runtime=remote")},
	{"bootstrap", "none", DoesNotJoin, "lacks", func(w *world) { w.launch().UserData.V = "" }},
	{"cluster-identity", "another's", DoesNotJoin, "endpoint", func(w *world) { w.Cluster.Endpoint += ".cn" }},
	{"cluster-dns", "outside the cluster", DoesNotJoin, "8.8.8.8", withFlags("--cluster-dns=8.8.8.8")},
}

func withIssue(code string) func(*world) {
	return func(w *world) { w.Group.Kind, w.live().Issues = account.ManagedGroup, []account.Issue{{Code: code}} }
}

func failedLaunch(message string) func(*world) {
	return func(w *world) {
		w.Group.Size, w.live().LastLaunch.V = 2, account.Activity{Status: "Failed", Message: message}
	}
}

func onConsole(text string) func(*world) { return func(w *world) { w.newcomer().Console.V = text } }

const (
	nodeadmFailed = "[FAILED] Failed to start nodeadm-co…service - EKS Nodeadm Config.\r\n"
	noScript      = "cloud-init[1829]: ERROR: bootstrap.sh has been removed from AL2023-based EKS AMIs.\r\n"
)

var liveCases = []ruleCase{
	{"cluster-health", "STS is off", DoesNotJoin, "StsRegional", func(w *world) {
		w.Cluster.Issues = []account.Issue{{Code: "StsRegionalEndpointDisabled"}}
	}},
	{"group-health", "an issue, and all nodes", Joins, "AccessDenied", withIssue("AccessDenied")},
	{"group-health", "an issue, and too few", DoesNotJoin, "AccessDenied", func(w *world) {
		withIssue("AccessDenied")(w)
		w.newcomer()
	}},
	{"scaling-group", "suspended", DoesNotJoin, "suspended", func(w *world) { w.live().LaunchSuspended = true }},
	{"launch-failure", "for good", DoesNotJoin, "vCPU", failedLaunch("You have requested more vCPU capacity")},
	{"launch-failure", "for now", CannotTell, "may pass", failedLaunch("We do not have sufficient m6i.large capacity")},
	{"launch-failure", "no longer needed", sound, "", func(w *world) { w.live().LastLaunch.V.Status = "Failed" }},
	{"instance-status", "impaired", DoesNotJoin, "i-1", func(w *world) { w.newcomer().Impaired.V = true }},

	{"console", "a boot", sound, "", onConsole(`nodeadm[1619]: {"level":"info","msg":"Configuring daemons..."}`)},
	{"console", "a stray call of the script", sound, "", onConsole(noScript)},
	{"console", "no NodeConfig", DoesNotJoin, "EKS AMIs.", onConsole(nodeadmFailed + "[DEPEND]\r\n" + noScript)},
	{"console", "nodeadm", DoesNotJoin, "Nodeadm Config", onConsole("[  OK  ] Started chronyd.\r\n" + nodeadmFailed)},
	{"console", "bootstrap.sh", DoesNotJoin, "line 410", onConsole("cloud-init[2]: Exited with error on line 410")},
	{"console", "Bottlerocket", DoesNotJoin, "userdata",
		onConsole("[FAILED] Failed to start Bottlerocket userdata configuration system.")},

	{"node-ready", "young", sound, "", func(w *world) { w.newcomer() }},
	{"node-ready", "late", DoesNotJoin, "40 minutes", func(w *world) {
		w.newcomer().Launched = w.Now.Add(-40 * time.Minute)
	}},
}
