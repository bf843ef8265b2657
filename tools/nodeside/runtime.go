package main

import (
	"syscall"
	"time"

	cri "k8s.io/cri-api/pkg/apis/runtime/v1"
	"k8s.io/cri-client/pkg/fake"
)

// runRuntime serves Kubernetes's own fake of a container runtime, which runs nothing.
func runRuntime(socket string) error {
	runtime := fake.NewFakeRemoteRuntime()
	runtime.RuntimeService.FakeLinuxConfiguration = &cri.LinuxRuntimeConfiguration{
		CgroupDriver: cri.CgroupDriver_CGROUPFS,
	}
	disk := []*cri.FilesystemUsage{{
		Timestamp: time.Now().UnixNano(), FsId: &cri.FilesystemIdentifier{Mountpoint: "/var"},
		UsedBytes: &cri.UInt64Value{Value: 1}, InodesUsed: &cri.UInt64Value{Value: 1},
	}}
	runtime.ImageService.SetFakeFilesystemUsage(disk)
	runtime.ImageService.SetFakeContainerFilesystemUsage(disk)
	syscall.Umask(0) // Kubelet connects as another user.
	if err := runtime.Start("unix://" + socket); err != nil {
		return err
	}
	select {}
}
