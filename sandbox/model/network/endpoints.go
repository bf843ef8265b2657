package network

import (
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var (
	GatewayServices   = []string{"s3", "dynamodb"}
	InterfaceServices = strings.Fields(`autoscaling ec2 ec2messages ecr.api ecr.dkr eks eks-auth elasticfilesystem
		elasticloadbalancing kms logs monitoring s3 secretsmanager sqs ssm ssmmessages sts xray`)
	// ownDomainServices are those whose names begin with the partition's domain, where that is not the usual one.
	ownDomainServices = []string{"ec2", "ecr.api", "ecr.dkr", "sts", "autoscaling", "elasticloadbalancing"}
)

// ServiceName is the full name of an endpoint service, such as "ecr.api".
func ServiceName(s *store.Store, service string) string {
	prefix := "com.amazonaws"
	if slices.Contains(ownDomainServices, service) {
		prefix = s.ReverseDomain()
	}
	return prefix + "." + s.Region + "." + service
}
