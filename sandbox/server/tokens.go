package server

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"net/url"
	"strings"
	"time"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/sts"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// TokenCommand is a shell script that stands in for `aws eks get-token`. Its token names the cluster and the
// role, and has no signature.
const TokenCommand = `#!/bin/sh
while [ $# -gt 0 ]; do
	case $1 in
	--version) echo aws-cli/2.20.0; exit ;;
	--cluster-name) cluster=$2 ;;
	--role | --role-arn) role=$2 ;;
	esac
	shift
done
printf '{"apiVersion":"client.authentication.k8s.io/v1beta1","kind":"ExecCredential","status":{"token":"` +
	tokenPrefix + `%s.%s"}}\n' "$cluster" "$role"
`

// tokenLifetime is EKS's, whatever expiry the token names.
const tokenLifetime = 15 * time.Minute

// bearer returns the role whose token for a cluster this is. The token is TokenCommand's, or a real one.
func bearer(s *store.Store, cluster, header string) (role string, valid bool) {
	token, valid := strings.CutPrefix(header, "Bearer "+tokenPrefix)
	if role, isFake := strings.CutPrefix(token, cluster+"."); isFake {
		return cmp.Or(role, s.DeployerARN()), valid
	}
	text, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil {
		return "", false
	}
	presigned, err := url.Parse(string(text))
	if err != nil {
		return "", false
	}
	args := presigned.Query()
	key, _, _ := strings.Cut(args.Get("X-Amz-Credential"), "/")
	signed, _ := time.Parse("20060102T150405Z", args.Get("X-Amz-Date")) // Without a date it has expired.
	valid = valid && key != "" && time.Since(signed) < tokenLifetime &&
		args.Get("Action") == "GetCallerIdentity" && args.Get("X-Amz-SignedHeaders") == "host;x-k8s-aws-id"
	// Only the signature shows which cluster a token is for, and only our own keys' secret is known.
	if key == sts.Key || s.Sessions[key] != "" {
		valid = valid && args.Get("X-Amz-Signature") == signature(presigned, cluster)
	}
	return sts.PrincipalOf(s, key), valid
}

// signature is what STS computes for a presigned URL that EKS sends with a cluster's name.
// https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_sigv-create-signed-request.html
func signature(presigned *url.URL, cluster string) string {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return hex.EncodeToString(sum[:])
	}
	args := presigned.Query()
	args.Del("X-Amz-Signature")
	request := strings.Join([]string{
		"GET", cmp.Or(presigned.EscapedPath(), "/"), strings.ReplaceAll(args.Encode(), "+", "%20"),
		"host:" + presigned.Host, "x-k8s-aws-id:" + cluster, "", args.Get("X-Amz-SignedHeaders"), hash(""),
	}, "\n")
	_, scope, _ := strings.Cut(args.Get("X-Amz-Credential"), "/")
	toSign := strings.Join([]string{"AWS4-HMAC-SHA256", args.Get("X-Amz-Date"), scope, hash(request)}, "\n")
	key := []byte("AWS4" + sts.Key)
	for _, part := range append(strings.Split(scope, "/"), toSign) {
		mac := hmac.New(sha256.New, key)
		mac.Write([]byte(part))
		key = mac.Sum(nil)
	}
	return hex.EncodeToString(key)
}
