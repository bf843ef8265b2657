package boot

import (
	"regexp"
	"slices"
	"strings"
)

const windowsBootstrap = "start-eksbootstrap.ps1"

var (
	powerShellBlock = regexp.MustCompile(`(?is)<powershell>(.*)</powershell>`)
	// EC2Launch also takes a batch script, or tasks in YAML.
	otherLaunchFormat = regexp.MustCompile(`(?im)<script>|^tasks:`)

	// A token is a comment, a continuation, a here-string, a string, a redirection, a sign, a variable or a word.
	powerShellToken = regexp.MustCompile(`(?s)<#.*?(#>|$)|#[^\n]*|` + "`" + `\r?\n|@'\r?\n.*?(\n'@|$)|` +
		`@"\r?\n.*?(\n"@|$)|'([^']|'')*'?|"([^"` + "`" + `]|` + "`" + `.|"")*"?|[\d*]>&1|[\n;{}()|&=]|` +
		`\$\{[^\s;]*|[$\[][^\s;{}()|&'"=]*|[^\s;{}()|&'"]+`)
	powerShellVariable = regexp.MustCompile("`" + `.|\$\(.*|\$\{[^}]*\}?|\$(?i:env:)?\w+`)
	assignedVariable   = regexp.MustCompile(`^(?:\[\w+\])?(\$\w+)$`)
	redirection        = regexp.MustCompile(`^[\d*]>&1$`)
)

// powerShell follows the statements of a script that are outside any block, and the variables that they set to text.
type powerShell struct {
	*reader
	variables map[string]string
}

func (r *reader) readWindows(text string) {
	switch block := powerShellBlock.FindStringSubmatch(text); {
	case otherLaunchFormat.MatchString(text):
		r.unseen("it has a batch script, or tasks for EC2Launch")
	case block != nil:
		variables := map[string]string{"$env:programfiles": `C:\Program Files`, "$env:temp": `C:\Temp`}
		powerShell{r, variables}.run(block[1])
	case text != "":
		r.fail("it has no <powershell> block")
	}
}

func (p powerShell) run(script string) {
	if hasHole(script) {
		p.opaque("a script runs another that it downloads, generates or finds on the image")
		return
	}
	if !p.spend(len(script)) {
		return
	}
	var tokens []string
	blocks, parentheses := 0, 0
	for _, token := range append(powerShellToken.FindAllString(script, -1), "\n") {
		switch {
		case token[0] == '#', strings.HasPrefix(token, "<#"), strings.TrimSpace(token) == "`":
		case token == "(":
			parentheses++
		case token == ")":
			parentheses--
			tokens = append(tokens, hole)
		case parentheses > 0:
		case strings.Contains("\n;{}|", token):
			if len(tokens) > 0 {
				p.statement(tokens, blocks != 0)
			}
			tokens, blocks = nil, blocks+strings.Count(token, "{")-strings.Count(token, "}")
		case !redirection.MatchString(token):
			tokens = append(tokens, token)
		}
	}
}

func (p powerShell) statement(tokens []string, conditional bool) {
	if name := assignedVariable.FindStringSubmatch(tokens[0]); name != nil && len(tokens) > 1 {
		value := hole
		if len(tokens) == 3 && tokens[1] == "=" && strings.ContainsAny(tokens[2][:1], `'"$@`) && !conditional {
			value = p.value(tokens[2])
		}
		p.variables[strings.ToLower(name[1])] = value
		if len(tokens) < 4 || tokens[2] != "&" {
			return
		}
		tokens = tokens[2:]
	}
	isCall := (tokens[0] == "&" || tokens[0] == ".") && len(tokens) > 1
	if isCall {
		tokens = tokens[1:]
	}
	var args []string
	for _, token := range tokens {
		args = append(args, p.value(token))
	}
	isScript := func(arg string) bool { return strings.HasSuffix(strings.ToLower(arg), ".ps1") }
	switch command := strings.ToLower(args[0]); {
	case strings.HasSuffix(command, windowsBootstrap) && conditional:
		p.opaque("whether the bootstrap script runs depends on what a script finds on the node")
	case strings.HasSuffix(command, windowsBootstrap):
		p.bootstrap(args[1:])
	case command == "set-content":
		named, _ := parameters(args[1:], "Path", "Encoding", "Value")
		p.files[strings.ToLower(named["Path"])] = named["Value"]
	case isCall && !strings.HasSuffix(command, ".exe"), isScript(command):
		p.nested(func() { p.run(p.file(command)) })
	case command == "iex", command == "invoke-expression", slices.ContainsFunc(args, isScript):
		p.run(hole)
	case slices.Contains([]string{"while", "until", "do"}, command):
		p.opaque("a script waits in a loop, which may never end")
	case command == "exit" && p.depth == 0:
		p.opaque("a script may exit before it runs the bootstrap script")
	case command == "restart-computer":
		p.opaque("a script restarts or stops the machine")
	}
}

// value expands a token.
func (p powerShell) value(token string) string {
	switch {
	case strings.HasPrefix(token, "@'"):
		return strings.TrimSuffix(token[2:], "'@")
	case token[0] == '@':
		return hole
	case token[0] == '\'':
		return strings.ReplaceAll(strings.TrimSuffix(token[1:], "'"), "''", "'")
	case token[0] == '"':
		token = strings.ReplaceAll(strings.TrimSuffix(token[1:], `"`), `""`, `"`)
	case token[0] == '$' && strings.ContainsAny(token, ".["):
		return hole
	}
	return powerShellVariable.ReplaceAllStringFunc(token, func(match string) string {
		if match[0] == '`' {
			return match[1:]
		}
		if value, known := p.variables[strings.ToLower(match)]; known && p.spend(len(value)) {
			return value
		}
		return hole
	})
}

// parameters takes the values of those named, in any letter case, and reports whether every argument is such a pair.
func parameters(args []string, names ...string) (values map[string]string, arePairs bool) {
	values = map[string]string{}
	for ; len(args) > 1 && strings.HasPrefix(args[0], "-"); args = args[2:] {
		for _, name := range names {
			if strings.HasPrefix(strings.ToLower("-"+name), strings.ToLower(args[0])) {
				values[name] = args[1]
			}
		}
	}
	return values, len(args) == 0
}

func (p powerShell) bootstrap(args []string) {
	named, arePairs := parameters(args,
		"EKSClusterName", "APIServerEndpoint", "Base64ClusterCA", "DNSClusterIP", "ServiceCIDR", "KubeletExtraArgs")
	if !arePairs {
		p.unseen("not every argument of the bootstrap script is a parameter with its value")
	}
	p.noteHoles(args)
	p.Bootstraps++
	p.ClusterName, p.Endpoint, p.CA = named["EKSClusterName"], named["APIServerEndpoint"], named["Base64ClusterCA"]
	p.ClusterDNS, p.ServiceCIDR = named["DNSClusterIP"], named["ServiceCIDR"]
	p.KubeletFlags = p.splitFlags(named["KubeletExtraArgs"])
	p.forgetHoles()
}
