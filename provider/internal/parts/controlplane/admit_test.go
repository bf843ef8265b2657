package controlplane

import (
	"testing"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws/ec2"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/defaults"
)

type admitWorld struct {
	Args
	VPC      input.Value[ec2.LookupVpcResult] `pulumi:"vpc"`
	LastMain []string                         `pulumi:"lastMain"`
}

// rules spells each rule as its name, its group and any former name.
func (w admitWorld) rules() (spelled []string) {
	in := admission{
		audience: w.planAudience(defaults.Named(w.Defaults.V), !w.SkipDefaultSecurityGroups.V),
		listedOn: input.Of("listed"), defaultOn: input.Of("usual"),
		isIPv6: w.IPFamily.V == "ipv6", vpc: w.VPC, lastMain: w.LastMain,
	}
	rules, _ := w.planAccessRules(in)
	for _, rule := range rules {
		text := rule.Name + " on " + rule.Group.V
		if rule.formerName != "" {
			text += " was " + rule.formerName
		}
		spelled = append(spelled, text)
	}
	return spelled
}

func TestWhomThePrivateEndpointAdmits(t *testing.T) {
	const (
		narrow = "publicAccessCidrs: [203.0.113.0/24]"
		open   = "privateAccess-0.0.0.0/0 on usual"
		vpc    = "privateAccess-vpc on usual was privateAccess-10.0.0.0/16, privateAccess-100.64.0.0/16 on usual"
	)
	inputtest.Values(t, admitWorld.rules, inputtest.Rows{
		{"", "= [" + open + "]"},
		{"ipFamily: ipv6", "= [" + open + ", privateAccess---/0 on usual]"},
		{"privateAccessCidrs: [0.0.0.0/0]", "= [privateAccess-0.0.0.0/0 on listed]"},
		{"skipDefaultSecurityGroups: true", "= [" + vpc + "]"},
		{narrow, "= [" + vpc + "]"},
		{narrow + ", vpc: UNKNOWN", "= [privateAccess-vpc on usual]"},
		{narrow + ", ipFamily: ipv6", "1 = privateAccess-vpcIpv6 on usual was privateAccess-2600--/56"},
		{narrow + ", privateAccessCidrs: []", "= []"},
		{
			narrow + ", privateAccessCidrs: [10.0.0.0/16], lastMain: [10.0.0.0/16]",
			"= [privateAccess-10.0.0.0/16 on listed was privateAccess-vpc]",
		},
		{"endpointPrivateAccess: true", "= []"},
		{"endpointPublicAccess: false", "= []"},
		{"defaults: secure-v2", "= []"},
	}.From("defaults: secure-v3, vpc: {cidrBlock: 10.0.0.0/16, ipv6CidrBlock: '2600::/56', cidrBlockAssociations: "+
		"[{cidrBlock: 10.0.0.0/16, state: associated}, {cidrBlock: 100.64.0.0/16, state: associated}]}"))
}
