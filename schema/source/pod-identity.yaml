resources:
  PodIdentity:
    about: >-
      Gives one service account AWS permissions through EKS Pod Identity: a role, its association, and the agent if
      the cluster lacks it. It does not create the service account. A `preset` supplies all that a common controller
      needs.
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
      include: [target, workload, controller, preset, governance]
      properties:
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
      amend:
        namespace:
          default: the preset's; required without one
        serviceAccount:
          default: the preset's; required without one
    outputs:
      include: [controllerOutputs]
      properties:
        externalId:
          type: string
          required: true
          about: What the trust policy of `targetRoleArn` can require as `sts:ExternalId`. It is empty with no target.
        association:
          type: aws.eks.PodIdentityAssociation
          required: true
          about: >-
            The association. Make workloads depend on it, since only pods that start after it get credentials.
            With `irsa` there is none.

sets:
  workload:
    title: Permissions
    properties:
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

  controller:
    title: Service account
    properties:
      namespace:
        type: string
        about: The service account's namespace.
        change: replaces the association
      serviceAccount:
        type: string
        about: The name of the Kubernetes service account.
        change: replaces the association
      irsa:
        type: plain<boolean>
        about: >-
          Has the role trust the cluster's OIDC provider in place of Pod Identity, as pods on Fargate need. The cluster
          needs `createOidcProvider`, and the service account the annotation that `chartValues` has.
        default: "`false`"
        change: in place; running pods lose their credentials until you restart them
      tags:
        type: map<string>
        about: Tags for all that the component creates. They win over the cluster's.
        change: in place

  controllerOutputs:
    properties:
      roleArn:
        type: string
        required: true
        about: The ARN of the role that the pods get, or through which they get another.
      namespace:
        type: string
        required: true
        about: The namespace to install the chart in.
      serviceAccount:
        type: string
        required: true
        about: The name of the service account.
      chartValues:
        type: map<any>
        required: true
        about: The values that the controller's Helm chart needs in this cluster, its service account among them.

  preset:
    title: Presets
    properties:
      preset:
        type: string | ControllerPreset
        about: >-
          A controller whose permissions, namespace, service account and chart values are known. `policies` and
          `inlinePolicy` add to them.
        change: in place, but another namespace or service account replaces the association
      hostedZoneIds:
        type: list<string>
        about: The Route 53 zones that `ExternalDns` or `CertManager` may change. Both need it.
        change: in place
      secretArns:
        type: list<string>
        about: The secrets in Secrets Manager that `ExternalSecrets` may read. Each may end in `*`.
        change: in place
      parameterArns:
        type: list<string>
        about: The parameters in Systems Manager that `ExternalSecrets` may read. Each may end in `*`.
        change: in place
      kmsKeyArns:
        type: list<string>
        about: Your own KMS keys with which `ExternalSecrets` may decrypt those.
        change: in place

types:
  ControllerPreset:
    about: The controllers that `PodIdentity` knows.
    enum:
      - {name: LoadBalancerController, value: LoadBalancerController, about: The AWS Load Balancer Controller.}
      - {name: ExternalDns, value: ExternalDns, about: "external-dns, for Route 53."}
      - {name: CertManager, value: CertManager, about: "cert-manager, for DNS challenges in Route 53."}
      - {name: ClusterAutoscaler, value: ClusterAutoscaler, about: Cluster Autoscaler.}
      - {name: ExternalSecrets, value: ExternalSecrets, about: The External Secrets Operator.}
