# What differs from v6.yaml.
auto (eks:index:Cluster): {outputs: {defaults: secure, facts: {compact: <removed>, defaults: secure}}, record: {compact: <removed>}}
auto-addons-installed (eks:index:Hold): <removed>
auto-birth (eks:index:Hold): {inputs: {value: secure}}
auto-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
auto-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster auto
auto-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster auto
fargate (eks:index:Cluster): {outputs: {defaults: secure, facts: {compact: <removed>, defaults: secure}}, record: {compact: <removed>}}
fargate-addons-installed (eks:index:Hold): <removed>
fargate-birth (eks:index:Hold): {inputs: {value: secure}}
fargate-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
fargate-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster fargate
fargate-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: ["true"]}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster fargate
ownRole (eks:index:Cluster): {outputs: {defaults: secure, facts: {compact: <removed>, defaults: secure}}, record: {compact: <removed>}}
ownRole-addons-installed (eks:index:Hold): <removed>
ownRole-birth (eks:index:Hold): {inputs: {value: secure}}
ownRole-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
ownRole-kube-proxy-installed (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster ownRole
ownRole-vpc-cni-installed (eks:index:Hold):
  inputs: {seen: []}
  options: {pluginDownloadURL: <plugin's>, protect: false, retainOnDelete: false, version: <plugin's>}
  parent: Cluster ownRole
