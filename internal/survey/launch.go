package survey

import (
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
)

// Template describes a version of a launch template.
func (s *Survey) Template(ref awsread.TemplateRef) account.Fact[awsread.Template] {
	return ask(s, "template", s.reader.Template, ref)
}

// Image keeps the ID of one that is gone.
func (s *Survey) Image(id string) account.Fact[account.Image] {
	if !strings.HasPrefix(id, "ami-") {
		return account.Unread[account.Image]("the template names it by a parameter")
	}
	image := ask(s, "image", s.reader.Image, id)
	image.V.ID = id
	return image
}

// Quota is the one that counts an instance type.
func (s *Survey) Quota(instanceType string, spot bool) account.Fact[account.Quota] {
	code := account.QuotaCode(instanceType, spot)
	if code == "" {
		return account.Absent[account.Quota]()
	}
	return ask(s, "quota", s.reader.Quota, code)
}

// DiskDefaults are the account's.
func (s *Survey) DiskDefaults() account.Fact[awsread.DiskDefaults] {
	return remember(s, "disk defaults", nil, func() account.Fact[awsread.DiskDefaults] {
		return awsread.FactOf(s.reader.DiskDefaults(s.ctx))
	})
}

// Keys describes those that would encrypt some disks, and the image's own if there are none.
func (s *Survey) Keys(disks []awsread.Disk) map[string]account.Fact[account.Key] {
	keys := map[string]account.Fact[account.Key]{}
	var ids []string
	usesDefault, asksForIt := len(disks) == 0, false
	for _, disk := range disks {
		if disk.Key != "" {
			ids = append(ids, disk.Key)
		} else {
			usesDefault, asksForIt = true, asksForIt || disk.Encrypted
		}
	}
	if usesDefault {
		if defaults := s.DiskDefaults(); !defaults.Known {
			keys["by default"] = account.Unread[account.Key](defaults.Unread)
		} else if asksForIt || defaults.V.Encrypts {
			ids = append(ids, defaults.V.Key)
		}
	}
	describe := func(id string) account.Fact[account.Key] { return ask(s, "key", s.reader.Key, id) }
	for i, key := range Each(ids, describe) {
		keys[ids[i]] = key
	}
	return keys
}

// Type describes an instance type. Reserved capacity counts against no quota at launch.
func (s *Survey) Type(name string, spot, reserved bool) account.InstanceType {
	machine := account.InstanceType{Name: name, Quota: account.Absent[account.Quota]()}
	Together(
		func() { machine.Hardware = ask(s, "hardware", s.reader.Hardware, name) },
		func() { machine.Zones = ask(s, "zones", s.reader.Zones, name) },
		func() {
			if !reserved {
				machine.Quota = s.Quota(name, spot)
			}
		},
	)
	return machine
}

// Launch describes what a template launches. The stock image is the one that EKS picks if the template names none,
// and the types, if there are any, take the place of its own.
func (s *Survey) Launch(t awsread.Template, stock account.Image, types []string) account.Launch {
	launch := account.Launch{
		Image: account.Known(stock), Merged: t.Image == "", UserData: account.Known(t.UserData),
		PublicAddress: t.PublicAddress, Interfaces: t.Interfaces, NoMetadata: t.NoMetadata, Tags: account.Known(t.Tags),
	}
	if len(types) == 0 && t.Type != "" {
		types = []string{t.Type}
	}
	for _, disk := range t.Disks {
		launch.Devices = append(launch.Devices, disk.Device)
	}
	Together(
		func() {
			if t.Image != "" {
				launch.Image = s.Image(t.Image)
			}
		},
		func() { launch.Keys = s.Keys(t.Disks) },
		func() {
			launch.Types = Each(types, func(name string) account.InstanceType {
				return s.Type(name, t.Spot, t.Reserved)
			})
		},
	)
	return launch
}

// ManagedLaunch describes what a managed group launches, and gives its security groups: the template's or else EKS's.
func (s *Survey) ManagedLaunch(
	group awsread.Compute, ofEKS []string,
) (account.Fact[account.Launch], account.Fact[[]string]) {
	template := account.Known(awsread.Template{})
	if group.Template != (awsread.TemplateRef{}) {
		template = s.Template(group.Template)
	}
	launch := account.Map(template, func(t awsread.Template) account.Launch {
		t.Spot, t.Reserved = group.CapacityType == "SPOT", t.Reserved || group.CapacityType == "CAPACITY_BLOCK"
		return s.Launch(t, account.ImageOfType(group.AMIType, group.Version), group.Types)
	})
	return launch, account.Map(template, func(t awsread.Template) []string {
		if len(t.SecurityGroups) > 0 {
			return t.SecurityGroups
		}
		return ofEKS
	})
}
