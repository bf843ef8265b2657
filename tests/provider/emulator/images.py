"""EKS's images and their public parameters, which moto lacks."""

import hashlib
import re
from typing import Any

from moto.ec2.models.amis import Ami
from werkzeug.wrappers import Response

from . import REGION
from .backends import EC2
from .calls import Call, Patches, reply

DATE = "20261101"
BOTTLEROCKET_RELEASE = "1.60.0-0a1b2c3d"


def amazon_linux_release(version: str) -> str:
    return f"{version}.2-{DATE}"


def image(name: str, architecture: str, description: str = "", root: str = "/dev/xvda") -> Any:
    ami = "ami-" + hashlib.sha256(name.encode()).hexdigest()[:17]
    if ami not in EC2.amis:
        EC2.amis[ami] = Ami(
            EC2,
            ami,
            name=name,
            description=description,
            architecture=architecture,
            owner_id="602401143452",
            owner_alias="amazon",
            public=True,
            virtualization_type="hvm",
            root_device_type="ebs",
            root_device_name=root,
        )
    return EC2.amis[ami]


def ubuntu(version: str, architecture: str) -> Any:
    name = f"ubuntu-eks/k8s_{version}/images/hvm-ssd-gp3/ubuntu-noble-24.04-{architecture}-server-{DATE}"
    return image(name, architecture.replace("amd64", "x86_64"), root="/dev/sda1")


def parameter(name: str) -> str | None:
    if match := re.fullmatch(r"/aws/service/eks/optimized-ami/(.+)/amazon-linux-2023/(.+)/(.+)/recommended/(.+)", name):
        version, architecture, flavor, field = match.groups()
        title = f"amazon-eks-node-al2023-{architecture}-{flavor}-{version}-v{DATE}"
        about = f"EKS-optimized Kubernetes node based on Amazon Linux 2023, (k8s: {version}.2, containerd: 2.1.*)"
        return {"image_id": image(title, architecture, about).id, "release_version": amazon_linux_release(version)}.get(
            field
        )
    if match := re.fullmatch(r"/aws/service/bottlerocket/(aws-k8s-.+)/(.+)/latest/(.+)", name):
        variant, architecture, field = match.groups()
        title = f"bottlerocket-{variant}-{architecture.replace('arm64', 'aarch64')}-v{BOTTLEROCKET_RELEASE}"
        return {"image_id": image(title, architecture).id, "image_version": BOTTLEROCKET_RELEASE}.get(field)
    if match := re.fullmatch(r"/aws/service/canonical/ubuntu/eks/[\d.]+/(.+)/stable/current/(\w+)/.+/ami-id", name):
        return str(ubuntu(*match.groups()).id)
    return None


def get_parameter(call: Call) -> Response:
    name = call.args["Name"]
    if (value := parameter(name)) is None:
        return call.to_moto()
    arn = f"arn:aws:ssm:{REGION}::parameter{name}"
    return reply({"Parameter": {"Name": name, "ARN": arn, "Type": "String", "Value": value, "Version": 1}})


PATCHES: Patches = {"GetParameter": get_parameter}
