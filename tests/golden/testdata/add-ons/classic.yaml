# What differs from secure.yaml.
bare (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  result: {intent: {addonVersion of kube-proxy: <removed>, birth: classic, installed of kube-proxy: <removed>}}
bare-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
bare-kube-proxy (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
bare-lateState (eks:index:State):
  outputs:
    __state: {intent: {addonVersion of kube-proxy: <removed>, birth: classic, installed of kube-proxy: <removed>}}
cni (aws:eks/addon:Addon):
  inputs:
    configurationValues: '{"env":{"AWS_VPC_ENI_MTU":"9001","AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG":"false","AWS_VPC_K8S_CNI_EXTERNALSNAT":"true","AWS_VPC_K8S_CNI_LOGLEVEL":"DEBUG","AWS_VPC_K8S_CNI_LOG_FILE":"/host/var/log/aws-routed-eni/ipamd.log","AWS_VPC_K8S_CNI_VETHPREFIX":"eni","AWS_VPC_K8S_PLUGIN_LOG_FILE":"/var/log/aws-routed-eni/plugin.log","AWS_VPC_K8S_PLUGIN_LOG_LEVEL":"DEBUG","ENABLE_POD_ENI":"false","WARM_ENI_TARGET":"1"},"init":{"env":{"DISABLE_TCP_EARLY_DEMUX":"false"}}}'
cni (eks:index:VpcCniAddon):
  previewNext: {warning: <removed>}
  result: {intent: {addonRefresh: <removed>, addonVersion: <removed>}}
  warning:
    - 'addonRefresh: has no effect, since a classic cluster keeps no add-on versions; pin one, or set defaults: secure-v3 on the cluster'
    - 'customNetworkConfig: has no effect, as in pulumi-eks; set defaults: secure-v3 on the cluster to apply it, or remove it'
cni-state (eks:index:State): {outputs: {__state: {intent: {addonRefresh: <removed>, addonVersion: <removed>}}}}
ebs (aws:eks/addon:Addon):
  inputs: {addonVersion: <removed>}
  inputsDependOn: {addonVersion: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>}}
ebs (eks:index:Addon):
  outputs: {addonVersion: v1.35.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon ebs]}
  result: {intent: {addonRefresh: <removed>, addonVersion: <removed>}}
  warning:
    - 'addonRefresh: has no effect, since a classic cluster keeps no add-on versions; pin one, or set defaults: secure-v3 on the cluster'
ebs-state (eks:index:State): {outputs: {__state: {intent: {addonRefresh: <removed>, addonVersion: <removed>}}}}
efs (aws:eks/addon:Addon):
  inputs: {addonVersion: <removed>}
  inputsDependOn: {addonVersion: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>}}
efs (eks:index:Addon):
  outputs: {addonVersion: v1.35.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon efs]}
  result: {intent: {addonVersion: <removed>}}
efs-state (eks:index:State): {outputs: {__state: {intent: {addonVersion: <removed>}}}}
metrics (eks:index:Addon): {result: {intent: {configured: <removed>, configuring: <removed>}}}
metrics-state (eks:index:State): {outputs: {__state: {intent: {configuring: <removed>}}}}
prod (aws:autoscaling/group:Group):
  dependsOn:
    - AccessEntry prod-eksCluster-<prod-instanceRole-role>
    - Addon prod-eksCluster-eks-pod-identity-agent
    - Addon prod-kube-proxy
    - Addon prod-vpc-cni
    - InstanceProfile prod-instanceProfile
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
prod (eks:index:Cluster):
  outputs:
    defaults: classic
    facts:
      defaults: classic
      nodesNeed: [<urn> Addon prod-vpc-cni, <urn> Addon prod-kube-proxy, <urn> Addon prod-eksCluster-eks-pod-identity-agent]
  result:
    intent:
      addonRefresh: <removed>
      birth: classic
      coreDnsReadyAt: <removed>
      image: <removed>
      installed of coredns: <removed>
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
      ownRules: true
  warning:
    - 'addonRefresh: has no effect, since a classic cluster keeps no add-on versions; pin one, or set defaults: secure-v3 on the cluster'
prod-coredns (aws:eks/addon:Addon): {inputs: {preserve: true}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-fea3d699 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <removed>
prod-kube-proxy (aws:eks/addon:Addon): {inputs: {preserve: true}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonRefresh: <removed>
        birth: classic
        image: <removed>
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
        ownRules: true
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<prod-nodeSecurityGroup>]}]
    userData: |
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="BOUNDARY"

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        cluster:
          name: <prod-eksCluster>
          apiServerEndpoint: <prod-eksCluster endpoint>
          certificateAuthority: >-
            <prod-eksCluster CA>
          cidr: 10.100.0.0/16

      --BOUNDARY--
  inputsDependOn:
    networkInterfaces:
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<bare-eksCluster>"}: {previewFirst: <removed>, previewNext: {version: <program's>}, update: <absent>, version: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}: <removed>
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-efs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}: <removed>
