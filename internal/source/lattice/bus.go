package lattice

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/headway/headway/internal/prose"
)

// The limits on input. Past one, only that input is refused.
const (
	// maxMessageBytes is eight times what a NATS server carries by default.
	maxMessageBytes = 8 << 20
	maxProviders    = 1000
	maxHosts        = 10_000
	maxNameBytes    = 512
)

// Bus carries requests: to NATS, or to a timeline's answers.
type Bus interface {
	// Ask sends all the requests at once, and returns a response to each. An error means that the
	// bus itself failed, so that silence proves nothing.
	Ask(ctx context.Context, audience Audience, requests []Request) ([]Response, error)
}

// Audience is who a request is for. It decides the connection, and how long to wait.
type Audience int

// The audiences.
const (
	Wadm Audience = iota
	// AllHosts may hold hosts that nobody has heard of yet, so more than Want may reply.
	AllHosts
	OneHost
	Providers
)

// Request is one NATS request.
type Request struct {
	Subject string
	Body    []byte
	// Want is the number of replies that are worth waiting for.
	Want int
	// Harmless marks the probe of a built-in provider, which its host answers without running any handler.
	Harmless bool
}

// Response is what came of a request. Without replies or a flag, it is silence.
type Response struct {
	Replies      [][]byte
	NoResponders bool
	Denied       bool
	// Withheld means that a probe was not sent, since it could have ended the provider.
	Withheld bool
	// At is when the request was sent, which for a probe may be before this round. Zero stands for now.
	At time.Time
	// Latency is that of the last reply.
	Latency time.Duration
}

// Config says how lattices are polled.
type Config struct {
	APIPrefix, CtlPrefix string
	Interval             time.Duration
	Probe                bool
	// Annotations are the keys of a manifest's annotations to keep besides Headway's own. They are not recorded.
	Annotations []string
}

// DefaultConfig suits wadm and hosts that were started without flags.
func DefaultConfig() Config {
	return Config{APIPrefix: "wadm.api", CtlPrefix: "wasmbus.ctl", Interval: 15 * time.Second, Probe: true}
}

// Validate words its errors in terms of the flags.
func (c Config) Validate() error {
	for _, flag := range [][2]string{{"api-prefix", c.APIPrefix}, {"ctl-prefix", c.CtlPrefix}} {
		if slices.ContainsFunc(strings.Split(flag[1], "."), func(token string) bool { return !IsToken(token) }) {
			return fmt.Errorf("--wadm.%s %s is not a NATS subject without wildcards", flag[0], prose.Quote(flag[1]))
		}
	}
	if c.Interval < minInterval {
		return fmt.Errorf("--wadm.interval must be at least %s", minInterval)
	}
	return nil
}

const minInterval = 10 * time.Millisecond

// IsToken reports whether a name can stand in a subject without changing the subject's shape.
func IsToken(name string) bool {
	return name != "" && len(name) <= maxNameBytes && utf8.ValidString(name) && !strings.ContainsFunc(name, func(r rune) bool {
		return r == '.' || r == '*' || r == '>' || unicode.IsSpace(r) || !unicode.IsPrint(r)
	})
}

// No flag of wadm or of a host moves these subjects.
const (
	hostEventPrefix = "wasmbus.evt."
	wadmEventPrefix = "wadm.evt."
	statusPrefix    = "wadm.status."
	rpcPrefix       = "wasmbus.rpc."
)

// LatticeOf returns the lattice that a subject belongs to, or "".
func (c Config) LatticeOf(subject string) string {
	for _, prefix := range []string{hostEventPrefix, wadmEventPrefix, statusPrefix, rpcPrefix, c.CtlPrefix + ".v1.", c.APIPrefix + "."} {
		if rest, ok := strings.CutPrefix(subject, prefix); ok {
			if name, _, _ := strings.Cut(rest, "."); IsToken(name) {
				return name
			}
		}
	}
	return ""
}

// subjects makes every subject that Headway publishes to. Each argument must have passed IsToken.
type subjects struct {
	Config
	lattice string
}

func (s subjects) list(verb string) string    { return s.APIPrefix + "." + s.lattice + ".model." + verb }
func (s subjects) manifest(app string) string { return s.list("get") + "." + app }
func (s subjects) status(app string) string   { return s.list("status") + "." + app }
func (s subjects) ping() string               { return s.CtlPrefix + ".v1." + s.lattice + ".host.ping" }
func (s subjects) probe(id string) string     { return rpcPrefix + s.lattice + "." + id + ".health" }

func (s subjects) inventory(host string) string {
	return s.CtlPrefix + ".v1." + s.lattice + ".host.get." + host
}
