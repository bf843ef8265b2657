# What differs from v6.yaml.
auto (eks:index:Cluster): {outputs: {defaults: secure, facts: {defaults: secure}}, result: {intent: {birth: secure}}}
auto-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
auto-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure}}}}
fargate (eks:index:Cluster): {outputs: {defaults: secure, facts: {defaults: secure}}, result: {intent: {birth: secure}}}
fargate-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
fargate-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure}}}}
ownRole (eks:index:Cluster): {outputs: {defaults: secure, facts: {defaults: secure}}, result: {intent: {birth: secure}}}
ownRole-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
ownRole-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure}}}}
