# What differs from secure-v2.yaml.
managed (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
managed (eks:index:ManagedNodeGroup): {record: {awsMajor: {text: "6"}}}
metrics (eks:index:Addon): {record: {awsMajor: {text: "6"}}}
prod (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, record: {awsMajor: {text: "6"}}}
prod-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
selfManaged (eks:index:NodeGroupV2): {record: {awsMajor: {text: "6"}}}
