package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// filterPaths says where each of EC2's filters looks in a described resource.
var filterPaths = map[string]string{
	"vpc-id": "vpcId", "subnet-id": "subnetId", "state": "state",
	"is-default": "default", "default-for-az": "defaultForAz", "map-public-ip-on-launch": "mapPublicIpOnLaunch",
	"availability-zone": "availabilityZone", "availability-zone-id": "availabilityZoneId",
	"route-table-id":        "routeTableId",
	"association.subnet-id": "associations.*.subnetId", "association.main": "associations.*.main",
	"route.gateway-id": "routes.*.gatewayId", "image-id": "imageId", "name": "name", "architecture": "architecture",
	"instance-type": "instanceType", "location": "location", "launch-template-name": "name",
	"tag:aws:autoscaling:groupName": "groupName", "tag:eks:nodegroup-name": "nodeGroupName",
	"service-name": "serviceName", "instance-state-name": "instanceState",
	"tag-key": "tagKeys.*", "iam-instance-profile.arn": "profileArn",
	"tag:aws:ec2launchtemplate:id": "templateId", "tag:aws:ec2launchtemplate:version": "templateVersion",
}

// selectFrom keeps what matches the query's filters and its plain arguments, which are given with their paths.
func (q query) selectFrom(described []Object, arguments map[string]string) ([]Object, error) {
	keep := func(path string, patterns []string) {
		described = slices.DeleteFunc(described, func(item Object) bool {
			return !slices.ContainsFunc(item.clone().All(path), func(value any) bool {
				matches := func(pattern string) bool { return wildcard(pattern, fmt.Sprint(value)) }
				return slices.ContainsFunc(patterns, matches)
			})
		})
	}
	keepTagged := func(key string, patterns ...string) {
		described = slices.DeleteFunc(described, func(item Object) bool {
			value, tagged := item.clone().Map("tags")[key]
			matches := func(pattern string) bool { return wildcard(pattern, value) }
			return !tagged || !slices.ContainsFunc(patterns, matches)
		})
	}
	for key, value := range q.args.Map("tags") {
		keepTagged(key, value)
	}
	for _, filter := range q.args.Objs("filters") {
		path, ok := filterPaths[filter.Str("name")]
		if key, isTag := strings.CutPrefix(filter.Str("name"), "tag:"); !ok && isTag {
			keepTagged(key, filter.Strs("values")...)
			continue
		}
		if !ok {
			return nil, refuse("InvalidParameterValue",
				"The filter '%s' is invalid, or unknown to the sandbox", filter.Str("name"))
		}
		keep(path, filter.Strs("values"))
	}
	for argument, path := range arguments {
		if q.args.Has(argument) {
			keep(path, []string{fmt.Sprint(q.args[argument])})
		}
	}
	return described, nil
}

// selectOne fails as a singular data source does, with `none` when nothing matches.
func (q query) selectOne(described []Object, arguments map[string]string, none string) (Object, error) {
	found, err := q.selectFrom(described, arguments)
	switch {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return nil, errors.New(none)
	case len(found) > 1:
		return nil, errors.New("multiple results matched; use additional constraints to reduce matches to a single one")
	}
	return found[0], nil
}

func (q query) selectIDs(described []Object, arguments map[string]string) (Object, error) {
	found, err := q.selectFrom(described, arguments)
	return Object{"ids": Object{"found": found}.clone().All("found.*.id")}, err
}

