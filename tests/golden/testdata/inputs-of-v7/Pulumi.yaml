name: test
description: Every input that needs pulumi-aws v7
runtime: yaml
config:
  defaults: {type: string, default: secure-v3}
resources:
  capabilityRole:
    type: aws:iam:Role
    properties:
      assumeRolePolicy: >-
        {"Statement":[{"Effect":"Allow","Action":["sts:AssumeRole","sts:TagSession"],
        "Principal":{"Service":"capabilities.eks.amazonaws.com"}}]}
  prod:
    type: eks:Cluster
    properties:
      adopt: false
      defaults: ${defaults}
      authenticationMode: API
      skipDefaultNodeGroup: true
      deletionProtection: true
      forceUpdateVersion: true
      controlPlaneScalingConfig: {tier: tier-xl}
      controlPlaneEgressMode: CUSTOMER_ROUTED
      kubeApiServerConfig: {eventTtl: 30m, serviceNodePortRange: {minPort: 20000, maxPort: 31000}}
      kubeSchedulerConfig:
        nodeResourcesFit: {scoringStrategy: {type: MostAllocated, resources: [{name: cpu, weight: 2}]}}
      kubeControllerManagerConfig:
        horizontalPodAutoscalerControllerConfig: {horizontalPodAutoscalerSyncPeriod: 10s}
        podGcControllerConfig: {terminatedPodGcThreshold: 10000}
      capabilities:
        argoCd:
          idcInstanceArn: arn:aws:sso:::instance/ssoins-0123456789abcdef
          idcRegion: us-east-1
          namespace: gitops
          groups: {group-1: ADMIN}
          users: {user-1: ADMIN, user-2: VIEWER}
          vpcEndpointIds: [vpce-0123456789abcdef0]
          policies: [AmazonS3ReadOnlyAccess]
          inlinePolicy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
        ack: {policies: [AmazonSQSReadOnlyAccess], inlinePolicy: '{"Statement":[{"Effect":"Allow","Action":"sqs:*","Resource":"*"}]}'}
        kro: {roleArn: "${capabilityRole.arn}"}
  gitops:
    type: eks:Cluster
    properties:
      defaults: ${defaults}
      authenticationMode: API
      skipDefaultNodeGroup: true
      skipDefaultSecurityGroups: true
      capabilities:
        argoCd: {idcInstanceArn: "arn:aws:sso:::instance/ssoins-0123456789abcdef", roleArn: "${capabilityRole.arn}"}
  byCount:
    type: eks:ManagedNodeGroup
    properties:
      adopt: false
      cluster: ${prod}
      updateConfig: {updateStrategy: MINIMAL}
      warmPoolConfig: {minSize: 1, maxGroupPreparedCapacity: 4, poolState: RUNNING, reuseOnScaleIn: true}
      nodeRepairConfig:
        enabled: true
        maxParallelNodesRepairedCount: 2
        maxUnhealthyNodeThresholdCount: 5
        nodeRepairConfigOverrides:
          - nodeMonitoringCondition: AcceleratedHardwareReady
            nodeUnhealthyReason: NvidiaXID13Error
            minRepairWaitTimeMins: 10
            repairAction: Reboot
  byShare:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${prod}
      nodeRepairConfig: {enabled: true, maxParallelNodesRepairedPercentage: 10, maxUnhealthyNodeThresholdPercentage: 30}
  metrics:
    type: eks:Addon
    properties:
      adopt: false
      cluster: ${prod}
      addonName: metrics-server
      namespaceConfig: {namespace: monitoring}
    options:
      dependsOn: ["${byCount}"]
  reports:
    type: eks:PodIdentity
    properties:
      adopt: false
      cluster: ${prod}
      namespace: shop
      serviceAccount: reports
      targetRoleArn: arn:aws:iam::444455556666:role/reports
      disableSessionTags: true
      policy: '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
