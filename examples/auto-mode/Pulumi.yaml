name: auto-mode
description: An EKS cluster in the default VPC whose nodes, load balancing and block storage EKS runs
runtime: yaml

resources:
  # The roles and policies that Auto Mode needs come with it. There is no default node group,
  # and none of the add-ons that Auto Mode has built in.
  cluster:
    type: eks:Cluster
    properties:
      authenticationMode: API
      autoMode:
        enabled: true

outputs:
  clusterName: ${cluster.name}
  # A NodeClass of your own can name this role.
  nodeRoleName: ${cluster.autoModeNodeRoleName}
  kubeconfig: ${cluster.kubeconfigJson}
