# What differs from secure.yaml.
ebs (aws:eks/addon:Addon):
  inputs: {addonVersion: <removed>}
  inputsDependOn: {addonVersion: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>}}
ebs (eks:index:Addon):
  outputs: {addonVersion: v1.35.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon ebs]}
  record: {done: {text: default}, version: <removed>}
ebs-configured (eks:index:Hold): <removed>
ebs-version (eks:index:Hold): <removed>
managed (aws:eks/nodeGroup:NodeGroup):
  inputs: {amiType: <removed>, capacityType: <removed>, instanceTypes: [m6id.large], updateConfig: <removed>}
  options: {replacementTrigger: template=true customImage=false typeInTemplate=false}
managed (eks:index:ManagedNodeGroup): {record: {imageParameter: <removed>}}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {blockDeviceMappings: <removed>, instanceType: <removed>, metadataOptions: <removed>}}
managed-options (eks:index:Hold): <removed>
own (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: k8s.io/cluster-autoscaler/enabled, propagateAtLaunch: true, value: "true"}
      - key: k8s.io/cluster-autoscaler/node-template/resources/ephemeral-storage
        propagateAtLaunch: true
        value: 250G
      - key: k8s.io/cluster-autoscaler/node-template/taint/nvidia.com/gpu
        propagateAtLaunch: true
        value: :NoSchedule
      - {key: k8s.io/cluster-autoscaler/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
own (eks:index:NodeGroupV2):
  outputs: {imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>}
  record:
    image: <removed>
    imageParameter: {text: /aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id}
    releaseVersion: <removed>
    running: {id: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>, key: 4ac1ca45633bc3a9}
own-image (eks:index:Hold): <removed>
own-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    imageId: <bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<own-nodeSecurityGroup>]}]
    userData: |
      [settings.bootstrap-commands.local-storage]
      commands = [
        [ "apiclient", "ephemeral-storage", "init" ],
        [
        "apiclient",
        "ephemeral-storage",
        "bind",
        "--dirs",
        "/var/lib/containerd",
        "/var/lib/kubelet",
        "/var/log/pods"
      ]
      ]
      essential = true
      mode = "always"

      [settings.kubernetes]
      api-server = "<prod-eksCluster endpoint>"
      cluster-certificate = "<prod-eksCluster CA>"
      cluster-dns-ip = "172.20.0.10"
      cluster-name = "<prod-eksCluster>"

        [settings.kubernetes.node-taints]
        "nvidia.com/gpu" = ":NoSchedule"
  inputsDependOn:
    networkInterfaces:
      - SecurityGroup own-nodeSecurityGroup
      - SecurityGroupRule own-eksClusterIngressRule
      - SecurityGroupRule own-eksExtApiServerClusterIngressRule
      - SecurityGroupRule own-eksNodeClusterIngressRule
      - SecurityGroupRule own-eksNodeIngressRule
      - SecurityGroupRule own-eksNodeInternetEgressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
own-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
own-options (eks:index:Hold): <removed>
prod (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  record: {kube-proxy-version: <removed>, vpc-cni-version: <removed>}
prod-birth (eks:index:Hold): {inputs: {value: classic}}
prod-coredns-installed (eks:index:Hold): <removed>
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-eksCluster-entry-<karpenter-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
prod-eksCluster-entry-<managed-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
prod-eksCluster-entry-<own-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
prod-kube-proxy (aws:eks/addon:Addon):
  inputs: {configurationValues: <removed>, preserve: true}
  inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}
prod-kube-proxy-installed (eks:index:Hold): <removed>
prod-kube-proxy-version (eks:index:Hold): <removed>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}, inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}}
prod-vpc-cni-installed (eks:index:Hold): <removed>
prod-vpc-cni-version (eks:index:Hold): <removed>
racks (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  record: {kube-proxy-version: <removed>, vpc-cni-version: <removed>}
racks-birth (eks:index:Hold): {inputs: {value: classic}}
racks-coredns-installed (eks:index:Hold): <removed>
racks-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
racks-eksCluster-entry-<pinnedKarpenter-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
racks-kube-proxy (aws:eks/addon:Addon):
  inputs: {configurationValues: <removed>, preserve: true}
  inputsDependOn: {addonVersion: [Cluster racks-eksCluster]}
racks-kube-proxy-installed (eks:index:Hold): <removed>
racks-kube-proxy-version (eks:index:Hold): <removed>
racks-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}, inputsDependOn: {addonVersion: [Cluster racks-eksCluster]}}
racks-vpc-cni-installed (eks:index:Hold): <removed>
racks-vpc-cni-version (eks:index:Hold): <removed>
s3 (aws:eks/addon:Addon):
  inputs: {addonVersion: <removed>}
  inputsDependOn: {addonVersion: <removed>}
  previewFirst: {inputs: {addonVersion: <removed>}}
s3 (eks:index:Addon):
  outputs: {addonVersion: v1.35.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon s3]}
  record: {done: {text: default}, version: <removed>}
s3-configured (eks:index:Hold): <removed>
s3-version (eks:index:Hold): <removed>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}
: <removed>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"name","values":["bottlerocket-aws-k8s-1.35-nvidia-x86_64-v1.50.0-0a1b2c3d"]}],"includeDeprecated":true,"owners":["651937483462"]}
: <removed>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"name","values":["bottlerocket-aws-k8s-1.35-x86_64-v1.50.0-0a1b2c3d"]}],"includeDeprecated":true,"owners":["651937483462"]}
: {previewFirst: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<managed-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<own-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/eks/<karpenter-instanceRole-role>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<racks-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<pinnedKarpenter-instanceRole-role>"}
: {previewNext: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true}: <removed>
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-mountpoint-s3-csi-driver","kubernetesVersion":"1.35","mostRecent":true}
: <removed>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35-nvidia/x86_64/latest/image_id"}: <removed>
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/x86_64/latest/image_id"}: {previewFirst: <absent>, version: <program's>}
