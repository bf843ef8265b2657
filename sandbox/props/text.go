package props

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

func Wildcard(pattern, text string) bool {
	if !strings.ContainsAny(pattern, "*?") {
		return pattern == text
	}
	return Matching(strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(regexp.QuoteMeta(pattern))).MatchString(text)
}

func Matching(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

func UUID(seed ...any) string {
	d := Digest(32, seed...)
	return strings.Join([]string{d[:8], d[8:12], d[12:16], d[16:20], d[20:]}, "-")
}

// Digest returns hex digits that depend only on seed.
func Digest(length int, seed ...any) string {
	sum := sha256.Sum256(fmt.Appendln(nil, seed...))
	return hex.EncodeToString(sum[:])[:length]
}

// Encode returns the JSON of a plain value, which always has one.
func Encode(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func Overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(item string) bool { return slices.Contains(b, item) })
}
