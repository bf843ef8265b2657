name: production-nodes
description: The node groups of the cluster in ../cluster, and the add-ons that need nodes
runtime: yaml

# The name is all that this stack needs of the cluster. Its version, subnets and authentication mode are looked up.
config:
  # The clusterName output of ../cluster
  clusterName:
    type: string
  # The ARN of the IAM policy that bounds every role
  permissionsBoundary:
    type: string

variables:
  tags: { cost-center: platform }

resources:
  # Only pods that tolerate CriticalAddonsOnly run here, as EKS's add-ons do.
  system:
    type: eks:ManagedNodeGroup
    properties:
      clusterName: ${clusterName}
      permissionsBoundary: ${permissionsBoundary}
      tags: ${tags}
      operatingSystem: Bottlerocket
      instanceTypes: [m7g.large]
      scalingConfig: { minSize: 2, maxSize: 3 }
      taints:
        - { key: CriticalAddonsOnly, value: "true", effect: NO_SCHEDULE }

  # Several types of one size make it likelier that spot capacity is there.
  batch:
    type: eks:NodeGroupV2
    properties:
      clusterName: ${clusterName}
      permissionsBoundary: ${permissionsBoundary}
      tags: ${tags}
      capacityType: SPOT
      instanceTypes: [c6i.xlarge, c6a.xlarge, c7i.xlarge]
      minSize: 1
      maxSize: 20
      clusterAutoscaler: true
      labels: { pool: batch }

  # The instance type selects the NVIDIA image.
  gpu:
    type: eks:ManagedNodeGroup
    properties:
      clusterName: ${clusterName}
      permissionsBoundary: ${permissionsBoundary}
      tags: ${tags}
      instanceTypes: [g5.xlarge]
      scalingConfig: { minSize: 0, desiredSize: 0, maxSize: 4 }
      # With no node to look at, Cluster Autoscaler learns from tags what a new one would offer.
      clusterAutoscaler: true
      labels: { pool: gpu }
      taints:
        - { key: nvidia.com/gpu, value: "true", effect: NO_SCHEDULE }

  ubuntu:
    type: eks:ManagedNodeGroup
    properties:
      clusterName: ${clusterName}
      permissionsBoundary: ${permissionsBoundary}
      tags: ${tags}
      operatingSystem: Ubuntu
      instanceTypes: [m6i.large]
      scalingConfig: { minSize: 2, maxSize: 6 }

  # An add-on waits for a group that can run it. This one takes over the copy that EKS installed,
  # so that CoreDNS is upgraded with the cluster.
  coredns:
    type: eks:Addon
    properties:
      clusterName: ${clusterName}
      tags: ${tags}
      addonName: coredns
      resolveConflictsOnCreate: OVERWRITE

  ebs:
    type: eks:Addon
    properties:
      clusterName: ${clusterName}
      permissionsBoundary: ${permissionsBoundary}
      tags: ${tags}
      addonName: aws-ebs-csi-driver
      createRole: true
