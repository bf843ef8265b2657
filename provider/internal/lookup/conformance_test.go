//go:build conformance

package lookup

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
	"github.com/pulumieksgo/pulumi-eks-go/tests/conformance"
)

// seen is what a component gets from a lookup.
type seen struct {
	input.Meta
	value any
	err   error
}

func see[R any](v input.Value[R]) seen { return seen{Meta: v.Meta, value: v.V} }

// engine answers a construct's invokes.
type engine func(conformance.Invoke) conformance.Answer

func (engine) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	return "", args.Inputs, nil
}

func (e engine) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	answer := e(conformance.Invoke{Token: args.Token, Args: args.Args.Mappable()})
	if answer.Err != nil {
		return nil, answer.Err
	}
	result, err := structpb.NewStruct(answer.Result)
	if err != nil {
		return nil, err
	}
	return plugin.UnmarshalProperties(result, plugin.MarshalOptions{KeepSecrets: true})
}

func (e engine) put(q question, preview bool) (got seen) {
	// An invoke's error may end the program too. What counts is what the scope made of it.
	_ = pulumi.RunErr(func(ctx *pulumi.Context) error {
		request := component.Request{Ctx: ctx, Run: new(component.Run), Options: pulumi.Composite()}
		s := component.NewScope("test", request)
		got = q.ask(s)
		got.err = s.Err()
		return nil
	}, pulumi.WithMocks("test", "test", e), func(info *pulumi.RunInfo) { info.DryRun = preview })
	return got
}

func spelled(invoke conformance.Invoke) string { return fmt.Sprint(invoke) }

// replay reads a batch with the real provider, and answers from it.
func replay(t *testing.T, provider *conformance.Provider, invokes []conformance.Invoke) engine {
	answers := map[string]conformance.Answer{}
	for i, answer := range provider.Read(invokes) {
		if answers[spelled(invokes[i])] = answer; len(answer.Warnings) > 0 {
			t.Errorf("%v: the provider warns: %q", invokes[i], answer.Warnings)
		}
	}
	return func(invoke conformance.Invoke) conformance.Answer {
		answer, ok := answers[spelled(invoke)]
		if !ok {
			answer.Err = fmt.Errorf("the sandbox's answers did not lead to %v", invoke)
		}
		return answer
	}
}

func TestLookupsOnTheRealProvider(t *testing.T) {
	w, api := newWorld(t), new(conformance.API)
	provider := conformance.Start(t, api)
	questions := slices.Concat(accountQuestions(), w.networkQuestions(), w.instanceQuestions(), w.eksQuestions(),
		w.fleetQuestions(), w.platformQuestions())
	requireEveryLookup(t, questions)

	// The real provider takes one batch, so the sandbox goes first, to show which invokes the questions lead to.
	var invokes []conformance.Invoke
	t.Run("sandbox", func(t *testing.T) {
		requireAnswers(t, questions, func(invoke conformance.Invoke) conformance.Answer {
			same := func(other conformance.Invoke) bool { return spelled(other) == spelled(invoke) }
			if !slices.ContainsFunc(invokes, same) {
				invokes = append(invokes, invoke)
			}
			return w.Read(invoke)
		})
	})
	t.Run("real", func(t *testing.T) {
		api.Serve(w.replies()...)
		requireAnswers(t, questions, replay(t, provider, invokes))
		if _, unexpected := api.Requests(); len(unexpected) > 0 {
			t.Errorf("aws.yaml has no reply to:\n%s", strings.Join(unexpected, "\n"))
		}
	})

	// The provider knows its partition and its region, with no request that could fail.
	needsNoRequest := regexp.MustCompile(`^(Partition|Region|IsV7)$|:get(Partition|Region)$`).MatchString
	questions = slices.DeleteFunc(questions, func(q question) bool { return needsNoRequest(q.name) })
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			api.Serve(fault.replies...)
			defer w.Fail(sandbox.Match{Op: sandbox.Lookup}, fault.inSandbox)()
			for backend, e := range map[string]engine{"real": replay(t, provider, invokes), "sandbox": w.Read} {
				for _, q := range questions {
					if got := e.put(q, true); got.err == nil || !strings.Contains(got.err.Error(), fault.mention) {
						t.Errorf("%s, %s: got %+v, want the failure passed on", backend, q.name, got)
					}
				}
			}
		})
	}

	noVPC := conformance.Reply{To: "DescribeVpcs", Body: "<DescribeVpcsResponse><vpcSet/></DescribeVpcsResponse>"}
	t.Run("no default VPC", func(t *testing.T) { askWithNoDefaultSubnets(t, api, provider, nil, noVPC) })
	t.Run("no default subnets", func(t *testing.T) {
		askWithNoDefaultSubnets(t, api, provider, fields{"": sandbox.DefaultVPC}, w.replies()...)
	})
	tokens := map[string]bool{}
	for _, invoke := range invokes {
		tokens[invoke.Token] = true
	}
	t.Logf("%d questions, to %d data sources", len(questions)+3, len(tokens)+1)
}

