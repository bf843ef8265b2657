package boot

import (
	"encoding/base64"
	"io"
	"mime"
	"mime/multipart"
	"net/mail"
	"regexp"
	"strings"
)

const (
	nodeConfigType = "application/node.eks.aws"
	shellType      = "text/x-shellscript"
)

type part struct{ mediaType, body string }

// readCloudInit reads what nodeadm would, on AL2023, and what cloud-init would.
// https://cloudinit.readthedocs.io/en/latest/explanation/format.html
func (r *reader) readCloudInit(text string) {
	if r.os == AL2023 {
		text = r.unpack(text)
	}
	var parts []part
	parts, r.Multipart = r.splitMIME(text)
	switch {
	case r.Multipart:
	case strings.Contains(text, "NodeConfig") && !cloudInitStart.MatchString(text):
		parts = []part{{nodeConfigType, text}}
	default:
		parts = []part{{"", text}}
	}
	for _, p := range parts {
		if p.mediaType == nodeConfigType && r.os == AL2023 {
			r.readNodeConfig(p.body)
		}
		r.readPart(p)
	}
}

// cloudInitStart finds the first line by which cloud-init tells what a text is.
var cloudInitStart = regexp.MustCompile(
	`^\s*(#!|#cloud-config-|#cloud-config|#cloud-boothook|#include|#part-handler|## template:)`)

func (r *reader) readPart(p part) {
	body, start := r.unzip(p.body), ""
	if match := cloudInitStart.FindStringSubmatch(body); match != nil {
		start = match[1]
	}
	switch kind := p.mediaType; {
	case kind == nodeConfigType:
	case strings.HasPrefix(kind, "multipart/"):
		r.nested(func() {
			parts, _ := r.splitMIME(body)
			for _, inner := range parts {
				r.readPart(inner)
			}
		})
	case kind == "text/cloud-boothook", start == "#cloud-boothook":
		r.runShell(body)
	case kind == "text/cloud-config", start == "#cloud-config":
		r.readCloudConfig(body)
	case start == "#!":
		r.runFile(body)
	case kind == shellType && strings.Contains(body, bootstrapScript):
		r.unseen("a script has no #! line, and only some images run such a one")
	case start != "", strings.HasPrefix(kind, "text/x-include"), strings.HasPrefix(kind, "text/cloud-config-"),
		kind == "text/part-handler", kind == "text/jinja2":
		r.unseen("cloud-init fetches or generates some of it")
	}
}

func (r *reader) readCloudConfig(text string) {
	// cloud-init passes over a document that it cannot parse.
	config, _ := r.parseYAML(text)
	for _, key := range []string{"bootcmd", "runcmd"} {
		if config[key] != nil {
			r.unseen("cloud-config runs commands in %q", key)
		}
	}
	files, _ := config["write_files"].([]any)
	for _, file := range files {
		fields, _ := file.(table)
		path, _ := fields["path"].(string)
		if r.write(path, hole); strings.HasPrefix(path, "/var/lib/cloud/") {
			r.unseen("cloud-config writes a script for cloud-init")
		}
	}
}

// multipartType is as lenient as cloud-init, which takes boundary=// with no quotes.
var multipartType = regexp.MustCompile(`(?i)^multipart/.*\bboundary\s*=\s*"?([^";]+)`)

// splitMIME returns the top-level parts of a multipart document. The body of a nested one keeps its Content-Type.
func (r *reader) splitMIME(document string) (parts []part, isMultipart bool) {
	trimmed := strings.TrimLeft(document, "\r\n")
	message, err := mail.ReadMessage(strings.NewReader(trimmed))
	if err != nil {
		if mimeStart.MatchString(document) {
			r.unseen("its MIME headers are irregular")
		}
		return nil, false
	}
	contentType := message.Header.Get("Content-Type")
	match := multipartType.FindStringSubmatch(contentType)
	if match == nil {
		if contentType != "" && mimeStart.MatchString(document) {
			r.unseen("it is a MIME document of a single part")
		}
		return nil, false
	}
	if _, _, err := mime.ParseMediaType(contentType); trimmed != document || err != nil && r.os == AL2023 {
		r.unseen("its MIME headers are irregular")
	}
	for all := multipart.NewReader(message.Body, match[1]); ; {
		next, err := all.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF is a missing final boundary.
			return parts, true
		}
		if err == nil {
			var p part
			p, err = readMIMEPart(next)
			parts = append(parts, p)
		}
		switch {
		case err == nil:
			continue
		case r.os == AL2023:
			r.fail("nodeadm cannot read broken MIME; each part needs headers and an empty line, and the last a " +
				"closing boundary")
		default:
			r.unseen("its MIME is broken, which cloud-init may forgive")
		}
		return parts, true
	}
}

var mimeStart = regexp.MustCompile(`(?i)^(MIME-Version|Content-Type):`)

func readMIMEPart(raw *multipart.Part) (part, error) {
	contentType := raw.Header.Get("Content-Type")
	mediaType, _, _ := strings.Cut(strings.ToLower(contentType), ";")
	content, err := io.ReadAll(raw)
	p := part{strings.TrimSpace(mediaType), string(content)}
	if strings.EqualFold(raw.Header.Get("Content-Transfer-Encoding"), "base64") {
		p.body = fromBase64(p.body)
	}
	if strings.HasPrefix(p.mediaType, "multipart/") {
		p.body = "Content-Type: " + contentType + "\n\n" + p.body
	}
	return p, err
}

// fromBase64 returns text as it is if that is not base64.
func fromBase64(text string) string {
	if decoded, err := base64.StdEncoding.DecodeString(text); err == nil {
		return string(decoded)
	}
	return text
}
