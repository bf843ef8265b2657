"""What the account has before a test: what the examples ask their users for."""

import json

from . import REGION, images
from .backends import EC2, IAM
from .calls import Json

ALLOW_ALL = json.dumps({"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "*", "Resource": "*"}]})


def account() -> Json:
    """Returns the ids, under the names of the examples' configuration keys."""
    default_vpc = next(vpc for vpc in EC2.vpcs.values() if vpc.is_default)
    route_out(default_vpc.id, gateway_id=internet_gateway(default_vpc.id))
    for permission_set in ("AdministratorAccess", "Developers"):
        role(f"AWSReservedSSO_{permission_set}_0123456789abcdef", f"/aws-reserved/sso.amazonaws.com/{REGION}/")
    return {
        "privateSubnetIds": private_subnets(),
        "adminRoleArn": role("admin", "/"),
        "permissionsBoundary": IAM.create_policy("", "/", ALLOW_ALL, "boundary", []).arn,
        "amiId": images.ubuntu("1.35", "amd64").id,
        "hostedZoneId": "Z0123456789ABCDEFGHIJ",
    }


def internet_gateway(vpc: str) -> str:
    gateway: str = EC2.create_internet_gateway().id
    EC2.attach_internet_gateway(gateway, vpc)
    return gateway


def route_out(vpc: str, **target: str) -> None:
    for table in EC2.route_tables.values():
        if table.vpc_id == vpc:
            EC2.create_route(table.id, "0.0.0.0/0", **target)


def private_subnets() -> list[str]:
    vpc = EC2.create_vpc("10.0.0.0/16")
    vpc.enable_dns_hostnames = True
    subnets = [
        EC2.create_subnet(vpc.id, f"10.0.{i * 16}.0/20", availability_zone=REGION + zone).id
        for i, zone in enumerate("abc")
    ]
    public = EC2.create_subnet(vpc.id, "10.0.255.0/24", availability_zone=REGION + "a").id
    route_out(vpc.id, nat_gateway_id=EC2.create_nat_gateway(public, EC2.allocate_address("vpc").allocation_id).id)
    table = EC2.create_route_table(vpc.id).id
    EC2.create_route(table, "0.0.0.0/0", gateway_id=internet_gateway(vpc.id))
    EC2.associate_route_table(table, subnet_id=public)
    return subnets


def role(name: str, path: str) -> str:
    arn: str = IAM.create_role(name, "{}", path, None, "", [], "3600").arn
    return arn
