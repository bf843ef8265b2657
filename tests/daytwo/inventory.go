package daytwo

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// random matches what differs between two deployments of one program: generated names, unique ids, times,
// endpoints, certificates and ciphertexts. The ids of the network and of images are the same in all.
var random = regexp.MustCompile(`(?:subnet|vpc|ami|cr)-[0-9a-f]{17}` +
	`|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?:AROA|AIPA|ANPA)?[0-9a-fA-F]{17,}|-[0-9a-f]{7}\b` +
	`|\d{4}-\d\d-\d\dT[\d:.]+Z|127\.0\.0\.1:\d+|LS0tLS1CRUdJT[\w+/=]+|"ciphertext":"[^"]*"`)

var stableID = regexp.MustCompile(`^(subnet|vpc|ami|cr)-`)

func withoutRandom(text string) string {
	return random.ReplaceAllStringFunc(text, stableIDOf)
}

func stableIDOf(match string) string {
	if stableID.MatchString(match) {
		return match
	}
	return ""
}

// bookkeeping are the attributes that count a resource's history or repeat another, and say nothing of what it is.
var bookkeeping = []string{
	"id", "tagsAll", "latestVersion", "defaultVersion", "metadata.resourceVersion", "modifiedAt", "createdAt",
}

// inventory describes the account, an attribute to a line, in the same words for every deployment of a program.
// A line is such as "LaunchTemplate subject-launchTemplate: metadataOptions.httpTokens = required".
func (w *world) inventory(p program) (lines []string) {
	var resources []sandbox.Resource
	var names []string
	for _, kind := range sandbox.Kinds() {
		for _, r := range w.Cloud.Resources(kind) {
			if r.ID == "kube-system/aws-auth" {
				continue // Its rows are listed with its cluster.
			}
			if resources = append(resources, r); r.URN != "" && opaqueID.MatchString(r.ID) {
				names = append(names, r.ID, r.Name())
			}
		}
	}
	named := strings.NewReplacer(names...)
	for _, r := range resources {
		name := withoutRandom(named.Replace(r.Kind.Short() + " " + r.ID))
		add := func(path string, value any) { lines = append(lines, fmt.Sprintf("%s: %s = %v", name, path, value)) }
		var state any
		must(json.Unmarshal([]byte(withoutRandom(named.Replace(encode(w.describe(r, p))))), &state))
		add("exists", !r.Failed)
		flatten("", state, add)
	}
	slices.Sort(lines)
	return lines
}

// opaqueID matches the ids that AWS makes up. The inventory has the resource's name in their place.
var opaqueID = regexp.MustCompile(`^(sg|sgrule|lt|a|rtbassoc|vpce|[0-9a-f]{8})-[0-9a-f-]+$`)

// describe returns a resource's state, with what is encoded or held spelled out.
func (w *world) describe(r sandbox.Resource, p program) sandbox.Object {
	state := r.State
	for _, path := range bookkeeping {
		state.Set(path, nil)
	}
	if own, isComponent := p[r.Name()]; isComponent && r.Kind == sandbox.NodeGroup {
		// Another group's pin may happen to be the newest release.
		p = program{r.Name(): own}
	}
	for _, path := range []string{"imageId", "releaseVersion", "addonVersion"} {
		if value := state.Str(path); value != "" && !w.pins(p, value) {
			state[path] = releaseNumber.ReplaceAllString(value, "")
		}
	}
	for path, usual := range usualInEKS {
		if encode(state.Get(path)) == usual {
			state.Set(path, nil)
		}
	}
	switch r.Kind {
	case sandbox.Cluster:
		state.Set("software", w.Cloud.Software(r.ID))
		state.Set("rows", w.rowsInForce(r))
	case sandbox.HelmRelease:
		term := state.Obj("values.nodeClassSpec.amiSelectorTerms.0")
		if family, release, found := strings.Cut(term.Str("alias"), "@v"); found && !w.pins(p, release) {
			term["alias"] = family
		}
	case sandbox.LaunchTemplate:
		text, _ := base64.StdEncoding.DecodeString(state.Str("userData")) // The sandbox takes nothing else.
		dropDefaults(state)
		state.Set("userData", strings.Split(string(text), "\n"))
	case sandbox.NodeGroup, sandbox.AutoScalingGroup:
		w.describeNodes(r, state)
		// EKS reports this strategy for a group that was sent none.
		if state.Str("updateConfig.updateStrategy") == "DEFAULT" {
			state.Set("updateConfig.updateStrategy", nil)
		}
	}
	return state
}

// usualInEKS are settings that say what EKS does anyway. The plugin sends them once a program drops its own.
var usualInEKS = map[string]string{
	"kubeApiServerConfig.eventTtl":             `"1h"`,
	"kubeApiServerConfig.serviceNodePortRange": `{"maxPort":32767,"minPort":30000}`,
	"warmPoolConfig.maxGroupPreparedCapacity":  `-1`,

	"kubeSchedulerConfig.nodeResourcesFit.scoringStrategy": `{"resources":[{"name":"cpu","weight":1},` +
		`{"name":"memory","weight":1}],"type":"LeastAllocated"}`,
	"kubeControllerManagerConfig.podGcControllerConfig": `{"terminatedPodGcThreshold":12500}`,

	"kubeControllerManagerConfig.horizontalPodAutoscalerControllerConfig.horizontalPodAutoscalerSyncPeriod": `"15s"`,
}

