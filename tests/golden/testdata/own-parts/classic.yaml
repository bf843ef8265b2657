# What differs from secure.yaml.
byID (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
byID (eks:index:NodeGroupV2): {result: {intent: {ownRules: true}}}
byID-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<prod-nodeSecurityGroup>]}]
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
byID-state (eks:index:State): {outputs: {__state: {intent: {ownRules: true}}}}
byResource (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
byResource (eks:index:NodeGroupV2): {result: {intent: {image: <removed>, ownRules: true}}}
byResource-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {deleteOnTermination: "true", encrypted: "false", volumeSize: 20, volumeType: gp2}}
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<security-nodeSecurityGroup>]}]
    userData: |+
      #!/bin/bash

      /etc/eks/bootstrap.sh --apiserver-endpoint "<prod-eksCluster endpoint>" --b64-cluster-ca "<prod-eksCluster CA>" "<prod-eksCluster>" --use-max-pods false --kubelet-extra-args '--max-pods=30 --image-gc-high-threshold=90 --node-labels=example.com/tier=2,role=batch --register-with-taints=batch=true:NoSchedule'
      cat >/opt/user-data <<byResource-user-data
      #!/bin/bash
      echo done > /var/log/batch

      byResource-user-data
      chmod +x /opt/user-data
      /opt/user-data

  inputsDependOn:
    networkInterfaces:
      - NodeGroupSecurityGroup security
      - SecurityGroup security-nodeSecurityGroup
      - SecurityGroupRule security-eksClusterIngressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
byResource-state (eks:index:State): {outputs: {__state: {intent: {image: <removed>, ownRules: true}}}}
custom (aws:eks/nodeGroup:NodeGroup):
  inputs:
    capacityType: <removed>
    subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
    updateConfig: <removed>
  options: {replacementTrigger: template=true customImage=true typeInTemplate=false}
custom (eks:index:ManagedNodeGroup):
  result:
    intent:
      subnets: {chosen: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b], whole: true}
custom-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {blockDeviceMappings: <removed>, instanceType: <removed>, metadataOptions: <removed>}}
custom-state (eks:index:State):
  outputs:
    __state:
      intent:
        subnets: {chosen: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b], whole: true}
managed (aws:eks/nodeGroup:NodeGroup):
  inputs:
    amiType: CUSTOM
    capacityType: <removed>
    subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
    updateConfig: <removed>
    version: <removed>
  inputsDependOn: {version: <removed>}
  options: {replacementTrigger: template=true customImage=true typeInTemplate=false}
managed (eks:index:ManagedNodeGroup):
  outputsDependOn: {imageId: [Cluster prod], releaseVersion: [Cluster prod]}
  previewFirst: {outputs: {imageId: <removed>}, outputsDependOn: <removed>}
  result:
    intent:
      subnets: {chosen: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b], whole: true}
    outcome:
      causes: {labels: <derived from an id>}
      imageParameter: /aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id
managed-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: <removed>
    imageId: <amazon-eks-node-1.32-v20261101>
    instanceType: <removed>
    metadataOptions: <removed>
    userData: |-
      MIME-Version: 1.0
      Content-Type: multipart/mixed; boundary="==MYBOUNDARY=="

      --==MYBOUNDARY==
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash

      /etc/eks/bootstrap.sh --apiserver-endpoint "<prod-eksCluster endpoint>" --b64-cluster-ca "<prod-eksCluster CA>" "<prod-eksCluster>" --use-max-pods false --kubelet-extra-args '--max-pods=30 --node-labels=role=web'
      --==MYBOUNDARY==--
  inputsDependOn: {imageId: [Cluster prod], userData: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {userData: <unknown>}}
managed-state (eks:index:State):
  outputs:
    __state:
      intent:
        subnets: {chosen: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b], whole: true}
prod (aws:autoscaling/group:Group):
  dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim prod-<nodes>, InstanceProfile prod-instanceProfile]
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
  previewFirst: {dependsOn: [Addon prod-kube-proxy, Addon prod-vpc-cni, AwsAuthClaim prod-role]}
prod (eks:index:Cluster):
  outputs:
    core:
      nodeGroupOptions:
        instanceProfile: <resource> InstanceProfile prod-instanceProfile, id <profile>
        instanceProfileName: <removed>
    defaults: classic
    facts: {defaults: classic}
  outputsDependOn:
    core:
      - Cluster prod-eksCluster
      - InstanceProfile prod-instanceProfile
      - Key key
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
      - StorageClass prod-gp2
      - VpcCniAddon prod-vpc-cni
      - kubernetes prod-eks-k8s
  previewFirst:
    outputs: {core: {nodeGroupOptions: {instanceProfile: <unknown>, instanceProfileName: <removed>}}}
    outputsDependOn:
      core:
        - Cluster prod-eksCluster
        - Key key
        - SecurityGroup prod-nodeSecurityGroup
        - SecurityGroupRule prod-eksClusterIngressRule
        - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
        - SecurityGroupRule prod-eksNodeClusterIngressRule
        - SecurityGroupRule prod-eksNodeIngressRule
        - SecurityGroupRule prod-eksNodeInternetEgressRule
        - StorageClass prod-gp2
        - VpcCniAddon prod-vpc-cni
        - kubernetes prod-eks-k8s
  result:
    intent:
      addonVersion of coredns: <removed>
      addonVersion of kube-proxy: <removed>
      addonVersion of vpc-cni: <removed>
      birth: classic
      coreDnsReadyAt: <removed>
      installed of coredns: <removed>
      installed of kube-proxy: <removed>
      installed of vpc-cni: <removed>
      ownRules: true
    outcome: {causes: {instanceProfileName: <removed>}}
