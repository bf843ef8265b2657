package nodeos

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// Proxy is an HTTP proxy for a node's own traffic: image pulls, kubelet and the bootstrap.
type Proxy struct {
	URL     string
	NoProxy []string
}

// proxyTextPattern admits what needs no escaping inside single quotes, in any of the languages.
var proxyTextPattern = regexp.MustCompile(`^[-\w.~:/@%!$&()*+;=\[\]]+$`)

// proxy returns the checked proxy, with the addresses that a node must reach directly, or nil.
func (r *rendering) proxy() *Proxy {
	if r.Proxy == nil {
		return nil
	}
	address := strings.TrimSpace(r.Proxy.URL)
	parsed, err := url.Parse(address)
	if err != nil || !proxyTextPattern.MatchString(address) || parsed.Hostname() == "" ||
		(parsed.Scheme != "http" && parsed.Scheme != "https") {
		r.Refuse(inputProxy.At("url"),
			"is not the URL of an HTTP proxy; write it as http://proxy.example.com:3128, "+
				"and percent-encode any password")
	}

	direct := []string{"localhost", "127.0.0.1", "169.254.169.254"}
	if r.Cluster.isIPv6() {
		direct = append(direct, "::1", "fd00:ec2::254")
	}
	direct = append(direct, r.Cluster.ServiceCIDR, ".internal")
	if endpoint, err := url.Parse(r.Cluster.Endpoint); err == nil {
		direct = append(direct, strings.ToLower(endpoint.Hostname()))
	}
	for i, entry := range r.Proxy.NoProxy {
		for _, host := range splitList(entry) {
			if !proxyTextPattern.MatchString(host) || strings.Contains(host, "://") {
				r.Refuse(inputProxy.At("noProxy").At(i),
					"is not a host, domain or CIDR; write it as .example.com or 10.0.0.0/16")
			} else if !slices.Contains(direct, host) {
				direct = append(direct, host)
			}
		}
	}
	return &Proxy{URL: address, NoProxy: slices.DeleteFunc(direct, func(host string) bool { return host == "" })}
}

// variables returns the environment that sends a program through the proxy.
func (p *Proxy) variables() []namedText {
	return []namedText{{"HTTP_PROXY", p.URL}, {"HTTPS_PROXY", p.URL}, {"NO_PROXY", strings.Join(p.NoProxy, ",")}}
}

// linuxVariables has each variable in both cases, since programs disagree on which they read.
func (p *Proxy) linuxVariables() []namedText {
	all := p.variables()
	for _, v := range p.variables() {
		all = append(all, namedText{strings.ToLower(v.name), v.value})
	}
	return all
}
