# What differs from v6.yaml.
managed (eks:index:ManagedNodeGroup): {result: {intent: {launchTemplate: {options: []}, options: <removed>}}}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {metadataOptions: {instanceMetadataTags: <removed>}}}
managed-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
own (aws:autoscaling/group:Group): {inputs: {ignoreFailedScalingActivities: <removed>}}
own (eks:index:NodeGroupV2): {result: {intent: {launchTemplate: {options: []}, options: <removed>}}}
own-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {encrypted: "true", volumeType: gp3}}
      - {deviceName: /dev/xvdb, ebs: {encrypted: "true", volumeType: gp3}}
    metadataOptions: {instanceMetadataTags: <removed>}
own-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
prod (eks:index:Cluster): {outputs: {defaults: secure, facts: {defaults: secure}}, result: {intent: {birth: secure}}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure}}}}
racks (eks:index:Cluster): {outputs: {defaults: secure, facts: {defaults: secure}}, result: {intent: {birth: secure}}}
racks-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: secure}}}
racks-lateState (eks:index:State): {outputs: {__state: {intent: {birth: secure}}}}
