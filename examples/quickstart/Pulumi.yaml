name: quickstart
description: An EKS cluster in the default VPC, with a managed and a self-managed node group
runtime: yaml

resources:
  cluster:
    type: eks:Cluster
    properties:
      authenticationMode: API
      skipDefaultNodeGroup: true

  # Each group gets its own role, and that role gets access to the cluster.
  general:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${cluster}
      instanceTypes: [m7g.large]
      scalingConfig: { minSize: 2, maxSize: 4 }

  batch:
    type: eks:NodeGroupV2
    properties:
      cluster: ${cluster}
      operatingSystem: Bottlerocket
      instanceType: m6i.large
      labels: { pool: batch }
      taints:
        batch: { value: "true", effect: NoSchedule }

outputs:
  clusterName: ${cluster.name}
  kubeconfig: ${cluster.kubeconfigJson}
