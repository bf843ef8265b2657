name: production-cluster
description: The control plane of a private production cluster. Its nodes are in ../nodes
runtime: yaml

# To upgrade, raise kubernetesVersion by one and run `pulumi up` here, and then in ../nodes.
config:
  kubernetesVersion:
    type: string
    default: "1.35"
  # Private subnets in two or more zones, with a NAT gateway or VPC endpoints
  privateSubnetIds:
    type: array
    items: { type: string }
  # The ARN of the IAM policy that bounds every role
  permissionsBoundary:
    type: string
  # An existing IAM role for the cluster's administrators
  adminRoleArn:
    type: string
  # Where kubectl runs, in a network that is routed to the VPC
  officeCidr:
    type: string
    default: 192.168.0.0/16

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
      privateAccessCidrs: ["${officeCidr}"]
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
