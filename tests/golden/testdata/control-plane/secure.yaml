# What differs from v6.yaml.
prod (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
prod (eks:index:Cluster):
  outputs: {defaults: secure, facts: {compact: <removed>, defaults: secure}}
  record: {compact: <removed>, launchTemplate: {words: [size0]}}
prod-addons-installed (eks:index:Hold): <removed>
prod-birth (eks:index:Hold): {inputs: {value: secure}}
prod-clusterKnownAs (eks:index:Hold):
  inputs: {key: production, value: resource}
  inputsDependOn: {key: [Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
  previewFirst: {inputs: {key: <unknown>}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-holds (eks:index:Hold): <removed>
prod-image (eks:index:Hold):
  inputs:
    key: 'us-west-2 /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/nvidia/recommended/image_id '
    value: <amazon-eks-node-al2023-x86_64-nvidia-1.34-v20261101>
  inputsDependOn: {key: [Cluster prod-eksCluster], value: [Cluster prod-eksCluster]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
  previewFirst: {inputs: {key: <unknown>}}
prod-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}, inputsDependOn: {imageId: [Hold prod-image]}}
prod-options (eks:index:Hold):
  inputs: {seen: [size0]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
prod-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster prod
