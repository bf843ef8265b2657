package rehearsal

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// checkout has two projects in a git worktree, and every kind of link.
const checkout = `
git init -q main; git -C main commit -q --allow-empty -m first; git -C main worktree add -q ../work -b try
mkdir outside; echo far >outside/file; cd work
mkdir -p cluster/venv/bin nodes shared charts unrelated packages/lib node_modules/left-pad
echo 'import "../shared/boot"' >cluster/index.ts; echo 'join(root, "charts")' >shared/boot.ts
echo two >nodes/Pulumi.yaml; echo real >nodes/Pulumi.prod.yaml; echo chart >charts/file; echo big >unrelated/file
echo lib >packages/lib/index.js; echo pad >node_modules/left-pad/index.js; ln -s ../packages/lib node_modules/lib
ln -s "$PWD/../outside" cluster/absolute; ln -s ../../outside/file cluster/file
ln -s ../../outside/new cluster/dangling; ln -s .. cluster/up; touch Pulumi.a.yaml Pulumi.b.yaml
touch cluster/venv/pyvenv.cfg; echo "echo >$PWD/cluster/venv/installed" >cluster/venv/bin/pip
git add .; git commit -qm second; echo log >locked; chmod 0 locked
`

func run(t *testing.T, dir, script string) string {
	t.Helper()
	shell := exec.CommandContext(t.Context(), "sh", "-ec", script)
	shell.Dir, shell.Env = dir, append(slices.DeleteFunc(os.Environ(), leadsOutside),
		"GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_AUTHOR_NAME=t", "GIT_AUTHOR_EMAIL=t@example.com",
		"GIT_COMMITTER_NAME=t", "GIT_COMMITTER_EMAIL=t@example.com")
	printed, err := shell.CombinedOutput()
	require.NoError(t, err, "%s", printed)
	return string(printed)
}

func describe(t *testing.T, dir string) (files []string) {
	t.Helper()
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			files = append(files, fmt.Sprint(path, info.Size(), info.ModTime()))
		}
		return err
	}))
	return files
}

func TestTheCopyReadsAsTheOriginalAndAShellCannotWriteThrough(t *testing.T) {
	for name, isShell := range map[string]bool{"up": false, "shell": true} {
		t.Run(name, func(t *testing.T) {
			user, err := filepath.EvalSymlinks(t.TempDir())
			require.NoError(t, err)
			run(t, user, checkout)
			cluster := &project{source: filepath.Join(user, "work", "cluster")}
			const read = "cat ../shared/boot.ts ../charts/file ../nodes/Pulumi.yaml absolute/file file " +
				"up/charts/file ../node_modules/*/index.js; git rev-parse HEAD"
			want, before := run(t, cluster.source, read), describe(t, user)

			// A git hook that starts a rehearsal has this set.
			t.Setenv("GIT_DIR", filepath.Join(user, "main", ".git"))
			s := &session{Options: Options{Progress: io.Discard}, dir: t.TempDir(), isShell: isShell}
			s.projects = []*project{cluster, {source: filepath.Join(user, "work", "nodes")}}
			_, err = s.copyProjects(t.Context(), func(text string) string { return text })
			require.NoError(t, err)
			assert.Equal(t, want, run(t, cluster.dir, read))
			assert.NoFileExists(t, filepath.Join(cluster.dir, "../nodes/Pulumi.prod.yaml"))

			if isShell {
				assert.NoDirExists(t, filepath.Join(cluster.dir, "../unrelated"))
				run(t, cluster.dir, `
					for file in ../nodes/Pulumi.yaml ../shared/boot.ts absolute/file file dangling up/new \
						../node_modules/*/index.js; do echo edited >$file; done
					sh venv/bin/pip; git commit -qam 'try an upgrade'; git branch kept; ! git push origin kept`)
			}
			assert.Equal(t, before, describe(t, user))
		})
	}
}
