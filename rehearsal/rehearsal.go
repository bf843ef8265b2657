// Package rehearsal runs a user's own Pulumi project against the sandbox, with their own CLI, language host and SDKs.
// No provider or backend that it starts can reach a real account or stack. The program's own code is not confined.
package rehearsal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// Options say what to rehearse.
type Options struct {
	// Dirs are projects, or folders of projects, in the order in which they deploy.
	Dirs []string
	// Stack names the stack whose plain configuration is taken. The scratch stack has the same name.
	Stack string
	// States are files from `pulumi stack export`, at most one for each project. Its program runs as an update of that.
	States []string
	// AccountFile is one from `pulumi-eks doctor --save`, with what would otherwise be assumed.
	AccountFile string
	// Config holds further settings, by key.
	Config map[string]string
	// References has, by the name of a stack that the program refers to, its outputs as JSON or a file of that.
	References map[string]string
	// Allowed lists the providers that may act on the world.
	Allowed []string
	// IgnoreEnvironment goes on without the stack's ESC environments.
	IgnoreEnvironment bool
	// IgnoredRules are the IDs of those whose findings are left out.
	IgnoredRules []string
	// AWS is the release of pulumi-aws for a program that asks for none. The default is a state's, or else v7.
	AWS string
	// VPC holds the subnets that the program names, if its text does not show which that is.
	VPC string
	// Existing says what the real account has.
	Existing sandbox.Rehearsal
	// Progress is told what happens. With Verbose, it gets all that the CLI prints.
	Progress io.Writer
	Verbose  bool
}

// session is one sandbox, with a scratch Pulumi home and backend, and a copy of each project.
type session struct {
	Options
	cloud    *sandbox.Sandbox
	projects []*project
	files    *mirror
	isShell  bool
	saved    account.Saved
	// today is the sandbox as the states left it.
	today moment
	// dir holds all of these, and cli is the user's pulumi.
	dir, cli string
	env      []string
	closers  []func()
}

// Up deploys the projects, judges their groups, and destroys them unless they have states.
// An error means that nothing could be tried.
func Up(ctx context.Context, options Options) (Report, error) {
	options.Existing.Hurry = true
	s := &session{Options: options}
	if err := s.open(ctx); err != nil {
		return Report{}, err
	}
	defer s.closeAfter(ctx)
	var deployed outcome
	for _, p := range s.projects {
		if deployed.add(s.deploy(ctx, p)); len(deployed.errors) > 0 {
			break
		}
	}
	report := s.report(deployed)
	if len(s.States) == 0 {
		report.Warnings = append(report.Warnings, distinct(s.destroy(ctx))...)
	} else {
		report.Warnings = append(report.Warnings, s.checkNewKeys()...)
	}
	return report, ctx.Err()
}

var vpcID = regexp.MustCompile(`\bvpc-[0-9a-f]{8,17}\b`)

// deploy tries again if the program has refused the VPC that the sandbox guessed for its subnets. The sandbox is asked
// for those before it hears of a VPC whose ID the program computes.
func (s *session) deploy(ctx context.Context, p *project) outcome {
	result := s.operate(ctx, p, "Deploying", "up")
	if s.VPC == "" && p.state == nil && s.cloud.CorrectVPC(vpcID.FindAllString(strings.Join(result.errors, " "), -1)) {
		return s.operate(ctx, p, "Deploying", "up")
	}
	return result
}

