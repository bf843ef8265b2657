"""A cluster in a VPC of its own, with a role of its own. The setting `fault` breaks it in one way."""

import pulumi
import pulumi_aws as aws
import pulumi_eks_go as eks

config = pulumi.Config()
fault = config.get("fault")
isolated = config.get_bool("isolated") or False
zones = aws.get_availability_zones(state="available").names[:2]

vpc = aws.ec2.Vpc("vpc", cidr_block="10.20.0.0/16", enable_dns_hostnames=True)
gateway = aws.ec2.InternetGateway("gateway", vpc_id=vpc.id)
public_routes = aws.ec2.RouteTable(
    "public", vpc_id=vpc.id, routes=[{"cidr_block": "0.0.0.0/0", "gateway_id": gateway.id}]
)
private_routes = aws.ec2.RouteTable("private", vpc_id=vpc.id)
network: list[pulumi.Resource] = []


def subnets(tier: str, first: int, table: aws.ec2.RouteTable) -> list[pulumi.Output[str]]:
    ids = []
    for i, zone in enumerate(zones):
        subnet = aws.ec2.Subnet(
            f"{tier}-{i}", vpc_id=vpc.id, cidr_block=f"10.20.{first + i}.0/24", availability_zone=zone
        )
        network.append(aws.ec2.RouteTableAssociation(f"{tier}-{i}", subnet_id=subnet.id, route_table_id=table.id))
        ids.append(subnet.id)
    return ids


def endpoints() -> None:
    group = aws.ec2.SecurityGroup("endpoints", vpc_id=vpc.id)
    port = 80 if fault == "closed endpoints" else 443
    aws.vpc.SecurityGroupIngressRule(
        "https", security_group_id=group.id, ip_protocol="tcp", from_port=port, to_port=port, cidr_ipv4=vpc.cidr_block
    )
    prefix = f"com.amazonaws.{aws.config.region}."
    aws.ec2.VpcEndpoint("s3", vpc_id=vpc.id, service_name=prefix + "s3", route_table_ids=[private_routes.id])
    for service in ["ec2", "ecr.api", "ecr.dkr", "sts", "eks-auth"]:
        if service != "ecr.dkr" or fault != "missing endpoint":
            aws.ec2.VpcEndpoint(
                service,
                vpc_id=vpc.id,
                service_name=prefix + service,
                vpc_endpoint_type="Interface",
                private_dns_enabled=True,
                subnet_ids=private,
                security_group_ids=[group.id],
            )


public = subnets("public", 0, public_routes)
private = subnets("private", 10, private_routes)
if isolated:
    endpoints()
else:
    home = private[0] if fault == "NAT in a private subnet" else public[0]
    nat = aws.ec2.NatGateway("nat", subnet_id=home, allocation_id=aws.ec2.Eip("nat", domain="vpc").allocation_id)
    if fault != "no NAT route":
        network.append(
            aws.ec2.Route(
                "out", route_table_id=private_routes.id, destination_cidr_block="0.0.0.0/0", nat_gateway_id=nat.id
            )
        )

trust = aws.iam.get_policy_document(
    statements=[
        {"actions": ["sts:AssumeRole"], "principals": [{"type": "Service", "identifiers": ["ec2.amazonaws.com"]}]}
    ]
)
role = aws.iam.Role("nodes", assume_role_policy=trust.json)
for policy in ["AmazonEKSWorkerNodePolicy", "AmazonEKS_CNI_Policy"]:
    if fault != "no node policy":
        aws.iam.RolePolicyAttachment(policy, role=role.name, policy_arn="arn:aws:iam::aws:policy/" + policy)
pulls = aws.iam.get_policy_document(
    statements=[{"actions": ["ecr:GetAuthorizationToken", "ecr:BatchGet*", "ecr:GetDownload*"], "resources": ["*"]}]
)
aws.iam.RolePolicy("pulls", role=role.name, policy=pulls.json)

cluster = eks.Cluster(
    "cluster",
    private_subnet_ids=private,
    endpoint_private_access=True,
    skip_default_node_group=True,
    opts=pulumi.ResourceOptions(depends_on=network, protect=True),
)
eks.ManagedNodeGroup("general", cluster=cluster, node_role=role)

reports = aws.s3.Bucket("reports")
certificate = aws.acm.Certificate("shop", domain_name="shop.example.com", validation_method="DNS")
aws.route53.Record(
    "validation",
    zone_id=aws.route53.get_zone(name="example.com").zone_id,
    name=certificate.domain_validation_options.apply(lambda options: options[0].resource_record_name or ""),
    type="CNAME",
)
eks.PodIdentity(
    "reports",
    cluster=cluster,
    namespace="shop",
    service_account="reports",
    inline_policy=aws.iam.get_policy_document_output(
        statements=[{"actions": ["s3:GetObject"], "resources": [reports.arn.apply(lambda arn: arn + "/*")]}]
    ).json,
)
