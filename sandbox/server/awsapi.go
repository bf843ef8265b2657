package server

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/autoscaling"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/eks"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/sts"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

// action answers one call of AWS's API. It gets the request's parameters under their names on the wire.
type action func(store.Query) (props.Object, error)

// eksRoutes names the actions of EKS, which a request shows only by its path.
var eksRoutes = map[string]string{
	"/clusters/{name}": "DescribeCluster",
	"/clusters/{name}/node-groups/{nodegroupName}":           "DescribeNodegroup",
	"/clusters/{name}/addons/{addonName}":                    "DescribeAddon",
	"/clusters/{name}/fargate-profiles/{fargateProfileName}": "DescribeFargateProfile",
	"/clusters/{name}/addons":                                "ListAddons",
	"/clusters/{name}/updates":                               "ListUpdates",
	"/clusters/{name}/updates/{updateId}":                    "DescribeUpdate",
	"/clusters/{name}/pod-identity-associations/{id}":        "DescribePodIdentityAssociation",
}

// actions are keyed by the service's signing name and the action, as in an IAM policy.
var actions = map[string]action{
	"sts:GetCallerIdentity": sts.CallerIdentity, "sts:AssumeRole": sts.AssumeRole,
	"sts:AssumeRoleWithWebIdentity": sts.AssumeRoleWithWebIdentity,

	"eks:DescribeCluster": eks.DescribeCluster, "eks:DescribeNodegroup": eks.DescribeNodegroup,
	"eks:DescribeAddon": eks.DescribeAddon, "eks:DescribeFargateProfile": eks.DescribeFargateProfile,
	"eks:ListUpdates": eks.ListUpdates, "eks:DescribeUpdate": eks.DescribeUpdate,
	"eks:ListAddons": eks.ListAddons, "eks:ListInsights": eks.ListInsights,
	"eks:DescribePodIdentityAssociation": eks.DescribePodIdentityAssociation,

	"autoscaling:DescribeScalingActivities": autoscaling.DescribeScalingActivities,
	"autoscaling:DescribeInstanceRefreshes": autoscaling.DescribeInstanceRefreshes,
}

func awsHandler(s *store.Store) http.Handler {
	mux := http.NewServeMux()
	for route, name := range eksRoutes {
		mux.HandleFunc("GET "+route, func(w http.ResponseWriter, r *http.Request) { serveJSON(s, w, r, name) })
	}
	mux.HandleFunc("POST /clusters/{name}/insights", func(w http.ResponseWriter, r *http.Request) {
		serveJSON(s, w, r, "ListInsights")
	})
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, r *http.Request) { serveXML(s, w, r) })
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { serveJSON(s, w, r, r.Method+" "+r.URL.Path) })
	return mux
}

var credentialScope = regexp.MustCompile(`Credential=([^/]+)/\d{8}/([^/]+)/([^/]+)/aws4_request`)

// perform takes the lock itself. It checks no signature, since it knows few secret keys.
func perform(s *store.Store, r *http.Request, name string, args props.Object) (props.Object, error) {
	key, region, service := "", s.Region, "sts"
	if scope := credentialScope.FindStringSubmatch(r.Header.Get("Authorization")); scope != nil {
		key, region, service = scope[1], scope[2], scope[3]
	} else if name != "AssumeRoleWithWebIdentity" {
		return nil, store.Refuse("MissingAuthenticationToken", "Request is missing Authentication Token")
	}
	defer s.Lock()()
	caller := store.Provider{Region: region, Principal: sts.PrincipalOf(s, key), Config: props.Object{"accessKey": key}}
	if err := s.Admit(r.Context(), store.Call{Op: store.API, Name: name, Args: args, Provider: caller}); err != nil {
		return nil, err
	}
	answer := actions[service+":"+name]
	if answer == nil {
		return nil, store.Refuse("InvalidAction", "The sandbox does not answer %s:%s", service, name)
	}
	result, err := answer(store.Query{Store: s, Args: args, Provider: caller})
	return result.Clone(), err
}

func parameters(values url.Values) props.Object {
	args := props.Object{}
	for name := range values {
		args[name] = values.Get(name)
	}
	return args
}

var pathParameter = regexp.MustCompile(`\{(\w+)}`)

// serveJSON speaks the protocol of EKS.
func serveJSON(s *store.Store, w http.ResponseWriter, r *http.Request, name string) {
	args := parameters(r.URL.Query())
	_ = json.NewDecoder(r.Body).Decode(&args) // Only a POST has a body.
	for _, match := range pathParameter.FindAllStringSubmatch(r.Pattern, -1) {
		args[match[1]] = r.PathValue(match[1])
	}
	result, err := perform(s, r, name, args)
	w.Header().Set("Content-Type", "application/json")
	if err != nil {
		status, failure := onTheWire(err)
		w.Header().Set("X-Amzn-ErrorType", failure.Code)
		w.WriteHeader(status)
		result = props.Object{"message": failure.Message}
	}
	_ = json.NewEncoder(w).Encode(result) // The client may have gone.
}

// serveXML speaks the query protocol of STS and Auto Scaling.
func serveXML(s *store.Store, w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("Action")
	result, err := perform(s, r, name, parameters(r.Form))
	w.Header().Set("Content-Type", "text/xml")
	reply := props.Object{name + "Response": props.Object{name + "Result": result}}
	if err != nil {
		status, failure := onTheWire(err)
		w.WriteHeader(status)
		detail := props.Object{"Type": "Sender", "Code": failure.Code, "Message": failure.Message}
		reply = props.Object{"ErrorResponse": props.Object{"Error": detail}}
	}
	var text strings.Builder
	writeXML(&text, props.Plain(reply))
	_, _ = w.Write([]byte(text.String())) // The client may have gone.
}

func writeXML(text *strings.Builder, value any) {
	switch v := value.(type) {
	case map[string]any:
		for _, name := range props.SortedKeys(v) {
			text.WriteString("<" + name + ">")
			writeXML(text, v[name])
			text.WriteString("</" + name + ">")
		}
	case []any:
		for _, item := range v {
			writeXML(text, map[string]any{"member": item})
		}
	default:
		_ = xml.EscapeText(text, fmt.Append(nil, v)) // A Builder takes every write.
	}
}

var httpStatuses = map[string]int{
	"AccessDenied": http.StatusForbidden, "AccessDeniedException": http.StatusForbidden,
	"MissingAuthenticationToken": http.StatusForbidden, "ResourceNotFoundException": http.StatusNotFound,
	"ThrottlingException": http.StatusTooManyRequests, "InternalFailure": http.StatusInternalServerError,
}

func onTheWire(err error) (status int, _ store.APIError) {
	failure := store.Coded(err, "InternalFailure")
	return cmp.Or(httpStatuses[failure.Code], http.StatusBadRequest), failure
}
