package nodes

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/schema"
	"github.com/pulumieksgo/pulumi-eks-go/tests/golden/probe"
)

// stockImages gives, for each amiType, an instance type that suits it and the image that must boot.
var stockImages = map[string][2]string{
	"AL2_x86_64":                 {"m6i.large", "AL2 x86_64 standard"},
	"AL2_x86_64_GPU":             {"g5.xlarge", "AL2 x86_64 nvidia"},
	"AL2_ARM_64":                 {"m7g.large", "AL2 arm64 standard"},
	"AL2023_x86_64_STANDARD":     {"m6i.large", "AL2023 x86_64 standard"},
	"AL2023_ARM_64_STANDARD":     {"m7g.large", "AL2023 arm64 standard"},
	"AL2023_x86_64_NVIDIA":       {"g5.xlarge", "AL2023 x86_64 nvidia"},
	"AL2023_ARM_64_NVIDIA":       {"g5g.xlarge", "AL2023 arm64 nvidia"},
	"AL2023_x86_64_NEURON":       {"inf2.xlarge", "AL2023 x86_64 neuron"},
	"BOTTLEROCKET_x86_64":        {"m6i.large", "Bottlerocket x86_64 standard"},
	"BOTTLEROCKET_ARM_64":        {"m7g.large", "Bottlerocket arm64 standard"},
	"BOTTLEROCKET_x86_64_NVIDIA": {"g5.xlarge", "Bottlerocket x86_64 nvidia"},
	"BOTTLEROCKET_ARM_64_NVIDIA": {"g5g.xlarge", "Bottlerocket arm64 nvidia"},
	"BOTTLEROCKET_x86_64_FIPS":   {"m6i.large", "Bottlerocket x86_64 fips"},
	"BOTTLEROCKET_ARM_64_FIPS":   {"m7g.large", "Bottlerocket arm64 fips"},
	"WINDOWS_CORE_2019_x86_64":   {"m6i.large", "Windows x86_64 standard"},
	"WINDOWS_FULL_2019_x86_64":   {"m6i.large", "Windows x86_64 standard"},
	"WINDOWS_CORE_2022_x86_64":   {"m6i.large", "Windows x86_64 standard"},
	"WINDOWS_FULL_2022_x86_64":   {"m6i.large", "Windows x86_64 standard"},
	"WINDOWS_CORE_2025_x86_64":   {"m6i.large", "Windows x86_64 standard"},
	"WINDOWS_FULL_2025_x86_64":   {"m6i.large", "Windows x86_64 standard"},

	"BOTTLEROCKET_x86_64_NVIDIA_FIPS": {"g5.xlarge", "Bottlerocket x86_64 nvidia-fips"},
	"BOTTLEROCKET_ARM_64_NVIDIA_FIPS": {"g5g.xlarge", "Bottlerocket arm64 nvidia-fips"},
}

// newerThanTheProvider matches the types that a managed group passes on, and that pulumi-aws v6 then refuses.
var newerThanTheProvider = regexp.MustCompile(`_2025_|_NVIDIA_FIPS`)

// readyForAll is the last version with AL2 images, and has what Windows pods need.
const readyForAll = `version: "1.32", vpcCniOptions: {configurationValues: {enableWindowsIpam: "true"}}`

func amiTypesInSchema(t *testing.T) (names []string) {
	t.Helper()
	var spec sandbox.Object
	if err := json.Unmarshal([]byte(schema.JSON), &spec); err != nil {
		t.Fatal(err)
	}
	for _, value := range spec.All("types.eks:index:AmiType.enum.*.value") {
		names = append(names, fmt.Sprint(value))
	}
	if len(names) < len(stockImages) {
		t.Fatalf("the schema has only the types %q", names)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "CUSTOM" })
}

func requireBoots(t *testing.T, result probe.Result, want string) {
	t.Helper()
	verdicts := result.Accepted(t).Cloud.Verdicts()
	if len(verdicts) != 1 {
		t.Fatalf("there are %d groups, want one", len(verdicts))
	}
	v := verdicts[0]
	if got := fmt.Sprint(v.Image.OS, " ", v.Image.Arch, " ", v.Image.Flavor); got != want {
		t.Errorf("boots %s, want %s", got, want)
	}
	if faults := slices.Concat(v.Problems, v.Warnings); len(faults) > 0 {
		t.Errorf("the nodes would not work: %q", faults)
	}
	entry := result.Inputs(sandbox.AccessEntry).Str("type")
	if (entry == "EC2_WINDOWS") != strings.HasPrefix(want, "Windows") {
		t.Errorf("the role's entry has type %q", entry)
	}
}

func TestEveryAMITypeJoinsOnBothKinds(t *testing.T) {
	for _, kind := range []string{managed, selfManaged} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			plugin := probe.Start(t)
			for _, amiType := range amiTypesInSchema(t) {
				t.Run(amiType, func(t *testing.T) {
					stock, ok := stockImages[amiType]
					if !ok {
						t.Fatal("stockImages lacks this type")
					}
					const format = "amiType: %s, instanceTypes: [%s], nodeRootVolumeSize: 80"
					properties := fmt.Sprintf(format, amiType, stock[0])
					result := plugin.Up(t, group(t, kind, properties, readyForAll), "workers")
					if kind == selfManaged || result.Cloud.IsV7() || !newerThanTheProvider.MatchString(amiType) {
						requireBoots(t, result, stock[1])
						return
					}
					assert.ErrorContains(t, result.Err, "the AWS provider refuses it")
					mistake{properties, "amiType", "as amiId"}.require(t, probe.Result{Refusals: result.Warnings}, "")
				})
			}
		})
	}
}

func TestTheImageFollowsTheHardwareAndTheSystemFollowsTheImage(t *testing.T) {
	t.Parallel()
	plugin := probe.Start(t)
	for properties, want := range map[string]string{
		`instanceTypes: [a1.large]`:                                 "AL2023 arm64 standard",
		`instanceTypes: [g5.xlarge]`:                                "AL2023 x86_64 nvidia",
		`instanceTypes: [g5.xlarge], gpu: false`:                    "AL2023 x86_64 standard",
		`instanceTypes: [g4ad.xlarge]`:                              "AL2023 x86_64 standard",
		`instanceTypes: [trn1.2xlarge]`:                             "AL2023 x86_64 neuron",
		`operatingSystem: Ubuntu, instanceTypes: [m7g.large]`:       "Ubuntu arm64 standard",
		`amiId: "${bottlerocketImage}", nodeRootVolumeSize: 80`:     "Bottlerocket x86_64 standard",
		`amiId: "${unnamedImage}", operatingSystem: AL2023`:         "AL2023 x86_64 standard",
		`amiId: "${al2Image}", kubeletExtraArgs: --max-pods=30`:     "AL2 x86_64 standard",
		`operatingSystem: Bottlerocket, instanceTypes: [g5.xlarge]`: "Bottlerocket x86_64 nvidia",
	} {
		for _, kind := range []string{managed, selfManaged, defaultGroup} {
			t.Run(kind+" "+properties, func(t *testing.T) {
				requireBoots(t, plugin.Up(t, group(t, kind, properties), "workers"), want)
			})
		}
	}
}
