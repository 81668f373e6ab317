package lattice

import (
	"hash/maphash"
	"net/url"
	"strconv"
	"strings"
)

const builtInScheme = "wasmcloud+builtin://"

// image is an image reference, or the token that stands for one. Only tokens are kept, since a
// reference can hold a secret. The empty image is one that is not known.
type image string

// token is the same for the same last segment, such as "http:1.2". The rest cannot be compared: for
// a provider, hosts drop the scheme and turn a file's URL into a path of their own platform.
func (i image) token() image {
	segment := string(i[strings.LastIndexAny(string(i), `/\`)+1:])
	if unescaped, err := url.PathUnescape(segment); err == nil {
		segment = unescaped
	}
	if segment == "" {
		return ""
	}
	return image(strconv.FormatUint(maphash.String(veilSeed, segment), 36))
}

func (i image) differsFrom(other image) bool { return i != "" && other != "" && i != other }

// isBuiltIn works only for a manifest's reference: an inventory has the bare name.
func (i image) isBuiltIn() bool { return strings.HasPrefix(string(i), builtInScheme) }
