# What differs from quickstart.yaml.
cluster (eks:index:Cluster):
  info:
    - 'vpcEndpoints: these serve all of the VPC, and are deleted with this Cluster even if others use them by then. Where clusters share a VPC, make the endpoints with the VPC'
  outputs:
    core:
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      provider: <removed>
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      vpcId: vpc-0c000000000000000
    facts:
      nodesNeed:
        - <urn> Addon cluster-vpc-cni
        - <urn> Addon cluster-kube-proxy
        - <urn> VpcEndpoint cluster-endpoint-ec2
        - <urn> VpcEndpoint cluster-endpoint-ecr.api
        - <urn> VpcEndpoint cluster-endpoint-ecr.dkr
        - <urn> VpcEndpoint cluster-endpoint-s3
        - <urn> VpcEndpoint cluster-endpoint-sts
        - <urn> VpcEndpoint cluster-endpoint-eks-auth
      publicEndpoint: false
      serviceCidr: 172.20.0.0/16
      vpcEndpoints:
        services: [ec2, ecr.api, ecr.dkr, s3, sts, eks-auth]
        subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
  outputsDependOn:
    core:
      - Cluster cluster-eksCluster
      - Role cluster-eksRole-role
      - SecurityGroup cluster-eksClusterSecurityGroup
      - SecurityGroup cluster-nodeSecurityGroup
      - SecurityGroupRule cluster-eksClusterIngressRule
      - SecurityGroupRule cluster-eksExtApiServerClusterIngressRule
      - SecurityGroupRule cluster-eksNodeClusterIngressRule
      - SecurityGroupRule cluster-eksNodeIngressRule
      - SecurityGroupRule cluster-eksNodeInternetEgressRule
      - VpcCniAddon cluster-vpc-cni
  parent: Stack private-endpoint-sandbox
  previewNext: {info: <absent>}
  result: {intent: {hadKubernetesProvider: <removed>}, outcome: {admitsByDefault: <removed>}}
