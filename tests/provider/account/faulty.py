"""Builds a cluster for each of some faults, through AWS's API alone. Prints the clusters' names as JSON.

A cluster is named after the rule that its fault breaks, and "sound" has none.
"""

import base64
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import boto3

EC2, EKS, IAM, KMS, SCALING, SSM = (boto3.client(name) for name in ("ec2", "eks", "iam", "kms", "autoscaling", "ssm"))
ANYWHERE = "0.0.0.0/0"
NODE_ACTIONS = ["ec2:Describe*", "ec2:AssignPrivateIpAddresses", "eks:DescribeCluster", "ecr:Get*", "ecr:BatchGetImage"]
NODE_CONFIG = """apiVersion: node.eks.aws/v1alpha1
kind: NodeConfig
spec:
  cluster:
    name: {name}
    apiServerEndpoint: {endpoint}
    certificateAuthority: {certificateAuthority[data]}
    cidr: {kubernetesNetworkConfig[serviceIpv4Cidr]}
"""


@dataclass
class Site:
    """A cluster with its own VPC and one self-managed group."""

    name: str
    vpc: str = ""
    nat: str = ""
    table: str = ""
    subnets: list[str] = field(default_factory=list)
    role: str = ""
    user_data: str = ""


def policy(**statement: Any) -> str:
    return json.dumps({"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Resource": "*", **statement}]})


