package sandbox

import (
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// request calls AWS's API with a key, as "KEY/REGION/SERVICE" says, and returns the status and the body.
func (w world) request(scope, method, path, form string) (status, body string) {
	w.t.Helper()
	request, err := http.NewRequestWithContext(w.t.Context(), method, w.Endpoint()+path, strings.NewReader(form))
	w.must(err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if key, rest, isSigned := strings.Cut(scope, "/"); isSigned {
		request.Header.Set("Authorization", "AWS4-HMAC-SHA256 Credential="+key+"/20270101/"+rest+"/aws4_request")
	}
	response, err := http.DefaultClient.Do(request)
	w.must(err)
	text, err := io.ReadAll(response.Body)
	w.must(err)
	w.must(response.Body.Close())
	return response.Status + " " + response.Header.Get("X-Amzn-ErrorType"), string(text)
}

func (w world) eks(path string) (answer Object) {
	w.t.Helper()
	status, body := w.request(Key+"/us-west-2/eks", "GET", "/clusters/prod"+path, "")
	w.must(json.Unmarshal([]byte(body), &answer))
	answer["http"] = status
	return answer
}

func (w world) scaling(action string) string {
	w.t.Helper()
	_, body := w.request(Key+"/us-west-2/autoscaling", "POST", "/", "AutoScalingGroupName=own&Action="+action)
	return body
}

// apply updates a resource as the engine would, so that faults hit it.
func (w world) apply(r Resource, inputs Object) error {
	w.t.Helper()
	_, err := provider.ApplyUpdate(w.t.Context(), w.plan(r, inputs), r.ID)
	return err
}

// createFailed makes a resource that AWS accepts and then fails to create.
func (w world) createFailed(kind Kind, inputs Object) {
	w.t.Helper()
	defer w.FailPartially(Match{Op: Create}, ErrQuota)()
	c := &store.Change{Store: w.store, Kind: kind, Inputs: inputs.Clone(), Provider: w.store.NewProvider("", nil)}
	w.must(provider.MakePlan(c, nil))
	_, err := provider.ApplyCreation(w.t.Context(), c)
	w.expect(err, "VcpuLimitExceeded")
}

func TestSTSKnowsWhoAssumedWhat(t *testing.T) {
	w := newWorld(t, "")
	looked, err := w.lookUp("getCallerIdentity", nil)
	w.must(err)
	_, body := w.request(Key+"/us-west-2/sts", "POST", "/", "Action=GetCallerIdentity")
	w.expect(body, "<Arn>"+looked.Str("arn")+"</Arn>")
	role := "&RoleSessionName=any&RoleArn=" + url.QueryEscape(w.AdminARN())
	for scope, form := range map[string]string{
		Key + "/us-west-2/sts": "Action=AssumeRole", "": "Action=AssumeRoleWithWebIdentity&WebIdentityToken=a",
	} {
		_, body = w.request(scope, "POST", "/", form+role)
		key := regexp.MustCompile(`<AccessKeyId>(.+)</AccessKeyId>`).FindStringSubmatch(body)[1]
		_, body = w.request(key+"/us-west-2/sts", "POST", "/", "Action=GetCallerIdentity")
		w.expect(body, "assumed-role/admin/")
	}
}

func TestTheAPIRefusesWhatItShould(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	for _, c := range [][5]string{
		{"", "POST", "/", "Action=GetCallerIdentity", "403"},
		{Key + "/us-west-2/ec2", "POST", "/", "Action=RunInstances", "400"},
		{Key + "/us-west-2/eks", "DELETE", "/clusters/prod", "", "400 Bad Request InvalidAction"},
		{Key + "/eu-west-1/eks", "GET", "/clusters/prod", "", "404 Not Found ResourceNotFoundException"},
		{Key + "/us-west-2/eks", "GET", "/clusters/prod/addons/coredns", "", "404"},
	} {
		status, _ := w.request(c[0], c[1], c[2], c[3])
		w.expect(status, c[4])
	}
	w.Fail(Match{}, ErrThrottled)
	w.expect(w.eks("")["http"], "200")
	w.Fail(Match{Op: API, Name: "DescribeCluster"}, ErrDenied)
	w.expect(w.eks("")["http"], "403 Forbidden AccessDeniedException")
	w.expect(w.Calls(Match{}), "")
	w.expect(len(w.Calls(Match{Name: "DescribeCluster"})), "3")
}

func TestEKSTellsHealth(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	dns := w.add(Addon, Object{"clusterName": "prod", "addonName": clusters.CoreDNS})
	w.expect(w.eks("/addons/coredns").Get("addon.status"), "DEGRADED")
	w.expect(w.eks("/addons/coredns").Get("addon.health.issues.0.code"), "InsufficientNumberOfReplicas")
	group := w.add(NodeGroup, w.groupInputs())
	w.expect(w.eks("/addons/coredns").Get("addon.status"), "ACTIVE")

	w.must(w.Remove(Addon, dns.ID))
	w.createFailed(Addon, Object{"clusterName": "prod", "addonName": clusters.CoreDNS})
	failed := w.eks("/addons/coredns")
	w.expect(failed.Get("addon.status"), "CREATE_FAILED")
	w.expect(failed.Get("addon.health.issues.0.message"), "VcpuLimitExceeded")
	w.expect(failed.Str("addon.addonArn") == dns.State.Str("arn"), "false")

	for status, want := range map[string]string{"DELETE_FAILED": "DELETE_FAILED", "": "ACTIVE"} {
		w.must(w.SetHealth(NodeGroup, group.ID, status,
			Issue{Code: "Ec2SecurityGroupDeletionFailure", Message: "in use"}))
		looked, err := w.lookUp("getNodeGroup", Object{"clusterName": "prod", "nodeGroupName": "managed"})
		w.must(err)
		w.expect(looked["status"], want)
		described := w.eks("/node-groups/managed")
		w.expect(described.Get("nodegroup.status"), want)
		w.expect(described.Has("nodegroup.health.issues") == (status != ""), "true")
	}
}

func TestEKSListsTheUpdatesThatItAccepted(t *testing.T) {
	w := newWorld(t, "")
	w.add(Cluster, w.clusterInputs())
	group, of := w.add(NodeGroup, w.groupInputs()), "?nodegroupName=managed"
	tainted := w.groupInputs(Object{"taints": []Object{{"key": "gpu", "effect": "NO_SCHEDULE"}}})
	taints := func() any {
		looked, err := w.lookUp("getNodeGroup", Object{"clusterName": "prod", "nodeGroupName": "managed"})
		w.must(err)
		return looked["taints"]
	}
	lift := w.Fail(Match{Op: Update}, ErrDenied)
	w.expect(w.apply(group, tainted), "AccessDenied")
	w.expect(w.eks("/updates" + of)["updateIds"], "")
	lift()

	lift = w.FailPartially(Match{Op: Update}, ErrQuota)
	w.expect(w.apply(group, tainted), "VcpuLimitExceeded")
	failed := w.eks("/updates/" + w.eks("/updates"+of).Str("updateIds.0") + of)
	w.expect(failed.Get("update.status"), "Failed")
	w.expect(failed.Get("update.errors.0.errorMessage"), "VcpuLimitExceeded")
	w.expect(taints(), "")
	lift()

	w.must(w.apply(group, tainted))
	w.expect(taints(), "gpu")
	var later []any
	for _, id := range w.eks("/updates" + of).Strs("updateIds") {
		u := w.eks("/updates/" + id + of)
		if u.Get("update.createdAt").(float64) > failed.Get("update.createdAt").(float64) {
			later = append(later, u.Get("update.status"))
		}
	}
	w.expect(later, "[Successful]")
	w.expect(w.eks("/updates")["updateIds"], "")
}

func TestAutoScalingTellsWhatItLaunched(t *testing.T) {
	w := newWorld(t, "")
	templateInputs := Object{"name": "nodes", "imageId": w.AddImage(Image{OS: boot.AL2023})}
	template := w.add(LaunchTemplate, templateInputs)
	inputs := func(version string) Object {
		return Object{
			"name": "own", "minSize": 1, "maxSize": 2, "vpcZoneIdentifiers": PrivateSubnets,
			"launchTemplate":  Object{"id": template.ID, "version": version},
			"instanceRefresh": Object{"strategy": "Rolling"},
		}
	}
	running := func(version string) any {
		tags := Object{"aws:autoscaling:groupName": "own", "aws:ec2launchtemplate:version": version}
		found, err := w.lookUp("getInstances", Object{"instanceTags": tags})
		w.must(err)
		return found["ids"]
	}
	w.createFailed(AutoScalingGroup, inputs("1"))
	w.expect(w.scaling("DescribeScalingActivities"), "<StatusCode>Failed</StatusCode><StatusMessage>VcpuLimitExceeded")
	w.expect(running("1"), "")
	w.ResumeLaunches()
	w.expect(w.scaling("DescribeScalingActivities&MaxRecords=1"), "<StatusCode>Successful")

	_, err := w.change(template, with(templateInputs, Object{"description": "again"}))
	w.must(err)
	lift := w.FailPartially(Match{Op: Update}, ErrDenied)
	w.expect(w.apply(w.Resources(AutoScalingGroup)[0], inputs("2")), "AccessDenied")
	lift()
	w.expect(running("1"), "i-")
	w.expect(running("2"), "")
	w.expect(w.scaling("DescribeInstanceRefreshes"), "<InstanceRefreshes></InstanceRefreshes>")
	looked, err := w.lookUp("getGroup", Object{"name": "own"})
	w.must(err)
	w.expect(looked.Get("launchTemplates.0.version"), "2")
	w.expect(looked["vpcZoneIdentifier"], strings.Join(PrivateSubnets, ","))

	lift = w.StallRefreshes()
	w.must(w.apply(w.Resources(AutoScalingGroup)[0], inputs("$Latest")))
	w.expect(w.scaling("DescribeInstanceRefreshes"), "<Status>InProgress")
	lift()
	w.expect(w.scaling("DescribeInstanceRefreshes"), "<Status>Successful")
	w.expect(running("2"), "i-")
}
