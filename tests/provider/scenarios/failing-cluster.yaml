resources:
  cluster:
    type: eks:Cluster
    properties:
      name: $RUN-logged
      version: "1.32"
      endpointPrivateAccess: true
      authenticationMode: API
      skipDefaultNodeGroup: true
      useDefaultVpcCni: true
      kubeProxyAddonOptions: { enabled: false }
      enabledClusterLogTypes: [api]
      logRetentionInDays: 1
      primarySecurityGroupTags: { edit: none }
first:
  has: { cloudwatch.LogGroup: /aws/eks/$RUN-logged }
failures:
  - name: an upgrade
    step: update eks.Cluster
    call: UpdateClusterVersion
    values: ["1.33", "1.34"]
    set: { cluster: { version: $X } }
    has: { eks.Cluster: '"version": ?"$X"' }
  - name: an upgrade that works, with a setting that does not
    step: update eks.Cluster
    call: UpdateClusterConfig
    only: failed
    set: { cluster: { version: "1.35", upgradePolicy: { supportType: STANDARD } } }
    has: { eks.Cluster: '"supportType": ?"STANDARD"' }
  - name: the addresses that may reach the endpoint
    step: update eks.Cluster
    call: UpdateClusterConfig
    set: { cluster: { publicAccessCidrs: [198.51.$X.0/24] } }
    has: { eks.Cluster: 198.51.$X.0/24 }
  - name: the types of log
    step: update eks.Cluster
    call: UpdateClusterConfig
    only: failed
    set: { cluster: { enabledClusterLogTypes: [audit] } }
    has: { eks.Cluster: '"(enabledClusterLog)?types": ?\["audit"\](, "enabled": true|,")' }
  - name: the retention of logs
    step: update cloudwatch.LogGroup
    call: PutRetentionPolicy
    then: DescribeLogGroups
    values: ["30", "60"]
    set: { cluster: { logRetentionInDays: $X } }
    has: { cloudwatch.LogGroup: '"retentionInDays": ?$X' }
  - name: a tag on our security group
    step: update ec2.SecurityGroup
    call: CreateTags
    then: DescribeSecurityGroups
    set: { cluster: { clusterSecurityGroupTags: { edit: edit-$X } } }
    has: { ec2.SecurityGroup: edit-$X }
  - name: a tag on EKS's security group
    step: update ec2.Tag
    call: CreateTags
    then: DescribeTags
    set: { cluster: { primarySecurityGroupTags: { edit: edit-$X } } }
    has: { ec2.Tag: edit-$X }
  - name: a rule for an office
    step: create ec2.SecurityGroupRule
    call: AuthorizeSecurityGroupIngress
    then: DescribeSecurityGroups
    set: { cluster: { privateAccessCidrs: [192.168.$X.0/24] } }
    remedy: revoke the offices' rules
    has: { ec2.SecurityGroupRule: 192.168.$X.0/24 }
  - name: an identity provider
    step: create eks.IdentityProviderConfig
    call: AssociateIdentityProviderConfig
    then: DescribeIdentityProviderConfig
    set: { cluster: { identityProvider: { issuerUrl: "https://login.example.com", clientId: client-$X } } }
    has: { eks.IdentityProviderConfig: client-$X }
  - name: a second cluster
    step: create eks.Cluster
    call: CreateCluster
    add:
      other$X:
        type: eks:Cluster
        properties: { authenticationMode: API, skipDefaultNodeGroup: true }
    remedy: delete failed clusters
    has: { eks.Cluster: other$X }
    lacks: { eks.Cluster: '"FAILED"' }
