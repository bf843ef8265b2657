// Package lookup makes every AWS invoke, once for each provider and set of arguments in a deployment.
//
// A lookup whose arguments are unknown is unknown. One that finds nothing is absent. Any other
// error fails the construct: guessing past a throttled call could delete what it would have found.
package lookup

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/output"
)

// notFound matches how the AWS provider's data sources, and the APIs behind them, say that nothing is there.
var notFound = regexp.MustCompile(`couldn't find resource|no matching .+ found|returned no results|empty result|` +
	`NoSuchEntity|ParameterNotFound|ResourceNotFoundException|\.NotFound|\.Malformed|` +
	`InvalidAMIID\.Unavailable|InvalidInstanceType`)

type key struct {
	provider            urn.URN
	release, what, args string
}

// ForCheck makes lookups that only a check needs, and so whose permissions are optional.
// If one fails, it warns at the input that goes unchecked, and gives an unknown answer.
func ForCheck[T any](s *component.Scope, at input.Source, find func(*component.Scope) input.Value[T]) input.Value[T] {
	trial := component.NewScope(s.Name, s.Request)
	found := find(trial)
	err := trial.Err()
	if err == nil {
		return found
	}
	if errors.Is(err, component.ErrBug) {
		s.Fail(err)
	}
	s.Report(checkUnanswered(at, err))
	return input.Unknown[T](at)
}

var (
	denied = regexp.MustCompile(`AccessDenied|Unauthorized|not authorized|StatusCode: 403`)
	// stopping is how a lookup ends once the engine gives up on the deployment, as it does when any resource fails.
	stopping = regexp.MustCompile(`context canceled|code = Canceled|code = Unavailable|monitor shut down`)
)

// checkUnanswered never shows the provider's error, which may quote a secret argument.
func checkUnanswered(at input.Source, err error) (problems input.Problems) {
	switch failed, _, _ := strings.Cut(err.Error(), ":"); {
	case denied.MatchString(err.Error()):
		problems.Warn(at, "was not fully checked, because %s failed; AWS denied it, "+
			"so give the deployer the optional permissions that the manual lists for CI", failed)
	case !stopping.MatchString(err.Error()):
		problems.Warn(at, "was not fully checked, because %s failed", failed)
	}
	return problems
}

// Ahead starts at once the lookups that later steps would make one after another. Those steps get the answers,
// and any failure, so a wrong guess costs a lookup and decides nothing. Only a preview looks ahead:
// an update may change what an early answer would say.
func Ahead(s *component.Scope, finds ...func(*component.Scope)) {
	if !s.Preview() || s.Err() != nil {
		return
	}
	for _, find := range finds {
		guess := component.NewScope(s.Name, s.Request)
		s.Background(func() { find(guess) })
	}
}

// Anew makes lookups that neither use nor fill the deployment's cache.
// It is for what the deployment itself may change, which a preview does not.
func Anew[T any](s *component.Scope, find func(*component.Scope) T) T {
	if s.Preview() {
		return find(s)
	}
	request := s.Request
	request.Run = new(component.Run)
	fresh := component.NewScope(s.Name, request)
	found := find(fresh)
	s.Fail(fresh.Err())
	s.Report(fresh.Warnings())
	return found
}

// Through makes lookups with another provider than the component's. An absent one is the default of a release.
func Through[T any](
	s *component.Scope, provider input.Value[input.Ref], release string, find func(*component.Scope) T,
) T {
	other := component.NewScope(s.Name, s.Request)
	other.AWSProvider, other.AWSRelease = provider, release
	found := find(other)
	s.Fail(other.Err())
	return found
}

// Offline is a scope in which every lookup is unknown, and whose problems are not shown.
func Offline(s *component.Scope) *component.Scope {
	offline := component.NewScope(s.Name, s.Request)
	offline.Offline = true
	return offline
}

// ask runs one data source, if what its arguments were made from is known.
// Besides notFound, errors that match alsoAbsent mean that nothing is there.
func ask[A, R any](
	s *component.Scope, what string, invoke func(*pulumi.Context, *A, ...pulumi.InvokeOption) (*R, error),
	args A, from input.Meta, alsoAbsent ...*regexp.Regexp,
) input.Value[R] {
	if !from.Known() {
		return input.Value[R]{Meta: from}
	}
	if s.Offline {
		return input.Unknown[R](from)
	}
	asked := key{s.AWSProvider.V.URN, s.AWSRelease, what, output.JSON(args)}
	result, err := component.SharedOrError(s.Run, asked, func() (*R, error) {
		return invoke(s.Ctx, &args, s.InvokeOption())
	})
	if err != nil {
		for _, pattern := range append(alsoAbsent, notFound) {
			if pattern.MatchString(err.Error()) {
				return input.Value[R]{Meta: input.Path(from.Path)}
			}
		}
		s.Fail(fmt.Errorf("looking up %s: %w", what, err))
	}
	// A provider whose own configuration is unknown answers every lookup with nothing.
	if err != nil || reflect.ValueOf(result).Elem().IsZero() {
		return input.Unknown[R](from)
	}
	return input.Of(*result, from)
}

// always is what arguments that depend on no input are made from.
var always = input.Join()

// pick keeps one part of an answer.
func pick[R, T any](found input.Value[R], part T) input.Value[T] {
	return input.Value[T]{V: part, Meta: found.Meta}
}
