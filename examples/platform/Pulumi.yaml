name: platform
description: A private EKS cluster with its people, node pools and controllers
runtime: yaml

# pulumi config set --path 'privateSubnetIds[0]' subnet-...
config:
  # Private subnets in two or more zones, with a NAT gateway for the charts' images
  privateSubnetIds:
    type: array
    items: { type: string }
  # The Route 53 zone of your services
  hostedZoneId: { type: string }
  # Where kubectl and Pulumi run
  officeCidr: { type: string, default: 192.168.0.0/16 }
  kubernetesVersion: { type: string, default: "1.35" }

resources:
  cluster:
    type: eks:Cluster
    properties:
      version: ${kubernetesVersion}
      privateSubnetIds: ${privateSubnetIds}
      endpointPrivateAccess: true
      endpointPublicAccess: false
      privateAccessCidrs: ["${officeCidr}"]
      # Deploy as a role of its own, which EKS makes an administrator, and not as one of the permission sets below.
      authenticationMode: API
      skipDefaultNodeGroup: true
      extraNodePolicies: [AmazonSSMManagedInstanceCore]
      storageClasses: { gp3: { type: gp3, provisioner: ebs.csi.aws.com, default: true } }
      tags: { platform: main }

  administrators:
    type: eks:Access
    properties: { cluster: "${cluster}", permissionSet: AdministratorAccess, policies: [ClusterAdmin] }
  shopTeam:
    type: eks:Access
    properties: { cluster: "${cluster}", permissionSet: Developers, policies: [Edit], namespaces: [shop] }

  system:
    type: eks:ManagedNodeGroup
    properties:
      cluster: ${cluster}
      operatingSystem: Bottlerocket
      instanceTypes: [m7g.large]
      scalingConfig: { minSize: 2, maxSize: 3 }
  gpu:
    type: eks:NodeGroupV2
    properties:
      cluster: ${cluster}
      operatingSystem: Bottlerocket
      instanceType: g6.xlarge
      useLocalStorage: true
      minSize: 0
      desiredCapacity: 0
      maxSize: 4
      labels: { k8s.amazonaws.com/accelerator: nvidia-l4 }
      taints: { nvidia.com/gpu: { value: "true", effect: NoSchedule } }
      clusterAutoscaler: true
      terminationHandler: true
  karpenter:
    type: eks:Karpenter
    properties: { cluster: "${cluster}" }
  drain:
    type: eks:NodeTerminationHandler
    properties: { cluster: "${cluster}" }

  balancers:
    type: eks:PodIdentity
    properties: { cluster: "${cluster}", preset: LoadBalancerController }
  dns:
    type: eks:PodIdentity
    properties: { cluster: "${cluster}", preset: ExternalDns, hostedZoneIds: ["${hostedZoneId}"] }
  certificates:
    type: eks:PodIdentity
    properties: { cluster: "${cluster}", preset: CertManager, hostedZoneIds: ["${hostedZoneId}"] }
  secrets:
    type: eks:PodIdentity
    properties:
      cluster: ${cluster}
      preset: ExternalSecrets
      secretArns: ["arn:aws:secretsmanager:*:*:secret:platform/*"]
  autoscaler:
    type: eks:PodIdentity
    properties: { cluster: "${cluster}", preset: ClusterAutoscaler }

  ebs:
    type: eks:Addon
    properties: { cluster: "${cluster}", addonName: aws-ebs-csi-driver, createRole: true }
    options: { dependsOn: ["${system}"] }

  # The AWS side ends here. The rest is in Kubernetes, and needs a route to the cluster.

  kubernetes:
    type: pulumi:providers:kubernetes
    properties: { kubeconfig: "${cluster.kubeconfigJson}", clusterIdentifier: "${cluster.endpoint}" }

  shop:
    type: kubernetes:core/v1:Namespace
    properties: { metadata: { name: shop } }
    options: { provider: "${kubernetes}" }

  # Its webhook sees every new Service, so all else that has one waits for it.
  balancersChart:
    type: kubernetes:helm.sh/v3:Release
    properties:
      name: aws-load-balancer-controller
      chart: aws-load-balancer-controller
      version: 1.14.0
      repositoryOpts: { repo: "https://aws.github.io/eks-charts" }
      namespace: ${balancers.namespace}
      values: ${balancers.chartValues}
    options: { provider: "${kubernetes}", dependsOn: ["${system}"] }

  cloudWatch:
    type: eks:Addon
    properties: { cluster: "${cluster}", addonName: amazon-cloudwatch-observability, createRole: true }
    options: { dependsOn: ["${balancersChart}"] }

  karpenterChart:
    type: kubernetes:helm.sh/v3:Release
    properties:
      name: karpenter
      chart: oci://public.ecr.aws/karpenter/karpenter
      version: 1.14.1
      namespace: ${karpenter.namespace}
      values: ${karpenter.chartValues}
    options: { provider: "${kubernetes}", dependsOn: ["${balancersChart}"] }

  dnsChart:
    type: kubernetes:helm.sh/v3:Release
    properties:
      name: external-dns
      chart: external-dns
      version: 1.19.0
      repositoryOpts: { repo: "https://kubernetes-sigs.github.io/external-dns" }
      namespace: ${dns.namespace}
      createNamespace: true
      values: ${dns.chartValues}
    options: { provider: "${kubernetes}", dependsOn: ["${balancersChart}"] }

  certificatesChart:
    type: kubernetes:helm.sh/v3:Release
    properties:
      name: cert-manager
      chart: oci://quay.io/jetstack/charts/cert-manager
      version: v1.19.1
      namespace: ${certificates.namespace}
      createNamespace: true
      values: ${certificates.chartValues}
    options: { provider: "${kubernetes}", dependsOn: ["${balancersChart}"] }

  secretsChart:
    type: kubernetes:helm.sh/v3:Release
    properties:
      name: external-secrets
      chart: external-secrets
      version: 2.8.0
      repositoryOpts: { repo: "https://charts.external-secrets.io" }
      namespace: ${secrets.namespace}
      createNamespace: true
      values: ${secrets.chartValues}
    options: { provider: "${kubernetes}", dependsOn: ["${balancersChart}"] }

  autoscalerChart:
    type: kubernetes:helm.sh/v3:Release
    properties:
      name: cluster-autoscaler
      chart: cluster-autoscaler
      version: 9.59.0
      repositoryOpts: { repo: "https://kubernetes.github.io/autoscaler" }
      namespace: ${autoscaler.namespace}
      values: ${autoscaler.chartValues}
    options: { provider: "${kubernetes}", dependsOn: ["${balancersChart}"] }

  drainChart:
    type: kubernetes:helm.sh/v3:Release
    properties:
      name: aws-node-termination-handler
      chart: oci://public.ecr.aws/aws-ec2/helm/aws-node-termination-handler
      version: 0.27.2
      namespace: ${drain.namespace}
      values: ${drain.chartValues}
    options: { provider: "${kubernetes}", dependsOn: ["${balancersChart}"] }

  # A destroy removes this first, and Karpenter then ends the nodes that it launched.
  nodes:
    type: kubernetes:helm.sh/v3:Release
    properties:
      name: nodes
      chart: ./nodes
      namespace: ${karpenter.namespace}
      values: { nodeClassSpec: "${karpenter.nodeClassSpec}" }
    options: { provider: "${kubernetes}", dependsOn: ["${karpenterChart}"] }

outputs:
  kubeconfig: ${cluster.kubeconfigJson}
  # Give these to the same groups in the next stack, as releaseVersion.
  systemRelease: ${system.releaseVersion}
  gpuRelease: ${gpu.releaseVersion}
