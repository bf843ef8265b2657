# What differs from secure-v2.yaml.
auto (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
auto-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
auto-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
besideAuto (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
besideAuto (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
besideAuto-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
cni (eks:index:VpcCniAddon): {result: {intent: {awsVersion: "6"}}}
cni-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
coredns (eks:index:Addon): {result: {intent: {awsVersion: "6"}}}
coredns-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
foreign-shared-awsVersion (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
linux (eks:index:NodeGroupV2): {result: {intent: {awsVersion: "6"}}}
linux-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
windows (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
windows (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
windows-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
