name: fargate
description: An EKS cluster whose pods all run on Fargate
runtime: yaml

# pulumi config set --path 'privateSubnetIds[0]' subnet-...
config:
  # Private subnets in two or more zones, with a NAT gateway. Fargate runs in no other kind
  privateSubnetIds:
    type: array
    items: { type: string }

resources:
  cluster:
    type: eks:Cluster
    properties:
      privateSubnetIds: ${privateSubnetIds}
      authenticationMode: API
      skipDefaultNodeGroup: true
      fargateProfiles:
        # Since a profile covers kube-system, CoreDNS is set up to run on Fargate too.
        system:
          selectors:
            - namespace: kube-system
        apps:
          selectors:
            - namespace: default
            - namespace: team-*
              labels: { compute: fargate }

outputs:
  clusterName: ${cluster.name}
  kubeconfig: ${cluster.kubeconfigJson}
