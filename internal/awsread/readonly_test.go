package awsread

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/autoscaling"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/eks"
	"github.com/aws/aws-sdk-go-v2/service/elasticloadbalancing"
	"github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/iam"
	"github.com/aws/aws-sdk-go-v2/service/kms"
	"github.com/aws/aws-sdk-go-v2/service/servicequotas"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	read = regexp.MustCompile(`^((Describe|List|Get)[A-Z]\w*|PresignGetCallerIdentity|Options)$`)
	// The SDK's credential providers make the only other calls: STS's AssumeRole*, and the sign-in of a profile.
	service      = regexp.MustCompile(`^"github.com/aws/aws-sdk-go-v2/service/`)
	knownService = regexp.MustCompile(
		`/service/(eks|autoscaling|sts|ec2|iam|kms|servicequotas|elasticloadbalancing(v2)?)(/types)?"$`)
)

// writes lists what in a file could send AWS anything but a read.
func writes(file *ast.File) (found []string) {
	clients := []any{
		&eks.Client{}, &autoscaling.Client{}, &sts.Client{}, &sts.PresignClient{}, &ec2.Client{}, &iam.Client{},
		&kms.Client{}, &servicequotas.Client{}, &elasticloadbalancing.Client{}, &elasticloadbalancingv2.Client{},
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ImportSpec:
			if service.MatchString(node.Path.Value) && !knownService.MatchString(node.Path.Value) {
				found = append(found, node.Path.Value)
			}
		case *ast.Ident:
			for _, client := range clients {
				if _, is := reflect.TypeOf(client).MethodByName(node.Name); is && !read.MatchString(node.Name) {
					found = append(found, node.Name)
				}
			}
		}
		return true
	})
	return found
}

func TestThePluginCanOnlyReadAWS(t *testing.T) {
	checked := 0
	visit := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		require.NoError(t, err)
		if file.Name.Name == "awsread" {
			checked++
			assert.Empty(t, writes(file), path)
			return nil
		}
		for _, imported := range file.Imports {
			assert.NotRegexp(t, service, imported.Path.Value, "%s must leave AWS's clients to awsread", path)
		}
		return nil
	}
	for _, folder := range []string{"internal", "provider", "cmd", "doctor"} {
		require.NoError(t, filepath.WalkDir(filepath.Join("..", "..", folder), visit))
	}
	assert.NotZero(t, checked)
}

func TestAWriteIsNoticed(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "", `package awsread
		import "github.com/aws/aws-sdk-go-v2/service/s3"
		type api interface { DeleteCluster(); DescribeCluster() }
		func f() { autoscaling.NewFromConfig(config).SetDesiredCapacity(ctx, nil) }`, 0)
	require.NoError(t, err)
	want := []string{`"github.com/aws/aws-sdk-go-v2/service/s3"`, "DeleteCluster", "SetDesiredCapacity"}
	assert.Equal(t, want, writes(file))
}
