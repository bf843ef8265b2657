package podidentity

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/knowledge/policy"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/parts/clusterinfo"
)

// https://external-secrets.io/latest/provider/aws-secrets-manager/
func planExternalSecrets(args Args, cluster clusterinfo.Info) preset {
	var services []string
	if len(args.SecretARNs.V) > 0 {
		services = append(services, "secretsmanager")
	}
	if len(args.ParameterARNs.V) > 0 {
		services = append(services, "ssm")
	}
	values := Values{"extraEnv": RegionVariable(cluster.Region())}
	if args.IRSA.V {
		values["webhook"] = Values{"port": fargateWebhookPort}
	}
	return preset{
		namespace:      "external-secrets",
		serviceAccount: "external-secrets",
		services:       services,
		policy:         cluster.Policy(args.secretsPolicy, args.SecretARNs, args.ParameterARNs, args.KMSKeyARNs),
		values:         input.Part(cluster.ARN, values),
	}
}

// secretsPolicy allows listing, which IAM cannot limit. A batch still returns only what may be read one by one.
func (args PresetArgs) secretsPolicy(policy.Site) (statements []policy.Statement) {
	if secrets := args.SecretARNs.V; len(secrets) > 0 {
		statements = append(statements,
			policy.Allow("secretsmanager", "BatchGetSecretValue ListSecrets"),
			policy.Allow("secretsmanager", "DescribeSecret GetResourcePolicy GetSecretValue ListSecretVersionIds").
				On(secrets...))
	}
	if parameters := args.ParameterARNs.V; len(parameters) > 0 {
		statements = append(statements,
			policy.Allow("ssm", "DescribeParameters"),
			policy.Allow("ssm", "GetParameter GetParameters GetParametersByPath ListTagsForResource").On(parameters...))
	}
	if keys := args.KMSKeyARNs.V; len(keys) > 0 {
		statements = append(statements, policy.Allow("kms", "Decrypt").On(keys...))
	}
	return statements
}
