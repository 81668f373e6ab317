package kube

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
	"k8s.io/apimachinery/pkg/watch"
)

const (
	testGroup = "test.example"
	// serverPage is far below pageSize, as a server may answer, so that small lists have several pages.
	serverPage = 2
)

// server is a scripted API server. It is an http.RoundTripper, so that tests can run in virtual time.
// Every object is a Pod with a name and a phase. Only "pods" is served as protobuf.
type server struct {
	mu    sync.Mutex
	kinds map[string]*kind
	// version is the latest resource version, and compacted the oldest that a watch may begin at.
	version, compacted int
	// written is closed and replaced at each change.
	written chan struct{}
	// pages holds the rest of each list, by its continue token.
	pages []*corev1.PodList
	// legacy is a server without aggregated discovery.
	legacy bool
	// fault may answer in the server's place. It calls serve for the true answer.
	fault    func(r request, serve func() *http.Response) (*http.Response, error)
	requests []request
	open     map[*io.PipeWriter]request
}

type kind struct {
	name          string
	clusterScoped bool
	// versions is empty while the CRD is not installed.
	versions []string
	objects  map[string]*corev1.Pod
	events   []watch.Event
}

// request is what the server was asked. Its plural is empty for discovery.
type request struct {
	*http.Request
	version, namespace, plural string
	isWatch, isNextPage        bool
}

func newServer() *server {
	s := &server{kinds: map[string]*kind{}, version: 1, written: make(chan struct{}), open: map[*io.PipeWriter]request{}}
	for _, name := range []string{"Widget", "Gadget", "Gear", "Pod"} {
		s.kinds[strings.ToLower(name)+"s"] = &kind{name: name, versions: []string{"v1"}, objects: map[string]*corev1.Pod{}}
	}
	s.kinds["gadgets"].versions = nil
	return s
}

// edit changes the server, and wakes its watches.
func (s *server) edit(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(s.written)
	s.written = make(chan struct{})
}

// put writes the object "namespace/name". An empty phase deletes it.
func (s *server) put(plural, key, phase string) {
	s.edit(func() { s.write(s.kinds[plural], key, phase) })
}

func (s *server) write(k *kind, key, phase string) {
	s.version++
	namespace, name, _ := strings.Cut(key, "/")
	object := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace, Name: name, ResourceVersion: strconv.Itoa(s.version),
			Labels: map[string]string{"widget": "a", "team": "shop"},
		},
		Status: corev1.PodStatus{Phase: corev1.PodPhase(phase)},
	}
	ev := watch.Event{Type: watch.Modified, Object: object}
	if k.objects[key] = object; phase == "" {
		ev.Type = watch.Deleted
		delete(k.objects, key)
	}
	k.events = append(k.events, ev)
}

// serve sets a CRD's versions. None deletes it, with its objects.
func (s *server) serve(plural string, versions ...string) {
	s.edit(func() {
		k := s.kinds[plural]
		if k.versions = versions; len(versions) == 0 {
			for _, key := range slices.Sorted(maps.Keys(k.objects)) {
				s.write(k, key, "")
			}
		}
	})
}

// cutWatches breaks every open watch.
func (s *server) cutWatches() {
	s.edit(func() {
		for pipe := range s.open {
			pipe.CloseWithError(io.ErrUnexpectedEOF)
		}
	})
}

func (s *server) RoundTrip(raw *http.Request) (*http.Response, error) {
	r := request{Request: raw, isWatch: raw.URL.Query().Has("watch"), isNextPage: raw.URL.Query().Has("continue")}
	rest := strings.TrimPrefix(strings.TrimPrefix(raw.URL.Path, "/apis/"+testGroup), "/api/")
	if parts := strings.Split(strings.Trim(rest, "/"), "/"); len(parts) == 4 {
		r.version, r.namespace, r.plural = parts[0], parts[2], parts[3]
	} else if len(parts) == 2 {
		r.version, r.plural = parts[0], parts[1]
	}
	s.mu.Lock()
	s.requests = append(s.requests, r)
	fault := s.fault
	s.mu.Unlock()
	serve := func() *http.Response { return s.answer(r) }
	if fault != nil {
		return fault(r, serve)
	}
	return serve(), nil
}

func (s *server) answer(r request) *http.Response {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch k := s.kinds[r.plural]; {
	case r.plural == "":
		return s.discovery(r)
	case k == nil || !slices.Contains(k.versions, r.version):
		return plain(http.StatusNotFound, "text/plain", "404 page not found")
	case r.isWatch:
		reader, writer := io.Pipe()
		s.open[writer] = r
		context.AfterFunc(r.Context(), func() { writer.CloseWithError(r.Context().Err()) })
		go s.stream(r, k, writer)
		return &http.Response{StatusCode: http.StatusOK, Body: reader}
	default:
		return s.list(r, k)
	}
}

