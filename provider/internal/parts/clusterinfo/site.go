package clusterinfo

import (
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/arn"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
)

// standIn lets a first preview measure a policy before the cluster has a name.
var standIn = policy.Site{Partition: "aws", Region: "us-west-2", Account: "111122223333", Cluster: "cluster"}

// Policy writes a document for the cluster. While that or a source is unknown, V has one of about the same length.
func (c ControlPlane) Policy(write func(policy.Site) []policy.Statement, sources ...input.Source) input.Value[string] {
	site := standIn
	if parsed := arn.Parse(c.ARN.V); c.ARN.Known() && c.Name.Known() {
		site = policy.Site{
			Partition: parsed.Partition, Region: parsed.Region, Account: parsed.Account, Cluster: c.Name.V,
		}
	}
	return input.Value[string]{
		V:    policy.Document(write(site)...),
		Meta: input.Join(slices.Concat(sources, []input.Source{c.ARN, c.Name})...),
	}
}
