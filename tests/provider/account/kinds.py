"""Lists each kind of resource that a component makes, with all that AWS says of it, by id."""

from collections.abc import Callable

from . import Json, Scope, client, listed

type Things = dict[str, Json]

KINDS: dict[str, Callable[[Scope], Things]] = {}


def kind(name: str) -> Callable[[Callable[[Scope], Things]], Callable[[Scope], Things]]:
    return lambda lister: KINDS.setdefault(name, lister)


def by(key: str, things: list[Json]) -> Things:
    return {thing[key]: thing for thing in things}


def cluster_names(scope: Scope) -> list[str]:
    return scope.names("eks", "list_clusters", "clusters")


def in_clusters(scope: Scope, action: str, key: str, describe: Callable[..., Json], field: str = "") -> Things:
    """Lists something in each cluster, and describes it from the cluster's name and its own name or summary."""
    return {
        f"{cluster}/{item[field] if field else item}": describe(cluster, item)
        for cluster in cluster_names(scope)
        for item in listed("eks", action, key, clusterName=cluster)
    }


@kind("eks.Cluster")
def clusters(scope: Scope) -> Things:
    return {name: client("eks").describe_cluster(name=name)["cluster"] for name in cluster_names(scope)}


@kind("eks.NodeGroup")
def node_groups(scope: Scope) -> Things:
    def describe(cluster: str, name: str) -> Json:
        return dict(client("eks").describe_nodegroup(clusterName=cluster, nodegroupName=name)["nodegroup"])

    return in_clusters(scope, "list_nodegroups", "nodegroups", describe)


@kind("eks.Addon")
def addons(scope: Scope) -> Things:
    def describe(cluster: str, name: str) -> Json:
        return dict(client("eks").describe_addon(clusterName=cluster, addonName=name)["addon"])

    return in_clusters(scope, "list_addons", "addons", describe)


@kind("eks.FargateProfile")
def fargate_profiles(scope: Scope) -> Things:
    def describe(cluster: str, name: str) -> Json:
        return dict(
            client("eks").describe_fargate_profile(clusterName=cluster, fargateProfileName=name)["fargateProfile"]
        )

    return in_clusters(scope, "list_fargate_profiles", "fargateProfileNames", describe)


@kind("eks.Capability")
def capabilities(scope: Scope) -> Things:
    def describe(cluster: str, summary: Json) -> Json:
        answer = client("eks").describe_capability(clusterName=cluster, capabilityName=summary["capabilityName"])
        return dict(answer["capability"])

    return in_clusters(scope, "list_capabilities", "capabilities", describe, "capabilityName")


@kind("eks.AccessEntry")
def access_entries(scope: Scope) -> Things:
    def describe(cluster: str, principal: str) -> Json:
        return dict(client("eks").describe_access_entry(clusterName=cluster, principalArn=principal)["accessEntry"])

    return in_clusters(scope, "list_access_entries", "accessEntries", describe)


@kind("eks.AccessPolicyAssociation")
def access_policies(scope: Scope) -> Things:
    return {
        f"{key}/{policy['policyArn']}": policy
        for key, entry in access_entries(scope).items()
        for policy in listed(
            "eks",
            "list_associated_access_policies",
            "associatedAccessPolicies",
            clusterName=entry["clusterName"],
            principalArn=entry["principalArn"],
        )
    }


@kind("eks.PodIdentityAssociation")
def pod_identities(scope: Scope) -> Things:
    def describe(cluster: str, summary: Json) -> Json:
        answer = client("eks").describe_pod_identity_association(
            clusterName=cluster, associationId=summary["associationId"]
        )
        return dict(answer["association"])

    return in_clusters(scope, "list_pod_identity_associations", "associations", describe, "associationId")


@kind("eks.IdentityProviderConfig")
def identity_providers(scope: Scope) -> Things:
    def describe(cluster: str, summary: Json) -> Json:
        answer = client("eks").describe_identity_provider_config(clusterName=cluster, identityProviderConfig=summary)
        return dict(answer["identityProviderConfig"])

    return in_clusters(scope, "list_identity_provider_configs", "identityProviderConfigs", describe, "name")


def role_names(scope: Scope) -> list[str]:
    return list(by("RoleName", scope.things("iam", "list_roles", "Roles", "RoleName")))


@kind("iam.Role")
def roles(scope: Scope) -> Things:
    return {name: client("iam").get_role(RoleName=name)["Role"] for name in role_names(scope)}


@kind("iam.RolePolicy")
def role_policies(scope: Scope) -> Things:
    return {
        f"{role}/{name}": client("iam").get_role_policy(RoleName=role, PolicyName=name)["PolicyDocument"]
        for role in role_names(scope)
        for name in listed("iam", "list_role_policies", "PolicyNames", RoleName=role)
    }


@kind("iam.RolePolicyAttachment")
def attachments(scope: Scope) -> Things:
    return {
        f"{role}/{policy['PolicyArn']}": policy
        for role in role_names(scope)
        for policy in listed("iam", "list_attached_role_policies", "AttachedPolicies", RoleName=role)
    }


@kind("iam.InstanceProfile")
def instance_profiles(scope: Scope) -> Things:
    names = by(
        "InstanceProfileName", scope.things("iam", "list_instance_profiles", "InstanceProfiles", "InstanceProfileName")
    )
    return {name: client("iam").get_instance_profile(InstanceProfileName=name)["InstanceProfile"] for name in names}


