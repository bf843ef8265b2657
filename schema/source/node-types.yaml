types:
  OperatingSystem:
    about: An operating system whose nodes can be made to join.
    enum:
      - {name: AL2, value: AL2, about: Amazon Linux 2., deprecated: EKS has no AL2 image past Kubernetes 1.32. Use AL2023 or Bottlerocket.}
      - {name: AL2023, value: AL2023, about: Amazon Linux 2023.}
      - {name: Bottlerocket, value: Bottlerocket, about: "Bottlerocket, which has settings in place of scripts."}
      - {name: Ubuntu, value: Ubuntu, about: Canonical's Ubuntu image for EKS.}
      - {name: Windows, value: Windows, about: "Windows Server, for an IPv4 cluster that has Linux nodes too."}
      - {name: RECOMMENDED, value: AL2023, about: "The default, which is Amazon Linux 2023."}

  AmiType:
    about: The lines of images that EKS publishes. Any of them is a value for `amiType`.
    enum:
      - {name: AL2X86_64, value: AL2_x86_64, about: Amazon Linux 2 on x86., deprecated: &al2 EKS has no AL2 image past Kubernetes 1.32.}
      - {name: AL2X86_64GPU, value: AL2_x86_64_GPU, about: Amazon Linux 2 on x86 with NVIDIA and Neuron drivers., deprecated: *al2}
      - {name: AL2Arm64, value: AL2_ARM_64, about: Amazon Linux 2 on Arm., deprecated: *al2}
      - {name: AL2023X86_64Standard, value: AL2023_x86_64_STANDARD, about: Amazon Linux 2023 on x86.}
      - {name: AL2023Arm64Standard, value: AL2023_ARM_64_STANDARD, about: Amazon Linux 2023 on Arm.}
      - {name: AL2023X86_64Nvidia, value: AL2023_x86_64_NVIDIA, about: Amazon Linux 2023 on x86 with NVIDIA drivers.}
      - {name: AL2023Arm64Nvidia, value: AL2023_ARM_64_NVIDIA, about: Amazon Linux 2023 on Arm with NVIDIA drivers.}
      - {name: AL2023X86_64Neuron, value: AL2023_x86_64_NEURON, about: Amazon Linux 2023 for Inferentia and Trainium.}
      - {name: BottlerocketArm64, value: BOTTLEROCKET_ARM_64, about: Bottlerocket on Arm.}
      - {name: BottlerocketX86_64, value: BOTTLEROCKET_x86_64, about: Bottlerocket on x86.}
      - {name: BottlerocketArm64Nvidia, value: BOTTLEROCKET_ARM_64_NVIDIA, about: Bottlerocket on Arm with NVIDIA drivers.}
      - {name: BottlerocketX86_64Nvidia, value: BOTTLEROCKET_x86_64_NVIDIA, about: Bottlerocket on x86 with NVIDIA drivers.}
      - {name: BottlerocketArm64Fips, value: BOTTLEROCKET_ARM_64_FIPS, about: Bottlerocket on Arm with FIPS cryptography.}
      - {name: BottlerocketX86_64Fips, value: BOTTLEROCKET_x86_64_FIPS, about: Bottlerocket on x86 with FIPS cryptography.}
      - {name: BottlerocketArm64NvidiaFips, value: BOTTLEROCKET_ARM_64_NVIDIA_FIPS, about: Bottlerocket on Arm with NVIDIA drivers and FIPS cryptography.}
      - {name: BottlerocketX86_64NvidiaFips, value: BOTTLEROCKET_x86_64_NVIDIA_FIPS, about: Bottlerocket on x86 with NVIDIA drivers and FIPS cryptography.}
      - {name: WindowsCore2019X86_64, value: WINDOWS_CORE_2019_x86_64, about: Windows Server 2019 Core.}
      - {name: WindowsFull2019X86_64, value: WINDOWS_FULL_2019_x86_64, about: Windows Server 2019 with the desktop.}
      - {name: WindowsCore2022X86_64, value: WINDOWS_CORE_2022_x86_64, about: Windows Server 2022 Core.}
      - {name: WindowsFull2022X86_64, value: WINDOWS_FULL_2022_x86_64, about: Windows Server 2022 with the desktop.}
      - {name: WindowsCore2025X86_64, value: WINDOWS_CORE_2025_x86_64, about: Windows Server 2025 Core.}
      - {name: WindowsFull2025X86_64, value: WINDOWS_FULL_2025_x86_64, about: Windows Server 2025 with the desktop.}
      - {name: Custom, value: CUSTOM, about: "An image of your own, from `amiId` or from your launch template."}

  NodeadmOptions:
    about: One part of the MIME document that is an AL2023 node's user data.
    change: rolls the nodes
    properties:
      contentType:
        type: string
        required: true
        about: The part's MIME type, `application/node.eks.aws` for a `NodeConfig` or `text/x-shellscript` for a script.
      content:
        type: string
        required: true
        about: The part's text.

  NodeProxy:
    about: The HTTP proxy through which nodes reach AWS and registries.
    change: rolls the nodes
    properties:
      url:
        type: string
        required: true
        about: The proxy's URL, such as `http://proxy.example.com:3128`.
      noProxy:
        type: list<string>
        about: >-
          Hosts, domains and CIDRs to reach directly, such as the VPC's range. The node itself, the metadata service,
          the cluster's endpoint and its service range are always among them.

  NodeVolume:
    about: One more EBS volume of a node.
    change: rolls the nodes
    properties:
      deviceName:
        type: string
        required: true
        about: The device to attach it as, such as `/dev/xvdc`.
      volumeSize:
        type: integer
        required: true
        about: The size, in GiB.
      volumeType:
        type: VolumeType
        about: The EBS type.
        default: "`gp3`"
      iops:
        type: integer
        about: The IOPS of a `gp3`, `io1` or `io2` volume.
      throughput:
        type: integer
        about: The throughput of a `gp3` volume, in MiB/s, from 125. pulumi-aws v6 takes no more than 1,000.
      encrypted:
        type: boolean
        about: Encrypts the volume.
        default: "`true`"
      kmsKeyId:
        type: string
        about: The ARN of the KMS key that encrypts the volume.
        default: the account's key for EBS
      deleteOnTermination:
        type: boolean
        about: Deletes the volume with its instance.
        default: "`true`"

  CapacityType:
    about: How instances are paid for.
    enum:
      - {name: OnDemand, value: ON_DEMAND, about: By the second.}
      - {name: Spot, value: SPOT, about: At a discount. EC2 may take them back.}
      - {name: CapacityBlock, value: CAPACITY_BLOCK, about: From a reservation for a fixed time.}

  TaintEffect:
    about: What a self-managed group's taint does to pods that do not tolerate it.
    enum:
      - {name: NoSchedule, value: NoSchedule, about: None is scheduled there.}
      - {name: PreferNoSchedule, value: PreferNoSchedule, about: They go elsewhere if they can.}
      - {name: NoExecute, value: NoExecute, about: Those that run there are evicted too.}

  VolumeType:
    about: The types of EBS volume.
    enum:
      - {name: Gp3, value: gp3, about: General purpose SSD whose IOPS and throughput are set apart from its size.}
      - {name: Gp2, value: gp2, about: General purpose SSD whose IOPS follow its size.}
      - {name: Io1, value: io1, about: Provisioned IOPS SSD.}
      - {name: Io2, value: io2, about: Provisioned IOPS SSD with higher durability.}
      - {name: St1, value: st1, about: Throughput optimized hard disk.}
      - {name: Sc1, value: sc1, about: Cold hard disk.}
      - {name: Standard, value: standard, about: Magnetic disk of the previous generation.}

  MetadataOptions:
    about: The instance metadata service of a node.
    change: rolls the nodes
    properties:
      httpEndpoint:
        type: MetadataSwitch
        about: Whether the service answers. A node cannot join without it.
        default: "`enabled`"
      httpTokens:
        type: MetadataTokens
        about: Whether callers need a session token.
        default: "`required`"
        classic: the image's and the account's setting
      httpPutResponseHopLimit:
        type: integer
        about: How many network hops a token may travel. With 2, pods outside the host's network can use the node's credentials.
        default: "1"
        classic: the image's and the account's setting
      httpProtocolIpv6:
        type: MetadataSwitch
        about: Whether the service also answers on its IPv6 address.
      instanceMetadataTags:
        type: MetadataSwitch
        about: Whether the instance's tags can be read from the service. EC2 does not allow that with a slash in a tag's key, which every node has.
        default: "`disabled`"

  MetadataSwitch:
    about: Turns a part of the instance metadata service on or off.
    enum:
      - {name: Enabled, value: enabled, about: It is on.}
      - {name: Disabled, value: disabled, about: It is off.}

  MetadataTokens:
    about: Whether the instance metadata service needs a session token.
    enum:
      - {name: Required, value: required, about: IMDSv2 only.}
      - {name: Optional, value: optional, about: IMDSv1 works too.}

  CapacityReservation:
    about: The reserved capacity in which nodes run. Give one of the three properties.
    change: rolls the nodes
    properties:
      id:
        type: string
        about: The ID of a capacity reservation or a Capacity Block.
      resourceGroupArn:
        type: string
        about: The ARN of a resource group of capacity reservations.
      preference:
        type: CapacityReservationPreference
        about: Whether to use reservations that are open to any matching instance.

  CapacityReservationPreference:
    about: Whether nodes use open capacity reservations.
    enum:
      - {name: Open, value: open, about: Use any open reservation that matches.}
      - {name: None, value: none, about: Use no reservation.}
