# What differs from quickstart.yaml.
cluster (eks:index:Cluster): {parent: Stack own-launch-template-sandbox}
cluster-eks-k8s (pulumi:providers:kubernetes): <same>
cluster-eksCluster (aws:eks/cluster:Cluster): <same>
cluster-eksCluster-<general-instanceRole-role> (aws:eks/accessEntry:AccessEntry): <same>
cluster-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): <same>
cluster-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksRole (eks:index:ServiceRole): <same>
cluster-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
cluster-eksRole-role (aws:iam/role:Role): <same>
cluster-kube-proxy (aws:eks/addon:Addon): <same>
cluster-lateState (eks:index:State): <same>
cluster-logGroup (aws:cloudwatch/logGroup:LogGroup): <same>
cluster-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): <same>
cluster-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-state (eks:index:State): <same>
cluster-vpc-cni (aws:eks/addon:Addon): <same>
cluster-vpc-cni (eks:index:VpcCniAddon): <same>
general (aws:eks/nodeGroup:NodeGroup):
  inputs: {amiType: AL2023_x86_64_STANDARD, launchTemplate: {id: <template>}, scalingConfig: {maxSize: 2, minSize: 1}}
  inputsDependOn: {amiType: [LaunchTemplate template], launchTemplate: [LaunchTemplate template]}
  options: {customTimeouts: <removed>, replacementTrigger: template=true customImage=false typeInTemplate=false}
general (eks:index:ManagedNodeGroup):
  dependsOn: [LaunchTemplate template]
  outputs: {imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>, launchTemplateId: <template>}
  outputsDependOn: {launchTemplateId: [LaunchTemplate template], launchTemplateVersion: [LaunchTemplate template]}
  parent: Stack own-launch-template-sandbox
  result:
    intent: {givenTemplate: {for: <template> 1, value: ',m6i.large,true'}, launchTemplate: <removed>, options: <removed>}
    outcome:
      bounds: {max: 2, min: 1}
      causes: {instanceTypes: <removed>, launchTemplate: <derived from an id>}
      entry of role-<digest of general-instanceRole-role>:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<general-instanceRole-role> resource in own-launch-template/sandbox
      imageParameter: <removed>
      running: {id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>}
general-instanceRole (eks:index:ServiceRole): <same>
general-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
general-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
general-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
general-instanceRole-role (aws:iam/role:Role): <same>
general-state (eks:index:State):
  outputs: {__state: {intent: {givenTemplate: {for: <template> 1, value: ',m6i.large,true'}, options: <removed>}}}
own-launch-template-sandbox (pulumi:pulumi:Stack): {}
template (aws:ec2/launchTemplate:LaunchTemplate): {}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<cluster-logGroup>"}: <same>
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m6i.large"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m6i.large"]}],"locationType":"availability-zone"}
: <same>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: <same>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000a"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000b"}: <same>
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0d00000000000000c"}: <same>
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"default-for-az","values":["true"]}]}: <same>
lookup aws:ec2/getSubnets:getSubnets {"filters":[{"name":"vpc-id","values":["vpc-0d000000000000000"]}]}: <same>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<general-instanceRole-role>"}
: <same>
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<cluster-eksCluster>"}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<cluster-eksCluster>"}: <same>
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
