# What differs from secure-v2.yaml.
managed (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
managed (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
managed-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
metrics (eks:index:Addon): {result: {intent: {awsVersion: "6"}}}
metrics-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
ownImage (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
ownImage (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
ownImage-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
reports (aws:eks/podIdentityAssociation:PodIdentityAssociation): {options: {replaceOnChanges: <removed>}}
reports (eks:index:PodIdentity): {result: {intent: {awsVersion: "6"}}}
reports-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
selfManaged (eks:index:NodeGroupV2): {result: {intent: {awsVersion: "6"}}}
selfManaged-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
