package files

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// A variant is a folder, a file or a part of a stream that holds a copy of an object which its sibling
// also holds, as prod/ and staging/ do. The two cannot be in one cluster, so they are judged apart.
// The root variant has everything else.
type variant struct {
	parent *variant
	items  []*item
	kinds  map[schema.GroupKind]bool
}

// encloses is also true of the variant itself.
func (v *variant) encloses(other *variant) bool {
	for other != nil && other != v {
		other = other.parent
	}
	return other == v
}

// link is a name that related objects have in common.
type link struct{ namespace, name string }

// layout holds the variants of one input, the root first.
type layout struct {
	variants  []*variant
	variantOf map[*item]*variant
	linked    map[link][]*item
}

func layOut(items []*item) (*layout, error) {
	paths := pathsOf(items)
	rivals, copies := map[string]bool{}, indexBy(items, func(it *item) []key { return []key{it.key} })
	for _, it := range items {
		all := copies[it.key]
		if len(all) > maxCopies {
			return nil, fmt.Errorf("%s: %s %s is given more than the limit of %d times", all[maxCopies].place, it.kind.Kind, it.name, maxCopies)
		}
		for _, other := range all {
			if other != it {
				rivals[paths[it][sharedPrefix(paths[it], paths[other])]] = true
			}
		}
	}
	root := &variant{kinds: map[schema.GroupKind]bool{}}
	l, byPath := &layout{variants: []*variant{root}, variantOf: map[*item]*variant{}}, map[string]*variant{}
	for _, it := range items {
		v := root
		for _, path := range paths[it] {
			if rivals[path] && byPath[path] == nil {
				byPath[path] = &variant{parent: v, kinds: map[schema.GroupKind]bool{}}
				l.variants = append(l.variants, byPath[path])
			}
			v = cmp.Or(byPath[path], v)
		}
		v.items, v.kinds[it.kind], l.variantOf[it] = append(v.items, it), true, v
	}
	if len(l.variants) > 1 {
		l.linked = indexBy(items, (*item).links)
	}
	return l, nil
}

// pathsOf gives each item the folders that lead to it, its file, and its part of the file.
// A new part starts where an object repeats.
func pathsOf(items []*item) map[*item][]string {
	paths := make(map[*item][]string, len(items))
	var path []string
	var seen map[key]bool
	for i, it := range items {
		if i == 0 || it.file != items[i-1].file || seen[it.key] {
			path, seen = append(foldersTo(it.file), it.file, it.file+"\x00"+strconv.Itoa(i)), map[key]bool{}
		}
		paths[it], seen[it.key] = path, true
	}
	return paths
}

func foldersTo(file string) []string {
	var folders []string
	for i, c := range file {
		if c == filepath.Separator {
			folders = append(folders, file[:i+1])
		}
	}
	return folders
}

func sharedPrefix(a, b []string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func sharedFolders(a, b string) int { return sharedPrefix(foldersTo(a), foldersTo(b)) }

// sharedWords tells that hpa-prod.yaml is nearer to canary-prod.yaml than hpa-staging.yaml is.
func sharedWords(a, b string) int {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	others := strings.FieldsFunc(b, isSeparator)
	return len(slices.DeleteFunc(strings.FieldsFunc(a, isSeparator), func(word string) bool { return !slices.Contains(others, word) }))
}

func (it *item) links() []link {
	var links []link
	for _, name := range it.names() {
		links = append(links, link{it.namespace, name.Name})
	}
	for _, d := range it.decoded {
		if d.resource.Links != nil {
			for _, name := range d.resource.Links(d.object) {
				links = append(links, link{it.namespace, name})
			}
		}
		for _, owner := range d.object.Head().Metadata.OwnerReferences {
			links = append(links, link{it.namespace, owner.Name})
		}
	}
	return links
}

// cluster returns what a cluster would hold of the variant: its own items, and their neighbours.
func (l *layout) cluster(v *variant) []*item {
	items := slices.Clone(v.items)
	if len(l.variants) == 1 {
		return items
	}
	taken, followed := map[key]*item{}, map[link]bool{}
	for _, it := range items {
		taken[it.key] = it
	}
	for i := 0; i < len(items); i++ {
		for _, name := range items[i].links() {
			if followed[name] {
				continue
			}
			followed[name] = true
			for _, it := range l.neighbours(v, items[i].file, l.linked[name], taken) {
				if taken[it.key] == nil {
					taken[it.key], items = it, append(items, it)
				}
			}
		}
	}
	return items
}

// neighbours picks, from related items, those of the enclosing variants, and for each kind that is
// still lacking, those of the nearest other variant: an overlay needs its base. A variant that shares
// more than one of them with this one is a peer, not a base, and what only it has is meant for it alone.
func (l *layout) neighbours(v *variant, from string, related []*item, taken map[key]*item) []*item {
	var picked []*item
	present, inCommon := map[schema.GroupKind]bool{}, map[*variant]int{}
	for _, it := range related {
		if l.variantOf[it].encloses(v) {
			picked, present[it.kind] = append(picked, it), true
		} else if l.variantOf[taken[it.key]] == v {
			inCommon[l.variantOf[it]]++
		}
	}
	nearest := map[schema.GroupKind]*item{}
	for _, it := range related {
		if best := nearest[it.kind]; !present[it.kind] && inCommon[l.variantOf[it]] < 2 && (best == nil || isNearer(from, it.file, best.file)) {
			nearest[it.kind] = it
		}
	}
	for _, it := range related {
		if best := nearest[it.kind]; best != nil && l.variantOf[best] == l.variantOf[it] {
			picked = append(picked, it)
		}
	}
	return picked
}

func isNearer(from, a, b string) bool {
	return cmp.Or(sharedFolders(from, a)-sharedFolders(from, b), sharedWords(from, a)-sharedWords(from, b)) > 0
}
