package role

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v6/go/aws"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// Service is an AWS service that assumes roles.
type Service string

// The services that we create roles for.
const (
	EKS          Service = "eks"
	EC2          Service = "ec2"
	Fargate      Service = "eks-fargate-pods"
	Pods         Service = "pods.eks"
	Capabilities Service = "capabilities.eks"
)

const usualSuffix = "amazonaws.com"

func (service Service) principal(partition aws.GetPartitionResult) string {
	// Only EC2's principal follows the partition's DNS suffix, and only in the older partitions.
	if service == EC2 && slices.Contains([]string{"aws-cn", "aws-iso", "aws-iso-b"}, partition.Partition) {
		return string(service) + "." + partition.DnsSuffix
	}
	return string(service) + "." + usualSuffix
}

const trustPolicyFormat = `{"Version":"2012-10-17","Statement":[` +
	`{"Action":[%s],"Effect":"Allow","Principal":{"Service":["%s"]}}]}`

func (service Service) trustPolicy(principal string) string {
	actions := `"sts:AssumeRole"`
	if service == EKS || service == Pods || service == Capabilities {
		actions += `,"sts:TagSession"`
	}
	return fmt.Sprintf(trustPolicyFormat, actions, principal)
}

// planSpelling is the principal in a role's trust policy, if it is not the one that we would write.
// Outside the usual partitions, each release of pulumi-eks has its own way to spell them.
func planSpelling(service Service, trustPolicy input.Value[string], partition Partition) input.Value[string] {
	pattern := regexp.MustCompile(`"(` + regexp.QuoteMeta(string(service)) + `\.[a-z0-9.-]+)"`)
	found := pattern.FindStringSubmatch(trustPolicy.V)
	if found == nil || partition.V.DnsSuffix == usualSuffix || found[1] == service.principal(partition.V) {
		return input.Value[string]{}
	}
	return input.Of(found[1])
}

// Distrusts reports whether the role's trust policy is known and never mentions a service.
func (r Role) Distrusts(service Service) bool {
	return r.TrustPolicy.Known() && !strings.Contains(r.TrustPolicy.V, string(service)+".")
}

// ReportTrust warns of a role that the program gives by ARN, if the service that needs it cannot assume it.
// It is no refusal, since a lookup shows the role as it was before the update.
func ReportTrust(s *component.Scope, given input.Value[string], service Service) {
	if !given.Known() {
		return
	}
	found := lookup.ForCheck(s, given, func(s *component.Scope) input.Value[Role] {
		return input.Of(ResolveARN(s, given))
	})
	s.Report(checkTrust(given, found.V, service))
}

func checkTrust(given input.Source, found Role, service Service) (problems input.Problems) {
	if found.Distrusts(service) {
		problems.Warn(given, "the role's trust policy does not name %s.amazonaws.com, "+
			"which must assume it; add that principal", service)
	}
	return problems
}
