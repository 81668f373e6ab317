package prose

import (
	"regexp"
	"slices"
	"strings"
)

const (
	maxOutsideRunes = 1024
	// maxReadRunes is far more than is kept, so that a secret which is cut in two is never in the kept part.
	maxReadRunes = 16 * maxOutsideRunes
	hidden       = "xxxxx"
)

// Outside makes text that Headway did not write fit to keep and to show: one line of at most 1,024
// characters, with no control characters and no credentials. Call it where the text is decoded.
// Ordinary messages and image digests stay as they are, and a second call changes nothing.
func Outside(text string) string {
	text = Shorten(text, maxReadRunes)
	// A removal or the cut can leave something that looks like another credential.
	for range 8 {
		clean := Shorten(WithoutSecrets(Plain(strings.Join(strings.Fields(text), " "))), maxOutsideRunes)
		if clean == text {
			break
		}
		text = clean
	}
	// The result must not keep a long original in memory.
	return strings.Clone(text)
}

// WithoutSecrets is the part of Outside that removes credentials, for text that must keep its length
// and its lines. It knows a secret by its form or its key: a bare word cannot be told from any other.
func WithoutSecrets(text string) string {
	if strings.Contains(text, "@") {
		text = withoutUserInfo(text)
	}
	if len(text) < len("pwd=x") {
		return text
	}
	lower := strings.ToLower(text)
	for _, form := range secretForms {
		if slices.ContainsFunc(form.hints, func(hint string) bool { return strings.Contains(lower, hint) }) {
			text = form.pattern.ReplaceAllString(text, "${1}"+hidden)
		}
	}
	return text
}

var (
	digest = regexp.MustCompile(`@sha\d+:`)
	// A password that was not percent-encoded can hold any punctuation, so these run to the last "@" of a word.
	userInURL      = regexp.MustCompile(`://(?:[^\s/:]*:\S*|[^\s/]*)@`)
	passwordInName = regexp.MustCompile(`[\w.%+~$@-]+:(?:/?[^\s/]\S*)?@`)
	// With a port, a path or an IP address after it, a lone word is a token, and no part of a mail address.
	tokenInName = regexp.MustCompile(`(^|[\s"'=(,])[\w.%+~$-]+@([\w.-]+(?::\d+\b|/)|\d+\.\d+\.\d+\.\d+)`)
)

// withoutUserInfo looks between digests, since "web:2@sha256:…" has the form of "user:password@host".
func withoutUserInfo(text string) string {
	var clean strings.Builder
	digests := append(digest.FindAllString(text, -1), "")
	for i, part := range digest.Split(text, -1) {
		part = userInURL.ReplaceAllString(part, "://"+hidden+"@")
		part = tokenInName.ReplaceAllString(passwordInName.ReplaceAllString(part, ""), "$1$2")
		clean.WriteString(part + digests[i])
	}
	return clean.String()
}

const (
	passwordKey = `(?:password|passwd|passphrase)`
	// These words also end ordinary phrases, as in "failed to fetch token: connection refused".
	tokenKey  = `(?:token|\wsecret|[_-]secret|(?:api|access|account|private|secret)[_-]?key)`
	anyKey    = `(?:` + passwordKey + `|` + tokenKey + `|secret|pwd|[_-]pass|credentials?|signature|\bsig|\bauth|[?&]key)`
	quoted    = `\\"[^"]*"|"(?:[^"\\]|\\.)*"|'[^']*'`
	anyValue  = `(?:` + quoted + `|["']?[^\s"']*[^\s"',})])`
	notAWord  = `(?:[\w.~+/=-]{6,}\d[\w.~+/=-]*|[\w.~+/=-]*\d[\w.~+/=-]{6,})`
	tokenBody = `[\w.-]{16,}`
)

var keyHints = []string{"pass", "pwd", "token", "secret", "key", "credential", "sig", "auth"}

// secretForms keep their first group. A pattern is tried only on text that holds one of its hints, which is far cheaper.
var secretForms = []struct {
	hints   []string
	pattern *regexp.Regexp
}{
	{[]string{"private key"}, regexp.MustCompile(`(?s)()-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(?:-----END [A-Z ]*-----|$)`)},
	{[]string{"bearer ", "basic "}, regexp.MustCompile(`(?i)(authorization\W{1,5}(?:bearer|basic) )[^\s"']+`)},
	{[]string{"bearer "}, regexp.MustCompile(`(?i)(bearer )` + notAWord)},
	{keyHints, regexp.MustCompile(`(?i)(` + anyKey + `(?:=| = )|` + anyKey + `\\?": ?|` + passwordKey + `: |--[\w-]*(?:password|token) )` + anyValue)},
	{keyHints, regexp.MustCompile(`(?i)((?:` + tokenKey + `|` + passwordKey + `): ?)(?:` + quoted + `|` + notAWord + `)`)},
	// JSON Web Tokens, and the tokens and webhooks of GitHub, GitLab, Docker Hub, Vault, Slack and AWS.
	{
		[]string{"eyj", "_", "glpat-", "hvs.", "xox", "akia", "asia", "hooks.slack"},
		regexp.MustCompile(`(hooks\.slack\.com/)[\w/]+|\b(?:eyJ|gh[oprsu]_|github_pat_|glpat-|dckr_pat_|hvs\.|xox[abprs]-|AKIA|ASIA)` + tokenBody),
	},
}