func getVpc(q query) (Object, error) {
	var described []Object
	for _, v := range q.vpcs {
		var ranges []Object
		for _, cidr := range append([]string{v.cidr}, v.moreCIDRs...) {
			ranges = append(ranges, Object{"cidrBlock": cidr, "state": "associated"})
		}
		described = append(described, Object{
			"id": v.id, "vpcId": v.id, "arn": q.arn("ec2", q.Region, "vpc/"+v.id), "ownerId": q.account,
			"default": v.id == DefaultVPC, "state": "available", "mainRouteTableId": mainRouteTable(v),
			"cidrBlock": v.cidr, "ipv6CidrBlock": v.ipv6CIDR, "cidrBlockAssociations": ranges,
			"enableDnsHostnames": !v.noHostnames, "enableDnsSupport": !v.noDNS, "tags": v.tags,
		})
	}
	arguments := map[string]string{"id": "id", "default": "default", "cidrBlock": "cidrBlock"}
	return q.selectOne(described, arguments, "no matching EC2 VPC found")
}

func (s *Sandbox) describeSubnets() []Object {
	var described []Object
	for _, n := range s.subnets {
		described = append(described, Object{
			"id": n.ID, "subnetId": n.ID, "arn": s.arn("ec2", s.Region, "subnet/"+n.ID), "ownerId": s.account,
			"vpcId": n.VPC, "state": "available",
			"availabilityZone": n.Zone, "availabilityZoneId": n.ZoneID, "defaultForAz": n.DefaultForZone,
			"cidrBlock": n.CIDR, "ipv6CidrBlock": n.IPv6CIDR, "assignIpv6AddressOnCreation": n.IPv6CIDR != "",
			"mapPublicIpOnLaunch": n.MapPublicIP, "availableIpAddressCount": 4091, "tags": n.tags,
		})
	}
	return described
}

func getSubnets(q query) (Object, error) { return q.selectIDs(q.describeSubnets(), nil) }

func getSubnet(q query) (Object, error) {
	arguments := map[string]string{}
	names := []string{"id", "vpcId", "availabilityZone", "availabilityZoneId", "cidrBlock", "defaultForAz"}
	for _, name := range names {
		arguments[name] = name
	}
	return q.selectOne(q.describeSubnets(), arguments, "no matching EC2 Subnet found")
}

// getAvailabilityZones passes over its filters, which programs use to leave out Local Zones.
func getAvailabilityZones(q query) (Object, error) {
	var names, ids []string
	for i, letter := range zoneLetters[:3] {
		name, id := q.provider.Region+string(letter), q.zoneID(i)
		if !overlap([]string{name, id}, append(q.args.Strs("excludeNames"), q.args.Strs("excludeZoneIds")...)) {
			names, ids = append(names, name), append(ids, id)
		}
	}
	return Object{"names": names, "zoneIds": ids, "groupNames": []string{q.provider.Region}}, nil
}

func mainRouteTable(v vpc) string { return cmp.Or(v.mainTable, "rtb-"+digest(17, v.id)) }

// describeRouteTables gives subnets with the same routes one table. Like the data source, it omits local routes.
func (s *Sandbox) describeRouteTables() []Object {
	tables := map[string]Object{}
	associate := func(id, vpcID string, routes []Object, association Object) {
		if tables[id] == nil {
			tables[id] = Object{"id": id, "routeTableId": id, "vpcId": vpcID, "routes": routes, "ownerId": s.account}
		}
		association["routeTableId"] = id
		tables[id].Set("associations", append(tables[id].Objs("associations"), association))
	}
	for _, v := range s.vpcs {
		associate(mainRouteTable(v), v.id, v.mainRoutes, Object{"main": true})
	}
	for _, n := range s.subnets {
		if n.Routes != nil {
			associate(s.routeTableOf(n), n.VPC, n.Routes, Object{"main": false, "subnetId": n.ID})
		}
	}
	var described []Object
	for _, id := range sortedKeys(tables) {
		described = append(described, tables[id])
	}
	return described
}

func getRouteTables(q query) (Object, error) {
	return q.selectIDs(q.describeRouteTables(), map[string]string{"vpcId": "vpcId"})
}

func getRouteTable(q query) (Object, error) {
	arguments := map[string]string{
		"vpcId":        "vpcId",
		"routeTableId": "routeTableId",
		"subnetId":     "associations.*.subnetId",
	}
	const none = "query returned no results. Please change your search criteria and try again"
	return q.selectOne(q.describeRouteTables(), arguments, none)
}

