"""A cluster as the console makes it, with the defaults of its custom configuration."""

import json

from . import Scope, client


def role(name: str, service: str, *policies: str) -> str:
    statement = {"Effect": "Allow", "Action": ["sts:AssumeRole", "sts:TagSession"], "Principal": {"Service": service}}
    document = json.dumps({"Version": "2012-10-17", "Statement": [statement]})
    arn: str = client("iam").create_role(RoleName=name, AssumeRolePolicyDocument=document)["Role"]["Arn"]
    for policy in policies:
        client("iam").attach_role_policy(RoleName=name, PolicyArn=f"arn:aws:iam::aws:policy/{policy}")
    return arn


def build_cluster(scope: Scope) -> None:
    """It is in the default VPC, and is named after the run."""
    eks, name = client("eks"), scope.text
    found = client("ec2").describe_subnets(Filters=[{"Name": "default-for-az", "Values": ["true"]}])
    subnets = [subnet["SubnetId"] for subnet in found["Subnets"]][:3]
    logs = ["api", "audit", "authenticator", "controllerManager", "scheduler"]
    eks.create_cluster(
        name=name,
        version="1.33",
        roleArn=role(f"{name}-cluster", "eks.amazonaws.com", "AmazonEKSClusterPolicy"),
        resourcesVpcConfig={"subnetIds": subnets, "endpointPublicAccess": True, "endpointPrivateAccess": True},
        kubernetesNetworkConfig={"ipFamily": "ipv4", "elasticLoadBalancing": {"enabled": False}},
        logging={"clusterLogging": [{"types": logs, "enabled": False}]},
        accessConfig={"authenticationMode": "API", "bootstrapClusterCreatorAdminPermissions": True},
        upgradePolicy={"supportType": "STANDARD"},
        zonalShiftConfig={"enabled": False},
        computeConfig={"enabled": False},
        storageConfig={"blockStorage": {"enabled": False}},
        bootstrapSelfManagedAddons=False,
    )
    for_nodes = ["AmazonEKSWorkerNodePolicy", "AmazonEC2ContainerRegistryReadOnly", "AmazonEKS_CNI_Policy"]
    nodes = role(f"{name}-nodes", "ec2.amazonaws.com", *for_nodes)
    eks.create_nodegroup(
        clusterName=name,
        nodegroupName="workers",
        nodeRole=nodes,
        subnets=subnets,
        version="1.33",
        amiType="AL2023_x86_64_STANDARD",
        capacityType="ON_DEMAND",
        instanceTypes=["t3.medium"],
        diskSize=20,
        scalingConfig={"minSize": 2, "desiredSize": 2, "maxSize": 2},
        updateConfig={"maxUnavailable": 1, "updateStrategy": "DEFAULT"},
        nodeRepairConfig={"enabled": False},
    )
    for addon in ("coredns", "kube-proxy", "eks-pod-identity-agent"):
        eks.create_addon(clusterName=name, addonName=addon)
    cni = role(f"{name}-cni", "pods.eks.amazonaws.com", "AmazonEKS_CNI_Policy")
    identity = {"serviceAccount": "aws-node", "roleArn": cni}
    eks.create_addon(clusterName=name, addonName="vpc-cni", podIdentityAssociations=[identity])

    # EKS makes these two entries itself, and the emulator does not.
    account = nodes.split(":role/")[0]
    eks.create_access_entry(clusterName=name, principalArn=nodes, type="EC2_LINUX")
    eks.create_access_entry(
        clusterName=name, principalArn=f"{account}:role/aws-service-role/eks.amazonaws.com/AWSServiceRoleForAmazonEKS"
    )
