//go:build conformance

package lookup

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

const issuer = "https://oidc.eks.us-west-2.amazonaws.com/id/0123456789ABCDEF"

// addEndpoints gives the VPC one endpoint for sts, one for S3, and two for logs.
func (w world) addEndpoints() {
	add := func(service string, settings object) string {
		settings["vpcId"], settings["serviceName"] = sandbox.CustomVPC, w.ServiceName(service)
		return w.add(sandbox.VPCEndpoint, settings)
	}
	add("s3", object{"routeTableIds": []string{w.ids["privateTable"]}})
	w.ids["endpoint"] = add("sts", object{"vpcEndpointType": "Interface", "privateDnsEnabled": true})
	add("logs", object{"vpcEndpointType": "Interface"})
	add("logs", object{"vpcEndpointType": "Interface"})
	w.add(sandbox.OpenIDConnectProvider, object{"url": issuer, "clientIdLists": []string{"sts.amazonaws.com"}})
}

func (w world) platformQuestions() []question {
	const image, sso = "amazon-eks-node-al2023-arm64-standard-1.35-v20260101", "/aws-reserved/sso.amazonaws.com/"
	const ssoRole = `arn:aws:iam::\d{12}:role` + sso + `us-west-2/AWSReservedSSO_\w+_[0-9a-f]{16}`
	return []question{
		{"Region", func(s *component.Scope) seen { return see(Region(s)) }, fields{"": "us-west-2"}},
		{"RolesUnder", about(RolesUnder, sso), fields{"*": ssoRole + " " + ssoRole}},
		{"RolesUnder none", about(RolesUnder, "/empty/"), fields{"*": ""}},
		{"OIDCProvider", about(OIDCProvider, issuer), fields{"": `arn:aws:iam::\d{12}:oidc-provider/oidc\.eks.*`}},
		{"OIDCProvider missing", about(OIDCProvider, issuer+"0"), nil},
		{"ImageNamed", aboutBoth(ImageNamed, w.ids["linuxOwner"], image), fields{"Id": w.ids["linuxImage"]}},
		{"ImageNamed missing", aboutBoth(ImageNamed, w.ids["linuxOwner"], image+"0"), nil},
		{"EndpointService", aboutBoth(EndpointService, "s3", "Interface"), fields{
			"ServiceName": "com.amazonaws.us-west-2.s3", "AvailabilityZones.*": "us-west-2a us-west-2b us-west-2c",
		}},
		{"EndpointService missing", aboutBoth(EndpointService, "ecr", "Interface"), nil},
		{"Endpoint with an interface", aboutBoth(Endpoint, sandbox.CustomVPC, "sts"), fields{
			"Id": `vpce-\w+`, "PrivateDnsEnabled": "true",
		}},
		{"Endpoint with routes", aboutBoth(Endpoint, sandbox.CustomVPC, "s3"), fields{
			"PrivateDnsEnabled": "false", "RouteTableIds.*": w.ids["privateTable"],
		}},
		{"Endpoint missing", aboutBoth(Endpoint, sandbox.CustomVPC, "ec2"), nil},
		{"EndpointWithID", about(EndpointWithID, w.ids["endpoint"]), fields{
			"State": "available", "PrivateDnsEnabled": "true",
		}},
		{"EndpointWithID missing", about(EndpointWithID, "vpce-0fffffffffffffff0"), nil},
		{severalEndpoints, aboutBoth(Endpoint, sandbox.CustomVPC, "logs"), nil},
	}
}

const severalEndpoints = "Endpoint among several"
