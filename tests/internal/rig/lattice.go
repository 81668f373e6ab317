package rig

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/headway/headway/internal/health"
	"github.com/headway/headway/internal/timeline"
)

// Lattice plays wadm and one wasmCloud host. It answers in the shapes of wadm 0.21.1 and wasmCloud 1.9.2.
type Lattice struct {
	*Responder
	Name string

	applications []*Application
	wadmSilent   bool
}

// Application is a wadm application with one provider.
type Application struct {
	ID       health.ObjectID
	Provider string

	lattice *Lattice
	version int
	status  string
	running bool
	process *provider
}

const (
	hostID = "NRIGHOST" + "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
	// hostFields are in both a reply to a ping and an inventory.
	hostFields = `"friendly_name":"misty-fog-1234","labels":{"hostcore.arch":"x86_64","hostcore.os":"linux","hostcore.osfamily":"unix"},` +
		`"version":"1.9.2","uptime_human":"1h","uptime_seconds":3600`
	providerImage = "registry.example/http:1"
	scalerID      = "1063004d794b6bce2c6a1530c40a0d3eb141eabcb5ce8f3a518d821ffe574875"
)

// NewLattice answers for a lattice that has one host and no applications.
func (n *NATS) NewLattice(name string) *Lattice {
	n.t.Helper()
	l := &Lattice{Responder: n.Responder(), Name: name}
	l.Reply("wasmbus.ctl.v1."+name+".host.ping", fmt.Sprintf(
		`{"success":true,"message":"","response":{"rpc_host":"nats://nats:4222","ctl_host":"nats://nats:4222","id":%q,"lattice":%q,%s}}`,
		hostID, name, hostFields))
	l.announce()
	return l
}

// Deploy adds an application that wadm calls deployed, with a provider that runs and is healthy.
func (l *Lattice) Deploy(name string) *Application {
	l.t.Helper()
	a := &Application{
		ID:       health.ObjectID{Kind: "WadmApplication", Namespace: l.Name, Name: name},
		Provider: name + "-http", lattice: l, running: true,
	}
	l.applications = append(l.applications, a)
	a.process = a.startProvider()
	a.NewVersion("deployed")
	return a
}

// SetWadmSilent makes wadm take requests for its list and never answer, or answer again.
func (l *Lattice) SetWadmSilent(silent bool) {
	l.t.Helper()
	l.wadmSilent = silent
	l.announce()
}

// announce makes wadm and the host answer with the applications as they stand.
func (l *Lattice) announce() {
	l.t.Helper()
	var summaries, providers []string
	for _, a := range l.applications {
		summaries = append(summaries, a.summary())
		if a.running {
			providers = append(providers, fmt.Sprintf(`{"id":%q,"image_ref":%q,"name":"http","revision":1,"annotations":{`+
				`"wasmcloud.dev/appspec":%q,"wasmcloud.dev/managed-by":"wadm","wasmcloud.dev/scaler":%q,"wasmcloud.dev/spread_name":"default"}}`,
				a.Provider, providerImage, a.ID.Name, scalerID))
		}
	}
	l.Reply("wasmbus.ctl.v1."+l.Name+".host.get."+hostID, fmt.Sprintf(
		`{"success":true,"message":"","response":{"components":[],"providers":[%s],"host_id":%q,%s}}`,
		strings.Join(providers, ","), hostID, hostFields))
	if l.wadmSilent {
		l.Reply("wadm.api." + l.Name + ".model.get")
		l.Reply("wadm.api." + l.Name + ".model.list")
		return
	}
	models := "[" + strings.Join(summaries, ",") + "]"
	l.Reply("wadm.api."+l.Name+".model.get", `{"result":"success","message":"Successfully fetched list of applications","models":`+models+"}")
	l.Reply("wadm.api."+l.Name+".model.list", models)
}

// summary is the application's entry in wadm's list. While it is waiting it has no scalers, and its
// flat status says undeployed.
func (a *Application) summary() string {
	flat, scalers := a.status, ""
	if a.status == "waiting" {
		flat = "undeployed"
	} else if a.running {
		scalers = fmt.Sprintf(`"scalers":[{"id":%q,"kind":"SpreadScaler","name":%q,"status":{"type":%q}}],`, scalerID, a.Provider, a.status)
	}
	return fmt.Sprintf(`{"name":%q,"version":"v%[2]d","description":null,"deployed_version":"v%[2]d",`+
		`"detailed_status":{"status":{"type":%q},%s"version":"","components":[]},"status":%q,"status_message":""}`,
		a.ID.Name, a.version, a.status, scalers, flat)
}

// Delete removes the application and its provider.
func (a *Application) Delete() {
	l := a.lattice
	l.t.Helper()
	l.applications = slices.DeleteFunc(l.applications, func(other *Application) bool { return other == a })
	l.announce()
	l.Answer(timeline.Answer{Subject: a.manifestSubject(), Error: timeline.NoResponders})
	a.process.stop()
	l.Publish(a.Event("provider_stopped"))
}

// NewVersion deploys the next version, of which wadm reports that status.
func (a *Application) NewVersion(status string) {
	a.lattice.t.Helper()
	a.version++
	a.answerManifest(true)
	a.SetStatus(status)
}

func (a *Application) answerManifest(withProvider bool) {
	components := ""
	if withProvider {
		components = `{"name":"http","type":"capability","properties":{"image":"` + providerImage + `"},` +
			`"traits":[{"type":"spreadscaler","properties":{"instances":1}}]}`
	}
	a.lattice.Reply(a.manifestSubject(), fmt.Sprintf(
		`{"result":"success","message":"Successfully fetched application","manifest":{"apiVersion":"core.oam.dev/v1beta1","kind":"Application",`+
			`"metadata":{"name":%q,"annotations":{"version":"v%d"}},"spec":{"components":[%s]}}}`, a.ID.Name, a.version, components))
}

// SetStatus sets what wadm says of the application, such as "reconciling".
func (a *Application) SetStatus(status string) {
	a.lattice.t.Helper()
	a.status = status
	a.lattice.announce()
}

// DropProvider deploys a version that has no provider, and stops the one that ran.
func (a *Application) DropProvider() {
	a.lattice.t.Helper()
	a.version, a.running = a.version+1, false
	a.answerManifest(false)
	a.lattice.announce()
	a.process.stop()
	a.lattice.Publish(a.Event("provider_stopped"))
}

func (a *Application) manifestSubject() string {
	return "wadm.api." + a.lattice.Name + ".model.get." + a.ID.Name
}

// Event is what the host would publish now about the provider, such as "health_check_failed".
func (a *Application) Event(name string) (subject, data string) {
	return "wasmbus.evt." + a.lattice.Name + "." + name, fmt.Sprintf(
		`{"specversion":"1.0","id":%q,"type":"com.wasmcloud.lattice.%s","source":%[3]q,"datacontenttype":"application/json",`+
			`"time":%[4]q,"data":{"host_id":%[3]q,"provider_id":%[5]q}}`,
		rand.Text(), name, hostID, time.Now().UTC().Format(time.RFC3339Nano), a.Provider)
}
