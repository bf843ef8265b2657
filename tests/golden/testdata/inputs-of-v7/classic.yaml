# What differs from secure.yaml.
byCount (aws:eks/nodeGroup:NodeGroup):
  inputs: {amiType: <removed>, capacityType: <removed>, launchTemplate: <removed>}
  inputsDependOn: {launchTemplate: <removed>}
  options: {replacementTrigger: template=false customImage=false typeInTemplate=false}
  previewFirst: {inputs: {launchTemplate: <removed>}}
byCount (eks:index:ManagedNodeGroup):
  outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  outputsDependOn: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  previewFirst: {outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}}
  record:
    group: {digest: 56153b9f310fdadd}
    imageParameter: <removed>
    launchTemplate: <removed>
    running: {key: edad71139c88c9d6}
    subnets: <removed>
byCount-attempts (eks:index:Hold):
  inputs: {key: 56153b9f310fdadd}
  inputsDependOn: {key: [Cluster prod]}
  outputs: {key: 56153b9f310fdadd, value: 56153b9f310fdadd}
byCount-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - Hold byCount-attempts
    - Hold byCount-clusterKnownAs
    - NodeGroup byCount
    - Role byCount-instanceRole-role
    - RolePolicyAttachment byCount-instanceRole-03516f97
    - RolePolicyAttachment byCount-instanceRole-3eb088f2
    - RolePolicyAttachment byCount-instanceRole-e1b295bd
byCount-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <removed>
byCount-options (eks:index:Hold): <removed>
byShare (aws:eks/nodeGroup:NodeGroup):
  inputs: {amiType: <removed>, capacityType: <removed>, launchTemplate: <removed>, updateConfig: <removed>}
  inputsDependOn: {launchTemplate: <removed>}
  options: {ignoreChanges: <removed>, replacementTrigger: template=false customImage=false typeInTemplate=false}
  previewFirst: {inputs: {launchTemplate: <removed>}}
byShare (eks:index:ManagedNodeGroup):
  outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  outputsDependOn: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  previewFirst: {outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}}
  record:
    group: {digest: 56153b9f310fdadd}
    imageParameter: <removed>
    launchTemplate: <removed>
    running: {key: edad71139c88c9d6}
    subnets: <removed>
byShare-attempts (eks:index:Hold):
  inputs: {key: 56153b9f310fdadd}
  inputsDependOn: {key: [Cluster prod]}
  outputs: {key: 56153b9f310fdadd, value: 56153b9f310fdadd}
byShare-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - Hold byShare-attempts
    - Hold byShare-clusterKnownAs
    - NodeGroup byShare
    - Role byShare-instanceRole-role
    - RolePolicyAttachment byShare-instanceRole-03516f97
    - RolePolicyAttachment byShare-instanceRole-3eb088f2
    - RolePolicyAttachment byShare-instanceRole-e1b295bd
byShare-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <removed>
byShare-options (eks:index:Hold): <removed>
metrics (aws:eks/addon:Addon):
  inputs: {addonVersion: <removed>}
  inputsDependOn: {addonVersion: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>}}
metrics (eks:index:Addon):
  outputs: {addonVersion: v1.35.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon metrics]}
  record: {done: {text: default}, version: <removed>}
metrics-configured (eks:index:Hold): <removed>
metrics-deletionGuard (eks:index:DeletionGuard): {dependsOn: [Addon metrics]}
metrics-version (eks:index:Hold): <removed>
prod (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  record: {kube-proxy-version: <removed>, vpc-cni-version: <removed>}
prod-birth (eks:index:Hold): {inputs: {value: classic}}
prod-coredns-installed (eks:index:Hold): <removed>
prod-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - Cluster prod-eksCluster
    - Hold prod-awsVersion
    - Hold prod-birth
    - Hold prod-inputs
    - Role prod-eksRole-role
    - RolePolicyAttachment prod-eksRole-4b490823
    - SecurityGroup prod-eksClusterSecurityGroup
    - SecurityGroup prod-nodeSecurityGroup
    - SecurityGroupRule prod-eksClusterIngressRule
    - SecurityGroupRule prod-eksClusterInternetEgressRule
    - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
    - SecurityGroupRule prod-eksNodeClusterIngressRule
    - SecurityGroupRule prod-eksNodeIngressRule
    - SecurityGroupRule prod-eksNodeInternetEgressRule
    - kubernetes prod-eks-k8s
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-eksCluster-entry-<byCount-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
prod-eksCluster-entry-<byShare-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
prod-kube-proxy (aws:eks/addon:Addon):
  inputs: {configurationValues: <removed>, preserve: true}
  inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}
prod-kube-proxy-installed (eks:index:Hold): <removed>
prod-kube-proxy-version (eks:index:Hold): <removed>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}, inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}}
prod-vpc-cni-installed (eks:index:Hold): <removed>
prod-vpc-cni-version (eks:index:Hold): <removed>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: <removed>
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: <removed>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<byCount-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<byShare-instanceRole-role>"}
: {previewNext: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"metrics-server","kubernetesVersion":"1.35","mostRecent":true}: <removed>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: {previewNext: <absent>}
