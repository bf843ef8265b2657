# What differs from testdata/no-inputs/secure-v3.yaml.
developers (aws:iam/role:Role): {}
prod (aws:autoscaling/group:Group):
  inputs:
    desiredCapacity: 3
    maxSize: 6
    minSize: 0
    tags:
      - {key: Name, propagateAtLaunch: true, value: production-worker}
      - {key: clash, propagateAtLaunch: true, value: general}
      - {key: kubernetes.io/cluster/production, propagateAtLaunch: true, value: owned}
      - {key: team, propagateAtLaunch: true, value: platform}
    vpcZoneIdentifiers: [subnet-0c20000000000000a]
prod (eks:index:Cluster):
  dependsOn: [Role developers, Role windows]
  outputs:
    arn: arn:aws:eks:us-west-2:210987654321:cluster/production
    core:
      accessEntries:
        - {principalArn: 'arn:aws:iam::210987654321:role/eks/<prod-instanceRole-role>', type: EC2_LINUX}
        - accessPolicies:
            edit:
              accessScope: {namespaces: [apps], type: namespace}
              policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
          kubernetesGroups: [developers]
          principalArn: arn:aws:iam::210987654321:role/<developers>
          tags: {purpose: people}
          username: developer
        - {principalArn: 'arn:aws:iam::210987654321:role/<windows>', type: EC2_WINDOWS}
      cluster: <resource> Cluster prod-eksCluster, id production
      encryptionConfig: {provider: {keyArn: 'arn:aws:kms:us-west-2:210987654321:key/<prod-encryptionKey>'}, resources: [secrets]}
      kubeconfig:
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args:
                  - --region
                  - us-west-2
                  - eks
                  - get-token
                  - --cluster-name
                  - production
                  - --output
                  - json
                  - --role
                  - arn:aws:iam::210987654321:role/deployer
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
      nodeGroupOptions:
        desiredCapacity: 3
        gpu: true
        instanceType: g5.xlarge
        maxSize: 6
        minSize: 0
        nodeAssociatePublicIpAddress: false
        nodePublicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops
        nodeRootVolumeEncrypted: true
        nodeRootVolumeSize: 100
        nodeSubnetIds: [subnet-0c20000000000000a]
        nodeUserData: |
          #!/bin/bash
          echo "ready on $HOSTNAME"
      nodeSecurityGroupTags: {clash: nodes}
      oidcProvider: <resource> OpenIdConnectProvider prod-oidcProvider, id arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b]
      publicSubnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b]
      storageClasses: {fast: '<resource> StorageClass prod-fast, id fast'}
      subnetIds: [subnet-0c10000000000000a, subnet-0c10000000000000b, subnet-0c20000000000000a, subnet-0c20000000000000b]
      tags: {clash: general, team: platform}
      vpcId: vpc-0c000000000000000
    eksCluster: <resource> Cluster prod-eksCluster, id production
    facts:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/production
      controlPlaneZones: us-west-2a, us-west-2b
      credentials: {profileName: production, roleArn: 'arn:aws:iam::210987654321:role/deployer'}
      hasOidcProvider: true
      mappedRoles: {admin: false}
      name: production
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      publicIpAddress: false
      rolePath: /eks/
      serviceCidr: 172.21.0.0/16
      version: "1.34"
    kubeconfig:
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args:
                - --region
                - us-west-2
                - eks
                - get-token
                - --cluster-name
                - production
                - --output
                - json
                - --role
                - arn:aws:iam::210987654321:role/deployer
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
    kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","production","--output","json","--role","arn:aws:iam::210987654321:role/deployer"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    name: production
    oidcProviderArn: arn:aws:iam::210987654321:oidc-provider/<prod-eksCluster issuer without https://>
    version: "1.34"
  outputsDependOn:
    authenticationMode: <removed>
    core:
      - Cluster prod-eksCluster
      - InstanceProfile prod-instanceProfile
      - Key prod-encryptionKey
      - OpenIdConnectProvider prod-oidcProvider
      - Role developers
      - Role prod-eksRole-role
      - Role prod-instanceRole-role
      - Role windows
      - RolePolicy prod-EKSWorkerCustomPolicy
      - RolePolicyAttachment prod-instanceRole-0bb7f94d
      - RolePolicyAttachment prod-instanceRole-bfa2acf8
      - RolePolicyAttachment prod-instanceRole-f1e0bd95
      - SecurityGroup prod-eksClusterSecurityGroup
      - SecurityGroup prod-nodeSecurityGroup
      - SecurityGroupRule prod-eksClusterIngressRule
      - SecurityGroupRule prod-eksExtApiServerClusterIngressRule
      - SecurityGroupRule prod-eksNodeClusterIngressRule
      - SecurityGroupRule prod-eksNodeIngressRule
      - SecurityGroupRule prod-eksNodeInternetEgressRule
      - StorageClass prod-fast
      - VpcCniAddon prod-vpc-cni
      - kubernetes prod-eks-k8s
    oidcProviderArn: [OpenIdConnectProvider prod-oidcProvider]
  previewFirst:
    info:
      - pods can ask for these nodes' accelerators only once the cluster runs NVIDIA's device plugin, which their image lacks
      - pods can ask for these nodes' accelerators only once the cluster runs NVIDIA's device plugin, which their image lacks
    outputs:
      core:
        accessEntries:
          - {principalArn: <unknown>, type: EC2_LINUX}
          - accessPolicies:
              edit:
                accessScope: {namespaces: [apps], type: namespace}
                policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
            kubernetesGroups: [developers]
            principalArn: <unknown>
            tags: {purpose: people}
            username: developer
          - {principalArn: <unknown>, type: EC2_WINDOWS}
        encryptionConfig: <unknown>
        oidcProvider: <resource> OpenIdConnectProvider prod-oidcProvider, id <unknown>
        storageClasses: {fast: '<resource> StorageClass prod-fast, id <unknown>'}
      facts: {ipFamily: <removed>, serviceCidr: <removed>, version: <removed>}
      oidcProviderArn: <unknown>
      version: <removed>
  result:
    intent:
      addonVersion of coredns: {for: 'coredns 1.34 ', value: v1.34.0-eksbuild.2}
      addonVersion of kube-proxy: {for: 'kube-proxy 1.34 ', value: v1.34.0-eksbuild.2}
      addonVersion of vpc-cni: {for: 'vpc-cni 1.34 ', value: v1.34.0-eksbuild.2}
      encryptionKey: {for: <prod-eksCluster endpoint>, value: 'arn:aws:kms:us-west-2:210987654321:key/<prod-encryptionKey>'}
      features:
        encryptionKey: true
        logKey: true
        name: true
        publicAccessCidrs: true
        upgradePolicy: true
        zonalShift: true
      firstName: <removed>
      image:
        for: 'us-west-2 /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/nvidia/recommended/image_id '
        value: <amazon-eks-node-al2023-x86_64-nvidia-1.34-v20261101>
      instanceProfile: {path: /eks/}
      launchTemplate: {options: [metadataTags, size0]}
      logGroup: {for: /aws/eks/production/cluster}
      nodeRoles: [<prod-instanceRole-role>, <windows>]
      options: [metadataTags, size0]
      options of usernames: ['arn:aws:iam::210987654321:role/<developers>']
      subnets: <removed>
    outcome:
      admitsByDefault: <removed>
      causes:
        gpu: <derived from an id>
        instanceType: <derived from an id>
        nodeAssociatePublicIpAddress: <derived from an id>
        nodePublicKey: <derived from an id>
        nodeRootVolumeEncrypted: <derived from an id>
        nodeRootVolumeSize: <derived from an id>
        nodeUserData: <derived from an id>
      devicePlugin: NVIDIA's device plugin
      entry of developers: {key: 'production arn:aws:iam::210987654321:role/<developers>', roleId: <developers unique id>}
      entry of role-<digest of prod-instanceRole-role>: {key: 'production arn:aws:iam::210987654321:role/eks/<prod-instanceRole-role> resource in test/sandbox'}
      entry of role-<digest of windows>: {key: 'production arn:aws:iam::210987654321:role/<windows> resource in test/sandbox', type: EC2_WINDOWS}
      imageParameter: /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/nvidia/recommended/image_id
