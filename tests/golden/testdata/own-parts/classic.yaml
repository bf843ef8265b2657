# What differs from secure.yaml.
byID (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
byID-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: []
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<prod-nodeSecurityGroup>]}]
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
byID-options (eks:index:Hold): <removed>
byResource (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
byResource (eks:index:NodeGroupV2):
  outputsDependOn: {imageId: [Cluster prod, Group byResource], releaseVersion: [Cluster prod, Group byResource]}
  record: {image: <removed>}
byResource-image (eks:index:Hold): <removed>
byResource-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {deleteOnTermination: "true", encrypted: "false", volumeSize: 20, volumeType: gp2}}
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<security-nodeSecurityGroup>]}]
    userData: |+
      #!/bin/bash

      /etc/eks/bootstrap.sh --apiserver-endpoint "<prod-eksCluster endpoint>" --b64-cluster-ca "<prod-eksCluster CA>" "<prod-eksCluster>" --use-max-pods false --kubelet-extra-args '--max-pods=30 --image-gc-high-threshold=70 --node-labels=example.com/tier=2,role=batch --register-with-taints=batch=true:NoSchedule'
      cat >/opt/user-data <<byResource-user-data
      #!/bin/bash
      echo done > /var/log/batch

      byResource-user-data
      chmod +x /opt/user-data
      /opt/user-data

  inputsDependOn:
    imageId: [Cluster prod]
    networkInterfaces:
      - NodeGroupSecurityGroup security
      - SecurityGroup security-nodeSecurityGroup
      - SecurityGroupRule security-eksClusterIngressRule
  previewFirst: {inputs: {networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: <unknown>}]}}
byResource-options (eks:index:Hold): <removed>
custom (aws:eks/nodeGroup:NodeGroup):
  inputs:
    capacityType: <removed>
    subnetIds: [subnet-0c10000000000000a, subnet-0c20000000000000a, subnet-0c20000000000000b]
    updateConfig: <removed>
  options: {replacementTrigger: template=true customImage=true typeInTemplate=false}
custom (eks:index:ManagedNodeGroup): {record: {subnets: <removed>}}
custom-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate): {inputs: {blockDeviceMappings: <removed>, instanceType: <removed>, metadataOptions: <removed>}}
custom-options (eks:index:Hold): <removed>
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
  record:
    group: {digest: a2988e48f3359164}
    imageParameter: {text: /aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/image_id}
    running: {key: 22aea5786280c403}
    subnets: <removed>
managed-attempts (eks:index:Hold):
  inputs: {key: a2988e48f3359164}
  inputsDependOn: {key: [LaunchTemplate managed-launchTemplate]}
  outputs: {key: a2988e48f3359164, value: a2988e48f3359164}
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
managed-options (eks:index:Hold): <removed>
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
  record:
    coredns-ready: <removed>
    coredns-version: <removed>
    kube-proxy-version: <removed>
    vpc-cni-version: <removed>
prod-<nodes> (eks:index:AwsAuthClaim): {inputsDependOn: {roles: [InstanceProfile prod-instanceProfile]}, previewFirst: <absent>}
prod-birth (eks:index:Hold): {inputs: {value: classic}}
prod-coredns (aws:eks/addon:Addon):
  inputs: {configurationValues: <removed>, preserve: true}
  inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}
prod-coredns-installed (eks:index:Hold): <removed>
prod-coredns-ready (eks:index:Hold): <removed>
prod-coredns-version (eks:index:Hold): <removed>
prod-eksCluster (aws:eks/cluster:Cluster): {inputs: {tags: {pulumi-eks-go/defaults: classic}}}
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile): {options: {id: <profile>, read: true}, parent: Cluster prod, previewFirst: <absent>}
prod-kube-proxy (aws:eks/addon:Addon):
  inputs: {configurationValues: <removed>, preserve: true}
  inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}
prod-kube-proxy-installed (eks:index:Hold): <removed>
prod-kube-proxy-version (eks:index:Hold): <removed>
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
prod-options (eks:index:Hold): <removed>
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
prod-vpc-cni (aws:eks/addon:Addon): {inputs: {preserve: true}, inputsDependOn: {addonVersion: [Cluster prod-eksCluster]}}
prod-vpc-cni-installed (eks:index:Hold): <removed>
prod-vpc-cni-version (eks:index:Hold): <removed>
script (aws:autoscaling/group:Group):
  inputs:
    instanceRefresh: {preferences: {maxHealthyPercentage: <removed>, minHealthyPercentage: 50}}
    tags:
      - {key: kubernetes.io/cluster/<prod-eksCluster>, propagateAtLaunch: true, value: owned}
      - {key: Name, propagateAtLaunch: true, value: <prod-eksCluster>-worker}
script (eks:index:NodeGroupV2):
  outputsDependOn: {imageId: [Cluster prod, Group script], releaseVersion: [Cluster prod, Group script]}
  record: {image: <removed>}
script-image (eks:index:Hold): <removed>
script-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings:
      - {deviceName: /dev/xvda, ebs: {deleteOnTermination: "true", encrypted: "false", volumeSize: 20, volumeType: gp2}}
    metadataOptions: <removed>
    networkInterfaces: [{associatePublicIpAddress: "true", securityGroups: [<script-nodeSecurityGroup>]}]
  inputsDependOn:
    imageId: [Cluster prod]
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
script-options (eks:index:Hold): <removed>
security-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup):
  inputs: {tags: {kubernetes.io/cluster/<prod-eksCluster>: owned}}
  inputsDependOn: {tags: [Cluster prod, Cluster prod-eksCluster]}
  previewFirst: {inputs: {tags: <unknown>}}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c10000000000000a"}: {previewNext: <absent>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.32/amazon-linux-2/recommended/release_version"}
: <removed>