// dropDefaults removes the settings of a launch template that say what EC2 does anyway. The AWS provider cannot
// remove one, so the plugin resets it.
func dropDefaults(template sandbox.Object) {
	drop := func(block, defaults sandbox.Object) {
		maps.DeleteFunc(block, func(key string, value any) bool { return encode(value) == encode(defaults[key]) })
	}
	drop(template.Obj("metadataOptions"), sandbox.Object{
		"httpEndpoint": "enabled", "httpProtocolIpv6": "disabled", "instanceMetadataTags": "disabled",
	})
	for _, disk := range template.Objs("blockDeviceMappings") {
		if disk.Str("ebs.volumeType") == "gp3" {
			drop(disk.Obj("ebs"), sandbox.Object{"iops": 3000, "throughput": 125})
		}
	}
}

// releaseNumber matches what tells one release of an image or an add-on from the next. A stack keeps the release
// that it started with, and a fresh deployment takes the newest.
var releaseNumber = regexp.MustCompile(`^ami-.*|-[\d.]{8,10}$|-eksbuild\.\d+$|^1\.\d+\.0-[0-9a-f]{8}$`)

// pins tells whether a program names a release.
func (w *world) pins(p program, release string) bool {
	isIt := func(name string) bool { return w.host.constants.Str(name) == release }
	return strings.Contains(p.String(), release) || slices.ContainsFunc(references(p), isIt)
}

// describeNodes says what image a group runs, and whether it has the settings of its template's latest version.
func (w *world) describeNodes(r sandbox.Resource, state sandbox.Object) {
	for _, g := range w.Cloud.Verdicts() {
		if g.Name == r.Name() {
			state["image"] = sandbox.Object{
				"os": string(g.Image.OS), "arch": g.Image.Arch, "flavor": g.Image.Flavor, "version": g.Image.Version,
			}
		}
	}
	for _, path := range []string{"launchTemplate", "mixedInstancesPolicy.launchTemplate.launchTemplateSpecification"} {
		spec := state.Obj(path)
		for _, template := range w.Cloud.Resources(sandbox.LaunchTemplate) {
			isIts := template.ID == spec.Str("id")+spec.Str("launchTemplateId")
			number, err := strconv.Atoi(spec.Str("version"))
			latest := len(template.Versions)
			if isIts && err == nil && slices.Equal(settings(template, number), settings(template, latest)) {
				spec["version"] = "latest"
			}
		}
	}
}

// settings lists what one version of a launch template launches.
func settings(template sandbox.Resource, version int) (lines []string) {
	launched := merged(template.Versions[version-1])
	for _, path := range append([]string{"tags", waitsForARoll}, bookkeeping...) {
		launched.Set(path, nil)
	}
	dropDefaults(launched)
	flatten("", map[string]any(launched), func(path string, value any) {
		lines = append(lines, fmt.Sprint(path, value))
	})
	slices.Sort(lines)
	return lines
}

// rowsInForce returns the rows of aws-auth that a cluster reads and that no access entry hides. EKS adds and
// removes others by itself.
func (w *world) rowsInForce(cluster sandbox.Resource) (rows []string) {
	if cluster.State.Str("accessConfig.authenticationMode") == "API" {
		return nil
	}
	for _, key := range []string{"mapRoles", "mapUsers"} {
		table, err := w.Cloud.Rows(cluster.ID, key)
		must(err)
		for _, row := range table {
			hides := func(entry sandbox.Resource) bool {
				principal := entry.State.Str("principalArn")
				return entry.State["clusterName"] == cluster.ID && path.Base(principal) == path.Base(row.RoleARN)
			}
			if !slices.ContainsFunc(w.Cloud.Resources(sandbox.AccessEntry), hides) {
				rows = append(rows, fmt.Sprint(row))
			}
		}
	}
	return rows
}

// flatten visits each attribute but those with a zero value. The items of a list have no order, and stay whole.
func flatten(path string, value any, visit func(path string, value any)) {
	switch v := value.(type) {
	case map[string]any:
		for key, field := range v {
			flatten(strings.TrimPrefix(path+"."+key, "."), field, visit)
		}
	case []any:
		for _, item := range v {
			var parts []string
			flatten("", item, func(path string, value any) { parts = append(parts, fmt.Sprint(path, ":", value)) })
			if slices.Sort(parts); len(parts) > 0 {
				visit(path, strings.TrimPrefix(strings.Join(parts, " "), ":"))
			}
		}
	default:
		if value != nil && value != "" && value != "{}" && value != false && value != 0.0 {
			visit(path, value)
		}
	}
}

// difference lists the lines that only one of two inventories has: "+" marks those of got, and "-" those of want.
// A resource that only one has takes one line.
func difference(got, want []string) (lines []string) {
	counts := map[string]int{}
	for _, line := range got {
		counts[line]++
	}
	for _, line := range want {
		counts[line]--
	}
	for _, line := range slices.Sorted(maps.Keys(counts)) {
		resource, _, _ := strings.Cut(line, ": ")
		if exists := resource + ": exists = true"; line != exists && counts[exists] != 0 {
			continue
		}
		if counts[line] > 0 {
			lines = append(lines, "+"+line)
		} else if counts[line] < 0 {
			lines = append(lines, "-"+line)
		}
	}
	return lines
}

// fingerprint is equal for two moments at which the program, the state and the account differ only in what is
// random. The next run does the same at both.
func (w *world) fingerprint(p program, inventory []string) string {
	state := w.state()
	lines := []string{p.String(), encode(state.PendingOperations)}
	for _, r := range state.Resources {
		lines = append(lines, withoutRandom(encode(essentials(r))))
	}
	slices.Sort(lines)
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(append(lines, inventory...), "\n"))))
}

func essentials(r apitype.ResourceV3) apitype.ResourceV3 {
	r.Created, r.Modified, r.SourcePosition, r.StackTrace = nil, nil, "", nil
	slices.Sort(r.Dependencies)
	for _, urns := range r.PropertyDependencies {
		slices.Sort(urns)
	}
	return r
}
