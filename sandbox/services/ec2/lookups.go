package ec2

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/machines"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/network"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func GetVpc(q store.Query) (props.Object, error) {
	var described []props.Object
	for _, v := range q.VPCs {
		var ranges []props.Object
		for _, cidr := range append([]string{v.CIDR}, v.MoreCIDRs...) {
			ranges = append(ranges, props.Object{"cidrBlock": cidr, "state": "associated"})
		}
		described = append(described, props.Object{
			"id": v.ID, "vpcId": v.ID, "arn": q.ARN("ec2", q.Region, "vpc/"+v.ID), "ownerId": q.Account,
			"default": v.ID == network.DefaultVPC, "state": "available", "mainRouteTableId": network.MainRouteTable(v),
			"cidrBlock": v.CIDR, "ipv6CidrBlock": v.IPv6CIDR, "cidrBlockAssociations": ranges,
			"enableDnsHostnames": !v.NoHostnames, "enableDnsSupport": !v.NoDNS, "tags": v.Tags,
		})
	}
	arguments := map[string]string{"id": "id", "default": "default", "cidrBlock": "cidrBlock"}
	return selectOne(q, described, arguments, "no matching EC2 VPC found")
}

func describeSubnets(s *store.Store) []props.Object {
	var described []props.Object
	view := observe.Now(s)
	for _, n := range s.Subnets {
		described = append(described, props.Object{
			"id": n.ID, "subnetId": n.ID, "arn": s.ARN("ec2", s.Region, "subnet/"+n.ID), "ownerId": s.Account,
			"vpcId": n.VPC, "state": "available",
			"availabilityZone": n.Zone, "availabilityZoneId": n.ZoneID, "defaultForAz": n.DefaultForZone,
			"cidrBlock": n.CIDR, "ipv6CidrBlock": n.IPv6CIDR, "assignIpv6AddressOnCreation": n.IPv6CIDR != "",
			"mapPublicIpOnLaunch": n.MapPublicIP, "availableIpAddressCount": view.FreeAddresses(n), "tags": n.Tags,
		})
	}
	return described
}

func GetSubnets(q store.Query) (props.Object, error) {
	return SelectIDs(q, describeSubnets(q.Store), nil)
}

func GetSubnet(q store.Query) (props.Object, error) {
	arguments := map[string]string{}
	names := []string{"id", "vpcId", "availabilityZone", "availabilityZoneId", "cidrBlock", "defaultForAz"}
	for _, name := range names {
		arguments[name] = name
	}
	return selectOne(q, describeSubnets(q.Store), arguments, "no matching EC2 Subnet found")
}

// GetAvailabilityZones passes over its filters, which programs use to leave out Local Zones.
func GetAvailabilityZones(q store.Query) (props.Object, error) {
	var names, ids []string
	for i, letter := range network.ZoneLetters[:3] {
		name, id := q.Provider.Region+string(letter), network.ZoneID(q.Store, i)
		if !props.Overlap([]string{name, id}, append(q.Args.Strs("excludeNames"), q.Args.Strs("excludeZoneIds")...)) {
			names, ids = append(names, name), append(ids, id)
		}
	}
	return props.Object{"names": names, "zoneIds": ids, "groupNames": []string{q.Provider.Region}}, nil
}

// DescribeRouteTables gives subnets with the same routes one table. Like the data source, it omits local routes.
func DescribeRouteTables(s *store.Store) []props.Object {
	tables := map[string]props.Object{}
	associate := func(id, vpcID string, routes []props.Object, association props.Object) {
		if tables[id] == nil {
			tables[id] = props.Object{
				"id": id, "routeTableId": id, "vpcId": vpcID, "routes": routes, "ownerId": s.Account,
			}
		}
		association["routeTableId"] = id
		tables[id].Set("associations", append(tables[id].Objs("associations"), association))
	}
	for _, v := range s.VPCs {
		associate(network.MainRouteTable(v), v.ID, v.MainRoutes, props.Object{"main": true})
	}
	for _, n := range s.Subnets {
		if n.Routes != nil {
			associate(network.RouteTableOf(s, n), n.VPC, n.Routes, props.Object{"main": false, "subnetId": n.ID})
		}
	}
	var described []props.Object
	for _, id := range props.SortedKeys(tables) {
		described = append(described, tables[id])
	}
	return described
}

func GetRouteTables(q store.Query) (props.Object, error) {
	return SelectIDs(q, DescribeRouteTables(q.Store), map[string]string{"vpcId": "vpcId"})
}

func GetRouteTable(q store.Query) (props.Object, error) {
	arguments := map[string]string{
		"vpcId":        "vpcId",
		"routeTableId": "routeTableId",
		"subnetId":     "associations.*.subnetId",
	}
	const none = "query returned no results. Please change your search criteria and try again"
	return selectOne(q, DescribeRouteTables(q.Store), arguments, none)
}

