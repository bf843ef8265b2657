resources:
  cluster:
    type: eks:Cluster
    properties: { authenticationMode: API, skipDefaultNodeGroup: true }
  own:
    type: eks:NodeGroupV2
    properties: { cluster: "${cluster}", terminationHookTimeout: 60, desiredCapacity: 1 }
first:
  has: { autoscaling.LifecycleHook: '"heartbeatTimeout": ?60' }
failures:
  - name: the size
    step: update autoscaling.Group
    call: UpdateAutoScalingGroup
    then: DescribeAutoScalingGroups
    set: { own: { maxSize: 1$X } }
    has: { autoscaling.Group: '"maxSize": ?1$X' }
  - name: a tag
    step: update autoscaling.Group
    call: CreateOrUpdateTags
    then: DescribeAutoScalingGroups
    set: { own: { autoScalingGroupTags: { edit: edit-$X } } }
    has: { autoscaling.Group: edit-$X }
  - name: a roll
    step: update autoscaling.Group
    call: UpdateAutoScalingGroup
    then: StartInstanceRefresh
    values: ["1", "2"]
    set: { own: { labels: { edit: edit-$X } } }
    has: { autoscaling.Group: '"rolls": ?$X' }
  - name: a roll, undone with --refresh
    step: update autoscaling.Group
    call: UpdateAutoScalingGroup
    only: denied
    undo: true
    refresh: true
    set: { own: { labels: { edit: edit-$X } } }
    lacks: { autoscaling.Group: '"rolls": ?3' }
  - name: a roll, undone
    step: update autoscaling.Group
    call: UpdateAutoScalingGroup
    only: denied
    undo: true
    set: { own: { labels: { edit: edit-$X } } }
    lacks: { autoscaling.Group: '"rolls": ?3' }
  - name: the hook's timeout
    step: update autoscaling.LifecycleHook
    call: PutLifecycleHook
    then: DescribeLifecycleHooks
    set: { own: { terminationHookTimeout: 10$X } }
    has: { autoscaling.LifecycleHook: '"heartbeatTimeout": ?10$X' }
  - name: a key pair
    step: create ec2.KeyPair
    call: ImportKeyPair
    then: DescribeKeyPairs
    add:
      keyed$X:
        type: eks:NodeGroupV2
        properties:
          cluster: ${cluster}
          nodePublicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHaSw601QLuAPAILOu5mzYiHEjI06gxucUPArdc/9DHt
    has: { ec2.KeyPair: keyed$X, autoscaling.Group: keyed$X }
  - name: a placement group
    step: create ec2.PlacementGroup
    call: CreatePlacementGroup
    then: DescribePlacementGroups
    add:
      close$X:
        type: eks:NodeGroupV2
        properties:
          cluster: ${cluster}
          instanceType: c5n.18xlarge
          enableEfaSupport: true
          placementGroupAvailabilityZone: us-west-2a
    has: { ec2.PlacementGroup: close$X, autoscaling.Group: close$X }
  # The provider would wait ten minutes for the instances, so the test ends its wait.
  - name: a group that launches nothing
    step: create autoscaling.Group
    call: CreateAutoScalingGroup
    then: DescribeAutoScalingGroups
    values: ["3", "4"]
    add:
      large$X:
        type: eks:NodeGroupV2
        properties: { cluster: "${cluster}", desiredCapacity: $X }
    remedy: resume launches
    has: { autoscaling.Group: '"running": ?$X' }
