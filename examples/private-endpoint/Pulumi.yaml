name: private-endpoint
description: An EKS cluster with no public endpoint, deployed from outside its VPC
runtime: yaml

# pulumi config set --path 'privateSubnetIds[0]' subnet-...
config:
  privateSubnetIds:
    description: Private subnets in two or more zones, with a NAT gateway or VPC endpoints
    type: array
    items: { type: string }

resources:
  cluster:
    type: eks:Cluster
    properties:
      privateSubnetIds: ${privateSubnetIds}
      endpointPrivateAccess: true
      endpointPublicAccess: false
      # Access entries are an AWS API, so Pulumi needs no route to the cluster.
      authenticationMode: API
      # The Kubernetes provider would probe the endpoint on every run, and wait for it to time out.
      skipKubernetesProvider: true
      skipDefaultNodeGroup: true

  general:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${cluster}
      instanceTypes: [m7g.large]

outputs:
  clusterName: ${cluster.name}
  # It works from inside the VPC, or from a network connected to it.
  kubeconfig: ${cluster.kubeconfigJson}
