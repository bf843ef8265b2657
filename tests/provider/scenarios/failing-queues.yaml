resources:
  cluster:
    type: eks:Cluster
    properties: { authenticationMode: API, skipDefaultNodeGroup: true }
  drain:
    type: eks:NodeTerminationHandler
    properties: { cluster: "${cluster}" }
first:
  has: { sqs.QueuePolicy: events.amazonaws.com }
failures:
  - name: a tag on a queue
    step: update sqs.Queue
    call: TagQueue
    then: GetQueueAttributes
    set: { drain: { tags: { edit: edit-$X } } }
    has: { sqs.Queue: edit-$X }
  - name: a tag on a rule
    step: update cloudwatch.EventRule
    call: TagResource
    about: ":rule/"
    then: DescribeRule
    set: { drain: { tags: { edit: edit-$X } } }
    has: { cloudwatch.EventRule: edit-$X }
  - name: a queue's policy
    step: create sqs.QueuePolicy
    call: SetQueueAttributes
    then: GetQueueAttributes
    values: ["2", "3"]
    add:
      drain$X:
        type: eks:NodeTerminationHandler
        properties: { cluster: "${cluster}", serviceAccount: drain-$X }
    count: { sqs.QueuePolicy: $X }
  - name: the rules' targets
    step: create cloudwatch.EventTarget
    call: PutTargets
    then: ListTargetsByRule
    values: ["12", "15"]
    add:
      drain$X:
        type: eks:NodeTerminationHandler
        properties: { cluster: "${cluster}", serviceAccount: drain-$X }
    count: { cloudwatch.EventTarget: $X }
