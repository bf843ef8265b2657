//go:build rehearsal

package rehearsal

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/rehearsal"
)

// repository is the checkout, and home a Pulumi home outside it, into which `make install` has run.
var repository, home string

func TestMain(m *testing.M) {
	var err error
	if repository, err = filepath.Abs("../.."); err == nil {
		home, err = os.MkdirTemp("", "pulumi-home-")
	}
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(home) }()
	install := exec.Command("make", "-C", repository, "--old-file=build", "install", "PULUMI_HOME="+home)
	if printed, err := install.CombinedOutput(); err != nil {
		log.Fatalf("%v\n%s", err, printed)
	}
	m.Run()
}

// user has a project in a folder of their own.
type user struct {
	*testing.T
	dir, stdin string
	env        []string
}

func newUser(t *testing.T, files map[string]string) *user {
	u := &user{T: t, dir: filepath.Join(t.TempDir(), "infra")}
	for name, text := range files {
		u.write(name, text)
	}
	return u
}

func (u *user) write(name, text string) {
	path := filepath.Join(u.dir, name)
	require.NoError(u, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(u, os.WriteFile(path, []byte(text), 0o700))
}

type run struct {
	status         int
	stdout, stderr string
}

func (r run) String() string { return fmt.Sprintf("status %d\n%s\n%s", r.status, r.stderr, r.stdout) }

// command runs the installed program, with a folder of its own for temporary files.
func (u *user) command(args ...string) (_ *exec.Cmd, scratch string) {
	scratch = u.TempDir()
	path := []string{repository + "/bin/tools", repository + "/bin/conda/python-host/bin", os.Getenv("PATH")}
	cmd := exec.CommandContext(u.Context(), filepath.Join(home, "bin", "pulumi-eks-sandbox"), args...)
	cmd.Env = append(os.Environ(), "PULUMI_HOME="+home, "TMPDIR="+scratch, "AWS_REGION=us-west-2", "SHELL=/bin/sh",
		"PATH="+strings.Join(path, string(os.PathListSeparator)))
	cmd.Dir, cmd.Env, cmd.Stdin = u.dir, append(cmd.Env, u.env...), strings.NewReader(u.stdin)
	return cmd, scratch
}

// sandbox runs a command, which must leave the project as it was, and nothing else behind.
func (u *user) sandbox(args ...string) run {
	u.Helper()
	before := u.files()
	cmd, scratch := u.command(args...)
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		u.Fatal(err)
	}
	require.Equal(u, before, u.files(), "the project's files")
	u.requireNoScratch(scratch)
	return run{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func (u *user) requireNoScratch(in string) {
	u.Helper()
	left, err := filepath.Glob(filepath.Join(in, "pulumi-eks-sandbox-*"))
	require.NoError(u, err)
	require.Empty(u, left)
}

// up requires an exit status, and returns the report.
func (u *user) up(status int, args ...string) (report rehearsal.Report) {
	u.Helper()
	ran := u.sandbox(append([]string{"up", "--json"}, args...)...)
	require.Equal(u, status, ran.status, ran.String())
	require.NoError(u, json.Unmarshal([]byte(ran.stdout), &report), ran.String())
	return report
}

// files describes all that is in the project.
func (u *user) files() map[string]string {
	described := map[string]string{}
	require.NoError(u, filepath.WalkDir(u.dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			described[path] = fmt.Sprint(info.Size(), info.ModTime())
		}
		return err
	}))
	return described
}

func lines(texts []string) string { return strings.Join(texts, "\n") }
