//go:build bench

package bench

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/headway/headway/tests/internal/rig"
)

// putsPerTransaction is within etcd's limits of 128 operations and 1.5 MiB.
const putsPerTransaction = 64

// keyValue and the other requests are in the form of etcd's JSON gateway.
type keyValue struct {
	Key   []byte `json:"key"`
	Value []byte `json:"value"`
}

type put struct {
	KeyValue keyValue `json:"request_put"`
}

// fill adds count copies of a template. The first goes through the API server, which checks it and
// adds its defaults and managedFields. The others are written straight to etcd as the server stored
// that one, which is many times faster. Names and UIDs are all of one length, so the protobuf stays valid.
func fill(b *testing.B, cluster *rig.Cluster, template string, argument any, count int) {
	var uids []string
	for manifest := range copies(template, argument, 1) {
		uids = append(uids, create(b, cluster, manifest))
	}
	firstNamespace, firstName := nameOf(template, 0)
	originals := stored(cluster, "/"+firstNamespace+"/"+firstName)
	if len(originals) != len(uids) {
		b.Fatalf("created %d objects, and found %d in etcd", len(uids), len(originals))
	}

	var puts []put
	commit := func() {
		askEtcd(cluster, "txn", map[string][]put{"success": puts})
		puts = nil
	}
	for i := 1; i < count; i++ {
		namespace, name := nameOf(template, i)
		pairs := []string{firstNamespace, namespace, firstName, name}
		for _, uid := range uids {
			pairs = append(pairs, uid, randomUID())
		}
		renamer := strings.NewReplacer(pairs...)
		for _, original := range originals {
			puts = append(puts, put{keyValue{[]byte(renamer.Replace(string(original.Key))), []byte(renamer.Replace(string(original.Value)))}})
			if len(puts) == putsPerTransaction {
				commit()
			}
		}
	}
	commit()
}

// stored returns the API server's objects whose keys hold the text.
func stored(cluster *rig.Cluster, text string) (found []keyValue) {
	type request struct {
		Key      []byte `json:"key"`
		End      []byte `json:"range_end,omitempty"`
		KeysOnly bool   `json:"keys_only"`
	}
	ask := func(r request) []keyValue {
		var reply struct{ KVs []keyValue }
		must(0, json.Unmarshal(askEtcd(cluster, "range", r), &reply))
		return reply.KVs
	}
	for _, entry := range ask(request{Key: []byte("/registry/"), End: []byte("/registry0"), KeysOnly: true}) {
		if bytes.Contains(entry.Key, []byte(text)) {
			found = append(found, ask(request{Key: entry.Key})...)
		}
	}
	return found
}

func askEtcd(cluster *rig.Cluster, method string, request any) []byte {
	reply, err := http.Post(cluster.EtcdURL+"/v3/kv/"+method, "application/json", bytes.NewReader(must(json.Marshal(request))))
	must(0, err)
	defer reply.Body.Close()
	body := must(io.ReadAll(reply.Body))
	if reply.StatusCode != http.StatusOK {
		panic(fmt.Sprintf("etcd: %s: %s", reply.Status, body))
	}
	return body
}

func randomUID() string {
	var id [16]byte
	must(rand.Read(id[:]))
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
}
