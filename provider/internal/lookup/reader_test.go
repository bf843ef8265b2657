package lookup

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

const assumedRole = "arn:aws:sts::111122223333:assumed-role/"

// awsProvider answers lookups as a caller, or fails them if it has none.
type awsProvider struct {
	caller string
	// outputs make it an explicit provider. config is the stack's.
	outputs resource.PropertyMap
	config  map[string]string
}

func (p awsProvider) NewResource(pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	return "id", p.outputs, nil
}

func (p awsProvider) Call(pulumi.MockCallArgs) (resource.PropertyMap, error) {
	if p.caller == "" {
		return nil, errors.New("hunter2 is not a valid key")
	}
	return resource.NewPropertyMapFromMap(map[string]any{"arn": p.caller, "name": "eu-west-1"}), nil
}

// askTwice asks for the reader from two components of one deployment.
func (p awsProvider) askTwice(t *testing.T) (failure error) {
	_ = pulumi.RunErr(func(ctx *pulumi.Context) error {
		request := component.Request{Ctx: ctx, Run: new(component.Run), Options: pulumi.Composite()}
		if p.outputs != nil {
			provider := new(pulumi.ProviderResourceState)
			require.NoError(t, ctx.RegisterResource("pulumi:providers:aws", "account", nil, provider))
			name, _ := component.Await[pulumi.URN](component.NewScope("test", request), provider.URN())
			request.AWSProvider = input.Of(input.Ref{URN: urn.URN(name), ID: input.Of("id")})
		}
		for _, name := range []string{"first", "second"} {
			s := component.NewScope(name, request)
			reader, err := Reader(s)
			failure = err
			assert.Equal(t, err == nil, reader != nil)
			assert.NoError(t, s.Err())
		}
		return nil
	}, pulumi.WithMocks("project", "stack", p), func(info *pulumi.RunInfo) { info.Config = p.config })
	return failure
}

// serveSTS knows a key, signed for the provider's region, as the role of that name. It counts those calls.
func serveSTS(t *testing.T) *atomic.Int32 {
	calls := new(atomic.Int32)
	sts := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.Contains(r.Header.Get("Authorization"), "/eu-west-1/sts/") {
			http.Error(w, "signed for another region", http.StatusForbidden)
			return
		}
		calls.Add(1)
		_, credential, _ := strings.Cut(r.Header.Get("Authorization"), "Credential=")
		key, _, _ := strings.Cut(credential, "/")
		_, _ = fmt.Fprintf(w, "<GetCallerIdentityResponse><GetCallerIdentityResult><Arn>%s/ours</Arn>"+
			"</GetCallerIdentityResult></GetCallerIdentityResponse>", assumedRole+key)
	}))
	t.Cleanup(sts.Close)
	for name, value := range map[string]string{
		"AWS_ENDPOINT_URL": sts.URL, "AWS_ENDPOINT_URL_STS": sts.URL, "AWS_IGNORE_CONFIGURED_ENDPOINT_URLS": "",
		"AWS_ACCESS_KEY_ID": "ambient", "AWS_SECRET_ACCESS_KEY": "dummy", "AWS_EC2_METADATA_DISABLED": "true",
		"AWS_CONFIG_FILE": os.DevNull, "AWS_SHARED_CREDENTIALS_FILE": os.DevNull, "AWS_PROFILE": "",
		"AWS_REGION": "",
	} {
		t.Setenv(name, value)
	}
	return calls
}

func TestTheReaderActsAsTheProvider(t *testing.T) {
	stack := map[string]string{"aws:accessKey": "stack", "aws:secretKey": "dummy"}
	keys := resource.PropertyMap{
		"accessKey": resource.MakeSecret(resource.NewProperty("explicit")), "secretKey": resource.NewProperty("dummy"),
	}
	for _, provider := range []awsProvider{
		{caller: assumedRole + "ambient/theirs"},
		{caller: assumedRole + "stack/theirs", config: stack},
		{caller: assumedRole + "explicit/theirs", config: stack, outputs: keys},
		{caller: assumedRole + "ambient/theirs", config: stack, outputs: resource.PropertyMap{}},
	} {
		calls := serveSTS(t)
		require.NoError(t, provider.askTwice(t), provider.caller)
		assert.EqualValues(t, 1, calls.Load())
	}
}

func TestTheEnvironmentsRegionIsOnlyAGuess(t *testing.T) {
	for _, region := range []string{"eu-west-1", "us-east-2"} {
		calls := serveSTS(t)
		t.Setenv("AWS_REGION", region)
		require.NoError(t, awsProvider{caller: assumedRole + "ambient/theirs"}.askTwice(t), region)
		assert.EqualValues(t, 1, calls.Load(), region)
	}
}

func TestThereIsNoReaderForAnotherCaller(t *testing.T) {
	serveSTS(t)
	for _, caller := range []string{assumedRole + "other/ours", "arn:aws:sts::444455556666:assumed-role/ambient/ours"} {
		require.ErrorContains(t, awsProvider{caller: caller}.askTwice(t), "another principal")
	}
}

func TestNothingIsSentUnlessTheProviderIsKnown(t *testing.T) {
	calls := serveSTS(t)
	err := awsProvider{}.askTwice(t)
	require.ErrorIs(t, err, errProviderUnknown)
	assert.NotContains(t, err.Error(), "hunter2")
	malformed := awsProvider{caller: assumedRole + "ambient/theirs", config: map[string]string{"aws:assumeRole": "{"}}
	require.ErrorContains(t, malformed.askTwice(t), "assumeRole is malformed")
	assert.Zero(t, calls.Load())
}
