resources:
  Access:
    about: >-
      Lets one team into a cluster: an access entry for its role, and the entry's policies. It works from any stack.
    example: |
      resources:
        cluster:
          type: eks:Cluster
        shop:
          type: eks:Access
          properties:
            cluster: ${cluster}
            permissionSet: Developers
            policies: [Edit]
            namespaces: [shop]
            clusterPolicies: [View]
    inputs:
      include: [target]
      properties:
        principalArn:
          type: string
          about: The ARN of an IAM role or user, with its path. Give this or `permissionSet`.
          change: replaces the entry
        permissionSet:
          type: string
          about: The name of an IAM Identity Center permission set that is assigned in this account. Its role is looked up.
          change: replaces the entry
        policies:
          type: list<string>
          about: >-
            EKS access policies, which apply in `namespaces`. Each is `ClusterAdmin`, `Admin`, `AdminView`, `Edit` or
            `View`, or any policy's whole name or ARN.
          change: in place
        namespaces:
          type: list<string>
          about: The namespaces in which `policies` apply. Each may end in `*`.
          default: the whole cluster
          change: replaces the policies' associations, which takes them away for some seconds
        clusterPolicies:
          type: list<string>
          about: More access policies, which apply in the whole cluster whatever `namespaces` says.
          change: in place
        kubernetesGroups:
          type: list<string>
          about: Groups for your own RBAC bindings.
          change: in place
        username:
          type: string
          about: The name that Kubernetes knows the principal by.
          default: one that EKS derives from the ARN
          change: in place; removing it is refused
        tags:
          type: map<string>
          about: Tags for the entry. They win over the cluster's.
          change: in place
    outputs:
      properties:
        principalArn:
          type: string
          required: true
          about: The ARN of the principal that has the entry.