func GetAmi(q store.Query) (props.Object, error) {
	machines.RegisterOlder(q.Store)
	var described []props.Object
	for _, i := range q.Images {
		alias, owners := "amazon", q.Args.Strs("owners")
		if i.Owner == q.Account {
			alias = "self"
		}
		otherOwner := len(owners) > 0 && !props.Overlap(owners, []string{i.Owner, alias})
		if otherOwner || q.Gone[i.ID] || i.Deprecated && !q.Args.Bool("includeDeprecated") {
			continue
		}
		var disks []props.Object
		for _, device := range i.Devices() {
			ebs := props.Object{"volume_size": "20", "volume_type": "gp3", "encrypted": "false"}
			disks = append(disks, props.Object{"deviceName": device, "ebs": ebs})
		}
		image := props.Object{
			"id": i.ID, "imageId": i.ID, "name": i.Name, "description": i.Description(),
			"ownerId": i.Owner, "state": "available",
			"architecture": i.Arch, "platformDetails": "Linux/UNIX",
			"rootDeviceName": i.RootDevice, "rootDeviceType": "ebs", "blockDeviceMappings": disks,
		}
		if i.Owner != q.Account {
			image.Assign(props.Object{"imageOwnerAlias": alias, "public": true})
		}
		if i.OS == "Windows" {
			image.Assign(props.Object{"platform": "windows", "platformDetails": "Windows"})
		}
		described = append(described, image)
	}
	const none = "Your query returned no results. Please change your search criteria and try again."
	return selectOne(q, described, nil, none)
}

func GetInstanceType(q store.Query) (props.Object, error) {
	t, err := machines.DescribeInstanceType(q.Args.Str("instanceType"))
	if err != nil {
		return nil, fmt.Errorf("reading EC2 Instance Type: %w", err)
	}
	described := props.Object{
		"id": t.Name, "supportedArchitectures": []string{t.Arch}, "hypervisor": t.Hypervisor, "ipv6Supported": true,
		"efaSupported": t.EFACards > 0, "efaMaximumInterfaces": t.EFACards, "maximumNetworkCards": max(t.EFACards, 1),
		"defaultVcpus": 2, "memorySize": 8192, "maximumNetworkInterfaces": 3, "maximumIpv4AddressesPerInterface": 10,
	}
	if t.GPUMaker != "" {
		described["gpuses"] = []props.Object{{"manufacturer": t.GPUMaker, "count": 1}}
	}
	if t.HasDisks {
		described.Assign(props.Object{"instanceStorageSupported": true, "totalInstanceStorage": 250})
	}
	if t.Neuron {
		described["neuronDevices"] = []props.Object{{"count": 1}}
	}
	return described, nil
}

// GetInstanceTypeOfferings needs an instance-type filter, since the sandbox has no list of all types.
func GetInstanceTypeOfferings(q store.Query) (props.Object, error) {
	var offerings []props.Object
	offered := map[string]bool{}
	for _, name := range q.Args.Strs("filters.*.values") {
		t, err := machines.DescribeInstanceType(name)
		for _, subnet := range q.Subnets {
			byType := map[any]string{"availability-zone": subnet.Zone, "availability-zone-id": subnet.ZoneID}
			location := byType[q.Args["locationType"]]
			if location == "" {
				location = q.Region
			}
			if key := name + " " + location; err == nil && t.OfferedIn(subnet) && !offered[key] {
				offered[key] = true
				offerings = append(offerings, props.Object{"instanceType": name, "location": location})
			}
		}
	}
	found, err := selectFrom(q, offerings, nil)
	all := props.Object{"found": found}.Clone()
	return props.Object{"instanceTypes": all.All("found.*.instanceType"), "locations": all.All("found.*.location")}, err
}

// GetLaunchTemplate always describes the latest version.
func GetLaunchTemplate(q store.Query) (props.Object, error) {
	var described []props.Object
	for _, r := range q.All(kinds.LaunchTemplate) {
		described = append(described, r.State)
	}
	arguments := map[string]string{"id": "id", "name": "name"}
	return selectOne(q, described, arguments, "no matching EC2 Launch Template found")
}

func GetSecurityGroup(q store.Query) (props.Object, error) {
	group := q.Get(kinds.SecurityGroup, q.Args.Str("id"))
	isUnmet := func(filter props.Object) bool {
		return !slices.ContainsFunc(group.State.Objs("ingress"), func(rule props.Object) bool {
			isOfRanges := filter.Str("name") == "ip-permission.cidr"
			return isOfRanges && slices.Contains(rule.Strs("cidrBlocks"), filter.Str("values.0"))
		})
	}
	if group == nil || slices.ContainsFunc(q.Args.Objs("filters"), isUnmet) {
		return nil, errors.New("no matching EC2 Security Group found")
	}
	return group.State.Clone(), nil
}
