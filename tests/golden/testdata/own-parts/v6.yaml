# What differs from secure-v2.yaml.
byID (eks:index:NodeGroupV2): {result: {intent: {awsVersion: "6"}}}
byID-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
byResource (eks:index:NodeGroupV2): {result: {intent: {awsVersion: "6"}}}
byResource-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
custom (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
custom (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
custom-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
managed (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
managed (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
managed-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {deletionProtection: <removed>}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
script (eks:index:NodeGroupV2): {result: {intent: {awsVersion: "6"}}}
script-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
security (eks:index:NodeGroupSecurityGroup): {result: {intent: {awsVersion: "6"}}}
security-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
