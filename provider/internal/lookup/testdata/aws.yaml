# What AWS answers about the account that conformance_world_test.go builds in the sandbox. Elements and error codes
# are those of each service's API reference. ${name} is an ID that the sandbox chose. The first match wins.

# STS and IAM
- to: sts Action=GetCallerIdentity
  body: |
    <GetCallerIdentityResponse><GetCallerIdentityResult>
      <Arn>arn:aws:sts::210987654321:assumed-role/deployer/session</Arn><UserId>AROAEXAMPLEDEPLOYER01:session</UserId><Account>210987654321</Account>
    </GetCallerIdentityResult></GetCallerIdentityResponse>
- to: iam Action=GetRole&RoleName=nodes&
  body: |
    <GetRoleResponse><GetRoleResult><Role>
      <Path>/team/</Path><RoleName>nodes</RoleName><RoleId>AROAEXAMPLENODES00001</RoleId>
      <Arn>arn:aws:iam::210987654321:role/team/nodes</Arn><CreateDate>2026-03-04T05:06:07Z</CreateDate>
      <AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Effect%22%3A%22Allow%22%2C%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%7D</AssumeRolePolicyDocument>
      <MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/>
    </Role></GetRoleResult></GetRoleResponse>
- {to: iam Action=GetRole&, status: 404, code: NoSuchEntity, message: The role with name missing cannot be found.}
- to: iam Action=GetInstanceProfile&InstanceProfileName=nodes&
  body: |
    <GetInstanceProfileResponse><GetInstanceProfileResult><InstanceProfile>
      <Path>/</Path><InstanceProfileName>nodes</InstanceProfileName><InstanceProfileId>AIPAEXAMPLENODES00001</InstanceProfileId>
      <Arn>arn:aws:iam::210987654321:instance-profile/nodes</Arn><CreateDate>2026-03-04T05:06:07Z</CreateDate>
      <Roles><member><RoleName>nodes</RoleName><RoleId>AROAEXAMPLENODES00001</RoleId><Arn>arn:aws:iam::210987654321:role/team/nodes</Arn></member></Roles>
    </InstanceProfile></GetInstanceProfileResult></GetInstanceProfileResponse>
- to: iam Action=GetInstanceProfile&InstanceProfileName=empty&
  body: |
    <GetInstanceProfileResponse><GetInstanceProfileResult><InstanceProfile>
      <Path>/</Path><InstanceProfileName>empty</InstanceProfileName><InstanceProfileId>AIPAEXAMPLEEMPTY00001</InstanceProfileId>
      <Arn>arn:aws:iam::210987654321:instance-profile/empty</Arn><CreateDate>2026-03-04T05:06:07Z</CreateDate><Roles/>
    </InstanceProfile></GetInstanceProfileResult></GetInstanceProfileResponse>
- {to: iam Action=GetInstanceProfile&, status: 404, code: NoSuchEntity, message: Instance Profile missing cannot be found.}
- to: iam Action=GetPolicy&PolicyArn=[^&]*ReadOnlyAccess&
  body: |
    <GetPolicyResponse><GetPolicyResult><Policy>
      <PolicyName>ReadOnlyAccess</PolicyName><PolicyId>ANPAEXAMPLEREADONLY01</PolicyId><Path>/</Path>
      <Arn>arn:aws:iam::aws:policy/ReadOnlyAccess</Arn><DefaultVersionId>v1</DefaultVersionId><AttachmentCount>0</AttachmentCount>
    </Policy></GetPolicyResult></GetPolicyResponse>
- to: iam Action=GetPolicyVersion&
  body: |
    <GetPolicyVersionResponse><GetPolicyVersionResult><PolicyVersion>
      <Document>%7B%22Statement%22%3A%5B%5D%7D</Document><VersionId>v1</VersionId><IsDefaultVersion>true</IsDefaultVersion>
    </PolicyVersion></GetPolicyVersionResult></GetPolicyVersionResponse>
- {to: iam Action=GetPolicy&, status: 404, code: NoSuchEntity, message: The policy was not found.}
- to: iam Action=ListRoles&PathPrefix=/aws-reserved/sso.amazonaws.com/&
  body: |
    <ListRolesResponse><ListRolesResult><IsTruncated>false</IsTruncated><Roles>
      <member><RoleName>AWSReservedSSO_AdministratorAccess_0123456789abcdef</RoleName>
        <Arn>arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_AdministratorAccess_0123456789abcdef</Arn></member>
      <member><RoleName>AWSReservedSSO_Developers_0123456789abcdef</RoleName>
        <Arn>arn:aws:iam::210987654321:role/aws-reserved/sso.amazonaws.com/us-west-2/AWSReservedSSO_Developers_0123456789abcdef</Arn></member>
    </Roles></ListRolesResult></ListRolesResponse>
