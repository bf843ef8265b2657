# What differs from testdata/no-inputs/secure-v3.yaml.
managed (aws:eks/nodeGroup:NodeGroup):
  inputs: {amiType: BOTTLEROCKET_x86_64, scalingConfig: {desiredSize: 0, maxSize: 6, minSize: 0}}
  options: {customTimeouts: {update: 2h0m0s}}
managed (eks:index:ManagedNodeGroup):
  info: ['the group''s size is 0, so no node was seen to join']
  outputs: {imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>, releaseVersion: 1.50.0-0a1b2c3d}
  previewFirst: {info: [the update will wait until the group's instances are Ready nodes]}
  previewNext: {info: <absent>}
  result:
    intent: {launchTemplate: {options: [metadataTags, size1]}, options: [metadataTags, size1]}
    outcome:
      bounds: {max: 6, min: 0}
      causes: {operatingSystem: <derived from an id>}
      imageParameter: /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_version
      nodesJoined: {for: <derived from an id>, value: <derived from an id>}
      running: {id: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>, release: 1.50.0-0a1b2c3d}
managed-instanceRole (eks:index:ServiceRole): <same>
managed-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
managed-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
managed-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
managed-instanceRole-role (aws:iam/role:Role): <same>
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeSize: 20, volumeType: gp3}}
managed-state (eks:index:State): {outputs: {__state: {intent: {options: [metadataTags, size1]}}}}
metrics (aws:eks/addon:Addon):
  inputs: {addonName: metrics-server, addonVersion: v1.35.0-eksbuild.2, clusterName: <prod-eksCluster>}
  inputsDependOn: {addonVersion: [Cluster prod], clusterName: [Cluster prod, Cluster prod-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: add-on
    version: <program's>
  parent: Addon metrics
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
metrics (eks:index:Addon):
  options: {component: true, protect: false}
  outputs: {addon: '<resource> Addon metrics, id <prod-eksCluster>:metrics-server', addonVersion: v1.35.0-eksbuild.2}
  outputsDependOn: {addon: [Addon metrics], addonVersion: [Cluster prod]}
  parent: Cluster prod
  previewFirst: {outputs: {addon: '<resource> Addon metrics, id <unknown>', addonVersion: <unknown>}, result: <absent>}
  previewNext: {result: <absent>}
  result:
    intent:
      addonVersion: {for: 'metrics-server 1.35 ', value: v1.35.0-eksbuild.2}
      awsVersion: "7"
      clusterFacts: <derived from an id>
    outcome:
      cluster: {arn: 'arn:aws:eks:us-west-2:210987654321:cluster/<prod-eksCluster>'}
      working: [<derived from an id>]
    revision: 1
metrics-state (eks:index:State):
  inputs: {format: 3}
  options:
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent:
        addonVersion: {for: 'metrics-server 1.35 ', value: v1.35.0-eksbuild.2}
        awsVersion: "7"
        clusterFacts: <derived from an id>
      revision: 1
  parent: Addon metrics
  previewFirst: {outputs: <absent>}
  previewNext: {outputs: <absent>}
prod (aws:autoscaling/group:Group): <same>
prod (eks:index:Cluster):
  outputs: {authenticationMode: API, facts: {authenticationMode: API}}
  outputsDependOn: {authenticationMode: <removed>}
  result: {intent: {features: {apiMode: true}}}
prod-coredns (aws:eks/addon:Addon): <same>
prod-eks-k8s (pulumi:providers:kubernetes): <same>
prod-eksCluster (aws:eks/cluster:Cluster):
  inputs: {accessConfig: {authenticationMode: API}}
  options:
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - name
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - encryptionConfig
      - remoteNetworkConfig
prod-eksCluster-<managed-instanceRole-role> (aws:eks/accessEntry:AccessEntry): <same>
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry): <same>
prod-eksCluster-entry-<prod-instanceRole-role> (eks:index:State): <same>
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): <same>
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksRole (eks:index:ServiceRole): <same>
prod-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-eksRole-role (aws:iam/role:Role): <same>
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile): <same>
prod-instanceRole (eks:index:ServiceRole): <same>
prod-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
prod-instanceRole-role (aws:iam/role:Role): <same>
prod-kube-proxy (aws:eks/addon:Addon): <same>
prod-lateState (eks:index:State): {outputs: {__state: {intent: {features: {apiMode: true}}}}}
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <same>
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): <same>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): <same>
prod-privateAccess-0.0.0.0/0 (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-state (eks:index:State): {outputs: {__state: {intent: {features: {apiMode: true}}}}}
prod-vpc-cni (aws:eks/addon:Addon): <same>
prod-vpc-cni (eks:index:VpcCniAddon): <same>
selfManaged (aws:autoscaling/group:Group): {inputs: {desiredCapacity: 0, minSize: 0}}
selfManaged (eks:index:NodeGroupV2):
  info: ['the group''s size is 0, so no node was seen to join']
  previewFirst: {info: [the update will wait until the group's instances are Ready nodes]}
  previewNext: {info: <absent>}
  result: {outcome: {nodesJoined: {for: <derived from an id>, value: <derived from an id>}}}
selfManaged-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <same>
selfManaged-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): <same>
selfManaged-state (eks:index:State): <same>
test-sandbox (pulumi:pulumi:Stack): <same>
lookup aws:autoscaling/getGroup:getGroup {"name":"<managed Auto Scaling group>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:autoscaling/getGroup:getGroup {"name":"<selfManaged>"}: {previewFirst: <absent>, version: <program's>}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<prod-logGroup>"}: <same>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true}
: <same>
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"t3.medium"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"}
: <same>
? lookup aws:ec2/getInstances:getInstances {"filters":[{"name":"instance-type","values":["t3.medium"]},{"name":"tag:aws:autoscaling:groupName","values":["<managed Auto Scaling group>"]},{"name":"tag:aws:ec2launchtemplate:id","values":["<derived from an id>"]},{"name":"tag:aws:ec2launchtemplate:version","values":["1"]}],"instanceStateNames":["pending","running"]}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getInstances:getInstances {"filters":[{"name":"tag:aws:autoscaling:groupName","values":["<managed Auto Scaling group>"]}],"instanceStateNames":["pending","running"]}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getInstances:getInstances {"filters":[{"name":"tag:aws:autoscaling:groupName","values":["<selfManaged>"]},{"name":"tag:aws:ec2launchtemplate:id","values":["<selfManaged-launchTemplate>"]},{"name":"tag:aws:ec2launchtemplate:version","values":["1"]}],"instanceStateNames":["pending","running"]}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getInstances:getInstances {"filters":[{"name":"tag:aws:autoscaling:groupName","values":["<selfManaged>"]}],"instanceStateNames":["pending","running"]}
: {previewFirst: <absent>, version: <program's>}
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
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}
: <same>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<prod-instanceRole-role>"}
: <same>
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"metrics-server","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<prod-eksCluster>"}: <same>
lookup aws:iam/getRole:getRole {"name":"<prod-instanceRole-role>"}: <same>
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id"}: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_version"}: {previewFirst: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: <same>
