# What differs from secure.yaml.
bottlerocket (aws:eks/nodeGroup:NodeGroup):
  inputs:
    amiType: CUSTOM
    capacityType: <removed>
    instanceTypes: [m7g.large]
    subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags: <removed>
    updateConfig: <removed>
    version: <removed>
  inputsDependOn: {tags: <removed>, version: <removed>}
  options: {replacementTrigger: template=true customImage=true typeInTemplate=false}
  previewFirst: {inputs: {version: <removed>}}
bottlerocket (eks:index:ManagedNodeGroup):
  outputsDependOn: {imageId: [Cluster prod], releaseVersion: [Cluster prod]}
  previewFirst: {outputsDependOn: <removed>}
  result:
    intent:
      launchTemplate: {options: []}
      options: <removed>
      subnets:
        chosen: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
    outcome: {imageParameter: /aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_id}
bottlerocket-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvdb, ebs: {volumeSize: 50}}]
    imageId: <bottlerocket-aws-k8s-1.35-aarch64-v1.50.0-0a1b2c3d>
    instanceType: <removed>
    tagSpecifications: <removed>
    tags: <removed>
    userData: |
      [settings.kubernetes]
      api-server = "<prod-eksCluster endpoint>"
      cluster-certificate = "<prod-eksCluster CA>"
      cluster-dns-ip = "172.20.0.10"
      cluster-name = "<prod-eksCluster>"
      max-pods = 58
  inputsDependOn:
    imageId: [Cluster prod]
    tagSpecifications: <removed>
    tags: <removed>
    userData: [Cluster prod, Cluster prod-eksCluster]
  previewFirst: {inputs: {imageId: <unknown>, userData: <unknown>}}
bottlerocket-state (eks:index:State):
  outputs:
    __state:
      intent:
        options: <removed>
        subnets:
          chosen: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
bottlerocket-tag-team (aws:autoscaling/tag:Tag): <removed>
byID (aws:eks/nodeGroup:NodeGroup):
  inputs:
    amiType: <removed>
    capacityType: <removed>
    subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags: <removed>
    updateConfig: <removed>
    version: <removed>
  inputsDependOn: {amiType: <removed>, tags: <removed>, version: <removed>}
  previewFirst: {inputs: {version: <removed>}}
byID (eks:index:ManagedNodeGroup):
  outputs: {imageId: <unknown>, releaseVersion: <unknown>}
  outputsDependOn: {imageId: <removed>}
  previewFirst: {outputs: {imageId: <removed>, releaseVersion: <removed>}, outputsDependOn: <removed>}
  result:
    intent:
      subnets:
        chosen: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
    outcome: {causes: {version: <unknown>}, running: <removed>}
byID-state (eks:index:State):
  outputs:
    __state:
      intent:
        subnets:
          chosen: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
byID-tag-team (aws:autoscaling/tag:Tag): <removed>
byName (aws:eks/nodeGroup:NodeGroup):
  inputs:
    amiType: <removed>
    capacityType: <removed>
    subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags: <removed>
    updateConfig: <removed>
    version: <removed>
  inputsDependOn: {amiType: <removed>, tags: <removed>, version: <removed>}
  previewFirst: {inputs: {version: <removed>}}
byName (eks:index:ManagedNodeGroup):
  outputs: {imageId: <unknown>, releaseVersion: <unknown>}
  outputsDependOn: {imageId: <removed>}
  previewFirst: {outputs: {imageId: <removed>, releaseVersion: <removed>}, outputsDependOn: <removed>}
  result:
    intent:
      subnets:
        chosen: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
    outcome: {causes: {version: <unknown>}, running: <removed>}
byName-state (eks:index:State):
  outputs:
    __state:
      intent:
        subnets:
          chosen: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
byName-tag-team (aws:autoscaling/tag:Tag): <removed>
plain (aws:eks/nodeGroup:NodeGroup):
  inputs:
    amiType: <removed>
    diskSize: 40
    launchTemplate: <removed>
    remoteAccess: {ec2SshKey: ops, sourceSecurityGroupIds: [<database>]}
    subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
    tags: <removed>
  inputsDependOn: {launchTemplate: <removed>, remoteAccess: [SecurityGroup database], tags: <removed>}
  options: {replacementTrigger: template=false customImage=false typeInTemplate=false}
  previewFirst: {inputs: {launchTemplate: <removed>, remoteAccess: {sourceSecurityGroupIds: <unknown>}}}
