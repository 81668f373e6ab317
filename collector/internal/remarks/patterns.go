package remarks

import (
	"regexp"
	"sync"
)

type patternSet struct {
	verdict, search, introducer, secretSort         *regexp.Regexp
	name, quotedName, qualified, releaseNumber      *regexp.Regexp
	reference, resource, address, file              *regexp.Regexp
	status, statusText, code, exitCode, capitalised *regexp.Regexp
}

// patterns are compiled at first use, since most processes never need them.
var patterns = sync.OnceValue(func() patternSet {
	return patternSet{
		search:     regexp.MustCompile(`^(get|getting|find|fetch|load|read|missing)$`),
		introducer: regexp.MustCompile(`^(child|file|for|matching|named|no|patch|path|ref)$`),
		qualified:  regexp.MustCompile(`^[a-z0-9-]+/[a-z0-9.-]+$`),
		verdict:    regexp.MustCompile(`^(not found|does not|already exists|is (forbidden|invalid|missing|not)|was not|in (?i:secret|configmap))$`),
		secretSort: regexp.MustCompile(`(?i)^(api|access|private|secret|client|license|shared|invalid|wrong|bad)$`),
		// What begins with a digit is a count, a duration or an address, unless it is a version.
		name:          regexp.MustCompile(`^([a-z][a-z0-9._/:@+-]{0,252}|\d+\.\d+\.\d+([+-][\w.-]+)?|[A-Z]+(_[A-Z]+)+)$`),
		quotedName:    regexp.MustCompile(`^(\./)?\w[\w./:@+-]{0,252}$`),
		releaseNumber: regexp.MustCompile(`^([^/]+/[^/]+)\.v\d+$`),
		// Such as Deployment/shop/web, apps/Deployment/web or spec.template.spec.containers[0].image.
		reference:   regexp.MustCompile(`^(urn:ietf:params:acme:error:[A-Za-z]+|([a-z0-9.]*/)?[A-Z][a-z][A-Za-z]+(/[a-z0-9][a-z0-9.-]*){1,2}|\.?(spec|metadata|status|Values)\.[\w.\[\]-]+)$`),
		resource:    regexp.MustCompile(`^[A-Za-z]+(\.[a-z0-9-]+)+$`),
		address:     regexp.MustCompile(`^((?:https?|oci|ssh)://)(?:[^/]*@)?([a-z0-9.-]+(?::\d+)?)(?:(/v2/)|/|\?|$)`),
		file:        regexp.MustCompile(`^(?:[\w.-]*/)*([\w.-]+\.(?:ya?ml|json|tpl))(?::\d+)*$`),
		status:      regexp.MustCompile(`^[45]\d\d$`),
		statusText:  regexp.MustCompile(`^(Bad|Unauthorized|Forbidden|Not|Conflict|Too|Internal|Service|Gateway)$`),
		code:        regexp.MustCompile(`(?i)^(status|code|statuscode|http|error)$`),
		exitCode:    regexp.MustCompile(`^\d{1,3}$`),
		capitalised: regexp.MustCompile(`[A-Z][a-z]+|API|CIDR|CSI|DNS|HTTP|ID|IP|OCI|OOM|TLS|URL|[A-Z]`),
	}
})
