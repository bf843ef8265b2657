"""ministack's cluster has no VPC, security group, certificate or logs, drops newer settings and takes no update."""

import base64
import threading
import uuid

from moto.logs.models import logs_backends

from .. import ACCOUNT, REGION
from ..backends import EC2
from ..calls import Call, Json
from . import updates
from .store import ADDONS, CLUSTERS, FARGATE_PROFILES, GROUPS, Patches, Refusal, find, of_cluster, to_ministack

CERTIFICATE = base64.b64encode(b"-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n").decode()

# The settings of a request that a cluster shows as they were sent.
SETTINGS = (
    "version",
    "resourcesVpcConfig",
    "kubernetesNetworkConfig",
    "logging",
    "accessConfig",
    "upgradePolicy",
    "zonalShiftConfig",
    "computeConfig",
    "storageConfig",
    "remoteNetworkConfig",
    "controlPlaneScalingConfig",
    "deletionProtection",
)


def configure(cluster: Json, request: Json) -> None:
    for name in request.keys() & SETTINGS:
        value = request[name]
        cluster[name] = cluster.get(name, {}) | value if isinstance(value, dict) else value
    # EKS never shows this one again.
    cluster["accessConfig"].pop("bootstrapClusterCreatorAdminPermissions", None)
    logs, name = logs_backends[ACCOUNT][REGION], f"/aws/eks/{cluster['name']}/cluster"
    if (
        any(kind["enabled"] and kind.get("types") for kind in cluster["logging"]["clusterLogging"])
        and name not in logs.groups
    ):
        logs.create_log_group(name, {})


def create(call: Call) -> Json:
    name = to_ministack(call)["cluster"]["name"]
    for thread in threading.enumerate():
        if thread.name == f"eks-{name}":  # It sets the status.
            thread.join()
    cluster = CLUSTERS[name]
    vpc = EC2.get_subnet(cluster["resourcesVpcConfig"]["subnetIds"][0]).vpc_id
    security_group = EC2.create_security_group(f"eks-cluster-sg-{name}", "EKS created security group", vpc_id=vpc)
    itself = [{"GroupId": security_group.id}]
    EC2.authorize_security_group_ingress(security_group.id, "-1", "-1", "-1", [], source_groups=itself, vpc_id=vpc)
    cluster["resourcesVpcConfig"].update(vpcId=vpc, clusterSecurityGroupId=security_group.id)
    cluster["kubernetesNetworkConfig"]["elasticLoadBalancing"] = {"enabled": False}
    cluster.update(
        version="1.35",
        status="FAILED" if call.doomed else "ACTIVE",
        certificateAuthority={"data": CERTIFICATE},
        identity={"oidc": {"issuer": f"https://oidc.eks.{REGION}.amazonaws.com/id/{uuid.uuid4().hex.upper()}"}},
        accessConfig={"authenticationMode": "CONFIG_MAP"},
        upgradePolicy={"supportType": "EXTENDED"},
        deletionProtection=False,
    )
    configure(cluster, call.args)
    return {"cluster": {"name": name, "arn": cluster["arn"], "status": "CREATING"}}


def update(call: Call) -> Json:
    cluster = find(CLUSTERS, call.args["name"])
    return updates.start(call, lambda: configure(cluster, call.args))


def delete(call: Call) -> Json:
    """ministack would delete the groups with the cluster, and keep its add-ons."""
    name = call.args["name"]
    cluster = find(CLUSTERS, name)
    if cluster["deletionProtection"]:
        raise Refusal(400, "InvalidRequestException", "The cluster has deletion protection enabled")
    if of_cluster(GROUPS, name) or of_cluster(FARGATE_PROFILES, name):
        raise Refusal(409, "ResourceInUseException", "Cluster has nodegroups or Fargate profiles attached")
    for key in of_cluster(ADDONS, name):
        del ADDONS[key]
    EC2.delete_security_group(group_id=cluster["resourcesVpcConfig"]["clusterSecurityGroupId"])
    return to_ministack(call)


PATCHES: Patches = {
    "CreateCluster": create,
    "UpdateClusterConfig": update,
    "UpdateClusterVersion": update,
    "DeleteCluster": delete,
}