func (s *server) discovery(r request) *http.Response {
	var groupVersions, aggregated []string
	for _, version := range []string{"v3", "v2", "v1"} {
		var old, current []string
		for _, plural := range slices.Sorted(maps.Keys(s.kinds)) {
			if k := s.kinds[plural]; plural != "pods" && slices.Contains(k.versions, version) {
				scope := map[bool]string{true: "Cluster", false: "Namespaced"}[k.clusterScoped]
				current = append(current, fmt.Sprintf(`{"resource":%q,"responseKind":{"kind":%q},"scope":%q}`, plural, k.name, scope))
				old = append(old, fmt.Sprintf(`{"name":"%s/status","kind":%[2]q},{"name":%[1]q,"kind":%[2]q,"namespaced":%t}`, plural, k.name, !k.clusterScoped))
			}
		}
		if len(current) == 0 {
			continue
		}
		if r.URL.Path == path.Join("/apis", testGroup, version) {
			return jsonOf(`{"kind":"APIResourceList","resources":[%s]}`, strings.Join(old, ","))
		}
		groupVersions = append(groupVersions, fmt.Sprintf(`{"version":%q}`, version))
		aggregated = append(aggregated, fmt.Sprintf(`{"version":%q,"resources":[%s]}`, version, strings.Join(current, ",")))
	}
	switch {
	case r.URL.Path != "/apis":
		return plain(http.StatusNotFound, "text/plain", "404 page not found")
	case s.legacy:
		return jsonOf(`{"kind":"APIGroupList","groups":[{"name":"apps"},{"name":%q,"versions":[%s]}]}`, testGroup, strings.Join(groupVersions, ","))
	}
	etag := fmt.Sprint(crc32.ChecksumIEEE(fmt.Append(nil, aggregated)))
	if r.Header.Get("If-None-Match") == etag {
		return plain(http.StatusNotModified, "", "")
	}
	response := jsonOf(`{"kind":"APIGroupDiscoveryList","items":[{"metadata":{"name":%q},"versions":[%s]}]}`, testGroup, strings.Join(aggregated, ","))
	response.Header.Set("ETag", etag)
	return response
}

func (s *server) list(r request, k *kind) *http.Response {
	list := &corev1.PodList{TypeMeta: metav1.TypeMeta{Kind: k.name + "List"}, ListMeta: metav1.ListMeta{ResourceVersion: strconv.Itoa(s.version)}}
	if token, err := strconv.Atoi(r.URL.Query().Get("continue")); err == nil {
		list = s.pages[token].DeepCopy()
	} else {
		for _, key := range slices.Sorted(maps.Keys(k.objects)) {
			if r.covers(k.objects[key]) {
				list.Items = append(list.Items, *k.objects[key])
			}
		}
	}
	if r.URL.Query().Has("limit") && len(list.Items) > serverPage {
		rest := list.DeepCopy()
		list.Items, rest.Items, list.Continue = list.Items[:serverPage], rest.Items[serverPage:], strconv.Itoa(len(s.pages))
		s.pages = append(s.pages, rest)
	}
	return plain(http.StatusOK, strings.Split(r.Header.Get("Accept"), ",")[0], string(r.encode(list)))
}

func (s *server) stream(r request, k *kind, out *io.PipeWriter) {
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.open, out)
		out.Close()
	}()
	from, _ := strconv.Atoi(r.URL.Query().Get("resourceVersion"))
	life, _ := strconv.Atoi(r.URL.Query().Get("timeoutSeconds"))
	end := time.After(time.Duration(life) * time.Second)
	for first := true; ; first = false {
		s.mu.Lock()
		events, written, latest := k.events, s.written, s.version
		expired, served := first && from < s.compacted, slices.Contains(k.versions, r.version)
		s.mu.Unlock()
		if expired {
			_, _ = out.Write(r.frame(watch.Error, &metav1.Status{Code: http.StatusGone, Reason: metav1.StatusReasonExpired}))
			return
		}
		for _, ev := range events {
			object := ev.Object.(*corev1.Pod)
			if version, _ := strconv.Atoi(object.ResourceVersion); version > from && r.covers(object) {
				_, _ = out.Write(r.frame(ev.Type, object))
			}
		}
		if _, err := out.Write(nil); err != nil || !served {
			return
		}
		from = latest
		select {
		case <-written:
		case <-r.Context().Done():
			return
		case <-end:
			_, _ = out.Write(r.frame(watch.Bookmark, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{ResourceVersion: strconv.Itoa(from)}}))
			return
		}
	}
}

func (r request) covers(object *corev1.Pod) bool {
	return r.namespace == "" || r.namespace == object.Namespace
}

func (r request) wantsProtobuf() bool {
	return strings.HasPrefix(r.Header.Get("Accept"), runtime.ContentTypeProtobuf)
}

// encode and frame use Kubernetes' own encoders.
func (r request) encode(object runtime.Object) []byte {
	if !r.wantsProtobuf() {
		return must(json.Marshal(object))
	}
	return must(runtime.Encode(protobuf.NewSerializer(nil, nil), object))
}

func (r request) frame(eventType watch.EventType, object runtime.Object) []byte {
	ev := &metav1.WatchEvent{Type: string(eventType), Object: runtime.RawExtension{Raw: r.encode(object)}}
	if !r.wantsProtobuf() {
		return must(json.Marshal(ev))
	}
	data := must(ev.Marshal())
	return append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), data...)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func plain(code int, contentType, body string) *http.Response {
	response := httptest.NewRecorder()
	response.Header().Set("Content-Type", contentType)
	response.Code, response.Body = code, bytes.NewBufferString(body)
	return response.Result()
}

func jsonOf(format string, args ...any) *http.Response {
	return plain(http.StatusOK, runtime.ContentTypeJSON, fmt.Sprintf(format, args...))
}

// refusal is the API server's own error.
func refusal(code int, reason metav1.StatusReason) *http.Response {
	return plain(code, runtime.ContentTypeJSON, fmt.Sprintf(
		`{"kind":"Status","apiVersion":"v1","status":"Failure","code":%d,"reason":%q,"message":"the server says %[2]s"}`, code, reason))
}
