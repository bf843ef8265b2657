# What differs from secure.yaml.
prod (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
prod (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  record:
    coredns-ready: <removed>
    coredns-version: <removed>
    image: <removed>
    kube-proxy-version: <removed>
    vpc-cni-version: <removed>
prod-birth (eks:index:Hold): {inputs: {value: classic}}
prod-coredns (aws:eks/addon:Addon):
  inputs: {configurationValues: <removed>, preserve: true}
  inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}
prod-coredns-installed (eks:index:Hold): <removed>
prod-coredns-ready (eks:index:Hold): <removed>
prod-coredns-version (eks:index:Hold): <removed>
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-image (eks:index:Hold): <removed>
prod-kube-proxy (aws:eks/addon:Addon):
  inputs: {configurationValues: <removed>, preserve: true}
  inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}
prod-kube-proxy-installed (eks:index:Hold): <removed>
prod-kube-proxy-version (eks:index:Hold): <removed>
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
    imageId: [Cluster prod-eksCluster]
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
prod-options (eks:index:Hold): <removed>
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}, inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}}
prod-vpc-cni-installed (eks:index:Hold): <removed>
prod-vpc-cni-version (eks:index:Hold): <removed>