prod-EKSWorkerCustomPolicy (aws:iam/rolePolicy:RolePolicy):
  inputs:
    policy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
    role: <prod-instanceRole-role>
  inputsDependOn:
    role:
      - Role prod-instanceRole-role
      - RolePolicyAttachment prod-instanceRole-0bb7f94d
      - RolePolicyAttachment prod-instanceRole-bfa2acf8
      - RolePolicyAttachment prod-instanceRole-f1e0bd95
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {role: <unknown>}}
prod-awsAuth (eks:index:AwsAuthClaim):
  dependsOn:
    - AccessEntry prod-developers
    - AccessEntry prod-eksCluster-<prod-instanceRole-role>
    - AccessEntry prod-eksCluster-<windows>
  inputs:
    cluster: arn:aws:eks:us-west-2:210987654321:cluster/production
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","production","--output","json","--role","arn:aws:iam::210987654321:role/deployer","--profile","production"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    owner: test/sandbox/Cluster/prod-awsAuth
    privateEndpoint: false
    roles: [{arn: 'arn:aws:iam::210987654321:role/admin', groups: ['system:masters'], username: admin}]
    takeOver: true
    users: [{arn: 'arn:aws:iam::210987654321:user/auditor', groups: [viewers], username: auditor}]
  inputsDependOn: {cluster: [Cluster prod-eksCluster], kubeconfig: [Cluster prod-eksCluster]}
  options:
    deletedWith: Cluster prod-eksCluster
    pluginDownloadURL: <plugin's>
    protect: false
    retainOnDelete: false
    version: <plugin's>
  parent: Cluster prod
  previewFirst: {inputs: {cluster: <unknown>, kubeconfig: <unknown>}}
