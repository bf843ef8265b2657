# What differs from secure-v3.yaml.
prod (eks:index:Cluster):
  outputs: {defaults: secure-v2, facts: {defaults: secure-v2, privateEndpoint: false}}
  result: {intent: {birth: secure-v2}, outcome: {admitsByDefault: <removed>}}
prod-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    enabledClusterLogTypes: <removed>
    tags: {pulumi-eks-go/defaults: secure-v2}
    vpcConfig: {endpointPrivateAccess: <removed>}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure-v2}}}}
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): {options: {retainOnDelete: <removed>}}
prod-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {previewFirst: <removed>, previewNext: {version: <program's>}, update: <absent>, version: <removed>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}:
  previewFirst: {version: <program's>}
  previewNext: {version: <program's>}
  update: <absent>
  version: <removed>
