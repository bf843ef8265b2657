# What differs from secure.yaml.
auto (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  record:
    coredns-done: {text: v1.35.0-eksbuild.2}
    coredns-place: {text: <auto-eksCluster> coredns -}
    kube-proxy-version: <removed>
    vpc-cni-version: <removed>
auto-birth (eks:index:Hold): {inputs: {value: classic}}
auto-coredns (aws:eks/addon:Addon):
  inputs:
    addonName: coredns
    addonVersion: v1.35.0-eksbuild.2
    clusterName: <auto-eksCluster>
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
  inputsDependOn: {addonVersion: [Cluster auto-eksCluster], clusterName: [Cluster auto-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    replaceOnChanges: ['#initerror']
    version: <program's>
  parent: Cluster auto
  previewFirst: {inputs: {addonVersion: <unknown>, clusterName: <unknown>}}
  previewNext: {options: {replaceOnChanges: <absent>}}
auto-coredns-installed (eks:index:Hold): <removed>
auto-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
auto-eksCluster-entry-<besideAuto-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
auto-kube-proxy (aws:eks/addon:Addon):
  inputs: {configurationValues: <removed>, preserve: true}
  inputsDependOn: {addonVersion: [Cluster auto-eksCluster]}
auto-kube-proxy-installed (eks:index:Hold): <removed>
auto-kube-proxy-version (eks:index:Hold): <removed>
auto-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}, inputsDependOn: {addonVersion: [Cluster auto-eksCluster]}}
auto-vpc-cni-installed (eks:index:Hold): <removed>
auto-vpc-cni-version (eks:index:Hold): <removed>
besideAuto (aws:eks/nodeGroup:NodeGroup):
  inputs:
    amiType: <removed>
    capacityType: <removed>
    instanceTypes: [inf2.xlarge]
    launchTemplate: <removed>
    updateConfig: <removed>
  inputsDependOn: {launchTemplate: <removed>}
  options: {replacementTrigger: template=false customImage=false typeInTemplate=false}
  previewFirst: {inputs: {launchTemplate: <removed>}}
besideAuto (eks:index:ManagedNodeGroup):
  outputs:
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    launchTemplateId: <removed>
    launchTemplateVersion: <removed>
  outputsDependOn: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  previewFirst: {outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}}
  record:
    group: {digest: 56153b9f310fdadd}
    imageParameter: <removed>
    launchTemplate: <removed>
    running: {id: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>, key: edad71139c88c9d6}
    subnets: <removed>
besideAuto-attempts (eks:index:Hold):
  inputs: {key: 56153b9f310fdadd}
  inputsDependOn: {key: [Cluster auto]}
  outputs: {key: 56153b9f310fdadd, value: 56153b9f310fdadd}
besideAuto-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <removed>
besideAuto-options (eks:index:Hold): <removed>
cni (aws:eks/addon:Addon): {inputsDependOn: {addonVersion: [Cluster foreign]}}
cni (eks:index:VpcCniAddon): {outputsDependOn: {addonVersion: [Cluster foreign]}, record: {version: <removed>}}
cni-version (eks:index:Hold): <removed>
coredns (aws:eks/addon:Addon):
  inputs: {addonVersion: <removed>, preserve: <removed>}
  inputsDependOn: {addonVersion: <removed>}
  options: {replaceOnChanges: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>}}
  previewNext: <removed>
coredns (eks:index:Addon):
  outputs: {addonVersion: v1.35.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon coredns]}
  record: {defaults: {text: classic}, done: {text: default}, version: <removed>}
coredns-configured (eks:index:Hold): <removed>
coredns-version (eks:index:Hold): <removed>
foreign-entry-<linux-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
foreign-entry-<windows-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
linux (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<foreign>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <foreign>-worker}
linux (eks:index:NodeGroupV2):
  outputsDependOn: {imageId: [Cluster foreign, Group linux], releaseVersion: [Cluster foreign, Group linux]}
  record: {defaults: {text: classic}, image: <removed>}
linux-image (eks:index:Hold): <removed>
linux-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<linux-nodeSecurityGroup>]}]
  inputsDependOn:
    imageId: [Cluster foreign]
    networkInterfaces:
      - SecurityGroup linux-nodeSecurityGroup
      - SecurityGroupRule linux-eksClusterIngressRule
      - SecurityGroupRule linux-eksExtApiServerClusterIngressRule
      - SecurityGroupRule linux-eksNodeClusterIngressRule
      - SecurityGroupRule linux-eksNodeIngressRule
      - SecurityGroupRule linux-eksNodeInternetEgressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
linux-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<foreign>: owned}}
  inputsDependOn: {tags: [Cluster foreign]}
  previewFirst: {inputs: {tags: <unknown>}}
linux-options (eks:index:Hold): <removed>
windows (aws:eks/nodeGroup:NodeGroup):
  inputs:
    capacityType: <removed>
    instanceTypes: [m6i.large]
    subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
    updateConfig: <removed>
  options: {replacementTrigger: template=true customImage=false typeInTemplate=false}
windows (eks:index:ManagedNodeGroup): {record: {defaults: {text: classic}, subnets: <removed>}}
windows-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {blockDeviceMappings: <removed>, instanceType: <removed>, metadataOptions: <removed>}}
windows-options (eks:index:Hold): <removed>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c10000000000000a"}: {previewNext: <absent>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: <removed>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<auto-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<besideAuto-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<foreign>","principalArn":"arn:aws:iam::210987654321:role/<linux-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<foreign>","principalArn":"arn:aws:iam::210987654321:role/<windows-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/neuron/recommended/image_id"}
: <removed>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/neuron/recommended/release_version"}
: <removed>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