- {to: iam Action=ListRoles&, body: <ListRolesResponse><ListRolesResult><IsTruncated>false</IsTruncated><Roles/></ListRolesResult></ListRolesResponse>}
- to: iam Action=ListOpenIDConnectProviders&
  body: |
    <ListOpenIDConnectProvidersResponse><ListOpenIDConnectProvidersResult><OpenIDConnectProviderList>
      <member><Arn>arn:aws:iam::210987654321:oidc-provider/oidc.eks.us-west-2.amazonaws.com/id/0123456789ABCDEF</Arn></member>
    </OpenIDConnectProviderList></ListOpenIDConnectProvidersResult></ListOpenIDConnectProvidersResponse>
- to: iam Action=GetOpenIDConnectProvider&
  body: |
    <GetOpenIDConnectProviderResponse><GetOpenIDConnectProviderResult>
      <Url>oidc.eks.us-west-2.amazonaws.com/id/0123456789ABCDEF</Url><ClientIDList><member>sts.amazonaws.com</member></ClientIDList>
    </GetOpenIDConnectProviderResult></GetOpenIDConnectProviderResponse>

# CloudWatch Logs and SSM
- to: logs DescribeLogGroups .*"/aws/eks/prod/cluster"
  body: |
    {"logGroups": [{"logGroupName": "/aws/eks/prod/cluster", "arn": "arn:aws:logs:us-west-2:210987654321:log-group:/aws/eks/prod/cluster:*"}]}
- {to: logs DescribeLogGroups, body: '{"logGroups": []}'}
- to: ssm GetParameter .*/1\.35/amazon-linux-2023/
  body: |
    {"Parameter": {"Name": "/aws/service/eks/optimized-ami/1.35/amazon-linux-2023/x86_64/standard/recommended/image_id",
      "Type": "String", "Value": "ami-0123456789abcdef0", "Version": 12, "LastModifiedDate": 1772600767.123, "DataType": "text"}}
- {to: ssm GetParameter, status: 400, code: ParameterNotFound}

# EC2: the network
- to: ec2 Action=DescribeSecurityGroups&.*Filter.1.Value.1=192.0.2.0
  body: <DescribeSecurityGroupsResponse><securityGroupInfo/></DescribeSecurityGroupsResponse>
- to: ec2 Action=DescribeSecurityGroups&.*GroupId.1=${securityGroup}
  body: |
    <DescribeSecurityGroupsResponse><securityGroupInfo><item>
      <groupId>${securityGroup}</groupId><groupName>admins</groupName><vpcId>vpc-0c000000000000000</vpcId><ownerId>210987654321</ownerId>
    </item></securityGroupInfo></DescribeSecurityGroupsResponse>
- {to: ec2 Action=DescribeSecurityGroups&, status: 400, code: InvalidGroup.NotFound, message: The security group does not exist}
- to: ec2 Action=DescribeVpcs&Filter.1.Name=isDefault&Filter.1.Value.1=true&
  body: |
    <DescribeVpcsResponse><vpcSet><item>
      <vpcId>vpc-0d000000000000000</vpcId><state>available</state><cidrBlock>172.31.0.0/16</cidrBlock><isDefault>true</isDefault><ownerId>210987654321</ownerId>
    </item></vpcSet></DescribeVpcsResponse>
- to: ec2 Action=DescribeVpcs&Version=[^&]*&VpcId.1=vpc-0c0
  body: |
    <DescribeVpcsResponse><vpcSet><item>
      <vpcId>vpc-0c000000000000000</vpcId><state>available</state><cidrBlock>10.0.0.0/16</cidrBlock><isDefault>false</isDefault><ownerId>210987654321</ownerId>
    </item></vpcSet></DescribeVpcsResponse>
- {to: ec2 Action=DescribeVpcs&Version=, status: 400, code: InvalidVpcID.NotFound, message: The vpc ID 'vpc-0fffffffffffffff0' does not exist}
- to: ec2 Action=DescribeVpcAttribute&
  body: |
    <DescribeVpcAttributeResponse>
      <enableDnsHostnames><value>true</value></enableDnsHostnames><enableDnsSupport><value>true</value></enableDnsSupport>
      <enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics>
    </DescribeVpcAttributeResponse>
- to: ec2 Action=DescribeSubnets&Filter.1.Name=(vpc-id&Filter.1.Value.1=vpc-0d0|default-for-az&Filter.1.Value.1=true)
  body: |
    <DescribeSubnetsResponse><subnetSet>
      <item><subnetId>subnet-0d00000000000000a</subnetId></item><item><subnetId>subnet-0d00000000000000b</subnetId></item>
      <item><subnetId>subnet-0d00000000000000c</subnetId></item>
    </subnetSet></DescribeSubnetsResponse>
