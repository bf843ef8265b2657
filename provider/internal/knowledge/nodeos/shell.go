package nodeos

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

const shebang = "#!/bin/bash\n"

// splitWords splits text as a shell does, but expands nothing. It fails on a quote that is left
// open. Without escapes a backslash is an ordinary character, as Windows paths need.
func splitWords(text string, escapes bool) (words []string, ok bool) {
	var word strings.Builder
	var quote rune
	inWord := false
	endWord := func() {
		if inWord {
			words = append(words, word.String())
		}
		word.Reset()
		inWord = false
	}
	chars := []rune(unixLines(text))
	for i := 0; i < len(chars); i++ {
		c := chars[i]
		switch {
		case escapes && c == '\\' && i+1 < len(chars) && canEscape(quote, chars[i+1]):
			if i++; chars[i] != '\n' {
				word.WriteRune(chars[i])
				inWord = true
			}
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote, inWord = c, true
		case quote == 0 && unicode.IsSpace(c):
			endWord()
		default:
			word.WriteRune(c)
			inWord = true
		}
	}
	endWord()
	return words, quote == 0
}

func canEscape(quote, c rune) bool {
	return quote == 0 || quote == '"' && strings.ContainsRune("\"\\$`\n", c)
}

var bareWordPattern = regexp.MustCompile(`^[-\w@%+=:,./]+$`)

// shellQuote returns one bash word, in ASCII, whose value is text.
func shellQuote(text string) string {
	if bareWordPattern.MatchString(text) {
		return text
	}
	if isASCII(text) {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	var quoted strings.Builder
	for _, c := range []byte(text) {
		if c > unicode.MaxASCII || c == '\\' || c == '\'' {
			fmt.Fprintf(&quoted, `\%03o`, c)
		} else {
			quoted.WriteByte(c)
		}
	}
	return "$'" + quoted.String() + "'"
}

// writeFile returns a command that writes content, which ends in a newline, to path unchanged.
func writeFile(path, content string) string {
	delimiter := absentFrom(content, "END_OF_FILE")
	return "cat >" + path + " <<'" + delimiter + "'\n" + content + delimiter + "\n"
}

// absentFrom returns marker, numbered if need be so that it does not occur in text.
func absentFrom(text, marker string) string {
	candidate := marker
	for n := 2; strings.Contains(text, candidate); n++ {
		candidate = marker + "_" + strconv.Itoa(n)
	}
	return candidate
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return c > unicode.MaxASCII })
}

// unixLines removes what Windows editors add: carriage returns and a byte order mark.
func unixLines(text string) string {
	return strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
}

var (
	// bootstrapCallPattern finds bootstrap.sh where a command starts, and not in a comment or as a file to edit.
	bootstrapCallPattern = regexp.MustCompile(
		`(?m)^([^#\n]*([;&|(]|\b(sudo|bash|exec|then|do) ))?[ \t]*/etc/eks/bootstrap\.sh[ \t]+\S`)
	notScriptPattern = regexp.MustCompile(`(?i)^(#cloud-config|MIME-Version:|Content-Type:|<powershell>)`)
)

// CallsBootstrap reports whether a script runs the bootstrap.sh of AL2 and Ubuntu.
func CallsBootstrap(script string) bool { return bootstrapCallPattern.MatchString(script) }

// script returns a user's script as a file that Linux can run, or "" if there is none.
func (r *rendering) script(at input.Meta, text string) string {
	text = unixLines(text)
	trimmed := strings.TrimLeftFunc(text, unicode.IsSpace)
	switch {
	case trimmed == "":
		return ""
	case strings.ContainsRune(text, 0):
		r.Refuse(at, "holds a NUL byte; save the script as UTF-8 text")
	case notScriptPattern.MatchString(trimmed):
		r.Refuse(at, "is a whole user data document and not a script; give just the script, "+
			"or give the document as userData (nodeUserDataOverride on a self-managed group)")
	case CallsBootstrap(text):
		r.RefuseUnlessRunning(at, "calls bootstrap.sh, "+
			"though the node is bootstrapped for you and a second run can stop it joining; remove the call")
	}
	if strings.HasPrefix(trimmed, "#!") {
		text = trimmed
	} else {
		text = shebang + text
	}
	return strings.TrimSuffix(text, "\n") + "\n"
}
