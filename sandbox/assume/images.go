package assume

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/boot"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

var (
	imageInput = regexp.MustCompile(`(?i)(ami|image)_?id\b`)
	// anySystem is a system's name or, where the program computes that, the input's.
	anySystem = regexp.MustCompile(`(?i)(?:operating_?system|ami_?type)\W+` +
		`(?:[\w.]*?(bottlerocket|ubuntu|windows|al2023|al2))?`)
	anyMachine    = regexp.MustCompile(`[^\w.]([a-z]+\d[a-z0-9-]*\.(?:nano|micro|small|medium|\d*x?large|metal))\b`)
	versionInName = regexp.MustCompile(`1\.\d\d`)
	systems       = []boot.OS{boot.Bottlerocket, boot.Ubuntu, boot.Windows, boot.AL2023, boot.AL2}
)

// systemIn is the one that a text names, or else AL2023.
func systemIn(text string) boot.OS {
	isNamed := func(os boot.OS) bool { return strings.Contains(strings.ToLower(text), strings.ToLower(string(os))) }
	if at := slices.IndexFunc(systems, isNamed); at >= 0 {
		return systems[at]
	}
	return boot.AL2023
}

// assumeImage goes by the image's name. With none, it guesses what would suit the program.
func assumeImage(s *store.Store, id, name string) {
	name = cmp.Or(name, GuessImageName(s.Rehearsal, id))
	image := store.Image{
		ID: id, Name: name, OS: systemIn(name), Assumed: true,
		Version: cmp.Or(versionInName.FindString(name), KubernetesVersion(s.Rehearsal)),
	}
	if strings.Contains(name, "arm64") || strings.Contains(name, "aarch64") {
		image.Arch = "arm64"
	}
	machines.Register(s, image)
	s.Rehearsal.Assume("", id, "is an image named "+name+", which boots its user data; --image gives its real name")
}

// GuessImageName takes the system and the instance type that the program has beside the image.
func GuessImageName(r *store.Rehearsing, id string) string {
	machine, _ := beside(r, id, anyMachine)
	described, _ := machines.DescribeInstanceType(machine)
	arch := cmp.Or(described.Arch, "x86_64")
	system, isStated := beside(r, id, anySystem)
	if isStated && system == "" {
		return "assumed-" + arch // It contradicts no system.
	}
	name, _, _ := store.Image{
		OS: systemIn(system), Arch: arch, Flavor: "standard", Version: KubernetesVersion(r),
	}.Official()
	return name
}

// beside gives a pattern's group where it is nearest to an image's id in the text, or else to any input for one.
func beside(r *store.Rehearsing, id string, pattern *regexp.Regexp) (text string, isThere bool) {
	// nearest starts at about the length of a declaration.
	nearest := 250
	matches := pattern.FindAllStringSubmatchIndex(r.Text, -1)
	for _, anchor := range []*regexp.Regexp{regexp.MustCompile(regexp.QuoteMeta(id)), imageInput} {
		for _, at := range anchor.FindAllStringIndex(r.Text, -1) {
			for _, match := range matches {
				if distance := max(at[0]-match[0], match[0]-at[0]); distance < nearest {
					nearest, text, isThere = distance, r.Text[max(match[2], 0):max(match[3], 0)], true
				}
			}
		}
		if isThere {
			break
		}
	}
	return text, isThere
}
