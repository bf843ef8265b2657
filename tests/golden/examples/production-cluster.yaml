# What differs from quickstart.yaml.
cluster (eks:index:Cluster):
  outputs:
    arn: arn:aws:eks:us-west-2:210987654321:cluster/production
    core:
      accessEntries:
        - accessPolicies:
            admin:
              accessScope: {type: cluster}
              policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
          principalArn: arn:aws:iam::210987654321:role/admin
      cluster: <resource> Cluster cluster-eksCluster, id production
      encryptionConfig: {provider: {keyArn: 'arn:aws:kms:us-west-2:210987654321:key/<cluster-encryptionKey>'}, resources: [secrets]}
      kubeconfig:
        users:
          - name: aws
            user:
              exec:
                apiVersion: client.authentication.k8s.io/v1beta1
                args: [--region, us-west-2, eks, get-token, --cluster-name, production, --output, json]
                command: aws
                env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
      privateSubnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      provider: <removed>
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
      tags: {cost-center: platform}
      vpcId: vpc-0c000000000000000
    eksCluster: <resource> Cluster cluster-eksCluster, id production
    facts:
      arn: arn:aws:eks:us-west-2:210987654321:cluster/production
      creatorHasNoEntry: true
      name: production
      nodesNeed:
        - <urn> Addon cluster-vpc-cni
        - <urn> Addon cluster-kube-proxy
        - <urn> Addon cluster-eksCluster-eks-pod-identity-agent
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      podIdentityAgent: {enabled: true}
      publicEndpoint: false
      serviceCidr: 172.20.0.0/16
    kubeconfig:
      users:
        - name: aws
          user:
            exec:
              apiVersion: client.authentication.k8s.io/v1beta1
              args: [--region, us-west-2, eks, get-token, --cluster-name, production, --output, json]
              command: aws
              env: [{name: KUBERNETES_EXEC_INFO, value: '{"apiVersion": "client.authentication.k8s.io/v1beta1"}'}]
    kubeconfigJson: '{"apiVersion":"v1","clusters":[{"cluster":{"server":"<cluster-eksCluster endpoint>","certificate-authority-data":"<cluster-eksCluster CA>"},"name":"kubernetes"}],"contexts":[{"context":{"cluster":"kubernetes","user":"aws"},"name":"aws"}],"current-context":"aws","kind":"Config","users":[{"name":"aws","user":{"exec":{"apiVersion":"client.authentication.k8s.io/v1beta1","command":"aws","args":["--region","us-west-2","eks","get-token","--cluster-name","production","--output","json"],"env":[{"name":"KUBERNETES_EXEC_INFO","value":"{\"apiVersion\": \"client.authentication.k8s.io/v1beta1\"}"}]}}}]}'
    name: production
  outputsDependOn:
    core:
      - Cluster cluster-eksCluster
      - Key cluster-encryptionKey
      - Role cluster-eksRole-role
      - SecurityGroup cluster-eksClusterSecurityGroup
      - SecurityGroup cluster-nodeSecurityGroup
      - SecurityGroupRule cluster-eksClusterIngressRule
      - SecurityGroupRule cluster-eksExtApiServerClusterIngressRule
      - SecurityGroupRule cluster-eksNodeClusterIngressRule
      - SecurityGroupRule cluster-eksNodeIngressRule
      - SecurityGroupRule cluster-eksNodeInternetEgressRule
      - VpcCniAddon cluster-vpc-cni
  parent: Stack production-cluster-sandbox
  previewFirst: {outputs: {core: {encryptionConfig: <unknown>}, facts: {version: <removed>}, version: <removed>}}
  result:
    intent:
      encryptionKey: {for: <cluster-eksCluster endpoint>, value: 'arn:aws:kms:us-west-2:210987654321:key/<cluster-encryptionKey>'}
      features: {encryptionKey: true, name: true, zonalShift: true}
      firstName: <removed>
      hadKubernetesProvider: <removed>
      logGroup: {for: /aws/eks/production/cluster}
    outcome:
      admitsByDefault: <removed>
      entry of admins: {key: 'production arn:aws:iam::210987654321:role/admin', roleId: AROAF0B5C2C2211C8D67E}
      working: [<derived from an id>, <derived from an id>, <derived from an id>]
