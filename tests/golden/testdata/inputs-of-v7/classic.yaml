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
  result:
    intent: {launchTemplate: <removed>, options: <removed>, subnets: {whole: true}}
    outcome: {imageParameter: <removed>}
byCount-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - NodeGroup byCount
    - Role byCount-instanceRole-role
    - RolePolicyAttachment byCount-instanceRole-03516f97
    - RolePolicyAttachment byCount-instanceRole-3eb088f2
    - RolePolicyAttachment byCount-instanceRole-e1b295bd
    - State byCount-state
byCount-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <removed>
byCount-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>, subnets: {whole: true}}}}}
byShare (aws:eks/nodeGroup:NodeGroup):
  inputs: {amiType: <removed>, capacityType: <removed>, launchTemplate: <removed>, updateConfig: <removed>}
  inputsDependOn: {launchTemplate: <removed>}
  options: {ignoreChanges: <removed>, replacementTrigger: template=false customImage=false typeInTemplate=false}
  previewFirst: {inputs: {launchTemplate: <removed>}}
byShare (eks:index:ManagedNodeGroup):
  outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  outputsDependOn: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  previewFirst: {outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}}
  result:
    intent: {launchTemplate: <removed>, options: <removed>, subnets: {whole: true}}
    outcome: {imageParameter: <removed>}
byShare-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - NodeGroup byShare
    - Role byShare-instanceRole-role
    - RolePolicyAttachment byShare-instanceRole-03516f97
    - RolePolicyAttachment byShare-instanceRole-3eb088f2
    - RolePolicyAttachment byShare-instanceRole-e1b295bd
    - State byShare-state
byShare-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <removed>
byShare-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>, subnets: {whole: true}}}}}
gitops (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  result:
    intent:
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
      birth: classic
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
gitops-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
gitops-kube-proxy (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
gitops-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
        birth: classic
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
gitops-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
metrics (aws:eks/addon:Addon):
  inputs: {addonVersion: <removed>}
  inputsDependOn: {addonVersion: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>}}
metrics (eks:index:Addon):
  outputs: {addonVersion: v1.35.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon metrics]}
  result: {intent: {addonVersion: <removed>}}
metrics-state (eks:index:State): {outputs: {__state: {intent: {addonVersion: <removed>}}}}
prod (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  result:
    intent:
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
      birth: classic
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-kube-proxy (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
        birth: classic
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<byCount-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<byShare-instanceRole-role>"}
: {previewNext: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"metrics-server","kubernetesVersion":"1.35","mostRecent":true}: <removed>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: {previewNext: <absent>}
