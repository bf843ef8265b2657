# What differs from secure-v2.yaml.
byID (eks:index:NodeGroupV2): {record: {awsMajor: {text: "6"}}}
byResource (eks:index:NodeGroupV2): {record: {awsMajor: {text: "6"}}}
custom (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
custom (eks:index:ManagedNodeGroup): {record: {awsMajor: {text: "6"}}}
managed (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
managed (eks:index:ManagedNodeGroup): {record: {awsMajor: {text: "6"}}}
prod (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, record: {awsMajor: {text: "6"}}}
prod-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {deletionProtection: <removed>}}
script (eks:index:NodeGroupV2): {record: {awsMajor: {text: "6"}}}
security (eks:index:NodeGroupSecurityGroup): {record: {awsMajor: {text: "6"}}}