cluster-admins (aws:eks/accessEntry:AccessEntry):
  inputs:
    clusterName: production
    kubernetesGroups: []
    principalArn: arn:aws:iam::210987654321:role/admin
    tags: {cost-center: platform}
  inputsDependOn: {clusterName: [Cluster cluster-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replacementTrigger: AROAF0B5C2C2211C8D67E
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {clusterName: <unknown>}, options: {replacementTrigger: <absent>}}
cluster-admins-AmazonEKSClusterAdminPolicy (aws:eks/accessPolicyAssociation:AccessPolicyAssociation):
  inputs:
    accessScope: {type: cluster}
    clusterName: production
    policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
    principalArn: arn:aws:iam::210987654321:role/admin
  inputsDependOn: {clusterName: [Cluster cluster-eksCluster], principalArn: [AccessEntry cluster-admins]}
  options:
    aliases:
      - {spec: {name: cluster-admins-131d74db7bb4, noParent: false}}
      - {spec: {name: cluster-admins-admin, noParent: false}}
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    version: <program's>
  parent: AccessEntry cluster-admins
  previewFirst: {inputs: {clusterName: <unknown>}}
cluster-eksCluster (aws:eks/cluster:Cluster):
  dependsOn: [LogGroup cluster-logGroup]
  inputs:
    accessConfig: {bootstrapClusterCreatorAdminPermissions: false}
    enabledClusterLogTypes: [api, audit, authenticator]
    encryptionConfig: {provider: {keyArn: 'arn:aws:kms:us-west-2:210987654321:key/<cluster-encryptionKey>'}, resources: [secrets]}
    name: production
    tags: {cost-center: platform}
    version: "1.35"
    vpcConfig:
      endpointPublicAccess: false
      subnetIds: [subnet-0c20000000000000a, subnet-0c20000000000000b, subnet-0c20000000000000c]
    zonalShiftConfig: {enabled: true}
  inputsDependOn: {encryptionConfig: [Key cluster-encryptionKey]}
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
cluster-eksCluster-eks-pod-identity-agent (aws:eks/addon:Addon):
  dependsOn: [State cluster-eksCluster-eks-pod-identity-agent-owner]
  inputs:
    addonName: eks-pod-identity-agent
    addonVersion: v1.35.0-eksbuild.2
    clusterName: production
    configurationValues: '{}'
    preserve: true
    resolveConflictsOnCreate: OVERWRITE
    resolveConflictsOnUpdate: OVERWRITE
    tags: {cost-center: platform}
  inputsDependOn: {addonVersion: [Cluster cluster-eksCluster], clusterName: [Cluster cluster-eksCluster]}
  options:
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    replaceOnChanges: ['#initerror']
    retainOnDelete: false
    version: <program's>
  parent: Cluster cluster-eksCluster
  previewFirst: {inputs: {clusterName: <unknown>}}
cluster-eksCluster-eks-pod-identity-agent-owner (eks:index:State):
  inputs: {format: 3}
  options:
    aliases: [{spec: {name: cluster-eksCluster-eks-pod-identity-agent-owner, noParent: false, type: 'eks:index:Hold'}}]
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    protect: false
    provider: eks default
    retainOnDelete: true
  outputs:
    __state:
      format: 3
      intent: {addonVersion: {for: 'eks-pod-identity-agent 1.35 ', value: v1.35.0-eksbuild.2}, ours: production}
      revision: 1
  parent: Cluster cluster-eksCluster
  previewFirst: {outputs: {__state: {intent: {ours: <unknown>}}}}
  previewNext: {options: {aliases: <absent>}, outputs: <absent>}
cluster-eksClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksClusterInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksClusterSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {cost-center: platform}, vpcId: vpc-0c000000000000000}}
cluster-eksExtApiServerClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeClusterIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeIngressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksNodeInternetEgressRule (aws:ec2/securityGroupRule:SecurityGroupRule): <same>
cluster-eksRole (eks:index:ServiceRole): <same>
cluster-eksRole-4b490823 (aws:iam/rolePolicyAttachment:RolePolicyAttachment): <same>
cluster-eksRole-role (aws:iam/role:Role): {inputs: {permissionsBoundary: 'arn:aws:iam::210987654321:policy/boundary', tags: {cost-center: platform}}}
cluster-encryptionKey (aws:kms/key:Key):
  inputs:
    description: Encrypts an EKS cluster's Kubernetes secrets
    enableKeyRotation: true
    tags: {cost-center: platform}
  options:
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    version: <program's>
  parent: Cluster cluster
