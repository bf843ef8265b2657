# What differs from v6.yaml.
bare (eks:index:Cluster): {outputs: {defaults: secure, facts: {defaults: secure}}, result: {intent: {birth: secure}}}
bare-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
bare-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure}}}}
prod (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
prod (eks:index:Cluster):
  outputs: {defaults: secure, facts: {defaults: secure}}
  result: {intent: {birth: secure, launchTemplate: {options: []}, options: <removed>}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure, options: <removed>}}}}
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
