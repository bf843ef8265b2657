# The first `pulumi up` adopts what is here, and changes nothing in AWS.
# After it, `adopt` has no effect. Remove it then, so that no second stack can adopt the same cluster.

name: prod
runtime: yaml

config:
  aws:region:
    value: eu-west-1

resources:
  clusterRole:
    type: aws:iam:Role
    get:
      id: service

  cluster:
    type: eks:Cluster
    properties:
      adopt: true
      name: prod
      version: "1.30"
      serviceRole: ${clusterRole}
      subnetIds: [subnet-a, subnet-b]
    options:
      protect: true

  cluster-2:
    name: cluster
    type: eks:ManagedNodeGroup
    properties:
      adopt: true
      cluster: ${cluster}
      nodeRoleArn: arn:aws:iam::111122223333:role/nodes
      subnetIds: [subnet-a]
      amiType: AL2_x86_64
      instanceTypes: [m5.large]
      scalingConfig:
        minSize: 0
        desiredSize: 0
        maxSize: 3
      ignoreScalingChanges: true

outputs:
  clusterName: ${cluster.name}
  kubeconfig: ${cluster.kubeconfigJson}
