package sandbox

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// query is one call of a lookup.
type query struct {
	*Sandbox
	args     Object
	provider Provider
}

// lookups answer in the shape of a resource or of the data source; reshape makes it the data source's.
var lookups = map[string]func(query) (Object, error){
	"getPartition": getPartition, "getRegion": getRegion, "getCallerIdentity": getCallerIdentity,
	"getSessionContext": getSessionContext, "getRole": getRole, "getInstanceProfile": getInstanceProfile,
	"getVpc": getVpc, "getSubnets": getSubnets, "getSubnet": getSubnet, "getRouteTables": getRouteTables,
	"getRouteTable": getRouteTable, "getAmi": getAmi, "getInstanceType": getInstanceType,
	"getInstanceTypeOfferings": getInstanceTypeOfferings, "getLaunchTemplate": getLaunchTemplate,
	"getParameter": getParameter, "getCluster": getCluster, "getAccessEntry": getAccessEntry, "getAddon": getAddon,
	"getAddonVersion": getAddonVersion, "getNodeGroups": getNodeGroups, "getNodeGroup": getNodeGroup,
	"getLogGroups": getLogGroups, "getPolicy": getPolicy, "getSecurityGroup": getSecurityGroup,
	"getGroup": getGroup, "getInstances": getInstances, "getInstance": getInstance, "getAmiIds": getScalingGroups,
	"getRoles": getRoles, "getOpenIdConnectProvider": getOpenIDConnectProvider,
	"getPolicyDocument": getPolicyDocument, "getAvailabilityZones": getAvailabilityZones,
	"getVpcEndpoint": getVpcEndpoint, "getVpcEndpointService": getVpcEndpointService,
}

func (p *server) Invoke(ctx context.Context, req *rpc.InvokeRequest) (*rpc.InvokeResponse, error) {
	provider := *instance(ctx).Load()
	pkg := provider.schemaOf(p.pkg)
	function, ok := pkg.Functions[req.GetTok()]
	if !ok {
		return nil, fmt.Errorf("the sandbox has no lookup %s", req.GetTok())
	}
	name := Kind(req.GetTok()).Short()
	q := query{Sandbox: p.cloud, args: fromWire(req.GetArgs()), provider: provider}
	k := checker{pkg: pkg, lenient: provider.lenient}
	if k.object("", function.Inputs.Properties, function.Inputs.Required, q.args); len(k.failures) > 0 {
		return nil, fmt.Errorf("invoking %s: %s", req.GetTok(), strings.Join(k.failures, "; "))
	}
	defer q.lock()()
	var result Object
	err := q.admit(ctx, Call{Op: Lookup, Name: name, Args: q.args, Provider: q.provider})
	if err == nil {
		result, err = q.answer(name)
	}
	if err != nil {
		// The real provider's errors end in blank lines too.
		return nil, fmt.Errorf("invoking %s: 1 error occurred:\n\t* %w%s", req.GetTok(), err, "\n\n")
	}
	result = result.clone()
	result.fill(q.args)
	result.fill(Object{"id": q.provider.Region, "region": q.provider.Region})
	result = reshape(pkg, *function.ReturnType.ObjectTypeSpec, result)
	if name == "getParameter" {
		result["value"] = Object{sig.Key: sig.Secret, "value": result["value"]}
	}
	return &rpc.InvokeResponse{Return: toWire(result)}, nil
}

// reshape keeps the fields that a data source has. There every block is a list with a plural name, and what is
// missing is empty.
func reshape(pkg *schema.PackageSpec, t schema.ObjectTypeSpec, source Object) Object {
	result := Object{}
	for name, property := range t.Properties {
		value := source[name]
		for _, ending := range [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}} {
			if stem, plural := strings.CutSuffix(name, ending[0]); plural && value == nil && property.Items != nil {
				value = source[stem+ending[1]]
			}
		}
		if value != nil || property.Items != nil || slices.Contains(t.Required, name) {
			result[name] = reshapeValue(pkg, property.TypeSpec, value)
		}
	}
	return result
}

func reshapeValue(pkg *schema.PackageSpec, t schema.TypeSpec, value any) any {
	if block, ok := schemas.Object(pkg, t); ok {
		return reshape(pkg, block, asObject(value))
	}
	if t.Items != nil {
		items, isList := value.([]any)
		if !isList && isSet(value) {
			items = []any{value}
		}
		reshaped := make([]any, len(items))
		for i, item := range items {
			reshaped[i] = reshapeValue(pkg, *t.Items, item)
		}
		return reshaped
	}
	if value == nil {
		value = ""
	}
	converted, _ := scalar(t.Type, value)
	return converted
}

var errNotFound = errors.New("couldn't find resource")

// read answers a lookup of one resource by its id.
func (q query) read(what string, kind Kind, id string) (Object, error) {
	r := q.get(kind, id)
	if r == nil {
		return nil, fmt.Errorf("reading %s (%s): %w", what, id, errNotFound)
	}
	return r.State.clone(), nil
}

func getPartition(q query) (Object, error) {
	return Object{
		"id":               q.Partition,
		"partition":        q.Partition,
		"dnsSuffix":        q.dnsSuffix,
		"reverseDnsPrefix": q.reverseDomain(),
	}, nil
}

