sets:
  network:
    title: Network
    properties:
      vpcId:
        type: string
        about: The VPC of the cluster and its nodes. It follows from the subnets, and cannot be given without them.
        default: the VPC of the given subnets, or else the account's default VPC
        change: refused, since EKS cannot move a cluster to another VPC
      subnetIds:
        type: list<string>
        about: >-
          The cluster's subnets, in two zones at least. Their route tables tell the private from the public. Not with
          `publicSubnetIds` or `privateSubnetIds`.
        default: the default VPC's subnets, in the zones that can host a control plane
        change: in place for the cluster; it replaces the managed groups and Fargate profiles that inherit the subnets
      publicSubnetIds:
        type: list<string>
        about: The cluster's public subnets. Nodes go there only when there are no `privateSubnetIds`.
        change: in place for the cluster; it replaces the managed groups that inherit the subnets
      privateSubnetIds:
        type: list<string>
        about: The cluster's private subnets, where nodes go unless their group says otherwise.
        change: in place for the cluster; it replaces the managed groups and Fargate profiles that inherit the subnets
      controlPlaneSubnetIds:
        type: list<string>
        about: Subnets for the control plane's network interfaces alone, in two zones at least. Nodes stay in the other subnets.
        default: all of the cluster's subnets
        change: in place
      endpointPublicAccess:
        type: boolean
        about: Whether the Kubernetes API can be reached from the internet.
        default: "`true`"
        change: in place
      endpointPrivateAccess:
        type: boolean
        about: Whether the Kubernetes API can be reached from inside the VPC. Nodes need it when public access is off or restricted.
        default: "`false`"
        change: in place
      publicAccessCidrs:
        type: list<string>
        about: The address ranges that may reach the public endpoint.
        default: "`0.0.0.0/0`"
        change: in place
      privateAccessCidrs:
        type: list<string>
        about: >-
          The address ranges that may reach the private endpoint, besides the nodes, such as a VPN's. The rules go on
          the security group that `clusterSecurityGroupId` names.
        change: in place
      privateAccessSecurityGroupIds:
        type: list<string>
        about: The security groups whose members may reach the private endpoint, such as a bastion's or a CI runner's.
        change: in place
      vpcEndpoints:
        type: plain<VpcEndpoints>
        about: >-
          Creates, before any node, the VPC endpoints that nodes with no way out need: `ec2`, `ecr.api`, `ecr.dkr`, `s3`,
          `sts` and `eks-auth`. `{}` is enough. They serve the whole VPC, and go with the Cluster.
        change: in place
      hybridNodes:
        type: plain<HybridNodes>
        about: Lets machines outside AWS join. It gives the cluster their networks, and makes their role and its access.
        change: in place from pulumi-aws 7.48; before that, an edit of the networks is refused
      ipFamily:
        type: string | IpFamily
        about: The addresses that pods and services get, `ipv4` or `ipv6`.
        default: "`ipv4`"
        change: replaces the cluster
      kubernetesServiceIpAddressRange:
        type: string
        about: >-
          The IPv4 range of Kubernetes services: a private range from /24 to /12 that does not overlap the VPC.
        default: "`10.100.0.0/16` or `172.20.0.0/16`, as EKS picks"
        change: replaces the cluster
      clusterSecurityGroup:
        type: aws.ec2.SecurityGroup
        about: Your own security group for the control plane's interfaces, beside the one that EKS makes.
        default: a new group that lets all traffic out
        change: in place
      skipDefaultSecurityGroups:
        type: plain<boolean>
        about: Creates no security group for the control plane or for nodes, which leaves the one that EKS makes.
        default: "`true` for a cluster created in Auto Mode, otherwise `false`"
        change: rolls the self-managed nodes that were in those groups
      clusterSecurityGroupTags:
        type: map<string>
        about: Tags for the security group that this component creates for the control plane.
        change: in place
      nodeSecurityGroupTags:
        type: map<string>
        about: Tags for the security groups created for self-managed nodes.
        change: in place
      primarySecurityGroupTags:
        type: map<string>
        about: Tags for the security group that EKS makes, such as the one by which Karpenter finds it.
        change: in place

types:
  VpcEndpoints:
    about: The VPC endpoints that a cluster creates.
    change: in place
    properties:
      extraServices:
        type: plain<list<plain<string>>>
        about: More services, by their short names, such as `sqs`, `ssm` or `elasticloadbalancing`.
      skipServices:
        type: plain<list<plain<string>>>
        about: Services to leave out, such as those for which the VPC already has an endpoint.
      subnetIds:
        type: list<string>
        about: The subnets to serve. The first in each zone gets the interfaces, and every route table the gateways.
        default: the cluster's private subnets, or else all of its subnets

  HybridNodes:
    about: Nodes that run outside AWS, in networks that are routed to the VPC.
    change: in place from pulumi-aws 7.48; before that, refused
    properties:
      nodeCidrs:
        type: list<string>
        required: true
        about: The private ranges of the nodes. They may reach the private endpoint.
      podCidrs:
        type: list<string>
        about: The ranges of their pods. Webhooks on those nodes need it.
      trustAnchorArn:
        type: string
        about: The trust anchor of IAM Roles Anywhere from which the nodes get credentials.
        default: they get them from a Systems Manager activation
        change: in place
