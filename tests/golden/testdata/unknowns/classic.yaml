# What differs from secure.yaml.
managed (aws:eks/nodeGroup:NodeGroup):
  inputs:
    capacityType: <removed>
    instanceTypes: [m7g.large]
    launchTemplate: <removed>
    remoteAccess: {ec2SshKey: late, sourceSecurityGroupIds: [<extra>]}
    tags: <removed>
    updateConfig: <removed>
  inputsDependOn:
    instanceTypes: [SecurityGroup extra]
    launchTemplate: <removed>
    remoteAccess: [SecurityGroup extra]
    tags: <removed>
  options: {replacementTrigger: template=false customImage=false typeInTemplate=false}
  previewFirst:
    inputs:
      instanceTypes: <unknown>
      launchTemplate: <removed>
      remoteAccess: {ec2SshKey: <unknown>, sourceSecurityGroupIds: <unknown>}
      tags: <removed>
managed (eks:index:ManagedNodeGroup):
  outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  outputsDependOn: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  previewFirst: {outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}}
  record:
    group: {digest: 25c2ee9dbaec4ed7}
    imageParameter: <removed>
    launchTemplate: <removed>
    running: {key: 7ec0ab623aac2bbf}
managed-attempts (eks:index:Hold):
  inputs: {key: 25c2ee9dbaec4ed7}
  inputsDependOn: {key: [Cluster prod, SecurityGroup extra]}
  outputs: {key: 25c2ee9dbaec4ed7, value: 25c2ee9dbaec4ed7}
managed-instanceRole-role (aws:iam/role:Role): {inputs: {tags: <removed>}, inputsDependOn: <removed>, previewFirst: <removed>}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <removed>
managed-options (eks:index:Hold): <removed>
managed-remoteAccess (aws:ec2/securityGroup:SecurityGroup): <removed>
managed-remoteAccessRule-0 (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
managed-remoteAccessRule-<extra> (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
managed-tag-made (aws:autoscaling/tag:Tag): <removed>
metrics (aws:eks/addon:Addon):
  inputs: {addonVersion: <removed>, tags: <removed>}
  inputsDependOn: {addonVersion: <removed>, tags: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>, tags: <removed>}}
metrics (eks:index:Addon):
  outputs: {addonVersion: v1.34.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon metrics]}
  record: {done: {text: default}, version: <removed>}
metrics-configured (eks:index:Hold): <removed>
metrics-version (eks:index:Hold): <removed>
ownImage (aws:eks/nodeGroup:NodeGroup):
  inputs: {capacityType: <removed>, tags: <removed>, updateConfig: <removed>}
  inputsDependOn: {tags: <removed>}
  previewFirst: {inputs: {tags: <removed>}}
ownImage (eks:index:ManagedNodeGroup):
  outputs: {releaseVersion: <unknown>}
  previewFirst: {outputs: {releaseVersion: <removed>}}
  record: {running: <removed>}
ownImage-instanceRole-role (aws:iam/role:Role): {inputs: {tags: <removed>}, inputsDependOn: <removed>, previewFirst: <removed>}
ownImage-options (eks:index:Hold): <removed>
ownImage-tag-made (aws:autoscaling/tag:Tag): <removed>
prod (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/late, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: late-worker}
  inputsDependOn: {tags: [Cluster prod-eksCluster]}
prod (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  record:
    coredns-ready: <removed>
    coredns-version: <removed>
    fargateProfile-jobs-subnets:
      chosen: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      from: [subnet-0c20000000000000a, subnet-0c20000000000000b]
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
prod-eksCluster-<managed-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: {inputs: {tags: <removed>}}}
prod-eksCluster-<nodes> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: {inputs: {tags: <removed>}}}
prod-eksCluster-<ownImage-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: {inputs: {tags: <removed>}}}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: {inputs: {tags: <removed>}}}
prod-eksCluster-<prod-podExecutionRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: {inputs: {tags: <removed>}}}
prod-eksCluster-entry-<managed-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
prod-eksCluster-entry-<nodes> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
prod-eksCluster-entry-<ownImage-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
prod-fargateProfile-jobs (aws:eks/fargateProfile:FargateProfile): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: {inputs: {tags: <removed>}}}
prod-image (eks:index:Hold): <removed>
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}, previewFirst: <removed>}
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
          name: late
          apiServerEndpoint: <prod-eksCluster endpoint>
          certificateAuthority: >-
            <prod-eksCluster CA>
          cidr: 172.21.0.0/16

      --BOUNDARY--
  inputsDependOn:
    imageId: [Cluster prod-eksCluster, SecurityGroup extra]
    networkInterfaces:
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
    tagSpecifications: <removed>
    tags: <removed>
  previewFirst:
    inputs:
      networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]
      tagSpecifications: <removed>
      tags: <removed>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/late: owned}}
  inputsDependOn: {tags: [Cluster prod-eksCluster, SecurityGroup extra]}
prod-options (eks:index:Hold): <removed>
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}, inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}}
prod-vpc-cni-installed (eks:index:Hold): <removed>
prod-vpc-cni-version (eks:index:Hold): <removed>
selfManaged (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/late, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: late-worker}
selfManaged-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<selfManaged-nodeSecurityGroup>, <extra>]}]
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
          name: late
          apiServerEndpoint: <prod-eksCluster endpoint>
          certificateAuthority: >-
            <prod-eksCluster CA>
          cidr: 172.21.0.0/16

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        kubelet:
          flags:
            - '--node-labels=made=late'

      --BOUNDARY--
  inputsDependOn:
    blockDeviceMappings: <removed>
    networkInterfaces:
      - SecurityGroup extra
      - SecurityGroup selfManaged-nodeSecurityGroup
      - SecurityGroupRule selfManaged-eksClusterIngressRule
      - SecurityGroupRule selfManaged-eksExtApiServerClusterIngressRule
      - SecurityGroupRule selfManaged-eksNodeClusterIngressRule
      - SecurityGroupRule selfManaged-eksNodeIngressRule
      - SecurityGroupRule selfManaged-eksNodeInternetEgressRule
    tagSpecifications: <removed>
    tags: <removed>
  previewFirst:
    inputs:
      blockDeviceMappings: <removed>
      networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]
      tagSpecifications: <removed>
      tags: <removed>
selfManaged-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/late: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
selfManaged-options (eks:index:Hold): <removed>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}
: {previewNext: <removed>}
lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"late","principalArn":"arn:aws:iam::210987654321:role/<ownImage-instanceRole-role>"}
: {previewNext: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"metrics-server","kubernetesVersion":"1.34","mostRecent":true}: <removed>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.34/arm64/latest/image_version"}: {previewNext: <absent>}
