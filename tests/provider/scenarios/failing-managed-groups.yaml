config:
  privateSubnetIds: { type: array, items: { type: string } }
resources:
  cluster:
    type: eks:Cluster
    properties:
      privateSubnetIds: ${privateSubnetIds}
      authenticationMode: API
      skipDefaultNodeGroup: true
  general:
    type: eks:ManagedNodeGroup
    properties: { cluster: "${cluster}", autoScalingGroupTags: { edit: none } }
first:
  has: { autoscaling.Tag: none }
failures:
  - name: a label
    step: update eks.NodeGroup
    call: UpdateNodegroupConfig
    set: { general: { labels: { edit: edit-$X } } }
    has: { eks.NodeGroup: edit-$X }
  - name: a taint
    step: update eks.NodeGroup
    call: UpdateNodegroupConfig
    set: { general: { taints: [{ key: edit, value: edit-$X, effect: PREFER_NO_SCHEDULE }] } }
    has: { eks.NodeGroup: edit-$X }
  - name: a roll
    step: update eks.NodeGroup
    call: UpdateNodegroupVersion
    values: ["2", "3"]
    set: { general: { nodeRootVolumeSize: 3$X } }
    has: { eks.NodeGroup: '"version": ?"$X"' }
  - name: a version of the template
    step: update ec2.LaunchTemplate
    call: CreateLaunchTemplateVersion
    then: DescribeLaunchTemplateVersions
    values: ["4", "5"]
    set: { general: { nodeRootVolumeSize: 3$X } }
    has: { ec2.LaunchTemplate: '"volumeSize": ?3$X', eks.NodeGroup: '"version": ?"$X"' }
  - name: a tag on its Auto Scaling group
    step: update autoscaling.Tag
    call: CreateOrUpdateTags
    then: DescribeTags
    set: { general: { autoScalingGroupTags: { edit: edit-$X } } }
    has: { autoscaling.Tag: edit-$X }
  - name: a replacement
    step: create eks.NodeGroup
    call: CreateNodegroup
    values: [SPOT, ON_DEMAND]
    set: { general: { capacityType: $X } }
    order: [CreateNodegroup, CreateOrUpdateTags, DeleteTags DeleteNodegroup]
    has: { eks.NodeGroup: $X }
    lacks: { eks.NodeGroup: CREATE_FAILED }
  - name: a Fargate profile
    step: create eks.FargateProfile
    call: CreateFargateProfile
    set: { cluster: { fargateProfiles: { profile$X: { selectors: [{ namespace: team-$X }] } } } }
    order: [CreateFargateProfile, DeleteFargateProfile]
    has: { eks.FargateProfile: team-$X }
    lacks: { eks.FargateProfile: CREATE_FAILED }
