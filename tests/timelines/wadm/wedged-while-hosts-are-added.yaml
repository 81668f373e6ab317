# A daemon never starts on one host. The instances on hosts that join meanwhile are scaling, and earn no time.
at: 0s
answer: {subject: wadm.api.default.model.get, replies: [{result: success, models: [{name: shop, deployed_version: v1, detailed_status: {status: {type: deployed}}}]}]}
---
at: 0s
answer: {subject: wadm.api.default.model.get.shop, replies: [{result: success, manifest: {spec: {components: [{name: http, type: capability, properties: {image: "example.com/http:1"}, traits: [{type: daemonscaler, properties: {instances: 1}}]}]}}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.get.NA, replies: [{success: true, response: {providers: [{id: shop-http}], components: []}}]}
---
at: 0s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 1m
answer: {subject: wadm.api.default.model.get, replies: [{result: success, models: [{name: shop, deployed_version: v2, detailed_status: {status: {type: reconciling}}}]}]}
---
at: 1m
answer: {subject: wasmbus.ctl.v1.default.host.get.NA, replies: [{success: true, response: {providers: [], components: []}}]}
---
at: 1m
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: []}
---
at: 3m
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}, {success: true, response: {id: NB}}]}
---
at: 3m
answer: {subject: wasmbus.ctl.v1.default.host.get.NB, replies: [{success: true, response: {providers: [], components: []}}]}
---
at: 3m10s
answer: {subject: wasmbus.ctl.v1.default.host.get.NB, replies: [{success: true, response: {providers: [{id: shop-http}], components: []}}]}
---
at: 3m10s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 5m
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}, {success: true, response: {id: NB}}, {success: true, response: {id: NC}}]}
---
at: 5m
answer: {subject: wasmbus.ctl.v1.default.host.get.NC, replies: [{success: true, response: {providers: [], components: []}}]}
---
at: 5m10s
answer: {subject: wasmbus.ctl.v1.default.host.get.NC, replies: [{success: true, response: {providers: [{id: shop-http}], components: []}}]}
---
at: 5m10s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}, {healthy: true}]}
---
at: 5m59s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Progressing, reasons: [ApplicationReconciling]}
---
at: 6m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ApplicationReconciling], onlyCulprits: [shop-http]}
