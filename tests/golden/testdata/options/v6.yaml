# What differs from secure-v2.yaml.
ebs (eks:index:Addon): {result: {intent: {awsVersion: "6"}}}
ebs-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
eks-aws-auth-35475d9a80aee059 (pulumi:providers:eks):
  inputs: {awsSettings: {<secret>: '{"profile":"ops","assumeRole":{"roleArn":"arn:aws:iam::210987654321:role/admin"}}'}}
managed (aws:eks/nodeGroup:NodeGroup): {options: {ignoreChanges: <removed>}}
managed (eks:index:ManagedNodeGroup): {result: {intent: {awsVersion: "6"}}}
managed-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod (eks:index:Cluster): {outputs: {awsVersion: "6"}, result: {intent: {awsVersion: "6"}}}
prod-lateState (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
prod-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
tainted (eks:index:NodeGroupV2): {result: {intent: {awsVersion: "6"}}}
tainted-state (eks:index:State): {outputs: {__state: {intent: {awsVersion: "6"}}}}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<amazon-eks-node-al2023-x86_64-standard-1.35-v20261101>"]}],"includeDeprecated":true} through aws account
: {version: <program's>}
? lookup aws:ec2/getAmi:getAmi {"filters":[{"name":"image-id","values":["<ubuntu-eks/k8s_1.35/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20261101>"]}],"includeDeprecated":true} through aws account
: {version: <program's>}
lookup aws:ec2/getInstanceType:getInstanceType {"instanceType":"t3.medium"} through aws account: {version: <program's>}
? lookup aws:ec2/getInstanceTypeOfferings:getInstanceTypeOfferings {"filters":[{"name":"instance-type","values":["t3.medium"]}],"locationType":"availability-zone"} through aws account
: {version: <program's>}
? lookup aws:ec2/getRouteTable:getRouteTable {"filters":[{"name":"association.main","values":["true"]}],"vpcId":"vpc-0c000000000000000"} through aws account
: {previewNext: {version: <program's>}}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000a"} through aws account: {version: <program's>}
lookup aws:ec2/getRouteTable:getRouteTable {"subnetId":"subnet-0c20000000000000b"} through aws account: {version: <program's>}
lookup aws:ec2/getSecurityGroup:getSecurityGroup {"id":"<prod-eksCluster security group>"} through aws account: {previewNext: {version: <program's>}}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000a"} through aws account: {version: <program's>}
lookup aws:ec2/getSubnet:getSubnet {"id":"subnet-0c20000000000000b"} through aws account: {version: <program's>}
lookup aws:ec2/getVpc:getVpc {"id":"vpc-0c000000000000000"} through aws account: {version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"eks-pod-identity-agent","clusterName":"<prod-eksCluster>"} through aws account: {version: <program's>}
lookup aws:eks/getAddon:getAddon {"addonName":"vpc-cni","clusterName":"<prod-eksCluster>"} through aws account: {previewNext: {version: <program's>}}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"aws-ebs-csi-driver","kubernetesVersion":"1.35","mostRecent":true} through aws account
: {version: <program's>}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"coredns","kubernetesVersion":"1.35","mostRecent":true} through aws account
: {version: <program's>}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"eks-pod-identity-agent","kubernetesVersion":"1.35","mostRecent":true} through aws account
: {version: <program's>}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"kube-proxy","kubernetesVersion":"1.35","mostRecent":true} through aws account
: {version: <program's>}
? lookup aws:eks/getAddonVersion:getAddonVersion {"addonName":"vpc-cni","kubernetesVersion":"1.35","mostRecent":true} through aws account
: {version: <program's>}
lookup aws:eks/getCluster:getCluster {"name":"<prod-eksCluster>"} through aws account: {previewNext: {version: <program's>}}
lookup aws:iam/getPolicy:getPolicy {"arn":"arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy"} through aws account: {version: <program's>}
lookup aws:index/getCallerIdentity:getCallerIdentity {} through aws account: {version: <program's>}
lookup aws:index/getPartition:getPartition {} through aws account: {version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/canonical/ubuntu/eks/24.04/1.35/stable/current/amd64/hvm/ebs-gp3/ami-id"} through aws account
: {version: <program's>}
? lookup aws:ssm/getParameter:getParameter {"name":"/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"} through aws account
: {version: <program's>}
