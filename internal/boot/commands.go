package boot

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	// systemProgram is one that the image has, and that is assumed to leave kubelet alone unless it is listed here.
	systemProgram = regexp.MustCompile(`^((/usr)?/s?bin/|/opt/aws/bin/)?[^/\x00]+$`)
	// prefixWord is an option, a time limit or a variable of a program that runs another.
	prefixWord = regexp.MustCompile(`^(-|\d+[smh]?$|\w+=)`)

	kubeletFile     = regexp.MustCompile(`^/etc/(kubernetes/kubelet|eks/kubelet|eks/nodeadm\.d)(/|$)`)
	kubeletDropIn   = regexp.MustCompile(`^/etc/systemd/system/kubelet\.service\.d/`)
	dropInArguments = regexp.MustCompile(`(?m)^Environment=['"]KUBELET_USER_ARGS=(.*)['"]$`)
)

// call follows a command, and returns its standard output.
func (s *shell) call(args []string, stdin string) (stdout string) {
	if len(args) == 0 {
		return hole
	}
	s.Commands = append(s.Commands, args)
	switch program := args[0]; {
	case s.functions[program] != nil:
		mayExit := s.mayExit
		if s.block(place{}, s.functions[program]); s.returned {
			s.ended, s.returned, s.mayExit = false, false, mayExit
		}
	case program == bootstrapScript:
		s.bootstrap(args[1:])
	case systemProgram.MatchString(program) && s.files[program] == "" && path.Ext(program) != ".sh":
		return s.callSystem(path.Base(program), args[1:], stdin)
	case otherShebang.MatchString(s.file(program)) && !shellShebang.MatchString(s.file(program)):
		s.opaque("a script is not for a shell")
	default:
		s.child(s.file(program))
	}
	return hole
}

func (s *shell) callSystem(program string, args []string, stdin string) (stdout string) {
	stdout = hole
	switch program {
	case "sudo", "env", "exec", "command", "nohup", "nice", "timeout":
		if at := slices.IndexFunc(args, func(arg string) bool { return !prefixWord.MatchString(arg) }); at >= 0 &&
			!slices.Contains(args[:at], "-v") {
			s.nested(func() { stdout = s.call(args[at:], stdin) })
			if program == "exec" {
				s.exit()
			}
		}
	case "bash", "sh", "dash":
		s.callShell(args, stdin)
	case "source", ".":
		if len(args) > 0 {
			s.source(s.file(args[0]))
		}
	case "eval":
		s.source(strings.Join(args, " "))
	case "set":
		s.set(args)
	case "exit":
		s.exit()
	case "return":
		s.exit()
		s.returned = s.ended
	case "false":
		if s.stopsOnError && !s.tested {
			s.exit()
		}
	case "test", "[", "grep":
		s.mayFail()
	case "read", "unset", "mapfile", "readarray", "getopts", "printf":
		for _, name := range args {
			delete(s.variables, name)
		}
	case "echo":
		if len(args) == 0 || !strings.HasPrefix(args[0], "-") {
			stdout = strings.Join(args, " ") + "\n"
		}
	case "cat":
		if len(args) == 0 {
			stdout = stdin
		}
	case "tee", "sed", "cp", "mv", "rm", "ln", "install", "yq", "curl", "wget", "aws":
		s.edit(args)
	case "systemctl":
		if slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(arg, "kubelet") }) {
			s.opaque("a script starts or stops kubelet itself")
		}
	case "nodeadm", "kubelet":
		if len(args) > 0 && args[0] != "--version" {
			s.opaque("a script runs %s itself", program)
		}
	case "reboot", "shutdown", "poweroff":
		s.opaque("a script restarts or stops the machine")
	case "python", "python3", "perl", "ansible-playbook", "ansible-pull", "cfn-init", "cloud-init-per", "systemd-run":
		s.opaque("a script runs another with %s", program)
	default:
		if slices.Contains(args, bootstrapScript) && !slices.Contains([]string{"chmod", "ls"}, program) {
			s.opaque("a script hands the bootstrap script to another program")
		}
	}
	return stdout
}

// edit is for a program that may change any file that it is given. The one edit that can be followed is sed's
// putting a file at the top of the bootstrap script.
func (s *shell) edit(args []string) {
	for i, arg := range args {
		if prologue, isInserted := strings.CutPrefix(args[max(i-1, 0)], "1r "); isInserted && arg == bootstrapScript {
			s.child(s.file(prologue))
		} else {
			s.write(arg, hole)
		}
	}
}

func (s *shell) callShell(args []string, stdin string) {
	at := slices.IndexFunc(args, func(arg string) bool { return !strings.HasPrefix(arg, "-") })
	switch {
	case at < 0:
		s.child(stdin)
	case args[at] == bootstrapScript:
		s.bootstrap(args[at+1:])
	case at > 0 && strings.HasSuffix(args[at-1], "c"):
		s.child(args[at])
	default:
		s.child(s.file(args[at]))
	}
}

// child follows a script in a process of its own.
func (s *shell) child(script string) {
	child := s.newShell(place{conditional: s.conditional, background: s.background})
	child.mayExit = s.mayExit
	child.source(script)
}

func (s *shell) set(args []string) {
	for _, arg := range args {
		if arg == "errexit" || strings.HasPrefix(arg, "-") && strings.Contains(arg, "e") {
			s.stopsOnError = true
		} else if strings.HasPrefix(arg, "+") && strings.Contains(arg, "e") {
			s.stopsOnError = false
		}
	}
}

func (r *reader) file(path string) string {
	if content, written := r.files[path]; written {
		return content
	}
	return hole
}

func (r *reader) write(path, content string) {
	if !strings.HasPrefix(path, "/") {
		return
	}
	r.files[path] = content
	switch flags := dropInArguments.FindStringSubmatch(content); {
	case path == bootstrapScript:
		r.opaque("a script edits the bootstrap script")
	case kubeletFile.MatchString(path):
		r.opaque("a script edits the configuration of kubelet or nodeadm")
	case !kubeletDropIn.MatchString(path):
	case flags != nil && !hasHole(content):
		r.dropInFlags = r.splitFlags(strings.ReplaceAll(flags[1], "%%", "%"))
	case strings.Contains(content, "ARGS"), strings.Contains(content, "ExecStart="):
		r.opaque("a script edits kubelet's service")
	}
}
