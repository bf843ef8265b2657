# What differs from v6.yaml.
bottlerocket (eks:index:ManagedNodeGroup): {record: {compact: <removed>, launchTemplate: {words: [size1]}}}
bottlerocket-attempts (eks:index:Hold):
  inputs: {key: 1a1bcf2ac4625106}
  inputsDependOn: {key: [Cluster prod, LaunchTemplate bottlerocket-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 1a1bcf2ac4625106, value: 1a1bcf2ac4625106}
  parent: ManagedNodeGroup bottlerocket
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
bottlerocket-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup bottlerocket
  previewFirst: {inputs: {key: <unknown>}}
bottlerocket-holds (eks:index:Hold): <removed>
bottlerocket-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
bottlerocket-options (eks:index:Hold):
  inputs: {seen: [size1]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup bottlerocket
byID (eks:index:ManagedNodeGroup): {record: {compact: <removed>}}
byID-attempts (eks:index:Hold):
  inputs: {key: 1a1bcf2ac4625106}
  inputsDependOn: {key: [Cluster prod, LaunchTemplate template]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 1a1bcf2ac4625106, value: 1a1bcf2ac4625106}
  parent: ManagedNodeGroup byID
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
byID-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup byID
  previewFirst: {inputs: {key: <unknown>}}
byID-holds (eks:index:Hold): <removed>
byID-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup byID
byName (eks:index:ManagedNodeGroup): {record: {compact: <removed>}}
byName-attempts (eks:index:Hold):
  inputs: {key: 1a1bcf2ac4625106}
  inputsDependOn: {key: [Cluster prod, LaunchTemplate template]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 1a1bcf2ac4625106, value: 1a1bcf2ac4625106}
  parent: ManagedNodeGroup byName
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
byName-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup byName
  previewFirst: {inputs: {key: <unknown>}}
byName-holds (eks:index:Hold): <removed>
byName-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup byName
plain (eks:index:ManagedNodeGroup): {record: {compact: <removed>, launchTemplate: {words: [size0]}}}
plain-attempts (eks:index:Hold):
  inputs: {key: 0103ac039d4f1431}
  inputsDependOn: {key: [LaunchTemplate plain-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 0103ac039d4f1431, value: 0103ac039d4f1431}
  parent: ManagedNodeGroup plain
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
plain-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup plain
  previewFirst: {inputs: {key: <unknown>}}
plain-holds (eks:index:Hold): <removed>
plain-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
plain-options (eks:index:Hold):
  inputs: {seen: [size0]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup plain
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
training (eks:index:ManagedNodeGroup): {record: {compact: <removed>, launchTemplate: {words: []}}}
training-attempts (eks:index:Hold):
  inputs: {key: 1a1bcf2ac4625106}
  inputsDependOn: {key: [Cluster prod, LaunchTemplate training-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: 1a1bcf2ac4625106, value: 1a1bcf2ac4625106}
  parent: ManagedNodeGroup training
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
training-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup training
  previewFirst: {inputs: {key: <unknown>}}
training-holds (eks:index:Hold): <removed>
training-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    metadataOptions: {instanceMetadataTags: <removed>}
training-options (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup training
web (eks:index:ManagedNodeGroup): {record: {compact: <removed>}}
web-attempts (eks:index:Hold):
  inputs: {key: bbcc062afe408abe}
  inputsDependOn: {key: [Cluster prod, LaunchTemplate web-launchTemplate]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  outputs: {key: bbcc062afe408abe, value: bbcc062afe408abe}
  parent: ManagedNodeGroup web
  previewFirst: {inputs: {key: <unknown>}, outputs: {key: <unknown>, value: <unknown>}}
  previewNext: {outputs: <absent>}
web-clusterKnownAs (eks:index:Hold):
  inputs: {key: <prod-eksCluster>, value: resource}
  inputsDependOn: {key: [Cluster prod, Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup web
  previewFirst: {inputs: {key: <unknown>}}
web-holds (eks:index:Hold): <removed>
web-options (eks:index:Hold):
  inputs: {seen: [iops0, iops1, metadataIpv6, metadataTags, repair, size0, size1, throughput0, throughput1]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: ManagedNodeGroup web