plain (eks:index:ManagedNodeGroup):
  outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  outputsDependOn: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}
  previewFirst: {outputs: {launchTemplateId: <removed>, launchTemplateVersion: <removed>}}
  result:
    intent:
      launchTemplate: <removed>
      options: <removed>
      subnets:
        chosen: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
        from: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
plain-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): <removed>
plain-remoteAccess (aws:ec2/securityGroup:SecurityGroup): <removed>
plain-remoteAccessRule-0 (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
plain-remoteAccessRule-<database> (aws:ec2/securityGroupRule:SecurityGroupRule): <removed>
plain-state (eks:index:State):
  outputs:
    __state:
      intent:
        options: <removed>
        subnets:
          chosen: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
          from: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
plain-tag-team (aws:autoscaling/tag:Tag): <removed>
prod (eks:index:Cluster):
  outputs: {defaults: classic, facts: {defaults: classic}}
  result:
    intent:
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
      birth: classic
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-eksCluster-<nodes> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}}
prod-eksCluster-<web-instanceRole-role> (aws:eks/accessEntry:AccessEntry): {inputs: {tags: <removed>}, inputsDependOn: {tags: <removed>}}
prod-kube-proxy (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
        birth: classic
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
training (aws:ec2/placementGroup:PlacementGroup): {inputs: {tags: <removed>}, inputsDependOn: <removed>}
training (aws:eks/nodeGroup:NodeGroup): {inputs: {tags: <removed>, updateConfig: <removed>}, inputsDependOn: {tags: <removed>}}
training (eks:index:ManagedNodeGroup): {result: {outcome: {imageParameter: <removed>}}}
training-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs: {blockDeviceMappings: <removed>, metadataOptions: <removed>, tagSpecifications: <removed>, tags: <removed>}
  inputsDependOn: {tagSpecifications: <removed>, tags: <removed>}
training-tag-team (aws:autoscaling/tag:Tag): <removed>
web (aws:eks/nodeGroup:NodeGroup):
  inputs: {amiType: CUSTOM, capacityType: <removed>, tags: {team: <removed>}, version: <removed>}
  inputsDependOn: {tags: <removed>, version: <removed>}
  options: {replacementTrigger: template=true customImage=true typeInTemplate=false}
  previewFirst: {inputs: {version: <removed>}}
web (eks:index:ManagedNodeGroup):
  outputsDependOn: {imageId: [Cluster prod], releaseVersion: [Cluster prod]}
  previewFirst: {outputsDependOn: <removed>}
  result:
    intent: {launchTemplate: {options: []}, options: <removed>}
    outcome:
      causes: {labels: <derived from an id>}
      imageParameter: /aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id
  warning: ['imageRefresh: has no effect, since a classic cluster''s groups take the newest image on every update']
web-instanceRole-role (aws:iam/role:Role): {inputs: {tags: {team: <removed>}}, inputsDependOn: <removed>}
web-keyPair (aws:ec2/keyPair:KeyPair): {inputs: {tags: <removed>}, inputsDependOn: <removed>}
web-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    imageId: <amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>
    instanceType: <removed>
    tagSpecifications: [{resourceType: volume, tags: {backup: daily}}]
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

      --BOUNDARY
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      echo after

      --BOUNDARY--
  inputsDependOn: {imageId: [Cluster prod], tagSpecifications: <removed>, tags: <removed>}
  previewFirst: {inputs: {imageId: <unknown>}}
web-state (eks:index:State): {outputs: {__state: {intent: {options: <removed>}}}}
web-tag-k8s.io/cluster-autoscaler/enabled (aws:autoscaling/tag:Tag): {inputsDependOn: {tag: <removed>}}
web-tag-team (aws:autoscaling/tag:Tag): <removed>
web-tag-workload (aws:autoscaling/tag:Tag): <removed>
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<bottlerocket-aws-k8s-1.35-aarch64-v1.50.0-0a1b2c3d>"]}],"includeDeprecated":true}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}
: {previewNext: <removed>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/nodes/<web-instanceRole-role>"}
: {previewNext: <removed>}
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_id"}: {previewNext: <removed>}
lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/bottlerocket/aws-k8s-1.35/arm64/latest/image_version"}: <removed>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/nvidia/recommended/release_version"}
: {previewNext: <absent>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/release_version"}
: {previewNext: <absent>}
