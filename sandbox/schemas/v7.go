package schemas

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// Linking the Go SDK of v7 too would add minutes to every first build, so this file says how it differs, in what
// an EKS cluster has and in all that it dropped. `make conformance` holds that to the real provider.

// IsV7 tells a release of pulumi-aws v7 from one of v6.
func IsV7(release string) bool { return atLeast(release, "7.0.0") }

func atLeast(release, oldest string) bool {
	parsed, _ := semver.ParseTolerant(release) // What cannot be read is older than all.
	return parsed.GTE(semver.MustParse(oldest))
}

// addition is a property that v7 brought. Its type is a primitive, a map of texts, an object of the same module,
// or a list of those.
type addition struct {
	since, owner, name, typ string
	role                    role
}

type role int

const (
	optional role = iota
	// computed is an input that AWS fills in when none is given.
	computed
	outputOnly
)

const (
	cluster     = "aws:eks/cluster:Cluster"
	addon       = "aws:eks/addon:Addon"
	association = "aws:eks/podIdentityAssociation:PodIdentityAssociation"
	template    = "aws:ec2/launchTemplate:LaunchTemplate"
	group       = "aws:eks/nodeGroup:NodeGroup"
	capability  = "aws:eks/capability:Capability"

	override   = "NodeGroupNodeRepairConfigNodeRepairConfigOverride"
	argo       = "CapabilityConfigurationArgoCd"
	apiServer  = "ClusterKubeApiServerConfig"
	scheduler  = "ClusterKubeSchedulerConfig"
	scoring    = scheduler + "NodeResourcesFitScoringStrategy"
	manager    = "ClusterKubeControllerManagerConfig"
	autoscaler = manager + "HorizontalPodAutoscalerControllerConfig"
)

