package memory

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pulumieksgo/pulumi-eks-go/provider/internal/input"
)

// stored spells a Hold as it stands in users' state.
func stored[T any](hold Hold[T]) string { return storedPart(hold.Part()) }

func storedPart(hold Part) string {
	offer := hold.offer
	return fmt.Sprintf("%s key=%q value=%q seen=%v", hold.name, offer.Key.V, offer.Value.V, offer.Seen.V)
}

// noted spells a note's name and fields.
func noted[T any](note Note[T]) string {
	var names []string
	for _, field := range input.Fields(reflect.TypeFor[T]()) {
		names = append(names, field.Name)
	}
	return fmt.Sprintf("%s%v ", note.name, names)
}

// A release must read what every earlier one stored, so these lines only ever gain company.
func TestTheStoredFormats(t *testing.T) {
	text := func(content string) input.Value[string] { return input.Of(content) }
	every := Features{true, true, true, true, true, true, true, true, true, true, true, true}
	sticky := StickyOptions{true, true, true, true, []StickyVolume{{Size: true}, {true, true, true}}}
	addon := AddonChoice{Name: text("coredns"), Kubernetes: input.Of(input.Version("1.33")), Refresh: text("r")}
	image := ImageChoice{Region: text("us-west-2"), Parameter: text("/p")}
	pinned := ImageChoice{Region: text("us-west-2"), Parameter: text("/p"), Pinned: text("1.33.0-20260101")}
	placeNote, place := AddonPlace("a", text("prod"), text("coredns"), input.Value[string]{})
	template := TemplateContent{ImageID: text("ami-1"), InstanceType: text("m5.large"), Exact: true}

	for _, c := range [][2]string{
		{stored(ClusterOrigin("c", text("secure"))), `c-birth key="" value="secure" seen=[]`},
		{stored(ClusterOrigin("c", input.Value[string]{})), `c-birth key="" value="pulumi-eks" seen=[]`},
		{stored(ClusterHistory("c", every, text("1.33/API"))), `c-inputs key="" value="true" ` +
			`seen=[apiMode autoMode autoModeRole deletionProtection encryptionKey logGroup name nodeRole ` +
			`remoteNetworks scalingTier upgradePolicy zonalShift asked:4f98746c136bc7df]`},
		{stored(EncryptionKey("c", text("e"), text("k"))), `c-encryptionKeyArn key="e" value="k" seen=[]`},
		{stored(AutoModeRole("c", text("r"), false)), `c-autoModeRoleArn key="" value="r" seen=[]`},
		{stored(AutoModeRole("c", text("r"), true)), `c-autoModeRoleArn key="r" value="r" seen=[]`},
		{stored(AddonInstalled("c", "vpc-cni", true)), `c-vpc-cni-installed key="" value="" seen=[true]`},
		{stored(CoreDNSReady("c", text("e"), true)), `c-coredns-ready key="e" value="true" seen=[]`},
		{stored(AddonConfigured("a", true)), `a-configured key="" value="" seen=[true]`},
		{stored(AddonVersion("a", addon, text("v1"))), `a-version key="coredns 1.33 r" value="v1" seen=[]`},
		{stored(AddonOwner("a", text("prod"), true)), `a-owner key="prod" value="ours" seen=[]`},
		{stored(EntryOwner("e", text("prod"), text("arn"), true)), `e key="prod arn" value="ours" seen=[]`},
		{stored(AdoptedEntries("c", text("p"), []string{"a", "b"})), `c-adoptedEntries key="p" value="a\nb\n" seen=[]`},
		{stored(ClusterKnownAs("g", text("prod"), AsName)), `g-clusterKnownAs key="prod" value="name" seen=[]`},
		{stored(ClusterKnownAs("g", text("prod"), AsResource)), `g-clusterKnownAs key="prod" value="resource" seen=[]`},
		{stored(Image("g", image, text("ami-1"))), `g-image key="us-west-2 /p " value="ami-1" seen=[]`},
		{stored(Image("g", pinned, text("ami-1"))),
			`g-image key="us-west-2 /p  1.33.0-20260101" value="ami-1" seen=[]`},
		{stored(TemplateVersion("g", text("lt-1"), text("2"), template)),
			`g-template key="lt-1 2" value="ami-1,m5.large,true" seen=[]`},
		{stored(GroupOptions("g", sticky)),
			`g-options key="" value="" seen=[iops1 metadataIpv6 metadataTags repair size0 size1 strategy throughput1]`},
		{storedPart(nodesJoined("g", text("k"))), `g-nodesJoined key="k" value="" seen=[]`},
		{storedPart(AttemptsPart("g", text("d"))), `g-attempts key="d" value="" seen=[]`},
		{stored(Isolated("g", true)), `g-isolated key="" value="" seen=[true]`},
		{noted(Note[bundle]{GroupBundle}) + AddonsBundle + " " + partsKey, "-holds[parts] -addons-installed parts"},
		{noted(Compact) + noted(ImageParameter), "compact[text] imageParameter[text] "},
		{stored(AccountTaken("c" + AccountSuffix)), `c-account key="" value="" seen=[]`},
		{stored(AWSVersion("c", input.Value[string]{}, text("6"))), `c-awsVersion key="" value="6" seen=[]`},
		{stored(AWSVersion("c", text("7"), text("6"))), `c-awsVersion key="7" value="7" seen=[]`},
		{noted(AWSMajor) + noted(AddonNamespace), "awsMajor[text] namespace[text] "},
		{noted(Cluster), "cluster[account region prefix] "},
		{noted(Principal("r")), "r-principal[text] "},
		{FailureTrigger(0) + FailureTrigger(2) + " " + FirstProfileTrigger, " failures=2 first"},
		{noted(ImageRefresh) + noted(AddonRefresh), "imageRefresh[text] addonRefresh[text] "},
		{noted(Defaults) + noted(EntryType) + noted(Account), "defaults[text] entryType[text] account[text] "},
		{noted(AddonDone("a")) + noted(ConfirmedFeatures), "a-done[text] features[words] "},
		{noted(Subnets("g")) + noted(Group), "g-subnets[from chosen] group[name digest] "},
		{noted(Privileged) + noted(ClusterAsked), "privileged[text] asked[text] "},
		{noted(placeNote) + place.Text.V, "a-place[text] prod coredns -"},
		{noted(Granted), "granted[principal username policies namespaces clusterPolicies] "},
		{noted(Login) + noted(Running), "identityProvider[text] running[key id release] "},
		{noted(PinnedRelease) + noted(DevicePlugin), "releaseVersion[text] devicePlugin[text] "},
		{noted(Template), "launchTemplate[id version latest digest words] "},
		{noted(Profile) + noted(Note[keyed]{"hold"}), "instanceProfile[name id trigger] hold[key value] "},
		{noted(Protected) + noted(HadProvider), "deletionProtection[text] kubernetesProvider[text] "},
		{noted(InCluster) + noted(Bounds), "inCluster[arn protector] bounds[min max] "},
		{stored(LogGroupNamed("c", text("n"), LogGroup{Origin: Created, Suffix: "-1"})),
			`c-logGroupOrigin key="n" value="created,-1" seen=[]`},
		{fmt.Sprint([]LogOrigin{Imported, Unrecorded}), "[imported unrecorded]"},
		{GroupTrigger(true, false, true), "template=true customImage=false typeInTemplate=true"},
		{ClaimOwner("shop", "prod", "eks:index:Cluster", "c-awsAuth"), "shop/prod/Cluster/c-awsAuth"},
		{BirthTag + " " + EntrySuffix + " " + Token, "pulumi-eks-go/defaults -entry eks:index:Hold"},
	} {
		assert.Equal(t, c[1], c[0])
	}
}

func TestGoingBackToAConfirmedKeyOffersItsValue(t *testing.T) {
	confirmed := keyed{input.Of("al2023"), input.Of("ami-old")}
	offer := func(key string) string {
		return planOffer(properties{Key: input.Of(key), Value: input.Of("ami-new")}, confirmed).V
	}
	assert.Equal(t, "ami-old", offer("al2023"))
	assert.Equal(t, "ami-new", offer("bottlerocket"))
}
