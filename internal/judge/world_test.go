package judge

import (
	"net/netip"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
)

// world has all the facts of a self-managed group that joins, until a case spoils one.
type world struct {
	account.Site
	Group account.Group
}

const (
	accountID  = "111122223333"
	scalingARN = "arn:aws:iam::" + accountID +
		":role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling"
)

var allTraffic = account.Ports{Protocol: "-1"}

func tcp(from, to int) account.Ports { return account.Ports{Protocol: "tcp", From: from, To: to} }

func ofAWS(name string) account.Policy { return account.Managed("arn:aws:iam::aws:policy/" + name) }

func documentOf(statement string) account.Fact[string] {
	return account.Known(`{"Statement": [{` + statement + `}]}`)
}

func inline(statement string) account.Policy {
	return account.Policy{Name: "own", Document: documentOf(statement)}
}

func roleFor(name, service string, policies ...string) account.Fact[account.Role] {
	role := account.Role{
		Name: name, ARN: "arn:aws:iam::" + accountID + ":role/" + name, Policies: account.Known([]account.Policy{}),
		Trust: documentOf(`"Effect": "Allow", "Action": "sts:*", "Principal": {"Service": "` + service + `"}`),
	}
	for _, policy := range policies {
		role.Policies.V = append(role.Policies.V, ofAWS(policy))
	}
	return account.Known(role)
}

func tableTo(target, subnet string) account.RouteTable {
	return account.RouteTable{ID: "rtb-" + subnet, Subnets: []string{subnet}, Routes: []account.Route{
		{Destination: account.Prefix("10.0.0.0/16"), Target: "local"}, {Destination: anywhere, Target: target},
	}}
}

func soundNetwork() account.Network {
	open := func() []account.ACLEntry { return []account.ACLEntry{{Ports: allTraffic, Peer: anywhere, Allow: true}} }
	subnet := func(id, block string) account.Subnet {
		return account.Subnet{ID: id, VPC: "vpc-1", Zone: "us-west-2a", CIDR: account.Prefix(block), Free: 200}
	}
	return account.Network{
		VPC:  account.Known(account.VPC{ID: "vpc-1", Owner: accountID, CIDRs: account.Prefixes("10.0.0.0/16")}),
		DNS:  account.Known(account.DNS{Resolution: true, Hostnames: true}),
		DHCP: account.Known(account.DHCP{ID: "dopt-1", Servers: []string{account.AmazonDNS}}),
		Subnets: account.Known([]account.Subnet{
			subnet("private", "10.0.0.0/24"), subnet("public", "10.0.1.0/24"), subnet("plane", "10.0.2.0/24"),
		}),
		RouteTables: account.Known([]account.RouteTable{tableTo("nat-1", "private"), tableTo("igw-1", "public")}),
		NATGateways: account.Known([]account.NATGateway{
			{
				ID: "nat-1", Subnet: "public", State: "available",
				Addresses: []netip.Addr{netip.MustParseAddr("203.0.113.1")},
			},
		}),
		Endpoints: account.Known([]account.Endpoint{}),
		ACLs: account.Known([]account.ACL{
			{ID: "acl-1", Subnets: []string{"private"}, Ingress: open(), Egress: open()},
			{ID: "acl-2", Subnets: []string{"public", "plane"}, Ingress: open(), Egress: open()},
		}),
		SecurityGroups: account.Known([]account.SecurityGroup{
			{
				ID: "sg-nodes", Tags: map[string]string{account.OwnershipTag + "prod": "owned"},
				Ingress: []account.Permission{{Ports: tcp(1025, 65535), Groups: []string{"sg-plane"}}},
				Egress:  []account.Permission{{Ports: allTraffic, CIDRs: []netip.Prefix{anywhere}}},
			},
			{
				ID:      "sg-plane",
				Ingress: []account.Permission{{Ports: tcp(443, 443), Groups: []string{"sg-nodes"}}},
				Egress:  []account.Permission{{Ports: allTraffic, CIDRs: []netip.Prefix{anywhere}}},
			},
		}),
	}
}

func soundLaunch() account.Launch {
	grant := `"Effect": "Allow", "Action": "kms:*", "Resource": "*", "Principal": {"AWS": "` + scalingARN + `"}`
	return account.Launch{
		Image: account.Known(account.Image{
			Image: boot.Image{OS: boot.AL2023, Version: "1.35"},
			ID:    "ami-1", Arch: "x86_64", State: "available", Stock: true, Devices: []string{"/dev/xvda"},
		}),
		UserData: account.Known(prodNodeConfig), Devices: []string{"/dev/xvda"},
		Tags: account.Known(map[string]string{account.OwnershipTag + "prod": "owned"}),
		Types: []account.InstanceType{{
			Name: "m6i.large", Hardware: account.Known(account.Hardware{Archs: []string{"x86_64"}, VCPUs: 2}),
			Zones: account.Known([]string{"us-west-2a"}), Quota: account.Known(account.Quota{Code: "L-1", VCPUs: 32}),
		}},
		Keys: map[string]account.Fact[account.Key]{"disks": account.Known(account.Key{
			State: "Enabled", Policy: documentOf(grant), Grantees: account.Known([]string{}),
		})},
	}
}

