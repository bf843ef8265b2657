//go:build sdks

package sdks

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/tests/harness"
)

func TestGo(t *testing.T) {
	t.Parallel()
	p := newProject(t, "go", "sdk/go")
	p.writeExamples("../../sdk/go/eks/*.go", "go", "//", "/main.go")
	p.write("compatible/main.go", read(t, "testdata/compatible.go"))
	p.run("go", "list", "-export", "./...") // Compiles each, and links none.
	p.run("go", "build", "-o", "program", ".")
	h := harness.New(t, harness.Options{})
	requireQuickstart(t, h, serveLanguage(t, h, p.launch("./program")))
}

// TestJava uses Pulumi's real Java host, and a Maven repository of its own, which keeps the SDK out of the developer's.
func TestJava(t *testing.T) {
	t.Parallel()
	p := newProject(t, "java", "sdk/java")
	localRepository := "-Dmaven.repo.local=" + absolute(t, repository+"/bin/maven")
	p.run("mvn", "--batch-mode", "--quiet", localRepository, "--file", "../../sdk/java", "install")

	h := harness.New(t, harness.Options{Env: []string{"MAVEN_OPTS=" + localRepository}}).Another("quickstart-java")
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