prod-coredns (aws:eks/addon:Addon):
  inputs: {addonVersion: v1.34.0-eksbuild.2, clusterName: production, tags: {clash: general, team: platform}}
  previewFirst: {inputs: {addonVersion: <removed>}}
prod-developers (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: production
    kubernetesGroups: [developers]
    principalArn: arn:aws:iam::210987654321:role/<developers>
    tags: {clash: general, purpose: people, team: platform}
    userName: developer
  inputsDependOn: {clusterName: [Cluster prod-eksCluster], principalArn: [Role developers]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <developers unique id>
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
prod-developers-AmazonEKSEditPolicy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation):
  inputs:
    accessScope: {namespaces: [apps], type: namespace}
    clusterName: production
    policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
    principalArn: arn:aws:iam::210987654321:role/<developers>
  inputsDependOn: {clusterName: [Cluster prod-eksCluster], principalArn: [AccessEntry prod-developers]}
  options:
    aliases:
      - {spec: {name: prod-developers-e823c5adb1b3, noParent: false}}
      - {spec: {name: prod-developers-edit, noParent: false}}
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: AccessEntry prod-developers
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}}
prod-eks-k8s (pulumi:providers:kubernetes):
  inputs:
    enableConfigMapMutable: true
    kubeconfig: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<prod-eksCluster endpoint>","certificate-authority-data":"<prod-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","production","--output","json","--role","arn:aws:iam::210987654321:role/deployer","--profile","production"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
prod-eksCluster (aws:eks/cluster:Cluster):
  dependsOn: [LogGroup prod-logGroup]
  inputs:
    enabledClusterLogTypes: [api, audit]
    encryptionConfig: {provider: {keyArn: 'arn:aws:kms:us-west-2:210987654321:key/<prod-encryptionKey>'}, resources: [secrets]}
    kubernetesNetworkConfig: {ipFamily: ipv4, serviceIpv4Cidr: 172.21.0.0/16}
    name: production
    roleArn: arn:aws:iam::210987654321:role/eks/<prod-eksRole-role>
    tags: {clash: cluster, team: platform}
    upgradePolicy: {supportType: STANDARD}
    version: "1.34"
    vpcConfig:
      endpointPublicAccess: true
      publicAccessCidrs: [198.51.100.0/24]
      subnetIds: [subnet-0c40000000000000a, subnet-0c40000000000000b]
    zonalShiftConfig: {enabled: true}
  inputsDependOn:
    encryptionConfig: [Key prod-encryptionKey]
    roleArn: [Role prod-eksRole-role, RolePolicyAttachment prod-eksRole-ce887ece]
  options:
    ignoreChanges:
      - tags["pulumi-eks-go/defaults"]
      - bootstrapSelfManagedAddons
      - accessConfig.bootstrapClusterCreatorAdminPermissions
      - computeConfig
      - storageConfig
      - kubernetesNetworkConfig.elasticLoadBalancing
      - roleArn
      - kubernetesNetworkConfig.ipFamily
      - kubernetesNetworkConfig.serviceIpv4Cidr
      - name
      - remoteNetworkConfig
  previewFirst: {inputs: {encryptionConfig: {provider: {keyArn: <unknown>}}, name: <removed>}}
  previewNext: <removed>
