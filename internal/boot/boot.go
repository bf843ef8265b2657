// Package boot reads EC2 user data as a node's operating system would, and reports what the node would be configured
// with. It shares no code with what renders user data.
//
//	node, err := boot.Read(boot.Image{OS: boot.AL2023, Version: "1.35"}, userData)
//
// An error means that the node would certainly not start as it was told to. Whether the settings name the right
// cluster is for the caller to decide.
//
// User data may be anyone's. Nothing in it is run, the work is bounded, and a message quotes only the names of flags
// and keys, since a value may be a secret.
package boot

import (
	"compress/gzip"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// OS is a family of node images.
type OS string

// The families that EKS nodes run.
const (
	AL2023       OS = "AL2023"
	AL2          OS = "AL2"
	Bottlerocket OS = "Bottlerocket"
	Ubuntu       OS = "Ubuntu"
	Windows      OS = "Windows"
)

// Image is what user data is given to.
type Image struct {
	OS OS
	// Version is that of its kubelet, such as "1.35", or "" if that is not known.
	Version string
}

// Node is what user data configures. A field is empty if only the running node could tell its value.
type Node struct {
	// Bootstraps counts the runs of the image's bootstrap script.
	Bootstraps int
	// Multipart tells whether the user data is a MIME multipart document.
	Multipart bool

	ClusterName, Endpoint, CA string
	ServiceCIDR, ClusterDNS   string
	IPv6                      bool
	Name                      Naming

	KubeletFlags []string
	Labels       map[string]string
	// Taints are spelled "key=value:Effect", or "key:Effect".
	Taints []string
	// Settings holds kubelet's configuration on AL2023, and the `settings` table on Bottlerocket.
	Settings map[string]any
	// Commands lists what shell scripts may run, with their expanded arguments.
	Commands [][]string

	// Unseen says what the user data does whose effect only the running node could tell. That might make up for
	// anything else, so where there is some, Read returns no error and lists the mistake here.
	Unseen []string
	// Unknown says which settings this package cannot vouch for, and Ignored what the node would pass over.
	Unknown, Ignored []string
}

// Naming is what a node calls itself.
type Naming int

// The namings.
const (
	ByDNSName Naming = iota
	ByInstanceID
	ByOverride
)

// SettingError is a flag or a setting that the image refuses. The rest of the Node has been read.
type SettingError string

func (e SettingError) Error() string { return string(e) }

const (
	// maxSize is eight times what EC2 allows, which leaves room for gzip.
	maxSize = 128 << 10
	// maxWork limits the bytes that one Read unpacks, parses and expands.
	maxWork = 16 * maxSize
	// stepCost and parserCost are what a statement or a value, and a new parser, count for beyond their text.
	stepCost, parserCost = 16, 1 << 10
	// maxDepth limits how far documents, scripts and commands nest.
	maxDepth = 64
	// maxRemarks limits each of a Node's lists of sentences.
	maxRemarks = 5
)

// reader is one call of Read.
type reader struct {
	Node
	os OS
	// minor is the 35 of the image's version, or 0.
	minor int
	// files are those that the user data has written.
	files map[string]string
	// dropInFlags follow those that the bootstrap script gives kubelet.
	dropInFlags []string

	work, depth int
	err         error
}

// Read interprets user data, which is no longer in base64.
func Read(image Image, userData string) (Node, error) {
	r := &reader{os: image.OS, files: map[string]string{}}
	r.Labels, r.Settings = map[string]string{}, map[string]any{}
	r.minor, _ = strconv.Atoi(strings.TrimPrefix(image.Version, "1."))
	r.read(userData)
	if r.err != nil && len(r.Unseen) > 0 {
		r.Unseen, r.err = append(r.Unseen, "unless that mends it, "+r.err.Error()), nil
	}
	return r.Node, r.err
}

func (r *reader) read(userData string) {
	defer func() {
		// A parser's bug must not end a deployment. What it panics with may quote a secret.
		if recover() != nil {
			r.unseen("it could not be parsed")
		}
	}()
	switch text := r.unzip(userData); r.os {
	case Bottlerocket:
		r.readBottlerocket(text)
	case Windows:
		r.readWindows(text)
		r.startKubelet()
	default:
		r.readCloudInit(text)
		r.startKubelet()
	}
}

// unzip returns text as it is if that has no gzip header, and nothing if it is too large to read.
func (r *reader) unzip(text string) string {
	if compressed, err := gzip.NewReader(strings.NewReader(text)); err == nil && r.spend(parserCost) {
		plain, err := io.ReadAll(io.LimitReader(compressed, maxSize+1))
		if text = string(plain); err != nil {
			r.fail("its gzip is damaged")
			return ""
		}
	}
	if !r.spend(len(text)) {
		return ""
	}
	return text
}

// spend reports whether there is room to work on so many more bytes.
func (r *reader) spend(size int) bool {
	r.work += size
	return r.within(size <= maxSize && r.work <= maxWork)
}

// nested calls read one level further down, if there is room.
func (r *reader) nested(read func()) {
	if r.within(r.depth < maxDepth) && r.spend(stepCost) {
		r.depth++
		read()
		r.depth--
	}
}

func (r *reader) within(limit bool) bool {
	if !limit {
		r.unseen("it is too large or too deeply nested to follow")
	}
	return limit
}

// fail keeps the first error.
func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

// refuse is fail for a setting.
func (r *reader) refuse(format string, args ...any) {
	if r.err == nil {
		r.err = SettingError(fmt.Sprintf(format, args...))
	}
}

func (r *reader) unseen(format string, args ...any)  { remark(&r.Unseen, format, args...) }
func (r *reader) unknown(format string, args ...any) { remark(&r.Unknown, format, args...) }
func (r *reader) ignored(format string, args ...any) { remark(&r.Ignored, format, args...) }

func remark(list *[]string, format string, args ...any) {
	if text := fmt.Sprintf(format, args...); len(*list) < maxRemarks && !slices.Contains(*list, text) {
		*list = append(*list, text)
	}
}
