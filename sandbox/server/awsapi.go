package server

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/sts"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

func awsHandler(s *store.Store) http.Handler {
	mux := http.NewServeMux()
	for route, name := range eksRoutes {
		mux.HandleFunc("GET /clusters/{name}"+route, func(w http.ResponseWriter, r *http.Request) {
			serveJSON(s, w, r, name)
		})
	}
	mux.HandleFunc("POST /clusters/{name}/insights", func(w http.ResponseWriter, r *http.Request) {
		serveJSON(s, w, r, "ListInsights")
	})
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, r *http.Request) {
		if _, name, isJSON := strings.Cut(r.Header.Get("X-Amz-Target"), "."); isJSON {
			serveJSON(s, w, r, name)
		} else {
			serveXML(s, w, r)
		}
	})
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
	answer := actions[service][name]
	if answer == nil {
		return nil, store.Refuse("InvalidAction", "The sandbox does not answer %s:%s", service, name)
	}
	assumeAsked(s, args)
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

// serveJSON speaks the protocols of EKS, KMS and Service Quotas.
func serveJSON(s *store.Store, w http.ResponseWriter, r *http.Request, name string) {
	args := parameters(r.URL.Query())
	_ = json.NewDecoder(r.Body).Decode(&args) // Only a POST has a body.
	for _, match := range pathParameter.FindAllStringSubmatch(r.Pattern, -1) {
		args[match[1]] = r.PathValue(match[1])
	}
	result, err := perform(s, r, name, args)
	w.Header().Set("Content-Type", cmp.Or(r.Header.Get("Content-Type"), "application/json"))
	if err != nil {
		status, failure := onTheWire(err)
		w.Header().Set("X-Amzn-ErrorType", failure.Code)
		w.WriteHeader(status)
		result = props.Object{"__type": failure.Code, "message": failure.Message}
	}
	_ = json.NewEncoder(w).Encode(result) // The client may have gone.
}

// serveXML speaks the query protocol, and EC2's variant of it.
func serveXML(s *store.Store, w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("Action")
	result, err := perform(s, r, name, parameters(r.Form))
	isEC2 := strings.Contains(r.Header.Get("Authorization"), "/ec2/aws4_request")
	w.Header().Set("Content-Type", "text/xml")
	reply, item := props.Object{name + "Response": props.Object{name + "Result": result}}, "member"
	if isEC2 {
		reply, item = props.Object{name + "Response": result}, "item"
	}
	if err != nil {
		status, failure := onTheWire(err)
		w.WriteHeader(status)
		detail := props.Object{
			"Error": props.Object{"Type": "Sender", "Code": failure.Code, "Message": failure.Message},
		}
		if reply = (props.Object{"ErrorResponse": detail}); isEC2 {
			reply = props.Object{"Response": props.Object{"Errors": detail}}
		}
	}
	var text strings.Builder
	writeXML(&text, item, props.Plain(reply))
	_, _ = w.Write([]byte(text.String())) // The client may have gone.
}

// writeXML takes the name that the protocol has for an item of a list.
func writeXML(text *strings.Builder, item string, value any) {
	element := func(name string, content any) {
		text.WriteString("<" + name + ">")
		writeXML(text, item, content)
		text.WriteString("</" + name + ">")
	}
	switch v := value.(type) {
	case map[string]any:
		for _, name := range props.SortedKeys(v) {
			repeated, isRepeated := v[name].(props.Repeated)
			for _, content := range repeated {
				element(name, content)
			}
			if !isRepeated {
				element(name, v[name])
			}
		}
	case []any:
		for _, content := range v {
			element(item, content)
		}
	case float64:
		text.WriteString(strconv.FormatFloat(v, 'f', -1, 64))
	default:
		_ = xml.EscapeText(text, fmt.Append(nil, v)) // A Builder takes every write.
	}
}

var httpStatuses = map[string]int{
	"AccessDenied": http.StatusForbidden, "AccessDeniedException": http.StatusForbidden,
	"MissingAuthenticationToken": http.StatusForbidden, "ResourceNotFoundException": http.StatusNotFound,
	"NoSuchEntity": http.StatusNotFound, "UnauthorizedOperation": http.StatusForbidden,
	"ThrottlingException": http.StatusTooManyRequests, "InternalFailure": http.StatusInternalServerError,
}

func onTheWire(err error) (status int, _ store.APIError) {
	failure := store.Coded(err, "InternalFailure")
	return cmp.Or(httpStatuses[failure.Code], http.StatusBadRequest), failure
}
