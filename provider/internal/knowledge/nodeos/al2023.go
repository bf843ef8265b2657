package nodeos

import (
	"mime"
	"regexp"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// al2023 is configured by nodeadm, which merges every NodeConfig that it finds in the user data.
// See https://awslabs.github.io/amazon-eks-ami/nodeadm/.
var al2023 = family{
	os:         AL2023,
	disks:      Disks{Root: "/dev/xvda", Data: "/dev/xvda"},
	hasClassic: true,

	usesLocalStorage: true,

	variants: []Variant{
		al2023Variant("AL2023_x86_64_STANDARD", X86, NoAccelerator, "standard"),
		al2023Variant("AL2023_ARM_64_STANDARD", Arm, NoAccelerator, "standard"),
		al2023Variant("AL2023_x86_64_NVIDIA", X86, Nvidia, "nvidia"),
		al2023Variant("AL2023_ARM_64_NVIDIA", Arm, Nvidia, "nvidia"),
		al2023Variant("AL2023_x86_64_NEURON", X86, Neuron, "neuron"),
	},
	neuronImage:   Neuron,
	imageName:     regexp.MustCompile(`amazon-eks-node-al2023-(x86_64|arm64)-[a-z]+(-\d+)?-(?P<version>1\.\d+)`),
	parameters:    amazonLinuxParameters,
	releases:      amazonLinuxReleases,
	render:        renderAL2023,
	checkDocument: checkAL2023Document,
}

func al2023Variant(amiType string, arch Arch, acc Accelerator, flavor string) Variant {
	path := "amazon-linux-2023/" + string(arch) + "/" + flavor
	return Variant{AL2023, arch, acc, amiType, path, path}
}

func amazonLinuxParameters(v Variant, kubernetesVersion string) (image, release string) {
	folder := "/aws/service/eks/optimized-ami/" + kubernetesVersion + "/" + v.path + "/recommended/"
	return folder + "image_id", folder + "release_version"
}

const (
	nodeConfigType    = "application/node.eks.aws"
	nodeConfigVersion = "node.eks.aws/v1alpha1"
	nodeadmBoundary   = "BOUNDARY"
)

// renderAL2023 writes NodeConfigs, then scripts. Wherever a script stands, it runs after nodeadm
// has written its configuration and before kubelet starts.
func renderAL2023(r *rendering) string {
	if r.BootstrapArgs != "" {
		r.Refuse(inputBootstrap,
			"is for bootstrap.sh, which AL2023 does not have; use kubeletExtraArgs or nodeadmExtraOptions")
	}
	hasPodLimit := false
	for i, part := range r.NodeadmParts {
		hasPodLimit = r.checkNodeadmPart(inputNodeadm.At(i), part) || hasPodLimit
	}
	flags := r.kubeletFlags(hasPodLimit)
	flags = append(flags, r.cgroupResets(flags)...)

	var doc multipartDoc
	scalar, addConfig := quotedYAML, doc.addPlain
	if r.Classic {
		scalar, addConfig = classicYAML, doc.addUnguarded
	}
	if c := r.Cluster; !r.Merged {
		addConfig(nodeConfig("  cluster:\n" +
			"    name: " + scalar(c.Name, 6) + "\n" +
			"    apiServerEndpoint: " + scalar(c.Endpoint, 6) + "\n" +
			"    certificateAuthority: " + scalar(c.CA, 6) + "\n" +
			"    cidr: " + scalar(c.ServiceCIDR, 6) + "\n"))
	}
	if len(flags) > 0 {
		spec := "  kubelet:\n    flags:\n"
		for _, f := range flags {
			spec += "      - " + scalar(f, 8) + "\n"
		}
		addConfig(nodeConfig(spec))
	}
	if proxy := r.proxy(); proxy != nil {
		// nodeadm calls EC2 before any script runs, so only its own configuration comes early enough.
		spec := "  instance:\n    environment:\n      default:\n"
		for _, v := range proxy.linuxVariables() {
			spec += "        " + v.name + ": " + quotedYAML(v.value, 10) + "\n"
		}
		doc.addPlain(nodeConfig(spec))
	}
	if r.LocalStorage {
		doc.addPlain(nodeConfig("  instance:\n    localStorage:\n      strategy: RAID0\n"))
	}

	doc.addScript(r.script(inputPre, r.PreBootstrap))
	for i, part := range r.NodeadmParts {
		r.addNodeadmPart(&doc, inputNodeadm.At(i).At("content"), part)
	}
	if r.hasClassicPostBootstrap() {
		r.addClassicPart(&doc, inputPost, Part{asciiShell, r.PostBootstrap})
	} else {
		doc.addScript(r.script(inputPost, r.PostBootstrap))
	}
	return doc.text(nodeadmBoundary)
}

func nodeConfig(spec string) Part {
	return Part{nodeConfigType, "---\napiVersion: " + nodeConfigVersion + "\nkind: NodeConfig\nspec:\n" + spec}
}

// quotedYAML returns text as a YAML string that fits at any indent.
func quotedYAML(text string, _ int) string { return strconv.QuoteToASCII(text) }

func (p Part) mediaType() string {
	mediaType, _, _ := mime.ParseMediaType(p.ContentType)
	return mediaType
}

func (r *rendering) addNodeadmPart(doc *multipartDoc, at input.Meta, part Part) {
	tidy := Part{strings.TrimSpace(part.ContentType), unixLines(part.Content)}
	switch {
	case r.Classic:
		r.addClassicPart(doc, at, part)
	case part.mediaType() == nodeConfigType:
		doc.addPlain(Part{tidy.ContentType, withoutClosingLine(tidy.Content)})
	case part.mediaType() == shellType:
		doc.add(Part{tidy.ContentType, r.script(at, part.Content)})
	default:
		doc.add(tidy)
	}
}

// checkNodeadmPart reports what nodeadm would fail on or miss, and whether the part sets a pod limit.
func (r *rendering) checkNodeadmPart(at input.Meta, part Part) (hasPodLimit bool) {
	mediaType, _, err := mime.ParseMediaType(part.ContentType)
	spansLines := strings.ContainsAny(strings.TrimSpace(part.ContentType), "\r\n")
	switch {
	case err != nil || !strings.Contains(mediaType, "/") || spansLines:
		r.RefuseUnlessRunning(at.At("contentType"),
			"is not a MIME type; use %s for a NodeConfig, or %s for a script", nodeConfigType, shellType)
	case strings.HasPrefix(mediaType, "multipart/"):
		r.RefuseUnlessRunning(at.At("contentType"),
			"nests one MIME document in another, where nodeadm does not look; give each part as an item of its own")
	case mediaType == nodeConfigType:
		return r.checkNodeConfig(at.At("content"), withoutClosingLine(part.Content))
	}
	return false
}

func checkAL2023Document(found *input.Problems, text string, merged bool) {
	checkCloudInitDocument(found, text, merged)
	switch {
	case merged || strings.Contains(text, "NodeConfig"):
	case CallsBootstrap(text):
		found.RefuseUnlessRunning(whole,
			"calls bootstrap.sh, which does not work on AL2023; give a NodeConfig instead, or correct operatingSystem")
	default:
		checkJoins(found, text, "nodeadm")
	}
}
