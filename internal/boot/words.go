package boot

import (
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// This file expands a shell's words. The parser's own expansion is not used for that: it has no bound on what a
// substitution or a range grows to, and looks users up on this machine.

const (
	// separator marks where an unquoted variable splits a word. It is not valid UTF-8, so no script has it.
	separator = "\xff"

	escapedInQuotes   = "$`\\\"\n"
	escapedInDocument = "$`\\\n"
)

var splitAtSpaces = strings.NewReplacer(" ", separator, "\t", separator, "\n", separator)

// fields expands the words of a command.
func (s *shell) fields(words []*syntax.Word) (fields []string) {
	for _, word := range words {
		var text strings.Builder
		isQuoted := false
		for _, piece := range word.Parts {
			switch expanded := s.piece(piece, ""); piece.(type) {
			case *syntax.ParamExp:
				text.WriteString(splitAtSpaces.Replace(expanded))
			case *syntax.SglQuoted, *syntax.DblQuoted:
				isQuoted = true
				text.WriteString(expanded)
			default:
				text.WriteString(expanded)
			}
		}
		if isQuoted && text.Len() == 0 {
			fields = append(fields, "")
		}
		for field := range strings.SplitSeq(text.String(), separator) {
			if field != "" {
				fields = append(fields, field)
			}
		}
	}
	return fields
}

// text expands a word that is not split.
func (s *shell) text(word *syntax.Word) string {
	if word == nil {
		return ""
	}
	return s.join(word.Parts, "")
}

func (s *shell) hereDocument(redirect *syntax.Redirect) string {
	switch delimiter := redirect.Word.Lit(); {
	case redirect.Hdoc == nil:
		return ""
	case delimiter == "" || strings.Contains(delimiter, `\`):
		return redirect.Hdoc.Lit()
	}
	return s.join(redirect.Hdoc.Parts, escapedInDocument)
}

func (s *shell) join(pieces []syntax.WordPart, escaped string) string {
	var text strings.Builder
	for _, piece := range pieces {
		text.WriteString(s.piece(piece, escaped))
	}
	return text.String()
}

// piece expands one part of a word. escaped has the characters that a backslash escapes there, or is empty for all.
func (s *shell) piece(piece syntax.WordPart, escaped string) string {
	text := hole
	switch p := piece.(type) {
	case *syntax.Lit:
		if escaped != "" || !strings.Contains(p.Value, "{") {
			text = unescape(p.Value, escaped)
		}
	case *syntax.SglQuoted:
		if text = p.Value; p.Dollar {
			text, _, _ = expand.Format(&expand.Config{}, text, nil)
		}
	case *syntax.DblQuoted:
		text = s.join(p.Parts, escapedInQuotes)
	case *syntax.ParamExp:
		if p.Exp != nil && p.Param != nil && (p.Exp.Op == syntax.AssignUnset || p.Exp.Op == syntax.AssignUnsetOrNull) {
			delete(s.variables, p.Param.Value)
		}
		if isPlain(p) {
			text = s.variable(p.Param.Value)
		}
	case *syntax.CmdSubst:
		s.block(place{subshell: true}, p.Stmts...)
	case *syntax.ProcSubst:
		s.block(place{subshell: true, background: true}, p.Stmts...)
	}
	if !s.spend(len(text)) {
		return hole
	}
	return text
}

// isPlain is true of $NAME and ${NAME}, which are as long as the name and those signs.
func isPlain(p *syntax.ParamExp) bool {
	return p.Param != nil && (p.Short && p.Index == nil ||
		int(p.End().Offset()-p.Pos().Offset()) == len("${}")+len(p.Param.Value))
}

func (s *shell) variable(name string) string {
	if value, known := s.variables[name]; known {
		return value
	}
	return hole
}

func unescape(text, escaped string) string {
	var plain strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) && (escaped == "" || strings.IndexByte(escaped, text[i+1]) >= 0) {
			if i++; text[i] == '\n' {
				continue
			}
		}
		plain.WriteByte(text[i])
	}
	return plain.String()
}
