# What differs from secure.yaml.
prod (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/production, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: production-worker}
prod (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  previewFirst:
    info:
      - pods can ask for these nodes' accelerators only once the cluster runs NVIDIA's device plugin, which their image lacks
  result:
    intent:
      addonVersion of coredns: <removed>
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
      birth: classic
      coreDnsReadyAt: <removed>
      image: <removed>
      installed of coredns: <removed>
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
      launchTemplate: {options: []}
      options: <removed>
      ownRules: true
  warning:
    - 'clusterSecurityGroupTags.clash: loses to the same key in the cluster''s tags; set defaults: secure-v3 on the cluster to let it win'
    - 'clusterTags.clash: loses to the same key in the cluster''s tags; set defaults: secure-v3 on the cluster to let it win'
    - 'nodeSecurityGroupTags.clash: loses to the same key in the cluster''s tags; set defaults: secure-v3 on the cluster to let it win'
prod-coredns (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
prod-developers (aws:eks/accessEntry:AccessEntry): {inputs: {tags: {clash: <removed>, team: <removed>}}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {clash: general, pulumi-eks-go/defaults: classic}}}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}}
prod-eksCluster-<windows> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}}
prod-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {clash: general}}}
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: <removed>}}
prod-keyPair (aws:ec2/keyPair:KeyPair): {inputs: {tags: <removed>}}
prod-kube-proxy (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: <removed>
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
        birth: classic
        image: <removed>
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
        options: <removed>
        ownRules: true
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeSize: 100}}]
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "false", securityGroups: [<prod-nodeSecurityGroup>]}]
    tagSpecifications: <removed>
    tags: <removed>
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
          name: production
          apiServerEndpoint: <prod-eksCluster endpoint>
          certificateAuthority: >-
            <prod-eksCluster CA>
          cidr: 172.21.0.0/16

      --BOUNDARY
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      echo "ready on $HOSTNAME"

      --BOUNDARY--
  inputsDependOn:
    networkInterfaces:
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {clash: general, kubernetes.io/cluster/production: owned}}
  inputsDependOn: {tags: [Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-oidcProvider (aws:iam/openIdConnectProvider:OpenIdConnectProvider): {inputs: {tags: <removed>}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
