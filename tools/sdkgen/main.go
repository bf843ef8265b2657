// Command sdkgen writes the five SDKs with Pulumi's own generators.
//
//	sdkgen TOOLS SCHEMA OUTPUT
//
// TOOLS holds the .NET and Java language hosts, which carry those two generators. OUTPUT gets a directory
// for each SDK, and should be empty. It runs in the repository's root.
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

// files holds contents by slash-separated path.
type files = map[string][]byte

// generator is one language's pair of generators.
type generator interface {
	sdk(spec schema.PackageSpec) (files, error)
	// program translates a program in PCL, Pulumi's intermediate language.
	program(source string) (files, error)
}

// language is one SDK.
type language struct {
	generator
	// dir names the SDK's directory, fence its code blocks, and main the file of a generated program.
	dir, fence, main string
	title            string
	// aws is the release of pulumi-aws whose types it takes, if that is not the one in the schema.
	aws string
	// adapt fits the schema to the language, and finish edits what the generator wrote.
	adapt  func(*schema.PackageSpec)
	finish func(files) error
}

func main() {
	// Pulumi's packages silence the default logger.
	log := log.New(os.Stderr, "", 0)
	if len(os.Args) != 4 {
		log.Fatal("usage: sdkgen TOOLS SCHEMA OUTPUT")
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		log.Fatal(err)
	}
}

func run(tools, schemaFile, output string) (err error) {
	text, err := os.ReadFile(schemaFile)
	if err != nil {
		return err
	}
	packages, err := newLoader(text, schemas.AWS7)
	if err != nil {
		return err
	}
	onV6, err := newLoader(referringTo(schemas.AWS6, text), schemas.AWS6)
	if err != nil {
		return err
	}
	hosts, err := serve(text, tools)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, hosts.close()) }()

	for _, l := range languages(packages, onV6, hosts) {
		generated, err := l.generate(text)
		if err != nil {
			return fmt.Errorf("generating the %s SDK: %w", l.dir, err)
		}
		if err := write(filepath.Join(output, l.dir), generated); err != nil {
			return err
		}
	}
	return nil
}

func (l language) generate(schemaText []byte) (files, error) {
	var spec schema.PackageSpec
	if err := json.Unmarshal(referringTo(cmp.Or(l.aws, schemas.AWS7), schemaText), &spec); err != nil {
		return nil, err
	}
	if err := l.translateExamples(&spec); err != nil {
		return nil, err
	}
	if l.adapt != nil {
		l.adapt(&spec)
	}
	generated, err := l.sdk(spec)
	if err != nil {
		return nil, err
	}
	// The repository's own files say what is generated and what is ignored.
	delete(generated, ".gitattributes")
	delete(generated, ".gitignore")
	err = errors.Join(l.addReadme(generated, spec), addOverlay(generated, l.overlay()))
	if err != nil || l.finish == nil {
		return generated, err
	}
	return generated, l.finish(generated)
}

// overlay names the hand-written files, which both major versions of the Go module have.
func (l language) overlay() string {
	name, _, _ := strings.Cut(l.dir, "/")
	return name
}

func write(dir string, content files) error {
	for name, data := range content {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