- {to: ec2 Action=DescribeSubnets&Filter.1.Name=vpc-id&, body: <DescribeSubnetsResponse><subnetSet/></DescribeSubnetsResponse>}
- to: ec2 Action=DescribeSubnets&SubnetId.1=${publicSubnet}&
  body: |
    <DescribeSubnetsResponse><subnetSet><item>
      <subnetId>${publicSubnet}</subnetId><vpcId>vpc-0c000000000000000</vpcId><state>available</state><cidrBlock>10.0.0.0/20</cidrBlock>
      <availabilityZone>us-west-2a</availabilityZone><availabilityZoneId>usw2-az1</availabilityZoneId><mapPublicIpOnLaunch>true</mapPublicIpOnLaunch>
      <ipv6CidrBlockAssociationSet><item>
        <associationId>subnet-cidr-assoc-0123456789abcdef0</associationId><ipv6CidrBlock>2001:db8:0:1::/64</ipv6CidrBlock>
        <ipv6CidrBlockState><state>associated</state></ipv6CidrBlockState>
      </item></ipv6CidrBlockAssociationSet>
    </item></subnetSet></DescribeSubnetsResponse>
- to: ec2 Action=DescribeSubnets&SubnetId.1=subnet-0d00000000000000a&
  body: |
    <DescribeSubnetsResponse><subnetSet><item>
      <subnetId>subnet-0d00000000000000a</subnetId><vpcId>vpc-0d000000000000000</vpcId><defaultForAz>true</defaultForAz>
    </item></subnetSet></DescribeSubnetsResponse>
- to: ec2 Action=DescribeSubnets&SubnetId.1=subnet-0d00000000000000b&
  body: |
    <DescribeSubnetsResponse><subnetSet><item>
      <subnetId>subnet-0d00000000000000b</subnetId><vpcId>vpc-0d000000000000000</vpcId><defaultForAz>true</defaultForAz>
    </item></subnetSet></DescribeSubnetsResponse>
- to: ec2 Action=DescribeSubnets&SubnetId.1=subnet-0d00000000000000c&
  body: |
    <DescribeSubnetsResponse><subnetSet><item>
      <subnetId>subnet-0d00000000000000c</subnetId><vpcId>vpc-0d000000000000000</vpcId><defaultForAz>true</defaultForAz>
    </item></subnetSet></DescribeSubnetsResponse>
- {to: ec2 Action=DescribeSubnets&SubnetId.1=subnet-, status: 400, code: InvalidSubnetID.NotFound, message: The subnet ID does not exist}
- {to: ec2 Action=DescribeSubnets&SubnetId.1=, status: 400, code: InvalidSubnetID.Malformed, message: 'Invalid id: "private-a"'}
- to: ec2 Action=DescribeRouteTables&.*(association.subnet-id&Filter...Value.1=${publicSubnet}|route-table-id&Filter...Value.1=${publicTable})&
  body: |
    <DescribeRouteTablesResponse><routeTableSet><item>
      <routeTableId>${publicTable}</routeTableId><vpcId>vpc-0c000000000000000</vpcId>
      <routeSet>
        <item><destinationCidrBlock>10.0.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><state>active</state><origin>CreateRouteTable</origin></item>
        <item><destinationCidrBlock>0.0.0.0/0</destinationCidrBlock><gatewayId>igw-0c000000000000000</gatewayId><state>active</state><origin>CreateRoute</origin></item>
        <item><destinationIpv6CidrBlock>2001:db8::/56</destinationIpv6CidrBlock><gatewayId>local</gatewayId><state>active</state><origin>CreateRouteTable</origin></item>
        <item><destinationIpv6CidrBlock>::/0</destinationIpv6CidrBlock><gatewayId>igw-0c000000000000000</gatewayId><state>active</state><origin>CreateRoute</origin></item>
      </routeSet>
      <associationSet><item><routeTableId>${publicTable}</routeTableId><subnetId>${publicSubnet}</subnetId><main>false</main></item></associationSet>
    </item></routeTableSet></DescribeRouteTablesResponse>
- to: ec2 Action=DescribeRouteTables&.*(association.subnet-id&Filter...Value.1=${privateSubnet}|route-table-id&Filter...Value.1=${privateTable})&
  body: |
    <DescribeRouteTablesResponse><routeTableSet><item>
      <routeTableId>${privateTable}</routeTableId><vpcId>vpc-0c000000000000000</vpcId>
      <routeSet>
        <item><destinationCidrBlock>10.0.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><state>active</state><origin>CreateRouteTable</origin></item>
        <item><destinationCidrBlock>0.0.0.0/0</destinationCidrBlock><natGatewayId>nat-0c000000000000000</natGatewayId><state>active</state><origin>CreateRoute</origin></item>
        <item><destinationIpv6CidrBlock>::/0</destinationIpv6CidrBlock><egressOnlyInternetGatewayId>eigw-0c000000000000000</egressOnlyInternetGatewayId><state>active</state><origin>CreateRoute</origin></item>
        <item><destinationPrefixListId>pl-68a54001</destinationPrefixListId><gatewayId>vpce-0123456789abcdef0</gatewayId><state>active</state><origin>CreateRoute</origin></item>
      </routeSet>
      <associationSet><item><routeTableId>${privateTable}</routeTableId><subnetId>${privateSubnet}</subnetId><main>false</main></item></associationSet>
    </item></routeTableSet></DescribeRouteTablesResponse>
