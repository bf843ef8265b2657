// Package types is imported by the authenticator's tests, so `go mod tidy` must find it.
package types
