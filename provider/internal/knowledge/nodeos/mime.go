package nodeos

import (
	"encoding/base64"
	"slices"
	"strings"
)

// Part is one part of a MIME multipart document.
type Part struct{ ContentType, Content string }

const (
	shellType  = "text/x-shellscript"
	asciiShell = shellType + `; charset="us-ascii"`
	// base64Line is the number of bytes that fill one 76-character line of base64.
	base64Line = 57
)

// A multipartDoc is user data in MIME multipart form, being put together.
type multipartDoc struct {
	parts []string
	// guarded is the text that the boundary must not occur in.
	guarded string
}

// addUnguarded adds a part as pulumi-eks did, with no regard for what it holds.
func (d *multipartDoc) addUnguarded(p Part) {
	d.parts = append(d.parts, "Content-Type: "+p.ContentType+"\n\n"+p.Content)
}

// addPlain adds a part as plain text.
func (d *multipartDoc) addPlain(p Part) {
	d.addUnguarded(p)
	d.guarded += p.Content
}

// add adds a part for cloud-init. It stays plain text unless it is not ASCII: cloud-init parses
// the document as a Python string, which garbles all other characters.
func (d *multipartDoc) add(p Part) {
	if isASCII(p.Content) {
		d.addPlain(p)
		return
	}
	contentType := strings.Replace(p.ContentType, "us-ascii", "utf-8", 1)
	part := "Content-Type: " + contentType + "\nContent-Transfer-Encoding: base64\n\n"
	for line := range slices.Chunk([]byte(p.Content), base64Line) {
		part += base64.StdEncoding.EncodeToString(line) + "\n"
	}
	d.parts = append(d.parts, part)
}

// addScript adds a script, unless it is empty.
func (d *multipartDoc) addScript(script string) {
	if script != "" {
		d.add(Part{asciiShell, script})
	}
}

// text returns the document, or "" if it has no parts.
func (d *multipartDoc) text(boundary string) string {
	if len(d.parts) == 0 {
		return ""
	}
	delimiter := absentFrom(d.guarded, "--"+boundary)
	return "MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=\"" + delimiter[2:] + "\"\n\n" +
		delimiter + "\n" + strings.Join(d.parts, "\n"+delimiter+"\n") + "\n" + delimiter + "--\n"
}
