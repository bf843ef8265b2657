resources:
  cluster:
    type: eks:Cluster
    properties: { authenticationMode: API, skipDefaultNodeGroup: true }
  team:
    type: eks:Access
    properties: { cluster: "${cluster}", permissionSet: Developers, policies: [View], kubernetesGroups: [none] }
  pods:
    type: eks:PodIdentity
    properties:
      cluster: ${cluster}
      namespace: shop
      serviceAccount: catalog
      inlinePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::none/*"}]}'
first:
  has: { iam.RolePolicy: none }
failures:
  - name: a user name
    step: update eks.AccessEntry
    call: UpdateAccessEntry
    then: DescribeAccessEntry
    set: { team: { username: edit-$X } }
    has: { eks.AccessEntry: edit-$X }
  - name: a Kubernetes group
    step: update eks.AccessEntry
    call: UpdateAccessEntry
    only: denied
    set: { team: { kubernetesGroups: [edit-$X] } }
    has: { eks.AccessEntry: edit-$X }
  - name: an access policy
    step: create eks.AccessPolicyAssociation
    call: AssociateAccessPolicy
    then: ListAssociatedAccessPolicies
    values: [Edit, Admin]
    set: { team: { policies: [$X] } }
    has: { eks.AccessPolicyAssociation: AmazonEKS$XPolicy }
  - name: an inline policy
    step: update iam.RolePolicy
    call: PutRolePolicy
    then: GetRolePolicy
    set:
      pods:
        inlinePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::edit-$X/*"}]}'
    has: { iam.RolePolicy: edit-$X }
  - name: a managed policy
    step: create iam.RolePolicyAttachment
    call: AttachRolePolicy
    then: ListAttachedRolePolicies
    values: [S3, SQS]
    set: { pods: { policies: [Amazon$XReadOnlyAccess] } }
    has: { iam.RolePolicyAttachment: Amazon$XReadOnlyAccess }
  - name: a tag on a role
    step: update iam.Role
    call: TagRole
    then: GetRole
    set: { pods: { tags: { edit: edit-$X } } }
    has: { iam.Role: edit-$X }
  - name: the pods' session tags
    step: update eks.PodIdentityAssociation
    call: UpdatePodIdentityAssociation
    only: denied
    set: { pods: { disableSessionTags: true } }
    has: { eks.PodIdentityAssociation: '"disableSessionTags": ?true' }
  - name: a tag that works, with session tags that do not
    step: update eks.PodIdentityAssociation
    call: TagResource
    then: UpdatePodIdentityAssociation
    only: failed
    set: { pods: { disableSessionTags: false, tags: { edit: edit-$X } } }
    has: { eks.PodIdentityAssociation: '"disableSessionTags": ?false' }
