# What differs from secure-v2.yaml.
byCount (eks:index:ManagedNodeGroup):
  result:
    intent:
      launchTemplate: {options: [preparedCapacity, repair, strategy]}
      options: [preparedCapacity, repair, strategy]
byCount-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
byCount-state (eks:index:State): {outputs: {__state: {intent: {options: [preparedCapacity, repair, strategy]}}}}
byShare (eks:index:ManagedNodeGroup): {result: {intent: {launchTemplate: {options: [repair]}, options: [repair]}}}
byShare-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
byShare-state (eks:index:State): {outputs: {__state: {intent: {options: [repair]}}}}
gitops (eks:index:Cluster): {outputs: {defaults: secure, facts: {defaults: secure}}, result: {intent: {birth: secure}}}
gitops-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
gitops-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure}}}}
prod (eks:index:Cluster): {outputs: {defaults: secure, facts: {defaults: secure}}, result: {intent: {birth: secure}}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure}}}}
