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

func languages(packages, onV6 loader, h *hosts) []language {
	generateGo := func(p *schema.Package) (files, error) { return gogen.GeneratePackage(tool, p, nil) }
	return []language{
		{
			title: "TypeScript",
			dir:   "nodejs", fence: "typescript", main: "index.ts", finish: finishNodeJS,
			generator: library{packages, func(p *schema.Package) (files, error) {
				return nodejs.GeneratePackage(tool, p, nil, nil, false, packages)
			}, nodejs.GenerateProgram},
		},
		{
			title: "Python",
			dir:   "python", fence: "python", main: "__main__.py", adapt: untypeAddonTags,
			generator: library{packages, func(p *schema.Package) (files, error) {
				return python.GeneratePackage(tool, p, nil, packages)
			}, python.GenerateProgram},
		},
		{
			title: "Go",
			dir:   "go", fence: "go", main: "main.go", generator: library{onV6, generateGo, goProgram},
			aws: schemas.AWS6, finish: finishGo,
			adapt: func(spec *schema.PackageSpec) { scalingConfig.acceptAWSType(spec, schemas.AWS6) },
		},
		{
			title: "Go",
			dir:   "go/v2", fence: "go", main: "main.go", generator: library{packages, generateGo, goProgram},
			finish: finishGo,
			adapt: func(spec *schema.PackageSpec) {
				scalingConfig.acceptAWSType(spec, schemas.AWS7)
				upgradePolicy.acceptAWSType(spec, schemas.AWS7)
			},
		},
		{
			title: ".NET",
			dir:   "dotnet", fence: "csharp", main: "Program.cs", generator: hosted{h, "dotnet"}, finish: finishDotnet,
			adapt: func(spec *schema.PackageSpec) {
				adaptToNominalTypes(spec)
				spec.LogoURL = h.blank.URL // The generator downloads a logo: Pulumi's, unless it is given another.
			},
		},
		{
			title: "Java",
			dir:   "java", fence: "java", main: "MyStack.java", generator: hosted{h, "java"},
			adapt: adaptToNominalTypes, finish: finishJava,
		},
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
		edit(generated, "index.ts", `// Export enums:`,
			"import \"./clusterProvider\";\nexport * from \"./createManagedNodeGroup\";\n\n$0"),
		edit(generated, "tsconfig.json", `( +)"index.ts",`,
			"$1\"clusterProvider.ts\",\n$1\"createManagedNodeGroup.ts\",\n$0"),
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
