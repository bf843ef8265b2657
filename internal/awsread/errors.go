package awsread

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"regexp"
	"strings"

	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials/processcreds"
	"github.com/aws/smithy-go"
)

// explain replaces the SDK's error, whose text can hold a session token, a web identity token,
// the output of a credential process, or any setting that the program keeps secret.
func explain(err error) error {
	if err == nil {
		return nil
	}
	var calls []*smithy.OperationError
	for cause := err; cause != nil; cause = errors.Unwrap(cause) {
		if failed, ok := errors.AsType[*smithy.OperationError](cause); ok {
			calls, cause = append(calls, failed), failed
		}
	}
	if len(calls) == 0 {
		return reason(err)
	}
	// A call inside another is the one that fetched its credentials.
	last := calls[len(calls)-1]
	if len(calls) == 1 && isNotFound(err) {
		return fmt.Errorf("%s %s: %w", last.Service(), last.Operation(), ErrNotFound)
	}
	return fmt.Errorf("%s %s: %w", last.Service(), last.Operation(), reason(err))
}

var notFoundCode = regexp.MustCompile(
	`NotFound(Exception)?$|^(NoSuchEntity|InvalidAMIID\.Unavailable|InvalidInstanceType)$`)

func isNotFound(err error) bool {
	refusal, ok := errors.AsType[smithy.APIError](err)
	if !ok {
		return false
	}
	// Auto Scaling has no code of its own for a missing group.
	return notFoundCode.MatchString(refusal.ErrorCode()) ||
		refusal.ErrorCode() == "ValidationError" && strings.Contains(refusal.ErrorMessage(), "not found")
}

func reason(err error) error {
	if refusal, ok := errors.AsType[smithy.APIError](err); ok {
		return errors.New(clean(refusal.ErrorCode()))
	}
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case errors.Is(err, context.DeadlineExceeded):
		return errors.New("no answer came in time")
	case has[*tls.CertificateVerificationError](err):
		return errors.New("the endpoint's certificate is not trusted")
	case has[*smithy.DeserializationError](err):
		return errors.New("the answer could not be read")
	case has[*processcreds.ProviderError](err):
		return errors.New("the profile's credential_process failed")
	case has[config.SharedConfigProfileNotExistError](err):
		return errors.New("the profile does not exist")
	case has[*fs.PathError](err):
		return errors.New("a token file or a CA bundle could not be read")
	case has[net.Error](err):
		return errors.New("the endpoint cannot be reached")
	default:
		return errors.New("the credentials or the settings are missing, expired or not valid")
	}
}

func has[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