var additions = []addition{
	{"7.0.0", association, "targetRoleArn", "string", optional},
	{"7.0.0", association, "disableSessionTags", "boolean", computed},
	{"7.0.0", association, "externalId", "string", outputOnly},
	{"7.5.0", cluster, "deletionProtection", "boolean", computed},
	{"7.12.0", "NodeGroupNodeRepairConfig", "maxParallelNodesRepairedCount", "integer", optional},
	{"7.12.0", "NodeGroupNodeRepairConfig", "maxParallelNodesRepairedPercentage", "integer", optional},
	{"7.12.0", "NodeGroupNodeRepairConfig", "maxUnhealthyNodeThresholdCount", "integer", optional},
	{"7.12.0", "NodeGroupNodeRepairConfig", "maxUnhealthyNodeThresholdPercentage", "integer", optional},
	{"7.13.0", cluster, "controlPlaneScalingConfig", "ClusterControlPlaneScalingConfig", computed},
	{"7.13.0", "ClusterControlPlaneScalingConfig", "tier", "string", optional},
	{"7.14.0", "NodeGroupUpdateConfig", "updateStrategy", "string", optional},
	{"7.27.0", addon, "namespaceConfig", "AddonNamespaceConfig", computed},
	{"7.27.0", "AddonNamespaceConfig", "namespace", "string", optional},

	{"7.12.0", "NodeGroupNodeRepairConfig", "nodeRepairConfigOverrides", "[]" + override, optional},
	{"7.12.0", override, "nodeMonitoringCondition", "string", optional},
	{"7.12.0", override, "nodeUnhealthyReason", "string", optional},
	{"7.12.0", override, "minRepairWaitTimeMins", "integer", optional},
	{"7.12.0", override, "repairAction", "string", optional},

	{"7.13.0", capability, "clusterName", "string", optional},
	{"7.13.0", capability, "capabilityName", "string", optional},
	{"7.13.0", capability, "type", "string", optional},
	{"7.13.0", capability, "roleArn", "string", optional},
	{"7.13.0", capability, "deletePropagationPolicy", "string", optional},
	{"7.13.0", capability, "tags", "map", optional},
	{"7.13.0", capability, "tagsAll", "map", outputOnly},
	{"7.13.0", capability, "arn", "string", outputOnly},
	{"7.13.0", capability, "version", "string", outputOnly},
	{"7.13.0", capability, "configuration", "CapabilityConfiguration", optional},
	{"7.13.0", "CapabilityConfiguration", "argoCd", argo, optional},
	{"7.13.0", argo, "namespace", "string", optional},
	{"7.13.0", argo, "awsIdc", argo + "AwsIdc", optional},
	{"7.13.0", argo + "AwsIdc", "idcInstanceArn", "string", optional},
	{"7.13.0", argo + "AwsIdc", "idcRegion", "string", optional},
	{"7.13.0", argo, "networkAccess", argo + "NetworkAccess", optional},
	{"7.13.0", argo + "NetworkAccess", "vpceIds", "[]string", optional},
	{"7.13.0", argo, "rbacRoleMappings", "[]" + argo + "RbacRoleMapping", optional},
	{"7.13.0", argo + "RbacRoleMapping", "role", "string", optional},
	{"7.13.0", argo + "RbacRoleMapping", "identities", "[]" + argo + "RbacRoleMappingIdentity", optional},
	{"7.13.0", argo + "RbacRoleMappingIdentity", "id", "string", optional},
	{"7.13.0", argo + "RbacRoleMappingIdentity", "type", "string", optional},

	{"7.37.0", "ClusterVpcConfig", "controlPlaneEgressMode", "string", optional},
	{"7.39.0", group, "warmPoolConfig", "NodeGroupWarmPoolConfig", optional},
	{"7.39.0", "NodeGroupWarmPoolConfig", "minSize", "integer", optional},
	{"7.39.0", "NodeGroupWarmPoolConfig", "maxGroupPreparedCapacity", "integer", optional},
	{"7.39.0", "NodeGroupWarmPoolConfig", "poolState", "string", optional},
	{"7.39.0", "NodeGroupWarmPoolConfig", "reuseOnScaleIn", "boolean", optional},
	{"7.40.0", association, "policy", "string", optional},

	{"7.42.0", cluster, "kubeApiServerConfig", apiServer, computed},
	{"7.42.0", apiServer, "eventTtl", "string", optional},
	{"7.42.0", apiServer, "serviceNodePortRange", apiServer + "ServiceNodePortRange", optional},
	{"7.42.0", apiServer + "ServiceNodePortRange", "minPort", "integer", optional},
	{"7.42.0", apiServer + "ServiceNodePortRange", "maxPort", "integer", optional},
	{"7.42.0", cluster, "kubeSchedulerConfig", scheduler, computed},
	{"7.42.0", scheduler, "nodeResourcesFit", scheduler + "NodeResourcesFit", optional},
	{"7.42.0", scheduler + "NodeResourcesFit", "scoringStrategy", scoring, optional},
	{"7.42.0", scoring, "type", "string", optional},
	{"7.42.0", scoring, "resources", "[]" + scoring + "Resource", optional},
	{"7.42.0", scoring + "Resource", "name", "string", optional},
	{"7.42.0", scoring + "Resource", "weight", "integer", optional},
	{"7.42.0", cluster, "kubeControllerManagerConfig", manager, computed},
	{"7.42.0", manager, "horizontalPodAutoscalerControllerConfig", autoscaler, optional},
	{"7.42.0", autoscaler, "horizontalPodAutoscalerSyncPeriod", "string", optional},
	{"7.46.0", manager, "podGcControllerConfig", manager + "PodGcControllerConfig", optional},
	{"7.46.0", manager + "PodGcControllerConfig", "terminatedPodGcThreshold", "integer", optional},
}

var removals = map[string][]string{
	cluster:  {"certificateAuthorities"},
	addon:    {"resolveConflicts"},
	template: {"elasticGpuSpecifications", "elasticInferenceAccelerator"},

	"aws:ec2/eip:Eip": {"vpc"},
	"aws:ec2/getLaunchTemplate:getLaunchTemplate": {"elasticGpuSpecifications", "elasticInferenceAccelerators"},
}

