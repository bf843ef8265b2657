# These children take no change in place but of their tags.
config:
  privateSubnetIds: { type: array, items: { type: string } }
resources:
  cluster:
    type: eks:Cluster
    properties:
      privateSubnetIds: ${privateSubnetIds}
      authenticationMode: API
      skipDefaultNodeGroup: true
      createInstanceRole: true
      createEncryptionKey: true
      createOidcProvider: true
      vpcEndpoints: { skipServices: [ec2, ecr.api, ecr.dkr, s3, eks-auth] }
first:
  has: { ec2.VpcEndpoint: '\.sts' }
failures:
  - name: a key
    step: update kms.Key
    call: TagResource
    about: KeyId
    then: DescribeKey
    set: { cluster: { tags: { edit: edit-$X } } }
    has: { kms.Key: edit-$X }
  - name: an instance profile
    step: update iam.InstanceProfile
    call: TagInstanceProfile
    then: GetInstanceProfile
    set: { cluster: { tags: { edit: edit-$X } } }
    has: { iam.InstanceProfile: edit-$X }
  - name: an OIDC provider
    step: update iam.OpenIdConnectProvider
    call: TagOpenIDConnectProvider
    then: GetOpenIDConnectProvider
    set: { cluster: { tags: { edit: edit-$X } } }
    has: { iam.OpenIdConnectProvider: edit-$X }
  - name: a VPC endpoint
    step: update ec2.VpcEndpoint
    call: CreateTags
    about: vpce-
    then: DescribeVpcEndpoints
    set: { cluster: { tags: { edit: edit-$X } } }
    has: { ec2.VpcEndpoint: edit-$X }
