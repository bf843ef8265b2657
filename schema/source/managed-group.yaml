resources:
  ManagedNodeGroup:
    about: >-
      Nodes that EKS launches, drains and rolls. The group always has a launch template, so disks, scripts and kubelet
      settings need none of your own.
    example: |
      resources:
        cluster:
          type: eks:Cluster
          properties:
            skipDefaultNodeGroup: true
        system:
          type: eks:ManagedNodeGroup
          properties:
            cluster: ${cluster}
            operatingSystem: Bottlerocket
            instanceTypes: [m7g.large]
            scalingConfig:
              minSize: 3
    inputs:
      include: [target, ownDefaults, managed, machines, image, boot, disks, nodeNetwork, nodeAccess, nodeWait, governance, nodeTags]
      amend:
        instanceTypes:
          change: replaces the group, but a single type is in the launch template, where a change rolls the nodes
          classic: a change to a single type too replaces the group
        capacityType:
          change: replaces the group
        operatingSystem:
          change: replaces the group
        amiType:
          change: replaces the group
        gpu:
          change: replaces the group
        amiId:
          change: rolls the nodes; adding or removing it replaces the group
        releaseVersion:
          default: the newest when the group is created or rolls
        labels:
          change: in place, but it rolls nodes whose user data holds the labels, as with `amiId`
        kubeletExtraArgs:
          type: plain<string>
        bootstrapExtraArgs:
          type: plain<string>
        enableEfaSupport:
          change: replaces the group
        placementGroupAvailabilityZone:
          change: replaces the group
        nodeRole:
          default: a new role
          change: replaces the group
        nodeRoleArn:
          change: replaces the group
        tags:
          change: rolls the nodes, whose launch template carries the tags
          classic: a change is in place
    outputs:
      include: [groupOutputs]
      properties:
        nodeGroup:
          type: aws.eks.NodeGroup
          required: true
          about: The EKS node group resource.
      amend:
        launchTemplateId:
          required: false
          about: The ID of the launch template that EKS was given, if there is one. EKS launches from its own copy of it.
        launchTemplateVersion:
          required: false
          about: The number of the launch template version in use, if there is a template.

sets:
  managed:
    title: The EKS node group
    properties:
      nodeGroupName:
        type: string
        about: >-
          A fixed name for the group. A replacement would then have to delete the old nodes first, and is refused, so
          prefer `nodeGroupNamePrefix`.
        default: the component's name and a random suffix
        change: replaces the group
      nodeGroupNamePrefix:
        type: string
        about: The start of the group's name, which gets a unique suffix.
        change: replaces the group
      scalingConfig:
        type: ScalingConfig
        about: The size of the group. Any one size is enough, and the others are made to fit.
        default: 2 nodes, between 1 and 2
        change: in place
      subnetIds:
        type: list<string>
        about: The subnets in which the nodes run.
        default: the cluster's private subnets, or all of them if none is private
        classic: all of the cluster's subnets
        change: replaces the group
      taints:
        type: list<aws.eks.NodeGroupTaint>
        about: >-
          Kubernetes taints for the nodes, each with a `key`, an optional `value` and an `effect` of `NO_SCHEDULE`,
          `PREFER_NO_SCHEDULE` or `NO_EXECUTE`.
        change: in place, but it rolls nodes whose user data holds the taints, as with `amiId`
      updateConfig:
        type: UpdateConfig
        about: How many nodes EKS takes out of service at once during a roll.
        default: one node
        change: in place
      forceUpdateVersion:
        type: boolean
        about: Lets a roll go on when a pod disruption budget keeps a node from draining.
        default: "`false`"
        change: no effect until the next roll
      nodeRepairConfig:
        type: NodeRepairConfig
        about: Has EKS replace unhealthy nodes.
        change: in place
      diskSize:
        type: integer
        about: Another name for `nodeRootVolumeSize`.
        change: rolls the nodes
        classic: a change replaces a group that has no launch template
      remoteAccess:
        type: aws.eks.NodeGroupRemoteAccess
        about: >-
          Opens SSH, or RDP on Windows, with the key pair `ec2SshKey`, to the groups in `sourceSecurityGroupIds`.
          Without those it is open to the internet.
        change: rolls the nodes
        classic: a change replaces the group
      enableIMDSv2:
        type: plain<boolean>
        about: >-
          Whether the metadata service requires session tokens, with a hop limit of 2 either way. `metadataOptions`
          has every setting.
        change: rolls the nodes
      launchTemplate:
        type: aws.eks.NodeGroupLaunchTemplate
        about: >-
          Your own launch template, by `id` or `name`, and its `version`. `$Latest` and `$Default` are resolved to a
          number. Not with the inputs that go into a template, such as disks and user data.
        change: rolls the nodes for another version, and replaces the group for another template

types:
  ScalingConfig:
    about: The size of a managed group.
    change: in place
    properties:
      minSize:
        type: integer
        about: The fewest nodes.
        default: 1, or less to fit the other sizes
      desiredSize:
        type: integer
        about: How many nodes to run.
        default: 2, or the nearest number between `minSize` and `maxSize`
      maxSize:
        type: integer
        about: The most nodes.
        default: 2, or more to fit the other sizes

  UpdateConfig:
    about: The pace of a managed group's roll. Give a number of nodes or a percentage, not both.
    change: in place
    properties:
      maxUnavailable:
        type: integer
        about: How many nodes may be out of service at once, from 1 to 100.
      maxUnavailablePercentage:
        type: integer
        about: What percentage of the nodes may be out of service at once, from 1 to 100.
      updateStrategy:
        type: string | UpdateStrategy
        about: Whether new nodes come first, `DEFAULT`, or old ones go first, `MINIMAL`. It needs pulumi-aws 7.14.
        default: "`DEFAULT`"

  UpdateStrategy:
    about: The order of a managed group's roll.
    enum:
      - {name: Default, value: DEFAULT, about: EKS launches new nodes before it drains old ones.}
      - {name: Minimal, value: MINIMAL, about: EKS ends old nodes first. That suits scarce or costly instances.}

  NodeRepairConfig:
    about: Automatic repair of a managed group's nodes. Its limits need pulumi-aws 7.12.
    change: in place
    properties:
      enabled:
        type: boolean
        about: Has EKS replace the nodes that stay unhealthy.
        default: "`false`"
      maxParallelNodesRepairedCount:
        type: integer
        about: How many nodes EKS repairs at once. Not with the percentage.
      maxParallelNodesRepairedPercentage:
        type: integer
        about: What percentage of the unhealthy nodes EKS repairs at once, from 1 to 100.
      maxUnhealthyNodeThresholdCount:
        type: integer
        about: EKS stops repairing while more nodes than this are unhealthy. Not with the percentage.
      maxUnhealthyNodeThresholdPercentage:
        type: integer
        about: EKS stops repairing while more than this percentage of the nodes is unhealthy, from 1 to 100.
        default: 20, in a group of more than five nodes