func soundWorld() *world {
	now := time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC)
	running := account.Instance{
		ID: "i-1", Launched: now.Add(-time.Hour), HasPodAddresses: true, Impaired: account.Known(false),
		Console: account.Known(""), Node: account.Known(account.Node{Name: "one", Ready: true}),
	}
	return &world{
		Site: account.Site{
			Partition: "aws", Region: "us-west-2", Account: accountID, Now: now,
			Cluster: account.Cluster{
				Name: "prod", Version: "1.35", Status: "ACTIVE", Mode: "API", VPC: "vpc-1",
				Endpoint: "https://prod.example.com", CA: "Y2E=", ServiceCIDR: "10.100.0.0/16",
				Subnets: []string{"plane"}, SecurityGroups: []string{"sg-plane"},
				Endpoints: account.Known(account.EndpointAccess{Public: true, Private: true}),
			},
			Role: roleFor("cluster", "eks.amazonaws.com", "AmazonEKSClusterPolicy"), Network: soundNetwork(),
			CNI:        account.Known(account.CNI{Role: account.Absent[account.Role]()}),
			DaemonSets: account.Known([]string{"aws-node", "kube-proxy"}), Rows: account.Known([]account.Row{}),
		},
		Group: account.Group{
			Name: "nodes", Kind: account.SelfManaged, Size: 1, Profile: "nodes",
			Subnets: account.Known([]string{"private"}), SecurityGroups: account.Known([]string{"sg-nodes"}),
			Role: roleFor("nodes", "ec2.amazonaws.com",
				"AmazonEKS_CNI_Policy", "AmazonEC2ContainerRegistryPullOnly", "AmazonEKSWorkerNodePolicy"),
			Entry: account.Known(account.Entry{Type: linuxEntry}), Launch: account.Known(soundLaunch()),
			Live: account.Known(account.Live{
				Status: "ACTIVE", ScalingGroup: "nodes",
				LastLaunch: account.Known(account.Activity{Status: "Successful"}),
				Instances:  account.Known([]account.Instance{running}),
			}),
		},
	}
}

func (w *world) judge() Findings                    { return Group(w.Site, w.Group) }
func (w *world) launch() *account.Launch            { return &w.Group.Launch.V }
func (w *world) machine() *account.InstanceType     { return &w.launch().Types[0] }
func (w *world) live() *account.Live                { return &w.Group.Live.V }
func (w *world) subnet() *account.Subnet            { return &w.Network.Subnets.V[0] }
func (w *world) route() *account.Route              { return &w.Network.RouteTables.V[0].Routes[1] }
func (w *world) acl() *account.ACL                  { return &w.Network.ACLs.V[0] }
func (w *world) nodesGroup() *account.SecurityGroup { return &w.Network.SecurityGroups.V[0] }
func (w *world) planeGroup() *account.SecurityGroup { return &w.Network.SecurityGroups.V[1] }

func (w *world) editKey(edit func(*account.Key)) {
	key := w.launch().Keys["disks"]
	edit(&key.V)
	w.launch().Keys["disks"] = key
}

// attach gives the nodes' role more policies, in place of the first so many of its own.
func (w *world) attach(dropped int, policies ...account.Policy) {
	own := &w.Group.Role.V.Policies
	own.V = append(own.V[min(dropped, len(own.V)):], policies...)
}

// isolate takes the default route away, and gives the VPC endpoints for S3 and some other services.
func (w *world) isolate(services ...string) {
	w.route().Destination, w.route().Target = netip.Prefix{}, "vpce-s3"
	gateway := account.Endpoint{Service: s3, State: "available", RouteTables: []string{"rtb-private"}}
	w.Network.Endpoints.V = append(w.Network.Endpoints.V, gateway)
	w.addEndpoints("sg-plane", services...)
}

func (w *world) addEndpoints(securityGroup string, services ...string) {
	for _, service := range services {
		w.Network.Endpoints.V = append(w.Network.Endpoints.V, account.Endpoint{
			ID: "vpce-" + service, Service: service, State: "available", PrivateDNS: true,
			Subnets: []string{"plane"}, SecurityGroups: []string{securityGroup},
		})
	}
}

func (w *world) onlyPublic(blocks ...string) {
	w.Cluster.Endpoints.V = account.EndpointAccess{Public: true, PublicCIDRs: account.Prefixes(blocks...)}
}

// newcomer replaces the group's instance with one that has run for a minute, and has not registered.
func (w *world) newcomer() *account.Instance {
	one := &w.live().Instances.V[0]
	one.Launched, one.HasPodAddresses, one.Node = w.Now.Add(-time.Minute), false, account.Absent[account.Node]()
	return one
}

// associate gives the nodes a security group of another VPC.
func (w *world) associate(shared account.Fact[account.SecurityGroup]) {
	w.Group.SecurityGroups.V = append(w.Group.SecurityGroups.V, "sg-shared")
	w.Group.Associated = map[string]account.Fact[account.SecurityGroup]{"sg-shared": shared}
}
