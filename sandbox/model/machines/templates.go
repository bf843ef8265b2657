package machines

import (
	"cmp"
	"encoding/base64"
	"path"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// ImageOf is a template's. An assumed image has whichever system the user data is for.
func ImageOf(s *store.Store, template props.Object) store.Image {
	image := s.Images[template.Str("imageId")]
	text, _ := UserData(template) // EC2 has checked the encoding.
	switch {
	case !image.Assumed:
	case strings.Contains(text, "<powershell>"):
		image.OS = boot.Windows
	case strings.Contains(text, "node.eks.aws/"):
		image.OS = boot.AL2023
	case strings.Contains(text, "[settings."):
		image.OS = boot.Bottlerocket
	case strings.Contains(text, "bootstrap.sh") && image.OS != boot.Ubuntu:
		image.OS = boot.AL2
	}
	return image
}

const MixedTemplate = "mixedInstancesPolicy.launchTemplate.launchTemplateSpecification"

// GroupTemplate returns the template version that an Auto Scaling group launches from.
func GroupTemplate(s *store.Store, group props.Object) (props.Object, error) {
	if spec := group.Obj(MixedTemplate); spec != nil {
		return TemplateVersion(s, spec.Str("launchTemplateId"), spec.Str("launchTemplateName"), spec.Str("version"))
	}
	spec := group.Obj("launchTemplate")
	return TemplateVersion(s, spec.Str("id"), spec.Str("name"), spec.Str("version"))
}

func ProfileOf(s *store.Store, template props.Object) *store.Record {
	return s.Get(kinds.InstanceProfile, ProfileName(template))
}

// ProfileName is empty for a template with no instance profile.
func ProfileName(template props.Object) string {
	if arn := template.Str("iamInstanceProfile.arn"); arn != "" {
		return path.Base(arn)
	}
	return template.Str("iamInstanceProfile.name")
}

func UserData(template props.Object) (string, error) {
	data, err := base64.StdEncoding.DecodeString(template.Str("userData"))
	return string(data), err
}

// TemplateVersion returns one version of the template with an id or a name. Its latestVersion is its own number.
func TemplateVersion(s *store.Store, id, name, version string) (props.Object, error) {
	r := s.Get(kinds.LaunchTemplate, id)
	if id == "" {
		r = s.First(kinds.LaunchTemplate, "name", name)
	}
	if r == nil {
		return nil, store.Invalid("Launch template %s does not exist", cmp.Or(id, name))
	}
	number, _ := strconv.Atoi(version)
	switch version {
	case "$Latest":
		number = len(r.Versions)
	case "$Default", "":
		number = r.State.Int("defaultVersion")
	}
	if number < 1 || number > len(r.Versions) {
		return nil, store.Invalid("Launch template %s has no version %s", r.ID, version)
	}
	return r.Versions[number-1], nil
}

func TemplateSecurityGroups(template props.Object) []string {
	return append(template.Strs("vpcSecurityGroupIds"), template.Strs("networkInterfaces.0.securityGroups")...)
}
