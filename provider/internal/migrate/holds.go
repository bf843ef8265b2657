package migrate

import (
	"maps"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
)

// HoldToken is the type of the resources of formats 1 and 2.
const HoldToken = "eks:index:Hold"

// Intent converts a component's Holds.
func Intent(s *component.Scope) property.Map {
	intents := fields{}
	for suffix, convert := range converters {
		if hold := findHold(s, suffix); hold.Len() > 0 {
			convert(hold, intents)
		}
	}
	for _, addon := range []string{"vpc-cni", "kube-proxy", "coredns"} {
		if !findHold(s, addon+"-installed").Get("seen").IsNull() {
			intents[of("installed", addon)] = property.New(true)
		}
		if hold := findHold(s, addon+"-version"); hold.Len() > 0 {
			intents[of("addonVersion", addon)] = choice(hold)
		}
	}
	// Nothing says who made a log group that has no Hold. A Cluster with neither Holds nor outputs is of no earlier
	// release: its first update failed after it had imported the log group, and before it could store that.
	isEarlier := len(intents) > 0 || !s.IsNew()
	name := s.SavedChild("aws:cloudwatch/logGroup:LogGroup", s.Name+"-logGroup").Get("name")
	if _, known := intents["logGroup"]; isEarlier && !known && name.IsString() {
		intents["logGroup"] = property.New(fields{"for": name, "value": property.New("unrecorded,")})
	}
	// An Addon of pulumi-eks's has neither Holds nor outputs, and would pass for one whose first update failed.
	if len(intents) == 0 && s.IsNew() && s.SavedChild("aws:eks/addon:Addon", s.Name).Len() > 0 {
		intents["takenOver"] = property.New(true)
	}
	maps.DeleteFunc(intents, func(_ string, value property.Value) bool { return value.IsNull() })
	return property.NewMap(intents)
}

// findHold looks in each place where a release put one: alone, as a part of another, or under a Cluster's CNI.
func findHold(s *component.Scope, suffix string) property.Map {
	for _, token := range []string{HoldToken, "eks:index:VpcCniAddon$" + HoldToken} {
		if hold := s.SavedChild(token, s.Name+"-"+suffix); hold.Len() > 0 {
			return hold
		}
	}
	for _, whole := range []string{"-holds", "-addons-installed"} {
		if part := input.Object(input.Object(s.SavedChild(HoldToken, s.Name+whole), "parts"), suffix); part.Len() > 0 {
			return part
		}
	}
	return property.Map{}
}

type converter func(hold property.Map, intents fields)

// converters are by what follows the component's name in the Hold's.
var converters = map[string]converter{
	"awsVersion":       from("value", "awsVersion"),
	"birth":            from("value", "birth"),
	"options":          from("seen", "options"),
	"attempts":         from("seen", "failures"),
	"image":            asChoice("image"),
	"version":          asChoice("addonVersion"),
	"template":         asChoice("givenTemplate"),
	"autoModeRoleArn":  asChoice("autoModeRole"),
	"encryptionKeyArn": asChoice("encryptionKey"),
	"logGroupOrigin":   asChoice("logGroup"),
	"configured":       asFlag("configured"),
	"isolated":         asFlag("ownRules"),
	"inputs": func(hold property.Map, intents fields) {
		intents["features"], intents["startedInAutoMode"] = flags(hold.Get("seen")), hold.Get("value")
	},
	"coredns-ready": func(hold property.Map, intents fields) {
		if input.Read[string](hold.Get("value")) != "" {
			intents["coreDnsReadyAt"] = hold.Get("key")
		}
	},
	"adoptedEntries": func(hold property.Map, intents fields) {
		keys := strings.FieldsFunc(input.Read[string](hold.Get("value")), func(r rune) bool { return r == '\n' })
		intents["adoptedEntries"] = input.Write(keys).WithSecret(hold.Get("value").Secret())
	},
}

func from(part, field string) converter {
	return func(hold property.Map, intents fields) { intents[field] = hold.Get(part) }
}

func asChoice(field string) converter {
	return func(hold property.Map, intents fields) { intents[field] = choice(hold) }
}

func asFlag(field string) converter {
	return func(hold property.Map, intents fields) {
		if !hold.Get("seen").IsNull() {
			intents[field] = property.New(true)
		}
	}
}

// Shared converts a Hold that components shared.
func Shared(name string, hold property.Map) property.Map {
	intent := property.Map{}
	switch value := hold.Get("value"); {
	case strings.HasSuffix(name, "-shared-awsVersion"):
		return intent.Set("awsVersion", value)
	case input.Read[string](value) == "ours":
		return intent.Set("ours", hold.Get("key"))
	}
	return intent
}

// SavedShared is Shared for the Hold that the checkpoint has under one of some names, if any.
func SavedShared(s *component.Scope, names []string) property.Map {
	return Shared(names[0], findShared(s, names))
}

// AddonVersion is what the Hold beside a shared add-on kept, given the add-on's names.
func AddonVersion(s *component.Scope, names []string) property.Value {
	holds := make([]string, len(names))
	for i, name := range names {
		holds[i] = name + "-version"
	}
	return choice(findShared(s, holds))
}

func findShared(s *component.Scope, names []string) property.Map {
	for _, name := range names {
		for _, hold := range s.SavedNamed(HoldToken, name) {
			return hold.Outputs
		}
	}
	return property.Map{}
}

// AsHold gives a shared State the aliases that lead to the Hold that it was, under any of its names.
// That is only for a component that cannot read the checkpoint, since --target cannot leave out such a State.
func AsHold(s *component.Scope, names []string) pulumi.ResourceOption {
	if !s.IsNew() {
		return pulumi.Composite()
	}
	aliases := make([]pulumi.Alias, len(names))
	for i, name := range names {
		aliases[i] = pulumi.Alias{Name: pulumi.String(name), Type: pulumi.String(HoldToken)}
	}
	return pulumi.Aliases(aliases)
}
