resources:
  Cluster:
    about: >-
      An EKS cluster with its roles, security groups and core add-ons. Unless told otherwise it also has a default
      group of self-managed nodes. Creating it needs only AWS's APIs.
    example: |
      resources:
        cluster:
          type: eks:Cluster
          properties:
            version: "1.33"
            instanceType: m7g.large
            minSize: 3
            tags:
              team: platform
      outputs:
        kubeconfig: ${cluster.kubeconfigJson}
    inputs:
      include: [controlPlane, network, access, coreAddons, compute, defaultGroupShorthand, kubernetes, governance]
      properties:
        defaults:
          type: DefaultsSet
          about: >-
            Which set of defaults the cluster, its node groups and its add-ons use. Set `secure-v2` to move an older
            cluster to the newest.
          default: "`secure-v2` for a new cluster, which then keeps it; `classic` for one that pulumi-eks created"
          change: rolls self-managed nodes, and rolls or replaces managed groups; the cluster stays
        tags:
          type: map<string>
          about: >-
            Tags for everything that takes tags, node groups, instances and volumes included. On the cluster and its
            own security group these win over the more specific tag inputs, unless `defaults` is written out.
          classic: they go only where pulumi-eks puts them, and win every clash
          change: in place, and it rolls the nodes, whose launch templates carry the tags
        clusterTags:
          type: map<string>
          about: Tags for the EKS cluster alone.
          change: in place
    outputs:
      include: [clusterOutputs]
    methods:
      getKubeconfig:
        about: >-
          Returns a kubeconfig that gets its token with the given profile or role. It uses only its own arguments,
          not `providerCredentialOpts`.
        inputs:
          include: [kubeconfig]
        outputs:
          properties:
            result:
              type: string
              required: true
              about: The kubeconfig, as JSON.

