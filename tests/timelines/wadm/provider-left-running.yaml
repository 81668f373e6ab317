# A new version drops a provider, and wadm never stops it. What runs in another application's name, or in none, is no
# concern of this one.
at: 0s
answer: {subject: wadm.api.default.model.get, replies: [{result: success, models: [{name: shop, deployed_version: v1, detailed_status: {status: {type: deployed}}}]}]}
---
at: 0s
answer: {subject: wadm.api.default.model.get.shop, replies: [{result: success, manifest: {spec: {components: [{name: api, type: component, properties: {image: "example.com/api:1"}, traits: [{type: spreadscaler, properties: {instances: 1}}]}, {name: http, type: capability, properties: {image: "example.com/http:1"}, traits: [{type: spreadscaler, properties: {instances: 1}}]}]}}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.get.NA, replies: [{success: true, response: {providers: [{id: shop-http, annotations: {wasmcloud.dev/appspec: shop}}, {id: by-hand}, {id: till-http, annotations: {wasmcloud.dev/appspec: till}}], components: [{id: shop-api, annotations: {wasmcloud.dev/appspec: shop}}]}}]}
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
answer: {subject: wadm.api.default.model.get.shop, request: {version: v2}, replies: [{result: success, manifest: {spec: {components: [{name: api, type: component, properties: {image: "example.com/api:1"}, traits: [{type: spreadscaler, properties: {instances: 1}}]}]}}}]}
---
at: 6m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy, reasons: []}
---
at: 20m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy, reasons: [ApplicationLeftovers], overdue: true, onlyCulprits: [shop-http], message: "still runs on host NA"}
---
at: 21m
answer: {subject: wasmbus.ctl.v1.default.host.get.NA, replies: [{success: true, response: {providers: [], components: [{id: shop-api, annotations: {wasmcloud.dev/appspec: shop}}]}}]}
---
at: 21m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy, reasons: []}
