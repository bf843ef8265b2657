# What differs from secure-v2.yaml.
bottlerocket (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
bottlerocket (eks:index:ManagedNodeGroup): {record: {awsMajor: {text: "6"}}}
byID (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
byID (eks:index:ManagedNodeGroup): {record: {awsMajor: {text: "6"}}}
byName (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
byName (eks:index:ManagedNodeGroup): {record: {awsMajor: {text: "6"}}}
plain (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
plain (eks:index:ManagedNodeGroup): {record: {awsMajor: {text: "6"}}}
prod (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, record: {awsMajor: {text: "6"}}}
prod-awsVersion (eks:index:Hold): {inputs: {value: "6"}}
training (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
training (eks:index:ManagedNodeGroup): {record: {awsMajor: {text: "6"}}}
web (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: [scalingConfig.desiredSize]}}
web (eks:index:ManagedNodeGroup): {record: {awsMajor: {text: "6"}}}
