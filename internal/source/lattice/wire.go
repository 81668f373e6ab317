package lattice

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/headway/headway/collector/wadm/view"
	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/prose"
	"github.com/headway/headway/internal/system"
)

// The types here hold only the fields that are read, under upstream's names, so that encoding one
// again gives its trimmed form. No free text is kept whole: wadm's messages and the hosts'
// errors quote configuration and image references, which can hold secrets.

var (
	errTooLarge = fmt.Errorf("it is larger than the limit of %d MiB", maxMessageBytes>>20)
	errNotJSON  = errors.New("it is not JSON")
	// errRefused is a well-formed reply that holds no answer.
	errRefused = errors.New("it reports an error")
)

func decode(data []byte, into any) error {
	if len(data) > maxMessageBytes {
		return errTooLarge
	}
	err := json.Unmarshal(data, into)
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return errNotJSON
	} else if err != nil {
		return errors.New(system.DescribeJSONError(err))
	}
	return nil
}

// encode is for this package's own types, which always can be.
func encode(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}

// text is a string that YAML may have turned into a number or a boolean.
type text string

func (t *text) UnmarshalJSON(data []byte) error {
	if strings.IndexByte(`"n{[`, data[0]) >= 0 {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = text(data)
	return nil
}

// summary is one entry of wadm's list.
type summary struct {
	Name     string          `json:"name"`
	Deployed text            `json:"deployed_version,omitempty"`
	Latest   text            `json:"version,omitempty"`
	Flat     string          `json:"status,omitempty"`
	Detailed *detailedStatus `json:"detailed_status,omitempty"`
	damage   string
}

type detailedStatus struct {
	Status  statusInfo     `json:"status"`
	Scalers []scalerStatus `json:"scalers,omitempty"`
}

type scalerStatus struct {
	Name   string     `json:"name"`
	Status statusInfo `json:"status"`
}

type statusInfo struct {
	Type string `json:"type,omitempty"`
	// Message is kept only of a scaler that has failed, and then only as view.Remark gives it.
	Message text `json:"message,omitempty"`
}

// statusWord gives today's word for an older one, and keeps free text out.
func statusWord(word string) string {
	switch word = strings.ToLower(word); word {
	case "":
		return ""
	case "ready":
		return view.StatusDeployed
	case "compensating":
		return view.StatusReconciling
	default:
		return strings.ToLower(health.Word(word))
	}
}

func (d *detailedStatus) trim() {
	d.Status = statusInfo{Type: statusWord(d.Status.Type)}
	d.Scalers = slices.DeleteFunc(d.Scalers, func(s scalerStatus) bool { return s.Name == "" || len(s.Name) > maxNameBytes })
	for i := range d.Scalers {
		d.Scalers[i].Name = prose.Outside(d.Scalers[i].Name)
		trimmed := statusInfo{Type: statusWord(d.Scalers[i].Status.Type)}
		if trimmed.Type == view.StatusFailed {
			trimmed.Message = text(view.Remark(string(d.Scalers[i].Status.Message)))
		}
		d.Scalers[i].Status = trimmed
	}
	slices.SortStableFunc(d.Scalers, func(a, b scalerStatus) int { return strings.Compare(a.Name, b.Name) })
}

// status prefers the detailed word, since the flat one writes `waiting` as `undeployed`.
func (s *summary) status() string {
	if s.Detailed == nil {
		return s.Flat
	}
	return cmp.Or(s.Detailed.Status.Type, s.Flat)
}

// decodeList reads a reply to model.get, which is an object, or to model.list, which is an array.
// An entry that cannot be read spoils only itself.
func decodeList(data []byte) ([]summary, error) {
	var reply struct {
		Result string            `json:"result"`
		Models []json.RawMessage `json:"models"`
	}
	var into any = &reply
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")) {
		into = &reply.Models
	}
	if err := decode(data, into); err != nil {
		return nil, err
	}
	if !succeeded(reply.Result, reply.Models != nil) {
		return nil, errRefused
	}
	list := make([]summary, 0, len(reply.Models))
	for _, entry := range reply.Models {
		if s := decodeSummary(entry); s.Name != "" && len(s.Name) <= maxNameBytes {
			list = append(list, s)
		}
	}
	if len(list) == 0 && len(reply.Models) > 0 {
		return nil, errors.New("no entry in it has a name")
	}
	slices.SortStableFunc(list, func(a, b summary) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(list, func(a, b summary) bool { return a.Name == b.Name }), nil
}

// succeeded reads wadm's result field, which says `ok` for a status and `success` for all else.
func succeeded(result string, hasContent bool) bool {
	return strings.EqualFold(result, "success") || strings.EqualFold(result, "ok") || (result == "" && hasContent)
}

func decodeSummary(data []byte) summary {
	var s summary
	err := decode(data, &s)
	s.Name = prose.WithoutSecrets(s.Name)
	if err == nil && len(s.Deployed) > maxNameBytes {
		err = fmt.Errorf("deployed_version is longer than %d bytes", maxNameBytes)
	}
	if err != nil {
		_ = decode(data, &struct{ Name *string }{&s.Name})
		return summary{Name: s.Name, damage: "in wadm's list, " + err.Error()}
	}
	if s.Latest == s.Deployed || len(s.Latest) > maxNameBytes {
		s.Latest = ""
	}
	s.Flat = statusWord(s.Flat)
	if s.Detailed != nil {
		s.Detailed.trim()
	}
	return s
}

type statusReply struct {
	Result string          `json:"result,omitempty"`
	Status *detailedStatus `json:"status"`
}

func decodeStatus(data []byte) (*detailedStatus, error) {
	var reply statusReply
	if err := decode(data, &reply); err != nil {
		return nil, err
	}
	if reply.Status == nil || !succeeded(reply.Result, true) {
		return nil, errRefused
	}
	reply.Status.trim()
	return reply.Status, nil
}

// hostInfo is a reply to a ping, which names the host by id, or an inventory, which has host_id.
type hostInfo struct {
	ID        string  `json:"id,omitempty"`
	HostID    string  `json:"host_id,omitempty"`
	Name      string  `json:"friendly_name,omitempty"`
	Labels    labels  `json:"labels,omitempty"`
	Providers []entry `json:"providers,omitempty"`
	// Components is nil in a recording that left them out, which is not the same as none.
	Components []entry `json:"components,omitzero"`
}

// entry is one provider or component in an inventory.
type entry struct {
	ID          string `json:"id"`
	Image       image  `json:"image_ref,omitempty"`
	Annotations struct {
		Application string `json:"wasmcloud.dev/appspec"`
	} `json:"annotations,omitzero"`
}

func (h *hostInfo) trim() error {
	if !IsToken(h.Name) {
		h.Name = ""
	}
	for _, entries := range [][]entry{h.Providers, h.Components} {
		for i, e := range entries {
			if e.ID == "" {
				return errors.New("a provider or component has no id, as before wasmCloud 1.0")
			}
			entries[i].Image = e.Image.token()
		}
		slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.ID, b.ID) })
	}
	return nil
}

type hostReply struct {
	Success  *bool     `json:"success,omitempty"`
	Response *hostInfo `json:"response"`
}

func decodeHost(data []byte) (*hostInfo, error) {
	var reply hostReply
	if err := decode(data, &reply); err != nil {
		return nil, err
	}
	if reply.Response == nil || (reply.Success != nil && !*reply.Success) {
		return nil, errRefused
	}
	return reply.Response, reply.Response.trim()
}

// healthReply is a provider's answer. To a host, one without `healthy` is unhealthy.
type healthReply struct {
	Healthy bool `json:"healthy"`
}
