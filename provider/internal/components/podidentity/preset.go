package podidentity

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// PresetArgs name a controller that we know, and what it may reach.
type PresetArgs struct {
	// A controller whose permissions, namespace, service account and chart values are known. `policies` and
	// `inlinePolicy` add to them.
	PresetName input.Value[string] `pulumi:"preset" enum:"LoadBalancerController,ExternalDns,CertManager,ClusterAutoscaler,ExternalSecrets" offers:"ControllerPreset" change:"in place, but another namespace or service account replaces the association" section:"Presets"`
	// The Route 53 zones that `ExternalDns` or `CertManager` may change. Both need it.
	HostedZoneIDs input.Value[[]string] `pulumi:"hostedZoneIds" change:"in place"`
	// The secrets in Secrets Manager that `ExternalSecrets` may read. Each may end in `*`.
	SecretARNs input.Value[[]string] `pulumi:"secretArns" change:"in place"`
	// The parameters in Systems Manager that `ExternalSecrets` may read. Each may end in `*`.
	ParameterARNs input.Value[[]string] `pulumi:"parameterArns" change:"in place"`
	// Your own KMS keys with which `ExternalSecrets` may decrypt those.
	KMSKeyARNs input.Value[[]string] `pulumi:"kmsKeyArns" change:"in place"`

	// narrow is defaults.Set.NarrowControllers, as it was when the preset was chosen.
	narrow bool
}

// preset is what one controller needs in one cluster.
type preset struct {
	namespace, serviceAccount string
	policy                    input.Value[string]
	// services are those that it calls, and that take VPC endpoints.
	services []string
	// values lack the service account, which most charts take at their top, and others under accountUnder.
	values       input.Value[Values]
	accountUnder string
}

// The presets that take inputs of their own.
const (
	externalDNS     = "ExternalDns"
	certManager     = "CertManager"
	externalSecrets = "ExternalSecrets"
)

var presets = map[string]func(Args, clusterinfo.Info) preset{
	"LoadBalancerController": planLoadBalancerController,
	"ClusterAutoscaler":      planClusterAutoscaler,
	externalDNS:              planExternalDNS,
	certManager:              planCertManager,
	externalSecrets:          planExternalSecrets,
}

func planPreset(args Args, cluster clusterinfo.Info) preset {
	if plan, known := presets[args.PresetName.V]; known {
		return plan(args, cluster)
	}
	return preset{policy: args.PresetName, values: input.Part(args.PresetName, Values{})}
}

func (args Args) checkPreset() (problems input.Problems) {
	name := args.PresetName
	problems.Exclusive(name, args.RoleARN)
	problems.Exclusive(name, args.TargetRoleARN)
	onlyFor := func(given input.Value[[]string], takers ...string) {
		if given.Given && !name.Unknown && !slices.Contains(takers, name.V) {
			problems.Refuse(given, "is only for the preset %s; set that, or remove this", strings.Join(takers, " or "))
		}
	}
	onlyFor(args.HostedZoneIDs, externalDNS, certManager)
	for _, arns := range []input.Value[[]string]{args.SecretARNs, args.ParameterARNs, args.KMSKeyARNs} {
		onlyFor(arns, externalSecrets)
	}
	switch {
	case (name.V == externalDNS || name.V == certManager) && input.NonEmpty(args.HostedZoneIDs).Absent():
		problems.Refuse(args.HostedZoneIDs, "is required with the preset %v; list the zones that it may change", name)
	case name.V == externalSecrets && input.NonEmpty(input.Concat(args.SecretARNs, args.ParameterARNs)).Absent():
		problems.Refuse(args.SecretARNs, "is required with the preset %v, unless you give parameterArns; "+
			"list what it may read", name)
	}
	problems.Add(
		checkZones(args.HostedZoneIDs),
		arn.CheckAll(args.SecretARNs, "secretsmanager", "secret:"),
		arn.CheckAll(args.ParameterARNs, "ssm", "parameter/"),
		arn.CheckAll(args.KMSKeyARNs, "kms", "key/"),
	)
	return problems
}

var zoneIDPattern = regexp.MustCompile(`^Z[A-Z0-9]{1,31}$`)

// zoneID also takes a zone's ARN, and the /hostedzone/ID that Route 53's API returns.
func zoneID(given string) string { return strings.ToUpper(arn.Name(given)) }

func checkZones(zones input.Value[[]string]) (problems input.Problems) {
	for _, zone := range input.Items(zones) {
		if zone.Known() && !zoneIDPattern.MatchString(zoneID(zone.V)) {
			problems.Refuse(zone, "must be a hosted zone's ID, such as Z0123456789ABCDEFGHIJ, not its domain")
		}
	}
	return problems
}