prod-eksCluster-<prod-instanceRole-role> (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: production
    principalArn: arn:aws:iam::210987654321:role/eks/<prod-instanceRole-role>
    tags: {clash: general, team: platform}
  inputsDependOn:
    principalArn:
      - Role prod-instanceRole-role
      - RolePolicy prod-EKSWorkerCustomPolicy
      - RolePolicyAttachment prod-instanceRole-0bb7f94d
      - RolePolicyAttachment prod-instanceRole-bfa2acf8
      - RolePolicyAttachment prod-instanceRole-f1e0bd95
prod-eksCluster-<windows> (aws:eks/accessEntry:AccessEntry):
  dependsOn: [State prod-eksCluster-entry-<windows>]
  inputs:
    clusterName: production
    principalArn: arn:aws:iam::210987654321:role/<windows>
    tags: {clash: general, team: platform}
    type: EC2_WINDOWS
  inputsDependOn: {clusterName: [Cluster prod-eksCluster], principalArn: [Role windows]}
  options:
    aliases:
      - {spec: {name: prod-eksCluster-<digest of windows>, noParent: false}}
      - {spec: {name: prod-windows, parentUrn: <urn> Cluster prod}}
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: <windows unique id>
    retainOnDelete: false
    version: <program's>
  parent: Cluster prod-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>, principalArn: <unknown>}, options: {replacementTrigger: <absent>}}
prod-eksCluster-entry-<windows> (eks:index:State):
  inputs: {format: 3}
  options:
    aliases:
      - {spec: {name: prod-eksCluster-entry-<digest of windows>, noParent: false}}
      - {spec: {name: prod-eksCluster-entry-<windows>, noParent: false, type: 'eks:index:Hold'}}
      - {spec: {name: prod-eksCluster-entry-<digest of windows>, noParent: false, type: 'eks:index:Hold'}}
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {}, ours: 'production arn:aws:iam::210987654321:role/<windows>'}
      revision: 1
  parent: Cluster prod-eksCluster
  previewFirst: {outputs: {__state: {intent: {ours: <unknown>}}}}
  previewNext:
    options: {aliases: [{spec: {name: prod-eksCluster-entry-<digest of windows>, noParent: false}}]}
    outputs: <absent>
