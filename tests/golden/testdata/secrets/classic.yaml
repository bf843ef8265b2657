# What differs from secure.yaml.
bottlerocket (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      <secret>:
        - {key: owner, propagateAtLaunch: true, value: hunter2}
        - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
        - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
bottlerocket (eks:index:NodeGroupV2):
  outputsDependOn: {imageId: [Cluster prod, Group bottlerocket], releaseVersion: [Cluster prod, Group bottlerocket]}
  record: {image: <removed>, imageRefresh: <removed>, launchTemplate: {words: []}}
  warning: ['imageRefresh: has no effect, since a classic cluster''s groups take the newest image on every update']
bottlerocket-image (eks:index:Hold): <removed>
bottlerocket-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvdb, ebs: {volumeSize: {<secret>: 50}}}]
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<bottlerocket-nodeSecurityGroup>]}]
    userData:
      <secret>: |
        [settings]
        motd = "hunter2"

          [settings.kubernetes]
          api-server = "<prod-eksCluster endpoint>"
          cluster-certificate = "<prod-eksCluster CA>"
          cluster-dns-ip = "172.20.0.10"
          cluster-name = "<prod-eksCluster>"

          [settings.network]
          https-proxy = "http://me:hunter2@proxy.example.com:3128"
          no-proxy = [
          "localhost",
          "127.0.0.1",
          "169.254.169.254",
          "172.20.0.0/16",
          ".internal",
          "127.0.0.1"
        ]
  inputsDependOn:
    imageId: [Cluster prod]
    networkInterfaces:
      - SecurityGroup bottlerocket-nodeSecurityGroup
      - SecurityGroupRule bottlerocket-eksClusterIngressRule
      - SecurityGroupRule bottlerocket-eksExtApiServerClusterIngressRule
      - SecurityGroupRule bottlerocket-eksNodeClusterIngressRule
      - SecurityGroupRule bottlerocket-eksNodeIngressRule
      - SecurityGroupRule bottlerocket-eksNodeInternetEgressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
bottlerocket-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {<secret>: {kubernetes.io/cluster/<prod-eksCluster>: owned}}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: {<secret>: <unknown>}}}
bottlerocket-options (eks:index:Hold): <removed>
managed (aws:eks/nodeGroup:NodeGroup):
  inputs: {capacityType: <removed>, instanceTypes: {<secret>: [m7g.large]}, updateConfig: <removed>}
  options: {replacementTrigger: template=true customImage=false typeInTemplate=false}
managed (eks:index:ManagedNodeGroup): {record: {imageParameter: <removed>, imageRefresh: <removed>}}
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {blockDeviceMappings: <removed>, instanceType: <removed>, metadataOptions: <removed>}}
managed-options (eks:index:Hold): <removed>
metrics (aws:eks/addon:Addon): {inputs: {addonVersion: <removed>}, inputsDependOn: {addonVersion: <removed>}}
metrics (eks:index:Addon):
  outputs: {addonVersion: v1.34.0-eksbuild.1}
  outputsDependOn: {addonVersion: [Addon metrics]}
  previewFirst: {outputs: {addonVersion: <unknown>}}
  record: {done: {text: default}, version: <removed>}
metrics-configured (eks:index:Hold): <removed>
metrics-version (eks:index:Hold): <removed>
prod (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
prod (eks:index:Cluster):
  outputs:
    core:
      oidcProvider: <resource> OpenIdConnectProvider prod-oidcProvider, id arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
    defaults: classic
    facts: {defaults: classic}
    oidcProviderArn: arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
  outputsDependOn:
    core:
      - Cluster prod-eksCluster
      - InstanceProfile prod-instanceProfile
      - OpenIdConnectProvider prod-oidcProvider
      - Role prod-eksRole-role
      - Role prod-instanceRole-role
      - RolePolicy prod-EKSWorkerCustomPolicy
      - RolePolicyAttachment prod-instanceRole-03516f97
      - RolePolicyAttachment prod-instanceRole-3eb088f2
      - RolePolicyAttachment prod-instanceRole-e1b295bd
      - SecurityGroup prod-eksClusterSecurityGroup
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
      - VpcCniAddon prod-vpc-cni
      - kubernetes prod-eks-k8s
    oidcProviderArn: [OpenIdConnectProvider prod-oidcProvider]
  previewFirst:
    outputs:
      core: {oidcProvider: '<resource> OpenIdConnectProvider prod-oidcProvider, id <unknown>'}
      oidcProviderArn: <unknown>
  record:
    coredns-ready: <removed>
    coredns-version: <removed>
    image: <removed>
    kube-proxy-version: <removed>
    vpc-cni-version: <removed>
  warning:
    - 'createOidcProvider: counts as set although it is empty or false, as in pulumi-eks, because it is an output or a secret; pass a plain value, or set defaults: secure on the cluster'
prod-admins (aws:eks/accessEntry:AccessEntry): {inputs: {kubernetesGroups: <removed>}}
prod-birth (eks:index:Hold): {inputs: {value: classic}}
prod-coredns (aws:eks/addon:Addon): {inputs: {preserve: true}, inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}}
prod-coredns-installed (eks:index:Hold): <removed>
prod-coredns-ready (eks:index:Hold): <removed>
prod-coredns-version (eks:index:Hold): <removed>
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {<secret>: {pulumi-eks-go/defaults: classic}}}}
prod-eksCluster-entry-<digest of nodes> (eks:index:Hold): {previewNext: {inputs: {value: <absent>}}}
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
    userData:
      <secret>: |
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
        Content-Type: text/x-shellscript; charset="us-ascii"

        #!/bin/bash
        echo hunter2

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
prod-oidcProvider (aws:iam/openIdConnectProvider:OpenIdConnectProvider):
  inputs: {clientIdLists: [sts.amazonaws.com], url: <prod-eksCluster issuer>}
  inputsDependOn: {url: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterUpdate]
    ignoreChanges: [thumbprintLists]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {url: <unknown>}}
prod-options (eks:index:Hold): <removed>
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}, inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}}
prod-vpc-cni-installed (eks:index:Hold): <removed>
prod-vpc-cni-version (eks:index:Hold): <removed>
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"<prod-eksCluster>","principalArn":"arn:aws:iam::210987654321:role/<nodes>"}
: {previewNext: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"metrics-server","kubernetesVersion":"1.34","mostRecent":true}: <removed>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/arm64/standard/recommended/release_version"}
: {previewNext: <absent>}
