# What differs from secure.yaml.
managed (aws:eks/nodeGroup:NodeGroup):
  inputs: {amiType: <removed>, capacityType: <removed>, launchTemplate: <removed>, updateConfig: <removed>}
  inputsDependOn: {launchTemplate: <removed>}
  options: {replacementTrigger: template=false customImage=false typeInTemplate=false}
  previewFirst: {inputs: {launchTemplate: <removed>}}
managed (eks:index:ManagedNodeGroup):
  outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  outputsDependOn: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  previewFirst: {outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}}
  record:
    group: {digest: 56153b9f310fdadd}
    imageParameter: <removed>
    launchTemplate: <removed>
    running: {key: edad71139c88c9d6}
    subnets: <removed>
managed-attempts (eks:index:Hold):
  inputs: {key: 56153b9f310fdadd}
  inputsDependOn: {key: [Cluster prod]}
  outputs: {key: 56153b9f310fdadd, value: 56153b9f310fdadd}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <removed>
managed-options (eks:index:Hold): <removed>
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
prod-eksCluster-entry-<managed-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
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
selfManaged (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
selfManaged (eks:index:NodeGroupV2):
  outputsDependOn: {imageId: [Cluster prod, Group selfManaged], releaseVersion: [Cluster prod, Group selfManaged]}
  record: {image: <removed>}
selfManaged-image (eks:index:Hold): <removed>
selfManaged-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<selfManaged-nodeSecurityGroup>]}]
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
    imageId: [Cluster prod]
    networkInterfaces:
      - SecurityGroup selfManaged-nodeSecurityGroup
      - SecurityGroupRule selfManaged-eksClusterIngressRule
      - SecurityGroupRule selfManaged-eksExtApiServerClusterIngressRule
      - SecurityGroupRule selfManaged-eksNodeClusterIngressRule
      - SecurityGroupRule selfManaged-eksNodeIngressRule
      - SecurityGroupRule selfManaged-eksNodeInternetEgressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
selfManaged-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
selfManaged-options (eks:index:Hold): <removed>
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0d000000000000000"}
: {previewNext: <absent>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000a"}: {previewNext: <absent>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000b"}: {previewNext: <absent>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0d00000000000000c"}: {previewNext: <absent>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: {previewNext: <absent>}
