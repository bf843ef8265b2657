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
  record:
    coredns-ready: <removed>
    coredns-version: <removed>
    image: <removed>
    kube-proxy-version: <removed>
    launchTemplate: {words: []}
    vpc-cni-version: <removed>
  warning:
    - 'clusterSecurityGroupTags.clash: loses to the same key in the cluster''s tags; write defaults: secure on the cluster to let it win'
    - 'clusterTags.clash: loses to the same key in the cluster''s tags; write defaults: secure on the cluster to let it win'
    - 'nodeSecurityGroupTags.clash: loses to the same key in the cluster''s tags; write defaults: secure on the cluster to let it win'
prod-birth (eks:index:Hold): {inputs: {value: classic}}
prod-coredns (aws:eks/addon:Addon):
  inputs: {configurationValues: <removed>, preserve: true}
  inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}
prod-coredns-installed (eks:index:Hold): <removed>
prod-coredns-ready (eks:index:Hold): <removed>
prod-coredns-version (eks:index:Hold): <removed>
prod-developers (aws:eks/accessEntry:AccessEntry): {inputs: {tags: {clash: <removed>, team: <removed>}}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {clash: general, pulumi-eks-go/defaults: classic}}}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}}
prod-eksCluster-<windows> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}}
prod-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {clash: general}}}
prod-image (eks:index:Hold): <removed>
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: <removed>}}
prod-keyPair (aws:ec2/keyPair:KeyPair): {inputs: {tags: <removed>}}
prod-kube-proxy (aws:eks/addon:Addon):
  inputs: {configurationValues: <removed>, preserve: true}
  inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}
prod-kube-proxy-installed (eks:index:Hold): <removed>
prod-kube-proxy-version (eks:index:Hold): <removed>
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
    imageId: [Cluster prod-eksCluster]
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
prod-options (eks:index:Hold): <removed>
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}, inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}}
prod-vpc-cni-installed (eks:index:Hold): <removed>
prod-vpc-cni-version (eks:index:Hold): <removed>
