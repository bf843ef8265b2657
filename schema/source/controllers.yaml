resources:
  Karpenter:
    about: >-
      The AWS side of Karpenter: the controller's role, the nodes' role with its access and instance profile, and the
      queue of interruptions. Install the chart with `chartValues`, and give an `EC2NodeClass` the `nodeClassSpec`.
    example: |
      resources:
        cluster:
          type: eks:Cluster
        karpenter:
          type: eks:Karpenter
          properties:
            cluster: ${cluster}
            extraNodePolicies: [AmazonSSMManagedInstanceCore]
    inputs:
      include: [target, controller, karpenterNodes, governance]
      amend:
        namespace:
          default: "`kube-system`"
        serviceAccount:
          default: "`karpenter`"
        tags:
          about: Tags for all that the component creates, and for the nodes. They win over the cluster's.
    outputs:
      include: [controllerOutputs]
      properties:
        nodeClassSpec:
          type: map<any>
          required: true
          about: The `spec` of an `EC2NodeClass`, with the subnets, security groups, instance profile, images and tags.
        nodeRoleArn:
          type: string
          required: true
          about: The ARN of the nodes' role.
        nodeRoleName:
          type: string
          required: true
          about: The name of the nodes' role.
        instanceProfileName:
          type: string
          required: true
          about: The instance profile of that role.
        releaseVersion:
          type: string
          required: true
          about: The release of the images that the node class selects.
        queueName:
          type: string
          required: true
          about: The name of the queue of interruptions.

  NodeTerminationHandler:
    about: >-
      The AWS side of the node termination handler, which drains self-managed nodes before Auto Scaling or EC2 ends
      them: a queue, its rules and a role. Install the chart with `chartValues`, and set `terminationHandler` on each
      group.
    example: |
      resources:
        cluster:
          type: eks:Cluster
        drain:
          type: eks:NodeTerminationHandler
          properties:
            cluster: ${cluster}
        batch:
          type: eks:NodeGroupV2
          properties:
            cluster: ${cluster}
            terminationHandler: true
    inputs:
      include: [target, controller, governance]
      amend:
        namespace:
          default: "`kube-system`"
        serviceAccount:
          default: "`aws-node-termination-handler`"
    outputs:
      include: [controllerOutputs]
      properties:
        queueUrl:
          type: string
          required: true
          about: The URL of the queue.

sets:
  karpenterNodes:
    title: Nodes
    properties:
      subnetIds:
        type: list<string>
        about: The nodes' subnets.
        default: the cluster's private ones, if it has any
        change: &drift rolls the nodes that no longer fit, once the node class has it
      securityGroupIds:
        type: list<string>
        about: The nodes' security groups. Only one of them may have the cluster's tag.
        default: the one that EKS makes
        change: *drift
      extraNodePolicies:
        type: list<string>
        about: More policies for the nodes' role, by ARN or by the name of an AWS managed policy.
        change: in place
      operatingSystem:
        type: string
        about: The nodes' operating system, `AL2023` or `Bottlerocket`.
        default: "`AL2023`"
        change: *drift
      releaseVersion:
        type: string
        about: Pins the release of the images, such as another stack's output of this name.
        default: the newest, held until the cluster's version or `imageRefresh` changes
        change: *drift
      imageRefresh:
        type: string
        about: Any text, such as a date. Changing it moves the node class to the newest release.
        change: *drift
