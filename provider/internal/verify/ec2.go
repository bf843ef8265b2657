package verify

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/internal/awsread"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/component"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/framework/input"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/lookup"
	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/state"
)

func observeScalingGroup(s *component.Scope, it subject) error {
	if !it.doubted {
		return nil
	}
	live := lookup.Fleet(s, it.ID())
	if !live.Known() {
		return it.checkExists(live.Meta)
	}
	claimed := component.State[struct {
		Subnets []string `pulumi:"vpcZoneIdentifiers"`
		Tags    []struct {
			Key   string `pulumi:"key"`
			Value string `pulumi:"value,verbatim"`
		} `pulumi:"tags"`
		Desired int              `pulumi:"desiredCapacity"`
		Refresh input.Value[any] `pulumi:"instanceRefresh"`
	}](it.Child)
	var claimedTags, liveTags []string
	for _, tag := range claimed.Tags {
		claimedTags = append(claimedTags, tag.Key+"="+tag.Value)
	}
	for _, tag := range live.V.Group.Tags {
		liveTags = append(liveTags, tag.Key+"="+tag.Value)
	}
	all := sets{}
	// Every group has a subnet, so an answer with none has left the settings out.
	if subnets := live.V.Group.VpcZoneIdentifier; subnets != "" {
		all = sets{"subnets": {claimed.Subnets, strings.Split(subnets, ",")}, "tags": {claimedTags, liveTags}}
	}
	if err := it.compare(s, all); err != nil {
		return err
	}
	// A step that sent a new template has started its roll, or it would have failed.
	if sentNothing := !it.step.Updated || it.step.Rerun; sentNothing && claimed.Refresh.Given && live.V.IsMidRoll() {
		return checkRolling(s, it, live.V)
	}
	// A scaler may have just raised the size, which no update has to wait for.
	wanted, running := min(claimed.Desired, live.V.Group.DesiredCapacity), len(live.V.Current)+len(live.V.Earlier)
	if running < wanted && len(live.V.Earlier) == 0 {
		return fmt.Errorf("%s runs %d of its %d instances%s. Remove the cause, and run `pulumi up` again once "+
			"Auto Scaling has launched them", it.name(), running, wanted, findLaunchError(s, it))
	}
	return nil
}

func checkRolling(s *component.Scope, it subject, live lookup.LiveFleet) error {
	const stale = "has instances of an earlier launch template, and "
	refresh, err := findRefresh(s, it.ID().V)
	switch {
	case isUnderWay(refresh):
		return nil
	case !hasMoved(it.owner, live) && !it.step.Rerun:
		// No unfinished update was to roll them, and somebody may have stopped their roll on purpose.
		warn(s, it, stale+"nothing is seen to replace them%s; run `aws autoscaling start-instance-refresh`",
			it.quoteRefresh(refresh))
		return nil
	case err != nil:
		return fmt.Errorf("%s "+stale+"nothing shows that they are being replaced: %w. "+
			"Mend that, or run `aws autoscaling start-instance-refresh` and wait for it", it.name(), err)
	case !hasMoved(it.owner, live):
		return fmt.Errorf("%s "+stale+"no instance refresh is replacing them%s. "+
			"Remove the cause, and run `aws autoscaling start-instance-refresh`", it.name(), it.quoteRefresh(refresh))
	}
	return fmt.Errorf("%s "+stale+"no instance refresh is replacing them%s. "+
		"Remove the cause, and run `pulumi up` again, which starts one", it.name(), it.quoteRefresh(refresh))
}

// hasMoved reports whether a group has another launch template than the last complete update left it.
func hasMoved(s *component.Scope, live lookup.LiveFleet) bool {
	settled := state.Template.Settled(s)
	isSame := live.Launch.TemplateID == settled.ID.V && live.Launch.Version == strconv.Itoa(settled.Version.V)
	return state.IsNew(s) || settled.ID.Given && !isSame
}

func (it subject) quoteRefresh(refresh awsread.InstanceRefresh) string {
	if refresh.Reason == "" {
		return ""
	}
	return it.quote(awsread.Issue{Code: refresh.Status, Message: refresh.Reason})
}

// findRefresh is zero for a group that has never had one.
func findRefresh(s *component.Scope, group string) (awsread.InstanceRefresh, error) {
	reader, err := lookup.Reader(s)
	if err != nil {
		return awsread.InstanceRefresh{}, err
	}
	refresh, err := reader.LastInstanceRefresh(s.Ctx.Context(), group)
	if errors.Is(err, awsread.ErrNotFound) {
		err = nil
	}
	return refresh, err
}

func isUnderWay(refresh awsread.InstanceRefresh) bool {
	return slices.Contains([]string{"Pending", "InProgress", "Baking"}, refresh.Status)
}

// IsRollStalled reports whether an unfinished update has left a group with instances that nothing is replacing.
func IsRollStalled(s *component.Scope, live lookup.LiveFleet) bool {
	if !live.IsMidRoll() || !hasMoved(s, live) {
		return false
	}
	refresh, err := findRefresh(s, live.Group.Name)
	return err == nil && !isUnderWay(refresh)
}

func observeTemplate(s *component.Scope, it subject) error {
	if !it.doubted {
		return nil
	}
	found := lookup.LaunchTemplate(s, it.ID(), input.Value[string]{})
	if !found.Known() {
		return it.checkExists(found.Meta)
	}
	claimed := component.State[struct {
		Groups     []string `pulumi:"vpcSecurityGroupIds"`
		Interfaces []struct {
			Groups []string `pulumi:"securityGroups"`
		} `pulumi:"networkInterfaces"`
	}](it.Child)
	live := found.V.VpcSecurityGroupIds
	for _, card := range found.V.NetworkInterfaces {
		live = slices.Concat(live, card.SecurityGroups)
	}
	for _, card := range claimed.Interfaces {
		claimed.Groups = append(claimed.Groups, card.Groups...)
	}
	return it.compare(s, sets{"security groups": {claimed.Groups, live}})
}

func observeEndpoint(s *component.Scope, it subject) error {
	if !it.doubted {
		return nil
	}
	found := lookup.EndpointWithID(s, it.ID())
	if !found.Known() {
		return it.checkExists(found.Meta)
	}
	claimed := component.State[struct {
		Subnets []string `pulumi:"subnetIds"`
		Groups  []string `pulumi:"securityGroupIds"`
		Tables  []string `pulumi:"routeTableIds"`
	}](it.Child)
	return it.compare(s, sets{
		"subnets":         {claimed.Subnets, found.V.SubnetIds},
		"security groups": {claimed.Groups, found.V.SecurityGroupIds},
		"route tables":    {claimed.Tables, found.V.RouteTableIds},
	})
}

// Ingress verifies the ranges of a security group's inline rules. The lookup returns no rules, so it asks for each.
func Ingress(s *component.Scope, group component.Child, ranges []string) {
	if !group.ID().Known() || !isDue(s) || !state.AfterFailure(s) || group.Step().Created {
		return
	}
	admitted := slices.DeleteFunc(slices.Clone(ranges), func(cidr string) bool {
		return lookup.Admitting(s, group.ID(), input.Of(cidr)).Absent()
	})
	s.Fail(subject{Child: group, doubted: true}.compare(s, sets{"ingress rules": {ranges, admitted}}))
}
