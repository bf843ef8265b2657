package judge

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
)

var diskRules = []Rule{
	{
		"disk-key", Disks,
		"Each key that encrypts a disk, the account's default for EBS included, exists and is enabled.",
		ec2Guide + "troubleshooting-launch.html", judgeKeys,
	},
	{
		"disk-key-policy", Disks,
		"A key of your own lets Auto Scaling's service-linked role use it, by its policy or a grant.",
		scalingGuide + "key-policy-requirements-EBS-encryption.html", unless(hidesLauncher, judgeKeyPolicies),
	},
	{
		"disk-device", Disks,
		"A disk that the template sizes is one of the image's. Any other is only added, so this never keeps " +
			"nodes out.",
		eksGuide + "launch-templates.html", judgeDevices,
	},
}

func (t *trial) eachKey(visit func(id string, key account.Fact[account.Key])) {
	if t.hasLaunch() {
		for _, id := range slices.Sorted(maps.Keys(t.launch.Keys)) {
			visit(id, t.launch.Keys[id])
		}
	}
}

func judgeKeys(t *trial) {
	t.eachKey(func(id string, key account.Fact[account.Key]) {
		const so = ", so each instance is terminated as it launches"
		switch {
		case key.Absent:
			t.fails("the disks' key %s does not exist"+so, id).fix("use another key").of(id)
		case !need(t, key, "the disks' key "+id):
		case key.V.Asymmetric:
			t.fails("the disks' key %s is not a symmetric one"+so, id).fix("use another key").of(id)
		case key.V.State != "Enabled" && key.V.State != "Updating":
			t.fails("the disks' key %s is in the state %s"+so, id, key.V.State).
				fix("cancel any deletion and enable it, or use another key").of(id)
		}
	})
}

// hidesLauncher is for an Auto Scaling group that may have a service-linked role of its own.
func hidesLauncher(t *trial) bool {
	return t.group.Kind == account.SelfManaged && t.group.Live.Unread != ""
}

// keyActions are those of Auto Scaling's documented policy that a launch is known to call.
var keyActions = []string{"kms:GenerateDataKeyWithoutPlaintext", "kms:CreateGrant"}

func judgeKeyPolicies(t *trial) {
	if !t.group.Kind.IsScaled() {
		return
	}
	launcher := cmp.Or(t.group.Live.V.Launcher, "arn:"+t.Partition+":iam::"+t.Account+
		":role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling")
	t.eachKey(func(id string, key account.Fact[account.Key]) {
		if !need(t, key, "the disks' key "+id) || key.V.ByAWS || slices.Contains(key.V.Grantees.V, launcher) ||
			!need(t, key.V.Policy, "the policy of the key "+id) {
			return
		}
		allowed := yes
		for _, action := range keyActions {
			// A statement for the account does not help, since the role's own policy has no such action.
			allows, denies := evaluate(key.V.Policy.V, request{
				action: action, resource: anyResource, principals: []string{launcher},
				context: map[string]string{
					"kms:grantisforawsresource": "true", "kms:calleraccount": t.Account,
					"kms:viaservice":   "ec2." + t.Region + ".amazonaws.com",
					"aws:principalarn": launcher, "aws:principalaccount": t.Account,
				},
			})
			allowed = min(allowed, allows, denies.not())
		}
		if allowed != yes && need(t, key.V.Grantees, "the grants of the key "+id) {
			t.verdictOf(allowed)("the policy of the disks' key %s does not let Auto Scaling use it, so each "+
				"instance is terminated as it launches", id).
				fix("allow %s the key's use and kms:CreateGrant", launcher).of(id)
		}
	})
}

func judgeDevices(t *trial) {
	image := t.launch.Image.V
	isOfImage := func(device string) bool { return slices.Contains(image.Devices, device) }
	if len(image.Devices) > 0 && len(t.launch.Devices) > 0 && !slices.ContainsFunc(t.launch.Devices, isOfImage) {
		t.notes("%s is not a volume of the image, so it adds a disk", t.launch.Devices[0]).
			fix("to size the image's own, name %s", image.Devices[len(image.Devices)-1])
	}
}
