package clusters

import (
	"bytes"
	"encoding/base64"
)

// Trusts reports whether a bundle of certificates has the one that signs. Both are PEM in base64.
func Trusts(bundle, signer string) bool {
	all, err := base64.StdEncoding.DecodeString(bundle)
	one, _ := base64.StdEncoding.DecodeString(signer)
	return err == nil && bytes.Contains(all, one)
}
