package importer

import (
	"regexp"
	"slices"
	"strings"
)

// No schema marks what is secret in an add-on's configuration, so this goes by names and shapes. To mistake a setting
// for a secret only leaves the add-on to be adopted by hand.

const secretWords = `pass(word|wd|phrase)?|pwd|secret|token|credentials?|authorization|bearer|dsn|webhook|` +
	`(api|app|access|private|license|licence|account|client|signing|encryption|auth|ingest|shared)[-_. ]?key`

var (
	secretName = regexp.MustCompile(`(?i)(` + secretWords + `)s?([-_.]?(value|data|string|text|base64|b64|url))?$`)
	// referenceName is that of a setting which names a Kubernetes Secret, and does not hold it.
	referenceName = regexp.MustCompile(`(?i)^(existing|imagepull)|bypass$`)
	secretText    = regexp.MustCompile(strings.Join([]string{
		`PRIVATE KEY-----`, `\b(AKIA|ASIA)[A-Z0-9]{16}\b`, `\beyJ[\w-]{8,}\.[\w-]{8,}`, `://[^/\s:@]*:[^/\s@]+@`,
		`(?i:\b(bearer|basic) [\w.+/=-]{8,})`,
		// An assignment inside a file or a command line, unless it takes a variable.
		`(?i:(` + secretWords + `)["']?\s*[:=]\s*["']?[^\s"'${\[])`,
		`(?im:^\s*(\w+_)?(passwd|password|token)[ \t]+[^\s$])`,
	}, "|"))
	opaqueText = regexp.MustCompile(`^[A-Za-z0-9+/_-]{32,}={0,2}$`)
	innocent   = regexp.MustCompile(`^(?i:|true|false)$`)
)

// holdsSecret takes a value of a configuration, and the name that it stands under.
func holdsSecret(name string, value any) bool {
	isNamedSecret := secretName.MatchString(name) && !referenceName.MatchString(name)
	switch v := value.(type) {
	case string:
		return isNamedSecret && !innocent.MatchString(v) || secretText.MatchString(v) || isOpaque(v)
	case float64:
		return isNamedSecret
	case []any:
		return slices.ContainsFunc(v, func(item any) bool { return holdsSecret(name, item) })
	case map[string]any:
		// Kubernetes writes an environment variable as a name and a value.
		if variable, isText := v["name"].(string); isText && holdsSecret(variable, v["value"]) {
			return true
		}
		for key, field := range v {
			isContent := isNamedSecret && key != "name" && !strings.HasSuffix(key, "Name") && key != "key"
			if holdsSecret(key, field) || isContent && holdsSecret(name, field) {
				return true
			}
		}
	}
	return false
}

// isOpaque reports whether a text looks random: long, with letters and digits, and with no words between dashes.
func isOpaque(text string) bool {
	longest := 0
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("/_-", r) }) {
		longest = max(longest, len(word))
	}
	return opaqueText.MatchString(text) && strings.ContainsAny(text, "0123456789") && longest >= 20
}
