package podidentity

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// https://kubernetes-sigs.github.io/external-dns/latest/docs/tutorials/aws/
func planExternalDNS(args Args, cluster clusterinfo.Info) preset {
	// It would otherwise try every zone of the account, and fail on those that it may not read.
	var filters []any
	for _, zone := range args.HostedZoneIDs.V {
		filters = append(filters, "--zone-id-filter="+zoneID(zone))
	}
	return preset{
		namespace:      "external-dns",
		serviceAccount: "external-dns",
		policy: cluster.Policy(func(site policy.Site) []policy.Statement {
			return []policy.Statement{
				policy.Allow("route53", "ListHostedZones"),
				policy.Allow("route53", "ChangeResourceRecordSets ListResourceRecordSets ListTagsForResources").
					On(args.zoneARNs(site)...),
			}
		}, args.HostedZoneIDs),
		values: input.Part(input.Join(cluster.Name, cluster.ARN, args.HostedZoneIDs), Values{
			"provider":   Values{"name": "aws"},
			"policy":     "upsert-only",
			"txtOwnerId": cluster.Name.V,
			"extraArgs":  filters,
			"env":        RegionVariable(cluster.Region()),
		}),
	}
}

// https://cert-manager.io/docs/configuration/acme/dns01/route53/
func planCertManager(args Args, cluster clusterinfo.Info) preset {
	values := Values{"crds": Values{"enabled": true}, "extraEnv": RegionVariable(cluster.Region())}
	if args.IRSA.V {
		values["webhook"] = Values{"securePort": fargateWebhookPort}
	}
	return preset{
		namespace:      "cert-manager",
		serviceAccount: "cert-manager",
		policy: cluster.Policy(func(site policy.Site) []policy.Statement {
			return []policy.Statement{
				policy.Allow("route53", "ListHostedZonesByName"),
				policy.Allow("route53", "GetChange").On(site.Global("route53", "change/*")),
				policy.Allow("route53", "ListResourceRecordSets").On(args.zoneARNs(site)...),
				policy.Allow("route53", "ChangeResourceRecordSets").On(args.zoneARNs(site)...).
					If("ForAllValues:StringEquals", "route53:ChangeResourceRecordSetsRecordTypes", "TXT"),
			}
		}, args.HostedZoneIDs),
		values: input.Part(cluster.ARN, values),
	}
}

// fargateWebhookPort replaces a chart's 10250, on which kubelet listens at a Fargate pod's own address.
const fargateWebhookPort = 10260

func (args PresetArgs) zoneARNs(site policy.Site) (arns []string) {
	for _, zone := range args.HostedZoneIDs.V {
		arns = append(arns, site.Global("route53", "hostedzone/"+zoneID(zone)))
	}
	return arns
}
