sets:
  access:
    title: Access
    properties:
      authenticationMode:
        type: plain<AuthenticationMode>
        about: >-
          Where EKS looks up who may use the cluster. It moves one way, one step in each update: `CONFIG_MAP`, then
          `API_AND_CONFIG_MAP`, then `API`.
        default: "`API_AND_CONFIG_MAP` for a new cluster; an existing one keeps its mode"
        change: in place
      bootstrapClusterCreatorAdminPermissions:
        type: boolean
        about: Makes whoever creates the cluster its administrator.
        default: "`true`"
        change: no effect once the cluster exists
      accessEntries:
        type: plain<map<plain<AccessEntry>>>
        about: >-
          Access entries for people and tools, under names of your choice. Node groups get their own, so need none
          here. Not in `CONFIG_MAP` mode.
        change: in place
      roleMappings:
        type: list<RoleMapping>
        about: >-
          IAM roles to write to the aws-auth ConfigMap, beside the rows of others. The deployment must be able to
          reach the Kubernetes API. Not in `API` mode.
        change: in place
      userMappings:
        type: list<UserMapping>
        about: >-
          IAM users to write to the aws-auth ConfigMap, beside the rows of others. The deployment must be able to
          reach the Kubernetes API. Not in `API` mode.
        change: in place
      instanceRole:
        type: aws.iam.Role
        about: Your own role for the default group's nodes. Not with `instanceRoles`.
        default: a new role; see `createInstanceRole`
        change: rolls the nodes that use it
      instanceRoles:
        type: list<aws.iam.Role>
        about: >-
          Roles whose Linux nodes may join, such as Karpenter's. Node groups get access for their own roles, so
          these need not be listed.
        change: in place
      createInstanceRole:
        type: plain<boolean>
        about: Creates a node role and its instance profile, which self-managed groups inherit. They stay if the default group is skipped later.
        default: "`true`, unless `skipDefaultNodeGroup`, `instanceRole` or `instanceRoles` is set, or the default group brings its own"
        change: rolls the self-managed groups that inherit the profile
      customInstanceRolePolicy:
        type: string
        about: An IAM policy document, as JSON, to put inline on the node role that the cluster creates.
        change: in place
      createOidcProvider:
        type: boolean
        about: Creates the IAM OIDC provider that IAM roles for service accounts need. `PodIdentity` does without one.
        default: "`false`"
        change: in place
      identityProvider:
        type: plain<IdentityProvider>
        about: An OpenID Connect provider of your own, whose users may sign in beside IAM's. Your RBAC gives them rights.
        change: replaces the provider's association, which leaves its users out for up to an hour
      extraNodePolicies:
        type: list<string>
        about: >-
          More policies for every node role that the Cluster and its groups create, attached before the nodes boot. Each
          is an ARN, or the name of an AWS managed policy such as `AmazonSSMManagedInstanceCore`.
        change: in place

  identity:
    title: Identity in Kubernetes
    properties:
      username:
        type: string
        required: true
        about: The Kubernetes user name, which may hold a template such as `{{SessionName}}`.
        change: in place
      groups:
        type: list<string>
        about: The Kubernetes groups that the principal is in.
        change: in place

types:
  AuthenticationMode:
    about: Where EKS looks up who may use a cluster.
    enum:
      - {name: ConfigMap, value: CONFIG_MAP, about: Only in the aws-auth ConfigMap. Letting nodes in needs the Kubernetes API.}
      - {name: Api, value: API, about: Only in access entries. There is no way back from this mode.}
      - {name: ApiAndConfigMap, value: API_AND_CONFIG_MAP, about: "In access entries first, then in the aws-auth ConfigMap."}

  AccessEntry:
    about: Lets one IAM principal use a cluster.
    change: in place
    properties:
      principalArn:
        type: string
        required: true
        about: The ARN of an IAM role or user, with its path. A principal has one entry at most.
        change: replaces the entry
      type:
        type: AccessEntryType
        about: What the principal is. EKS decides the user name and the groups of every type but `STANDARD`.
        default: "`STANDARD`"
        change: replaces the entry
      username:
        type: string
        about: The principal's user name in Kubernetes.
        default: one that EKS derives from the ARN
      kubernetesGroups:
        type: list<string>
        about: Groups for your own RBAC bindings to refer to. None may begin with `system:`.
      accessPolicies:
        type: plain<map<AccessPolicyAssociation>>
        about: EKS access policies that give the principal permissions, under names of your choice.
      tags:
        type: map<string>
        about: Tags for the entry.

  AccessEntryType:
    about: What the principal of an access entry is. A newer type, such as `HYPERPOD_LINUX`, is passed on with a warning.
    enum:
      - {name: Standard, value: STANDARD, about: A person or a tool.}
      - {name: FargateLinux, value: FARGATE_LINUX, about: The pod execution role of a Fargate profile.}
      - {name: EC2Linux, value: EC2_LINUX, about: The role of Linux or Bottlerocket nodes.}
      - {name: EC2Windows, value: EC2_WINDOWS, about: The role of Windows nodes.}
      - {name: EC2, value: EC2, about: The role of an Auto Mode node class.}
      - {name: HybridLinux, value: HYBRID_LINUX, about: The role of hybrid nodes.}

  AccessPolicyAssociation:
    about: Gives an access entry one of EKS's access policies.
    change: replaces the association
    properties:
      policyArn:
        type: string
        required: true
        about: An EKS access policy, not an IAM policy, such as `arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy`.
      accessScope:
        type: aws.eks.AccessPolicyAssociationAccessScope
        required: true
        about: Where the policy applies. Its `type` is `cluster`, or `namespace` with a list of `namespaces`.

  RoleMapping:
    about: A row of the aws-auth ConfigMap for an IAM role.
    include: [identity]
    properties:
      roleArn:
        type: string
        required: true
        about: The role's ARN.
        change: in place

  UserMapping:
    about: A row of the aws-auth ConfigMap for an IAM user.
    include: [identity]
    properties:
      userArn:
        type: string
        required: true
        about: The user's ARN.
        change: in place

  IdentityProvider:
    about: An OpenID Connect provider whose tokens the API server accepts.
    change: replaces the provider's association
    properties:
      issuerUrl:
        type: string
        required: true
        about: The provider's public `https://` URL, as in its tokens' `iss` claim.
      clientId:
        type: string
        required: true
        about: The audience that the tokens must have.
      usernameClaim:
        type: string
        about: The claim that holds the user's name.
        default: "`sub`"
      usernamePrefix:
        type: string
        about: What goes before that name. `-` means nothing.
        default: the issuer's URL and `#`, unless the claim is `email`
      groupsClaim:
        type: string
        about: The claim that holds the user's groups.
      groupsPrefix:
        type: string
        about: What goes before each group's name, such as `oidc:`.
      requiredClaims:
        type: map<string>
        about: Claims that a token must have, with their values.