cluster-kube-proxy (aws:eks/addon:Addon):
  inputs: {clusterName: production, tags: {cost-center: platform}}
  previewFirst: {inputs: {addonVersion: <removed>}}
cluster-lateState (eks:index:State):
  outputs:
    __state:
      intent:
        encryptionKey: {for: <cluster-eksCluster endpoint>, value: 'arn:aws:kms:us-west-2:210987654321:key/<cluster-encryptionKey>'}
        features: {encryptionKey: true, name: true, zonalShift: true}
        firstName: <removed>
        hadKubernetesProvider: <removed>
        logGroup: {for: /aws/eks/production/cluster}
cluster-logGroup (aws:cloudwatch/logGroup:LogGroup):
  inputs: {name: /aws/eks/production/cluster, tags: {cost-center: platform}}
  previewFirst: <removed>
  previewNext: {options: {importId: /aws/eks/production/cluster}}
cluster-nodeSecurityGroup (aws:ec2/securityGroup:SecurityGroup): {inputs: {tags: {cost-center: platform}, vpcId: vpc-0c000000000000000}}
cluster-privateAccess-192.168.0.0/16 (aws:ec2/securityGroupRule:SecurityGroupRule):
  inputs:
    cidrBlocks: [192.168.0.0/16]
    description: To the API server
    fromPort: 443
    protocol: tcp
    securityGroupId: <cluster-eksClusterSecurityGroup>
    toPort: 443
    type: ingress
  inputsDependOn: {securityGroupId: [SecurityGroup cluster-eksClusterSecurityGroup]}
  options:
    aliases: [{spec: {name: cluster-privateAccess-da3508145559, noParent: false}}]
    deleteBeforeReplace: true
    deleteBeforeReplaceDefined: true
    hooks: [afterCreate, afterUpdate, beforeCreate, beforeUpdate]
    ignoreChanges: [description]
    version: <program's>
  parent: Cluster cluster
  previewFirst: {inputs: {securityGroupId: <unknown>}}
cluster-state (eks:index:State):
  outputs:
    __state:
      intent:
        features: {encryptionKey: true, name: true, zonalShift: true}
        firstName: <removed>
        logGroup: {for: /aws/eks/production/cluster}
cluster-vpc-cni (aws:eks/addon:Addon):
  inputs: {clusterName: production, tags: {cost-center: platform}}
  previewFirst: {inputs: {addonVersion: <removed>}}
cluster-vpc-cni (eks:index:VpcCniAddon):
  options: {providers: <removed>}
  outputs: {addon: '<resource> Addon cluster-vpc-cni, id production:vpc-cni'}
  previewFirst: {outputs: {addonVersion: <removed>}}
production-cluster-sandbox (pulumi:pulumi:Stack): {}
lookup aws:cloudwatch/getLogGroups:getLogGroups {"logGroupNamePrefix":"/aws/eks/production/cluster"}: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000c"}: {previewNext: <absent>, version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"}: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000c"}: {version: <program's>}
lookup aws:eks/getAccessEntry:getAccessEntry {"clusterName":"production","principalArn":"arn:aws:iam::210987654321:role/admin"}: {previewFirst: <absent>, previewNext: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"production"}: {previewFirst: <absent>, version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"production"}: {previewNext: {version: <program's>}, update: <absent>}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true}
: {version: <program's>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <removed>}
lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true}: {previewFirst: <removed>}
lookup aws:eks/getCluster:getCluster {"name":"production"}: {previewFirst: {version: <program's>}, previewNext: {version: <program's>}, update: <absent>}
lookup aws:eks/getClusterVersions:getClusterVersions {"includeAll":true}: {previewNext: <absent>, version: <program's>}
lookup aws:iam/getRole:getRole {"name":"admin"}: {previewNext: <absent>, version: <program's>}
lookup aws:index/getCallerIdentity:getCallerIdentity {}: <same>
lookup aws:index/getPartition:getPartition {}: <same>
lookup aws:index/getRegion:getRegion {}: <same>
