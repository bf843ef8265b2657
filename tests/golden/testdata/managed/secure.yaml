# What differs from v6.yaml.
bottlerocket (eks:index:ManagedNodeGroup): {result: {intent: {launchTemplate: {options: [size1]}, options: [size1]}}}
bottlerocket-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
bottlerocket-state (eks:index:State): {outputs: {__state: {intent: {options: [size1]}}}}
plain (eks:index:ManagedNodeGroup): {result: {intent: {launchTemplate: {options: [size0]}, options: [size0]}}}
plain-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
plain-state (eks:index:State): {outputs: {__state: {intent: {options: [size0]}}}}
prod (eks:index:Cluster): {outputs: {defaults: secure, facts: {defaults: secure}}, result: {intent: {birth: secure}}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure}}}}
training (eks:index:ManagedNodeGroup): {result: {intent: {launchTemplate: {options: []}, options: <removed>}}}
training-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}]
    metadataOptions: {instanceMetadataTags: <removed>}
training-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