- to: ec2 Action=DescribeRouteTables&.*(association.main&Filter...Value.1=true|route-table-id&Filter...Value.1=${mainTable})&
  body: |
    <DescribeRouteTablesResponse><routeTableSet><item>
      <routeTableId>${mainTable}</routeTableId><vpcId>vpc-0d000000000000000</vpcId>
      <routeSet>
        <item><destinationCidrBlock>172.31.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><state>active</state><origin>CreateRouteTable</origin></item>
        <item><destinationCidrBlock>0.0.0.0/0</destinationCidrBlock><gatewayId>igw-0d000000000000000</gatewayId><state>active</state><origin>CreateRoute</origin></item>
      </routeSet>
      <associationSet><item><routeTableId>${mainTable}</routeTableId><main>true</main></item></associationSet>
    </item></routeTableSet></DescribeRouteTablesResponse>
- {to: ec2 Action=DescribeRouteTables&.*association.subnet-id, body: <DescribeRouteTablesResponse><routeTableSet/></DescribeRouteTablesResponse>}

# EC2: VPC endpoints
- to: ec2 Action=DescribeVpcEndpointServices&.*=com.amazonaws.us-west-2.s3&
  body: |
    <DescribeVpcEndpointServicesResponse>
      <serviceNameSet><item>com.amazonaws.us-west-2.s3</item></serviceNameSet>
      <serviceDetailSet><item>
        <serviceName>com.amazonaws.us-west-2.s3</serviceName><serviceId>vpce-svc-0123456789abcdef0</serviceId><owner>amazon</owner>
        <serviceType><item><serviceType>Interface</serviceType></item></serviceType>
        <availabilityZoneSet><item>us-west-2a</item><item>us-west-2b</item><item>us-west-2c</item></availabilityZoneSet>
      </item></serviceDetailSet>
    </DescribeVpcEndpointServicesResponse>
- {to: ec2 Action=DescribeVpcEndpointServices&, body: <DescribeVpcEndpointServicesResponse><serviceNameSet/><serviceDetailSet/></DescribeVpcEndpointServicesResponse>}
- to: ec2 Action=DescribeVpcEndpoints&.*=com.amazonaws.us-west-2.sts&
  body: &endpoint |
    <DescribeVpcEndpointsResponse><vpcEndpointSet><item>
      <vpcEndpointId>${endpoint}</vpcEndpointId><vpcEndpointType>Interface</vpcEndpointType><vpcId>vpc-0c000000000000000</vpcId>
      <serviceName>com.amazonaws.us-west-2.sts</serviceName><state>available</state><privateDnsEnabled>true</privateDnsEnabled>
    </item></vpcEndpointSet></DescribeVpcEndpointsResponse>
- to: ec2 Action=DescribeVpcEndpoints&.*=com.amazonaws.us-west-2.s3&
  body: |
    <DescribeVpcEndpointsResponse><vpcEndpointSet><item>
      <vpcEndpointId>vpce-02</vpcEndpointId><vpcEndpointType>Gateway</vpcEndpointType><vpcId>vpc-0c000000000000000</vpcId>
      <serviceName>com.amazonaws.us-west-2.s3</serviceName><state>available</state><privateDnsEnabled>false</privateDnsEnabled>
      <routeTableIdSet><item>${privateTable}</item></routeTableIdSet>
    </item></vpcEndpointSet></DescribeVpcEndpointsResponse>
- to: ec2 Action=DescribeVpcEndpoints&.*=com.amazonaws.us-west-2.logs&
  body: |
    <DescribeVpcEndpointsResponse><vpcEndpointSet>
      <item><vpcEndpointId>vpce-03</vpcEndpointId></item><item><vpcEndpointId>vpce-04</vpcEndpointId></item>
    </vpcEndpointSet></DescribeVpcEndpointsResponse>
- {to: "ec2 Action=DescribeVpcEndpoints&.*VpcEndpointId.1=${endpoint}", body: *endpoint}
- {to: ec2 Action=DescribeVpcEndpoints&.*VpcEndpointId, status: 400, code: InvalidVpcEndpointId.NotFound, message: The Vpc Endpoint Id does not exist}
- {to: ec2 Action=DescribeVpcEndpoints&, body: <DescribeVpcEndpointsResponse><vpcEndpointSet/></DescribeVpcEndpointsResponse>}
- {to: ec2 Action=DescribePrefixLists&, body: <DescribePrefixListsResponse><prefixListSet/></DescribePrefixListsResponse>}

