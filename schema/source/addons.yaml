resources:
  Addon:
    about: >-
      An EKS add-on. One that needs nodes is installed after them. With `createRole` or `podIdentity` it also gets a
      role, and the cluster gets the Pod Identity agent.
    example: |
      resources:
        cluster:
          type: eks:Cluster
        ebs:
          type: eks:Addon
          properties:
            cluster: ${cluster}
            addonName: aws-ebs-csi-driver
            createRole: true
    inputs:
      include: [target, ownDefaults, addonSettings, addonIdentity, addonUpkeep, governance]
      properties:
        addonName:
          type: string
          required: true
          about: The add-on's name in EKS, such as `aws-ebs-csi-driver`.
          change: replaces the add-on
        namespaceConfig:
          type: AddonNamespaceConfig
          about: Installs the add-on in another namespace, if it allows that. It needs pulumi-aws 7.27.
          default: the add-on's usual namespace
          change: replaces the add-on; removing it is refused
        preserve:
          type: boolean
          about: Leaves the add-on's software running in the cluster when the add-on is deleted.
          default: "`true` for `coredns`, and else `false`"
          classic: "`false`"
          change: in place
        createRole:
          type: plain<boolean>
          about: >-
            Gives the add-on a role with the permissions that it needs. Those of the EBS, EFS and S3 drivers, of
            CloudWatch Observability and of the network flow monitor are known. Not with `podIdentity`.
          default: "`false`"
          change: in place
        irsa:
          type: plain<boolean>
          about: Gives that role through IRSA, as a controller on Fargate needs. The cluster needs `createOidcProvider`.
          default: "`false`"
          change: in place
        bucketNames:
          type: list<string>
          about: The buckets that the S3 driver's role may read and write. `createRole` needs it for that driver.
          change: in place
        kmsKeyArns:
          type: list<string>
          about: Your own KMS keys that the role of the EBS or the S3 driver may use.
          change: in place
        podIdentity:
          type: AddonPodIdentity
          about: Gives the add-on's service account AWS permissions through Pod Identity. Not with `serviceAccountRoleArn`.
          change: in place
      amend:
        addonVersion:
          classic: the version that EKS picks at installation
        resolveConflictsOnCreate:
          type: string | ResolveConflictsOnCreate
          about: What to do when the software is already there with other settings, `NONE` (fail) or `OVERWRITE`.
          default: "`NONE`"
        resolveConflictsOnUpdate:
          type: string | ResolveConflictsOnUpdate
          about: What to do with settings that were edited in the cluster, `NONE` (fail), `OVERWRITE` or `PRESERVE`.
          default: "`NONE`"
    outputs:
      include: [addonOutputs]

