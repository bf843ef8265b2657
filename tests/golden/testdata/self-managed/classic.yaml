# What differs from secure.yaml.
prod (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>}}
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
  warning:
    - 'nodeGroupOptions.cloudFormationTags: has no effect, as in pulumi-eks; set defaults: secure on the cluster to apply it, or remove it'
    - 'nodeGroupOptions.encryptRootBlockDevice: has no effect, as in pulumi-eks; set defaults: secure on the cluster to apply it, or remove it'
prod-birth (eks:index:Hold): {inputs: {value: classic}}
prod-coredns (aws:eks/addon:Addon):
  inputs: {configurationValues: <removed>, preserve: true}
  inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}
prod-coredns-installed (eks:index:Hold): <removed>
prod-coredns-ready (eks:index:Hold): <removed>
prod-coredns-version (eks:index:Hold): <removed>
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-eksCluster-<nodes> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}}
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}}
prod-eksCluster-<web-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}}
prod-eksCluster-entry-<nodes> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
prod-eksCluster-entry-<web-instanceRole-role> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
prod-image (eks:index:Hold): <removed>
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: <removed>}}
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
          name: <prod-eksCluster>
          apiServerEndpoint: <prod-eksCluster endpoint>
          certificateAuthority: >-
            <prod-eksCluster CA>
          cidr: 172.20.0.0/16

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
spot (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
spot (eks:index:NodeGroupV2):
  outputsDependOn: {imageId: [Cluster prod, Group spot], releaseVersion: [Cluster prod, Group spot]}
  record: {image: <removed>, launchTemplate: {words: []}}
spot-image (eks:index:Hold): <removed>
spot-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}}
spot-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvdb, ebs: {volumeSize: 50}}]
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<spot-nodeSecurityGroup>]}]
    tagSpecifications: <removed>
    tags: <removed>
    userData: |
      [settings.host-containers.admin]
      enabled = true

      [settings.kubernetes]
      api-server = "<prod-eksCluster endpoint>"
      cluster-certificate = "<prod-eksCluster CA>"
      cluster-dns-ip = "172.20.0.10"
      cluster-name = "<prod-eksCluster>"
      max-pods = 1_500

        [settings.kubernetes.node-taints]
        spot = ":PreferNoSchedule"
  inputsDependOn:
    imageId: [Cluster prod]
    networkInterfaces:
      - SecurityGroup spot-nodeSecurityGroup
      - SecurityGroupRule spot-eksClusterIngressRule
      - SecurityGroupRule spot-eksExtApiServerClusterIngressRule
      - SecurityGroupRule spot-eksNodeClusterIngressRule
      - SecurityGroupRule spot-eksNodeIngressRule
      - SecurityGroupRule spot-eksNodeInternetEgressRule
    tagSpecifications: <removed>
    tags: <removed>
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
spot-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
spot-options (eks:index:Hold): <removed>
training (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
training (aws:ec2/placementGroup:PlacementGroup): {inputs: {tags: <removed>}, inputsDependOn: <removed>}
training (eks:index:NodeGroupV2):
  outputsDependOn: {imageId: [Cluster prod, Group training], releaseVersion: [Cluster prod, Group training]}
  record: {image: <removed>}
training-image (eks:index:Hold): <removed>
training-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}}
training-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    metadataOptions: <removed>
    networkInterfaces:
      - deleteOnTermination: "true"
        deviceIndex: 0
        interfaceType: efa
        networkCardIndex: 0
        securityGroups: [<training-nodeSecurityGroup>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 1
        securityGroups: [<training-nodeSecurityGroup>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 2
        securityGroups: [<training-nodeSecurityGroup>]
      - deleteOnTermination: "true"
        deviceIndex: 1
        interfaceType: efa-only
        networkCardIndex: 3
        securityGroups: [<training-nodeSecurityGroup>]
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
          name: <prod-eksCluster>
          apiServerEndpoint: <prod-eksCluster endpoint>
          certificateAuthority: >-
            <prod-eksCluster CA>
          cidr: 172.20.0.0/16

      --BOUNDARY--
  inputsDependOn:
    imageId: [Cluster prod]
    networkInterfaces:
      - SecurityGroup training-nodeSecurityGroup
      - SecurityGroupRule training-eksClusterIngressRule
      - SecurityGroupRule training-eksExtApiServerClusterIngressRule
      - SecurityGroupRule training-eksNodeClusterIngressRule
      - SecurityGroupRule training-eksNodeIngressRule
      - SecurityGroupRule training-eksNodeInternetEgressRule
    tagSpecifications: <removed>
    tags: <removed>
training-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
training-options (eks:index:Hold): <removed>
web (aws:autoscaling/group:Group):
  inputs:
    tags:
      - {key: k8s.io/cluster-autoscaler/enabled, propagateAtLaunch: true, value: "true"}
      - {key: workload, propagateAtLaunch: true, value: web}
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
web (eks:index:NodeGroupV2):
  outputsDependOn: {imageId: [Group web], releaseVersion: [Group web]}
  record: {image: <removed>, imageRefresh: <removed>, launchTemplate: {words: []}}
  warning: ['imageRefresh: has no effect, since a classic cluster''s groups take the newest image on every update']
web-image (eks:index:Hold): <removed>
web-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {inputs: {tags: {team: <removed>}}, inputsDependOn: {tags: <removed>}}
web-instanceRole-role (aws:iam/role:Role): {inputs: {tags: {team: <removed>}}, inputsDependOn: <removed>}
web-keyPair (aws:ec2/keyPair:KeyPair): {inputs: {tags: {team: <removed>}}, inputsDependOn: <removed>}
web-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    networkInterfaces: [{associatePublicIpAddress: "false", securityGroups: [<web-nodeSecurityGroup>, <database>, <cache>]}]
    tagSpecifications:
      - {resourceType: instance, tags: {workload: web}}
      - {resourceType: volume, tags: {backup: daily, workload: web}}
      - {resourceType: network-interface, tags: {workload: web}}
    tags: {team: <removed>}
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
          cidr: 172.20.0.0/16

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        kubelet:
          flags:
            - '--max-pods=58'
            - '--node-labels=role=web'

      --BOUNDARY
      Content-Type: application/node.eks.aws

      ---
      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec:
        instance:
          environment:
            default:
              HTTP_PROXY: "http://proxy.example.com:3128"
              HTTPS_PROXY: "http://proxy.example.com:3128"
              NO_PROXY: "localhost,127.0.0.1,169.254.169.254,172.20.0.0/16,.internal,127.0.0.1,.example.com"
              http_proxy: "http://proxy.example.com:3128"
              https_proxy: "http://proxy.example.com:3128"
              no_proxy: "localhost,127.0.0.1,169.254.169.254,172.20.0.0/16,.internal,127.0.0.1,.example.com"

      --BOUNDARY
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      echo 'before $kubelet'

      --BOUNDARY
      Content-Type: application/node.eks.aws

      apiVersion: node.eks.aws/v1alpha1
      kind: NodeConfig
      spec: {kubelet: {config: {shutdownGracePeriod: 30s}}}

      --BOUNDARY--
  inputsDependOn:
    imageId: <removed>
    networkInterfaces:
      - SecurityGroup cache
      - SecurityGroup database
      - SecurityGroup web-nodeSecurityGroup
      - SecurityGroupRule web-eksClusterIngressRule
      - SecurityGroupRule web-eksExtApiServerClusterIngressRule
      - SecurityGroupRule web-eksNodeClusterIngressRule
      - SecurityGroupRule web-eksNodeIngressRule
      - SecurityGroupRule web-eksNodeInternetEgressRule
    tagSpecifications: <removed>
    tags: <removed>
web-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
web-options (eks:index:Hold): <removed>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>"}
: {previewNext: <removed>}
