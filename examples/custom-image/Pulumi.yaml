name: custom-image
description: Node groups that run Ubuntu's EKS image
runtime: yaml

# aws ssm get-parameter --query Parameter.Value --output text \
#   --name /aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id
config:
  # An x86 Ubuntu EKS image for the cluster's Kubernetes version
  amiId:
    type: string

resources:
  cluster:
    type: eks:Cluster
    properties:
      version: "1.35"
      authenticationMode: API
      skipDefaultNodeGroup: true

  # The system is recognised from the image, and the bootstrap and root device follow from it.
  # For a copy of your own under another name, add `operatingSystem: Ubuntu`.
  # A new amiId rolls the nodes in place.
  pinned:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${cluster}
      amiId: ${amiId}
      instanceTypes: [m6i.large]
      nodeRootVolumeSize: 50
      kubeletExtraArgs: --max-pods=58

  # With no amiId, the group takes Canonical's newest image and keeps it
  # until the Kubernetes version or imageRefresh changes.
  held:
    type: eks:NodeGroupV2
    properties:
      cluster: ${cluster}
      operatingSystem: Ubuntu
      instanceType: m7g.large
      imageRefresh: first

outputs:
  clusterName: ${cluster.name}
