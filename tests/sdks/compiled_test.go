//go:build sdks

package sdks

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/schemas"
)

func TestGo(t *testing.T) {
	t.Parallel()
	p := newProject(t, "quickstart-go", "sdk/go")
	quickstart, compatible := read(t, filepath.Join(p.dir, "main.go")), read(t, "testdata/compatible.go")
	deployFrom := func(p project, aws, program string) {
		p.run("go", "list", "-export", "./...") // Compiles each, and links none.
		p.run("go", "build", "-o", "program", program)
		h := on(p.t, aws)
		requireQuickstart(p.t, h, serveLanguage(p.t, h, p.launch("./program")))
	}
	t.Run("v2, on pulumi-aws v7", func(t *testing.T) {
		p := p.in(t)
		p.writeExamples("../../sdk/go/v2/eks/*.go", "go", "//", "/main.go")
		toV2 := strings.NewReplacer("/sdk/v6/", "/sdk/v7/", "/go/eks", "/go/v2/eks")
		p.write("compatible/main.go", toV2.Replace(compatible))
		deployFrom(p, schemas.AWS7, ".")
	})
	t.Run("v1, on pulumi-aws v6", func(t *testing.T) {
		p := p.in(t)
		p.dir = filepath.Join(p.tree, "sdk", "go")
		p.write("quickstart/main.go", strings.Replace(quickstart, "/go/v2/eks", "/go/eks", 1))
		p.write("compatible/main.go", compatible)
		deployFrom(p, schemas.AWS6, "./quickstart")
	})
}

// TestJava uses Pulumi's real Java host, and a Maven repository of its own, which keeps the SDK out of the developer's.
func TestJava(t *testing.T) {
	t.Parallel()
	p := newProject(t, "quickstart-java", "sdk/java")
	localRepository := "-Dmaven.repo.local=" + absolute(t, repository+"/bin/maven")
	p.run("mvn", "--batch-mode", "--quiet", localRepository, "--file", "../../sdk/java", "install")

	h := on(t, schemas.AWS6, "MAVEN_OPTS="+localRepository).Another("quickstart-java")
	must(t, os.Remove(filepath.Join(h.Dir, "Pulumi.yaml")))
	must(t, os.CopyFS(h.Dir, os.DirFS(p.dir)))
	requireQuickstart(t, h)
}

// writeExamples copies the usage examples from an SDK's comments into the project, and returns the new files.
func (p project) writeExamples(sources, fence, commentPrefix, suffix string) (written []string) {
	p.t.Helper()
	paths, err := filepath.Glob(sources)
	must(p.t, err)
	block := regexp.MustCompile("(?s)```" + fence + "(\n.*?)```")
	for _, path := range paths {
		if found := block.FindStringSubmatch(read(p.t, path)); found != nil {
			name := "example-" + strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + suffix
			p.write(name, strings.ReplaceAll(found[1], "\n"+commentPrefix, "\n"))
			written = append(written, name)
		}
	}
	if want := len(servedComponents(p.t)); len(written) != want {
		p.t.Fatalf("%s has the examples %v, want one for each of %d components", sources, written, want)
	}
	return written
}