func toV7(spec *schema.PackageSpec) {
	spec.Language["go"] = bytes.Replace(spec.Language["go"], []byte("/sdk/v6/"), []byte("/sdk/v7/"), 1)
	settings := spec.Provider.InputProperties
	roles := schema.TypeSpec{Type: "array", Items: new(settings["assumeRole"].TypeSpec)}
	settings["assumeRoles"] = schema.PropertySpec{TypeSpec: roles}
	delete(settings, "assumeRole")
	if atLeast(spec.Version, "7.13.0") {
		spec.Resources[capability] = schema.ResourceSpec{
			ObjectTypeSpec:  schema.ObjectTypeSpec{Type: "object", Properties: map[string]schema.PropertySpec{}},
			InputProperties: map[string]schema.PropertySpec{},
			RequiredInputs:  []string{"capabilityName", "clusterName", "deletePropagationPolicy", "roleArn", "type"},
		}
	}
	for token, resource := range spec.Resources {
		if IsRegional(token) {
			add(spec, addition{owner: token, name: "region", typ: "string", role: computed})
			resource = spec.Resources[token]
		}
		drop(&resource.ObjectTypeSpec, removals[token])
		drop(&schema.ObjectTypeSpec{Properties: resource.InputProperties}, removals[token])
		if token == cluster {
			resource.Required = append(resource.Required, "computeConfig", "storageConfig")
		}
		spec.Resources[token] = resource
	}
	for token, lookup := range spec.Functions {
		result := lookup.ReturnType.ObjectTypeSpec
		if IsRegional(token) {
			lookup.Inputs.Properties["region"], result.Properties["region"] = property("string"), property("string")
		}
		drop(result, removals[token])
	}
	for _, a := range additions {
		if atLeast(spec.Version, a.since) {
			add(spec, a)
		}
	}
}

// IsRegional tells whether v7 gives a resource or a lookup a region.
func IsRegional(token string) bool {
	global := []string{"aws:iam/", "aws:index/getPartition", "aws:index/getCallerIdentity", "kubernetes:"}
	return !slices.ContainsFunc(global, func(prefix string) bool { return strings.HasPrefix(token, prefix) })
}

func eksType(name string) string { return "aws:eks/" + name + ":" + name }

func property(typ string) schema.PropertySpec {
	if item, isList := strings.CutPrefix(typ, "[]"); isList {
		return schema.PropertySpec{TypeSpec: schema.TypeSpec{Type: "array", Items: new(property(item).TypeSpec)}}
	}
	if typ == "map" {
		texts := schema.TypeSpec{Type: "object", AdditionalProperties: &schema.TypeSpec{Type: "string"}}
		return schema.PropertySpec{TypeSpec: texts}
	}
	if typ == strings.ToLower(typ) {
		return schema.PropertySpec{TypeSpec: schema.TypeSpec{Type: typ}}
	}
	return schema.PropertySpec{TypeSpec: schema.TypeSpec{Ref: typeRefPrefix + eksType(typ)}}
}

func add(spec *schema.PackageSpec, a addition) {
	resource, isResource := spec.Resources[a.owner]
	if !isResource {
		object := spec.Types[eksType(a.owner)]
		if object.Properties == nil {
			object.Type, object.Properties = "object", map[string]schema.PropertySpec{}
		}
		object.Properties[a.name] = property(a.typ)
		spec.Types[eksType(a.owner)] = object
		return
	}
	resource.Properties[a.name] = property(a.typ)
	if a.role != outputOnly {
		resource.InputProperties[a.name] = property(a.typ)
	}
	if a.role != optional {
		resource.Required = append(resource.Required, a.name)
	}
	spec.Resources[a.owner] = resource
}

func drop(object *schema.ObjectTypeSpec, names []string) {
	maps.DeleteFunc(object.Properties, func(name string, _ schema.PropertySpec) bool {
		return slices.Contains(names, name)
	})
	object.Required = slices.DeleteFunc(object.Required, func(name string) bool { return slices.Contains(names, name) })
}
