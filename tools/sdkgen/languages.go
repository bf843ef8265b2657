package main

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/hashicorp/hcl/v2"
	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// tool is the name in each generated file's header.
const tool = "`make sdks`"

func languages(packages loader, h *hosts) []language {
	return []language{
		{
			dir: "nodejs", fence: "typescript", main: "index.ts", finish: finishNodeJS,
			generator: library{packages, func(p *schema.Package) (files, error) {
				return nodejs.GeneratePackage(tool, p, nil, nil, false, packages)
			}, nodejs.GenerateProgram},
		},
		{
			dir: "python", fence: "python", main: "__main__.py", adapt: untypeAddonTags,
			generator: library{packages, func(p *schema.Package) (files, error) {
				return python.GeneratePackage(tool, p, nil, packages)
			}, python.GenerateProgram},
		},
		{
			dir: "go", fence: "go", main: "main.go", adapt: acceptAWSScalingConfig, finish: finishGo,
			generator: library{packages, func(p *schema.Package) (files, error) {
				return gogen.GeneratePackage(tool, p, nil)
			}, goProgram},
		},
		{
			dir: "dotnet", fence: "csharp", main: "Program.cs", generator: hosted{h, "dotnet"}, finish: finishDotnet,
			adapt: func(spec *schema.PackageSpec) {
				acceptAWSScalingConfig(spec)
				spec.LogoURL = h.blank.URL // The generator downloads a logo: Pulumi's, unless it is given another.
			},
		},
		{
			dir: "java", fence: "java", main: "MyStack.java", generator: hosted{h, "java"},
			adapt: acceptAWSScalingConfig, finish: finishJava,
		},
	}
}

// acceptAWSScalingConfig keeps programs written for pulumi-eks compiling where types go by name: they pass pulumi-aws's
// type, which needs all three sizes. TypeScript and Python take it as it is,
// and in a union Python would not respell a dict's keys.
func acceptAWSScalingConfig(spec *schema.PackageSpec) {
	const token = "aws:eks%2FNodeGroupScalingConfig:NodeGroupScalingConfig"
	inputs := spec.Resources["eks:index:ManagedNodeGroup"].InputProperties
	sizes := inputs["scalingConfig"]
	sizes.TypeSpec = schema.TypeSpec{OneOf: []schema.TypeSpec{
		sizes.TypeSpec,
		{Ref: "/aws/v" + schemas.AWSVersion + "/schema.json#/types/" + token},
	}}
	sizes.Description = "Give a `ScalingConfigArgs`, or pulumi-aws's `NodeGroupScalingConfigArgs`. " + sizes.Description
	inputs["scalingConfig"] = sizes
}

// untypeAddonTags is for Pulumi's Python runtime, which fails on a list whose declared type is a union.
func untypeAddonTags(spec *schema.PackageSpec) {
	for _, token := range []string{"eks:index:Addon", "eks:index:VpcCniAddon"} {
		tags := spec.Resources[token].InputProperties["tags"]
		tags.TypeSpec = schema.TypeSpec{Ref: "pulumi.json#/Any"}
		spec.Resources[token].InputProperties["tags"] = tags
	}
}

//go:embed overlay
var overlay embed.FS

// addOverlay adds a language's hand-written files.
// Their names end in .in, so that no tool takes them for this module's source.
func addOverlay(generated files, language string) error {
	all, err := read(overlay)
	for path, content := range all {
		if name, ours := strings.CutPrefix(path, "overlay/"+language+"/"); ours {
			versioned := bytes.ReplaceAll(content, []byte("@VERSION@"), []byte(version.Version))
			generated[strings.TrimSuffix(name, ".in")] = versioned
		}
	}
	return err
}

// edit replaces a pattern in a generated file, and fails if a newer generator no longer writes it.
func edit(generated files, name, pattern, replacement string) error {
	compiled := regexp.MustCompile(pattern)
	if !compiled.Match(generated[name]) {
		return fmt.Errorf("%s no longer has %s", name, pattern)
	}
	generated[name] = compiled.ReplaceAll(generated[name], []byte(replacement))
	return nil
}

func finishNodeJS(generated files) error {
	return errors.Join(
		edit(generated, "index.ts", `// Export enums:`, "import \"./clusterProvider\";\n\n$0"),
		edit(generated, "tsconfig.json", `( +)"index.ts",`, "$1\"clusterProvider.ts\",\n$0"),
	)
}

var bareBool = regexp.MustCompile(`(?m)(: +)(true|false),$`)

// goProgram mends the generator's one mistake in our examples: a plain, optional boolean is a pointer.
func goProgram(program *pcl.Program) (files, hcl.Diagnostics, error) {
	generated, diagnostics, err := gogen.GenerateProgram(program)
	for name, text := range generated {
		generated[name] = bareBool.ReplaceAll(text, []byte("${1}pulumi.BoolRef($2),"))
	}
	return generated, diagnostics, err
}

// finishGo gives the cluster input a type. The generator writes a union as pulumi.Input, which takes anything.
func finishGo(generated files) (err error) {
	for _, component := range []string{"addon", "managedNodeGroup", "nodeGroup", "nodeGroupV2", "podIdentity"} {
		file := "eks/" + component + ".go"
		err = errors.Join(err, edit(generated, file, `(?m)^\tCluster pulumi\.Input$`, "\tCluster ClusterOrCoreInput"))
	}
	return err
}

var foreignProvider = regexp.MustCompile(`[\w.]+\.((?i:aws|kubernetes)\.Provider)\b`)

// mendProviders corrects references to other packages' providers,
// which .NET's and Java's generators put in our own namespace.
func mendProviders(generated files, namespace string) {
	for name, text := range generated {
		generated[name] = foreignProvider.ReplaceAll(text, []byte(namespace+".$1"))
	}
}

// finishDotnet drops the logo, which is blank.
func finishDotnet(generated files) error {
	mendProviders(generated, "Pulumi")
	delete(generated, "logo.png")
	const logo = `(?s) *<PackageIcon>.*?\n| *<ItemGroup>\s*<None Include="logo.png">.*?</ItemGroup>\n\n`
	return edit(generated, "PulumiEksGo.Eks.csproj", logo, "")
}

// finishJava leaves the overlay's Maven build as the only one, since that is the one that is tested.
func finishJava(generated files) error {
	mendProviders(generated, "com.pulumi")
	delete(generated, "build.gradle")
	delete(generated, "settings.gradle")
	return nil
}
