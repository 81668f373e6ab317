# wadm stores a version, never acts on it, and keeps the old one's `deployed`. The images on the host show it, even after a
# restart. A host writes a provider's reference in its own way, which is no difference.
at: 0s
answer: {subject: wadm.api.default.model.get, replies: [{result: success, models: [{name: shop, deployed_version: v1, detailed_status: {status: {type: deployed}}}]}]}
---
at: 0s
answer: {subject: wadm.api.default.model.get.shop, replies: [{result: success, manifest: {spec: {components: [{name: api, type: component, properties: {image: "example.com/api:1"}, traits: [{type: spreadscaler, properties: {instances: 1}}]}, {name: http, type: capability, properties: {image: "file:///images/my%20http.par"}, traits: [{type: spreadscaler, properties: {instances: 1}}]}]}}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.get.NA, replies: [{success: true, response: {providers: [{id: shop-http, image_ref: "/images/my http.par"}], components: [{id: shop-api, image_ref: "example.com/api:1"}]}}]}
---
at: 0s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 1m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy, reasons: []}
---
at: 5m
answer: {subject: wadm.api.default.model.get, replies: [{result: success, models: [{name: shop, deployed_version: v2, detailed_status: {status: {type: deployed}}}]}]}
---
at: 5m
answer: {subject: wadm.api.default.model.get.shop, request: {version: v2}, replies: [{result: success, manifest: {spec: {components: [{name: api, type: component, properties: {image: "example.com/api:2"}, traits: [{type: spreadscaler, properties: {instances: 1}}]}, {name: http, type: capability, properties: {image: "file:///images/my%20http.par"}, traits: [{type: spreadscaler, properties: {instances: 1}}]}]}}}]}
---
at: 5m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Progressing, reasons: [ApplicationReconciling]}
---
at: 10m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ApplicationReconciling], onlyCulprits: [shop-api], message: "another image than the manifest's on host NA"}
---
at: 11m
restart: {}
---
at: 16m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ApplicationReconciling], onlyCulprits: [shop-api]}
---
at: 17m
answer: {subject: wasmbus.ctl.v1.default.host.get.NA, replies: [{success: true, response: {providers: [{id: shop-http, image_ref: "/images/my http.par"}], components: [{id: shop-api, image_ref: "example.com/api:2"}]}}]}
---
at: 17m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy, reasons: []}