@kind("iam.OpenIdConnectProvider")
def oidc_providers(scope: Scope) -> Things:
    arns = by("Arn", scope.things("iam", "list_open_id_connect_providers", "OpenIDConnectProviderList", "Arn"))
    return {arn: client("iam").get_open_id_connect_provider(OpenIDConnectProviderArn=arn) for arn in arns}


@kind("ec2.SecurityGroup")
def security_groups(scope: Scope) -> Things:
    return by("GroupId", scope.things("ec2", "describe_security_groups", "SecurityGroups", "GroupName"))


@kind("ec2.SecurityGroupRule")
def security_group_rules(scope: Scope) -> Things:
    return {
        f"{name}/{direction}/{i}": rule
        for name, group in security_groups(scope).items()
        for direction in ("IpPermissions", "IpPermissionsEgress")
        for i, rule in enumerate(group[direction])
    }


@kind("ec2.Tag")
def security_group_tags(scope: Scope) -> Things:
    groups = security_groups(scope)
    return {f"{name}/{tag['Key']}": tag for name, group in groups.items() for tag in group.get("Tags", [])}


@kind("ec2.LaunchTemplate")
def launch_templates(scope: Scope) -> Things:
    def latest(template: str) -> list[Json]:
        action = "describe_launch_template_versions"
        return list(listed("ec2", action, "LaunchTemplateVersions", LaunchTemplateId=template, Versions=["$Latest"]))

    templates = scope.things("ec2", "describe_launch_templates", "LaunchTemplates", "LaunchTemplateName")
    return {key: template | {"Latest": latest(key)} for key, template in by("LaunchTemplateId", templates).items()}


@kind("ec2.KeyPair")
def key_pairs(scope: Scope) -> Things:
    return by("KeyName", scope.things("ec2", "describe_key_pairs", "KeyPairs", "KeyName"))


@kind("ec2.PlacementGroup")
def placement_groups(scope: Scope) -> Things:
    return by("GroupName", scope.things("ec2", "describe_placement_groups", "PlacementGroups", "GroupName"))


@kind("ec2.VpcEndpoint")
def vpc_endpoints(scope: Scope) -> Things:
    endpoints = scope.things("ec2", "describe_vpc_endpoints", "VpcEndpoints", "VpcEndpointId")
    return by("VpcEndpointId", [endpoint for endpoint in endpoints if endpoint["State"].lower() != "deleted"])


@kind("autoscaling.Group")
def scaling_groups(scope: Scope) -> Things:
    def counts(group: Json) -> Json:
        name = group["AutoScalingGroupName"]
        refreshes = listed("autoscaling", "describe_instance_refreshes", "InstanceRefreshes", AutoScalingGroupName=name)
        return {"running": len(group["Instances"]), "rolls": len(list(refreshes))}

    groups = scope.things("autoscaling", "describe_auto_scaling_groups", "AutoScalingGroups", "AutoScalingGroupName")
    return by("AutoScalingGroupName", [group | counts(group) for group in groups])


@kind("autoscaling.Tag")
def scaling_group_tags(scope: Scope) -> Things:
    return {f"{name}/{tag['Key']}": tag for name, group in scaling_groups(scope).items() for tag in group["Tags"]}


@kind("autoscaling.LifecycleHook")
def lifecycle_hooks(scope: Scope) -> Things:
    return {
        f"{group}/{hook['LifecycleHookName']}": hook
        for group in scaling_groups(scope)
        for hook in listed("autoscaling", "describe_lifecycle_hooks", "LifecycleHooks", AutoScalingGroupName=group)
    }


@kind("kms.Key")
def keys(scope: Scope) -> Things:
    """Leaves out the keys that AWS makes for itself, and those that wait for their deletion."""
    aliases = listed("kms", "list_aliases", "Aliases")
    of_aws = {alias.get("TargetKeyId") for alias in aliases if alias["AliasName"].startswith("alias/aws/")}
    return {
        key: {"Tags": list(listed("kms", "list_resource_tags", "Tags", KeyId=key))}
        for key in by("KeyId", scope.things("kms", "list_keys", "Keys", "KeyId")).keys() - of_aws
        if client("kms").describe_key(KeyId=key)["KeyMetadata"]["KeyState"] != "PendingDeletion"
    }


@kind("cloudwatch.LogGroup")
def log_groups(scope: Scope) -> Things:
    return by("logGroupName", scope.things("logs", "describe_log_groups", "logGroups", "logGroupName"))


@kind("sqs.Queue")
def queues(scope: Scope) -> Things:
    def describe(url: str) -> Json:
        attributes = client("sqs").get_queue_attributes(QueueUrl=url, AttributeNames=["All"])["Attributes"]
        return dict(client("sqs").list_queue_tags(QueueUrl=url), Attributes=attributes)

    return {url: describe(url) for url in scope.names("sqs", "list_queues", "QueueUrls")}


@kind("sqs.QueuePolicy")
def queue_policies(scope: Scope) -> Things:
    return {url: queue["Attributes"] for url, queue in queues(scope).items() if queue["Attributes"].get("Policy")}


@kind("cloudwatch.EventRule")
def event_rules(scope: Scope) -> Things:
    rules = by("Name", scope.things("events", "list_rules", "Rules", "Name"))
    return {
        name: rule | client("events").list_tags_for_resource(ResourceARN=rule["Arn"]) for name, rule in rules.items()
    }


@kind("cloudwatch.EventTarget")
def event_targets(scope: Scope) -> Things:
    return {
        f"{rule}/{target['Id']}": target
        for rule in event_rules(scope)
        for target in listed("events", "list_targets_by_rule", "Targets", Rule=rule)
    }
