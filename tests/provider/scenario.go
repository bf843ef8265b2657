package provider

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"
)

//go:embed scenarios/*.yaml
var scenarioFiles embed.FS

// Scenario is the life of one stack. It is deployed, previewed before and after a refresh, edited, and destroyed.
//
// In its file, $RUN stands for the id of the run. That id also begins the name of every resource of the program,
// and so tells the run's resources from all others in an account.
type Scenario struct {
	Name string `yaml:"-"`
	// Example is a folder of examples/. Without one, Config and Resources are those of a YAML program.
	Example           string
	Config, Resources map[string]any
	// First says what precedes the first deployment, and what AWS has after it.
	First    Edit
	Edits    []Edit
	Failures []Failure
	// Keeps lists the kinds that a destroy leaves on purpose.
	Keeps []Kind
	// OnAWS marks a harmless scenario: it needs only a default VPC, injects nothing, and names all that it makes
	// after the run.
	OnAWS *Price `yaml:"onAWS"`
}

// Price is an estimate, from the times in AWS's documentation and the on-demand prices of us-east-1.
type Price struct {
	Minutes       int
	DollarsAnHour float64 `yaml:"dollarsAnHour"`
}

// Dollars is the price of one run.
func (p Price) Dollars() float64 { return p.DollarsAnHour * float64(p.Minutes) / 60 }

// Edit is a change of the program, and what must come of it.
type Edit struct {
	Name string
	// Project is the index of the project to edit, in an example that has several.
	Project int
	// Meanwhile names something that happens first, outside Pulumi; see account/events.py.
	Meanwhile string
	// Set is merged into the properties of resources, and Add into the resources. A null removes.
	Set, Add map[string]any
	// Has holds, by kind, a pattern that AWS's description of one such resource must then match, in any letter
	// case. None may match that of Lacks.
	Has, Lacks map[Kind]string
	// Count holds how many of a kind AWS must then have. It is text, so that it can be $X.
	Count map[Kind]string
	// Order lists AWS's actions in the order in which they are called. Those that share an item, with spaces between
	// them, may come in any order. It must have the creation and the deletion of each kind that is replaced.
	Order []string
	// Refused is part of the error that ends the run. Nothing in AWS may change, and the edit is then undone.
	Refused string
	// Destroy runs `pulumi destroy` in place of an update.
	Destroy bool
}

// Failure is an edit that is made twice: once AWS denies a call, and once it accepts the call and then fails. Each
// time the update is run again. In the edit, $X stands for something that differs between the two.
type Failure struct {
	Edit `yaml:",inline"`
	// Step is the one that fails, such as "update eks.Cluster".
	Step string
	// Values has the $X of each mode. Without it, $X counts the scenario's failures.
	Values []string
	// Call is the action that AWS denies, or accepts. About is a text that tells its request from others.
	Call, About string
	// Then is denied after the call was accepted. Without it, the work that the call starts fails in AWS.
	Then string
	// Refresh has the reruns refresh first. Undo has them run the program as it was, which is what Has then describes.
	Refresh, Undo bool
	// Remedy is what the user must do by hand, after the first rerun that is red; see Meanwhile.
	Remedy string
	// Only limits the failure to one mode.
	Only Mode
}

// Mode is how a step fails.
type Mode string

// The modes in which a step fails.
const (
	Denied Mode = "denied"
	Failed Mode = "failed"
)

// Modes lists those in which the failure is played.
func (f Failure) Modes() []Mode {
	if f.Only != "" {
		return []Mode{f.Only}
	}
	return []Mode{Denied, Failed}
}

// Subject returns the operation and the kind of the step that fails.
func (f Failure) Subject() (op string, kind Kind) {
	op, name, _ := strings.Cut(f.Step, " ")
	return op, Kind(name)
}

// with puts a value in the place of $X.
func (f Failure) with(value string) (Failure, error) {
	text, err := yaml.Marshal(f)
	if err != nil {
		return f, err
	}
	var copied Failure
	err = yaml.Unmarshal([]byte(strings.ReplaceAll(string(text), "$X", value)), &copied)
	return copied, err
}

// Scenarios reads them all, for one run.
func Scenarios(run string) ([]Scenario, error) {
	files, err := fs.Glob(scenarioFiles, "scenarios/*.yaml")
	if err != nil {
		return nil, err
	}
	all := make([]Scenario, len(files))
	for i, file := range files {
		text, err := scenarioFiles.ReadFile(file)
		if err != nil {
			return nil, err
		}
		decoder := yaml.NewDecoder(strings.NewReader(strings.ReplaceAll(string(text), "$RUN", run)))
		decoder.KnownFields(true)
		if err := decoder.Decode(&all[i]); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		all[i].Name = strings.TrimSuffix(path.Base(file), ".yaml")
	}
	return all, nil
}
