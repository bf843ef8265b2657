# A value for every property in the schema, by component or object type. The test deploys a component without the
# property and then with it, and wants the children to differ.
#
#   value:        what to set. For an object it is also where the object's own properties are tried.
#   with:         what to set beside it in both runs; null removes.
#   refusedAt:    the property is expected to be refused instead, at this path.
#   actsLater:    it acts only on what is running, as this test of tests/engine or tests/nodes shows.
#   classicWarns: under the classic defaults it is expected only to be warned of, with these words.
#   classicStrands: under those defaults it is accepted, and the nodes would not join.
#   underSecureV3: another sample for that set, whose default the value is.
#
# References are to probe/fixtures.yaml and to the clusters in effect_test.go.

# What each component starts from.
base:
  Cluster: {with: {privateSubnetIds: "${privateSubnets}"}}
  NodeGroupV2: {with: {cluster: "${cluster}"}}
  ManagedNodeGroup: {with: {cluster: "${cluster}"}}
  Addon: {with: {cluster: "${withNodes}", addonName: metrics-server}}
  VpcCniAddon: {with: {clusterName: "${noCNI.name}"}}
  PodIdentity: {with: {cluster: "${cluster}", namespace: apps, serviceAccount: web, policies: [AmazonS3ReadOnlyAccess]}}
  Karpenter: {with: {cluster: "${cluster}"}}
  NodeTerminationHandler: {with: {cluster: "${cluster}"}}
  Access: {with: {cluster: "${cluster}", permissionSet: Developers, policies: [Edit]}}
  NodeGroupSecurityGroup:
    with: {eksCluster: "${cluster.eksCluster}", clusterSecurityGroup: "${securityGroup}", vpcId: "${customVpc}"}

governance: &governance
  permissionsBoundary: {value: "arn:aws:iam::210987654321:policy/boundary"}
  rolePath: {value: /eks/}
  tags: &tags {value: {team: platform}}

target: &target
  cluster: {value: "${otherCluster}"}
  clusterName: {value: "${otherCluster.name}", with: {cluster: null, clusterName: "${cluster.name}"}}

