"""What moto's EC2 lacks or gets wrong."""

import asyncio
from typing import Any

from moto.ec2.utils import parse_user_data
from werkzeug.wrappers import Response

from . import REGION
from .backends import EC2
from .calls import Call, Patches, reply_xml


def placement_groups(call: Call) -> Response:
    """moto has none."""
    from ministack.services import ec2  # Few tests need it, and it is slow to import.

    status, headers, body = asyncio.run(ec2.handle_request("POST", "/", {}, call.request.get_data(), {}))
    return Response(body, status, headers)


def describe_endpoint_services(call: Call) -> Response:
    """moto would import every service that it has. Here each exists, in every zone."""
    filters = {value: call.args[key.replace("Name", "Value.1")] for key, value in call.args.items() if "Name" in key}
    name, zones = filters["service-name"], "".join(f"<item>{REGION}{zone}</item>" for zone in "abcd")
    detail = (
        f"<serviceName>{name}</serviceName><serviceId>vpce-svc-0</serviceId><owner>amazon</owner>"
        f"<serviceType><item><serviceType>{filters['service-type']}</serviceType></item></serviceType>"
        f"<availabilityZoneSet>{zones}</availabilityZoneSet>"
    )
    names = f"<serviceNameSet><item>{name}</item></serviceNameSet>"
    return reply_xml(call.action, f"{names}<serviceDetailSet><item>{detail}</item></serviceDetailSet>")


def change_templates(call: Call) -> Response:
    """moto copies a template's own tags into its data, misses later tags, and crashes on later user data."""
    response = call.to_moto()
    for template in EC2.launch_templates.values():
        template.tags = template.get_tags()
        for data in (version.data for version in template.versions):
            for_others = [s for s in data.get("TagSpecifications", []) if s["ResourceType"] != "launch-template"]
            data["TagSpecifications"] = for_others
            if type(data.get("UserData")) is str:
                data["UserData"] = parse_user_data(data["UserData"])
    return response


def create_volume(size: int | None, *args: Any, create: Any = EC2.create_volume, **kwargs: Any) -> Any:
    """moto refuses a disk that takes its size from its image."""
    return create(size or 20, *args, **kwargs)


EC2.create_volume = create_volume

PATCHES: Patches = {
    "GetEbsDefaultKmsKeyId": lambda call: reply_xml(call.action, "<kmsKeyId>alias/aws/ebs</kmsKeyId>"),
    "DescribeVpcEndpointServices": describe_endpoint_services,
    **dict.fromkeys(["CreatePlacementGroup", "DescribePlacementGroups", "DeletePlacementGroup"], placement_groups),
    **dict.fromkeys(
        ["CreateLaunchTemplate", "CreateLaunchTemplateVersion", "CreateTags", "DeleteTags"], change_templates
    ),
}