# EC2: images, instance types and launch templates
- to: ec2 Action=DescribeImages&Filter.1.Name=image-id&Filter.1.Value.1=${linuxImage}&IncludeDeprecated=true&Version=
  body: &linuxImage |
    <DescribeImagesResponse><imagesSet><item>
      <imageId>${linuxImage}</imageId><name>amazon-eks-node-al2023-arm64-standard-1.35-v20260101</name><imageState>available</imageState>
      <imageOwnerId>602401143452</imageOwnerId><imageOwnerAlias>amazon</imageOwnerAlias><isPublic>true</isPublic><architecture>arm64</architecture>
      <creationDate>2026-01-01T00:00:00.000Z</creationDate><deprecationTime>2026-02-01T00:00:00.000Z</deprecationTime>
      <rootDeviceType>ebs</rootDeviceType><rootDeviceName>/dev/xvda</rootDeviceName><platformDetails>Linux/UNIX</platformDetails>
      <blockDeviceMapping><item><deviceName>/dev/xvda</deviceName><ebs><volumeSize>20</volumeSize><volumeType>gp3</volumeType></ebs></item></blockDeviceMapping>
    </item></imagesSet></DescribeImagesResponse>
- to: ec2 Action=DescribeImages&Filter.1.Name=image-id&Filter.1.Value.1=${windowsImage}&
  body: |
    <DescribeImagesResponse><imagesSet><item>
      <imageId>${windowsImage}</imageId><name>hardened</name><imageState>available</imageState><imageOwnerId>210987654321</imageOwnerId>
      <architecture>x86_64</architecture><platform>windows</platform><platformDetails>Windows</platformDetails>
      <creationDate>2026-01-01T00:00:00.000Z</creationDate><rootDeviceType>ebs</rootDeviceType><rootDeviceName>/dev/sda1</rootDeviceName>
    </item></imagesSet></DescribeImagesResponse>
- {to: "ec2 Action=DescribeImages&Filter.1.Name=name&.*v20260101&IncludeDeprecated=true&Owner.1=${linuxOwner}&", body: *linuxImage}
- {to: ec2 Action=DescribeImages&Filter.1.Name=(image-id|name)&, body: <DescribeImagesResponse><imagesSet/></DescribeImagesResponse>}
# The provider asks this of every image, as if it were an instance, and ignores the refusal.
- {to: ec2 Action=GetInstanceUefiData&, status: 400, code: InvalidInstanceID.Malformed, message: Invalid id}
- to: ec2 Action=DescribeInstanceTypes&InstanceType.1=p4d.24xlarge&
  body: |
    <DescribeInstanceTypesResponse><instanceTypeSet><item>
      <instanceType>p4d.24xlarge</instanceType><hypervisor>nitro</hypervisor><ebsInfo/><memoryInfo/><placementGroupInfo/><vCpuInfo/>
      <processorInfo><supportedArchitectures><item>x86_64</item></supportedArchitectures></processorInfo>
      <gpuInfo><gpus><item><name>A100</name><manufacturer>NVIDIA</manufacturer><count>8</count><memoryInfo><sizeInMiB>40960</sizeInMiB></memoryInfo></item></gpus></gpuInfo>
      <networkInfo><maximumNetworkCards>4</maximumNetworkCards><efaSupported>true</efaSupported><efaInfo><maximumEfaInterfaces>4</maximumEfaInterfaces></efaInfo></networkInfo>
    </item></instanceTypeSet></DescribeInstanceTypesResponse>
- to: ec2 Action=DescribeInstanceTypes&InstanceType.1=trn1.2xlarge&
  body: |
    <DescribeInstanceTypesResponse><instanceTypeSet><item>
      <instanceType>trn1.2xlarge</instanceType><hypervisor>nitro</hypervisor><ebsInfo/><memoryInfo/><placementGroupInfo/><vCpuInfo/>
      <processorInfo><supportedArchitectures><item>x86_64</item></supportedArchitectures></processorInfo>
      <neuronInfo><neuronDevices><item>
        <name>Trainium</name><count>1</count><coreInfo><count>2</count><version>2</version></coreInfo><memoryInfo><sizeInMiB>32768</sizeInMiB></memoryInfo>
      </item></neuronDevices></neuronInfo>
      <networkInfo><maximumNetworkCards>1</maximumNetworkCards><efaSupported>false</efaSupported></networkInfo>
    </item></instanceTypeSet></DescribeInstanceTypesResponse>
- to: ec2 Action=DescribeInstanceTypes&InstanceType.1=m7g.large&
  body: |
    <DescribeInstanceTypesResponse><instanceTypeSet><item>
      <instanceType>m7g.large</instanceType><hypervisor>nitro</hypervisor><ebsInfo/><memoryInfo/><placementGroupInfo/><vCpuInfo/>
      <processorInfo><supportedArchitectures><item>arm64</item></supportedArchitectures></processorInfo>
      <networkInfo><maximumNetworkCards>1</maximumNetworkCards><efaSupported>false</efaSupported></networkInfo>
    </item></instanceTypeSet></DescribeInstanceTypesResponse>
