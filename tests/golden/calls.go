package golden

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox"
)

// call is one entry of the log that PULUMI_DEBUG_GRPC has the engine write.
type call struct {
	// Method has no service in it, once read.
	Method, Progress  string
	Request, Response sandbox.Object
	// Metadata names the plugin that the engine called.
	Metadata struct{ Name string }
}

// The methods that a recording is made from.
const (
	registerResource = "RegisterResource"
	registerOutputs  = "RegisterResourceOutputs"
	readResource     = "ReadResource"
	invoke           = "Invoke"
	construct        = "Construct"
	getPluginInfo    = "GetPluginInfo"
)

var methods = []string{
	"/pulumirpc.ResourceMonitor/" + registerResource,
	"/pulumirpc.ResourceMonitor/" + registerOutputs,
	"/pulumirpc.ResourceMonitor/" + readResource,
	"/pulumirpc.ResourceMonitor/" + invoke,
	"/pulumirpc.ResourceProvider/" + construct,
	"/pulumirpc.ResourceProvider/" + getPluginInfo,
}

// readCalls returns the calls of those methods, in the order in which they were answered.
func readCalls(file string) (calls []call, err error) {
	log, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	for line := range bytes.Lines(log) {
		// Most of the log is schemas, which are slow to decode.
		isOf := func(method string) bool { return bytes.HasPrefix(line, []byte(`{"method":"`+method+`"`)) }
		if !slices.ContainsFunc(methods, isOf) {
			continue
		}
		var c call
		if err := json.Unmarshal(line, &c); err != nil {
			return nil, fmt.Errorf("reading the engine's log: %w", err)
		}
		if c.Progress == "response_completed" {
			c.Method = path.Base(c.Method)
			calls = append(calls, c)
		}
	}
	if len(calls) == 0 {
		return nil, fmt.Errorf("found no calls in %s: has the engine's log changed its format?", file)
	}
	return calls, nil
}
