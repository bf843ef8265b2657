# What differs from v6.yaml.
byID (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
byID (eks:index:NodeGroupV2): {result: {intent: {launchTemplate: {options: []}, options: <removed>}}}
byID-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
byID-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
byResource (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
byResource (eks:index:NodeGroupV2): {result: {intent: {launchTemplate: {options: []}, options: <removed>}}}
byResource-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
byResource-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
custom (eks:index:ManagedNodeGroup): {result: {intent: {launchTemplate: {options: []}, options: <removed>}}}
custom-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
custom-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
managed (eks:index:ManagedNodeGroup): {result: {intent: {launchTemplate: {options: []}, options: <removed>}}}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
managed-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
prod (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
prod (eks:index:Cluster):
  outputs: {defaults: secure, facts: {defaults: secure}}
  result: {intent: {birth: secure, launchTemplate: {options: []}, options: <removed>}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure, options: <removed>}}}}
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
script (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
script (eks:index:NodeGroupV2): {result: {intent: {launchTemplate: {options: []}, options: <removed>}}}
script-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
script-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