- to: ec2 Action=DescribeInstanceTypes&InstanceType.1=m4.large&
  body: |
    <DescribeInstanceTypesResponse><instanceTypeSet><item>
      <instanceType>m4.large</instanceType><hypervisor>xen</hypervisor><ebsInfo/><memoryInfo/><placementGroupInfo/><vCpuInfo/>
      <processorInfo><supportedArchitectures><item>x86_64</item></supportedArchitectures></processorInfo>
      <networkInfo><maximumNetworkCards>1</maximumNetworkCards><efaSupported>false</efaSupported></networkInfo>
    </item></instanceTypeSet></DescribeInstanceTypesResponse>
- {to: ec2 Action=DescribeInstanceTypes&, status: 400, code: InvalidInstanceType, message: 'The following supplied instance types do not exist: [m7g.huge]'}
- to: ec2 Action=DescribeInstanceTypeOfferings&Filter.1.Name=instance-type&Filter.1.Value.1=p4d.24xlarge&LocationType=availability-zone&
  body: |
    <DescribeInstanceTypeOfferingsResponse><instanceTypeOfferingSet>
      <item><instanceType>p4d.24xlarge</instanceType><locationType>availability-zone</locationType><location>us-west-2a</location></item>
      <item><instanceType>p4d.24xlarge</instanceType><locationType>availability-zone</locationType><location>us-west-2b</location></item>
    </instanceTypeOfferingSet></DescribeInstanceTypeOfferingsResponse>
- {to: ec2 Action=DescribeInstanceTypeOfferings&, body: <DescribeInstanceTypeOfferingsResponse><instanceTypeOfferingSet/></DescribeInstanceTypeOfferingsResponse>}
- to: ec2 Action=DescribeLaunchTemplates&LaunchTemplate(Id.1=${template}|Name.1=everything)&
  body: |
    <DescribeLaunchTemplatesResponse><launchTemplates><item>
      <launchTemplateId>${template}</launchTemplateId><launchTemplateName>everything</launchTemplateName>
      <defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>2</latestVersionNumber>
    </item></launchTemplates></DescribeLaunchTemplatesResponse>
- {to: ec2 Action=DescribeLaunchTemplates&LaunchTemplateId.1=lt-, status: 400, code: InvalidLaunchTemplateId.NotFound, message: At least one of the launch templates specified in the request does not exist.}
- {to: ec2 Action=DescribeLaunchTemplates&LaunchTemplateId, status: 400, code: InvalidLaunchTemplateId.Malformed, message: The specified ID for the launch template is malformed.}
- {to: ec2 Action=DescribeLaunchTemplates&LaunchTemplateName, status: 400, code: InvalidLaunchTemplateName.NotFoundException, message: At least one of the launch templates specified in the request does not exist.}
# Only the latest version has a reply, so asking for the default one fails the test.
- to: ec2 Action=DescribeLaunchTemplateVersions&LaunchTemplateId=${template}&LaunchTemplateVersion.1=2&
  body: |
    <DescribeLaunchTemplateVersionsResponse><launchTemplateVersionSet><item>
      <launchTemplateId>${template}</launchTemplateId><versionNumber>2</versionNumber>
      <launchTemplateData>
        <imageId>${linuxImage}</imageId><instanceType>m7g.large</instanceType><userData>IyEvYmluL3No</userData>
        <instanceInitiatedShutdownBehavior>stop</instanceInitiatedShutdownBehavior><iamInstanceProfile><name>nodes</name></iamInstanceProfile>
        <instanceMarketOptions><marketType>spot</marketType></instanceMarketOptions><hibernationOptions><configured>true</configured></hibernationOptions>
        <securityGroupIdSet><item>${securityGroup}</item></securityGroupIdSet>
        <networkInterfaceSet><item>
          <deviceIndex>0</deviceIndex><associatePublicIpAddress>true</associatePublicIpAddress><subnetId>${publicSubnet}</subnetId>
          <groupSet><groupId>${securityGroup}</groupId></groupSet>
        </item></networkInterfaceSet>
      </launchTemplateData>
    </item></launchTemplateVersionSet></DescribeLaunchTemplateVersionsResponse>

# EKS
- to: eks GET /clusters/prod$
  body: |
    {"cluster": {"name": "prod", "arn": "arn:aws:eks:us-west-2:210987654321:cluster/prod", "createdAt": 1772600767.123, "version": "1.35",
      "status": "ACTIVE", "endpoint": "https://0123456789ABCDEF.gr7.us-west-2.eks.amazonaws.com", "certificateAuthority": {"data": "LS0tLS1CRUdJTg=="},
      "identity": {"oidc": {"issuer": "https://oidc.eks.us-west-2.amazonaws.com/id/0123456789ABCDEF"}}, "tags": {"pulumi-eks-go/defaults": "secure"},
      "accessConfig": {"authenticationMode": "API"},
      "kubernetesNetworkConfig": {"ipFamily": "ipv4", "serviceIpv4Cidr": "172.20.0.0/16", "elasticLoadBalancing": {"enabled": false}},
      "resourcesVpcConfig": {"vpcId": "vpc-0c000000000000000", "subnetIds": ["${privateSubnet}", "${otherSubnet}"], "securityGroupIds": [],
        "clusterSecurityGroupId": "sg-0123456789abcdef0", "endpointPublicAccess": true, "endpointPrivateAccess": false, "publicAccessCidrs": ["0.0.0.0/0"]}}}
