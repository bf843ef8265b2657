package nodewait

import (
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
)

// fleet is an Auto Scaling group as AWS has it now. It is zero if there is no such group.
type fleet struct {
	// proof stands for what the group launches.
	proof   string
	desired int
	// current are the instances that the group would launch today, and earlier are its others.
	current, earlier []string
	isMidRoll        bool
}

func findFleet(s *component.Scope, name input.Value[string]) fleet {
	return lookup.Anew(s, func(s *component.Scope) fleet {
		found := lookup.Fleet(s, name)
		if !found.Known() {
			return fleet{}
		}
		live := found.V
		return fleet{
			proof:   digest(live.Group.Arn, live.Launch.TemplateID, live.Launch.Version),
			desired: live.Group.DesiredCapacity, current: live.Current, earlier: live.Earlier, isMidRoll: live.IsMidRoll(),
		}
	})
}
