// Package boot reads EC2 user data as a node's operating system would, with real MIME, YAML, TOML and shell
// parsers, and reports what the node would be configured with. It shares no code with what renders user data.
//
//	node, err := boot.Read(boot.Image{OS: boot.AL2023, Version: "1.35"}, userData)
//
// An error means that the node would not start kubelet. Whether the settings name the right cluster is for the
// caller to decide.
package boot

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/mail"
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

// Node is what user data configures.
type Node struct {
	// Bootstraps counts the runs of the image's bootstrap script.
	Bootstraps int
	// Multipart tells whether the user data is a MIME multipart document.
	Multipart bool

	ClusterName, Endpoint, CA string
	ServiceCIDR, ClusterDNS   string
	IPv6                      bool

	KubeletFlags []string
	Labels       map[string]string
	// Taints are spelled "key=value:Effect", or "key:Effect".
	Taints []string
	// Settings holds kubelet's configuration on AL2023, and the `settings` table on Bottlerocket.
	Settings map[string]any
	// Commands lists the programs that shell scripts run, with their expanded arguments.
	Commands [][]string
}

// Read interprets decoded user data for an image of the given family.
func Read(image Image, userData string) (Node, error) {
	os := image.OS
	node := Node{Labels: map[string]string{}, Settings: map[string]any{}}
	var err error
	switch os {
	case Bottlerocket:
		err = node.readTOML(userData)
	case Windows:
		err = node.readPowerShell(userData)
	default:
		err = node.readCloudInit(os, userData)
	}
	if err == nil {
		err = node.startKubelet()
	}
	return node, err
}

type part struct{ mediaType, body string }

const (
	nodeConfigType = "application/node.eks.aws"
	shellType      = "text/x-shellscript"
)

func (n *Node) readCloudInit(os OS, userData string) error {
	parts, err := splitMIME(userData)
	if err != nil {
		return fmt.Errorf("broken MIME: %w", err)
	}
	n.Multipart = parts != nil
	switch {
	case n.Multipart:
	case strings.HasPrefix(userData, "#!"):
		parts = []part{{shellType, userData}}
	case strings.Contains(userData, "NodeConfig"):
		parts = []part{{nodeConfigType, userData}}
	}
	for _, p := range parts {
		switch {
		case p.mediaType == nodeConfigType && os == AL2023:
			err = n.readNodeConfig(p.body)
		case p.mediaType == shellType:
			err = n.runScript(os, p.body)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// splitMIME returns the top-level parts, or nil for a document that is not multipart.
func splitMIME(document string) ([]part, error) {
	var params map[string]string
	var mediaType string
	message, err := mail.ReadMessage(strings.NewReader(document))
	if err == nil {
		mediaType, params, _ = mime.ParseMediaType(message.Header.Get("Content-Type"))
	}
	if mediaType != "multipart/mixed" {
		return nil, nil
	}
	parts := []part{}
	reader := multipart.NewReader(message.Body, params["boundary"])
	for {
		next, err := reader.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF is a missing final boundary.
			return parts, nil
		}
		if err != nil {
			return nil, err
		}
		var content io.Reader = next
		if strings.EqualFold(next.Header.Get("Content-Transfer-Encoding"), "base64") {
			content = base64.NewDecoder(base64.StdEncoding, next)
		}
		body, readErr := io.ReadAll(content)
		mediaType, _, typeErr := mime.ParseMediaType(next.Header.Get("Content-Type"))
		if err := errors.Join(readErr, typeErr); err != nil {
			return nil, err
		}
		parts = append(parts, part{mediaType, string(body)})
	}
}
