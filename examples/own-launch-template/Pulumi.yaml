name: own-launch-template
description: A managed node group that follows a launch template of your own
runtime: yaml

resources:
  cluster:
    type: eks:Cluster
    properties:
      authenticationMode: API
      skipDefaultNodeGroup: true

  # It names no image, so EKS picks one and adds the bootstrap.
  # EKS launches from a copy of it, which is why the console shows two templates.
  template:
    type: aws:ec2:LaunchTemplate
    properties:
      instanceType: m6i.large
      metadataOptions: { httpTokens: required, httpPutResponseHopLimit: 1 }
      blockDeviceMappings:
        - deviceName: /dev/xvda
          ebs: { volumeSize: 100, volumeType: gp3, encrypted: "true" }

  general:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${cluster}
      launchTemplate:
        id: ${template.id}
        # Each edit of the template rolls the nodes. Give a number to roll when you choose.
        version: $Latest

outputs:
  launchTemplateId: ${general.launchTemplateId}
  launchTemplateVersion: ${general.launchTemplateVersion}