Cluster:
  <<: *governance
  accessEntries: {value: {admin: {principalArn: "arn:aws:iam::210987654321:role/admin"}}}
  adopt: &adopt {value: false, actsLater: TestAnAdoptedClusterIsLikeAnyOther}
  imageRefresh: {value: december, actsLater: TestTheClustersImageRefreshRollsOnlyOntoANewerImage}
  ignoreRules: &ignoreRules {value: [vpc-dns], actsLater: TestARuleCanBeSwitchedOff}
  addonRefresh: &refresh {value: december, actsLater: TestAddonVersionsMoveOnlyWhenAsked, classicWarns: keeps no add-on versions}
  allowReplacement: &on {value: true}
  authenticationMode: {value: API}
  autoMode: {value: {enabled: true}}
  bootstrapClusterCreatorAdminPermissions: &off {value: false}
  bootstrapSelfManagedAddons: *off
  capabilities: {value: {kro: {}}, with: {skipDefaultNodeGroup: true}}
  clusterSecurityGroup: {value: "${securityGroup}"}
  clusterSecurityGroupTags: *tags
  clusterTags: *tags
  controlPlaneEgressMode: {value: CUSTOMER_ROUTED}
  controlPlaneScalingConfig: {value: {tier: tier-xl}}
  controlPlaneSubnetIds: {value: "${publicSubnets}"}
  corednsAddonOptions:
    value: {configurationValues: {replicaCount: 3}}
    with: &noCopies {bootstrapSelfManagedAddons: false, skipDefaultSecurityGroups: true}
  createEncryptionKey: *on
  createInstanceRole: {value: true, with: {skipDefaultNodeGroup: true}}
  createOidcProvider: *on
  creationRoleProvider: {value: {role: "${nodeRole}"}, refusedAt: creationRoleProvider}
  customInstanceRolePolicy: &policy {value: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'}
  defaultAddonsToRemove: {value: [kube-proxy]}
  defaults: &ownDefaults {value: classic, with: {defaults: secure}}
  deletionProtection: *on
  desiredCapacity: {value: 1}
  enableConfigMapMutable: *on
  enabledClusterLogTypes: {value: [audit]}
  encryptionConfigKeyArn: {value: "${key.arn}"}
  endpointPrivateAccess: {value: true, underSecureV3: {value: false}}
  endpointPublicAccess: {value: false, with: {endpointPrivateAccess: true}}
  extraNodePolicies: &extraPolicies {value: [AmazonSSMManagedInstanceCore]}
  fargate: {value: {}}
  fargateProfiles: {value: {jobs: {selectors: [{namespace: batch}]}}}
  forceUpdateVersion: *on
  gpu: *on
  hybridNodes: {value: {nodeCidrs: [192.168.0.0/24]}, with: {skipDefaultNodeGroup: true}}
  identityProvider:
    value: {issuerUrl: "https://login.example.com", clientId: kubernetes}
    with: {skipDefaultNodeGroup: true}
  instanceProfileName: {value: "${profile.name}"}
  instanceRole: {value: "${nodeRole}"}
  instanceRoles: {value: ["${nodeRole}"], with: {skipDefaultNodeGroup: true}}
  instanceType: {value: m6i.large}
  ipFamily: {value: ipv6}
  kubeProxyAddonOptions:
    value: {configurationValues: {mode: ipvs}}
    with: &bare {<<: *noCopies, skipDefaultNodeGroup: true}
  kubeApiServerConfig: {value: {eventTtl: 30m}, with: *bare}
  kubeControllerManagerConfig:
    value: {podGcControllerConfig: {terminatedPodGcThreshold: 10000}}
    with: {<<: *bare, controlPlaneScalingConfig: {tier: tier-xl}}
  kubeSchedulerConfig: {value: {nodeResourcesFit: {scoringStrategy: {type: MostAllocated}}}, with: *bare}
  kubernetesServiceIpAddressRange: {value: 172.21.0.0/16}
  logKmsKeyArn: {value: "arn:aws:kms:us-west-2:111122223333:key/logs"}
  logRetentionInDays: {value: 30}
  maxSize: {value: 5}
  minSize: {value: 0}
  name: {value: production}
  nodeAmiId: {value: "${bottlerocketImage}"}
  nodeAssociatePublicIpAddress: *off
  nodeGroupOptions: {value: {maxSize: 3}, with: {skipDefaultSecurityGroups: true}}
  nodePublicKey: &publicKey {value: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGV4YW1wbGVleGFtcGxlZXhhbXBsZWV4YW1wbGUh ops}
  nodeRootVolumeEncrypted: *off
  nodeRootVolumeSize: {value: 80}
  nodeSecurityGroupTags: *tags
  nodeSubnetIds: &oneSubnet {value: ["${privateSubnets.0}"]}
  nodeUserData: &script {value: "#!/bin/bash\necho hello\n"}
  podIdentityAgentOptions: {value: {}, with: *bare}
  podSubnetIds: {value: "${publicSubnets}", with: {privateSubnetIds: ["${privateSubnets.0}", "${privateSubnets.1}"]}}
  primarySecurityGroupTags: *tags
  privateAccessCidrs: {value: [192.168.0.0/16], with: {endpointPrivateAccess: true}}
  privateAccessSecurityGroupIds: {value: ["${securityGroup.id}"], with: {endpointPrivateAccess: true}}
  privateSubnetIds: {value: ["${privateSubnets.0}", "${privateSubnets.1}"]}
  providerCredentialOpts: {value: {profileName: staging}}
  proxy: {value: "http://proxy.example.com:3128", classicWarns: applies only to writes to aws-auth}
  publicAccessCidrs: {value: [198.51.100.0/24]}
  publicSubnetIds: {value: "${publicSubnets}"}
  roleMappings: {value: [{roleArn: "arn:aws:iam::210987654321:role/admin", username: admin, groups: [admins]}]}
  serviceRole: {value: "${serviceRole}"}
  skipDefaultNodeGroup: *on
  skipDefaultSecurityGroups: *on
  skipKubernetesProvider: *on
  storageClasses: {value: {fast: {type: io1}}, with: *bare}
  subnetIds: {value: "${publicSubnets}", with: {privateSubnetIds: null}}
  upgradePolicy: {value: {supportType: EXTENDED}}
  useDefaultVpcCni: *on
  userMappings: {value: [{userArn: "arn:aws:iam::210987654321:user/ana", username: ana, groups: [admins]}]}
  version: {value: "1.34"}
  vpcCniOptions: {value: {warmEniTarget: 2}, with: *bare}
  vpcEndpoints: {value: {}, with: *bare}
  # The subnets say which VPC it is, so the input can only agree with them or be wrong.
  vpcId: {value: "${defaultVpc}", refusedAt: privateSubnetIds}
  zonalShiftConfig: {value: {enabled: true}}

groupOptions: &groupOptions
  <<: *governance
  amiId: {value: "${bottlerocketImage}"}
  amiType: {value: BOTTLEROCKET_x86_64}
  autoScalingGroupTags: *tags
  bootstrapExtraArgs: {value: --use-max-pods false, with: {operatingSystem: Ubuntu}}
  bottlerocketSettings: {value: {settings: {motd: hello}}, with: {operatingSystem: Bottlerocket}}
  capacityReservation: {value: {preference: open}}
  capacityType: {value: SPOT}
  clusterAutoscaler: *on
  enableDetailedMonitoring: *on
  enableEfaSupport: {value: true, refusedAt: placementGroupAvailabilityZone}
  extraNodePolicies: *extraPolicies
  extraNodeSecurityGroupIds: {value: ["${securityGroup.id}"]}
  extraNodeSecurityGroups: {value: ["${securityGroup}"]}
  extraVolumes: {value: [{deviceName: /dev/xvdf, volumeSize: 100}]}
  gpu: *on
  ignoreScalingChanges: *on
  imageRefresh:
    {value: december, actsLater: TestARefreshMovesEachKindOfNode, classicWarns: take the newest image on every update}
  instanceTypes: {value: [m6i.large, m5.large]}
  keyName: {value: ops}
  kubeletExtraArgs: {value: --max-pods=58}
  labels: {value: {role: web}}
  launchTemplateTagSpecifications: {value: [{resourceType: volume, tags: {backup: daily}}]}
  manageNodeAccess: *off
  ignoreRules: *ignoreRules
  metadataOptions: {value: {httpPutResponseHopLimit: 2}}
  nodeAssociatePublicIpAddress: *off
  nodeProxy: {value: {url: "http://proxy.example.com:3128"}}
  nodePublicKey: *publicKey
  nodeRole: {value: "${nodeRole}"}
  nodeRoleArn: {value: "${nodeRole.arn}"}
  nodeRootVolumeDeleteOnTermination: *off
  nodeRootVolumeEncrypted: *off
  nodeRootVolumeIops: {value: 4000, with: {nodeRootVolumeType: gp3}}
  nodeRootVolumeKmsKeyId: &kmsKey {value: "${key.arn}"}
  nodeRootVolumeSize: {value: 80}
  nodeRootVolumeThroughput: {value: 250, with: {nodeRootVolumeType: gp3}}
  nodeRootVolumeType: {value: gp2}
  nodeUserData: *script
  nodeadmExtraOptions: {value: [{contentType: text/x-shellscript, content: "#!/bin/bash\necho one\n"}]}
  operatingSystem: {value: Bottlerocket}
  placementGroupAvailabilityZone:
    value: us-west-2b
    with: {enableEfaSupport: true, instanceTypes: [c5n.18xlarge], placementGroupAvailabilityZone: us-west-2a}
  preBootstrapUserData: *script
  releaseVersion: &release {value: 1.35.0-20261101}
  useLocalStorage: {value: true, with: {instanceTypes: [m6id.large]}}
  userData: {value: "[settings]\nmotd = 'hello'\n", with: {operatingSystem: Bottlerocket}, classicStrands: true}
  version: {value: "1.34"}
  waitForNodes: {value: true, actsLater: TestNodesThatDoNotJoinFailEveryUpdateUntilTheyDo}
  waitForNodesTimeout: {value: 600, refusedAt: waitForNodesTimeout}

ClusterNodeGroupOptions: &selfManaged
  <<: *groupOptions
  capacityRebalance: *on
  cloudFormationTags: {value: {team: platform}, classicWarns: &ignored "has no effect, as in pulumi-eks"}
  clusterIngressRule:
    value: "${otherRule}"
    with: {nodeSecurityGroup: "${securityGroup}", clusterIngressRule: "${rule}"}
  clusterIngressRuleId:
    value: "${otherRule.id}"
    with: {nodeSecurityGroup: "${securityGroup}", clusterIngressRuleId: "${rule.id}"}
  defaultInstanceWarmup: {value: 60}
  desiredCapacity: {value: 1}
  encryptRootBlockDevice: {value: false, classicWarns: *ignored}
  instanceProfile: {value: "${profile}"}
  instanceProfileName: {value: "${profile.name}"}
  instanceRefresh: {value: {maxHealthyPercentage: 120}}
  instanceType: {value: m6i.large}
  instancesDistribution: {value: {}}
  maxSize: {value: 5}
  minRefreshPercentage: {value: 75}
  minSize: {value: 0}
  nodeSecurityGroup:
    value: "${otherSecurityGroup}"
    with: {nodeSecurityGroup: "${securityGroup}", clusterIngressRule: "${rule}"}
  nodeSecurityGroupId:
    value: "${otherSecurityGroup.id}"
    with: {nodeSecurityGroupId: "${securityGroup.id}", clusterIngressRule: "${rule}"}
  nodeSubnetIds: *oneSubnet
  nodeUserDataOverride: *script
  spotPrice: {value: "0.05"}
  taints: {value: {batch: {effect: PreferNoSchedule}}}
  terminationHandler: *on
  terminationHookTimeout: {value: 300}

NodeGroupV2:
  <<: [*selfManaged, *target]
  defaults: *ownDefaults

ManagedNodeGroup:
  <<: [*groupOptions, *target]
  adopt: *adopt
  defaults: *ownDefaults
  diskSize: {value: 80}
  enableIMDSv2: *off
  forceUpdateVersion: *on
  gpu: {value: true, with: {operatingSystem: AL2023}}
  imageRefresh: {value: december}
  launchTemplate: {value: {id: "${template.id}", version: "1"}}
  nodeGroupName: {value: web}
  nodeGroupNamePrefix: {value: web-}
  nodeRepairConfig: {value: {enabled: true}}
  remoteAccess: {value: {ec2SshKey: ops}}
  scalingConfig: {value: {maxSize: 3}}
  subnetIds: *oneSubnet
  taints: {value: [{key: batch, effect: NO_SCHEDULE}]}
  updateConfig: {value: {maxUnavailable: 2}}
  warmPoolConfig: {value: {}}
  # EKS starts a group whose image it picks at the cluster's version.
  version: {value: "1.34", with: {operatingSystem: Ubuntu}}

addonSettings: &addonSettings
  configurationValues: {value: {resources: {limits: {memory: 200Mi}}}}
  resolveConflictsOnUpdate: {value: PRESERVE}
  resolveConflictsOnCreate: {value: NONE}

CoreDnsAddonOptions: &coreAddon
  <<: *addonSettings
  enabled: {value: false, with: {configurationValues: null}}
  version: &addonVersion {value: v1.34.1-eksbuild.1}
KubeProxyAddonOptions: *coreAddon
PodIdentityAgentOptions: *coreAddon

VpcCniOptions: &cni
  <<: *addonSettings
  addonVersion: *addonVersion
  cniConfigureRpfilter: *on
  cniCustomNetworkCfg: *on
  cniExternalSnat: *on
  customNetworkConfig: {value: true, classicWarns: *ignored}
  disableTcpEarlyDemux: *on
  enableNetworkPolicy: *on
  enablePodEni: *on
  enablePrefixDelegation: *on
  enabled: {value: false, with: {warmEniTarget: null}}
  eniConfigLabelDef: {value: topology.kubernetes.io/zone}
  eniMtu: {value: 1500}
  externalSnat: *on
  logFile: {value: stdout}
  logLevel: {value: INFO}
  nodePortSupport: *on
  pluginLogFile: {value: stderr}
  pluginLogLevel: {value: INFO}
  securityContextPrivileged: *on
  serviceAccountRoleArn: {value: "${podRole.arn}"}
  usePodIdentity: *on
  vethPrefix: {value: pod}
  warmEniTarget: {value: 0}
  warmIpTarget: {value: 5}
  warmPrefixTarget: {value: 2}

VpcCniAddon:
  <<: *cni
  addonRefresh: *refresh
  clusterName: {value: "${otherNoCNI.name}"}
  clusterVersion: {value: "1.34"}
  tags: *tags

Addon:
  <<: *addonSettings
  adopt: *adopt
  addonName: {value: aws-ebs-csi-driver}
  defaults: *ownDefaults
  addonRefresh: *refresh
  addonVersion: *addonVersion
  cluster: {value: "${moreWithNodes}"}
  clusterName: {value: "${moreWithNodes.name}", with: {cluster: null, clusterName: "${withNodes.name}"}}
  bucketNames:
    value: [reports, images]
    with: {addonName: aws-mountpoint-s3-csi-driver, createRole: true, bucketNames: [reports]}
  createRole: {value: true, with: {addonName: aws-ebs-csi-driver}}
  irsa: {value: true, with: {addonName: aws-ebs-csi-driver, createRole: true, cluster: "${withOIDC}"}}
  kmsKeyArns: {value: ["${key.arn}"], with: {addonName: aws-ebs-csi-driver, createRole: true}}
  namespaceConfig: {value: {namespace: monitoring}}
  permissionsBoundary:
    value: "arn:aws:iam::210987654321:policy/boundary"
    with: {podIdentity: &workload {serviceAccount: metrics, policies: [AmazonS3ReadOnlyAccess]}}
  podIdentity: {value: *workload}
  preserve: *on
  rolePath: {value: /eks/, with: {podIdentity: *workload}}
  serviceAccountRoleArn: {value: "${podRole.arn}"}
  tags: *tags

AddonPodIdentity: &podIdentity
  inlinePolicy: *policy
  policies: {value: [AmazonSQSReadOnlyAccess]}
  roleArn: {value: "${podRole.arn}", with: {policies: null, roleArn: "${otherPodRole.arn}"}}
  serviceAccount: {value: reports}

NodeTerminationHandler: &withQueue
  <<: &controller
    <<: [*target, *governance]
    irsa: {value: true, with: {cluster: "${withOIDC}"}}
    namespace: {value: jobs}
    serviceAccount: {value: reports}
  queueKmsKeyArn: {value: "${key.arn}"}

PodIdentity:
  <<: [*podIdentity, *controller]
  adopt: *adopt
  disableSessionTags: *on
  hostedZoneIds: {value: [Z01, Z02], with: {preset: ExternalDns, hostedZoneIds: [Z01]}}
  kmsKeyArns:
    value: ["${key.arn}"]
    with: &secrets {preset: ExternalSecrets, secretArns: ["arn:aws:secretsmanager:*:*:secret:web/*"]}
  parameterArns: {value: ["arn:aws:ssm:*:*:parameter/web/*"], with: *secrets}
  policy: *policy
  preset: {value: LoadBalancerController}
  secretArns: {value: ["arn:aws:secretsmanager:*:*:secret:shop/*"], with: *secrets}
  targetRoleArn: {value: "arn:aws:iam::444455556666:role/reports"}

KarpenterNodeClass: &nodeClass
  nodeRootVolumeIops: {value: 4000}
  nodeRootVolumeSize: {value: 80}
  nodeRootVolumeThroughput: {value: 250}
  operatingSystem: {value: Bottlerocket}
  releaseVersion: *release
  securityGroupIds: {value: ["${securityGroup.id}"]}
  subnetIds: *oneSubnet
  useLocalStorage: *on

Karpenter:
  <<: [*withQueue, *nodeClass]
  extraNodePolicies: *extraPolicies
  version: {value: "1.33"}
  imageRefresh: {value: december, actsLater: TestARefreshMovesEachKindOfNode}
  ignoreRules: *ignoreRules
  nodeClasses: {value: {batch: {}}}

Access:
  <<: *target
  adopt: *adopt
  clusterPolicies: {value: [View]}
  kubernetesGroups: {value: [shop]}
  namespaces: {value: [shop]}
  permissionSet: {value: AdministratorAccess}
  policies: {value: [Admin]}
  principalArn:
    value: "${podRole.arn}"
    with: {permissionSet: null, principalArn: "arn:aws:iam::210987654321:role/admin"}
  tags: *tags
  username: {value: developer}

NodeGroupSecurityGroup:
  clusterSecurityGroup: {value: "${otherSecurityGroup}"}
  # Under the secure defaults the cluster shows only in the tags that it hands down.
  eksCluster: {value: "${taggedCluster.eksCluster}"}
  tags: *tags
  vpcId: {value: "${defaultVpc}", refusedAt: vpcId}

AccessEntry:
  accessPolicies:
    value:
      view: {policyArn: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy", accessScope: {type: cluster}}
  kubernetesGroups: {value: [admins]}
  principalArn: {value: "${podRole.arn}"}
  tags: *tags
  type: {value: EC2_LINUX}
  username: {value: admin}
AccessPolicyAssociation:
  accessScope: {value: {type: namespace, namespaces: [apps]}}
  policyArn: {value: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSEditPolicy"}
AccessPolicyAssociationAccessScope:
  namespaces: {value: [jobs]}
  type: {value: cluster, refusedAt: namespaces}
AddonNamespaceConfig:
  namespace: {value: metrics}
AutoModeOptions:
  allowCustomTags: *on
  computeConfig: {value: {nodePools: [system]}}
  createNodeRole: {value: false, with: {computeConfig: {nodeRoleArn: "${nodeRole.arn}"}}}
  enabled: *off
CapacityReservation:
  id: {value: cr-0123456789abcdef0, with: {preference: null}}
  preference: {value: none}
  resourceGroupArn: {value: "arn:aws:resource-groups:us-west-2:210987654321:group/training", with: {preference: null}}
ClusterComputeConfig:
  nodePools: {value: [general-purpose]}
  nodeRoleArn: {value: "${nodeRole.arn}"}
ControlPlaneScalingConfig:
  tier: {value: tier-2xl}
FargateProfile:
  podExecutionRoleArn: {value: "${fargateRole.arn}"}
  selectors: {value: [{namespace: apps}]}
  subnetIds: *oneSubnet
FargateProfileSelector:
  labels: {value: {runs-on: fargate}}
  namespace: {value: jobs}
HybridNodes:
  nodeCidrs: {value: [192.168.1.0/24]}
  podCidrs: {value: [172.16.0.0/16]}
  trustAnchorArn: {value: "arn:aws:rolesanywhere:us-west-2:210987654321:trust-anchor/racks"}
IdentityProvider:
  clientId: {value: kubectl}
  groupsClaim: {value: groups}
  groupsPrefix: {value: "oidc:", with: {groupsClaim: groups}}
  issuerUrl: {value: "https://other.example.com"}
  requiredClaims: {value: {hd: example.com}}
  usernameClaim: {value: email}
  usernamePrefix: {value: "oidc:"}
InstanceRefresh:
  enabled: {value: false, with: {maxHealthyPercentage: null}}
  instanceWarmup: {value: 120}
  maxHealthyPercentage: {value: 150}
InstancesDistribution:
  onDemandBaseCapacity: {value: 1}
  onDemandPercentageAboveBaseCapacity: {value: 25}
  spotAllocationStrategy: {value: lowest-price}
KubeconfigOptions:
  profileName: {value: production}
  roleArn: {value: "arn:aws:iam::210987654321:role/admin"}
LaunchTemplateTagSpecification:
  resourceType: {value: instance}
  tags: *tags
MetadataOptions:
  httpEndpoint: {value: disabled, refusedAt: httpEndpoint, classicWarns: cannot join without it, classicStrands: true}
  httpProtocolIpv6: {value: enabled}
  httpPutResponseHopLimit: {value: 3}
  httpTokens: {value: optional}
  instanceMetadataTags: {value: disabled, underSecureV3: {value: enabled, refusedAt: instanceMetadataTags}}
NodeGroupLaunchTemplate:
  id: {value: "${otherTemplate.id}"}
  name: {value: "${otherTemplate.name}", with: {id: null, name: "${template.name}"}}
  version: {value: "2", refusedAt: version}
NodeGroupRemoteAccess:
  ec2SshKey: {value: other}
  sourceSecurityGroupIds: {value: ["${securityGroup.id}"]}
NodeGroupTaint:
  effect: {value: NO_EXECUTE}
  key: {value: spot}
  value: {value: "true"}
NodeProxy:
  noProxy: {value: [.example.com]}
  url: {value: "http://other.example.com:3128"}
NodeRepairConfig:
  enabled: *off
  maxParallelNodesRepairedCount: {value: 2}
  maxParallelNodesRepairedPercentage: {value: 10}
  maxUnhealthyNodeThresholdCount: {value: 5}
  maxUnhealthyNodeThresholdPercentage: {value: 30}
  nodeRepairConfigOverrides:
    value:
      - nodeMonitoringCondition: AcceleratedHardwareReady
        nodeUnhealthyReason: NvidiaXID13Error
        minRepairWaitTimeMins: 10
        repairAction: Replace
NodeRepairOverride:
  minRepairWaitTimeMins: {value: 30}
  nodeMonitoringCondition: {value: NetworkingReady}
  nodeUnhealthyReason: {value: NvidiaXID31Error}
  repairAction: {value: Reboot}
WarmPoolConfig:
  maxGroupPreparedCapacity: {value: 4}
  minSize: {value: 1}
  poolState: {value: RUNNING}
  reuseOnScaleIn: *on
Capabilities:
  ack: {value: {}}
  argoCd: {value: {idcInstanceArn: "arn:aws:sso:::instance/ssoins-0123456789abcdef"}}
  kro: {value: {policies: [ReadOnlyAccess]}}
Capability: &capability
  inlinePolicy: *policy
  policies: {value: [AmazonSQSReadOnlyAccess]}
  roleArn: {value: "${capabilityRole.arn}", with: {policies: null}}
ArgoCdCapability:
  <<: *capability
  groups: {value: {group-1: ADMIN}}
  idcInstanceArn: {value: "arn:aws:sso:::instance/ssoins-fedcba9876543210"}
  idcRegion: {value: us-east-1}
  namespace: {value: gitops}
  users: {value: {user-1: VIEWER}}
  vpcEndpointIds: {value: [vpce-0123456789abcdef0]}
KubeApiServerConfig:
  eventTtl: {value: 20m}
  serviceNodePortRange: {value: {minPort: 20000}}
ServiceNodePortRange:
  maxPort: {value: 31000}
  minPort: {value: 25000}
KubeSchedulerConfig:
  nodeResourcesFit: {value: {scoringStrategy: {resources: [{name: cpu, weight: 2}]}}}
NodeResourcesFit:
  scoringStrategy: {value: {resources: [{name: cpu, weight: 3}]}}
ScoringStrategy:
  resources: {value: [{name: cpu, weight: 4}]}
  type: {value: MostAllocated}
ResourceWeight:
  name: {value: memory}
  weight: {value: 5}
KubeControllerManagerConfig:
  horizontalPodAutoscalerControllerConfig: {value: {horizontalPodAutoscalerSyncPeriod: 10s}}
  podGcControllerConfig: {value: {terminatedPodGcThreshold: 11000}}
PodAutoscalerConfig:
  horizontalPodAutoscalerSyncPeriod: {value: 12s}
PodGcConfig:
  terminatedPodGcThreshold: {value: 12000}
NodeVolume:
  deleteOnTermination: *off
  deviceName: {value: /dev/xvdg}
  encrypted: *off
  iops: {value: 4000}
  kmsKeyId: *kmsKey
  throughput: {value: 250}
  volumeSize: {value: 200}
  volumeType: {value: gp2}
NodeadmOptions:
  content: {value: "#!/bin/bash\necho two\n"}
  contentType: {value: text/cloud-boothook}
RoleMapping:
  groups: {value: [viewers]}
  roleArn: {value: "${podRole.arn}"}
  username: {value: viewer}
ScalingConfig:
  desiredSize: {value: 3}
  maxSize: {value: 5}
  minSize: {value: 0}
StorageClass:
  allowVolumeExpansion: *on
  default: *on
  encrypted: *on
  iopsPerGb: {value: 10}
  kmsKeyId: *kmsKey
  metadata: {value: {name: fast}}
  mountOptions: {value: [noatime]}
  provisioner: {value: ebs.csi.aws.com}
  reclaimPolicy: {value: Retain}
  type: {value: gp2}
  volumeBindingMode: {value: WaitForFirstConsumer}
  zones: {value: [us-west-2a]}
Taint:
  effect: {value: NoExecute}
  value: {value: "true"}
UpdateConfig:
  maxUnavailable: {value: 3}
  maxUnavailablePercentage: {value: 25, with: {maxUnavailable: null}}
  updateStrategy: {value: MINIMAL}
UpgradePolicy:
  supportType: {value: STANDARD}
UserMapping:
  groups: {value: [viewers]}
  userArn: {value: "arn:aws:iam::210987654321:user/ben"}
  username: {value: ben}
VpcEndpoints:
  extraServices: {value: [sqs]}
  skipServices: {value: [eks-auth]}
  subnetIds: *oneSubnet
ZonalShiftConfig:
  enabled: *off
