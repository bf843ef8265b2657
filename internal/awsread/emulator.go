package awsread

import (
	"cmp"
	"net/http"
	"os"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
)

// emulatorVariable names the one address that every client may call, whatever a program or a profile says.
// AWS_ENDPOINT_URL cannot promise that, since a provider's endpoints, proxies and sources of credentials get past it.
const emulatorVariable = "PULUMI_EKS_AWS_EMULATOR"

// forEmulator keeps only the region and the roles of the settings. It never calls the SDK's loader, so that no file,
// process or metadata service is asked for credentials, and a setting that is added later has no effect here.
func (s Settings) forEmulator(url string) (config aws.Config, err error) {
	config = aws.Config{
		Region:       cmp.Or(s.Region, os.Getenv("AWS_REGION")),
		BaseEndpoint: &url,
		Credentials: credentials.NewStaticCredentialsProvider(
			os.Getenv("AWS_ACCESS_KEY_ID"), os.Getenv("AWS_SECRET_ACCESS_KEY"), ""),
		RetryMaxAttempts: maxAttempts,
		// A transport of its own uses no proxy.
		HTTPClient: &http.Client{
			Transport:     &http.Transport{},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
	roles := Identity{Roles: s.chain()}
	if !s.hasKeys() {
		// A web identity's token is a real credential, so its role is assumed like any other.
		roles.Role.Session = s.WebIdentity.Session
	}
	config.Credentials, err = roles.assumeRoles(config)
	return config, err
}
