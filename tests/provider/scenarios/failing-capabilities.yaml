resources:
  cluster:
    type: eks:Cluster
    properties: { authenticationMode: API, skipDefaultNodeGroup: true }
first:
  has: { eks.Cluster: API }
failures:
  - name: kro
    step: create eks.Capability
    call: CreateCapability
    only: denied
    set: { cluster: { capabilities: { kro: {} } } }
    has: { eks.Capability: KRO }
  - name: ACK
    step: create eks.Capability
    call: CreateCapability
    only: failed
    set: { cluster: { capabilities: { kro: {}, ack: { policies: [AmazonS3FullAccess] } } } }
    remedy: delete failed capabilities
    has: { eks.Capability: ACK }
    lacks: { eks.Capability: CREATE_FAILED }
