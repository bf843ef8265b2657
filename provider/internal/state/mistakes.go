package state

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// digests stand for a component's inputs. They tell which an edit has changed, and make each edit a new revision.
type digests struct {
	Each       map[string]Text `pulumi:"each"`
	Disruptive Text            `pulumi:"disruptive"`
}

var (
	inputs = intent[digests]("inputs")
	// clusterFacts is a digest of what the component's checks read of its cluster.
	clusterFacts = intent[Text]("clusterFacts")
	// mistakes has a digest of the value at each path where the component runs with a mistake.
	mistakes = outcome[map[string]Text]("mistakes")
)

// inputName matches a word that can only be the name of an input, such as roleMappings.
var inputName = regexp.MustCompile(`\b[a-z]+[A-Z]\w*`)

// tolerateRunning lets a mistake pass if the component runs with it already, or if no edit can have brought it in:
// AWS or the plugin has then changed. All pass in the update that takes a running component over.
func tolerateRunning(s *component.Scope) {
	now := digests{map[string]Text{}, s.Disruptive}
	for name, value := range s.Inputs.All {
		now.Each[name] = input.DigestOf(value)
	}
	inputs.Set(s, now)
	st, isNew, hasFinished := of(s), IsNew(s), HasFinished(s)
	was, wasIn, tolerated := inputs.Settled(s), clusterFacts.Settled(s), mistakes.Last(s)
	same := func(a, b Text) bool { return input.Equal(a, b) || a.Absent() && b.Absent() }
	s.Tolerate(func(mistake input.Problem) bool {
		if isNew || !hasFinished {
			return !isNew
		}
		if value := tolerated[mistake.Path]; value.Given && !input.Differ(value, digestAt(s, mistake.Path)) {
			return true
		}
		st.mutex.Lock()
		isIn := input.Read[Text](st.intent[clusterFacts.name])
		st.mutex.Unlock()
		// A mistake that takes two inputs is blamed on one, and its reason names the other.
		blamed := mistake.Path[:strings.IndexAny(mistake.Path+".", ".[")]
		isEdited := func(name string) bool { return !same(was.Each[name], now.Each[name]) }
		return !slices.ContainsFunc(append(inputName.FindAllString(mistake.Reason, -1), blamed), isEdited) &&
			same(was.Disruptive, now.Disruptive) && (isIn.Absent() || same(wasIn, isIn)) && !st.hasRechosen.Load()
	})
}

// IsEdited reports whether the program has changed one of some inputs since the last complete update.
func IsEdited(s *component.Scope, names ...string) bool {
	was := inputs.Settled(s).Each
	return HasFinished(s) && slices.ContainsFunc(names, func(name string) bool {
		now, isGiven := s.Inputs.GetOk(name)
		return isGiven && !input.Equal(was[name], input.DigestOf(now))
	})
}

// SetCluster counts a change to any of some facts of the component's cluster as an edit of the component.
func SetCluster(s *component.Scope, facts any) {
	clusterFacts.Set(s, input.DigestOf(input.Write(facts)))
}

func digestAt(s *component.Scope, path string) Text { return input.DigestOf(input.At(s.Inputs, path)) }

func keepMistakes(s *component.Scope) {
	running := map[string]Text{}
	for _, mistake := range s.Mistakes() {
		running[mistake.Path] = digestAt(s, mistake.Path)
	}
	if len(running) > 0 {
		mistakes.Set(s, running)
	}
}