sets:
  controlPlane:
    title: Control plane
    properties:
      name:
        type: string
        about: The cluster's name in EKS.
        default: the component's name, `-eksCluster-` and a random suffix
        change: replaces the cluster
      version:
        type: string
        about: >-
          The Kubernetes minor version, such as `"1.33"`. EKS upgrades by one minor version at a time. The control
          plane goes first; add-ons, and groups that set no `version` of their own, follow.
        default: the version that EKS picks at creation, which then stays
        change: in place, and then it rolls the groups that follow
      serviceRole:
        type: aws.iam.Role
        about: The IAM role under which EKS runs the control plane.
        default: a new role with the policies that EKS needs
        change: replaces the cluster
      enabledClusterLogTypes:
        type: list<string | ClusterLogType>
        about: The control plane logs to send to CloudWatch, of `api`, `audit`, `authenticator`, `controllerManager` and `scheduler`.
        default: none
        change: in place
      logRetentionInDays:
        type: integer
        about: >-
          Creates the cluster's CloudWatch log group and keeps its events for this many days, such as 30 or 365.
          It needs `name`, because the log group is named after the cluster and must exist first. A log group that
          is already there gets only its retention, and outlives the stack.
        default: EKS creates the log group, and its events never expire
        change: in place
      encryptionConfigKeyArn:
        type: string
        about: The ARN of your own KMS key with which EKS encrypts Kubernetes secrets.
        change: in place when added; EKS cannot swap the key, and removing it replaces the cluster
      createEncryptionKey:
        type: boolean
        about: Creates a KMS key and has EKS encrypt Kubernetes secrets with it. Not with `encryptionConfigKeyArn`.
        default: "`false`"
        change: in place when turned on; turning it off replaces the cluster
      upgradePolicy:
        type: UpgradePolicy
        about: What happens when standard support for the cluster's version ends.
        change: in place
      zonalShiftConfig:
        type: ZonalShiftConfig
        about: Lets Application Recovery Controller move the cluster's traffic away from an impaired zone.
        change: in place
      allowReplacement:
        type: boolean
        about: >-
          Permits an edit that replaces the EKS cluster, and so loses all that runs in it. The new cluster is built
          first, so a cluster that has a `name` needs a new one in the same update. Without this such an edit is
          refused in preview.
        default: "`false`"
        change: no effect by itself
      deletionProtection:
        type: boolean
        about: >-
          Has EKS refuse to delete the cluster, whoever asks. A destroy, or removing the Cluster from the program,
          then fails before it deletes any group, add-on or access. `true` needs pulumi-aws 7.5.
        default: "`false`"
        change: in place
      controlPlaneScalingConfig:
        type: ControlPlaneScalingConfig
        about: Gives the control plane capacity ahead of demand, at a higher price. It needs pulumi-aws 7.13.
        change: in place
      forceUpdateVersion:
        type: boolean
        about: Lets an upgrade of `version` go on although one of EKS's upgrade insights would block it.
        default: "`false`"
        change: no effect until the next upgrade
      creationRoleProvider:
        type: plain<CreationRoleProvider>
        about: Not supported. To create the cluster as another role, pass an AWS provider that assumes it in the `providers` option.
        deprecated: Pass an AWS provider that assumes the role in the `providers` option.
        change: refused

  kubernetes:
    title: The Kubernetes API
    properties:
      providerCredentialOpts:
        type: KubeconfigOptions
        about: >-
          The profile and the role with which the deployment gets a token for the Kubernetes API. The kubeconfig
          outputs get the role and not the profile, which means something only on the deployer's machine.
        default: those of the AWS provider
        classic: the profile in `AWS_PROFILE` or `aws:profile`
        change: in place
      proxy:
        type: plain<string>
        about: >-
          The URL of an HTTP proxy through which to reach the Kubernetes API, such as `http://proxy.example.com:3128`.
          It is written into the kubeconfigs too. For the nodes' own traffic, see a group's `nodeProxy`.
        classic: it is in no kubeconfig
        change: in place
      skipKubernetesProvider:
        type: boolean
        about: >-
          Leaves out the cluster's Kubernetes provider, so that `core.provider` is absent. That provider probes the
          endpoint on every run, which takes about 20 seconds when the endpoint is private and out of reach. If the
          cluster has had the provider, a Kubernetes resource that is left with none is refused.
        default: "`false`"
        change: in place
      enableConfigMapMutable:
        type: boolean
        about: Has the cluster's Kubernetes provider update ConfigMaps where it would otherwise replace them.
        default: "`false`"
        change: in place
      storageClasses:
        type: plain<plain<string> | plain<map<plain<StorageClass>>>>
        about: >-
          EBS storage classes to create, by name; or one volume type, such as `gp3`, for a single class that is the
          cluster's default. The deployment must be able to reach the Kubernetes API. They need the EBS CSI add-on, or in Auto Mode
          the provisioner `ebs.csi.eks.amazonaws.com`.
        default: none
        change: replaces a class whose parameters change; its volumes stay

