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
byShare-holds (eks:index:Hold): <removed>
byShare-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
byShare-options (eks:index:Hold):
  inputs: {seen: [repair]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup byShare
prod (eks:index:Cluster): {outputs: {defaults: secure, facts: {compact: <removed>, defaults: secure}}, record: {compact: <removed>}}
prod-addons-installed (eks:index:Hold): <removed>
prod-birth (eks:index:Hold): {inputs: {value: secure}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
prod-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
