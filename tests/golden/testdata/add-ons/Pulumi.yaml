name: test
description: The core add-ons, further ones, and pod identities
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
resources:
  pods:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
        "Principal":{"Service":"pods.eks.amazonaws.com"}}]}
      managedPolicyArns:
        - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
  prod:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      addonRefresh: december
      bootstrapSelfManagedAddons: true
      vpcCniOptions:
        enabled: true
        addonVersion: v1.20.0-eksbuild.1
        resolveConflictsOnCreate: OVERWRITE
        resolveConflictsOnUpdate: PRESERVE
        usePodIdentity: true
        securityContextPrivileged: true
        enableNetworkPolicy: true
        enablePrefixDelegation: true
        enablePodEni: true
        disableTcpEarlyDemux: true
        warmEniTarget: 0
        warmIpTarget: 5
        warmPrefixTarget: 2
        logLevel: INFO
        logFile: stdout
        pluginLogLevel: WARN
        pluginLogFile: stderr
        vethPrefix: pod
        eniMtu: 1500
        eniConfigLabelDef: topology.kubernetes.io/zone
        cniCustomNetworkCfg: true
        cniExternalSnat: true
        nodePortSupport: true
        cniConfigureRpfilter: true
        configurationValues:
          env: {MINIMUM_IP_TARGET: "10"}
          eniConfig: {create: true, region: us-west-2, subnets: {us-west-2a: {id: subnet-0c20000000000000a}}}
      kubeProxyAddonOptions:
        enabled: true
        version: v1.35.0-eksbuild.1
        resolveConflictsOnCreate: OVERWRITE
        resolveConflictsOnUpdate: PRESERVE
        configurationValues: {mode: ipvs}
      corednsAddonOptions:
        enabled: true
        version: v1.12.0-eksbuild.1
        resolveConflictsOnCreate: OVERWRITE
        resolveConflictsOnUpdate: NONE
        configurationValues: {replicaCount: 3}
      podIdentityAgentOptions:
        enabled: true
        version: v1.3.0-eksbuild.1
        resolveConflictsOnCreate: NONE
        resolveConflictsOnUpdate: NONE
        configurationValues: {priorityClassName: system-node-critical}
  ebs:
    type: eks:Addon
    properties:
      cluster: ${prod}
      addonName: aws-ebs-csi-driver
      addonRefresh: january
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      rolePath: /pods/
      tags: {purpose: storage}
      podIdentity:
        serviceAccount: ebs-csi-controller-sa
        policies: [service-role/AmazonEBSCSIDriverPolicy]
        inlinePolicy: '{"Statement":[{"Effect":"Allow","Action":"kms:Decrypt","Resource":"*"}]}'
  efs:
    type: eks:Addon
    properties:
      cluster: ${prod}
      addonName: aws-efs-csi-driver
      podIdentity: {serviceAccount: efs-csi-controller-sa, roleArn: "${pods.arn}"}
  metrics:
    type: eks:Addon
    properties:
      clusterName: ${prod.name}
      addonName: metrics-server
      addonVersion: v0.8.0-eksbuild.1
      preserve: true
      resolveConflictsOnCreate: OVERWRITE
      resolveConflictsOnUpdate: PRESERVE
      serviceAccountRoleArn: ${pods.arn}
      configurationValues: {replicas: 2, args: ["--v=<2>"]}
  reports:
    type: eks:PodIdentity
    properties:
      cluster: ${prod}
      namespace: apps
      serviceAccount: reports
      policies: [AmazonS3ReadOnlyAccess]
      inlinePolicy: '{"Statement":[{"Effect":"Allow","Action":"sqs:SendMessage","Resource":"*"}]}'
      permissionsBoundary: arn:aws:iam::210987654321:policy/boundary
      rolePath: /pods/
      tags: {purpose: reports}
  shared:
    type: eks:PodIdentity
    properties:
      clusterName: ${prod.name}
      namespace: apps
      serviceAccount: shared
      roleArn: ${pods.arn}
  bare:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      skipDefaultNodeGroup: true
      skipDefaultSecurityGroups: true
      useDefaultVpcCni: true
      defaultAddonsToRemove: [coredns]
  cni:
    type: eks:VpcCniAddon
    properties:
      clusterName: ${bare.name}
      clusterVersion: ${bare.version}
      addonRefresh: january
      serviceAccountRoleArn: ${pods.arn}
      customNetworkConfig: true
      externalSnat: true
      tags: {purpose: network}
