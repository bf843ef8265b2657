example: access-and-pod-identity
first:
  has: { eks.AccessPolicyAssociation: shop, eks.PodIdentityAssociation: catalog, eks.Addon: eks-pod-identity-agent }
edits:
  # A service account takes one association, so an undo would collide with an old one that still awaited its deletion.
  - name: another service account
    set: { catalog: { serviceAccount: search } }
    order: [DeletePodIdentityAssociation, CreatePodIdentityAssociation]
    has: { eks.PodIdentityAssociation: search }
  - name: another policy for the pods
    set: { catalog: { policies: [AmazonSQSReadOnlyAccess] } }
    order: [AttachRolePolicy, DetachRolePolicy]
    has: { iam.RolePolicyAttachment: AmazonSQSReadOnlyAccess }
    lacks: { iam.RolePolicyAttachment: AmazonS3ReadOnlyAccess }
  # EKS keeps one association for a principal and a policy, so deleting the old one last would delete the new one.
  - name: another namespace for the developers
    set:
      cluster: { accessEntries: { developers: { accessPolicies: { edit: { accessScope: { namespaces: [shop, docs] } } } } } }
    order: [DisassociateAccessPolicy, AssociateAccessPolicy]
    has: { eks.AccessPolicyAssociation: docs }