prod-<nodes> (eks:index:AwsAuthClaim): {inputsDependOn: {roles: [InstanceProfile prod-instanceProfile]}, previewFirst: <absent>}
prod-coredns (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {options: {id: <profile>, read: true}, parent: Cluster prod, previewFirst: <absent>}
prod-kube-proxy (aws:eks/addon:Addon): {inputs: {configurationValues: <removed>, preserve: true}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: <removed>
        addonVersion of kube-proxy: <removed>
        addonVersion of vpc-cni: <removed>
        birth: classic
        installed of kube-proxy: <removed>
        installed of vpc-cni: <removed>
        ownRules: true
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {deleteOnTermination: "true", encrypted: "false", volumeSize: 20, volumeType: gp2}}
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<prod-nodeSecurityGroup>]}]
    userData: |+
      #!/bin/bash

      /etc/eks/bootstrap.sh --apiserver-endpoint "<prod-eksCluster endpoint>" --b64-cluster-ca "<prod-eksCluster CA>" "<prod-eksCluster>"

  inputsDependOn:
    iamInstanceProfile: [InstanceProfile prod-instanceProfile]
    networkInterfaces:
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
  previewFirst:
    inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}
    inputsDependOn: {iamInstanceProfile: <absent>}
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
prod-role (eks:index:AwsAuthClaim):
  previewFirst:
    inputs:
      cluster: <unknown>
      kubeconfig: <unknown>
      owner: test/sandbox/Cluster/prod-role
      privateEndpoint: false
      roles:
        - {arn: <unknown>, groups: ['system:bootstrappers', 'system:nodes'], username: 'system:node:{{EC2PrivateDNSName}}'}
    inputsDependOn: {cluster: [Cluster prod-eksCluster], kubeconfig: [Cluster prod-eksCluster]}
    options:
      aliases: [{spec: {name: prod-4b168d88dc87, noParent: false}}]
      deletedWith: Cluster prod-eksCluster
      pluginDownloadURL: <plugin's>
      protect: false
      retainOnDelete: false
      version: <plugin's>
    parent: Cluster prod
  update: <absent>
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}}
script (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
script (eks:index:NodeGroupV2):
  outputsDependOn:
    nodeSecurityGroupId:
      - SecurityGroup script-nodeSecurityGroup
      - SecurityGroupRule script-eksClusterIngressRule
      - SecurityGroupRule script-eksExtApiServerClusterIngressRule
      - SecurityGroupRule script-eksNodeClusterIngressRule
      - SecurityGroupRule script-eksNodeIngressRule
      - SecurityGroupRule script-eksNodeInternetEgressRule
  result: {intent: {image: <removed>, ownRules: true}}
script-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Nodes and pods to the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <controlPlane>
    sourceSecurityGroupId: <script-nodeSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [Cluster prod, SecurityGroup controlPlane]
    sourceSecurityGroupId: [SecurityGroup script-nodeSecurityGroup]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 script
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
script-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to webhooks
    fromPort: 443
    protocol: tcp
    securityGroupId: <script-nodeSecurityGroup>
    sourceSecurityGroupId: <controlPlane>
    toPort: 443
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup script-nodeSecurityGroup]
    sourceSecurityGroupId: [Cluster prod, SecurityGroup controlPlane]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 script
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
script-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Control plane to kubelets and pods
    fromPort: 1025
    protocol: tcp
    securityGroupId: <script-nodeSecurityGroup>
    sourceSecurityGroupId: <controlPlane>
    toPort: 65535
    type: ingress
  inputsDependOn:
    securityGroupId: [SecurityGroup script-nodeSecurityGroup]
    sourceSecurityGroupId: [Cluster prod, SecurityGroup controlPlane]
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 script
  previewFirst: {inputs: {securityGroupId: <unknown>, sourceSecurityGroupId: <unknown>}}
script-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    description: Between nodes
    fromPort: 0
    protocol: "-1"
    securityGroupId: <script-nodeSecurityGroup>
    self: true
    toPort: 0
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup script-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 script
  previewFirst: {inputs: {securityGroupId: <unknown>}}
script-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [0.0.0.0/0]
    description: All outbound traffic
    fromPort: 0
    protocol: "-1"
    securityGroupId: <script-nodeSecurityGroup>
    toPort: 0
    type: egress
  inputsDependOn: {securityGroupId: [SecurityGroup script-nodeSecurityGroup]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: NodeGroupV2 script
  previewFirst: {inputs: {securityGroupId: <unknown>}}
script-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {deleteOnTermination: "true", encrypted: "false", volumeSize: 20, volumeType: gp2}}
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<script-nodeSecurityGroup>]}]
  inputsDependOn:
    networkInterfaces:
      - SecurityGroup script-nodeSecurityGroup
      - SecurityGroupRule script-eksClusterIngressRule
      - SecurityGroupRule script-eksExtApiServerClusterIngressRule
      - SecurityGroupRule script-eksNodeClusterIngressRule
      - SecurityGroupRule script-eksNodeIngressRule
      - SecurityGroupRule script-eksNodeInternetEgressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
script-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
script-state (eks:index:State): {outputs: {__state: {intent: {image: <removed>, ownRules: true}}}}
security-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/release_version"}
: <removed>
