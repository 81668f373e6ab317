package spec

import (
	"cmp"
	"path"
	"strings"
)

func (n node) isImage() bool {
	return is[string](n.value) && (n.name == "image" || n.name == "imageName" || strings.HasSuffix(n.name, "Image"))
}

// image is a reference in its parts. The tag is empty only beside a digest.
type image struct {
	registry, repository, tag, digest string
}

func parseImage(reference string) (i image) {
	if at := strings.LastIndex(reference, "@"); at > strings.LastIndex(reference, "/") {
		reference, i.digest = reference[:at], reference[at+1:]
	}
	if colon := strings.LastIndex(reference, ":"); colon > strings.LastIndex(reference, "/") {
		reference, i.tag = reference[:colon], reference[colon+1:]
	}
	if i.digest == "" {
		i.tag = cmp.Or(i.tag, "latest")
	}
	i.registry, i.repository = "docker.io", reference
	if first, rest, ok := strings.Cut(reference, "/"); ok && (strings.ContainsAny(first, ".:") || first == "localhost") {
		i.registry, i.repository = first, rest
	}
	i.repository = strings.TrimPrefix(i.repository, "library/")
	return i
}

// mayBecome reports whether pointing the image at a mirror, or pinning it to a digest, can give the other.
func (i image) mayBecome(other image) bool {
	// A mirror in another registry may flatten the path. One in the same registry adds a prefix.
	sameName := strings.HasSuffix("/"+other.repository, "/"+i.repository) ||
		(i.registry != other.registry && path.Base(i.repository) == path.Base(other.repository))
	sameTag := i.tag == other.tag || i.tag == "" || other.tag == ""
	return sameName && sameTag && (i.digest == "" || i.digest == other.digest)
}
