// Package sdks builds each SDK's package, installs it outside the checkout, and deploys with it through the real
// engine and the sandbox. `make test-sdks` runs it. The .NET SDK is only generated.
package sdks