cluster-eksCluster (aws:eks/cluster:Cluster):
  inputs:
    vpcConfig:
      endpointPublicAccess: false
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
cluster-eksCluster-<general-instanceRole-role> (aws:eks/accessEntry:AccessEntry): <same>
cluster-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {vpcId: vpc-0c000000000000000}}
cluster-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksRole (eks:index:ServiceRole): <same>
cluster-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
cluster-eksRole-role (aws:iam/role:Role): <same>
cluster-endpoint-ec2 (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<cluster-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.ec2
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    tags: {Name: cluster-endpoint-ec2}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup cluster-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
cluster-endpoint-ecr.api (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<cluster-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.ecr.api
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    tags: {Name: cluster-endpoint-ecr.api}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup cluster-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
cluster-endpoint-ecr.dkr (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<cluster-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.ecr.dkr
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    tags: {Name: cluster-endpoint-ecr.dkr}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup cluster-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
cluster-endpoint-eks-auth (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<cluster-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.eks-auth
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    tags: {Name: cluster-endpoint-eks-auth}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup cluster-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
cluster-endpoint-s3 (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: false
    routeTableIds: [rtb-70ee6d3aee223e520]
    serviceName: com.amazonaws.us-west-2.s3
    tags: {Name: cluster-endpoint-s3}
    vpcEndpointType: Gateway
    vpcId: vpc-0c000000000000000
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster cluster
cluster-endpoint-sts (aws:ec2/vpcEndpoint:VpcEndpoint):
  inputs:
    privateDnsEnabled: true
    securityGroupIds: [<cluster-vpcEndpoints>]
    serviceName: com.amazonaws.us-west-2.sts
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    tags: {Name: cluster-endpoint-sts}
    vpcEndpointType: Interface
    vpcId: vpc-0c000000000000000
  inputsDependOn: {securityGroupIds: [SecurityGroup cluster-vpcEndpoints]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupIds: <unknown>}}
cluster-kube-proxy (aws:eks/addon:Addon): <same>
cluster-lateState (eks:index:State): {outputs: {__state: {intent: {hadKubernetesProvider: <removed>}}}}
cluster-logGroup (aws:cloudwatch/logGroup:LogGroup): <same>
cluster-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {vpcId: vpc-0c000000000000000}}
cluster-privateAccess-192.168.0.0/16 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [192.168.0.0/16]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <cluster-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]}
  options:
    aliases: [{spec: {name: cluster-privateAccess-da3508145559, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupId: <unknown>}}
cluster-state (eks:index:State): <same>
cluster-vpc-cni (aws:eks/addon:Addon): <same>
cluster-vpc-cni (eks:index:VpcCniAddon): {options: {providers: <removed>}}
cluster-vpcEndpoints (aws:ec2/securityGroup:SecurityGroup):
  inputs:
    description: Managed by Pulumi
    ingress: [{cidrBlocks: [10.0.0.0/16], fromPort: 443, protocol: tcp, toPort: 443}]
    tags: {Name: cluster-vpcEndpoints}
    vpcId: vpc-0c000000000000000
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster cluster
general (aws:eks/nodeGroup:NodeGroup):
  dependsOn:
    - AccessEntry cluster-eksCluster-<general-instanceRole-role>
    - Addon cluster-kube-proxy
    - Addon cluster-vpc-cni
    - VpcEndpoint cluster-endpoint-ec2
    - VpcEndpoint cluster-endpoint-ecr.api
    - VpcEndpoint cluster-endpoint-ecr.dkr
    - VpcEndpoint cluster-endpoint-eks-auth
    - VpcEndpoint cluster-endpoint-s3
    - VpcEndpoint cluster-endpoint-sts
  inputs:
    scalingConfig: {maxSize: 2, minSize: 1}
    subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
  options: {customTimeouts: <removed>}
general (eks:index:ManagedNodeGroup):
  parent: Stack private-endpoint-sandbox
  result:
    intent:
      subnets:
        chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        from: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
        whole: true
    outcome:
      bounds: {max: 2, min: 1}
      entry of role-<digest of general-instanceRole-role>:
        key: <cluster-eksCluster> arn:aws:iam::210987654321:role/<general-instanceRole-role> resource in private-endpoint/sandbox
general-instanceRole (eks:index:ServiceRole): <same>
general-instanceRole-03516f97 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
general-instanceRole-3eb088f2 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
general-instanceRole-e1b295bd (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
general-instanceRole-role (aws:iam/role:Role): <same>
general-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <same>
general-state (eks:index:State):
  outputs:
    __state:
      intent:
        subnets:
          chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          from: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
          whole: true
private-endpoint-sandbox (pulumi:pulumi:Stack): {}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"<cluster-logGroup>"}: <same>
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"m7g.large"}: <same>
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["m7g.large"]}],"locationType":"availability-zone"}
: <same>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0c000000000000000"}
: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000c"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000c"}: {version: <program's>}
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0c000000000000000"}: {version: <program's>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ec2"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ecr.api"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ecr.dkr"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.eks-auth"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.s3"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpoint:getVpcEndpoint {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.sts"]}],"state":"available","vpcId":"vpc-0c000000000000000"}
: {previewFirst: {version: <program's>}, update: <absent>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ec2"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ecr.api"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.ecr.dkr"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.eks-auth"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.s3"]}],"serviceType":"Gateway"}
: {version: <program's>}
? lookup aws:ec2/getVpcEndpointService:getVpcEndpointService {"filters":[{"name":"service-name","values":["com.amazonaws.us-west-2.sts"]}],"serviceType":"Interface"}
: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<cluster-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<general-instanceRole-role>"}
: <same>
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<cluster-eksCluster>"}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: <same>
lookup aws:eks/getCluster:getCluster {"name":"<cluster-eksCluster>"}: <same>
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: {previewNext: <removed>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/image_id"}
: <same>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/arm64/standard/recommended/release_version"}
: <same>
