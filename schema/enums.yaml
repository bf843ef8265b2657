# What the SDKs call the values of each enum, and what each means. A field's `enum` tag says which values the plugin takes.
AccessEntryType:
  about: What the principal of an access entry is. A newer type, such as `HYPERPOD_LINUX`, is passed on with a warning.
  members:
    - {name: Standard, value: STANDARD, about: A person or a tool.}
    - {name: FargateLinux, value: FARGATE_LINUX, about: The pod execution role of a Fargate profile.}
    - {name: EC2Linux, value: EC2_LINUX, about: The role of Linux or Bottlerocket nodes.}
    - {name: EC2Windows, value: EC2_WINDOWS, about: The role of Windows nodes.}
    - {name: EC2, value: EC2, about: The role of an Auto Mode node class.}
    - {name: HybridLinux, value: HYBRID_LINUX, about: The role of hybrid nodes.}
AmiType:
  about: The lines of images that EKS publishes. Any of them is a value for `amiType`.
  members:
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
AuthenticationMode:
  about: Where EKS looks up who may use a cluster.
  members:
    - {name: ConfigMap, value: CONFIG_MAP, about: Only in the aws-auth ConfigMap. Letting nodes in needs the Kubernetes API.}
    - {name: Api, value: API, about: Only in access entries. There is no way back from this mode.}
    - {name: ApiAndConfigMap, value: API_AND_CONFIG_MAP, about: "In access entries first, then in the aws-auth ConfigMap."}
CapacityReservationPreference:
  about: Whether nodes use open capacity reservations.
  members:
    - {name: Open, value: open, about: Use any open reservation that matches.}
    - {name: None, value: none, about: Use no reservation.}
CapacityType:
  about: How instances are paid for.
  members:
    - {name: OnDemand, value: ON_DEMAND, about: By the second.}
    - {name: Spot, value: SPOT, about: At a discount. EC2 may take them back.}
    - {name: CapacityBlock, value: CAPACITY_BLOCK, about: From a reservation for a fixed time.}
