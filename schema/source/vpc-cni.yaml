resources:
  VpcCniAddon:
    about: >-
      The Amazon VPC CNI as an EKS add-on. A `Cluster` has one already, set up by `vpcCniOptions`; declare this for a
      cluster that was made elsewhere, or that sets `useDefaultVpcCni`.
    aliases: [eks:index:VpcCni]
    example: |
      resources:
        cluster:
          type: eks:Cluster
          properties:
            useDefaultVpcCni: true
        cni:
          type: eks:VpcCniAddon
          properties:
            clusterName: ${cluster.name}
            enableNetworkPolicy: true
    inputs:
      include: [cni, addonSettings, addonIdentity, addonUpkeep]
      properties:
        clusterName:
          type: string
          required: true
          about: The cluster's name in EKS.
          change: replaces the add-on
        clusterVersion:
          type: string
          about: The Kubernetes version for which to pick the add-on's version.
          default: the cluster's
          change: in place
    outputs:
      include: [addonOutputs]

types:
  VpcCniOptions:
    about: A cluster's Amazon VPC CNI add-on. What `configurationValues` sets wins over the other options.
    include: [cni, addonSettings, addonIdentity]
    properties:
      enabled:
        type: boolean
        about: Whether the cluster has the VPC CNI at all. Turn it off to run another CNI; nodes are not ready until one runs.
        default: "`true`, unless Auto Mode is on"
        change: in place

sets:
  cni:
    title: The CNI
    properties:
      usePodIdentity:
        type: boolean
        about: Gives the CNI a role of its own through Pod Identity, so that node roles need no network permissions.
        default: "`false`"
        change: in place
      securityContextPrivileged:
        type: boolean
        about: Makes the `aws-node` container privileged. This patches its DaemonSet, so it needs the Kubernetes API.
        default: "`false`"
        change: in place
      enableNetworkPolicy:
        type: boolean
        about: Enforces Kubernetes network policies.
        default: "`false`"
        change: in place
      enablePrefixDelegation:
        type: boolean
        about: Assigns whole prefixes to interfaces, so that a node holds many more pods (`ENABLE_PREFIX_DELEGATION`).
        default: "`false`"
        change: in place, and it rolls the nodes whose pod limit follows from it
        classic: a change rolls nothing
      enablePodEni:
        type: boolean
        about: Lets pods have security groups of their own (`ENABLE_POD_ENI`).
        default: "`false`"
        change: in place
      warmEniTarget:
        type: integer
        about: How many spare network interfaces each node keeps (`WARM_ENI_TARGET`).
        default: "1"
        change: in place
      warmIpTarget:
        type: integer
        about: How many spare addresses each node keeps. It wins over `warmEniTarget` (`WARM_IP_TARGET`).
        change: in place
      warmPrefixTarget:
        type: integer
        about: How many spare prefixes each node keeps under prefix delegation (`WARM_PREFIX_TARGET`).
        change: in place
      cniCustomNetworkCfg:
        type: boolean
        about: Puts pods in the subnets that `ENIConfig` objects name (`AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG`).
        default: "`false`"
        change: in place
      customNetworkConfig:
        type: boolean
        about: Another name for `cniCustomNetworkCfg`.
        classic: it has no effect
        change: in place
      eniConfigLabelDef:
        type: string
        about: The node label whose value names the node's `ENIConfig` (`ENI_CONFIG_LABEL_DEF`).
        change: in place
      externalSnat:
        type: boolean
        about: Leaves the translation of pods' addresses to a NAT gateway (`AWS_VPC_K8S_CNI_EXTERNALSNAT`).
        default: "`false`"
        change: in place
      cniExternalSnat:
        type: boolean
        about: Another name for `externalSnat`. Give only one of them.
        change: in place
      nodePortSupport:
        type: boolean
        about: Sets a node's primary interface up for `NodePort` services (`AWS_VPC_CNI_NODE_PORT_SUPPORT`).
        default: the add-on's
        change: in place
      cniConfigureRpfilter:
        type: boolean
        about: Has the CNI set the reverse path filter of a node's primary interface (`AWS_VPC_K8S_CNI_CONFIGURE_RPFILTER`).
        default: the add-on's
        change: in place
      disableTcpEarlyDemux:
        type: boolean
        about: Lets kubelet's TCP probes reach pods that have their own security groups (`DISABLE_TCP_EARLY_DEMUX`).
        default: "`false`"
        change: in place
      eniMtu:
        type: integer
        about: The MTU of the pods' interfaces (`AWS_VPC_ENI_MTU`).
        default: "9001"
        change: in place
      vethPrefix:
        type: string
        about: Up to four characters that begin the names of the pods' interfaces on the host (`AWS_VPC_K8S_CNI_VETHPREFIX`).
        default: "`eni`"
        change: in place
      logLevel:
        type: string
        about: The log level of the address manager (`AWS_VPC_K8S_CNI_LOGLEVEL`).
        default: "`DEBUG`"
        change: in place
      logFile:
        type: string
        about: Where the address manager logs, a path or `stdout` (`AWS_VPC_K8S_CNI_LOG_FILE`).
        default: "`/host/var/log/aws-routed-eni/ipamd.log`"
        change: in place
      pluginLogLevel:
        type: string
        about: The log level of the CNI plugin (`AWS_VPC_K8S_PLUGIN_LOG_LEVEL`).
        default: "`DEBUG`"
        change: in place
      pluginLogFile:
        type: string
        about: Where the CNI plugin logs, a path or `stderr` (`AWS_VPC_K8S_PLUGIN_LOG_FILE`).
        default: "`/var/log/aws-routed-eni/plugin.log`"
        change: in place
