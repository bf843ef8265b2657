package sandbox

import (
	"net/netip"
	"testing"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
)

const resumedRole = "arn:aws:iam::111122223333:role/nodes"

// resumed has a cluster that EKS no longer creates, and a group. Their network and their roles are another stack's.
func resumed(t *testing.T, saved account.Saved, more ...Recorded) *Sandbox {
	s, err := Start(Options{Rehearsal: &Rehearsal{Account: "111122223333"}})
	require.NoError(t, err)
	t.Cleanup(s.Close)
	subnets := []string{"subnet-0a", "subnet-0b"}
	all := append([]Recorded{
		{Kind: Cluster, ID: "prod", Parent: "urn:pulumi:prod::shop::eks:index:Cluster::Cluster", Inputs: Object{
			"version": "1.30", "roleArn": "arn:aws:iam::111122223333:role/control",
			"kubernetesNetworkConfig": Object{"serviceIpv4Cidr": "172.20.0.0/16"},
			"vpcConfig":               Object{"vpcId": "vpc-0a", "subnetIds": subnets},
		}},
		{Kind: NodeGroup, ID: "prod:general", Inputs: Object{
			"version": "1.30", "nodeRoleArn": resumedRole, "subnetIds": subnets,
			"scalingConfig": Object{"desiredSize": 2},
		}},
	}, more...)
	for i, r := range all {
		all[i].URN = "urn:pulumi:prod::shop::" + string(r.Kind) + "::" + r.Kind.Short()
		all[i].Inputs, all[i].Outputs = r.Inputs.Clone(), r.Outputs.Clone()
	}
	s.Resume(all, saved)
	return s
}

func soundFile() account.Saved {
	block := netip.MustParsePrefix
	var saved account.Saved
	saved.Site.Cluster.Name, saved.Site.Network = "prod", account.Network{
		VPC: account.Known(account.VPC{ID: "vpc-0a", CIDRs: []netip.Prefix{block("10.8.0.0/16")}}),
		DNS: account.Known(account.DNS{Resolution: true, Hostnames: true}),
		Subnets: account.Known([]account.Subnet{
			{ID: "subnet-0a", Zone: "us-west-2a", CIDR: block("10.8.0.0/24"), Free: 200},
			{ID: "subnet-0b", Zone: "us-west-2d", CIDR: block("10.8.1.0/24"), Free: 200},
		}),
		RouteTables: account.Known([]account.RouteTable{
			{ID: "rtb-0a", Main: true, Routes: []account.Route{{Destination: block("0.0.0.0/0"), Target: "nat-0a"}}},
		}),
	}
	return saved
}

func TestASavedFileTakesThePlaceOfWhatIsAssumed(t *testing.T) {
	assumed := resumed(t, account.Saved{})
	assert.Empty(t, assumed.Verdicts()[0].Findings)
	assert.Contains(t, assumed.Assumptions(), "subnet-0a is a private subnet with a NAT gateway")

	sound := resumed(t, soundFile())
	assert.Empty(t, sound.Verdicts()[0].Findings)
	assert.NotRegexp(t, "subnet-|vpc-", props.Encode(sound.Assumptions()))

	for evidence, spoil := range map[string]func(*account.Saved){
		"nat-0a":    func(s *account.Saved) { s.Site.Network.RouteTables.V[0].Routes[0].Blackhole = true },
		"DNS":       func(s *account.Saved) { s.Site.Network.DNS.V.Resolution = false },
		"subnet-0b": func(s *account.Saved) { s.Site.Network.Subnets.V[1].Free = 0 },
		"acl-0a": func(s *account.Saved) {
			s.Site.Network.ACLs = account.Known([]account.ACL{{ID: "acl-0a", Subnets: []string{"subnet-0a"}}})
		},
		"AmazonEKSWorkerNodePolicy": func(s *account.Saved) {
			s.Groups = []account.Group{{Role: account.Known(account.Role{
				Name: "nodes", ARN: resumedRole,
				Trust: account.Known("{}"), Policies: account.Known([]account.Policy{}),
			})}}
		},
	} {
		saved := soundFile()
		spoil(&saved)
		assert.Contains(t, props.Encode(resumed(t, saved).Verdicts()[0].Findings), evidence)
	}
}

func TestAssumedSubnetsAreInTheZonesThatTheClusterHasNoted(t *testing.T) {
	s := resumed(t, account.Saved{}, Recorded{
		Kind: "eks:index:Cluster", Outputs: Object{"facts": Object{"controlPlaneZones": "us-west-2b, us-west-2d"}},
	})
	assert.Equal(t, []string{"us-west-2b", "us-west-2d"}, network.ZonesOf(s.Verdicts()[0].Subnets))
}

