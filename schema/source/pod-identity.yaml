resources:
  PodIdentity:
    about: >-
      Gives one service account AWS permissions through EKS Pod Identity: a role, its association, and the agent if
      the cluster lacks it. It does not create the service account.
    example: |
      resources:
        cluster:
          type: eks:Cluster
        reader:
          type: eks:PodIdentity
          properties:
            cluster: ${cluster}
            namespace: reports
            serviceAccount: reader
            policies: [AmazonS3ReadOnlyAccess]
    inputs:
      include: [target, workload, governance]
      properties:
        namespace:
          type: string
          required: true
          about: The service account's namespace.
          change: replaces the association
        targetRoleArn:
          type: string
          about: >-
            A role, in any account, that pods get in place of the association's own. A role that the component makes
            is allowed to assume it, and needs no policies. The target must trust that role for `sts:AssumeRole` and
            `sts:TagSession`. It needs pulumi-aws v7.
          change: in place; removing it replaces the association
        disableSessionTags:
          type: boolean
          about: Leaves out the tags that EKS puts on the pods' sessions. `true` needs pulumi-aws v7.
          default: "`false`"
          change: in place
        tags:
          type: map<string>
          about: Tags for the role and the association. They win over the cluster's.
          change: in place
    outputs:
      properties:
        roleArn:
          type: string
          required: true
          about: The ARN of the role that the pods get, or through which they get `targetRoleArn`.
        externalId:
          type: string
          required: true
          about: What the trust policy of `targetRoleArn` can require as `sts:ExternalId`. It is empty with no target.
        association:
          type: aws.eks.PodIdentityAssociation
          required: true
          about: The association. Make workloads depend on it, since only pods that start after it get credentials.

sets:
  workload:
    title: Permissions
    properties:
      serviceAccount:
        type: string
        required: true
        about: The name of the Kubernetes service account.
        change: replaces the association
      policies:
        type: list<string>
        about: >-
          Policies to attach to a new role. Each is an ARN, or the name of an AWS managed policy with its path, such as
          `service-role/AmazonEBSCSIDriverPolicy`, which is then found in the cluster's partition.
        change: in place
      inlinePolicy:
        type: string
        about: An IAM policy document, as JSON, to put inline on the new role.
        change: in place
      roleArn:
        type: string
        about: The ARN of your own role, which must trust `pods.eks.amazonaws.com`. Not with `policies` or `inlinePolicy`.
        change: in place
