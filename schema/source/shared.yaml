# Inputs that components of several kinds take.
sets:
  target:
    title: Cluster
    properties:
      cluster:
        type: Cluster | CoreData
        about: The cluster, as the `Cluster` itself or as its `core` output. Give this or `clusterName`.
        change: replaces what this component made, if it names another cluster
      clusterName:
        type: string
        about: >-
          The name of a cluster made by another stack or another tool. Its version, network and authentication mode
          are looked up, so it is enough by itself.
        change: replaces what this component made, if it names another cluster

  ownDefaults:
    title: Defaults
    properties:
      defaults:
        type: DefaultsSet
        about: >-
          The set of defaults for this component alone. In another stack, pass the Cluster's `defaults` output to
          follow it.
        default: that of the Cluster; with `clusterName`, the one that the component has had, or at first the cluster's at its birth
        change: rolls or replaces a group's nodes, and updates anything else in place

  governance:
    title: Roles that are created
    properties:
      permissionsBoundary:
        type: string
        about: The ARN of the IAM policy that bounds every role created here. Node groups and add-ons inherit their cluster's.
        change: in place, but a self-managed group that sets it stops sharing its cluster's role, and rolls
      rolePath:
        type: string
        about: The IAM path of every role created here, such as `/eks/`. Node groups and add-ons inherit their cluster's.
        default: "`/`"
        change: replaces the roles, and so a managed group or an EKS cluster that runs under one

  kubeconfig:
    title: Credentials
    properties:
      profileName:
        type: string
        about: The AWS profile that `aws eks get-token` uses.
        change: in place
      roleArn:
        type: string
        about: The ARN of a role that `aws eks get-token` assumes first.
        change: in place