func getRegion(q query) (Object, error) {
	return Object{"name": q.provider.Region, "endpoint": "ec2." + q.provider.Region + "." + q.dnsSuffix}, nil
}

func getCallerIdentity(q query) (Object, error) {
	session := q.sessionOf(q.provider.Principal)
	return Object{"id": q.account, "accountId": q.account, "arn": session, "userId": sessionUserID}, nil
}

var sessionARN = matching(`arn:[\w-]+:sts::\d{12}:assumed-role/([^/]+)/(.+)`)

func getSessionContext(q query) (Object, error) {
	arn := q.args.Str("arn")
	session := sessionARN.FindStringSubmatch(arn)
	if session == nil {
		return Object{"id": arn, "issuerArn": arn}, nil
	}
	role := q.get(Role, session[1])
	if role == nil {
		return nil, fmt.Errorf("unable to get role (%s): %w", session[1], errNotFound)
	}
	return Object{
		"id":          arn,
		"issuerArn":   role.State["arn"],
		"issuerId":    role.State["uniqueId"],
		"issuerName":  role.ID,
		"sessionName": session[2],
	}, nil
}

func getRole(q query) (Object, error) { return q.read("IAM Role", Role, q.args.Str("name")) }

func getRoles(q query) (Object, error) {
	named, err := regexp.Compile(q.args.Str("nameRegex"))
	var names, arns []string
	for _, r := range q.all(Role) {
		if err == nil && named.MatchString(r.ID) && strings.HasPrefix(r.State.Str("path"), q.args.Str("pathPrefix")) {
			names, arns = append(names, r.ID), append(arns, r.State.Str("arn"))
		}
	}
	return Object{"names": names, "arns": arns}, err
}

func getInstanceProfile(q query) (Object, error) {
	profile, err := q.read("IAM Instance Profile", InstanceProfile, q.args.Str("name"))
	if role := q.get(Role, profile.Str("role")); role != nil {
		profile.assign(Object{"roleArn": role.State["arn"], "roleId": role.State["uniqueId"], "roleName": role.ID})
	}
	return profile, err
}

func getParameter(q query) (Object, error) {
	name := q.args.Str("name")
	value, ok := q.parameter(name)
	if !ok {
		return nil, fmt.Errorf("reading SSM Parameter (%s): %w", name, errNotFound)
	}
	arn := "arn:" + q.Partition + ":ssm:" + q.provider.Region + "::parameter" + name
	return Object{
		"id":            name,
		"arn":           arn,
		"type":          "String",
		"value":         value,
		"insecureValue": value,
		"version":       q.release + 1,
	}, nil
}

func getCluster(q query) (Object, error) {
	state, err := q.read("EKS Cluster", Cluster, q.args.Str("name"))
	state.Set(creatorPath, nil) // EKS never reports it.
	return state, err
}

func getAccessEntry(q query) (Object, error) {
	id := q.args.Str("clusterName") + ":" + q.args.Str("principalArn")
	cluster := q.get(Cluster, q.args.Str("clusterName"))
	if cluster != nil && cluster.State.Str(modePath) == configMapMode {
		return nil, fmt.Errorf("reading EKS Access Entry (%s): operation error EKS: DescribeAccessEntry, "+
			"https response error StatusCode: 400, RequestID: %s, %w", id, q.fresh(32), errNoEntries)
	}
	entry, err := q.read("EKS Access Entry", AccessEntry, id)
	if entry.Set("tagsAll", nil); !q.provider.isV7() {
		entry.Set("tags", nil) // That data source never returns them.
	}
	return entry, err
}

func getAddon(q query) (Object, error) {
	return q.read("EKS Add-On", Addon, q.args.Str("clusterName")+":"+q.args.Str("addonName"))
}

func getAddonVersion(q query) (Object, error) {
	name, kubernetes := q.args.Str("addonName"), q.args.Str("kubernetesVersion")
	version, ok := q.addonVersion(name, kubernetes, q.args.Bool("mostRecent"))
	if !ok {
		return nil, fmt.Errorf("reading EKS Add-On version info (%s, %s): empty result", name, kubernetes)
	}
	return Object{"id": name, "version": version}, nil
}

func getNodeGroups(q query) (Object, error) {
	cluster := q.args.Str("clusterName")
	if q.get(Cluster, cluster) == nil {
		return nil, fmt.Errorf("listing EKS Node Groups: %w", noSuchCluster(cluster))
	}
	var names []string
	for _, r := range q.where(NodeGroup, "clusterName", cluster) {
		names = append(names, r.State.Str("nodeGroupName"))
	}
	return Object{"id": cluster, "names": names}, nil
}

func getNodeGroup(q query) (Object, error) {
	return q.read("EKS Node Group", NodeGroup, q.args.Str("clusterName")+":"+q.args.Str("nodeGroupName"))
}

func getLogGroups(q query) (Object, error) {
	var names, arns []string
	for _, r := range q.all(LogGroup) {
		if strings.HasPrefix(r.ID, q.args.Str("logGroupNamePrefix")) {
			names, arns = append(names, r.ID), append(arns, r.State.Str("arn"))
		}
	}
	return Object{"logGroupNames": names, "arns": arns}, nil
}
