package controlplane

import (
	"testing"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input/inputtest"
)

func TestCheckSettings(t *testing.T) {
	const period = "kubeControllerManagerConfig: {horizontalPodAutoscalerControllerConfig: " +
		"{horizontalPodAutoscalerSyncPeriod: 10s}}"
	const ports = "kubeApiServerConfig.serviceNodePortRange."
	inputtest.Checks(t, Args.checkSettings, inputtest.Rows{
		{"kubeApiServerConfig: {eventTtl: 60m, serviceNodePortRange: {minPort: 20000}}"},
		{"kubeApiServerConfig: UNKNOWN"},
		{"kubeApiServerConfig: {eventTtl: 2h}", "refuse kubeApiServerConfig.eventTtl: from 10m to 1h"},
		{"kubeApiServerConfig: {eventTtl: 10m30s}", "refuse kubeApiServerConfig.eventTtl: one unit"},
		{"kubeApiServerConfig: {serviceNodePortRange: {minPort: 80}}", "refuse " + ports + "minPort: 10260"},
		{"kubeApiServerConfig: {serviceNodePortRange: {maxPort: 20000}}", "refuse " + ports + "maxPort: below minPort"},
		{period + ", controlPlaneScalingConfig: {tier: tier-xl}"},
		{period, "refuse kubeControllerManagerConfig.horizontalPodAutoscalerControllerConfig." +
			"horizontalPodAutoscalerSyncPeriod: needs a provisioned control plane"},
	})
}
