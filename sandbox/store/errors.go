package store

import (
	"errors"
	"fmt"
)

// Coded gives an error that has no code of AWS's the fallback.
func Coded(err error, fallback string) APIError {
	failure := APIError{fallback, err.Error()}
	errors.As(err, &failure)
	return failure
}

// APIError is an error as the AWS API returns it.
type APIError struct{ Code, Message string }

func (e APIError) Error() string { return e.Code + ": " + e.Message }

func Refuse(code, format string, args ...any) error {
	return APIError{code, fmt.Sprintf(format, args...)}
}

func Invalid(format string, args ...any) error {
	return Refuse("InvalidParameterException", format, args...)
}