func getAmi(q query) (Object, error) {
	q.registerOlder()
	var described []Object
	for _, i := range q.images {
		alias, owners := "amazon", q.args.Strs("owners")
		if i.Owner == q.account {
			alias = "self"
		}
		otherOwner := len(owners) > 0 && !overlap(owners, []string{i.Owner, alias})
		if otherOwner || i.Deprecated && !q.args.Bool("includeDeprecated") {
			continue
		}
		var disks []Object
		for _, device := range i.devices() {
			ebs := Object{"volume_size": "20", "volume_type": "gp3", "encrypted": "false"}
			disks = append(disks, Object{"deviceName": device, "ebs": ebs})
		}
		image := Object{
			"id": i.ID, "imageId": i.ID, "name": i.Name, "description": i.description(),
			"ownerId": i.Owner, "state": "available",
			"architecture": i.Arch, "platformDetails": "Linux/UNIX",
			"rootDeviceName": i.RootDevice, "rootDeviceType": "ebs", "blockDeviceMappings": disks,
		}
		if i.Owner != q.account {
			image.assign(Object{"imageOwnerAlias": alias, "public": true})
		}
		if i.OS == "Windows" {
			image.assign(Object{"platform": "windows", "platformDetails": "Windows"})
		}
		described = append(described, image)
	}
	const none = "Your query returned no results. Please change your search criteria and try again."
	return q.selectOne(described, nil, none)
}

func getInstanceType(q query) (Object, error) {
	t, err := describeInstanceType(q.args.Str("instanceType"))
	if err != nil {
		return nil, fmt.Errorf("reading EC2 Instance Type: %w", err)
	}
	described := Object{
		"id": t.name, "supportedArchitectures": []string{t.arch}, "hypervisor": t.hypervisor, "ipv6Supported": true,
		"efaSupported": t.efaCards > 0, "efaMaximumInterfaces": t.efaCards, "maximumNetworkCards": max(t.efaCards, 1),
		"defaultVcpus": 2, "memorySize": 8192, "maximumNetworkInterfaces": 3, "maximumIpv4AddressesPerInterface": 10,
	}
	if t.gpuMaker != "" {
		described["gpuses"] = []Object{{"manufacturer": t.gpuMaker, "count": 1}}
	}
	if t.hasDisks {
		described.assign(Object{"instanceStorageSupported": true, "totalInstanceStorage": 250})
	}
	if t.neuron {
		described["neuronDevices"] = []Object{{"count": 1}}
	}
	return described, nil
}

// getInstanceTypeOfferings needs an instance-type filter, since the sandbox has no list of all types.
func getInstanceTypeOfferings(q query) (Object, error) {
	var offerings []Object
	offered := map[string]bool{}
	for _, name := range q.args.Strs("filters.*.values") {
		t, err := describeInstanceType(name)
		for _, subnet := range q.subnets {
			byType := map[any]string{"availability-zone": subnet.Zone, "availability-zone-id": subnet.ZoneID}
			location := byType[q.args["locationType"]]
			if location == "" {
				location = q.Region
			}
			if key := name + " " + location; err == nil && t.offeredIn(subnet) && !offered[key] {
				offered[key] = true
				offerings = append(offerings, Object{"instanceType": name, "location": location})
			}
		}
	}
	found, err := q.selectFrom(offerings, nil)
	all := Object{"found": found}.clone()
	return Object{"instanceTypes": all.All("found.*.instanceType"), "locations": all.All("found.*.location")}, err
}

// getLaunchTemplate always describes the latest version.
func getLaunchTemplate(q query) (Object, error) {
	var described []Object
	for _, r := range q.all(LaunchTemplate) {
		described = append(described, r.State)
	}
	arguments := map[string]string{"id": "id", "name": "name"}
	return q.selectOne(described, arguments, "no matching EC2 Launch Template found")
}
