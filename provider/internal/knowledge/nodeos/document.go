package nodeos

import (
	"errors"
	"io"
	"mime/multipart"
	"net/mail"
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// maxUserData is EC2's limit, in bytes before base64.
const maxUserData = 16384

const secondBootstrap = "bootstraps the node, though EKS adds a bootstrap of its own when it picks the image " +
	"and a second run can stop the node joining; remove the call, or give amiId"

// whole is where the problems of user data that the user wrote whole are reported. Only the caller knows that input.
var whole = input.Path("")

// CheckDocument checks such user data. merged says that EKS picks the image and adds its own bootstrap.
// os may be empty when it is not known.
func CheckDocument(os OS, text string, merged bool) input.Problems {
	found := checkSize(whole, text)
	if check := os.family().checkDocument; check != nil && text != "" {
		check(&found, text, merged)
	}
	return found
}

func checkSize(at input.Source, text string) (problems input.Problems) {
	if len(text) > maxUserData {
		problems.Refuse(at, "makes %d bytes of user data, and EC2 allows at most %d (16 KB); "+
			"shorten it, or have a small script download the rest", len(text), maxUserData)
	}
	return problems
}

// checkJoins warns of a script that stands for the whole user data, yet never mentions what joins a cluster.
func checkJoins(found *input.Problems, text, joiner string) {
	if strings.HasPrefix(text, "#!") && !strings.Contains(text, joiner) {
		found.Warn(whole, "is the whole user data and never runs %s, so a stock image's nodes will not join; "+
			"give the script as preBootstrapUserData instead", joiner)
	}
}

func checkBootstrapDocument(found *input.Problems, text string, merged bool) {
	checkCloudInitDocument(found, text, merged)
	if !merged {
		checkJoins(found, text, "bootstrap.sh")
	}
}

// checkCloudInitDocument checks user data for a Linux that runs cloud-init. See
// https://docs.aws.amazon.com/eks/latest/userguide/launch-templates.html#launch-template-user-data.
func checkCloudInitDocument(found *input.Problems, text string, merged bool) {
	if !merged {
		return
	}
	if parts := multipartReader(text); parts == nil {
		found.Refuse(whole,
			"is not a MIME multipart document, which EKS needs in order to add its bootstrap; "+
				"wrap it in one, neither indented nor in base64, or give a plain script as preBootstrapUserData")
	} else if !readsToEnd(parts) {
		found.RefuseUnlessRunning(whole, "is a MIME multipart document whose parts cannot be read; "+
			"start each part with --BOUNDARY, its headers and an empty line, and end the document with --BOUNDARY--")
	}
	if CallsBootstrap(text) {
		found.RefuseUnlessRunning(whole, secondBootstrap)
	}
}

// multipartTypePattern is more lenient than mime.ParseMediaType, which refuses boundary=// for its lack of quotes.
var multipartTypePattern = regexp.MustCompile(`(?i)^multipart/.*\bboundary\s*=\s*"?([^";]+)`)

// multipartReader returns nil unless the headers of text announce a multipart document.
func multipartReader(text string) *multipart.Reader {
	message, err := mail.ReadMessage(strings.NewReader(strings.TrimLeft(text, "\r\n")))
	if err != nil {
		return nil
	}
	match := multipartTypePattern.FindStringSubmatch(message.Header.Get("Content-Type"))
	if match == nil {
		return nil
	}
	return multipart.NewReader(message.Body, match[1])
}

func readsToEnd(parts *multipart.Reader) bool {
	for {
		if _, err := parts.NextRawPart(); err != nil {
			// A document that is cut short gives a wrapped io.EOF, and a whole one a bare one.
			return errors.Is(err, io.EOF) && errors.Unwrap(err) == nil
		}
	}
}
