name: private-endpoint
description: An EKS cluster with no public endpoint, deployed from outside its VPC
runtime: yaml

# pulumi config set --path 'privateSubnetIds[0]' subnet-...
config:
  # Private subnets in two or more zones. They need no NAT gateway
  privateSubnetIds:
    type: array
    items: { type: string }
  # Where kubectl runs, in a network that is routed to the VPC
  officeCidr:
    type: string
    default: 192.168.0.0/16

resources:
  cluster:
    type: eks:Cluster
    properties:
      privateSubnetIds: ${privateSubnetIds}
      endpointPrivateAccess: true
      endpointPublicAccess: false
      privateAccessCidrs: ["${officeCidr}"]
      # Nodes reach ECR, S3 and EC2 through these. Leave them out if the subnets have a NAT gateway.
      vpcEndpoints: {}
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
  # It works from officeCidr.
  kubeconfig: ${cluster.kubeconfigJson}
