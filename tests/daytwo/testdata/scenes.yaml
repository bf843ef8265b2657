# What surrounds an edit: other stacks, another region, shared roles, retained resources and secrets. The fixtures and
# the fields of a scenario are those of catalog.yaml. These scenarios come early among the seeds.
#
# A declaration may also have:
#
#   stack:           earlier or later, for a stack that is deployed before or after the edited one. Stacks cannot refer
#                    to each other's resources, so they go by fixed names.
#   retainOnDelete:  the resource option.
#
# "${secret.word}" and the like are in secrets.go.
scenes:
  add a group to another stack's cluster:
    before:
      prod: &earlierProd
        type: Cluster
        stack: earlier
        properties: &prod
          name: prod
          privateSubnetIds: ${privateSubnets}
          skipDefaultNodeGroup: true
          skipDefaultSecurityGroups: true
    add:
      managed: {type: ManagedNodeGroup, properties: {clusterName: prod}}
      own: {type: NodeGroupV2, properties: {clusterName: prod}}
  give a group in another stack's cluster another role:
    before:
      prod: *earlierProd
      own: {type: NodeGroupV2, properties: {clusterName: prod, nodeRole: "${nodeRole}"}}
    edit: {own: {nodeRole: "${otherNodeRole}"}}
  add a group on the role of an earlier stack's group:
    before:
      prod: *earlierProd
      shared: &earlierRole
        type: aws:iam/role:Role
        stack: earlier
        properties: &shared
          name: shared
          assumeRolePolicy: >-
            {"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}
          managedPolicyArns:
            - arn:aws:iam::aws:policy/AmazonEKSWorkerNodePolicy
            - arn:aws:iam::aws:policy/AmazonEKS_CNI_Policy
            - arn:aws:iam::aws:policy/AmazonEC2ContainerRegistryReadOnly
      blue: {type: NodeGroupV2, stack: earlier, properties: {cluster: "${prod}", nodeRole: "${shared}"}}
    add:
      green:
        type: NodeGroupV2
        properties: &onShared {clusterName: prod, nodeRoleArn: "arn:aws:iam::210987654321:role/shared"}
  remove a group whose role a later stack shares:
    before: &blueAndGreen
      prod: *earlierProd
      shared: *earlierRole
      blue: {type: NodeGroupV2, properties: *onShared}
      green: {type: NodeGroupV2, stack: later, properties: *onShared}
    edit: {blue: null}
  move a group off a role that a later stack shares:
    before: *blueAndGreen
    edit: {blue: {nodeRoleArn: "${nodeRole.arn}"}}
  tag a cluster under a later stack's groups:
    before:
      prod: &editedProd {type: Cluster, properties: *prod}
      guest: &guest {type: NodeGroupV2, stack: later, properties: {clusterName: prod}}
    edit: {prod: {tags: {team: platform}}}

  add a group beside its namesake in another region:
    before: &twins
      prod: *editedProd
      shared: {type: "aws:iam/role:Role", properties: *shared}
      far: &far {type: "pulumi:providers:aws", properties: {profile: neighbour, region: eu-west-1}}
      twin: &twin {type: Cluster, provider: "${far}", properties: {<<: *prod, authenticationMode: API}}
      twinRole: {type: "aws:iam/role:Role", provider: "${far}", properties: *shared}
      twinNodes:
        type: NodeGroupV2
        provider: ${far}
        properties: {clusterName: "${twin.name}", nodeRoleArn: "${twinRole.arn}"}
    add:
      own: &nearNodes {type: NodeGroupV2, properties: {clusterName: "${prod.name}", nodeRoleArn: "${shared.arn}"}}
  roll a group beside its namesake in another region:
    before: {<<: *twins, own: *nearNodes}
    edit: {own: {instanceType: m5.xlarge, desiredCapacity: 3, maxSize: 3}}

  move one of two self-managed groups off their role:
    before:
      first: &onNodeRole {type: NodeGroupV2, properties: {cluster: "${cluster}", nodeRole: "${nodeRole}"}}
      second: *onNodeRole
    edit: {first: {nodeRole: "${otherNodeRole}"}}
  swap the roles of two groups:
    before:
      own: *onNodeRole
      managed: {type: ManagedNodeGroup, properties: {cluster: "${cluster}", nodeRole: "${otherNodeRole}"}}
    edit: {own: {nodeRole: "${otherNodeRole}"}, managed: {nodeRole: "${nodeRole}"}}
  remove the first of two self-managed groups on a role:
    before: {first: *onNodeRole, second: *onNodeRole}
    edit: {first: null}

  retain a cluster and its groups:
    before:
      prod: *editedProd
      keptManaged: &managed {type: ManagedNodeGroup, properties: {cluster: "${prod}"}}
      keptOwn: &own {type: NodeGroupV2, properties: {cluster: "${prod}"}}
    add: &retained
      prod: {<<: *editedProd, retainOnDelete: true}
      keptManaged: {<<: *managed, retainOnDelete: true}
      keptOwn: {<<: *own, retainOnDelete: true}
  remove a retained group:
    before: *retained
    edit: {keptOwn: null}
    movesNothing: true

  change a secret label:
    before:
      managed: {type: ManagedNodeGroup, properties: &labelled {cluster: "${cluster}", labels: {key: "${secret.word}"}}}
      own: {type: NodeGroupV2, properties: *labelled}
    edit: {managed: &relabelled {labels.key: "${secret.otherWord}"}, own: *relabelled}
  change a secret instance type:
    before:
      managed: {type: ManagedNodeGroup, properties: {cluster: "${cluster}", instanceTypes: ["${secret.type}"]}}
      own: {type: NodeGroupV2, properties: {cluster: "${cluster}", instanceType: "${secret.type}"}}
    edit: {managed: {instanceTypes: ["${secret.otherType}"]}, own: {instanceType: "${secret.otherType}"}}
  add a secret script:
    before: {own: {type: NodeGroupV2, properties: {cluster: "${cluster}"}}}
    edit: {own: {nodeUserData: "${secret.script}"}}
  change a cluster's secret tag:
    before:
      prod: {type: Cluster, properties: {<<: *prod, tags: {key: "${secret.word}"}}}
      own: *own
    edit: {prod: {tags.key: "${secret.otherWord}"}}
    rollsNothing: true

  add a subnet to a cluster:
    before:
      prod:
        type: Cluster
        properties:
          <<: *prod
          privateSubnetIds: &twoSubnets ["${privateSubnets.0}", "${privateSubnets.1}"]
          controlPlaneSubnetIds: *twoSubnets
      managed: *managed
      own: *own
    edit: {prod: {privateSubnetIds: "${privateSubnets}"}}
    rollsNothing: true
  give a self-managed group a profile of the program's:
    before: {own: {type: NodeGroupV2, properties: {cluster: "${cluster}"}}}
    edit: {own: {instanceProfile: "${profile}"}}

# The walks take these in turn. Each changes the program that a walk starts from, as a scenario's edit and add do.
#
#   endsRetained:  the last edit puts retainOnDelete on everything, before the destroy.
settings:
  - {}
  - edit: {cluster: {name: prod}}
    add: {guest: *guest}
  - edit: {managed: &onOneRole {nodeRole: "${nodeRole}"}, own: *onOneRole}
  - {endsRetained: true}
  - {}
  - edit: {cluster: {name: prod}}
    add: {far: *far, twin: *twin}
  - edit:
      managed: {labels: {key: "${secret.word}"}}
      own: {nodeUserData: "${secret.script}"}
      web: {tags: {key: "${secret.otherWord}"}}
