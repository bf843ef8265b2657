package joining

import (
	"context"
	"sync"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/internal/account"
	"github.com/pulumieksgo/pulumi-eks-go/internal/survey"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// look is a survey, or why there can be none.
type look struct {
	*survey.Survey
	started time.Time
	err     error
}

// read asks a look for a fact.
func read[T any](l look, ask func(*survey.Survey) account.Fact[T]) account.Fact[T] {
	if l.err != nil {
		return account.Unread[T](l.err.Error())
	}
	return ask(l.Survey)
}

// findLook shares one survey among a deployment's components. An update changes the account, so there it takes a
// new one if the last began before some time.
func findLook(s *component.Scope, notBefore time.Time) look {
	reader, err := lookup.Reader(s)
	if err != nil {
		return look{started: time.Now(), err: err}
	}
	type latest struct {
		sync.Mutex
		look
	}
	type key struct{ reader any }
	last := component.Shared(s.Run, key{reader}, func() *latest { return new(latest) })
	last.Lock()
	defer last.Unlock()
	if last.Survey == nil || !s.Preview() && last.started.Before(notBefore) {
		// Other components wait for its answers after this one has ended.
		last.Survey, last.started = survey.New(context.WithoutCancel(s.Ctx.Context()), reader), time.Now()
	}
	return last.look
}

// Expected is what a group is likely to be judged by.
type Expected struct {
	VpcID, Role, Image input.Value[string]
	Types              input.Value[[]string]
	Spot               bool
}

// standardType is counted by the same quota as the type that a group has by default.
const standardType = "m5.large"

// LookAhead starts those reads. The component does not wait for them, since they do not go through the engine.
func LookAhead(s *component.Scope, expected Expected) {
	lookup.Ahead(s, func(s *component.Scope) {
		l := findLook(s, time.Time{})
		if l.err != nil {
			return
		}
		go l.DiskDefaults()
		if expected.VpcID.Known() {
			go l.Network(expected.VpcID.V)
		}
		if expected.Role.Known() {
			go l.BareRole(expected.Role.V)
		}
		if expected.Image.Known() {
			go l.Image(expected.Image.V)
		}
		for _, name := range expected.Types.Or([]string{standardType}).V {
			go l.Quota(name, expected.Spot)
		}
	})
}
