# Specimens of the attributes that only pulumi-aws v7 has. specimens.yaml explains the format.

aws:eks/cluster:Cluster:
  - name: prod
    roleArn: &roleArn arn:aws:iam::111122223333:role/one
    vpcConfig: {subnetIds: [subnet-1]}
    deletionProtection: true
    controlPlaneScalingConfig: {tier: tier-xl -> tier-8xl}

aws:eks/nodeGroup:NodeGroup:
  - <<: &group
      clusterName: prod
      nodeRoleArn: *roleArn
      subnetIds: [subnet-1]
      scalingConfig: {minSize: 1, desiredSize: 2, maxSize: 4}
    amiType: WINDOWS_CORE_2025_x86_64 -> BOTTLEROCKET_x86_64_NVIDIA_FIPS
    updateConfig: {maxUnavailable: 1, updateStrategy: DEFAULT -> MINIMAL}
    nodeRepairConfig: {enabled: true, maxParallelNodesRepairedCount: 1, maxUnhealthyNodeThresholdCount: 3}
  - <<: *group
    nodeRepairConfig: {enabled: true, maxParallelNodesRepairedPercentage: 10, maxUnhealthyNodeThresholdPercentage: 30}
  - <<: *group
    nodeRepairConfig:
      enabled: true
      nodeRepairConfigOverrides:
        - nodeMonitoringCondition: NetworkingReady
          nodeUnhealthyReason: InterfaceNotUp
          minRepairWaitTimeMins: 10
          repairAction: Replace -> Reboot

aws:eks/capability:Capability:
  - clusterName: prod
    capabilityName: kro
    type: KRO -> ACK
    roleArn: *roleArn
    deletePropagationPolicy: RETAIN -> RETAIN
    tags: {team: a}
  - clusterName: prod
    capabilityName: argocd
    type: ARGOCD -> KRO
    roleArn: *roleArn
    deletePropagationPolicy: RETAIN -> RETAIN
    configuration:
      argoCd:
        namespace: argocd
        awsIdc: {idcInstanceArn: "arn:aws:sso:::instance/ssoins-1", idcRegion: us-east-1 -> us-west-2}
        networkAccess: {vpceIds: [vpce-1]}
        rbacRoleMappings: [{role: ADMIN -> VIEWER, identities: [{id: one, type: SSO_USER -> SSO_GROUP}]}]

aws:eks/addon:Addon:
  - {clusterName: prod, addonName: metrics-server, namespaceConfig: {namespace: monitoring}}

aws:eks/podIdentityAssociation:PodIdentityAssociation:
  - clusterName: prod
    namespace: web
    serviceAccount: app
    roleArn: *roleArn
    targetRoleArn: arn:aws:iam::444455556666:role/two
    disableSessionTags: true
