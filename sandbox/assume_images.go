package sandbox

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/boot"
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
func (s *Sandbox) assumeImage(id, name string) {
	name = cmp.Or(name, s.rehearsal.guessImageName(id))
	image := Image{
		ID: id, Name: name, OS: systemIn(name), assumed: true,
		Version: cmp.Or(versionInName.FindString(name), s.rehearsal.version()),
	}
	if strings.Contains(name, "arm64") || strings.Contains(name, "aarch64") {
		image.Arch = "arm64"
	}
	s.register(image)
	s.rehearsal.assume("", id, "is an image named "+name+", which boots its user data; --image gives its real name")
}

// guessImageName takes the system and the instance type that the program has beside the image.
func (r *rehearsal) guessImageName(id string) string {
	machine, _ := r.beside(id, anyMachine)
	described, _ := describeInstanceType(machine)
	arch := cmp.Or(described.arch, "x86_64")
	system, isStated := r.beside(id, anySystem)
	if isStated && system == "" {
		return "assumed-" + arch // It contradicts no system.
	}
	name, _, _ := Image{OS: systemIn(system), Arch: arch, Flavor: "standard", Version: r.version()}.official()
	return name
}

// beside gives a pattern's group where it is nearest to an image's id in the text, or else to any input for one.
func (r *rehearsal) beside(id string, pattern *regexp.Regexp) (text string, isThere bool) {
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

// imageOf is a template's. An assumed image has whichever system the user data is for.
func (s *Sandbox) imageOf(template Object) Image {
	image := s.images[template.Str("imageId")]
	text, _ := userData(template) // EC2 has checked the encoding.
	switch {
	case !image.assumed:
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