- to: eks GET /clusters/auto$
  body: |
    {"cluster": {"name": "auto", "arn": "arn:aws:eks:us-west-2:210987654321:cluster/auto", "createdAt": 1772600767.123, "version": "1.35",
      "status": "ACTIVE", "accessConfig": {"authenticationMode": "API"}, "tags": {},
      "computeConfig": {"enabled": true, "nodePools": []}, "storageConfig": {"blockStorage": {"enabled": true}},
      "kubernetesNetworkConfig": {"ipFamily": "ipv6", "serviceIpv6Cidr": "fd12:3456:789a::/108", "elasticLoadBalancing": {"enabled": true}},
      "resourcesVpcConfig": {"vpcId": "vpc-0c000000000000000", "endpointPublicAccess": false, "endpointPrivateAccess": true}}}
- {to: eks GET /clusters/missing, status: 404, code: ResourceNotFoundException, message: 'No cluster found for name: missing.'}
- to: eks GET /clusters/prod/access-entries/arn:aws:iam::210987654321:role/team/nodes$
  body: |
    {"accessEntry": {"clusterName": "prod", "principalArn": "arn:aws:iam::210987654321:role/team/nodes", "type": "EC2_LINUX",
      "kubernetesGroups": ["system:nodes"], "username": "system:node:{{EC2PrivateDNSName}}", "tags": {"team": "platform"},
      "createdAt": 1772600767.123, "modifiedAt": 1772600767.123}}
- {to: eks GET /clusters/prod/access-entries/, status: 404, code: ResourceNotFoundException, message: The specified principalArn could not be found.}
- to: eks GET /clusters/legacy/access-entries/
  status: 400
  code: InvalidRequestException
  message: The cluster's authentication mode must be set to one of [API, API_AND_CONFIG_MAP] to perform this operation.
- to: eks GET /clusters/prod/addons/eks-pod-identity-agent$
  body: |
    {"addon": {"addonName": "eks-pod-identity-agent", "clusterName": "prod", "status": "ACTIVE", "addonVersion": "v1.3.10-eksbuild.1",
      "createdAt": 1772600767.123, "modifiedAt": 1772600767.123, "health": {"issues": []}, "tags": {}}}
- {to: eks GET /clusters/prod/addons/, status: 404, code: ResourceNotFoundException, message: 'No addon: coredns found in cluster: prod'}
- to: eks GET /addons/supported-versions\?addonName=vpc-cni&kubernetesVersion=1\.35$
  body: |
    {"addons": [{"addonName": "vpc-cni", "addonVersions": [
      {"addonVersion": "v1.22.0-eksbuild.1", "compatibilities": [{"clusterVersion": "1.35", "defaultVersion": false}]},
      {"addonVersion": "v0.0.1-eksbuild.1", "compatibilities": [{"clusterVersion": "1.35", "defaultVersion": true}]}]}]}
- {to: eks GET /addons/supported-versions, body: '{"addons": []}'}
- to: eks GET /cluster-versions\?includeAll=true
  body: |
    {"clusterVersions": [
      {"clusterVersion": "1.35", "clusterType": "eks", "defaultVersion": true, "versionStatus": "STANDARD_SUPPORT",
        "releaseDate": 1769472000, "endOfStandardSupportDate": 1806105600, "endOfExtendedSupportDate": 1837728000},
      {"clusterVersion": "1.27", "clusterType": "eks", "defaultVersion": false, "versionStatus": "UNSUPPORTED",
        "releaseDate": 1684886400, "endOfStandardSupportDate": 1721779200, "endOfExtendedSupportDate": 1753315200}]}
- {to: eks GET /clusters/prod/node-groups$, body: '{"nodegroups": ["plain", "templated"]}'}
- {to: eks GET /clusters/prod/node-groups/missing$, status: 404, code: ResourceNotFoundException, message: "No node group found for name: missing."}
- to: eks GET /clusters/prod/node-groups/plain$
  body: |
    {"nodegroup": {"nodegroupName": "plain", "clusterName": "prod", "status": "ACTIVE", "version": "1.35", "amiType": "AL2023_x86_64_STANDARD",
      "capacityType": "ON_DEMAND", "nodeRole": "arn:aws:iam::210987654321:role/team/nodes", "subnets": ["${privateSubnet}"],
      "diskSize": 20, "instanceTypes": ["t3.medium"], "scalingConfig": {"minSize": 1, "desiredSize": 1, "maxSize": 2},
      "remoteAccess": {"ec2SshKey": "admin", "sourceSecurityGroups": ["${securityGroup}"]},
      "resources": {"autoScalingGroups": [{"name": "eks-plain-0123"}]}}}
