package server

import (
	"encoding/json"
	"net/http"
	"slices"

	"github.com/pulumieksgo/pulumi-eks-go/sandbox/kinds"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/access"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/model/clusters"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/observe"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/props"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/provider"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/services/kubernetes"
	"github.com/pulumieksgo/pulumi-eks-go/sandbox/store"
)

const (
	tokenPrefix    = "k8s-aws-v1."
	ConfigMapsPath = "/api/v1/namespaces/kube-system/configmaps"
)

// serveKubernetes takes the lock itself.
func serveKubernetes(s *store.Store, plane *store.ControlPlane, w http.ResponseWriter, r *http.Request) {
	var body props.Object
	_ = json.NewDecoder(r.Body).Decode(&body) // A write without a JSON body is refused below.
	defer s.Lock()()
	if !kubernetes.Attempt(s, plane) {
		panic(http.ErrAbortHandler)
	}
	code, reason := authorize(s, plane, r.Header.Get("Authorization"))
	write, writes := store.Call{Op: store.Write, Name: plane.Name}, r.Method != http.MethodGet
	if code == http.StatusOK && writes {
		if err := s.Admit(r.Context(), write); err != nil { // As an admission webhook refuses.
			code, reason = http.StatusBadRequest, err.Error()
		}
	}
	if read := kubernetes.Reads[r.URL.Path]; code == http.StatusOK && !writes && read != nil {
		if found := read(s, plane); found != nil {
			w.Header().Set("Content-Type", "application/json")
			_ = json.NewEncoder(w).Encode(found) // The client may have gone.
			return
		}
	}
	if code == http.StatusOK {
		code, reason = handleAWSAuth(s, plane.Name, r.Method+" "+r.URL.Path, body)
	}
	reply := props.Object{
		"apiVersion": "v1", "kind": "Status",
		"status": "Failure", "reason": reason, "message": reason, "code": code,
	}
	if reason == "" {
		reply = access.AWSAuth(s, plane.Name).State
	}
	if reason == "" && writes && s.Linger(r.Context(), write) != nil {
		panic(http.ErrAbortHandler)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(reply) // The client may have gone.
}

// authorize lets in only the cluster's administrators.
func authorize(s *store.Store, plane *store.ControlPlane, header string) (code int, reason string) {
	principal, valid := bearer(s, plane.Name, header)
	mode := s.Get(kinds.Cluster, plane.Name).State.Str(clusters.ModePath)
	rows, _ := access.Rows(s, plane.Name, "mapRoles")
	row, known := access.LastRow(rows, principal)
	admin := slices.Contains(row.Groups, "system:masters")
	switch {
	case mode == clusters.ConfigMapMode && principal == plane.Creator:
		known, admin = true, true
	case s.Get(kinds.AccessEntry, plane.Name+":"+principal) != nil:
		association := access.AssociationID(plane.Name, principal, access.AccessPolicyARN(s, access.AdminPolicy))
		known, admin = true, s.Get(kinds.AccessPolicyAssociation, association) != nil
	case mode == clusters.APIMode:
		known = false
	}
	switch {
	case !valid || !known:
		return http.StatusUnauthorized, "Unauthorized"
	case !admin:
		return http.StatusForbidden, "Forbidden"
	}
	return http.StatusOK, ""
}

// handleAWSAuth returns a status code, and for a failure its reason.
func handleAWSAuth(s *store.Store, cluster, request string, body props.Object) (code int, reason string) {
	const (
		get  = "GET " + ConfigMapsPath + "/aws-auth"
		put  = "PUT " + ConfigMapsPath + "/aws-auth"
		post = "POST " + ConfigMapsPath
	)
	current, version := access.AWSAuth(s, cluster), body.Str("metadata.resourceVersion")
	switch {
	case request != post && (current == nil || request != get && request != put):
		return http.StatusNotFound, "NotFound"
	case request == get:
		return http.StatusOK, ""
	case body.Str("metadata.name") != "aws-auth" || len(provider.Check(store.Provider{}, kinds.ConfigMap, body)) > 0:
		return http.StatusBadRequest, "BadRequest"
	case request == post && current != nil:
		return http.StatusConflict, "AlreadyExists"
	case request == put && version != "" && version != current.State.Str("metadata.resourceVersion"):
		return http.StatusConflict, "Conflict"
	}
	access.EditAWSAuth(s, cluster, func(configMap props.Object) {
		clear(configMap)
		configMap.Assign(body)
	})
	observe.Watch(s)
	if request == post {
		return http.StatusCreated, ""
	}
	return http.StatusOK, ""
}
