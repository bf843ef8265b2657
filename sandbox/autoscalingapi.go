package sandbox

import (
	"cmp"
	"slices"
	"strconv"
	"time"
)

// requestedFleet finds the Auto Scaling group that a request names.
func (q query) requestedFleet() (fleet, error) {
	name := q.args.Str("AutoScalingGroupName")
	for _, f := range q.fleets() {
		if f.scaling.ID == name && q.inRegion(f.owner.Kind, f.owner.ID) != nil {
			return f, nil
		}
	}
	return fleet{}, refuse("ValidationError", "AutoScalingGroup name not found - %s", name)
}

func timestamp(at time.Time) string { return at.UTC().Format("2006-01-02T15:04:05.000Z") }

// newestFirst orders what Auto Scaling lists, and keeps as many as the request asks for.
func (q query) newestFirst(items []Object) []Object {
	slices.SortStableFunc(items, func(a, b Object) int { return cmp.Compare(b.Str("StartTime"), a.Str("StartTime")) })
	if most, err := strconv.Atoi(q.args.Str("MaxRecords")); err == nil && most > 0 {
		return items[:min(most, len(items))]
	}
	return items
}

// describeScalingActivities lists the launch of each live instance, and the latest launch that failed.
func describeScalingActivities(q query) (Object, error) {
	f, err := q.requestedFleet()
	if err != nil {
		return nil, err
	}
	activities := []Object{}
	add := func(at time.Time, status, description string) Object {
		activities = append(activities, Object{
			"ActivityId": uuid(f.scaling.ID, description), "AutoScalingGroupName": f.scaling.ID,
			"StartTime": timestamp(at), "EndTime": timestamp(at), "Progress": 100, "StatusCode": status,
			"Description": description,
			"Cause":       "An instance was started in response to a difference between desired and actual capacity",
		})
		return activities[len(activities)-1]
	}
	for _, machine := range f.instances {
		add(machine.launched, "Successful", "Launching a new EC2 instance: "+machine.id)
	}
	cause, at := cmp.Or(f.broken, f.owner.cause), f.owner.failedAt
	if len(f.instances) < f.Size { // Auto Scaling keeps trying.
		at = q.tick()
	}
	// Nodes that do not join were launched without fault.
	if cause != nil && !at.IsZero() && coded(cause, "").code != "NodeCreationFailure" {
		reason := coded(cause, "").message
		add(at, "Failed", "Launching a new EC2 instance.  Status Reason: "+reason)["StatusMessage"] = reason
	}
	return Object{"Activities": q.newestFirst(activities)}, nil
}

func describeInstanceRefreshes(q query) (Object, error) {
	f, err := q.requestedFleet()
	if err != nil {
		return nil, err
	}
	refreshes := []Object{}
	for i, started := range f.owner.refreshes {
		refresh := Object{
			"InstanceRefreshId": uuid(f.scaling.State["arn"], i), "AutoScalingGroupName": f.scaling.ID,
			"StartTime": timestamp(started), "Status": "Successful", "PercentageComplete": 100, "InstancesToUpdate": 0,
		}
		isReplaced := func(machine ec2Instance) bool { return machine.roll > i }
		if left := len(slices.DeleteFunc(slices.Clone(f.instances), isReplaced)); left > 0 {
			refresh.assign(Object{"Status": "InProgress", "PercentageComplete": 0, "InstancesToUpdate": left})
			if i < len(f.owner.refreshes)-1 { // The provider cancels a refresh to start the next.
				refresh["Status"] = "Cancelled"
			}
		}
		refreshes = append(refreshes, refresh)
	}
	return Object{"InstanceRefreshes": q.newestFirst(refreshes)}, nil
}
