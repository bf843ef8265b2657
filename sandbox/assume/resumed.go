package assume

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ec2"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/ssm"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// asBefore amends the answers that a stack's state tells better than the sandbox's own account.
var asBefore = map[string]func(store.Query, props.Object) props.Object{
	"getAddonVersion": func(q store.Query, answer props.Object) props.Object {
		key := [2]string{q.Args.Str("addonName"), q.Args.Str("kubernetesVersion")}
		if running := q.Rehearsal.Resumed.Addons[key]; running != "" {
			assumeNothingNewer(q.Store)
			return props.Object{"id": key[0], "version": running}
		}
		return answer
	},
	"getParameter": parameterAsBefore,
	"getAmi": func(q store.Query, answer props.Object) props.Object {
		found := q.Images[answer.Str("id")]
		running, isRunning := runningLike(q.Store, found)
		if !found.Assumed || filterOf(q, "image-id") != "" || !isRunning {
			return answer
		}
		delete(q.Rehearsal.Assumed, store.Identity{ID: found.ID})
		answer.Assign(props.Object{"id": running.ID, "imageId": running.ID})
		return answer
	},
	"getVpc":     defaultVPCAsBefore,
	"getSubnets": defaultSubnetsAsBefore,
	"getVpcEndpointService": func(q store.Query, answer props.Object) props.Object {
		answer.Set("availabilityZones", network.ZonesOf(q.Subnets))
		return answer
	},
}

func assumeNothingNewer(s *store.Store) {
	s.Rehearsal.Assume("", "no image or add-on", "is newer than those that the stack runs")
}

// runningLike finds the image that a group runs in place of one of the sandbox's.
func runningLike(s *store.Store, like store.Image) (_ store.Image, isRunning bool) {
	for _, image := range s.Rehearsal.Resumed.Images {
		if image.OS == like.OS && image.Arch == like.Arch && image.Version == like.Version &&
			image.Flavor == like.Flavor {
			assumeNothingNewer(s)
			return image, true
		}
	}
	return store.Image{}, false
}

// IsSameImage tells whether the image that a program has looked up for a template may be the one that this has.
// A state does not say which image an ID is, and a group may be older than its cluster.
func IsSameImage(s *store.Store, recordedID, foundID string) bool {
	recorded, found := s.Images[recordedID], s.Images[foundID]
	isGuess := isAssumed(s, "", recordedID) && slices.Contains(s.Rehearsal.Resumed.Images, recorded)
	return isGuess && !found.Assumed && found.OS == recorded.OS && found.Arch == recorded.Arch &&
		found.Version <= recorded.Version
}

var versionField = regexp.MustCompile(`(release|image)_version$`)

func parameterAsBefore(q store.Query, answer props.Object) props.Object {
	name := q.Args.Str("name")
	q.Args = props.Object{"name": versionField.ReplaceAllString(name, "image_id")}
	stock, err := ssm.GetParameter(q)
	if err != nil {
		return answer
	}
	value := q.Rehearsal.Resumed.Releases[stock.Str("value")]
	if !versionField.MatchString(name) {
		running, _ := runningLike(q.Store, q.Images[stock.Str("value")])
		value = running.ID
	}
	value = cmp.Or(value, answer.Str("value"))
	answer.Assign(props.Object{"value": value, "insecureValue": value})
	return answer
}

// takeForDefault takes the VPC of the stack's cluster for the default one, whose subnets are public.
func takeForDefault(s *store.Store) (vpcID string, subnetIDs []string) {
	vpcID = cmp.Or(s.Rehearsal.Resumed.VPC, guessedVPC(s))
	for i, subnet := range s.Subnets {
		if subnet.VPC == vpcID {
			subnetIDs = append(subnetIDs, subnet.ID)
			if isAssumed(s, kinds.VPCSubnet, subnet.ID) {
				Public(s, &s.Subnets[i])
			}
		}
	}
	return vpcID, subnetIDs
}

func defaultVPCAsBefore(q store.Query, answer props.Object) props.Object {
	if q.Args.Bool("default") {
		if id, _ := takeForDefault(q.Store); id != "" {
			q.Args = props.Object{"id": id}
			answer, _ = ec2.GetVpc(q) // It has just been found.
			answer["default"] = true
		}
	}
	return answer
}

func defaultSubnetsAsBefore(q store.Query, answer props.Object) props.Object {
	if filterOf(q, "default-for-az") == "true" && len(q.Args.Objs("filters")) == 1 {
		if id, subnetIDs := takeForDefault(q.Store); id != "" {
			answer.Set("ids", subnetIDs)
		}
	}
	return answer
}

// Public has an assumed subnet lead to an internet gateway.
func Public(s *store.Store, subnet *store.Subnet) {
	subnet.Routes, subnet.MapPublicIP = network.PublicRoutes, true
	s.Rehearsal.Assume(kinds.VPCSubnet, subnet.ID, "is a public subnet that gives out public addresses")
}

// subnetsAsBefore answers a search by tags, which neither a state nor a saved file has, from the words in it.
func subnetsAsBefore(q store.Query, vpcID string) (ids []string) {
	search := strings.ToLower(props.Encode(q.Args))
	wantsPrivate := slices.ContainsFunc([]string{"private", "internal"}, func(word string) bool {
		return strings.Contains(search, word)
	})
	wantsPublic := strings.Contains(search, "public") || strings.Contains(search, "role/elb")
	for _, subnet := range q.Subnets {
		if subnet.VPC == vpcID && (wantsPrivate == wantsPublic || wantsPublic == network.IsPublic(q.Store, subnet)) {
			ids = append(ids, subnet.ID)
		}
	}
	if len(ids) > 0 {
		q.Rehearsal.Assume("", "a search for subnets", "finds "+strings.Join(ids, ", "))
	}
	return ids
}

// DecidesJoining tells the few kinds in Kubernetes that a rehearsal models: aws-auth, and some charts.
func DecidesJoining(kind kinds.Kind) bool {
	return kind == kinds.ConfigMap || kind == kinds.ConfigMapPatch || kind == kinds.HelmRelease
}

var cniChart = props.Matching(`(.*/)?(cilium|tigera-operator|antrea)`)

// IsCNI goes by the name of a chart.
func IsCNI(chart string) bool { return cniChart.MatchString(chart) }
