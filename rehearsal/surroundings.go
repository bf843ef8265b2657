package rehearsal

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// copyProjects makes the copies in which all is built and run, and returns the text of the projects' source.
func (s *session) copyProjects(ctx context.Context, respell func(string) string) (source string, _ error) {
	m := &mirror{root: filepath.Join(s.dir, "files"), mayLink: !s.isShell, respell: respell, copied: map[string]bool{}}
	s.files = m
	for _, p := range s.projects {
		m.projects, p.dir = append(m.projects, p.source), m.path(p.source)
	}
	for _, state := range s.States {
		if resolved, err := resolve(state); err == nil {
			m.copied[resolved] = true // It may be large, and have secrets in the clear.
		}
	}
	for _, p := range s.projects {
		m.source.WriteString(p.settings.text())
		m.names.WriteString(p.settings.text())
		if err := m.copy(p.source, false); err != nil {
			return "", fmt.Errorf("copying %s: %w", p.source, err)
		}
	}
	source, names := m.source.String(), m.names.String()
	for _, p := range s.projects {
		if err := m.cloneRepository(ctx, p.source); err != nil {
			s.say("The copy of %s has no git repository: %v", p.declared.Name, err)
		}
	}
	for _, p := range s.projects {
		if err := m.surround(p.source, names); err != nil {
			return "", fmt.Errorf("copying what is around %s: %w", p.source, err)
		}
	}
	return source, nil
}

// ancestors lists the folders above a path, nearest first, each with the number of steps that lead up to it.
func ancestors(path string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for steps := 1; path != filepath.Dir(path) && yield(steps, filepath.Dir(path)); steps++ {
			path = filepath.Dir(path)
		}
	}
}

// surround fills the folders above a path. A deployment gets links to all that is in them. A shell needs copies,
// and those folders may hold a whole disk, so it gets what the text of the path's files may refer to.
func (m *mirror) surround(path, text string) (err error) {
	from := origin{repositoryOf(path), slices.Contains(m.projects, path), namesIn(text)}
	for steps, dir := range ancestors(path) {
		entries, _ := os.ReadDir(dir) // What we cannot list, the program does not refer to.
		for _, entry := range entries {
			switch beside := filepath.Join(dir, entry.Name()); {
			case entry.Name() == ".git" || contains(beside, path):
			case m.mayLink && !exists(m.path(beside)):
				err = errors.Join(err, os.Symlink(beside, m.path(beside)))
			case !m.mayLink && !m.copied[beside] && from.mayUse(beside, entry, steps):
				m.names.Reset()
				if err = errors.Join(err, m.copy(beside, false)); m.names.Len() > 0 {
					err = errors.Join(err, m.surround(beside, m.names.String()))
				}
			}
		}
	}
	return err
}

// origin is a project, or something that one refers to.
type origin struct {
	repository string
	isProject  bool
	named      map[string]int
}

// mayUse reports whether the origin may refer to an entry of the folder that is some steps above it.
func (o origin) mayUse(path string, entry fs.DirEntry, steps int) bool {
	upward, isNamed := o.named[entry.Name()]
	switch {
	case entry.Name() == "node_modules", o.isProject && upward >= steps:
		return true
	case o.repository == "" || !contains(o.repository, filepath.Dir(path)):
		return upward >= steps
	}
	// Within a repository a tool finds its settings further up, and an import needs no path.
	return entry.Type().IsRegular() || holdsInstalled(path) || isNamed && !isIgnored(path)
}

var word = regexp.MustCompile(`((?:\.\.[/\\]+)*)([\w@][\w.@-]*|\.\w[\w.-]*)`)

// namesIn gives each word of a text that may be a file's name the most steps upward that come before it.
func namesIn(text string) map[string]int {
	named := map[string]int{}
	for _, match := range word.FindAllStringSubmatch(text, -1) {
		// In an import the name may lack its extension, or have a module's name after it.
		stem, _, _ := strings.Cut(match[2], ".")
		for _, name := range []string{match[2], stem, stem + ".ts", stem + ".js"} {
			named[name] = max(named[name], strings.Count(match[1], ".."))
		}
	}
	return named
}

// redirect has the variables of an active virtual environment lead to its copy, if there is one.
func (m *mirror) redirect(env []string) []string {
	active := os.Getenv("VIRTUAL_ENV")
	resolved, err := filepath.EvalSymlinks(active)
	if err != nil || !m.copied[resolved] {
		return env
	}
	var redirected []string
	for _, variable := range env {
		redirected = append(redirected, strings.ReplaceAll(variable, active, m.path(resolved)))
	}
	return redirected
}