sets:
  coreAddons:
    title: Core add-ons
    properties:
      vpcCniOptions:
        type: plain<VpcCniOptions>
        about: The Amazon VPC CNI add-on, which gives pods their addresses. It is installed before any node.
        change: in place
      useDefaultVpcCni:
        type: plain<boolean>
        about: Leaves the copy of the CNI that EKS installs as it is, instead of managing it as an add-on.
        default: "`true` with Auto Mode, otherwise `false`"
        change: in place
      kubeProxyAddonOptions:
        type: plain<KubeProxyAddonOptions>
        about: The kube-proxy add-on.
        change: in place
      corednsAddonOptions:
        type: plain<CoreDnsAddonOptions>
        about: >-
          The CoreDNS add-on. It needs nodes, so a cluster with no compute of its own keeps the copy that EKS
          installs, or, if these options are given, has its first node group install the add-on.
        change: in place
      podIdentityAgentOptions:
        type: PodIdentityAgentOptions
        about: The Pod Identity agent. It is installed once, when something first needs it or when these options are given.
        change: in place
      addonRefresh:
        type: string
        about: >-
          Any text, such as a date. Changing it moves the cluster's add-ons to their newest versions, which otherwise
          stay until the Kubernetes version changes.
        classic: every update takes the newest
        change: in place
      bootstrapSelfManagedAddons:
        type: boolean
        about: Whether EKS installs its own copies of the CNI, kube-proxy and CoreDNS in a new cluster.
        default: "`true`, unless Auto Mode is on or a core add-on is switched off"
        change: no effect once the cluster exists
      defaultAddonsToRemove:
        type: list<string | DefaultAddon>
        about: Copies that EKS installs and that are to be removed from a new cluster, of `vpc-cni`, `kube-proxy` and `coredns`.
        change: no effect once the cluster exists

  addonSettings:
    title: Configuration
    properties:
      configurationValues:
        type: map<any>
        about: The add-on's configuration, as an object. `aws eks describe-addon-configuration` prints its schema.
        change: in place
      resolveConflictsOnCreate:
        type: plain<ResolveConflictsOnCreate>
        about: What to do when the software is already in the cluster with other settings.
        default: "`OVERWRITE`"
        change: no effect once the add-on exists
      resolveConflictsOnUpdate:
        type: plain<ResolveConflictsOnUpdate>
        about: What an update does with settings that were edited in the cluster.
        default: "`OVERWRITE`"
        change: in place

  addonIdentity:
    title: Version and role
    properties:
      addonVersion: &version
        type: string
        about: Pins the add-on's version, such as `v1.19.0-eksbuild.1`.
        default: the newest for the cluster's version, held until that version or `addonRefresh` changes
        classic: the newest on every update
        change: in place
      serviceAccountRoleArn:
        type: string
        about: The ARN of a role for the add-on's service account, which it assumes through the cluster's OIDC provider.
        default: the node's role
        change: in place

  addonUpkeep:
    title: Upkeep
    properties:
      addonRefresh:
        type: string
        about: Any text, such as a date. Changing it moves the add-on to its newest version. Not with `addonVersion`.
        default: the cluster's `addonRefresh`
        change: in place
      tags:
        type: map<string> | list<map<string>>
        about: Tags for the add-on, as a map. A list of maps, as pulumi-eks declares it, is merged in order.
        change: in place

  coreAddon:
    title: Switch and version
    properties:
      enabled:
        type: plain<boolean>
        about: Whether the cluster has this add-on.
        default: "`true`, unless Auto Mode is on"
        change: in place
      version: *version

  addonOutputs:
    properties:
      addon:
        type: aws.eks.Addon
        required: true
        about: The EKS add-on resource.
      addonVersion:
        type: string
        required: true
        about: The version that is installed.

types:
  AddonNamespaceConfig:
    about: Where an add-on runs.
    change: replaces the add-on
    properties:
      namespace:
        type: string
        required: true
        about: The Kubernetes namespace.

  DefaultAddon:
    about: The software that EKS installs with a cluster.
    enum:
      - {name: VpcCni, value: vpc-cni, about: The Amazon VPC CNI.}
      - {name: KubeProxy, value: kube-proxy, about: The proxy for services.}
      - {name: CoreDns, value: coredns, about: The cluster's DNS.}

  KubeProxyAddonOptions:
    about: A cluster's kube-proxy add-on.
    include: [coreAddon, addonSettings]

  CoreDnsAddonOptions:
    about: A cluster's CoreDNS add-on.
    include: [coreAddon, addonSettings]
    amend:
      enabled:
        default: "`true`"
        # pulumi-eks's SDKs send this, and whether a classic cluster has the add-on depends on it.
        fill: true

  PodIdentityAgentOptions:
    about: A cluster's Pod Identity agent add-on.
    include: [coreAddon, addonSettings]
    amend:
      enabled:
        about: Set it to `false` when something else installs the agent.
      version:
        classic: held, as on a new cluster

  AddonPodIdentity:
    about: AWS permissions for an add-on's service account.
    include: [workload]
    properties:
      serviceAccount:
        type: string
        required: true
        about: The name of the Kubernetes service account.
        change: replaces the association

  ResolveConflictsOnCreate:
    about: What installing an add-on does when its software is already in the cluster with other settings.
    enum:
      - {name: None, value: NONE, about: Change nothing. The installation may fail.}
      - {name: Overwrite, value: OVERWRITE, about: Replace those settings with the add-on's.}

  ResolveConflictsOnUpdate:
    about: What updating an add-on does with settings that were edited in the cluster.
    enum:
      - {name: None, value: NONE, about: Change nothing. The update may fail.}
      - {name: Overwrite, value: OVERWRITE, about: Replace the edits with the add-on's settings.}
      - {name: Preserve, value: PRESERVE, about: Keep the edits.}
