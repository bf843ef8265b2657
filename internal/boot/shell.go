package boot

import (
	"regexp"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// hole stands in a text for a piece that only the running node knows. No argument can hold this byte.
const hole = "\x00"

func hasHole(text string) bool { return strings.Contains(text, hole) }

// shell follows a script without running it. It visits each branch and each loop's body once, and keeps track of what
// is certain. It assumes that a program succeeds, unless the script tests that.
type shell struct {
	*reader
	// variables has those whose values are known, at least in part.
	variables map[string]string
	functions map[string]*syntax.Stmt
	place
	stopsOnError bool
	// ended means that the script has exited, or the function returned. mayExit means that it may have exited.
	ended, returned, mayExit bool
}

// place is what the commands around a statement make of it.
type place struct{ conditional, tested, subshell, background bool }

var (
	shellShebang = regexp.MustCompile(`^#! *(/usr)?/bin/(env +)?(ba|da)?sh( +[^\r\n]*)?\n`)
	// A line that ends in a carriage return names an interpreter that does not exist.
	otherShebang = regexp.MustCompile(`^#![^\r\n]*\n`)
)

// runFile follows a script that cloud-init runs. One that cannot be started is passed over.
func (r *reader) runFile(script string) {
	if shellShebang.MatchString(script) {
		r.runShell(script)
	} else if otherShebang.MatchString(script) {
		r.opaque("a script is not for a shell")
	}
}

func (r *reader) runShell(script string) { r.newShell(place{}).source(script) }

func (r *reader) newShell(at place) *shell {
	return &shell{reader: r, variables: map[string]string{}, functions: map[string]*syntax.Stmt{}, place: at}
}

// opaque notes something that cannot be followed. Once the bootstrap has started kubelet, it comes too late to matter.
func (r *reader) opaque(format string, args ...any) {
	if r.Bootstraps == 0 {
		r.unseen(format, args...)
	}
}

// source follows statements up to the first that cannot be parsed, as a shell does.
func (s *shell) source(script string) {
	if hasHole(script) {
		s.opaque("a script runs another that it downloads, generates or finds on the image")
		clear(s.variables)
		return
	}
	// The parser recurses at each bracket, with no limit of its own.
	const maxBrackets = 5000
	brackets := strings.Count(script, "(") + strings.Count(script, "{")
	if !s.spend(parserCost) || !s.spend(len(script)) || !s.within(brackets <= maxBrackets) {
		return
	}
	for statement, err := range syntax.NewParser().StmtsSeq(strings.NewReader(script)) {
		switch {
		case s.ended:
			return
		case syntax.IsIncomplete(err):
			s.ignored("a script stops at a quote, a block or a here-document that is never closed")
			return
		case err != nil:
			s.opaque("a script could not be parsed")
			return
		}
		s.statement(statement, hole)
	}
}

// inside follows statements in a place that is also as given.
func (s *shell) inside(inner place, follow func()) {
	outer, mayExit := s.place, s.mayExit
	s.place = place{
		outer.conditional || inner.conditional, outer.tested || inner.tested,
		outer.subshell || inner.subshell, outer.background || inner.background,
	}
	wasEnded := s.ended
	follow()
	if s.place = outer; inner.subshell {
		s.ended, s.returned, s.mayExit = wasEnded, false, mayExit
	}
}

func (s *shell) block(inner place, statements ...*syntax.Stmt) {
	s.inside(inner, func() {
		for _, statement := range statements {
			s.statement(statement, hole)
		}
	})
}

// statement takes its standard input, and returns its standard output.
func (s *shell) statement(statement *syntax.Stmt, stdin string) (stdout string) {
	stdout = hole
	if s.ended {
		return stdout
	}
	inner := place{subshell: statement.Background, background: statement.Background, tested: statement.Negated}
	s.nested(func() {
		var outputs []*syntax.Redirect
		for _, redirect := range statement.Redirs {
			switch redirect.Op {
			case syntax.Hdoc, syntax.DashHdoc:
				stdin = s.hereDocument(redirect)
			case syntax.WordHdoc:
				stdin = s.text(redirect.Word) + "\n"
			case syntax.RdrIn:
				stdin = s.file(s.text(redirect.Word))
			case syntax.RdrOut, syntax.AppOut, syntax.RdrAll, syntax.AppAll:
				outputs = append(outputs, redirect)
			}
		}
		s.inside(inner, func() { stdout = s.command(statement.Cmd, stdin) })
		for _, redirect := range outputs {
			path := s.text(redirect.Word)
			if redirect.Op == syntax.RdrOut && redirect.N == nil && !s.conditional {
				s.write(path, stdout)
			} else {
				s.write(path, hole)
			}
		}
	})
	return stdout
}

func (s *shell) command(command syntax.Command, stdin string) (stdout string) {
	switch c := command.(type) {
	case *syntax.CallExpr:
		if len(c.Args) > 0 {
			return s.call(s.fields(c.Args), stdin)
		}
		s.assign(c.Assigns)
	case *syntax.DeclClause:
		// What a function declares ends with it, and is taken to be unknown from here on.
		s.inside(place{conditional: c.Variant.Value == "local"}, func() { s.assign(c.Args) })
	case *syntax.BinaryCmd:
		if c.Op == syntax.AndStmt || c.Op == syntax.OrStmt {
			s.block(place{tested: true}, c.X)
			s.block(place{conditional: true}, c.Y)
			break
		}
		s.inside(place{subshell: true}, func() { stdin = s.statement(c.X, stdin) })
		s.inside(place{subshell: true}, func() { stdout = s.statement(c.Y, stdin) })
		return stdout
	case *syntax.Block:
		s.block(place{}, c.Stmts...)
	case *syntax.Subshell:
		s.block(place{subshell: true}, c.Stmts...)
	case *syntax.TimeClause:
		if c.Stmt != nil {
			s.block(place{}, c.Stmt)
		}
	case *syntax.FuncDecl:
		if c.Name != nil {
			s.functions[c.Name.Value] = c.Body
		}
	case *syntax.IfClause:
		for branch := c; branch != nil; branch = branch.Else {
			s.block(place{tested: true, conditional: branch != c}, branch.Cond...)
			s.block(place{conditional: true}, branch.Then...)
		}
	case *syntax.CaseClause:
		for _, item := range c.Items {
			s.block(place{conditional: true}, item.Stmts...)
		}
	case *syntax.WhileClause:
		s.mayNeverEnd(!readsLines(c))
		s.block(place{tested: true}, c.Cond...)
		s.block(place{conditional: true}, c.Do...)
	case *syntax.ForClause:
		list, isList := c.Loop.(*syntax.WordIter)
		if s.mayNeverEnd(!isList || c.Select); isList {
			delete(s.variables, list.Name.Value)
		}
		s.block(place{conditional: true}, c.Do...)
	case *syntax.TestClause:
		s.mayFail()
	case *syntax.ArithmCmd, *syntax.LetClause:
		clear(s.variables)
	}
	return hole
}

func readsLines(loop *syntax.WhileClause) bool {
	if len(loop.Cond) != 1 || loop.Until {
		return false
	}
	call, isCall := loop.Cond[0].Cmd.(*syntax.CallExpr)
	return isCall && len(call.Args) > 0 && call.Args[0].Lit() == "read"
}

func (s *shell) mayNeverEnd(waits bool) {
	if waits && !s.background {
		s.opaque("a script waits in a loop, which may never end")
	}
}

// mayFail is for a command whose job is to fail at times.
func (s *shell) mayFail() { s.mayExit = s.mayExit || s.stopsOnError && !s.tested }

func (s *shell) exit() {
	s.mayExit, s.ended = true, !s.conditional
}

func (s *shell) assign(assignments []*syntax.Assign) {
	for _, a := range assignments {
		if a.Name == nil || a.Naked {
			continue
		}
		value := s.text(a.Value)
		if a.Append {
			value = s.variable(a.Name.Value) + value
		}
		if s.conditional || s.subshell || a.Array != nil || a.Index != nil {
			value = hole
		}
		s.variables[a.Name.Value] = value
	}
}