prod-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {clash: control-plane, team: platform}, vpcId: vpc-0c000000000000000}}
prod-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
prod-eksRole (eks:index:ServiceRole): <same>
prod-eksRole-ce887ece (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSClusterPolicy', role: <prod-eksRole-role>}
  inputsDependOn: {role: [Role prod-eksRole-role]}
  options:
    aliases: [{spec: {name: prod-eksRole-4b490823, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-eksRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
prod-eksRole-role (aws:iam/role:Role):
  inputs:
    path: /eks/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {clash: general, team: platform}
prod-encryptionKey (aws:kms/key:Key):
  inputs:
    description: Encrypts an EKS cluster's Kubernetes secrets
    enableKeyRotation: true
    tags: {clash: general, team: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
prod-fast (kubernetes:storage.k8s.io/v1:StorageClass):
  dependsOn:
    - AccessEntry prod-developers
    - AccessEntry prod-eksCluster-<prod-instanceRole-role>
    - AccessEntry prod-eksCluster-<windows>
    - AwsAuthClaim prod-awsAuth
  inputs:
    allowVolumeExpansion: true
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {annotations: {storageclass.kubernetes.io/is-default-class: "true"}, labels: {tier: fast}, name: fast}
    mountOptions: [noatime]
    parameters:
      encrypted: "true"
      iopsPerGb: "10"
      kmsKeyId: arn:aws:kms:us-west-2:210987654321:key/volumes
      type: io1
      zones: us-west-2a, us-west-2b
    provisioner: kubernetes.io/aws-ebs
    reclaimPolicy: Retain
    volumeBindingMode: WaitForFirstConsumer
  options: {provider: kubernetes prod-eks-k8s, version: 4.32.0}
  parent: Cluster prod
prod-instanceProfile (aws:iam/instanceProfile:InstanceProfile):
  inputs: {path: /eks/, tags: {clash: general, team: platform}}
  inputsDependOn:
    role:
      - AccessEntry prod-developers
      - AccessEntry prod-eksCluster-<prod-instanceRole-role>
      - AccessEntry prod-eksCluster-<windows>
      - AwsAuthClaim prod-awsAuth
      - Role prod-instanceRole-role
      - RolePolicy prod-EKSWorkerCustomPolicy
      - RolePolicyAttachment prod-instanceRole-0bb7f94d
      - RolePolicyAttachment prod-instanceRole-bfa2acf8
      - RolePolicyAttachment prod-instanceRole-f1e0bd95
prod-instanceRole (eks:index:ServiceRole): <same>
prod-instanceRole-0bb7f94d (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy', role: <prod-instanceRole-role>}
  inputsDependOn: {role: [Role prod-instanceRole-role]}
  options:
    aliases: [{spec: {name: prod-instanceRole-e1b295bd, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
prod-instanceRole-bfa2acf8 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly', role: <prod-instanceRole-role>}
  inputsDependOn: {role: [Role prod-instanceRole-role]}
  options:
    aliases: [{spec: {name: prod-instanceRole-3eb088f2, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
prod-instanceRole-f1e0bd95 (aws:iam/rolePolicyAttachment:RolePolicyAttachment):
  inputs: {policyArn: 'arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy', role: <prod-instanceRole-role>}
  inputsDependOn: {role: [Role prod-instanceRole-role]}
  options:
    aliases: [{spec: {name: prod-instanceRole-03516f97, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: ServiceRole prod-instanceRole
  previewFirst: {inputs: {role: <unknown>}}
  previewNext: {options: {aliases: <absent>}}
prod-instanceRole-role (aws:iam/role:Role):
  inputs:
    path: /eks/
    permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
    tags: {clash: general, team: platform}
prod-keyPair (aws:ec2/keyPair:KeyPair):
  inputs:
    publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops
    tags: {clash: general, team: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster prod
prod-kube-proxy (aws:eks/addon:Addon):
  inputs: {addonVersion: v1.34.0-eksbuild.2, clusterName: production, tags: {clash: general, team: platform}}
  previewFirst: {inputs: {addonVersion: <removed>}}
prod-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        addonVersion of coredns: {for: 'coredns 1.34 ', value: v1.34.0-eksbuild.2}
        addonVersion of kube-proxy: {for: 'kube-proxy 1.34 ', value: v1.34.0-eksbuild.2}
        addonVersion of vpc-cni: {for: 'vpc-cni 1.34 ', value: v1.34.0-eksbuild.2}
        encryptionKey: {for: <prod-eksCluster endpoint>, value: 'arn:aws:kms:us-west-2:210987654321:key/<prod-encryptionKey>'}
        features:
          encryptionKey: true
          logKey: true
          name: true
          publicAccessCidrs: true
          upgradePolicy: true
          zonalShift: true
        firstName: <removed>
        image:
          for: 'us-west-2 /aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/nvidia/recommended/image_id '
          value: <amazon-eks-node-al2023-x86_64-nvidia-1.34-v20261101>
        logGroup: {for: /aws/eks/production/cluster}
        options: [metadataTags, size0]
        options of usernames: ['arn:aws:iam::210987654321:role/<developers>']
        subnets: <removed>
prod-launchTemplate (aws:ec2/launchTemplate:LaunchTemplate):
  inputs:
    blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", volumeSize: 100, volumeType: gp3}}]
    imageId: <amazon-eks-node-al2023-x86_64-nvidia-1.34-v20261101>
    instanceType: g5.xlarge
    keyName: <prod-keyPair>
    networkInterfaces:
      - associatePublicIpAddress: "false"
        securityGroups: [<prod-nodeSecurityGroup>, <prod-eksCluster security group>]
    tagSpecifications:
      - {resourceType: instance, tags: {clash: general, team: platform}}
      - {resourceType: volume, tags: {clash: general, team: platform}}
      - {resourceType: network-interface, tags: {clash: general, team: platform}}
    tags: {clash: general, team: platform}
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
          name: "production"
          apiServerEndpoint: "<prod-eksCluster endpoint>"
          certificateAuthority: "<prod-eksCluster CA>"
          cidr: "172.21.0.0/16"

      --BOUNDARY
      Content-Type: text/x-shellscript; charset="us-ascii"

      #!/bin/bash
      echo "ready on $HOSTNAME"

      --BOUNDARY--
  inputsDependOn: {keyName: [KeyPair prod-keyPair]}
  previewFirst:
    inputs:
      imageId: <removed>
      keyName: <unknown>
      networkInterfaces: [{associatePublicIpAddress: "false", securityGroups: <unknown>}]
prod-logGroup (aws:cloudwatch/logGroup:LogGroup):
  inputs:
    kmsKeyId: arn:aws:kms:us-west-2:210987654321:key/logs
    name: /aws/eks/production/cluster
    retentionInDays: 30
    tags: {clash: general, team: platform}
  previewFirst: <removed>
  previewNext: {options: {importId: /aws/eks/production/cluster}}
prod-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {clash: nodes, team: platform}, vpcId: vpc-0c000000000000000}}
prod-oidcProvider (aws:iam/openIdConnectProvider:OpenIdConnectProvider):
  inputs: {clientIdLists: [sts.amazonaws.com], tags: {clash: general, team: platform}, url: <prod-eksCluster issuer>}
  inputsDependOn: {url: [Cluster prod-eksCluster]}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [thumbprintLists]
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {url: <unknown>}}
prod-primarySecurityGroupTag-karpenter.sh/discovery (aws:ec2/tag:Tag):
  inputs: {key: karpenter.sh/discovery, resourceId: <prod-eksCluster security group>, value: production}
  inputsDependOn: {resourceId: [Cluster prod-eksCluster]}
  options:
    aliases: [{spec: {name: prod-primarySecurityGroupTag-e7082ab87eae, noParent: false}}]
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: Cluster prod
  previewFirst: {inputs: {resourceId: <unknown>}}
prod-state (eks:index:State):
  outputs:
    __state:
      intent:
        features:
          encryptionKey: true
          logKey: true
          name: true
          publicAccessCidrs: true
          upgradePolicy: true
          zonalShift: true
        firstName: <removed>
        logGroup: {for: /aws/eks/production/cluster}
prod-vpc-cni (aws:eks/addon:Addon):
  inputs: {addonVersion: v1.34.0-eksbuild.2, clusterName: production, tags: {clash: general, team: platform}}
  previewFirst: {inputs: {addonVersion: <removed>}}
prod-vpc-cni (eks:index:VpcCniAddon):
  outputs: {addon: '<resource> Addon prod-vpc-cni, id production:vpc-cni', addonVersion: v1.34.0-eksbuild.2}
  previewFirst: {outputs: {addonVersion: <removed>}}
test-sandbox (pulumi:pulumi:Stack): <same>
windows (aws:iam/role:Role): {}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"/aws/eks/production/cluster"}: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"g5.xlarge"}: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["g5.xlarge"]}],"locationType":"availability-zone"}
: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c10000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c10000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c40000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c40000000000000b"}: {version: <program's>}
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0c000000000000000"}: {version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<developers>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/<windows>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
? lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/eks/<prod-instanceRole-role>"}
: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"production"}: {previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.34","mostRecent":true}: {version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.34","mostRecent":true}: {version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.34","mostRecent":true}: {version: <program's>}
lookup aws:eks/getCluster:getCluster {"name":"production"}: {previewFirst: {version: <program's>}, previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getClusterVersions:getClusterVersions {"includeAll":true}: {previewNext: <absent>, version: <program's>}
lookup aws:iam/getRole:getRole {"name":"<prod-instanceRole-role>"}: <same>
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.34/amazon-linux-2023/x86_64/nvidia/recommended/image_id"}
: {version: <program's>}
