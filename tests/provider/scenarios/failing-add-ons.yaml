resources:
  cluster:
    type: eks:Cluster
    properties: { authenticationMode: API, skipDefaultNodeGroup: true }
  exporter:
    type: eks:Addon
    properties: { cluster: "${cluster}", addonName: prometheus-node-exporter }
first:
  has: { eks.Addon: prometheus-node-exporter }
failures:
  - name: the configuration
    step: update eks.Addon
    call: UpdateAddon
    set: { exporter: { configurationValues: { podLabels: { edit: edit-$X } } } }
    has: { eks.Addon: edit-$X }
  - name: a new add-on
    step: create eks.Addon
    call: CreateAddon
    values: [eks-node-monitoring-agent, aws-guardduty-agent]
    add: { $X: { type: "eks:Addon", properties: { cluster: "${cluster}", addonName: $X } } }
    order: [DeleteAddon, CreateAddon]
    has: { eks.Addon: $X }
    lacks: { eks.Addon: CREATE_FAILED }
  - name: a new add-on, and a rerun with --refresh
    step: create eks.Addon
    call: CreateAddon
    only: failed
    refresh: true
    add:
      flows: { type: "eks:Addon", properties: { cluster: "${cluster}", addonName: aws-network-flow-monitoring-agent } }
    order: [DeleteAddon, CreateAddon]
    has: { eks.Addon: aws-network-flow-monitoring-agent }
    lacks: { eks.Addon: CREATE_FAILED }
