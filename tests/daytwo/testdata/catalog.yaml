# The catalog sets and unsets every input of the schema, with the values in tests/golden/testdata/samples.yaml. It
# also adds, removes and renames every component. This file has the rest.

# Resources that any program may refer to. Unlike those of tests/golden, they must do for running nodes.
fixtures:
  cluster: &bare
    type: Cluster
    properties: &bareInputs
      {privateSubnetIds: "${privateSubnets}", skipDefaultNodeGroup: true, skipDefaultSecurityGroups: true}
  otherCluster: *bare
  taggedCluster: {type: Cluster, properties: {<<: *bareInputs, tags: {team: platform}}}
  noCNI: &noCNI
    type: Cluster
    properties: {<<: *bareInputs, useDefaultVpcCni: true, bootstrapSelfManagedAddons: false}
  otherNoCNI: *noCNI
  withNodes: &withNodes
    type: Cluster
    properties: {privateSubnetIds: "${privateSubnets}", skipDefaultSecurityGroups: true}
  moreWithNodes: *withNodes
  withOIDC:
    type: Cluster
    properties: {privateSubnetIds: "${privateSubnets}", skipDefaultSecurityGroups: true, createOidcProvider: true}
  nodeRole: &nodeRole
    type: aws:iam/role:Role
    properties: &nodeRoleInputs
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
        - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
        - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
  otherNodeRole: *nodeRole
  profile: {type: "aws:iam/instanceProfile:InstanceProfile", properties: {role: "${nodeRole.name}"}}
  serviceRole:
    type: aws:iam/role:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
        "Principal":{"Service":"eks.amazonaws.com"}}]}
      managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEKSClusterPolicy"]
  fargateRole:
    type: aws:iam/role:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole",
        "Principal":{"Service":"eks-fargate-pods.amazonaws.com"}}]}
      managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEKSFargatePodExecutionRolePolicy"]
  podRole: &podRole
    type: aws:iam/role:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
        "Principal":{"Service":"pods.eks.amazonaws.com"}}]}
      managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy"]
  otherPodRole: *podRole
  securityGroup: &securityGroup
    type: aws:ec2/securityGroup:SecurityGroup
    properties:
      vpcId: ${customVpc}
      ingress: [{protocol: "-1", fromPort: 0, toPort: 0, cidrBlocks: [10.0.0.0/16]}]
      egress: [{protocol: "-1", fromPort: 0, toPort: 0, cidrBlocks: [0.0.0.0/0]}]
  otherSecurityGroup: *securityGroup
  rule:
    type: aws:ec2/securityGroupRule:SecurityGroupRule
    properties:
      <<: &https {type: ingress, protocol: tcp, fromPort: 443, toPort: 443, self: true}
      securityGroupId: ${securityGroup.id}
  otherRule:
    type: aws:ec2/securityGroupRule:SecurityGroupRule
    properties: {<<: *https, securityGroupId: "${otherSecurityGroup.id}"}
  template: {type: "aws:ec2/launchTemplate:LaunchTemplate", properties: {keyName: ops}}
  otherTemplate: {type: "aws:ec2/launchTemplate:LaunchTemplate", properties: {keyName: other}}
  key:
    type: aws:kms/key:Key
    properties: {policy: '{"Statement":[{"Effect":"Allow","Principal":"*","Action":"kms:*","Resource":"*"}]}'}
  capabilityRole:
    type: aws:iam/role:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
        "Principal":{"Service":"capabilities.eks.amazonaws.com"}}]}
  nodeEntry:
    type: aws:eks/accessEntry:AccessEntry
    properties: {clusterName: "${cluster.name}", principalArn: "${nodeRole.arn}", type: EC2_LINUX}

# The inputs that pulumi-aws v6 lacks. There the preview must refuse an edit that brings one.
needsV7:
  - deletionProtection
  - controlPlaneScalingConfig
  - updateStrategy
  - max(ParallelNodesRepaired|UnhealthyNodeThreshold)(Count|Percentage)
  - namespaceConfig
  - targetRoleArn
  - disableSessionTags
  - capabilities
  - controlPlaneEgressMode
  - kube(ApiServer|Scheduler|ControllerManager)Config
  - nodeRepairConfigOverrides
  - warmPoolConfig
  # A session policy, by its sample's text, since a key has a policy too.
  - 'policy":"[^}]*s3:GetObject\\'
  # v6 can give a new cluster these, but would replace a running one.
  - hybridNodes

