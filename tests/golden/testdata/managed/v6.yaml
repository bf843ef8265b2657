# What differs from secure-v2.yaml.
bottlerocket (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
bottlerocket (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
bottlerocket-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
byID (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
byID (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
byID-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
byName (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
byName (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
byName-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
plain (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
plain (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
plain-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod (eks:index:Cluster): {outputs: {awsVersion: "6", facts: {awsVersion: "6"}}, result: {intent: {awsVersion: "6"}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
training (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
training (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
training-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
web (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: [scalingConfig.desiredSize]}}
web (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
web-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
