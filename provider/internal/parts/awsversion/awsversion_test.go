package awsversion

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
)

func TestPlanMajor(t *testing.T) {
	major := func(text string) Major { return input.NonZero(input.Of(text)) }
	for name, c := range map[string]struct{ asked, last, cluster, sdk, want, refusal string }{
		"nothing to go by":                 {sdk: version.Version},
		"pulumi-eks 3's SDK":               {sdk: "3.9.1", want: "6"},
		"pulumi-eks 4's SDK":               {sdk: "4.3.0", want: "7"},
		"the Cluster before the SDK":       {cluster: "6", sdk: "4.3.0", want: "6"},
		"the last update before the SDK":   {last: "6", sdk: "4.3.0", want: "6"},
		"never back for a Cluster's sake":  {last: "7", cluster: "6", want: "7"},
		"on with a Cluster that has moved": {last: "6", cluster: "7", want: "7"},
		"the setting before all":           {asked: "7", last: "6", cluster: "6", sdk: "3.9.1", want: "7"},
		"the undoing of a failed move":     {asked: "6", last: "6", want: "6"},
		"the way back":                     {asked: "6", last: "7", want: "7", refusal: "no way back"},
		"another number":                   {asked: "8", want: "8", refusal: "set it to 6 or 7"},
	} {
		got, problems := planMajor(major(c.asked), major(c.last), major(c.cluster), c.sdk)
		assert.Equal(t, c.want, got.V, name)
		assert.Equal(t, c.refusal != "", len(problems) > 0, name)
		assert.Contains(t, fmt.Sprint(problems), c.refusal, name)
	}
}

func TestCheck(t *testing.T) {
	given := input.Meta{Given: true, Path: "namespaceConfig"}
	explicit := input.Of(input.Ref{URN: "urn:pulumi:dev::shop::pulumi:providers:aws::deployer"})
	said := func(aws component.AWS) string {
		return fmt.Sprint(Check(aws, AddonNamespace, given, input.Path("absent")))
	}

	assert.Regexp(t, `^\[\{namespaceConfig needs pulumi-aws 7.27.0 .* on 6.83.4; .*eks:awsVersion 7[^{]*\]$`,
		said(component.AWS{AWSRelease: "6.83.4"}))
	assert.Contains(t, said(component.AWS{AWSRelease: "7.9.0", AWSProvider: explicit}), "upgrade the provider deployer")
	assert.Equal(t, "[]", said(component.AWS{AWSRelease: "7.27.0", AWSProvider: explicit}))
	assert.Equal(t, "[]", said(component.AWS{AWSProvider: explicit}))
	assert.Empty(t, CheckSwitch(component.AWS{AWSRelease: "6.83.4"}, DeletionProtection, input.Of(false)))
}
