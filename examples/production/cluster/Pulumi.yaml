name: production-cluster
description: The control plane of a private production cluster. Its nodes are in ../nodes
runtime: yaml

# To upgrade, raise kubernetesVersion by one and run `pulumi up` here, and then in ../nodes.
config:
  kubernetesVersion:
    type: string
    default: "1.35"
  privateSubnetIds:
    description: Private subnets in two or more zones, with a NAT gateway or VPC endpoints
    type: array
    items: { type: string }
  permissionsBoundary:
    description: The ARN of the IAM policy that bounds every role
    type: string
  adminRoleArn:
    description: An existing IAM role for the cluster's administrators
    type: string

resources:
  cluster:
    type: eks:Cluster
    properties:
      name: production
      version: ${kubernetesVersion}
      skipDefaultNodeGroup: true
      tags: { cost-center: platform }

      # Pulumi needs no route to this cluster.
      privateSubnetIds: ${privateSubnetIds}
      endpointPrivateAccess: true
      endpointPublicAccess: false
      skipKubernetesProvider: true

      # Only the administrators get in: not even the pipeline that deploys the cluster does.
      authenticationMode: API
      bootstrapClusterCreatorAdminPermissions: false
      accessEntries:
        admins:
          principalArn: ${adminRoleArn}
          accessPolicies:
            admin:
              policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
              accessScope: { type: cluster }

      permissionsBoundary: ${permissionsBoundary}
      createEncryptionKey: true
      enabledClusterLogTypes: [api, audit, authenticator]
      logRetentionInDays: 90
      zonalShiftConfig: { enabled: true }
      podIdentityAgentOptions: { enabled: true }

outputs:
  clusterName: ${cluster.name}
  kubeconfig: ${cluster.kubeconfigJson}
