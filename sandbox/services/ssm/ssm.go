// Package ssm has the public parameters that name official images.
package ssm

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// imageParameters are the public SSM parameters, below /aws/service/. Each captures the Kubernetes version.
var imageParameters = map[boot.OS]*regexp.Regexp{
	boot.AL2023: props.Matching(`eks/optimized-ami/(1\.\d+)/amazon-linux-2023` +
		`/(?:(?:x86_64|arm64)/(?:standard|nvidia)|x86_64/neuron)` +
		`/(?:recommended|amazon-eks-node-al2023-[\w.-]+)/(?:image_id|release_version)`),
	boot.AL2: props.Matching(`eks/optimized-ami/(1\.\d+)/amazon-linux-2(?:-gpu|-arm64)?` +
		`/(?:recommended|amazon-eks-[\w.-]+)/(?:image_id|release_version)`),
	boot.Bottlerocket: props.Matching(`bottlerocket/aws-k8s-(1\.\d+)(?:-nvidia)?(?:-fips)?/(?:x86_64|arm64)` +
		`/(?:latest|1\.\d+\.\d+(?:-\w+)?)/(?:image_id|image_version)`),
	boot.Ubuntu: props.Matching(`canonical/ubuntu/eks(?:-pro)?/(?:` +
		`22\.04/(1\.(?:29|3[0-4]))/stable/current/(?:amd64|arm64)/hvm/ebs-gp2|` +
		`(?:24\.04/(1\.3[1-9])|26\.04/(1\.3[5-9]))/stable/current/(?:amd64|arm64)/hvm/ebs-gp3)/ami-id`),
	boot.Windows: props.Matching(`ami-windows-latest` +
		`/Windows_Server-20(?:19|22|25)-English-(?:Core|Full)-EKS_Optimized-(1\.\d+)/image_id`),
}

var pinnedRelease = regexp.MustCompile(`-v(\d{8})/|(?:x86_64|arm64)/(1\.\d+\.\d+)`)

// parameter returns the value of a public image parameter.
func parameter(s *store.Store, name string) (string, bool) {
	path, public := strings.CutPrefix(name, "/aws/service/")
	for os, pattern := range imageParameters {
		match := pattern.FindStringSubmatch(path)
		if !public || match == nil {
			continue
		}
		image, ok := machines.Newest(s, os, path, strings.Join(match[1:], ""))
		if pin := pinnedRelease.FindStringSubmatch(path); ok && pin != nil {
			image, ok = machines.Released(s, image, func(release string) bool {
				return strings.Contains(release, pin[1]+pin[2])
			})
		}
		if strings.HasSuffix(path, "_version") {
			return image.ReleaseVersion(), ok
		}
		return image.ID, ok
	}
	return "", false
}

func GetParameter(q store.Query) (props.Object, error) {
	name := q.Args.Str("name")
	value, ok := parameter(q.Store, name)
	if !ok {
		return nil, fmt.Errorf("reading SSM Parameter (%s): %w", name, store.ErrNotFound)
	}
	arn := "arn:" + q.Partition + ":ssm:" + q.Provider.Region + "::parameter" + name
	return props.Object{
		"id":            name,
		"arn":           arn,
		"type":          "String",
		"value":         value,
		"insecureValue": value,
		"version":       q.Release + 1,
	}, nil
}
