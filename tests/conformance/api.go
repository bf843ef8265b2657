//go:build conformance

package conformance

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Reply is an answer of an AWS API: a body in that API's own format, or an error.
type Reply struct {
	// To is a regular expression for the requests that get it, as API.Requests spells them.
	To   string
	Body string
	// Status, Code and Message make an error.
	Status        int
	Code, Message string
}

// API stands where AWS would. It gives each request the first reply that is meant for it.
type API struct {
	mutex                sync.Mutex
	replies              []Reply
	requests, unexpected []string
}

// Serve replaces the replies, and forgets the requests so far.
func (a *API) Serve(replies ...Reply) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.replies, a.requests, a.unexpected = replies, nil, nil
}

// Requests lists what arrived, and what of it had no reply. Each is the service's name and then the request, as in
// "iam Action=GetRole&RoleName=nodes", `ssm GetParameter {"Name":"/path"}` or "eks GET /clusters/prod".
func (a *API) Requests() (all, unexpected []string) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return slices.Clone(a.requests), slices.Clone(a.unexpected)
}

var signedFor = regexp.MustCompile(`/([^/]+)/aws4_request|$`)

// ServeHTTP tells the service from the request's signature, since they all share one address.
func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	service := signedFor.FindStringSubmatch(r.Header.Get("Authorization"))[1]
	request := service + " " + spell(r)
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.requests = append(a.requests, request)
	reply := Reply{Status: http.StatusBadRequest, Code: "UnexpectedRequest", Message: request}
	answers := func(r Reply) bool { return regexp.MustCompile(r.To).MatchString(request) }
	if i := slices.IndexFunc(a.replies, answers); i >= 0 {
		reply = a.replies[i]
	} else {
		a.unexpected = append(a.unexpected, request)
	}
	if reply.Code != "" {
		w.Header().Set("X-Amzn-Errortype", reply.Code)
		reply.Body = reply.errorBody(service)
	}
	w.WriteHeader(cmp.Or(reply.Status, http.StatusOK))
	_, _ = io.WriteString(w, reply.Body) // The provider reports a lost reply.
}

func spell(r *http.Request) string {
	body, _ := io.ReadAll(r.Body) // A part of a request matches no reply.
	if _, operation, isRPC := strings.Cut(r.Header.Get("X-Amz-Target"), "."); isRPC {
		return operation + " " + string(body)
	}
	if form, err := url.QueryUnescape(string(body)); err == nil && r.URL.Path == "/" {
		return form
	}
	return strings.TrimSpace(strings.TrimSuffix(r.Method+" "+r.URL.Path+"?"+r.URL.RawQuery, "?") + " " + string(body))
}

// errorBody follows the three protocols of https://smithy.io/2.0/aws/protocols/.
func (r Reply) errorBody(service string) string {
	element := fmt.Sprintf("<Error><Code>%s</Code><Message>%s</Message></Error>", r.Code, html.EscapeString(r.Message))
	switch service {
	case "ec2":
		return "<Response><Errors>" + element + "</Errors></Response>"
	case "iam", "sts", "autoscaling":
		return "<ErrorResponse>" + element + "</ErrorResponse>"
	}
	text, _ := json.Marshal(map[string]string{"__type": r.Code, "message": r.Message}) // Strings always encode.
	return string(text)
}