func TestARoleOfAnotherStackKeepsItsUniqueID(t *testing.T) {
	entry := Recorded{Kind: AccessEntry, ID: "prod:" + resumedRole, Inputs: Object{"principalArn": resumedRole}}
	entry.Trigger = "AROAEXAMPLE"
	role, err := world{resumed(t, account.Saved{}, entry), t}.lookUp("getRole", Object{"name": "nodes"})
	require.NoError(t, err)
	assert.Equal(t, "AROAEXAMPLE", role["uniqueId"])
}

func TestAPolicyThatARefreshHasRepeatedGoesWithItsAttachment(t *testing.T) {
	const policy = "arn:aws:iam::aws:policy/AdministratorAccess"
	s := resumed(t, account.Saved{},
		Recorded{Kind: Role, ID: "nodes", Outputs: Object{"managedPolicyArns": []string{policy}}},
		Recorded{Kind: RolePolicyAttachment, ID: "nodes-2025", Inputs: Object{"role": "nodes", "policyArn": policy}})
	assert.NotContains(t, props.Encode(s.Stranded()), "AmazonEKSWorkerNodePolicy")
	require.NoError(t, s.Remove(RolePolicyAttachment, "nodes-2025"))
	assert.Contains(t, props.Encode(s.Stranded()), "AmazonEKSWorkerNodePolicy")
}

func TestWhatARealProviderHasAddedIsNoChange(t *testing.T) {
	s := resumed(t, account.Saved{})
	connection, err := grpc.NewClient("127.0.0.1"+s.servers.Attachments[0][len("aws"):],
		grpc.WithTransportCredentials(insecure.NewCredentials()))
	require.NoError(t, err)
	defer func() { require.NoError(t, connection.Close()) }()
	aws := rpc.NewResourceProviderClient(connection)
	diff := func(kind Kind, given, added, computed, edits Object) []string {
		urn, olds := "urn:pulumi:prod::shop::"+string(kind)+"::logs", props.ToWire(with(given, added))
		news := props.ToWire(with(given, edits))
		checked, err := aws.Check(t.Context(), &rpc.CheckRequest{Urn: urn, Olds: olds, News: news})
		require.NoError(t, err)
		found, err := aws.Diff(t.Context(), &rpc.DiffRequest{
			Urn: urn, OldInputs: olds, Olds: props.ToWire(with(given, added, computed)), News: checked.GetInputs(),
		})
		require.NoError(t, err)
		return found.GetDiffs()
	}

	bucket := Object{"tags": Object{"team": "a"}, "website": Object{"indexDocument": "index.html"}}
	defaults := Object{
		"__defaults": []string{"acl", "bucket"}, "acl": "private", "bucket": "logs-1a2b3c4", "region": "us-west-2",
		"website.__defaults": []string{}, "tagsAll": bucket["tags"],
	}
	assert.Empty(t, diff("aws:s3/bucket:Bucket", bucket, defaults, nil, nil))
	assert.Equal(t, []string{"website"}, diff("aws:s3/bucket:Bucket", bucket, defaults, nil, Object{"website": nil}))

	role := Object{"name": "logs", "assumeRolePolicy": `{"Statement": [], "Version": "2012-10-17"}`}
	respelled := Object{"assumeRolePolicy": `{"Version":"2012-10-17","Statement":[]}`, "arn": resumedRole}
	assert.Empty(t, diff(Role, role, nil, respelled, nil))
	refreshed := Object{"assumeRolePolicy": `{"Statement": {"Action": "a", "Resource": ["c", "b"], "Sid": ""}}`}
	asked := func(action string) Object {
		return Object{"assumeRolePolicy": `{"Statement": [{"Resource": ["b", "c"], "Action": ["` + action + `"]}]}`}
	}
	assert.Empty(t, diff(Role, role, refreshed, nil, asked("a")))
	assert.Equal(t, []string{"assumeRolePolicy"}, diff(Role, role, refreshed, nil, asked("b")))
	assert.Equal(t, []string{"description"}, diff(Role, role, nil, respelled, Object{"description": "new"}))
}

func TestAClusterThatEKSNoLongerCreatesCanBeUpgraded(t *testing.T) {
	w := world{resumed(t, account.Saved{}), t}
	cluster := w.Resources(Cluster)[0]
	inputs := Object{"name": "prod", "version": "1.31", "roleArn": cluster.State["roleArn"], "vpcConfig": Object{
		"subnetIds": cluster.State.Get("vpcConfig.subnetIds"),
	}}
	_, err := w.change(cluster, inputs.Clone())
	require.NoError(t, err)
	assert.Equal(t, "1.31", w.Resources(Cluster)[0].State["version"])
}
