package main

import (
	"os"
	"os/exec"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"github.com/pulumi/pulumi-terraform-bridge/v3/dynamic/client"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/vendored/tfplugin5"
)

// handshake is what Terraform says to a provider that it starts.
var handshake = plugin.HandshakeConfig{
	ProtocolVersion:  5,
	MagicCookieKey:   "TF_PLUGIN_MAGIC_COOKIE",
	MagicCookieValue: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
}

// launch starts a Terraform provider, which listens on a Unix socket.
func launch(path string) (provider tfprotov5.ProviderServer, stop func(), err error) {
	cmd := exec.Command(path)
	// The provider would otherwise spend most of its time on a log of every request.
	cmd.Env = []string{"TF_LOG_SDK=off", "TF_LOG_PROVIDER=off", "TF_LOG_PROVIDER_AWS=off"}
	process := plugin.NewClient(&plugin.ClientConfig{
		HandshakeConfig:  handshake,
		Plugins:          plugin.PluginSet{"provider": &tf5server.GRPCProviderPlugin{}},
		AllowedProtocols: []plugin.Protocol{plugin.ProtocolGRPC},
		Cmd:              cmd,
		Logger:           hclog.New(&hclog.LoggerOptions{Level: hclog.Error, Output: os.Stderr}),
	})
	connection, err := process.Client()
	if err != nil {
		return nil, nil, err
	}
	return client.New(tfplugin5.NewProviderClient(connection.(*plugin.GRPCClient).Conn)), process.Kill, nil
}
