package awsread

import (
	"encoding/base64"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestHealth(t *testing.T) {
	f := isolate(t)
	c, ctx := client(t, nil), t.Context()
	for _, kind := range []struct {
		path, field string
		read        func() (Health, error)
	}{
		{"", "cluster", func() (Health, error) { return c.Cluster(ctx, "prod") }},
		{"/node-groups/a", "nodegroup", func() (Health, error) { return c.NodeGroup(ctx, "prod", "a") }},
		{"/fargate-profiles/a", "fargateProfile", func() (Health, error) { return c.FargateProfile(ctx, "prod", "a") }},
		{"/addons/a", "addon", func() (Health, error) { return c.Addon(ctx, "prod", "a") }},
	} {
		_, err := kind.read()
		require.ErrorIs(t, err, ErrNotFound)

		path := "/clusters/prod" + kind.path
		f.answers[path] = reply(http.StatusOK, fmt.Sprintf(`{%q: {"arn": "arn:a", "%[1]sArn": "arn:a",
			"status": "DEGRADED",
			"health": {"issues": [{"code": "AccessDenied", "message": "one\r\ntwo\u001b[2J\u202e"}]}}}`, kind.field))
		got, err := kind.read()
		require.NoError(t, err)
		assert.Equal(t, Health{"arn:a", "DEGRADED", []Issue{{Code: "AccessDenied", Message: "one two[2J"}}}, got)

		for want, answer := range map[string]http.HandlerFunc{
			"describes nothing":     reply(http.StatusOK, "{}"),
			"could not be read":     reply(http.StatusOK, "<html>"),
			"AccessDeniedException": reply(http.StatusForbidden, `{"__type": "AccessDeniedException"}`),
		} {
			f.answers[path] = answer
			_, err = kind.read()
			require.ErrorContains(t, err, want)
			require.NotErrorIs(t, err, ErrNotFound)
		}
	}
}

func TestAFailureToGetCredentialsIsNeverAnAbsence(t *testing.T) {
	f := isolate(t)
	f.answers["AssumeRole"] = refusal(http.StatusNotFound, "ResourceNotFoundException", "")
	_, err := client(t, given{"assumeRole": given{"roleArn": rolePrefix + "a"}}).Cluster(t.Context(), "prod")
	require.EqualError(t, err, "STS AssumeRole: ResourceNotFoundException")
	require.NotErrorIs(t, err, ErrNotFound)
}

func TestAnAnswerIsBounded(t *testing.T) {
	f := isolate(t)
	issue := `{"message": "` + strings.Repeat("é", 5000) + `"}`
	f.answers["/clusters/prod"] = reply(http.StatusOK,
		`{"cluster": {"status": "ACTIVE", "health": {"issues": [`+strings.Repeat(issue+",", 50)+issue+`]}}}`)
	got, err := client(t, nil).Cluster(t.Context(), "prod")
	require.NoError(t, err)
	require.Len(t, got.Issues, maxIssues)
	assert.Equal(t, strings.Repeat("é", maxText-1)+"…", got.Issues[0].Message)
}

func TestLastUpdate(t *testing.T) {
	f := isolate(t)
	const updates = "/clusters/prod/updates"
	c, group := client(t, nil), Target{Cluster: "prod", NodeGroup: "workers"}
	f.answers[updates] = func(w http.ResponseWriter, r *http.Request) {
		pages := map[string]string{"": `{"updateIds": ["2"], "nextToken": "more"}`, "more": `{"updateIds": ["3", "1"]}`}
		reply(http.StatusOK, pages[r.Form.Get("nextToken")])(w, r)
	}
	for _, id := range []string{"1", "2", "3"} {
		f.answers[updates+"/"+id] = reply(http.StatusOK, `{"update": {"createdAt": `+id+`, "type": "VersionUpdate",
			"status": "Failed", "errors": [{"errorCode": "PodEvictionFailure", "errorMessage": "of `+id+`"}]}}`)
	}
	got, err := c.LastUpdate(t.Context(), group)
	require.NoError(t, err)
	assert.Equal(t, Update{"VersionUpdate", "Failed", []Issue{{Code: "PodEvictionFailure", Message: "of 3"}}}, got)
	for _, r := range f.seen() {
		assert.Equal(t, "workers", r.args.Get("nodegroupName"))
		assert.NotContains(t, r.args, "addonName")
	}

	f.answers[updates] = reply(http.StatusOK, `{"updateIds": []}`)
	_, err = c.LastUpdate(t.Context(), Target{Cluster: "prod", Addon: "coredns"})
	require.ErrorIs(t, err, ErrNotFound)
	assert.Equal(t, url.Values{"addonName": {"coredns"}}, f.seen()[len(f.seen())-1].args)

	for want, list := range map[string]string{
		"cannot describe": `{"updateIds": ["1", "gone"]}`,
		"too many":        `{"updateIds": [` + strings.Repeat(`"1",`, 99) + `"1"], "nextToken": "more"}`,
	} {
		f.answers[updates] = reply(http.StatusOK, list)
		_, err = c.LastUpdate(t.Context(), group)
		require.ErrorContains(t, err, want)
		require.NotErrorIs(t, err, ErrNotFound)
	}
}

func TestAutoScaling(t *testing.T) {
	f := isolate(t)
	const activities, refreshes = "DescribeScalingActivities", "DescribeInstanceRefreshes"
	c := client(t, nil)
	f.answers[activities] = result(activities, "<Activities><member><StatusCode>Failed</StatusCode>"+
		"<Description>Launching</Description><StatusMessage>No\ncapacity</StatusMessage></member></Activities>")
	f.answers[refreshes] = result(refreshes, "<InstanceRefreshes><member><Status>Failed</Status>"+
		"<StatusReason>Unhealthy</StatusReason></member></InstanceRefreshes>")
	activity, err := c.LastScalingActivity(t.Context(), "workers")
	require.NoError(t, err)
	assert.Equal(t, Activity{Status: "Failed", Message: "No capacity"}, activity)
	refresh, err := c.LastInstanceRefresh(t.Context(), "workers")
	require.NoError(t, err)
	assert.Equal(t, InstanceRefresh{"Failed", "Unhealthy"}, refresh)
	for _, r := range f.seen() {
		assert.Equal(t, "workers", r.args.Get("AutoScalingGroupName"))
	}

	for _, none := range []http.HandlerFunc{
		result(refreshes, ""), refusal(http.StatusBadRequest, "ValidationError", "AutoScalingGroup name not found"),
	} {
		f.answers[refreshes] = none
		_, err = c.LastInstanceRefresh(t.Context(), "workers")
		require.ErrorIs(t, err, ErrNotFound)
	}
}

func TestATokenIsAPresignedCallToPublicSTS(t *testing.T) {
	f := isolate(t)
	c := client(t, given{
		"accessKey": "keys", "secretKey": "dummy", "token": "session",
		"stsRegion": "us-east-1", "useFipsEndpoint": true, "endpoints": []any{given{"sts": f.URL}},
	})
	for region, host := range map[string]string{
		"eu-west-1": "sts.eu-west-1.amazonaws.com", "cn-north-1": "sts.cn-north-1.amazonaws.com.cn",
	} {
		token, err := c.Token(t.Context(), region, "prod")
		require.NoError(t, err)
		encoded, isToken := strings.CutPrefix(token, "k8s-aws-v1.")
		require.True(t, isToken)
		text, err := base64.RawURLEncoding.DecodeString(encoded)
		require.NoError(t, err)
		signed, err := url.Parse(string(text))
		require.NoError(t, err)
		assert.Equal(t, "https://"+host+"/", signed.Scheme+"://"+signed.Host+signed.Path)
		args := signed.Query()
		// aws-iam-authenticator refuses any further parameter.
		assert.Equal(t, []string{
			"Action", "Version", "X-Amz-Algorithm", "X-Amz-Credential", "X-Amz-Date", "X-Amz-Expires",
			"X-Amz-Security-Token", "X-Amz-Signature", "X-Amz-SignedHeaders",
		}, slices.Sorted(maps.Keys(args)))
		assert.Equal(t, "GetCallerIdentity", args.Get("Action"))
		assert.Equal(t, "host;x-k8s-aws-id", args.Get("X-Amz-SignedHeaders"))
		assert.Regexp(t, `^keys/\d+/`+region+"/sts/", args.Get("X-Amz-Credential"))
	}
	assert.Empty(t, f.seen())
}
