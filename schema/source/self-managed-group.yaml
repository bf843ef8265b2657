resources:
  NodeGroupV2:
    about: >-
      Self-managed nodes: a launch template and an Auto Scaling group. Declaring it is enough for the nodes to join,
      in every authentication mode. EKS does not list such a group in its console, and nothing drains its nodes when
      they roll unless you run a termination handler.
    example: |
      resources:
        cluster:
          type: eks:Cluster
          properties:
            skipDefaultNodeGroup: true
        batch:
          type: eks:NodeGroupV2
          properties:
            cluster: ${cluster}
            instanceTypes: [m6i.large, m6a.large, m5.large]
            capacityType: SPOT
            maxSize: 10
            labels:
              workload: batch
    inputs:
      include: [target, ownDefaults, selfManaged, machines, image, boot, disks, nodeNetwork, nodeAccess, nodeWait, governance, nodeTags]
    outputs:
      include: [groupData, groupOutputs]
      properties:
        nodeSecurityGroupId:
          type: string
          required: true
          about: The ID of the nodes' own security group.

  NodeGroupSecurityGroup:
    about: >-
      A security group for self-managed nodes, with the rules between it and the control plane. Use it to share one
      group among several `NodeGroupV2`s.
    example: |
      resources:
        controlPlane:
          type: aws:ec2:SecurityGroup
        cluster:
          type: eks:Cluster
          properties:
            clusterSecurityGroup: ${controlPlane}
            skipDefaultNodeGroup: true
        shared:
          type: eks:NodeGroupSecurityGroup
          properties:
            eksCluster: ${cluster.eksCluster}
            clusterSecurityGroup: ${controlPlane}
            vpcId: ${controlPlane.vpcId}
        workers:
          type: eks:NodeGroupV2
          properties:
            cluster: ${cluster}
            nodeSecurityGroup: ${shared.securityGroup}
            clusterIngressRule: ${shared.securityGroupRule}
    inputs:
      properties:
        eksCluster:
          type: aws.eks.Cluster
          required: true
          about: The EKS cluster that the nodes join.
          change: in place
        clusterSecurityGroup:
          type: aws.ec2.SecurityGroup
          required: true
          about: The control plane's security group.
          change: replaces the rules that refer to it
        vpcId:
          type: string
          required: true
          about: The cluster's VPC.
          change: replaces the security group
        tags:
          type: map<string>
          about: Tags for the security group.
          change: in place
    outputs:
      properties:
        securityGroup:
          type: aws.ec2.SecurityGroup
          required: true
          about: The security group, for a group's `nodeSecurityGroup`.
        securityGroupRule:
          type: aws.ec2.SecurityGroupRule
          required: true
          about: The rule that lets the nodes reach the Kubernetes API, for a group's `clusterIngressRule`.

