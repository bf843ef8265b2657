sets:
  compute:
    title: Compute
    properties:
      skipDefaultNodeGroup:
        type: plain<boolean>
        about: Leaves out the default group of self-managed nodes. Set it when you declare your own groups.
        default: "`false`, but `fargate` and Auto Mode leave the group out too"
        change: in place, creating or deleting the group
      nodeGroupOptions:
        type: plain<ClusterNodeGroupOptions>
        about: The default group, with every option of `NodeGroupV2`. Not with the shorthand inputs, such as `instanceType`.
        change: rolls the default group or is in place, as each option says
      fargate:
        type: boolean | FargateProfile
        about: >-
          Runs pods on Fargate in place of the default group. `true` selects the namespaces `default` and
          `kube-system`; a `FargateProfile` selects others.
        default: "`false`"
        change: replaces the profile
      fargateProfiles:
        type: map<FargateProfile>
        about: Fargate profiles, under names of your choice. Unlike `fargate`, they leave the default group as it is.
        change: replaces a profile that changes
      autoMode:
        type: plain<AutoModeOptions>
        about: EKS Auto Mode, in which EKS runs the nodes, load balancing and block storage. Not in `CONFIG_MAP` mode.
        change: in place

  defaultGroupShorthand:
    title: Shorthand for the default group
    properties:
      instanceType:
        type: string
        about: The default group's instance type.
        default: "`t3.medium`"
        change: rolls the default group
      minSize:
        type: integer
        about: The fewest nodes in the default group.
        default: 1, or less to fit the other sizes
        change: in place
      desiredCapacity:
        type: integer
        about: How many nodes the default group runs.
        default: 2, or the nearest number between `minSize` and `maxSize`
        change: in place
      maxSize:
        type: integer
        about: The most nodes in the default group.
        default: 2, or more to fit the other sizes
        change: in place
      nodeSubnetIds:
        type: list<string>
        about: The default group's subnets.
        default: the cluster's private subnets, or all of them if none is private
        change: rolls the default group
      nodeAssociatePublicIpAddress:
        type: plain<boolean>
        about: Whether the default group's nodes get public addresses.
        default: as the subnet says
        classic: "`true`"
        change: rolls the default group
      instanceProfileName:
        type: string
        about: The name of an existing instance profile for the default group.
        change: rolls the default group
      nodePublicKey:
        type: string
        about: An SSH public key from which to create a key pair for the default group.
        change: rolls the default group
      nodeRootVolumeSize:
        type: integer
        about: The size of each default node's disk, in GiB.
        default: the image's
        change: rolls the default group
      nodeRootVolumeEncrypted:
        type: boolean
        about: Encrypts the disks of the default group.
        default: "`true`"
        classic: the image's
        change: rolls the default group
      nodeUserData:
        type: string
        about: A script, with its `#!` line, that each default node runs after its bootstrap.
        change: rolls the default group
      nodeAmiId:
        type: string
        about: The default group's image. Not with `gpu`.
        default: EKS's AL2023 image for the cluster's version
        change: rolls the default group
      gpu:
        type: boolean
        about: Gives the default group the image with NVIDIA's drivers.
        default: as the instance type needs
        classic: "`false`"
        change: rolls the default group

types:
  ClusterNodeGroupOptions:
    about: A cluster's default group. These are the options of `NodeGroupV2`.
    include: [selfManaged, machines, image, boot, disks, nodeNetwork, nodeAccess, nodeWait, governance, nodeTags]

  FargateProfile:
    about: Says which pods run on Fargate.
    change: replaces the profile
    properties:
      selectors:
        type: list<aws.eks.FargateProfileSelector>
        about: Up to five selectors, each a `namespace` with optional `labels`. A pod that matches any runs on Fargate.
        default: the namespaces `default` and `kube-system` for `fargate`; an item of `fargateProfiles` must give them
      subnetIds:
        type: list<string>
        about: The private subnets in which the pods run.
        default: the cluster's private subnets
      podExecutionRoleArn:
        type: string
        about: The ARN of the role with which Fargate joins the cluster and pulls images.
        default: a new role

  AutoModeOptions:
    about: EKS Auto Mode.
    change: in place
    properties:
      enabled:
        type: plain<boolean>
        required: true
        about: Turns Auto Mode on. The cluster then has no default group and no core add-ons, unless you ask for them.
      createNodeRole:
        type: plain<boolean>
        about: Creates the role of the nodes in the built-in pools.
        default: "`true`"
        change: replaces the cluster, if its nodes' role changes
      computeConfig:
        type: ClusterComputeConfig
        about: The built-in node pools and their role.

  ClusterComputeConfig:
    about: Auto Mode's built-in node pools and their role.
    properties:
      nodePools:
        type: list<string>
        about: The built-in pools to run, of `general-purpose` and `system`. Give an empty list to run only pools of your own.
        default: both
        change: in place
      nodeRoleArn:
        type: string
        about: The ARN of the role of the nodes in the built-in pools.
        default: a new role
        change: replaces the cluster, once it has been set

  ClusterNodePools:
    about: Auto Mode's built-in node pools.
    enum:
      - {name: System, value: system, about: "Nodes tainted `CriticalAddonsOnly`, for add-ons that the cluster depends on."}
      - {name: GeneralPurpose, value: general-purpose, about: On-demand x86 nodes for any workload.}