ClusterLogType:
  about: The logs of a control plane.
  members:
    - {name: Api, value: api, about: The API server's.}
    - {name: Audit, value: audit, about: Who did what in the cluster.}
    - {name: Authenticator, value: authenticator, about: Which IAM principals were let in.}
    - {name: ControllerManager, value: controllerManager, about: The built-in controllers'.}
    - {name: Scheduler, value: scheduler, about: The scheduler's.}
ClusterNodePools:
  about: Auto Mode's built-in node pools.
  members:
    - {name: System, value: system, about: "Nodes tainted `CriticalAddonsOnly`, for add-ons that the cluster depends on."}
    - {name: GeneralPurpose, value: general-purpose, about: On-demand x86 nodes for any workload.}
ControlPlaneTier:
  about: The capacities of a control plane.
  members:
    - {name: Standard, value: standard, about: EKS scales the control plane as its load changes.}
    - {name: TierXl, value: tier-xl, about: The smallest provisioned capacity.}
    - {name: Tier2Xl, value: tier-2xl, about: The second provisioned capacity.}
    - {name: Tier4Xl, value: tier-4xl, about: The third provisioned capacity.}
    - {name: Tier8Xl, value: tier-8xl, about: The largest provisioned capacity.}
ControllerPreset:
  about: The controllers that `PodIdentity` knows.
  members:
    - {name: LoadBalancerController, value: LoadBalancerController, about: The AWS Load Balancer Controller.}
    - {name: ExternalDns, value: ExternalDns, about: "external-dns, for Route 53."}
    - {name: CertManager, value: CertManager, about: "cert-manager, for DNS challenges in Route 53."}
    - {name: ClusterAutoscaler, value: ClusterAutoscaler, about: Cluster Autoscaler.}
    - {name: ExternalSecrets, value: ExternalSecrets, about: The External Secrets Operator.}
DefaultAddon:
  about: The software that EKS installs with a cluster.
  members:
    - {name: VpcCni, value: vpc-cni, about: The Amazon VPC CNI.}
    - {name: KubeProxy, value: kube-proxy, about: The proxy for services.}
    - {name: CoreDns, value: coredns, about: The cluster's DNS.}
DefaultsSet:
  about: A set of defaults. A cluster keeps the set that it was created with, so that no release of this plugin moves its nodes.
  members:
    - {name: SecureV3, value: secure-v3, about: "All of `secure-v2`, with a private endpoint and audit logs that outlive the cluster."}
    - {name: SecureV2, value: secure-v2, about: "All of `secure`, with more checks that refuse and launches that outlast IAM's delay."}
    - {name: Secure, value: secure, about: "IMDSv2, encrypted gp3 disks, private subnets, held versions and tags on everything."}
    - {name: Imported, value: imported, about: "Adds nothing to what was adopted from another tool. New groups are as under `secure-v2`."}
    - {name: Classic, value: classic, about: "What pulumi-eks does, so that its stacks switch over untouched."}
IpFamily:
  about: The addresses that pods and services get.
  members:
    - {name: Ipv4, value: ipv4, about: IPv4 addresses from the VPC.}
    - {name: Ipv6, value: ipv6, about: IPv6 addresses.}
MetadataSwitch:
  about: Turns a part of the instance metadata service on or off.
  members:
    - {name: Enabled, value: enabled, about: It is on.}
    - {name: Disabled, value: disabled, about: It is off.}
MetadataTokens:
  about: Whether the instance metadata service needs a session token.
  members:
    - {name: Required, value: required, about: IMDSv2 only.}
    - {name: Optional, value: optional, about: IMDSv1 works too.}
OperatingSystem:
  about: An operating system whose nodes can be made to join.
  members:
    - {name: AL2, value: AL2, about: Amazon Linux 2., deprecated: EKS has no AL2 image past Kubernetes 1.32. Use AL2023 or Bottlerocket.}
    - {name: AL2023, value: AL2023, about: Amazon Linux 2023.}
    - {name: Bottlerocket, value: Bottlerocket, about: "Bottlerocket, which has settings in place of scripts."}
    - {name: Ubuntu, value: Ubuntu, about: Canonical's Ubuntu image for EKS.}
    - {name: Windows, value: Windows, about: "Windows Server, for an IPv4 cluster that has Linux nodes too."}
    - {name: RECOMMENDED, value: AL2023, about: "The default, which is Amazon Linux 2023."}
Provisioner:
  about: What makes a storage class's volumes.
  members:
    - {name: Ebs, value: ebs.csi.aws.com, about: The add-on `aws-ebs-csi-driver`.}
    - {name: AutoMode, value: ebs.csi.eks.amazonaws.com, about: "Auto Mode, for its own nodes."}
    - {name: InTree, value: kubernetes.io/aws-ebs, about: The name from before CSI drivers.}
ReclaimPolicy:
  about: What becomes of a volume when its claim is deleted.
  members:
    - {name: Delete, value: Delete, about: The volume is deleted too.}
    - {name: Retain, value: Retain, about: The volume stays.}
ResolveConflictsOnCreate:
  about: What installing an add-on does when its software is already in the cluster with other settings.
  members:
    - {name: None, value: NONE, about: Change nothing. The installation may fail.}
    - {name: Overwrite, value: OVERWRITE, about: Replace those settings with the add-on's.}
ResolveConflictsOnUpdate:
  about: What updating an add-on does with settings that were edited in the cluster.
  members:
    - {name: None, value: NONE, about: Change nothing. The update may fail.}
    - {name: Overwrite, value: OVERWRITE, about: Replace the edits with the add-on's settings.}
    - {name: Preserve, value: PRESERVE, about: Keep the edits.}
SpotAllocationStrategy:
  about: How EC2 chooses among spot pools.
  members:
    - {name: PriceCapacityOptimized, value: price-capacity-optimized, about: The cheapest of the pools that are least often interrupted.}
    - {name: CapacityOptimized, value: capacity-optimized, about: The pools with the most spare capacity.}
    - {name: CapacityOptimizedPrioritized, value: capacity-optimized-prioritized, about: "By spare capacity, then in the order of `instanceTypes`."}
    - {name: LowestPrice, value: lowest-price, about: "The cheapest pools, however often they are interrupted."}
SupportType:
  about: How long a cluster may stay on its Kubernetes version.
  members:
    - {name: Standard, value: STANDARD, about: EKS upgrades the cluster when standard support ends.}
    - {name: Extended, value: EXTENDED, about: "The cluster stays on its version in extended support, at a higher price."}
TaintEffect:
  about: What a self-managed group's taint does to pods that do not tolerate it.
  members:
    - {name: NoSchedule, value: NoSchedule, about: None is scheduled there.}
    - {name: PreferNoSchedule, value: PreferNoSchedule, about: They go elsewhere if they can.}
    - {name: NoExecute, value: NoExecute, about: Those that run there are evicted too.}
UpdateStrategy:
  about: The order of a managed group's roll.
  members:
    - {name: Default, value: DEFAULT, about: EKS launches new nodes before it drains old ones.}
    - {name: Minimal, value: MINIMAL, about: EKS ends old nodes first. That suits scarce or costly instances.}
VolumeBindingMode:
  about: When a claim gets its volume.
  members:
    - {name: Immediate, value: Immediate, about: As soon as it is made.}
    - {name: WaitForFirstConsumer, value: WaitForFirstConsumer, about: Once a pod that uses it has a node.}
VolumeType:
  about: The types of EBS volume.
  members:
    - {name: Gp3, value: gp3, about: General purpose SSD whose IOPS and throughput are set apart from its size.}
    - {name: Gp2, value: gp2, about: General purpose SSD whose IOPS follow its size.}
    - {name: Io1, value: io1, about: Provisioned IOPS SSD.}
    - {name: Io2, value: io2, about: Provisioned IOPS SSD with higher durability.}
    - {name: St1, value: st1, about: Throughput optimized hard disk.}
    - {name: Sc1, value: sc1, about: Cold hard disk.}
    - {name: Standard, value: standard, about: Magnetic disk of the previous generation.}
