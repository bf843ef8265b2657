package rehearsal

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// settings is a stack's file.
type settings struct {
	Config      values `yaml:"config"`
	Environment any    `yaml:"environment,omitempty"`
	// Salt is that of the scratch stack's passphrase.
	Salt string `yaml:"encryptionsalt,omitempty"`
	// secrets are the values given for keys that must be secret.
	secrets map[string]string
}

// values are a stack's, by key.
type values map[string]any

// UnmarshalYAML takes a number as it is written, as the CLI does, so that a version of 1.30 is not 1.3.
func (v *values) UnmarshalYAML(node *yaml.Node) error {
	for _, child := range node.Content {
		if child.ShortTag() == "!!float" {
			child.Tag = "!!str"
		}
	}
	return node.Decode((*map[string]any)(v))
}

// placeholder stands for each secret value. We could not read them without the stack's real key.
const placeholder = "sandbox-placeholder"

func (p *project) readSettings(options Options) error {
	// A stack that has a state may keep no file.
	if file := p.stackFile(p.source); options.Stack != "" || p.state != nil && exists(file) {
		if err := readYAML(file, &p.settings); os.IsNotExist(err) {
			others, _ := fs.Glob(os.DirFS(filepath.Dir(file)), "Pulumi.*.y*ml") // The pattern is well formed.
			return fmt.Errorf("--stack: there is no %s; the project has %v", file, others)
		} else if err != nil {
			return err
		}
	}
	if names := p.settings.Environment; names != nil && !options.IgnoreEnvironment {
		return fmt.Errorf("the stack %s imports the ESC environments %v, which may hand out real credentials and "+
			"are never opened; pass --ignore-environment, and give their values with --config", p.stack, names)
	}
	given := p.settings.Config
	p.settings = settings{Config: values{}, secrets: map[string]string{}}
	for key, value := range given {
		p.settings.Config[p.fullKey(key)] = value
	}
	for key, text := range options.Config {
		full := p.fullKey(key)
		if strings.HasPrefix(full, p.fullKey("")) && p.settings.Config[full] == nil && p.declarationOf(full) == nil {
			p.newKeys = append(p.newKeys, key)
		}
		if err := p.set(key, text); err != nil {
			return fmt.Errorf("--config %s: %w", key, err)
		}
	}
	return nil
}

// checkNewKeys is for a rehearsal of a change, which a mistyped key would turn into one of no change. It cannot refuse:
// a program may read a key that nothing declares.
func (s *session) checkNewKeys() (warnings []string) {
	for _, key := range slices.Sorted(maps.Keys(s.Config)) {
		if !slices.ContainsFunc(s.projects, func(p *project) bool { return !slices.Contains(p.newKeys, key) }) {
			warnings = append(warnings, fmt.Sprintf("--config %q: neither Pulumi.yaml nor the stack's settings have "+
				"this key, so the program may not read it; check its spelling", key))
		}
	}
	return warnings
}

func (p *project) fullKey(key string) string {
	if strings.Contains(key, ":") {
		return key
	}
	return p.declared.Name + ":" + key
}

// declarationOf is what Pulumi.yaml says of a key, under either of its spellings.
func (p *project) declarationOf(key string) any {
	if declared, exists := p.declared.Config[key]; exists {
		return declared
	}
	return p.declared.Config[strings.TrimPrefix(key, p.declared.Name+":")]
}

// set reads a list or an object as YAML or JSON. Anything else stays text, so that 1.30 is not 1.3.
func (p *project) set(key, text string) error {
	key = p.fullKey(key)
	var value any = text
	if strings.HasPrefix(text, "[") || strings.HasPrefix(text, "{") {
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			return err
		}
	}
	declared, _ := p.declarationOf(key).(map[string]any)
	if declared["secret"] == true || isSecret(p.settings.Config[key]) {
		p.settings.secrets[key] = text
	} else {
		p.settings.Config[key] = value
	}
	return nil
}

func isSecret(value any) bool {
	fields, _ := value.(map[string]any)
	return len(fields) == 1 && fields["secure"] != nil
}

// region is the one that the stack or the project sets, if any.
func (p *project) region() string {
	declared, _ := p.declarationOf("aws:region").(map[string]any)
	for _, value := range []any{p.settings.Config["aws:region"], declared["value"], p.declarationOf("aws:region")} {
		if region, isText := value.(string); isText {
			return region
		}
	}
	return ""
}

func (s settings) text() string {
	text, _ := yaml.Marshal(s.Config) // It was read from YAML.
	return string(text)
}

// configure writes the scratch stack's file. The CLI encrypts the placeholder, so that secrets are still secrets.
func (s *session) configure(ctx context.Context, p *project, respell func(string) string) error {
	key, file := p.fullKey("placeholder"), p.stackFile(p.dir)
	args := []string{"config", "set-all", "--secret", key + "=" + placeholder}
	for _, name := range slices.Sorted(maps.Keys(p.settings.secrets)) {
		args = append(args, "--secret", name+"="+p.settings.secrets[name])
	}
	if _, err := s.pulumi(ctx, p.dir, args...); err != nil {
		return err
	}
	var scratch settings
	if err := readYAML(file, &scratch); err != nil {
		return err
	}
	encrypted := scratch.Config[key]
	delete(scratch.Config, key)
	for name, value := range p.settings.Config {
		if _, isGiven := p.settings.secrets[name]; !isGiven {
			scratch.Config[name] = forScratch(value, encrypted, respell)
		}
	}
	if p.region() == "" {
		scratch.Config["aws:region"] = s.cloud.Region
	}
	return writeYAML(file, scratch)
}

func forScratch(value, encrypted any, respell func(string) string) any {
	if isSecret(value) {
		return encrypted
	}
	switch value := value.(type) {
	case string:
		return respell(value)
	case []any:
		for i, item := range value {
			value[i] = forScratch(item, encrypted, respell)
		}
	case map[string]any:
		for key, field := range value {
			value[key] = forScratch(field, encrypted, respell)
		}
	}
	return value
}
