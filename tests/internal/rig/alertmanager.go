package rig

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/common/model"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/tests/internal/project"
)

// Alertmanager is a server whose notifications all come to the test.
type Alertmanager struct {
	*Process
	Address string

	mu       sync.Mutex
	received []Notification
}

// Notification is what a webhook was sent.
type Notification struct {
	At          time.Time `json:"-"`
	Receiver    string
	Status      model.AlertStatus
	GroupLabels map[string]string
	Alerts      []Alert
}

// Alert is one alert of a notification.
type Alert struct {
	Labels, Annotations map[string]string
}

func (a Alert) object() health.ObjectID {
	return health.ObjectID{Kind: a.Labels["kind"], Namespace: a.Labels["namespace"], Name: a.Labels["name"]}
}

// StartAlertmanager starts Alertmanager with the shipped configuration, its grouping cut to seconds.
// Edits are pairs of old and new text, applied to that file first.
func StartAlertmanager(t testing.TB, edits ...string) *Alertmanager {
	t.Helper()
	a := &Alertmanager{Address: FreeAddress(t)}
	webhook := httptest.NewServer(http.HandlerFunc(a.receive))
	t.Cleanup(webhook.Close)

	config := strings.NewReplacer(edits...).Replace(ReadFile(t, project.Path("deploy", "alertmanager", "alertmanager.yml")))
	config = setKey(t, config, "url", strconv.Quote(webhook.URL))
	config = setKey(t, config, "group_wait", "2s")
	config = setKey(t, config, "group_interval", "2s")
	a.Process = Start(t, answers("http://"+a.Address+"/-/ready"), "alertmanager", "--config.file", WriteFile(t, "alertmanager.yml", config),
		"--storage.path", t.TempDir(), "--web.listen-address", a.Address, "--cluster.listen-address=", "--log.level=warn")
	return a
}

func (a *Alertmanager) receive(w http.ResponseWriter, r *http.Request) {
	notification := Notification{At: time.Now()}
	if err := json.NewDecoder(r.Body).Decode(&notification); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.received = append(a.received, notification)
}

// Notifications returns all so far, oldest first.
func (a *Alertmanager) Notifications() []Notification {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.received)
}

// Told is a check that the notifications about an object so far have exactly these statuses.
func (a *Alertmanager) Told(id health.ObjectID, want ...model.AlertStatus) func() error {
	return func() error {
		var got []model.AlertStatus
		for _, n := range a.Notifications() {
			if slices.ContainsFunc(n.Alerts, func(alert Alert) bool { return alert.object() == id }) {
				got = append(got, n.Status)
			}
		}
		if !slices.Equal(got, want) {
			return fmt.Errorf("the notifications about %s are %v, want %v", id, got, want)
		}
		return nil
	}
}

// setKey gives a new value to every key of that name in block-style YAML.
func setKey(t testing.TB, text, key, value string) string {
	t.Helper()
	pattern := regexp.MustCompile(`(?m)^([ -]*` + key + `): .*$`)
	if !pattern.MatchString(text) {
		t.Fatalf("found no %s to replace", key)
	}
	return pattern.ReplaceAllString(text, "$1: "+value)
}
