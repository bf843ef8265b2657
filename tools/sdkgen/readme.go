package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/provider/version"
)

// readme is what a package's README says besides what they all do.
type readme struct {
	// path is where the package keeps it.
	path string
	// example is the program's file in examples, from the repository's root. `make test-sdks` deploys it.
	example string
	// install runs in the user's project, with a clone beside it.
	install string
	note    string
}

// readmeFormat has ~ for the backquote, which a raw string cannot hold.
const readmeFormat = `# pulumi-eks-go for %[1]s

%[2]s

## Install

With a clone of [the repository](%[3]s) beside your project:

~~~sh
make -C ../pulumi-eks-go install   # the plugin
%[4]s
~~~

%[5]s

## A program

~~~%[6]s
%[7]s~~~

Try it with no AWS account by running ~pulumi-eks-sandbox up~, and deploy it with ~pulumi up~.
[The manual](%[3]s#manual) has the rest.
`

var readmes = map[string]readme{
	"nodejs": {
		path:    "README.md",
		example: "examples/quickstart-typescript/index.ts",
		install: "make -C ../pulumi-eks-go sdk-package-nodejs\n" +
			"npm install ../pulumi-eks-go/dist/pulumi-eks-go-nodejs.tgz",
		note: "It works with pulumi-aws v7 and v6.",
	},
	"python": {
		path:    "README.md",
		example: "examples/quickstart-python/__main__.py",
		install: "echo ../pulumi-eks-go/sdk/python >>requirements.txt\npulumi install",
		note:    "It works with pulumi-aws v7 and v6.",
	},
	"go":    goReadme("sdk/go", "v0.0.0", "This module is for pulumi-aws v6; `sdk/go/v2` is for v7."),
	"go/v2": goReadme("sdk/go/v2", "v2.0.0", "This module is for pulumi-aws v7; `sdk/go` is for v6."),
	"java": {
		path:    "README.md",
		example: "examples/quickstart-java/src/main/java/quickstart/App.java",
		install: "mvn --file ../pulumi-eks-go/sdk/java install",
		note: "Then depend on `io.github.pulumieksgo:pulumi-eks-go:" + version.Version + "`. " +
			"It has been run with pulumi-aws v6, and not with v7.",
	},
	"dotnet": {
		path:    "README.md",
		example: "examples/quickstart-csharp/Program.cs",
		install: "dotnet add reference ../pulumi-eks-go/sdk/dotnet/PulumiEksGo.Eks.csproj",
		note:    "This SDK is generated, but neither it nor the program below has ever been compiled.",
	},
}

func goReadme(dir, anyVersion, note string) readme {
	module := "github.com/pulumieksgo/pulumi-eks-go/" + dir
	return readme{
		path:    "eks/README.md",
		example: "examples/quickstart-go/main.go",
		install: fmt.Sprintf("go mod edit -require %s@%s \\\n  -replace %[1]s=../pulumi-eks-go/%[3]s",
			module, anyVersion, dir),
		note: "Write the program, and then run `go mod tidy`. " + note,
	}
}

// addReadme takes the place of the generator's, which is one line.
func (l language) addReadme(generated files, spec schema.PackageSpec) error {
	page := readmes[l.dir]
	example, err := os.ReadFile(page.example)
	program := strings.Replace(string(example), "/sdk/go/v2/", "/sdk/"+l.dir+"/", 1)
	maps.DeleteFunc(generated, func(name string, _ []byte) bool { return path.Base(name) == "README.md" })
	generated[page.path] = fmt.Appendf(nil, strings.ReplaceAll(readmeFormat, "~", "`"),
		l.title, spec.Description, spec.Repository, page.install, page.note, l.fence, program)
	return err
}
