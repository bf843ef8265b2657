package nodeos

import (
	"fmt"
	"strings"
	"testing"
)

func TestImageParameters(t *testing.T) {
	var listing strings.Builder
	list := func(name string, v Variant, version string) {
		fmt.Fprintln(&listing, strings.TrimSpace(fmt.Sprintf("%s: %s %s %s", name, v.OS, v.Arch, v.Accelerator)))
		for path := range strings.FieldsSeq(v.ImageParameter(version) + " " + v.ReleaseParameter(version)) {
			fmt.Fprintln(&listing, "  "+path)
		}
	}
	for _, name := range AMITypes() {
		v, err := ByAMIType(" " + strings.ToLower(name))
		must(t, err)
		list(v.AMIType, v, "1.32")
	}
	v, err := Choose(Ubuntu, X86, NoAccelerator)
	must(t, err)
	for _, version := range []string{"1.28", "1.30", "1.31", "1.35", "1.36"} {
		list(version, v, version)
	}
	compareGolden(t, "testdata/image-parameters.txt", listing.String())
}

func TestByAMIType(t *testing.T) {
	for old, want := range map[string]string{
		"amazon-linux-2-arm":              "AL2_ARM_64",
		"amazon-linux-2023/x86_64/nvidia": "AL2023_x86_64_NVIDIA",
	} {
		if v, err := ByAMIType(old); err != nil || v.AMIType != want {
			t.Errorf("%s: got %q, %v", old, v.AMIType, err)
		}
	}
	for text, says := range map[string]string{
		"":                      "AL2_x86_64",
		"CUSTOM":                "amiId",
		"AL2023_x86_64_STANDRD": "use one of",
		"AL2024_x86_64":         "use one of",
	} {
		_, err := ByAMIType(text)
		expectError(t, text, err, says)
	}
}

func TestChoose(t *testing.T) {
	for _, c := range []struct {
		os   OS
		arch Arch
		acc  Accelerator
		want string
	}{
		{AL2023, Arm, Nvidia, "AL2023_ARM_64_NVIDIA"},
		{AL2023, X86, Neuron, "AL2023_x86_64_NEURON"},
		{AL2, X86, Neuron, "AL2_x86_64_GPU"},
		{Bottlerocket, Arm, NoAccelerator, "BOTTLEROCKET_ARM_64"},
		{Bottlerocket, X86, Neuron, "BOTTLEROCKET_x86_64"},
		{Windows, X86, NoAccelerator, "WINDOWS_CORE_2022_x86_64"},
		{AL2, Arm, Nvidia, ""},
		{Ubuntu, X86, Neuron, ""},
		{Windows, Arm, NoAccelerator, ""},
		{"", X86, NoAccelerator, ""},
	} {
		if v, err := Choose(c.os, c.arch, c.acc); v.AMIType != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%v: got %q, %v", c, v.AMIType, err)
		}
	}
}

func TestSupports(t *testing.T) {
	expectError(t, "AL2 1.32", AL2.Supports("1.32"), "")
	expectError(t, "AL2 1.33", AL2.Supports("1.33"), "AL2023")
	expectError(t, "AL2023 1.40", AL2023.Supports("1.40"), "")
}

func TestRecognize(t *testing.T) {
	for name, want := range map[string]Recognized{
		"amazon-eks-node-al2023-x86_64-standard-1.33-v20260714":                             {AL2023, "1.33"},
		"amazon-eks-node-al2023-x86_64-nvidia-560-1.30-v20241011":                           {AL2023, "1.30"},
		"Encrypted copy of amazon-eks-node-al2023-x86_64-neuron-1.34-v20260714":             {AL2023, "1.34"},
		"amazon-eks-node-1.29-v20250101":                                                    {AL2, "1.29"},
		"amazon-eks-arm64-node-1.32-v20250101":                                              {AL2, "1.32"},
		"amazon-eks-gpu-node-1.31-v20250101":                                                {AL2, "1.31"},
		"bottlerocket-aws-k8s-1.33-nvidia-aarch64-v1.44.0-244cd3a5":                         {Bottlerocket, "1.33"},
		"ubuntu-eks-pro/k8s_1.32/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-202607": {Ubuntu, "1.32"},
		"Windows_Server-2022-English-Core-EKS_Optimized-1.33-2026.07.14":                    {Windows, "1.33"},
		"ubuntu/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-202607":                  {},
		"al2023-ami-2023.8.20260714.0-kernel-6.1-x86_64":                                    {},
	} {
		if got, ok := Recognize(name, ""); got != want || ok != (want.OS != "") {
			t.Errorf("%s: got %v, %t", name, got, ok)
		}
	}
	if got, _ := Recognize("golden", "windows"); got.OS != Windows {
		t.Errorf("the platform was not used: %v", got)
	}
}
