# What differs from secure-v2.yaml.
bare (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
bare-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
bare-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
cni (eks:index:VpcCniAddon): {result: {intent: {awsVersion: "6"}}}
cni-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
ebs (eks:index:Addon): {result: {intent: {awsVersion: "6"}}}
ebs-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
efs (eks:index:Addon): {result: {intent: {awsVersion: "6"}}}
efs-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
metrics (eks:index:Addon): {result: {intent: {awsVersion: "6"}}}
metrics-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
reports (aws:eks/podIdentityAssociation:PodIdentityAssociation): {options: {replaceOnChanges: <removed>}}
reports (eks:index:PodIdentity): {result: {intent: {awsVersion: "6"}}}
reports-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
shared (aws:eks/podIdentityAssociation:PodIdentityAssociation): {options: {replaceOnChanges: <removed>}}
shared (eks:index:PodIdentity): {result: {intent: {awsVersion: "6"}}}
shared-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
