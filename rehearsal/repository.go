package rehearsal

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
)

// forARepository matches the variables that have git use one repository, in whichever folder it runs.
var forARepository = regexp.MustCompile(`^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|CONFIG)=`)

// repositoryOf is the top of the git work tree that a path is in, or "".
func repositoryOf(path string) string {
	for _, dir := range ancestors(filepath.Join(path, "file")) {
		if exists(filepath.Join(dir, ".git")) {
			return dir
		}
	}
	return ""
}

// cloneRepository gives a project's copy a repository of its own, with no remote, for a program that asks git for
// its commit. A copy of .git would not do: that of a worktree or a submodule points at the user's own.
func (m *mirror) cloneRepository(ctx context.Context, project string) error {
	top := repositoryOf(project)
	clone := filepath.Join(m.path(top), ".git")
	if top == "" || exists(clone) {
		return nil
	}
	// A commit would touch those of the user's objects that the clone shared.
	objects := []string{"--no-local", "--depth=1"}
	if m.mayLink {
		objects = []string{"--shared"}
	}
	cloning := []string{"-c", "clone.defaultRemoteName=origin", "clone", "--quiet", "--bare", top, clone}
	for _, args := range [][]string{
		append(cloning, objects...),
		{"--git-dir", clone, "config", "--remove-section", "remote.origin"},
		{"--git-dir", clone, "config", "core.bare", "false"},
		{"--git-dir", clone, "reset", "--quiet"},
	} {
		if printed, err := git(ctx, m.path(top), args...).CombinedOutput(); err != nil {
			return errors.Join(fmt.Errorf("%w %s", err, bytes.TrimSpace(printed)), os.RemoveAll(clone))
		}
	}
	return nil
}

// isIgnored tells build output, which is large and often has a name that the source uses for something else.
func isIgnored(path string) bool {
	return git(context.Background(), filepath.Dir(path), "check-ignore", "--quiet", path).Run() == nil
}

func git(ctx context.Context, dir string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "git", args...)
	command.Dir, command.Env = dir, slices.DeleteFunc(os.Environ(), forARepository.MatchString)
	return command
}