sets:
  selfManaged:
    title: The Auto Scaling group
    properties:
      instanceType:
        type: string
        about: The nodes' instance type. For several, use `instanceTypes`.
        default: "`t3.medium`"
        change: rolls the nodes
      minSize:
        type: integer
        about: The fewest nodes.
        default: 1, or less to fit the other sizes
        change: in place
      desiredCapacity:
        type: integer
        about: How many nodes to run.
        default: 2, or the nearest number between `minSize` and `maxSize`
        change: in place
      maxSize:
        type: integer
        about: The most nodes.
        default: 2, or more to fit the other sizes
        change: in place
      nodeSubnetIds:
        type: list<string>
        about: The subnets in which the nodes run.
        default: the cluster's private subnets, or all of them if none is private
        change: in place; Auto Scaling then moves the nodes
      taints:
        type: map<Taint>
        about: Kubernetes taints for the nodes, by key.
        change: rolls the nodes
      spotPrice:
        type: string
        about: Runs spot instances, at no more than this many US dollars an hour. For spot at any price, set `capacityType`.
        change: rolls the nodes
      instancesDistribution:
        type: InstancesDistribution
        about: Mixes on-demand and spot nodes.
        change: rolls the nodes
      capacityRebalance:
        type: boolean
        about: Starts a new spot node as soon as EC2 warns that one is likely to be interrupted.
        default: "`true` when `capacityType` is `SPOT` or `instancesDistribution` is given"
        change: in place
      instanceRefresh:
        type: InstanceRefresh
        about: Paces a roll, or turns rolls off. An update does not wait for a roll to end.
        change: in place
      minRefreshPercentage:
        type: integer
        about: The percentage of the desired nodes that stays in service during a roll.
        default: 100, so that new nodes start before old ones stop
        classic: "50"
        change: in place
      defaultInstanceWarmup:
        type: integer
        about: The seconds that a new node needs before Auto Scaling counts it as ready.
        change: in place
      terminationHookTimeout:
        type: integer
        about: >-
          Adds a lifecycle hook that holds a terminating node for up to this many seconds, from 30 to 7200, while a
          termination handler that you run drains it.
        default: 300 with `terminationHandler`, and otherwise no hook
        change: in place
      terminationHandler:
        type: plain<boolean>
        about: Has the cluster's `NodeTerminationHandler` drain these nodes. It adds that hook, and a tag on the instances.
        default: "`false`"
        change: rolls the nodes, which only then have the tag
      instanceProfile:
        type: plain<aws.iam.InstanceProfile>
        about: The nodes' instance profile. Its role gets access to the cluster without being listed there.
        default: the cluster's profile, or else a new one
        change: rolls the nodes
      instanceProfileName:
        type: string
        about: The nodes' instance profile, by name.
        change: rolls the nodes
      nodeSecurityGroup:
        type: aws.ec2.SecurityGroup
        about: Your own security group for the nodes, with its rules. See `NodeGroupSecurityGroup`.
        default: for a `NodeGroupV2`, a new group with no rules, beside the one that EKS makes; for a default group, the Cluster's
        classic: a new group with the rules that nodes need
        change: rolls the nodes
      nodeSecurityGroupId:
        type: string
        about: Your own security group for the nodes, by ID.
        change: rolls the nodes
      clusterIngressRule:
        type: aws.ec2.SecurityGroupRule
        about: The rule that lets your own security group reach the Kubernetes API. The nodes wait for it.
        classic: a group with its own security group needs it
        change: in place
      clusterIngressRuleId:
        type: string
        about: The rule that lets your own security group reach the Kubernetes API, by ID.
        change: in place
      nodeUserDataOverride:
        type: string
        about: Another name for `userData`.
        change: rolls the nodes
      encryptRootBlockDevice:
        type: boolean
        about: Another name for `nodeRootVolumeEncrypted`.
        classic: it has no effect
        change: rolls the nodes
      cloudFormationTags:
        type: map<string>
        about: An older name for `autoScalingGroupTags`, which wins.
        classic: it has no effect
        change: in place

  groupData:
    properties:
      autoScalingGroup:
        type: aws.autoscaling.Group
        required: true
        about: The Auto Scaling group.
      nodeSecurityGroup:
        type: aws.ec2.SecurityGroup
        about: The nodes' own security group. It is absent when only its ID was given.
      extraNodeSecurityGroups:
        type: list<aws.ec2.SecurityGroup>
        required: true
        about: The security groups given as `extraNodeSecurityGroups`.

types:
  Taint:
    about: A Kubernetes taint of a self-managed group. Its key is its key in the map.
    change: rolls the nodes
    properties:
      value:
        type: string
        about: The taint's value.
        default: empty
      effect:
        type: string | TaintEffect
        required: true
        about: What it does to pods that do not tolerate it, `NoSchedule`, `PreferNoSchedule` or `NoExecute`.

  InstancesDistribution:
    about: A mix of on-demand and spot nodes.
    change: rolls the nodes
    properties:
      onDemandBaseCapacity:
        type: integer
        about: How many of the first nodes are on-demand.
        default: "0"
      onDemandPercentageAboveBaseCapacity:
        type: integer
        about: The percentage of the other nodes that are on-demand.
        default: "0"
      spotAllocationStrategy:
        type: SpotAllocationStrategy
        about: How EC2 chooses among the spot pools.
        default: "`price-capacity-optimized`"

  SpotAllocationStrategy:
    about: How EC2 chooses among spot pools.
    enum:
      - {name: PriceCapacityOptimized, value: price-capacity-optimized, about: The cheapest of the pools that are least often interrupted.}
      - {name: CapacityOptimized, value: capacity-optimized, about: The pools with the most spare capacity.}
      - {name: CapacityOptimizedPrioritized, value: capacity-optimized-prioritized, about: "By spare capacity, then in the order of `instanceTypes`."}
      - {name: LowestPrice, value: lowest-price, about: "The cheapest pools, however often they are interrupted."}

  InstanceRefresh:
    about: How a self-managed group replaces its nodes after a change to their launch template.
    change: in place
    properties:
      enabled:
        type: boolean
        about: Replaces running nodes. When it is off, a change reaches only the nodes launched after it.
        default: "`true`"
      maxHealthyPercentage:
        type: integer
        about: How far the group may grow during a roll, from 100 to 200 percent of its desired size.
        default: "110"
        classic: "100"
      instanceWarmup:
        type: integer
        about: The seconds to wait after a new node starts before the next is replaced.
