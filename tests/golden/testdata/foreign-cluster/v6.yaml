# What differs from secure-v2.yaml.
auto (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, record: {awsMajor: {text: "6"}}}
auto-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
besideAuto (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
besideAuto (eks:index:ManagedNodeGroup): {record: {awsMajor: {text: "6"}}}
cni (eks:index:VpcCniAddon): {record: {awsMajor: {text: "6"}}}
cni-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
coredns (eks:index:Addon): {record: {awsMajor: {text: "6"}}}
coredns-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
foreign-shared-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
linux (eks:index:NodeGroupV2): {record: {awsMajor: {text: "6"}}}
linux-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
windows (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
windows (eks:index:ManagedNodeGroup): {record: {awsMajor: {text: "6"}}}
windows-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
