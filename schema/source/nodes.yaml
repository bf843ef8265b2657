# Options that mean the same on every kind of group. The effect of a change is written for a self-managed group;
# managed-group.yaml amends it where EKS differs.
sets:
  machines:
    title: Machines
    properties:
      instanceTypes:
        type: list<string>
        about: The instance types to choose from, all of one architecture. Several make spot capacity easier to get.
        default: "`t3.medium`"
        change: rolls the nodes
      capacityType:
        type: string | CapacityType
        about: How the instances are paid for, `ON_DEMAND`, `SPOT` or `CAPACITY_BLOCK`. The last needs `capacityReservation`.
        default: "`ON_DEMAND`"
        change: rolls the nodes
      capacityReservation:
        type: CapacityReservation
        about: The reserved capacity in which the nodes run.
        change: rolls the nodes
      ignoreScalingChanges:
        type: plain<boolean>
        about: >-
          Leaves the number of nodes to an autoscaler. The desired size then counts only for the first group, and a
          replacement starts at the size that is running.
        default: "`false`"
        change: in place
      clusterAutoscaler:
        type: plain<boolean>
        about: >-
          Readies the group for Cluster Autoscaler: it leaves the size alone, and adds the tags by which that finds the
          group and scales it from zero.
        default: "`false`"
        change: in place
      enableDetailedMonitoring:
        type: boolean
        about: Has EC2 report the instances' metrics every minute instead of every five, at a charge.
        default: "`false`"
        change: rolls the nodes
      metadataOptions:
        type: MetadataOptions
        about: The instance metadata service.
        default: IMDSv2 only, with a hop limit of 1, which keeps pods away from the node's credentials
        classic: the image's and the account's settings
        change: rolls the nodes

  image:
    title: Image
    properties:
      operatingSystem:
        type: OperatingSystem
        about: The nodes' operating system. With `amiId`, give it when the system cannot be told from the image.
        default: that of `amiType` or `amiId`, or else AL2023
        change: rolls the nodes
      amiType:
        type: string | AmiType
        about: >-
          One of EKS's lines of images, such as `BOTTLEROCKET_ARM_64_FIPS`; `AmiType` lists them. `CUSTOM` goes with an
          image of your own. A managed group passes on, with a warning, a newer type of a system that is listed.
        default: the line that fits `operatingSystem` and the instance types
        change: rolls the nodes
      amiId:
        type: string
        about: >-
          An image of your own. Its operating system and its root device are read from EC2, and the user data that
          makes it join is written for you. Not with `gpu`.
        change: rolls the nodes
      gpu:
        type: boolean
        about: Picks the image with NVIDIA's drivers.
        default: as the instance types need
        classic: "`false`"
        change: rolls the nodes
      version:
        type: string
        about: The nodes' Kubernetes minor version. Set it to keep the group behind while the cluster is upgraded.
        default: the cluster's
        change: rolls the nodes
      releaseVersion:
        type: string
        about: >-
          Pins the release of the stock image, such as `1.33.0-20250704` or another group's output of this name.
          Not with an image of your own.
        default: the newest, held until the version or `imageRefresh` changes
        change: rolls the nodes; removing it does not
      imageRefresh:
        type: string
        about: >-
          Any text, such as a date. Changing it moves the group to the newest image, which otherwise stays until the
          Kubernetes version changes.
        classic: every update takes the newest
        change: rolls the nodes

  boot:
    title: Kubelet and user data
    properties:
      labels:
        type: map<string>
        about: Kubernetes labels for the nodes. Kubelet may not set most labels under `kubernetes.io` and `k8s.io`, so those are refused.
        change: rolls the nodes
      kubeletExtraArgs:
        type: string
        about: More flags for kubelet, such as `--max-pods=110`. For labels and taints, use `labels` and `taints`.
        change: rolls the nodes
      bootstrapExtraArgs:
        type: string
        about: More arguments for the bootstrap script of AL2, Ubuntu or Windows. This is raw shell, so quote it yourself.
        change: rolls the nodes
      bottlerocketSettings:
        type: map<any>
        about: Bottlerocket's settings, as an object with `settings` at its top. They win over those that are written for you.
        change: rolls the nodes
      nodeadmExtraOptions:
        type: list<NodeadmOptions>
        about: More parts for AL2023's user data, such as a `NodeConfig` with kubelet or containerd settings.
        change: rolls the nodes
      preBootstrapUserData:
        type: string
        about: A script that each node runs before it joins, in PowerShell on Windows.
        change: rolls the nodes
      nodeUserData:
        type: string
        about: A script, with its `#!` line, that each node runs after its bootstrap. Not on Bottlerocket, nor on a managed AL2 or Windows group whose image EKS picks.
        change: rolls the nodes
      nodeProxy:
        type: NodeProxy
        about: An HTTP proxy for the nodes' own traffic, which is image pulls, kubelet and the bootstrap.
        change: rolls the nodes
      userData:
        type: string
        about: >-
          The whole user data, as plain text, in place of what is written for you. With an image of your own it must
          join the node itself. Not with the other inputs that go into user data.
        change: rolls the nodes

  disks:
    title: Disks
    properties:
      nodeRootVolumeSize:
        type: integer
        about: The size in GiB of the disk that holds images and pod data. On Bottlerocket that is the data volume.
        default: the image's, or 80 on instances with GPUs or Neuron devices
        classic: the image's
        change: rolls the nodes
      useLocalStorage:
        type: boolean
        about: Puts images and pod data on the instance's own NVMe disks, as one RAID 0. For AL2023 and Bottlerocket.
        default: "`false`"
        change: rolls the nodes
      nodeRootVolumeType:
        type: string | VolumeType
        about: The disk's EBS type, one of `gp3`, `gp2`, `io1`, `io2`, `st1`, `sc1` and `standard`.
        default: "`gp3`"
        classic: the image's, or `gp2` on self-managed AL2
        change: rolls the nodes
      nodeRootVolumeIops:
        type: integer
        about: The IOPS of a `gp3`, `io1` or `io2` disk.
        change: rolls the nodes
      nodeRootVolumeThroughput:
        type: integer
        about: The throughput of a `gp3` disk, in MiB/s, from 125. pulumi-aws v6 takes no more than 1,000.
        change: rolls the nodes
      nodeRootVolumeEncrypted:
        type: boolean
        about: Encrypts the disk.
        default: "`true`"
        classic: the image's
        change: rolls the nodes
      nodeRootVolumeKmsKeyId:
        type: string
        about: The ARN of the KMS key that encrypts the disk. Its policy must let Auto Scaling's service-linked role use it.
        default: the account's key for EBS
        change: rolls the nodes
      nodeRootVolumeDeleteOnTermination:
        type: boolean
        about: Deletes the disk with its instance.
        default: "`true`"
        change: rolls the nodes
      extraVolumes:
        type: list<NodeVolume>
        about: More EBS volumes for each node. Formatting and mounting them is up to your user data.
        change: rolls the nodes

  nodeNetwork:
    title: Network and SSH
    properties:
      nodeAssociatePublicIpAddress:
        type: boolean
        about: Whether the nodes get public IPv4 addresses.
        default: as the subnet says
        classic: "`true` for a self-managed group"
        change: rolls the nodes
      extraNodeSecurityGroups:
        type: list<aws.ec2.SecurityGroup>
        about: More security groups for the nodes, beside those that they need to join.
        change: rolls the nodes
      extraNodeSecurityGroupIds:
        type: list<string>
        about: More security groups for the nodes, by ID.
        change: rolls the nodes
      keyName:
        type: string
        about: The name of an existing EC2 key pair for SSH. It opens no port. Not with `nodePublicKey`.
        change: rolls the nodes
      nodePublicKey:
        type: string
        about: An SSH public key from which to create a key pair for the nodes. It opens no port.
        change: rolls the nodes
      enableEfaSupport:
        type: plain<boolean>
        about: >-
          Gives each node an Elastic Fabric Adapter on every network card, and puts the nodes in a cluster placement
          group. It needs `placementGroupAvailabilityZone`.
        default: "`false`"
        change: rolls the nodes
      placementGroupAvailabilityZone:
        type: string
        about: The zone of the placement group that `enableEfaSupport` creates. Only the subnets in that zone are used.
        change: rolls the nodes

  nodeAccess:
    title: Role and access
    properties:
      nodeRole:
        type: aws.iam.Role
        about: The nodes' IAM role. It gets access to the cluster without being listed there. Not with `nodeRoleArn`.
        default: the role of the group's or the cluster's instance profile, or else a new role
        change: rolls the nodes
      nodeRoleArn:
        type: string
        about: The nodes' IAM role, by ARN.
        change: rolls the nodes
      extraNodePolicies:
        type: list<string>
        about: >-
          More policies for a role that the group creates, attached before its nodes boot. Each is an ARN, or the name of
          an AWS managed policy. They add to the cluster's.
        change: in place
      manageNodeAccess:
        type: boolean
        about: >-
          Gives the nodes' role the access entry or the aws-auth row that it needs to join. Turn it off when
          something else does that.
        default: "`true`"
        change: in place

  nodeWait:
    title: Waiting for nodes
    properties:
      waitForNodes:
        type: boolean
        about: >-
          After a creation or a roll, holds the update until the group's new instances are Ready nodes, and fails it
          if they are not. It needs the AWS CLI, a route to the cluster, and the right to list nodes.
        default: "`false`"
        change: in place
      waitForNodesTimeout:
        type: integer
        about: How many seconds `waitForNodes` waits in all, from 1 to 86400.
        default: until 20 minutes pass with no further node Ready, or 40 on Windows
        change: in place

  nodeTags:
    title: Tags
    properties:
      tags:
        type: map<string>
        about: Tags for the group and all that it creates, instances and volumes included. They win over the cluster's.
        change: rolls the nodes, whose launch template carries the tags
      autoScalingGroupTags:
        type: map<string>
        about: Tags for the Auto Scaling group, such as those that let Cluster Autoscaler scale it from zero.
        change: in place
      launchTemplateTagSpecifications:
        type: list<aws.ec2.LaunchTemplateTagSpecification>
        about: Tags for one `resourceType` that EC2 creates at launch, such as `instance`, `volume` or `network-interface`.
        change: rolls the nodes

  groupOutputs:
    properties:
      nodeRoleArn:
        type: string
        required: true
        about: The ARN of the nodes' role.
      nodeRoleName:
        type: string
        required: true
        about: The name of the nodes' role, for attaching more policies to it.
      launchTemplateId:
        type: string
        required: true
        about: The ID of the launch template in use.
      launchTemplateVersion:
        type: string
        required: true
        about: The number of the launch template version in use.
      placementGroupName:
        type: string
        required: true
        about: The name of the placement group that `enableEfaSupport` created, or empty.
      imageId:
        type: string
        required: true
        about: The ID of the image that the nodes boot, or empty if it cannot be told.
      releaseVersion:
        type: string
        required: true
        about: That image's release, which another group can be pinned to. It is empty for an image of your own.