func (s *session) open(ctx context.Context) (err error) {
	defer func() {
		if err != nil {
			s.closeAfter(ctx)
		}
	}()
	adoptOrphans()
	s.Progress = printableTo(s.Progress)
	if err := s.read(); err != nil {
		return err
	}
	if s.dir, err = os.MkdirTemp("", "pulumi-eks-sandbox-"); err != nil {
		return err
	}
	references, err := readReferences(s.References)
	if err != nil {
		return err
	}
	references = references.withThoseIn(s.states())
	plugins, err := findPlugins(s.Allowed, s.projects)
	if err != nil {
		return err
	}
	source, err := s.copyProjects(ctx, references.respell)
	if err != nil {
		return err
	}
	s.Existing.Text = references.text() + source
	if err := s.start(ctx, plugins); err != nil {
		return err
	}
	for _, p := range s.projects {
		if err := s.createStack(ctx, p, references.respell); err != nil {
			return err
		}
	}
	if err := s.createReferenced(ctx, references); err != nil {
		return err
	}
	return s.resume(ctx)
}

// read takes in the user's files, and refuses them before anything is started.
func (s *session) read() (err error) {
	if s.projects, err = readProjects(s.Options); err != nil {
		return err
	}
	if s.saved, err = readSaved(s.AccountFile); err != nil {
		return err
	}
	if err := s.readStates(); err != nil {
		return err
	}
	for _, p := range s.projects {
		err = errors.Join(err, p.readSettings(s.Options))
	}
	if found := s.findWhereabouts(); s.AccountFile != "" && found.account != s.saved.Site.Account {
		err = errors.Join(err, fmt.Errorf("--account-file %s: it is of the account %s, and the state of %s",
			s.AccountFile, s.saved.Site.Account, found.account))
	}
	return err
}

// start serves the sandbox, and makes the environment that leads only to it.
func (s *session) start(ctx context.Context, plugins plugins) (err error) {
	found := s.findWhereabouts()
	s.Existing.Account = cmp.Or(s.Existing.Account, found.account)
	ambient := cmp.Or(os.Getenv("AWS_REGION"), os.Getenv("AWS_DEFAULT_REGION"))
	s.cloud, err = sandbox.Start(sandbox.Options{
		Region:    cmp.Or(found.region, s.projects[0].region(), ambient),
		AWS:       cmp.Or(s.AWS, found.aws),
		Rehearsal: &s.Existing,
		Patience:  10 * time.Second,
	})
	if err != nil {
		return err
	}
	s.closers = append(s.closers, s.cloud.Close)
	s.cloud.AssumeVPC(s.VPC)
	if err := s.confine(plugins); err != nil {
		return err
	}
	return s.findCLI(ctx)
}

// destroy goes on after an interrupt only for providers that may have made something real.
func (s *session) destroy(ctx context.Context) (warnings []string) {
	if len(s.Allowed) > 0 {
		ctx = context.WithoutCancel(ctx)
	}
	for _, cluster := range s.cloud.Resources(sandbox.Cluster) {
		// It cannot have gone, since nothing is running.
		_ = s.cloud.Edit(sandbox.Cluster, cluster.ID, func(state sandbox.Object) {
			delete(state, "deletionProtection")
		})
	}
	for _, p := range slices.Backward(s.projects) {
		// This fails only where there is nothing to unprotect, or where the destroy says why.
		_, _ = s.pulumi(ctx, p.dir, "state", "unprotect", "--all", "--yes")
		for _, failure := range s.operate(ctx, p, "Destroying", "destroy").errors {
			warnings = append(warnings, "the destroy failed: "+failure)
		}
	}
	if len(warnings) > 0 && len(s.Allowed) > 0 {
		warnings = append(warnings, "real resources may be left; the state that lists them is kept in "+s.dir)
		s.dir = ""
	}
	return warnings
}

// closeAfter also ends what an interrupted CLI has left running.
func (s *session) closeAfter(ctx context.Context) {
	if ctx.Err() != nil {
		endDescendants()
	}
	s.close()
}

func (s *session) close() {
	for _, closeOne := range s.closers {
		closeOne()
	}
	if err := os.RemoveAll(s.dir); err != nil {
		s.say("%v", err)
	}
}

func (s *session) say(format string, args ...any) {
	_, _ = fmt.Fprintf(s.Progress, format+"\n", args...) // Nobody is left to tell.
}