def role(name: str, service: str, actions: list[str]) -> str:
    trust = {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": service}}
    document = json.dumps({"Version": "2012-10-17", "Statement": [trust]})
    arn: str = IAM.create_role(RoleName=name, AssumeRolePolicyDocument=document)["Role"]["Arn"]
    IAM.put_role_policy(RoleName=name, PolicyName="own", PolicyDocument=policy(Action=actions))
    return arn


def routed(vpc: str, subnets: list[str], **target: str) -> str:
    table: str = EC2.create_route_table(VpcId=vpc)["RouteTable"]["RouteTableId"]
    EC2.create_route(RouteTableId=table, DestinationCidrBlock=ANYWHERE, **target)
    for subnet in subnets:
        EC2.associate_route_table(RouteTableId=table, SubnetId=subnet)
    return table


def build_network(site: Site) -> None:
    site.vpc = EC2.create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"]
    EC2.modify_vpc_attribute(VpcId=site.vpc, EnableDnsHostnames={"Value": True})
    use_dns(site, [{"Key": "domain-name-servers", "Values": ["AmazonProvidedDNS"]}])
    public, *site.subnets = (
        EC2.create_subnet(VpcId=site.vpc, CidrBlock=f"10.0.{i}.0/24", AvailabilityZone=f"us-west-2{zone}")["Subnet"][
            "SubnetId"
        ]
        for i, zone in enumerate("aab")
    )
    gateway = EC2.create_internet_gateway()["InternetGateway"]["InternetGatewayId"]
    EC2.attach_internet_gateway(InternetGatewayId=gateway, VpcId=site.vpc)
    routed(site.vpc, [public], GatewayId=gateway)
    address = EC2.allocate_address(Domain="vpc")["AllocationId"]
    site.nat = EC2.create_nat_gateway(SubnetId=public, AllocationId=address)["NatGateway"]["NatGatewayId"]
    site.table = routed(site.vpc, site.subnets, NatGatewayId=site.nat)


def use_dns(site: Site, settings: list[dict[str, Any]]) -> None:
    options = EC2.create_dhcp_options(DhcpConfigurations=settings)["DhcpOptions"]["DhcpOptionsId"]
    EC2.associate_dhcp_options(DhcpOptionsId=options, VpcId=site.vpc)


def build_cluster(site: Site) -> None:
    name = site.name
    EKS.create_cluster(
        name=name,
        version="1.35",
        roleArn=role(f"{name}-cluster", "eks.amazonaws.com", ["ec2:Describe*"]),
        resourcesVpcConfig={"subnetIds": site.subnets, "endpointPrivateAccess": True},
        accessConfig={"authenticationMode": "API"},
    )
    EKS.get_waiter("cluster_active").wait(name=name, WaiterConfig={"Delay": 1})
    cluster = EKS.describe_cluster(name=name)["cluster"]
    EKS.create_addon(clusterName=name, addonName="vpc-cni")
    site.role, site.user_data = role(name, "ec2.amazonaws.com", NODE_ACTIONS), NODE_CONFIG.format(**cluster)
    IAM.create_instance_profile(InstanceProfileName=name)
    IAM.add_role_to_instance_profile(InstanceProfileName=name, RoleName=name)
    EKS.create_access_entry(clusterName=name, principalArn=site.role, type="EC2_LINUX")
    image = "/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id"
    data = {
        "ImageId": SSM.get_parameter(Name=image)["Parameter"]["Value"],
        "InstanceType": "m5.large",
        "IamInstanceProfile": {"Name": name},
        "SecurityGroupIds": [cluster["resourcesVpcConfig"]["clusterSecurityGroupId"]],
        "UserData": base64.b64encode(site.user_data.encode()).decode(),
    }
    EC2.create_launch_template(LaunchTemplateName=name, LaunchTemplateData=data)
    SCALING.create_auto_scaling_group(
        AutoScalingGroupName=name,
        LaunchTemplate={"LaunchTemplateName": name, "Version": "1"},
        MinSize=1,
        MaxSize=1,
        VPCZoneIdentifier=",".join(site.subnets),
        Tags=[{"Key": f"kubernetes.io/cluster/{name}", "Value": "owned", "PropagateAtLaunch": True}],
    )


def relaunch(site: Site, **changes: Any) -> None:
    first = EC2.describe_launch_template_versions(LaunchTemplateName=site.name, Versions=["1"])
    data = first["LaunchTemplateVersions"][0]["LaunchTemplateData"] | changes
    EC2.create_launch_template_version(LaunchTemplateName=site.name, LaunchTemplateData=data)
    template = {"LaunchTemplateName": site.name, "Version": "2"}
    SCALING.update_auto_scaling_group(AutoScalingGroupName=site.name, LaunchTemplate=template)


def closed_group(site: Site) -> str:
    group: str = EC2.create_security_group(GroupName="closed", Description="closed", VpcId=site.vpc)["GroupId"]
    return group


def deny_https(site: Site) -> None:
    acl = EC2.describe_network_acls(Filters=[{"Name": "vpc-id", "Values": [site.vpc]}])["NetworkAcls"][0]
    EC2.create_network_acl_entry(
        NetworkAclId=acl["NetworkAclId"],
        RuleNumber=1,
        Egress=True,
        Protocol="6",
        PortRange={"From": 443, "To": 443},
        CidrBlock=ANYWHERE,
        RuleAction="deny",
    )


def shut_endpoint(site: Site) -> None:
    EC2.create_vpc_endpoint(
        VpcId=site.vpc,
        ServiceName="com.amazonaws.us-west-2.ec2",
        VpcEndpointType="Interface",
        PrivateDnsEnabled=True,
        SubnetIds=site.subnets,
        SecurityGroupIds=[closed_group(site)],
    )


def bound_role(site: Site) -> None:
    boundary = IAM.create_policy(PolicyName="only-s3", PolicyDocument=policy(Action="s3:*"))["Policy"]["Arn"]
    IAM.put_role_permissions_boundary(RoleName=site.name, PermissionsBoundary=boundary)


def encrypt(site: Site) -> str:
    key: str = KMS.create_key()["KeyMetadata"]["Arn"]
    relaunch(site, BlockDeviceMappings=[{"DeviceName": "/dev/xvda", "Ebs": {"Encrypted": True, "KmsKeyId": key}}])
    return key


def add_flag(site: Site) -> None:
    text = site.user_data + "  kubelet: {flags: [--container-runtime=remote]}\n"
    relaunch(site, UserData=base64.b64encode(text.encode()).decode())


FAULTS: dict[str, Callable[[Site], object]] = {
    "sound": lambda _: None,
    "vpc-dns": lambda site: EC2.modify_vpc_attribute(VpcId=site.vpc, EnableDnsSupport={"Value": False}),
    "dhcp-options": lambda site: use_dns(site, [{"Key": "domain-name", "Values": ["example.com"]}]),
    "default-route": lambda site: EC2.delete_nat_gateway(NatGatewayId=site.nat),
    "vpc-endpoints": lambda site: EC2.delete_route(RouteTableId=site.table, DestinationCidrBlock=ANYWHERE),
    "network-acl": deny_https,
    "control-plane-port": lambda site: relaunch(site, SecurityGroupIds=[closed_group(site)]),
    "endpoint-security-group": shut_endpoint,
    "node-role": lambda site: IAM.remove_role_from_instance_profile(InstanceProfileName=site.name, RoleName=site.name),
    "node-permissions": bound_role,
    "node-access": lambda site: EKS.delete_access_entry(clusterName=site.name, principalArn=site.role),
    "instance-type": lambda site: relaunch(site, InstanceType="m6g.large"),
    "disk-key": lambda site: KMS.schedule_key_deletion(KeyId=encrypt(site).split("/")[-1]),
    "disk-key-policy": encrypt,
    "node-settings": add_flag,
    "scaling-group": lambda site: SCALING.suspend_processes(
        AutoScalingGroupName=site.name, ScalingProcesses=["Launch"]
    ),
}

if __name__ == "__main__":
    for rule, plant in FAULTS.items():
        built = Site(rule)
        build_network(built)
        build_cluster(built)
        plant(built)
    print(json.dumps(list(FAULTS)))
