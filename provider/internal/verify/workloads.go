package verify

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// observePodIdentity is needed because a failed update of an association leaves the old values in the state, whatever
// AWS has taken. An undo then sends nothing.
func observePodIdentity(s *component.Scope, it subject) error {
	if !it.doubted {
		return nil
	}
	var live awsread.PodIdentity
	reader, err := lookup.Reader(s)
	if err == nil {
		live, err = reader.PodIdentity(s.Ctx.Context(), it.names().Cluster.V, it.Output("associationId").V)
	}
	if errors.Is(err, awsread.ErrNotFound) {
		return it.errGone()
	}
	if err != nil {
		warn(s, it, "was not compared with AWS after the failed update: %v", err)
		return nil
	}
	claimed := component.State[struct {
		Role               string            `pulumi:"roleArn"`
		Target             string            `pulumi:"targetRoleArn"`
		Policy             string            `pulumi:"policy"`
		DisableSessionTags bool              `pulumi:"disableSessionTags"`
		Tags               map[string]string `pulumi:"tagsAll"`
	}](it.Child)
	all := sets{
		"role":               {{claimed.Role}, {live.RoleARN}},
		"targetRoleArn":      {{claimed.Target}, {live.TargetRoleARN}},
		"policy":             {{respell(claimed.Policy)}, {respell(live.Policy)}},
		"disableSessionTags": {{fmt.Sprint(claimed.DisableSessionTags)}, {fmt.Sprint(live.DisableSessionTags)}},
	}
	// Not even a refresh brings ignored tags into the state.
	if lookup.ProviderSetting(s, "ignoreTags").Absent() {
		all["tags"] = [2][]string{listTags(claimed.Tags), listTags(live.Tags)}
	}
	return it.compare(s, all)
}

// respell gives equal JSON documents the same text.
func respell(document string) string {
	var parsed any
	if json.Unmarshal([]byte(document), &parsed) != nil {
		return document
	}
	return output.JSON(parsed)
}

// listTags leaves out AWS's own, as the AWS provider does.
func listTags(tags map[string]string) (pairs []string) {
	for key, value := range tags {
		if !strings.HasPrefix(key, "aws:") {
			pairs = append(pairs, key+"="+value)
		}
	}
	return pairs
}

// observeQueue is for the undo of a key. Setting one turned SQS's own encryption off, which the state did not learn.
func observeQueue(_ *component.Scope, it subject) error {
	has := component.State[struct {
		Key     string `pulumi:"kmsMasterKeyId"`
		Managed bool   `pulumi:"sqsManagedSseEnabled"`
	}](it.Child)
	if !it.doubted || !it.step.Updated || has.Key != "" || has.Managed {
		return nil
	}
	return fmt.Errorf("%s is not encrypted, because an earlier update failed to finish. "+
		"Run `pulumi up` again, which encrypts it", it.name())
}
