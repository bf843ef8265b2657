package kinds

// Trigger says which changes of an attribute replace its resource.
type Trigger string

// The changes that can force a replacement.
const (
	// OnChange is any change.
	OnChange Trigger = "change"
	// OnNewValue is any change but dropping the attribute.
	OnNewValue Trigger = "new value"
	// OnceSet is any change but setting the attribute for the first time.
	OnceSet Trigger = "change once set"
	// OnRemoval is dropping the attribute.
	OnRemoval Trigger = "removal"
)

// Replacements lists, by the dotted path of a Pulumi input, the changes that replace a resource. A path covers
// everything below it. Any other change is an update in place. A ConfigMap's data is the one exception: it is
// updated in place under a provider with enableConfigMapMutable.
var Replacements = map[Kind]map[string]Trigger{
	Role:                  {"name": OnChange, "namePrefix": OnChange, "path": OnChange},
	RolePolicy:            {"name": OnChange, "namePrefix": OnChange, "role": OnChange},
	RolePolicyAttachment:  {"role": OnChange, "policyArn": OnChange},
	Policy:                {"name": OnChange, "namePrefix": OnChange, "path": OnChange, "description": OnChange},
	InstanceProfile:       {"name": OnChange, "namePrefix": OnChange, "path": OnChange},
	OpenIDConnectProvider: {"url": OnChange},

	SecurityGroup: {"name": OnChange, "namePrefix": OnChange, "description": OnChange, "vpcId": OnChange},
	SecurityGroupRule: {
		"securityGroupId": OnChange, "type": OnChange, "protocol": OnChange, "fromPort": OnChange, "toPort": OnChange,
		"cidrBlocks": OnChange, "ipv6CidrBlocks": OnChange, "prefixListIds": OnChange, "self": OnChange,
		"sourceSecurityGroupId": OnChange,
	},
	LaunchTemplate: {"name": OnChange, "namePrefix": OnChange},
	KeyPair:        {"keyName": OnChange, "keyNamePrefix": OnChange, "publicKey": OnChange},
	PlacementGroup: {"name": OnChange, "strategy": OnChange, "partitionCount": OnChange, "spreadLevel": OnChange},
	EC2Tag:         {"resourceId": OnChange, "key": OnChange},

	VPC:         {"cidrBlock": OnChange},
	VPCRange:    {"vpcId": OnChange, "cidrBlock": OnChange},
	VPCSubnet:   {"vpcId": OnChange, "cidrBlock": OnChange, "availabilityZone": OnChange},
	NATGateway:  {"subnetId": OnChange, "allocationId": OnChange, "connectivityType": OnChange},
	RouteTable:  {"vpcId": OnChange},
	Route:       {"routeTableId": OnChange, "destinationCidrBlock": OnChange, "destinationIpv6CidrBlock": OnChange},
	IngressRule: {"securityGroupId": OnChange},
	EgressRule:  {"securityGroupId": OnChange},

	GroupAssociation: {"securityGroupId": OnChange, "vpcId": OnChange},

	InternetGateway:    {},
	MainRouteTable:     {},
	DefaultRouteTable:  {"defaultRouteTableId": OnChange},
	PolicyAttachment:   {"name": OnChange, "policyArn": OnChange},
	ExclusivePolicies:  {"roleName": OnChange},
	GatewayAttachment:  {"vpcId": OnChange, "internetGatewayId": OnChange},
	EndpointRouteTable: {"vpcEndpointId": OnChange, "routeTableId": OnChange},
	EndpointSubnet:     {"vpcEndpointId": OnChange, "subnetId": OnChange},

	RouteTableAssociation: {"subnetId": OnChange},
	VPCEndpoint:           {"vpcId": OnChange, "serviceName": OnChange, "vpcEndpointType": OnChange},

	NetworkACL:            {"vpcId": OnChange},
	DefaultNetworkACL:     {"defaultNetworkAclId": OnChange},
	NetworkACLAssociation: {"networkAclId": OnChange, "subnetId": OnChange},
	NetworkACLRule: {
		"networkAclId": OnChange, "ruleNumber": OnChange, "egress": OnChange, "protocol": OnChange,
		"ruleAction": OnChange, "cidrBlock": OnChange, "ipv6CidrBlock": OnChange, "fromPort": OnChange,
		"toPort": OnChange,
	},
	DHCPOptions:     {"domainName": OnChange, "domainNameServers": OnChange, "ntpServers": OnChange},
	DHCPAssociation: {"vpcId": OnChange},
	ElasticIP:       {"address": OnChange, "publicIpv4Pool": OnChange},
	DefaultEBSKey:   {"keyArn": OnChange},
	EBSEncryption:   {},

	Queue:       {"name": OnChange, "namePrefix": OnChange},
	QueuePolicy: {"queueUrl": OnChange},
	EventRule:   {"name": OnChange, "namePrefix": OnChange},
	EventTarget: {"rule": OnChange, "targetId": OnChange},

	AutoScalingGroup: {"name": OnChange, "namePrefix": OnChange, "initialLifecycleHooks": OnChange},
	AutoScalingTag:   {"autoscalingGroupName": OnChange, "tag.key": OnChange},
	LifecycleHook:    {"name": OnChange},

	Cluster: {
		"name": OnChange, "roleArn": OnChange, "bootstrapSelfManagedAddons": OnChange,
		"accessConfig.bootstrapClusterCreatorAdminPermissions": OnChange,
		"kubernetesNetworkConfig.ipFamily":                     OnChange,
		"kubernetesNetworkConfig.serviceIpv4Cidr":              OnChange,
		"outpostConfig.controlPlaneInstanceType":               OnChange,
		"outpostConfig.controlPlanePlacement":                  OnChange,
		"remoteNetworkConfig":                                  OnChange,
		"computeConfig.nodeRoleArn":                            OnceSet,
		"encryptionConfig":                                     OnRemoval,
	},
	NodeGroup: {
		"clusterName": OnChange, "nodeGroupName": OnChange, "nodeGroupNamePrefix": OnChange, "nodeRoleArn": OnChange,
		"subnetIds": OnChange, "amiType": OnChange, "capacityType": OnChange, "diskSize": OnChange,
		"instanceTypes": OnChange, "remoteAccess": OnChange,
		"launchTemplate.id": OnNewValue, "launchTemplate.name": OnNewValue,
	},
	Addon:       {"clusterName": OnChange, "addonName": OnChange, "namespaceConfig": OnChange},
	AccessEntry: {"clusterName": OnChange, "principalArn": OnChange, "type": OnChange},
	AccessPolicyAssociation: {
		"clusterName": OnChange, "principalArn": OnChange, "policyArn": OnChange, "accessScope": OnChange,
	},
	FargateProfile: {
		"clusterName": OnChange, "fargateProfileName": OnChange, "podExecutionRoleArn": OnChange,
		"selectors": OnChange, "subnetIds": OnChange,
	},
	PodIdentityAssociation: {"clusterName": OnChange, "namespace": OnChange, "serviceAccount": OnChange},
	IdentityProviderConfig: {"clusterName": OnChange, "oidc": OnChange},
	Capability: {
		"clusterName": OnChange, "capabilityName": OnChange, "type": OnChange,
		"configuration.argoCd.namespace": OnNewValue, "configuration.argoCd.awsIdc": OnNewValue,
	},

	KMSKey: {
		"customKeyStoreId": OnChange, "customerMasterKeySpec": OnChange, "keyUsage": OnChange,
		"multiRegion": OnChange, "xksKeyId": OnChange,
	},
	KMSKeyPolicy: {},
	KMSAlias:     {"name": OnChange, "namePrefix": OnChange},
	KMSGrant:     {"keyId": OnChange, "granteePrincipal": OnChange, "operations": OnChange},
	LogGroup:     {"name": OnChange, "namePrefix": OnChange, "logGroupClass": OnChange},

	ConfigMap: {
		"metadata.name": OnChange, "metadata.namespace": OnChange, "data": OnChange, "binaryData": OnChange,
	},
	StorageClass:   {"metadata.name": OnChange, "parameters": OnChange, "provisioner": OnChange},
	ConfigMapPatch: {"metadata.name": OnChange, "metadata.namespace": OnChange},
	Namespace:      {"metadata.name": OnChange},
	HelmRelease:    {"name": OnChange, "namespace": OnChange},
	DaemonSetPatch: {"metadata.name": OnChange, "metadata.namespace": OnChange},
}

func (t Trigger) Fires(wasSet, isSet bool) bool {
	switch t {
	case OnNewValue:
		return isSet
	case OnceSet:
		return wasSet
	case OnRemoval:
		return wasSet && !isSet
	default:
		return true
	}
}