func askWithNoDefaultSubnets(
	t *testing.T, api *conformance.API, provider *conformance.Provider, want fields, others ...conformance.Reply,
) {
	api.Serve(append([]conformance.Reply{{To: "DescribeSubnets", Body: "<DescribeSubnetsResponse/>"}}, others...)...)
	q := question{"DefaultVPC", func(s *component.Scope) seen { return see(DefaultVPC(s)) }, want}
	filters := []object{{"name": "default-for-az", "values": []string{"true"}}}
	requireAnswers(t, []question{q}, replay(t, provider, []conformance.Invoke{
		{Token: "aws:ec2/getSubnets:getSubnets", Args: object{"filters": filters}.Clone()},
		{Token: "aws:ec2/getVpc:getVpc", Args: object{"default": true}},
	}))
}

// faults are the errors that must never be taken to mean that nothing is there, in each service's own code.
var faults = map[string]struct {
	inSandbox error
	mention   string
	replies   []conformance.Reply
}{
	"throttled": {sandbox.ErrThrottled, " exceeded", []conformance.Reply{
		{To: "^ec2 ", Status: 503, Code: "RequestLimitExceeded", Message: "Request limit exceeded."},
		{To: "^(iam|sts|autoscaling) ", Status: 400, Code: "Throttling", Message: "Rate exceeded"},
		{To: "^eks ", Status: 429, Code: "TooManyRequestsException", Message: "Rate exceeded"},
		{To: "^(ssm|logs) ", Status: 400, Code: "ThrottlingException", Message: "Rate exceeded"},
	}},
	"denied": {sandbox.ErrDenied, "not authorized", []conformance.Reply{
		{To: "^ec2 ", Status: 403, Code: "UnauthorizedOperation", Message: denial},
		{To: "^(iam|sts|autoscaling) ", Status: 403, Code: "AccessDenied", Message: denial},
		{To: "^eks ", Status: 403, Code: "AccessDeniedException", Message: denial},
		{To: "^(ssm|logs) ", Status: 400, Code: "AccessDeniedException", Message: denial},
	}},
}

const denial = "User: arn:aws:sts::" + sandbox.Account + ":assumed-role/deployer/session " +
	"is not authorized to perform this action because no identity-based policy allows it"

func requireAnswers(t *testing.T, questions []question, e engine) {
	for _, q := range questions {
		for _, preview := range []bool{true, false} {
			switch got := e.put(q, preview); {
			case q.name == entriesOff && !preview:
				if got.err == nil {
					t.Errorf("%s: an update got %+v, want an error", q.name, got)
				}
			case got.err != nil:
				t.Errorf("%s: %v", q.name, got.err)
			case q.name == severalEndpoints:
				if !got.Unknown {
					t.Errorf("%s: got %+v, want an unknown", q.name, got)
				}
			case got.Unknown || got.Secret || got.Absent() != (q.want == nil):
				t.Errorf("%s: got %+v, want %v", q.name, got, q.want)
			case preview:
				requireFields(t, q, got.value)
			}
		}
	}
}

func requireFields(t *testing.T, q question, value any) {
	var result object
	text, err := json.Marshal(object{"result": value})
	check(t, err)
	check(t, json.Unmarshal(text, &result))
	for path, pattern := range q.want {
		var found []string
		for _, item := range result.All(strings.TrimSuffix("result."+path, ".")) {
			found = append(found, fmt.Sprint(item))
		}
		got := strings.TrimSpace(strings.Join(found, " "))
		if !regexp.MustCompile(`^(?:` + pattern + `)$`).MatchString(got) {
			t.Errorf("%s: %s is %q, want %q", q.name, path, got, pattern)
		}
	}
}

var exportedLookup = regexp.MustCompile(`(?m)^func ([A-Z]\w*)\(\s*s \*component\.Scope[^{]*input\.Value`)

// requireEveryLookup keeps a new lookup from going untested.
func requireEveryLookup(t *testing.T, questions []question) {
	files, err := filepath.Glob("*.go")
	check(t, err)
	// reader.go asks no data source of its own.
	for _, file := range slices.DeleteFunc(files, func(file string) bool { return file == "reader.go" }) {
		source, err := os.ReadFile(file)
		check(t, err)
		for _, match := range exportedLookup.FindAllStringSubmatch(string(source), -1) {
			if !slices.ContainsFunc(questions, func(q question) bool { return strings.Fields(q.name)[0] == match[1] }) {
				t.Errorf("no question uses %s", match[1])
			}
		}
	}
}