- to: eks GET /clusters/prod/node-groups/templated$
  body: |
    {"nodegroup": {"nodegroupName": "templated", "clusterName": "prod", "status": "ACTIVE", "version": "1.35", "amiType": "AL2023_x86_64_STANDARD",
      "capacityType": "ON_DEMAND", "nodeRole": "arn:aws:iam::210987654321:role/team/nodes", "subnets": ["${privateSubnet}"],
      "launchTemplate": {"id": "${groupTemplate}", "name": "typed", "version": "1"}, "scalingConfig": {"minSize": 1, "desiredSize": 1, "maxSize": 2},
      "resources": {"autoScalingGroups": [{"name": "eks-templated-0123"}]}}}

# Auto Scaling groups and their instances
- to: autoscaling Action=DescribeAutoScalingGroups&AutoScalingGroupNames.member.1=single&
  body: &group |
    <DescribeAutoScalingGroupsResponse><DescribeAutoScalingGroupsResult><AutoScalingGroups><member>
      <AutoScalingGroupName>single</AutoScalingGroupName><MinSize>0</MinSize><MaxSize>2</MaxSize><DesiredCapacity>1</DesiredCapacity>
      <AutoScalingGroupARN>arn:aws:autoscaling:us-west-2:210987654321:autoScalingGroup:1f2e:autoScalingGroupName/single</AutoScalingGroupARN>
      <LaunchTemplate><LaunchTemplateId>${fleetTemplate}</LaunchTemplateId><LaunchTemplateName>fleet</LaunchTemplateName><Version>1</Version></LaunchTemplate>
    </member></AutoScalingGroups></DescribeAutoScalingGroupsResult></DescribeAutoScalingGroupsResponse>
- to: autoscaling Action=DescribeAutoScalingGroups&AutoScalingGroupNames.member.1=mixed&
  body: |
    <DescribeAutoScalingGroupsResponse><DescribeAutoScalingGroupsResult><AutoScalingGroups><member>
      <AutoScalingGroupName>mixed</AutoScalingGroupName><MinSize>0</MinSize><MaxSize>2</MaxSize><DesiredCapacity>0</DesiredCapacity>
      <MixedInstancesPolicy><LaunchTemplate>
        <LaunchTemplateSpecification><LaunchTemplateId>${fleetTemplate}</LaunchTemplateId><Version>1</Version></LaunchTemplateSpecification>
        <Overrides><member><InstanceType>m7g.large</InstanceType></member><member><InstanceType>m6g.large</InstanceType></member></Overrides>
      </LaunchTemplate></MixedInstancesPolicy>
    </member></AutoScalingGroups></DescribeAutoScalingGroupsResult></DescribeAutoScalingGroupsResponse>
- {to: autoscaling Action=DescribeAutoScalingGroups&Filters.*cluster/single&, body: *group}
- to: autoscaling Action=DescribeAutoScalingGroups&
  body: <DescribeAutoScalingGroupsResponse><DescribeAutoScalingGroupsResult><AutoScalingGroups/></DescribeAutoScalingGroupsResult></DescribeAutoScalingGroupsResponse>
- to: ec2 Action=DescribeInstances&Filter.*=single&
  body: &instance |
    <DescribeInstancesResponse><reservationSet><item><instancesSet><item>
      <instanceId>${instance}</instanceId><instanceType>m7g.large</instanceType><imageId>${linuxImage}</imageId>
      <placement><availabilityZone>us-west-2a</availabilityZone></placement><monitoring><state>disabled</state></monitoring>
      <launchTime>2026-03-04T05:06:07.000Z</launchTime><instanceState><code>16</code><name>running</name></instanceState>
      <iamInstanceProfile><arn>arn:aws:iam::210987654321:instance-profile/nodes</arn></iamInstanceProfile>
    </item></instancesSet></item></reservationSet></DescribeInstancesResponse>
- {to: ec2 Action=DescribeInstances&Filter, body: <DescribeInstancesResponse><reservationSet/></DescribeInstancesResponse>}
- {to: "ec2 Action=DescribeInstances&InstanceId.1=${instance}&", body: *instance}
- {to: ec2 Action=DescribeInstances&InstanceId, status: 400, code: InvalidInstanceID.NotFound, message: The instance ID does not exist}
- to: ec2 Action=DescribeInstanceAttribute&
  body: |
    <DescribeInstanceAttributeResponse>
      <disableApiStop><value>false</value></disableApiStop><disableApiTermination><value>false</value></disableApiTermination><userData/>
    </DescribeInstanceAttributeResponse>
