# What differs from secure-v2.yaml.
byCount (eks:index:ManagedNodeGroup): {record: {compact: <removed>, launchTemplate: {words: [repair, strategy]}}}
byCount-attempts (eks:index:Hold):
  inputs: {key: 1a1bcf2ac4625106}
  inputsDependOn: {key: [Cluster prod, LaunchTemplate byCount-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 1a1bcf2ac4625106, value: 1a1bcf2ac4625106}
  parent: ManagedNodeGroup byCount
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
byCount-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup byCount
  previewFirst: {inputs: {key: <unknown>}}
byCount-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - Hold byCount-attempts
    - Hold byCount-clusterKnownAs
    - Hold byCount-options
    - LaunchTemplate byCount-launchTemplate
    - NodeGroup byCount
    - Role byCount-instanceRole-role
    - RolePolicyAttachment byCount-instanceRole-03516f97
    - RolePolicyAttachment byCount-instanceRole-3eb088f2
    - RolePolicyAttachment byCount-instanceRole-e1b295bd
byCount-holds (eks:index:Hold): <removed>
byCount-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
byCount-options (eks:index:Hold):
  inputs: {seen: [repair, strategy]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup byCount
byShare (eks:index:ManagedNodeGroup): {record: {compact: <removed>, launchTemplate: {words: [repair]}}}
byShare-attempts (eks:index:Hold):
  inputs: {key: 1a1bcf2ac4625106}
  inputsDependOn: {key: [Cluster prod, LaunchTemplate byShare-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 1a1bcf2ac4625106, value: 1a1bcf2ac4625106}
  parent: ManagedNodeGroup byShare
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
byShare-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup byShare
  previewFirst: {inputs: {key: <unknown>}}
byShare-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - Hold byShare-attempts
    - Hold byShare-clusterKnownAs
    - Hold byShare-options
    - LaunchTemplate byShare-launchTemplate
    - NodeGroup byShare
    - Role byShare-instanceRole-role
    - RolePolicyAttachment byShare-instanceRole-03516f97
    - RolePolicyAttachment byShare-instanceRole-3eb088f2
    - RolePolicyAttachment byShare-instanceRole-e1b295bd
byShare-holds (eks:index:Hold): <removed>
byShare-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
byShare-options (eks:index:Hold):
  inputs: {seen: [repair]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup byShare
prod (eks:index:Cluster): {outputs: {defaults: secure, facts: {compact: <removed>, defaults: secure}}, record: {compact: <removed>}}
prod-addons-installed (eks:index:Hold): <removed>
prod-birth (eks:index:Hold): {inputs: {value: secure}}
prod-deletionGuard (eks:index:DeletionGuard):
  dependsOn:
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - Cluster prod-eksCluster
    - Hold prod-awsVersion
    - Hold prod-birth
    - Hold prod-coredns-installed
    - Hold prod-inputs
    - Hold prod-kube-proxy-installed
    - Hold prod-kube-proxy-version
    - Hold prod-vpc-cni-installed
    - Hold prod-vpc-cni-version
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
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
prod-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
