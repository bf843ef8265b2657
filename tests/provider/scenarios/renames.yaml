# Left to itself, the bridge deletes whatever the program has named before it makes the replacement.
onAWS: { minutes: 100, dollarsAnHour: 0.30 }
resources:
  cluster:
    type: eks:Cluster
    properties: { name: $RUN-blue, authenticationMode: API, skipDefaultNodeGroup: true }
  general:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${cluster}
      nodeGroupName: first
      clusterAutoscaler: true
      scalingConfig: { minSize: 1, desiredSize: 1, maxSize: 4 }
first:
  has: { eks.NodeGroup: '"desiredSize": ?1' }
edits:
  # With a new bound the provider sends the desired size too, from a state that has not seen the group grow.
  - name: a higher maximum for a group that has grown
    meanwhile: scale out
    set: { general: { scalingConfig: { maxSize: 5 } } }
    has: { eks.NodeGroup: '"desiredSize": ?3' }
    lacks: { eks.NodeGroup: '"maxSize": ?4' }
  - name: another name for that group
    set: { general: { nodeGroupName: second } }
    order: [CreateNodegroup, CreateOrUpdateTags, DeleteTags, DeleteNodegroup]
    has: { eks.NodeGroup: '"desiredSize": ?3' }
    lacks: { eks.NodeGroup: /first/ }
  - name: a replacement under the same name
    set: { general: { capacityType: SPOT } }
    refused: nodeGroupName
  - name: another name for the cluster, without leave
    set: { cluster: { name: $RUN-green } }
    refused: allowReplacement
  - name: another name for the cluster
    set: { cluster: { name: $RUN-green, allowReplacement: true } }
    order:
      - CreateCluster
      - CreateAddon CreateAccessEntry CreateNodegroup CreateOrUpdateTags
      - DeleteTags DeleteNodegroup DeleteAccessEntry DeleteAddon
      - DeleteCluster
    has: { eks.NodeGroup: $RUN-green }
    lacks: { eks.Cluster: $RUN-blue }
