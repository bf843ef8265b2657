# What differs from secure-v3.yaml.
prod (eks:index:Cluster): {outputs: {defaults: secure-v2, facts: {defaults: secure-v2}}, result: {intent: {birth: secure-v2}}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure-v2}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure-v2}}}}
prod-logGroup (aws:cloudwatch/logGroup:LogGroup): {options: {retainOnDelete: <removed>}}