# Where a sample does not make a working stack, or an edit cannot be made. The first that matches counts.
#
#   edits:        a regular expression for the input's path, a rename or a scenario.
#   value, with:  in place of the sample's value, and beside the sample's own.
#   provider:     the component's Kubernetes provider.
#   cannotSet:    why the preview must refuse the edit on a running stack; cannotUnset, the opposite edit.
#   cannotUndo:   why the edit, in either direction, must be finished once it has reached the cluster.
#   neverValid:   why it must refuse the input on any stack.
amendments:
  - {edits: Cluster.creationRoleProvider, neverValid: its component is left out}
  - {edits: Addon\.namespaceConfig, cannotUnset: the AWS provider would keep the namespace}
  - {edits: Cluster\.controlPlaneEgressMode, cannotUnset: EKS has no way back}
  - {edits: Cluster.vpcId, value: "${customVpc}"}
  - {edits: NodeGroupSecurityGroup.vpcId, neverValid: "it can only be the cluster's, and is required"}
  - {edits: .*\.httpEndpoint, value: enabled}
  - {edits: .*\.launchTemplate\.version, value: $Latest}
  - {edits: .*\.accessScope\.type, value: cluster, with: {type: namespace}, neverValid: its namespaces must go with it}
  - edits: .*\.enableEfaSupport
    neverValid: its zone must go with it, as in the scenario
  - edits: Cluster\.(serviceRole|rolePath)
    cannotSet: &replaces it would replace the cluster
    cannotUnset: *replaces
  - edits: (NodeGroupV2|Cluster\.nodeGroupOptions)\.rolePath|give a running Karpenter's nodes another role
    cannotSet: &inUse it would replace the instance profile of running nodes
    cannotUnset: *inUse
  - {edits: Cluster\.autoMode\.computeConfig\.nodeRoleArn, cannotSet: *replaces, cannotUnset: *replaces}
  - {edits: Cluster\.(encryptionConfigKeyArn|createEncryptionKey), cannotUnset: *replaces}
  - {edits: Cluster\.name, with: {name: staging}, cannotSet: *replaces, cannotUnset: *replaces}
  - {edits: Cluster\.ipFamily, with: {ipFamily: ipv4}, cannotSet: *replaces, cannotUnset: *replaces}
  - edits: Cluster\.kubernetesServiceIpAddressRange
    with: {kubernetesServiceIpAddressRange: 172.22.0.0/16}
    cannotSet: *replaces
    cannotUnset: *replaces
  # CoreDNS has nowhere else to run.
  - {edits: Cluster\.fargate\.selectors, value: [{namespace: apps}, {namespace: kube-system}]}
  - {edits: Cluster\.subnetIds, with: {subnetIds: "${privateSubnets}"}}
  - {edits: Cluster\.privateSubnetIds, with: {controlPlaneSubnetIds: "${privateSubnets}"}}
  - {edits: Cluster\.publicAccessCidrs, with: {endpointPrivateAccess: true}}
  # CoreDNS would wait for these nodes, whose own user data cannot name a cluster that is yet to be made.
  - {edits: Cluster\.nodeGroupOptions\.(userData|nodeUserDataOverride), with: {minSize: 0, desiredCapacity: 0}}
  - {edits: VpcCniAddon\.securityContextPrivileged, provider: "${noCNI.core.provider}"}
  - {edits: rename (Addon|VpcCniAddon), cannotSet: "EKS has an add-on once, so this takes an alias"}
  - edits: rename (PodIdentity|Karpenter|NodeTerminationHandler)
    cannotSet: a service account has one association, so this takes an alias
  - {edits: rename Access, cannotSet: "a principal has one entry, so this takes an alias"}
  - {edits: remove the agent's Addon, cannotUnset: the PodIdentity has installed the agent}
  - {edits: replace a cluster, cannotUndo: the old cluster keeps its name until the end}
  - {edits: upgrade Kubernetes, cannotUnset: nodes and add-ons must go back first}
  - {edits: Cluster\.version, value: "1.36", cannotUndo: an upgrade stays when its version is dropped}
  - {edits: move from .*, cannotUnset: EKS cannot go back}
  - {edits: Cluster\.nodeGroupOptions\.manageNodeAccess, value: true}
  - {edits: .*\.manageNodeAccess, with: {nodeRoleArn: "${nodeEntry.principalArn}"}}
  - {edits: .*\.waitForNodesTimeout, with: {waitForNodes: true}, value: 600}

# Edits of several inputs or components, or on other stacks than the samples'. Each is made in both directions.
#
#   before:        the program.
#   edit:          other properties for its resources. Null removes a property, or a resource.
#   add:           further resources.
#   meanwhile:     one of the events in world.go.
#   movesNothing:  the edit is made in one direction, and must leave the cloud as it is.
#   rollsNothing:  the edit must roll and replace no group. Its reverse may.
scenarios:
  turn on EFA:
    before: {group: {type: NodeGroupV2, properties: {cluster: "${cluster}", instanceType: c5n.18xlarge}}}
    edit: {group: {enableEfaSupport: true, placementGroupAvailabilityZone: us-west-2a}}
  give a self-managed group another role:
    before: {group: {type: NodeGroupV2, properties: {cluster: "${cluster}", nodeRole: "${nodeRole}"}}}
    edit: {group: {nodeRole: "${otherNodeRole}"}}
  remove one of two groups on a role:
    before: &sharing
      prod: *bare
      managed: {type: ManagedNodeGroup, properties: {cluster: "${prod}", nodeRole: "${nodeRole}"}}
      own: {type: NodeGroupV2, properties: {cluster: "${prod}", nodeRole: "${nodeRole}"}}
    edit: {managed: null}
  move from CONFIG_MAP to both:
    before:
      <<: *sharing
      prod:
        type: Cluster
        properties:
          <<: *bareInputs
          authenticationMode: CONFIG_MAP
          roleMappings: &adminRow
            - {roleArn: &admin "arn:aws:iam::210987654321:role/admin", username: admin, groups: ["system:masters"]}
    edit: {prod: {authenticationMode: API_AND_CONFIG_MAP}}
  move from both to API:
    before:
      <<: *sharing
      prod: {type: Cluster, properties: {<<: *bareInputs, roleMappings: *adminRow}}
    edit:
      prod:
        authenticationMode: API
        roleMappings: null
        accessEntries:
          admin:
            principalArn: *admin
            accessPolicies:
              all:
                policyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy
                accessScope: {type: cluster}
  add a namespace to a policy:
    before:
      prod:
        type: Cluster
        properties:
          <<: *bareInputs
          accessEntries:
            admin:
              principalArn: *admin
              accessPolicies:
                edit:
                  policyArn: &edit arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy
                  accessScope: {type: namespace, namespaces: [apps]}
    edit: {prod: {accessEntries.admin.accessPolicies.edit.accessScope.namespaces: [apps, jobs]}}
  rename a policy:
    before:
      prod:
        type: Cluster
        properties:
          <<: *bareInputs
          accessEntries:
            admin:
              principalArn: *admin
              accessPolicies: {old: &everywhere {policyArn: *edit, accessScope: {type: cluster}}}
    edit: {prod: {accessEntries.admin.accessPolicies: {new: *everywhere}}}
  give the CNI its own role:
    before: {prod: *withNodes}
    edit: {prod: {vpcCniOptions: {usePodIdentity: true}}}
  upgrade Kubernetes:
    before:
      prod: {type: Cluster, properties: {<<: *bareInputs, version: "1.34"}}
      managed: {type: ManagedNodeGroup, properties: {cluster: "${prod}"}}
      own: {type: NodeGroupV2, properties: {cluster: "${prod}"}}
    edit: {prod: {version: "1.35"}}
  replace a cluster:
    before:
      prod: {type: Cluster, properties: {<<: *bareInputs, name: blue, allowReplacement: true}}
      managed: {type: ManagedNodeGroup, properties: {cluster: "${prod}"}}
    edit: {prod: {name: green}}
  remove the agent's Addon:
    before:
      prod: *withNodes
      agent: {type: Addon, properties: {cluster: "${prod}", addonName: eks-pod-identity-agent}}
      web:
        type: PodIdentity
        properties: &web {cluster: "${prod}", namespace: apps, serviceAccount: web, policies: [AmazonS3ReadOnlyAccess]}
        dependsOn: [agent]
    edit: {agent: null}
    add: {web: {type: PodIdentity, properties: *web}}
  set a proxy under a workload:
    before:
      prod: *bare
      workload:
        type: kubernetes:core/v1:ConfigMap
        provider: ${prod.core.provider}
        properties: {metadata: {name: settings}, data: {colour: blue}}
    edit: {prod: {proxy: "http://proxy.example.com:3128"}}
  add a subnet to the default VPC:
    before:
      prod: {type: Cluster, properties: {skipDefaultNodeGroup: true}}
      managed: {type: ManagedNodeGroup, properties: {cluster: "${prod}"}}
    meanwhile: a private subnet is added to the default VPC
    movesNothing: true
  change a subnet's routes:
    before:
      prod: {type: Cluster, properties: {skipDefaultNodeGroup: true, subnetIds: "${publicSubnets}"}}
      managed: {type: ManagedNodeGroup, properties: {cluster: "${prod}"}}
    meanwhile: a public subnet gets private routes
    movesNothing: true
  pin the release in use:
    before: {group: {type: ManagedNodeGroup, properties: {cluster: "${cluster}", imageRefresh: november}}}
    edit: {group: {imageRefresh: null, releaseVersion: 1.35.0-20261101}}
    movesNothing: true
  change the nodes of a running Karpenter:
    before: &karpenter
      prod: *withNodes
      karpenter: {type: Karpenter, properties: {cluster: "${prod}"}}
      nodes:
        type: kubernetes:helm.sh/v3:Release
        provider: ${prod.core.provider}
        properties: {name: nodes, chart: ./nodes, values: {nodeClassSpec: "${karpenter.nodeClassSpec}"}}
    edit:
      karpenter: {extraNodePolicies: [AmazonSSMManagedInstanceCore], operatingSystem: Bottlerocket, tags: {team: web}}
  give a running Karpenter's nodes another role:
    before: *karpenter
    edit: {karpenter: {rolePath: /karpenter/}}
  add an endpoint under isolated nodes:
    before:
      prod:
        type: Cluster
        properties: {privateSubnetIds: "${isolatedSubnets}", endpointPrivateAccess: true, vpcEndpoints: {}}
    edit: {prod: {vpcEndpoints.extraServices: [ssm]}}
  pin a self-managed group's release in use:
    before: {group: {type: NodeGroupV2, properties: {cluster: "${cluster}"}}}
    edit: {group: {releaseVersion: 1.35.0-20261101}}
    movesNothing: true
  route subnets in the update that uses them:
    before: {}
    add:
      routeA:
        type: &association aws:ec2/routeTableAssociation:RouteTableAssociation
        properties: {subnetId: "${isolatedSubnets.0}", routeTableId: "${privateRouteTable}"}
      routeB: {type: *association, properties: {subnetId: "${isolatedSubnets.1}", routeTableId: "${privateRouteTable}"}}
      prod:
        type: Cluster
        properties:
          skipDefaultNodeGroup: true
          subnetIds: ["${routeA.subnetId}", "${routeB.subnetId}", "${publicSubnets.0}", "${publicSubnets.1}"]
      managed: {type: ManagedNodeGroup, properties: {cluster: "${prod}"}}

# Where walks start, with the cluster's defaults and authentication mode chosen by the seed.
walk:
  cluster: {type: Cluster, properties: {privateSubnetIds: "${privateSubnets}", createInstanceRole: true}}
  managed: {type: ManagedNodeGroup, properties: {cluster: "${cluster}"}}
  own: {type: NodeGroupV2, properties: {cluster: "${cluster}"}}
  metrics: {type: Addon, properties: {cluster: "${cluster}", addonName: metrics-server}}
  web: {type: PodIdentity, properties: {<<: *web, cluster: "${cluster}"}}
