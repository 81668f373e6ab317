package kube

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	jsoniter "github.com/json-iterator/go"
	"k8s.io/apimachinery/pkg/api/meta"
	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"

	"github.com/headway/headway/internal/system"
)

const (
	// pageSize bounds how many whole objects are in memory at once.
	pageSize    = 250
	pageTimeout = 40 * time.Second
)

// item carries a trimmed object through client-go, which wants to see metadata.
type item struct {
	metav1.PartialObjectMetadata
	trimmed system.Object
}

// endpoint lists and watches one served resource, and yields items.
type endpoint struct {
	client     *rest.RESTClient
	watch      system.Watch
	namespaced bool
	filter     Filter
}

func (e *endpoint) request(options metav1.ListOptions) *rest.Request {
	options.LabelSelector = strings.Trim(e.watch.Resource.LabelSelector()+","+e.filter.Labels, ",")
	if e.filter.Name != "" {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", e.filter.Name).String()
	}
	return e.client.Get().
		NamespaceIfScoped(e.watch.Scope, e.namespaced && e.watch.Scope != "").
		Resource(e.watch.Resource.Plural).
		SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion)
}

// listPage trims one page of a list.
func (e *endpoint) listPage(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	// With any resource version, the server may answer from a stale cache, and in one piece.
	result := e.request(metav1.ListOptions{Limit: pageSize, Continue: options.Continue}).Do(ctx)
	if err := result.Error(); err != nil {
		return nil, err
	}
	if e.watch.Resource.BuiltIn != nil {
		return e.trimBuiltInPage(result)
	}
	return e.trimJSONPage(result)
}

func (e *endpoint) trimBuiltInPage(result rest.Result) (runtime.Object, error) {
	whole, err := result.Get()
	if err != nil {
		return nil, err
	}
	listMeta, err := meta.ListAccessor(whole)
	if err != nil {
		return nil, err
	}
	page := &metainternalversion.List{}
	page.ResourceVersion, page.Continue = listMeta.GetResourceVersion(), listMeta.GetContinue()
	return page, meta.EachListItem(whole, func(object runtime.Object) error {
		page.Items = append(page.Items, &item{trimmed: e.watch.Resource.FromAPI(object)})
		return nil
	})
}

func (e *endpoint) trimJSONPage(result rest.Result) (runtime.Object, error) {
	body, err := result.Raw()
	if err != nil {
		return nil, err
	}
	var whole struct {
		Metadata metav1.ListMeta   `json:"metadata"`
		Items    []json.RawMessage `json:"items"`
	}
	if err := json.Unmarshal(body, &whole); err != nil {
		return nil, fmt.Errorf("reading a list: %w", err)
	}
	page := &metainternalversion.List{ListMeta: whole.Metadata}
	for _, data := range whole.Items {
		object, err := e.watch.Resource.Decode(data)
		if err != nil {
			return nil, fmt.Errorf("reading a list: %w", err)
		}
		page.Items = append(page.Items, &item{trimmed: object})
	}
	return page, nil
}

// openWatch returns a decoder of the watch's events, as items.
func (e *endpoint) openWatch(ctx context.Context, options metav1.ListOptions) (watch.Decoder, error) {
	options.Watch = true
	if e.watch.Resource.BuiltIn != nil {
		events, err := e.request(options).Watch(ctx)
		return builtInEvents{e.watch.Resource, events}, err
	}
	body, err := e.request(options).Stream(ctx)
	return jsonEvents{e.watch.Resource, body, json.NewDecoder(body)}, err
}

type builtInEvents struct {
	resource *system.Resource
	events   watch.Interface
}

func (d builtInEvents) Close() { d.events.Stop() }

func (d builtInEvents) Decode() (watch.EventType, runtime.Object, error) {
	event, open := <-d.events.ResultChan()
	if !open {
		return "", nil, io.EOF
	}
	whole, isObject := event.Object.(metav1.Object)
	if !isObject {
		return event.Type, event.Object, nil
	}
	trimmed := &item{trimmed: d.resource.FromAPI(event.Object)}
	trimmed.ResourceVersion = whole.GetResourceVersion()
	return event.Type, trimmed, nil
}

type jsonEvents struct {
	resource *system.Resource
	body     io.Closer
	events   *json.Decoder
}

func (d jsonEvents) Close() { _ = d.body.Close() }

func (d jsonEvents) Decode() (watch.EventType, runtime.Object, error) {
	var event struct {
		Type   watch.EventType `json:"type"`
		Object json.RawMessage `json:"object"`
	}
	if err := d.events.Decode(&event); err != nil {
		return "", nil, err
	}
	if event.Type == watch.Error {
		status := &metav1.Status{}
		return event.Type, status, json.Unmarshal(event.Object, status)
	}
	object, err := d.resource.Decode(event.Object)
	trimmed := &item{trimmed: object}
	// Unlike encoding/json, this stops at the field, and does not go twice more through the whole object.
	trimmed.ResourceVersion = jsoniter.Get(event.Object, "metadata", "resourceVersion").ToString()
	return event.Type, trimmed, err
}