types:
  DefaultsSet:
    about: A set of defaults. A cluster keeps the set that it was created with, so that no release of this plugin moves its nodes.
    enum:
      - {name: SecureV2, value: secure-v2, about: "All of `secure`, with more checks that refuse and launches that outlast IAM's delay."}
      - {name: Secure, value: secure, about: "IMDSv2, encrypted gp3 disks, private subnets, held versions and tags on everything."}
      - {name: Classic, value: classic, about: "What pulumi-eks does, so that its stacks switch over untouched."}

  UpgradePolicy:
    about: What happens when standard support for a cluster's version ends.
    change: in place
    properties:
      supportType:
        type: SupportType
        about: Whether the cluster enters extended support or is upgraded by EKS.
        default: "`EXTENDED`"

  SupportType:
    about: How long a cluster may stay on its Kubernetes version.
    enum:
      - {name: Standard, value: STANDARD, about: EKS upgrades the cluster when standard support ends.}
      - {name: Extended, value: EXTENDED, about: "The cluster stays on its version in extended support, at a higher price."}

  ControlPlaneScalingConfig:
    about: The capacity of a provisioned control plane.
    change: in place
    properties:
      tier:
        type: string | ControlPlaneTier
        about: The capacity, one of `standard`, `tier-xl`, `tier-2xl`, `tier-4xl` and `tier-8xl`.
        default: "`standard`"

  ControlPlaneTier:
    about: The capacities of a control plane.
    enum:
      - {name: Standard, value: standard, about: EKS scales the control plane as its load changes.}
      - {name: TierXl, value: tier-xl, about: The smallest provisioned capacity.}
      - {name: Tier2Xl, value: tier-2xl, about: The second provisioned capacity.}
      - {name: Tier4Xl, value: tier-4xl, about: The third provisioned capacity.}
      - {name: Tier8Xl, value: tier-8xl, about: The largest provisioned capacity.}

  ClusterLogType:
    about: The logs of a control plane.
    enum:
      - {name: Api, value: api, about: The API server's.}
      - {name: Audit, value: audit, about: Who did what in the cluster.}
      - {name: Authenticator, value: authenticator, about: Which IAM principals were let in.}
      - {name: ControllerManager, value: controllerManager, about: The built-in controllers'.}
      - {name: Scheduler, value: scheduler, about: The scheduler's.}

  IpFamily:
    about: The addresses that pods and services get.
    enum:
      - {name: Ipv4, value: ipv4, about: IPv4 addresses from the VPC.}
      - {name: Ipv6, value: ipv6, about: IPv6 addresses.}

  Provisioner:
    about: What makes a storage class's volumes.
    enum:
      - {name: Ebs, value: ebs.csi.aws.com, about: The add-on `aws-ebs-csi-driver`.}
      - {name: AutoMode, value: ebs.csi.eks.amazonaws.com, about: "Auto Mode, for its own nodes."}
      - {name: InTree, value: kubernetes.io/aws-ebs, about: The name from before CSI drivers.}

  ReclaimPolicy:
    about: What becomes of a volume when its claim is deleted.
    enum:
      - {name: Delete, value: Delete, about: The volume is deleted too.}
      - {name: Retain, value: Retain, about: The volume stays.}

  VolumeBindingMode:
    about: When a claim gets its volume.
    enum:
      - {name: Immediate, value: Immediate, about: As soon as it is made.}
      - {name: WaitForFirstConsumer, value: WaitForFirstConsumer, about: Once a pod that uses it has a node.}

  ZonalShiftConfig:
    about: Zonal shift for a cluster.
    change: in place
    properties:
      enabled:
        type: boolean
        about: Registers the cluster with Application Recovery Controller.
        default: "`false`"

  KubeconfigOptions:
    about: The AWS credentials with which a kubeconfig gets its token.
    include: [kubeconfig]

  StorageClass:
    about: A Kubernetes storage class of EBS volumes.
    change: replaces the class; its volumes stay
    properties:
      type:
        type: string | VolumeType
        required: true
        about: The EBS volume type, such as `gp3`.
      provisioner:
        type: string | Provisioner
        about: >-
          What makes the volumes. With a CSI driver they are encrypted, and made in the zone of their pod, by default.
        default: "`kubernetes.io/aws-ebs`, whose work Kubernetes hands to the EBS add-on"
      default:
        type: boolean
        about: Makes this the class of claims that name none. A cluster should have one such class at most.
        default: "`false`"
        change: in place
      zones:
        type: list<string>
        about: The availability zones in which volumes may be created.
        default: those that have nodes
      iopsPerGb:
        type: integer
        about: IOPS for each GiB of an `io1` volume.
      encrypted:
        type: boolean
        about: Encrypts the volumes.
        default: "`true` with a CSI driver"
      kmsKeyId:
        type: string
        about: The ARN of the KMS key that encrypts the volumes.
        default: the account's key for EBS
      metadata:
        type: kubernetes.meta.ObjectMeta
        about: The class's name, labels and annotations.
        change: in place, but a new name replaces the class
      allowVolumeExpansion:
        type: boolean
        about: Lets a claim grow its volume.
        change: in place
      mountOptions:
        type: list<string>
        about: Options with which the volumes are mounted.
        change: in place
      reclaimPolicy:
        type: string | ReclaimPolicy
        about: What becomes of a volume when its claim is deleted, `Delete` or `Retain`.
        default: "`Delete`"
      volumeBindingMode:
        type: string | VolumeBindingMode
        about: When a volume is created, `Immediate` or `WaitForFirstConsumer`. The second puts it in the zone of its pod.
        default: "`Immediate`; with a CSI driver, `WaitForFirstConsumer`"
