package rehearsal

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	stackFile  = regexp.MustCompile(`^Pulumi\..+\.(ya?ml|json)$`)
	sourceFile = regexp.MustCompile(`\.(ya?ml|json|[cm]?[jt]s|py|go|java|kt|cs|fs|vb|toml)$`)
	lockFile   = regexp.MustCompile(`[-.]lock\.`)
)

// copyInto copies the project, so that nothing is built or written in the user's folder. It returns the text of
// its source, which respell may amend.
func (p *project) copyInto(root string, respell func(string) string) (_ string, err error) {
	if p.dir, err = mirrorAncestors(p.source, root); err != nil {
		return "", err
	}
	var text strings.Builder
	err = filepath.WalkDir(p.source, func(from string, entry fs.DirEntry, err error) error {
		to := filepath.Join(p.dir, strings.TrimPrefix(from, p.source))
		switch {
		case err != nil:
			return err
		case stackFile.MatchString(entry.Name()):
			return nil // It may name a real secrets provider, or an environment.
		case from == filepath.Dir(root):
			return filepath.SkipDir // The project holds the folder for temporary files.
		case entry.IsDir() && isInstalled(from):
			return cmp.Or(os.Symlink(from, to), filepath.SkipDir)
		case entry.IsDir():
			return os.MkdirAll(to, 0o700)
		}
		info, err := os.Stat(from)
		if err != nil || !info.Mode().IsRegular() {
			return os.Symlink(from, to) // A link to a folder or to nothing, or a socket.
		}
		content, err := os.ReadFile(from)
		if sourceFile.MatchString(from) && !lockFile.MatchString(entry.Name()) {
			content = []byte(respell(string(content)))
			text.Write(append(content, '\n'))
		}
		return errors.Join(err, os.WriteFile(to, content, info.Mode()|0o200))
	})
	return text.String(), err
}

// isInstalled tells the folders that are large, and that a run only reads.
func isInstalled(dir string) bool {
	_, noVirtualEnv := os.Stat(filepath.Join(dir, "pyvenv.cfg"))
	return noVirtualEnv == nil || filepath.Base(dir) == "node_modules" || filepath.Base(dir) == ".git"
}

// mirrorAncestors makes the folders above a project again, with links to all else that is in them, so that a path
// such as ../shared holds. It returns where the project goes.
func mirrorAncestors(dir, root string) (string, error) {
	parent := filepath.Dir(dir)
	if parent == dir {
		return root, nil
	}
	mirror, err := mirrorAncestors(parent, root)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(mirror, 0o700); err != nil {
		return "", err
	}
	siblings, _ := os.ReadDir(parent) // What we cannot list, the program does not refer to.
	for _, sibling := range siblings {
		if name := sibling.Name(); name != filepath.Base(dir) {
			err = errors.Join(err, os.Symlink(filepath.Join(parent, name), filepath.Join(mirror, name)))
		}
	}
	return filepath.Join(mirror, filepath.Base(dir)), err
}
