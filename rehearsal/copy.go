package rehearsal

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	stackFile  = regexp.MustCompile(`^Pulumi\..+\.(ya?ml|json)$`)
	sourceFile = regexp.MustCompile(`\.(ya?ml|json|[cm]?[jt]s|py|go|java|kt|cs|fs|vb|toml)$`)
	lockFile   = regexp.MustCompile(`[-.]lock\.`)
	// describesAnAccount matches a stack's state and a file of doctor's, whose IDs are not the program's own words.
	describesAnAccount = regexp.MustCompile(`"urn":\s*"urn:pulumi:|"Site":\s*\{\s*"Partition"`)
	// buildFile matches the other files that can name a folder.
	buildFile = regexp.MustCompile(`^(go\.(mod|work)|requirements.*\.txt|pom\.xml|.*\.([cf]s|vb)proj|.*\.gradle.*)$`)
)

// mirror holds copies of the user's files, each under its own full path, so that a path such as ../shared holds.
type mirror struct {
	root string
	// mayLink saves copying what a deployment only reads. It is false for a shell, which writes through any link.
	mayLink bool
	// respell may amend the text of a source file.
	respell func(string) string
	// projects are the user's folders, and copied the paths that are done or under way.
	projects []string
	copied   map[string]bool
	// source is the text of the source files that were copied, and names that of the build files too.
	source, names strings.Builder
}

// path is where the copy of one of the user's files goes.
func (m *mirror) path(original string) string {
	volume := filepath.VolumeName(original)
	return filepath.Join(m.root, strings.TrimSuffix(volume, ":"), original[len(volume):])
}

// copy takes a file, a link or a whole folder. The path must lead through no link.
func (m *mirror) copy(from string, isInstalled bool) error {
	name, to := filepath.Base(from), m.path(from)
	isDone := m.copied[from]
	m.copied[from] = true
	switch {
	case isDone, from == filepath.Dir(m.root):
		return nil // The second is a project that holds the folder for temporary files.
	case name == ".git", stackFile.MatchString(name):
		return nil // One leads to the user's repository, and the other may name a real secrets provider.
	}
	info, err := os.Lstat(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	switch {
	case info.Mode().IsRegular():
		return unlessDenied(m.copyFile(from, info, isInstalled))
	case info.Mode().Type() == fs.ModeSymlink:
		return m.copyLink(from, isInstalled)
	case !info.IsDir():
		return nil // A socket or a device.
	case m.mayLink && holdsInstalled(from):
		return os.Symlink(from, to)
	}
	entries, err := os.ReadDir(from)
	err, isInstalled = errors.Join(unlessDenied(err), os.MkdirAll(to, 0o700)), isInstalled || holdsInstalled(from)
	for _, entry := range entries {
		err = errors.Join(err, m.copy(filepath.Join(from, entry.Name()), isInstalled))
	}
	return err
}

// unlessDenied passes over what the user may not read, such as a container's files. The program cannot read it either.
func unlessDenied(err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return nil
	}
	return err
}

func (m *mirror) copyFile(from string, info fs.FileInfo, isInstalled bool) error {
	name := filepath.Base(from)
	isSource := !isInstalled && sourceFile.MatchString(name) && !lockFile.MatchString(name)
	isBuild := !isInstalled && buildFile.MatchString(name)
	environment, isScript := virtualEnvironmentOf(from)
	if !isSource && !isBuild && !isScript {
		return copyContent(from, m.path(from), info)
	}
	content, err := os.ReadFile(from)
	switch {
	case filepath.Ext(name) == ".json" && describesAnAccount.Match(content):
	case isSource:
		content = []byte(m.respell(string(content)))
		m.source.WriteString(string(content) + "\n")
		fallthrough
	case isBuild:
		m.names.WriteString(string(content) + "\n")
	case !bytes.ContainsRune(content, 0):
		// pip and activate spell out their environment, and would install into the user's own.
		content = bytes.ReplaceAll(content, []byte(environment), []byte(m.path(environment)))
	}
	return errors.Join(err, os.WriteFile(m.path(from), content, info.Mode()|0o200))
}

// copyContent keeps the file's time, by which Python knows that what it has compiled is current.
func copyContent(from, to string, info fs.FileInfo) (err error) {
	original, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, original.Close()) }()
	duplicate, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode()|0o200)
	if err != nil {
		return err
	}
	_, err = io.Copy(duplicate, original)
	return errors.Join(err, duplicate.Close(), os.Chtimes(to, info.ModTime(), info.ModTime()))
}

// copyLink has the link lead to a copy of its target.
func (m *mirror) copyLink(from string, isInstalled bool) error {
	to := m.path(from)
	target, err := filepath.EvalSymlinks(from)
	if err != nil {
		return nil //nolint:nilerr // It leads nowhere, and writing to it would create a file of the user's.
	}
	info, err := os.Stat(target)
	_, isInterpreter := virtualEnvironmentOf(from)
	switch {
	case err != nil:
		return err
	case info.Mode().IsRegular() && !isInstalled:
		return unlessDenied(m.copyFile(from, info, false))
	case m.mayLink, isInterpreter:
		return os.Symlink(target, to)
	case slices.ContainsFunc(m.projects, func(project string) bool { return contains(target, project) }):
		// A folder above a project may be the whole disk.
		return os.Symlink(m.path(target), to)
	}
	return errors.Join(os.Symlink(m.path(target), to), m.copy(target, isInstalled))
}

func contains(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

// holdsInstalled tells the folders of dependencies, which are large and have none of the program's source.
func holdsInstalled(dir string) bool {
	return filepath.Base(dir) == "node_modules" || isVirtualEnvironment(dir)
}

func isVirtualEnvironment(dir string) bool { return exists(filepath.Join(dir, "pyvenv.cfg")) }

// virtualEnvironmentOf finds the one that a file is a program of.
func virtualEnvironmentOf(file string) (dir string, found bool) {
	dir = filepath.Dir(filepath.Dir(file))
	return dir, filepath.Base(filepath.Dir(file)) == "bin" && isVirtualEnvironment(dir)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
