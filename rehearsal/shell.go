package rehearsal

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// reportVariable tells a command in the shell where to ask for the report.
const reportVariable, reportPath = "EKS_SANDBOX_REPORT", "/report"

// withoutStartupFiles has each shell's flags for that. Those files might bring real credentials and backends back.
var withoutStartupFiles = map[string][]string{
	"bash": {"--norc", "--noprofile"}, "zsh": {"--no-rcs"}, "fish": {"--no-config"},
}

// Shell keeps the sandbox open for as long as a shell runs in the copy of the first project.
// It returns the report on what was left, and the shell's own failure as an *exec.ExitError.
func Shell(ctx context.Context, options Options) (Report, error) {
	s := &session{Options: options, isShell: true}
	if err := s.open(ctx); err != nil {
		return Report{}, err
	}
	defer s.close()
	if err := s.linkCommands(); err != nil {
		return Report{}, err
	}
	for _, p := range s.projects {
		s.say("A copy of %s is in %s", p.declared.Name, p.dir)
	}
	s.say("Edit it and run any pulumi command. `pulumi-eks-sandbox verdict` judges the nodes; `exit` deletes it all.")

	shell := exec.Command("sh")
	if flags := withoutStartupFiles[filepath.Base(os.Getenv("SHELL"))]; flags != nil {
		shell = exec.Command(os.Getenv("SHELL"), flags...)
	}
	shell.Dir, shell.Stdin, shell.Stdout, shell.Stderr = s.projects[0].dir, os.Stdin, os.Stdout, os.Stderr
	shell.Env = append(slices.Clip(s.files.redirect(s.env)), "PS1=sandbox$ ", "ENV=", "BASH_ENV=", "CDPATH=",
		"PWD="+shell.Dir, "OLDPWD="+shell.Dir)
	err := runUntilHangup(shell)

	report := s.report(outcome{})
	if len(s.Allowed) > 0 {
		for _, warning := range s.destroy(ctx) {
			s.say("warning: %s", warning) // After a signal no report is printed.
		}
	}
	return report, err
}

// linkCommands puts this program on the shell's PATH, and pulumi-eks if that is installed beside it.
func (s *session) linkCommands() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	bin := filepath.Join(s.dir, "bin")
	if doctor, missing := exec.LookPath(filepath.Join(filepath.Dir(self), "pulumi-eks")); missing == nil {
		err = os.Symlink(doctor, filepath.Join(bin, filepath.Base(doctor)))
	}
	return errors.Join(err, os.Symlink(self, filepath.Join(bin, "pulumi-eks-sandbox")))
}

func (s *session) reportHandler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+reportPath, func(w http.ResponseWriter, r *http.Request) {
		_ = json.NewEncoder(w).Encode(s.report(outcome{}, r.URL.Query()["ignore"]...)) // The client may have gone.
	})
	return mux
}

// Verdict asks the sandbox of the shell in which it runs for its report.
func Verdict(ignoredRules []string) (report Report, _ error) {
	address := os.Getenv(reportVariable)
	if address == "" {
		return report, errors.New("verdict works only inside `pulumi-eks-sandbox shell`")
	}
	response, err := http.Get(address + "?" + url.Values{"ignore": ignoredRules}.Encode())
	if err != nil {
		return report, err
	}
	err = json.NewDecoder(response.Body).Decode(&report)
	return report, errors.Join(err, response.Body.Close())
}
