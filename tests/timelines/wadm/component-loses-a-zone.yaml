# A component needs one host for each spread that gets a share of its instances, however many instances that is. A missed
# ping loses nothing.
at: 0s
answer: {subject: wadm.api.default.model.get, replies: [{result: success, models: [{name: shop, deployed_version: v1, detailed_status: {status: {type: deployed}}}]}]}
---
at: 0s
answer: {subject: wadm.api.default.model.get.shop, replies: [{result: success, manifest: {spec: {components: [{name: api, type: component, properties: {image: "example.com/api:1"}, traits: [{type: spreadscaler, properties: {instances: 10, spread: [{requirements: {zone: a}}, {requirements: {zone: b}}, {weight: 0, requirements: {zone: c}}]}}]}]}}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}, {success: true, response: {id: NB}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.get.NA, replies: [{success: true, response: {labels: {zone: a}, providers: [], components: [{id: shop-api}]}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.get.NB, replies: [{success: true, response: {labels: {zone: b}, providers: [], components: [{id: shop-api}]}}]}
---
at: 1m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy, reasons: []}
---
at: 2m
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}]}
---
at: 2m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy, reasons: []}
---
at: 2m15s
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}, {success: true, response: {id: NB}}]}
---
at: 5m
answer: {subject: wasmbus.ctl.v1.default.host.get.NB, replies: [{success: true, response: {labels: {zone: b}, providers: [], components: []}}]}
---
at: 7m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ComponentMissing], message: "runs on 1 of 2 hosts; it was lost from host NB"}
