package sandbox

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"
)

// action answers one call of AWS's API. It gets the request's parameters under their names on the wire.
type action func(query) (Object, error)

// eksRoutes names the actions of EKS, which a request shows only by its path.
var eksRoutes = map[string]string{
	"/clusters/{name}": "DescribeCluster",
	"/clusters/{name}/node-groups/{nodegroupName}":           "DescribeNodegroup",
	"/clusters/{name}/addons/{addonName}":                    "DescribeAddon",
	"/clusters/{name}/fargate-profiles/{fargateProfileName}": "DescribeFargateProfile",
	"/clusters/{name}/updates":                               "ListUpdates",
	"/clusters/{name}/updates/{updateId}":                    "DescribeUpdate",
}

// actions are keyed by the service's signing name and the action, as in an IAM policy.
var actions = map[string]action{
	"sts:GetCallerIdentity": callerIdentity, "sts:AssumeRole": assumeRole,
	"sts:AssumeRoleWithWebIdentity": assumeRoleWithWebIdentity,

	"eks:DescribeCluster": describeCluster, "eks:DescribeNodegroup": describeNodegroup,
	"eks:DescribeAddon": describeAddon, "eks:DescribeFargateProfile": describeFargateProfile,
	"eks:ListUpdates": listUpdates, "eks:DescribeUpdate": describeUpdate,

	"autoscaling:DescribeScalingActivities": describeScalingActivities,
	"autoscaling:DescribeInstanceRefreshes": describeInstanceRefreshes,
}

// Endpoint is the value of AWS_ENDPOINT_URL that leads an AWS client to this sandbox.
func (s *Sandbox) Endpoint() string { return s.endpoint }

func (s *Sandbox) serveAWS() error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return fmt.Errorf("serving AWS's API: %w", err)
	}
	mux := http.NewServeMux()
	for route, name := range eksRoutes {
		mux.HandleFunc("GET "+route, func(w http.ResponseWriter, r *http.Request) { s.serveJSON(w, r, name) })
	}
	mux.HandleFunc("/{$}", s.serveXML)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { s.serveJSON(w, r, r.Method+" "+r.URL.Path) })
	s.api = &http.Server{Handler: mux, ReadHeaderTimeout: time.Minute}
	s.endpoint = "http://" + listener.Addr().String()
	go func() { _ = s.api.Serve(listener) }() // It returns when Close stops it.
	return nil
}

var credentialScope = regexp.MustCompile(`Credential=([^/]+)/\d{8}/([^/]+)/([^/]+)/aws4_request`)

// perform takes the lock itself. It checks no signature, since it knows few secret keys.
func (s *Sandbox) perform(r *http.Request, name string, args Object) (Object, error) {
	key, region, service := "", s.Region, "sts"
	if scope := credentialScope.FindStringSubmatch(r.Header.Get("Authorization")); scope != nil {
		key, region, service = scope[1], scope[2], scope[3]
	} else if name != "AssumeRoleWithWebIdentity" {
		return nil, refuse("MissingAuthenticationToken", "Request is missing Authentication Token")
	}
	defer s.lock()()
	caller := Provider{Region: region, Principal: s.principalOf(key), Config: Object{"accessKey": key}}
	if err := s.admit(r.Context(), Call{Op: API, Name: name, Args: args, Provider: caller}); err != nil {
		return nil, err
	}
	answer := actions[service+":"+name]
	if answer == nil {
		return nil, refuse("InvalidAction", "The sandbox does not answer %s:%s", service, name)
	}
	result, err := answer(query{Sandbox: s, args: args, provider: caller})
	return result.clone(), err
}

func parameters(values url.Values) Object {
	args := Object{}
	for name := range values {
		args[name] = values.Get(name)
	}
	return args
}

var pathParameter = regexp.MustCompile(`\{(\w+)}`)

// serveJSON speaks the protocol of EKS.
func (s *Sandbox) serveJSON(w http.ResponseWriter, r *http.Request, name string) {
	args := parameters(r.URL.Query())
	for _, match := range pathParameter.FindAllStringSubmatch(r.Pattern, -1) {
		args[match[1]] = r.PathValue(match[1])
	}
	result, err := s.perform(r, name, args)
	w.Header().Set("Content-Type", "application/json")
	if err != nil {
		status, failure := onTheWire(err)
		w.Header().Set("X-Amzn-ErrorType", failure.code)
		w.WriteHeader(status)
		result = Object{"message": failure.message}
	}
	_ = json.NewEncoder(w).Encode(result) // The client may have gone.
}

// serveXML speaks the query protocol of STS and Auto Scaling.
func (s *Sandbox) serveXML(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("Action")
	result, err := s.perform(r, name, parameters(r.Form))
	w.Header().Set("Content-Type", "text/xml")
	reply := Object{name + "Response": Object{name + "Result": result}}
	if err != nil {
		status, failure := onTheWire(err)
		w.WriteHeader(status)
		detail := Object{"Type": "Sender", "Code": failure.code, "Message": failure.message}
		reply = Object{"ErrorResponse": Object{"Error": detail}}
	}
	var text strings.Builder
	writeXML(&text, plain(reply))
	_, _ = w.Write([]byte(text.String())) // The client may have gone.
}

func writeXML(text *strings.Builder, value any) {
	switch v := value.(type) {
	case map[string]any:
		for _, name := range sortedKeys(v) {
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

func onTheWire(err error) (status int, _ awsError) {
	failure := coded(err, "InternalFailure")
	return cmp.Or(httpStatuses[failure.code], http.StatusBadRequest), failure
}

// coded gives an error that has no code of AWS's the fallback.
func coded(err error, fallback string) awsError {
	failure := awsError{fallback, err.Error()}
	errors.As(err, &failure)
	return failure
}
