# https://github.com/wasmCloud/wadm/issues/574
# wadm has stopped reading events, and the host comes back empty. Only the inventory shows that nothing runs. A component
# without a scaler, or scaled to zero, is never wanted.
at: 0s
answer: {subject: wadm.api.default.model.get, replies: [{result: success, models: [{name: shop, deployed_version: v1, detailed_status: {status: {type: deployed}}}]}]}
---
at: 0s
answer: {subject: wadm.api.default.model.get.shop, replies: [{result: success, manifest: {spec: {components: [{name: api, type: component, properties: {image: "example.com/api:1"}, traits: [{type: spreadscaler, properties: {instances: 100}}]}, {name: spare, type: component, properties: {image: "example.com/spare:1"}}, {name: idle, type: component, properties: {image: "example.com/idle:1"}, traits: [{type: spreadscaler, properties: {instances: 0}}]}]}}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.get.NA, replies: [{success: true, response: {providers: [], components: [{id: shop-api}]}}]}
---
at: 9m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy, reasons: []}
---
at: 10m
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NB}}]}
---
at: 10m
answer: {subject: wasmbus.ctl.v1.default.host.get.NB, replies: [{success: true, response: {providers: [], components: []}}]}
---
at: 12m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Progressing, reasons: [ComponentMissing]}
---
at: 14m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ComponentMissing], onlyCulprits: [shop-api], message: "lost from host NA"}
---
at: 15m
restart: {}
---
at: 17m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ComponentMissing], onlyCulprits: [shop-api]}
---
at: 18m
answer: {subject: wasmbus.ctl.v1.default.host.get.NB, replies: [{success: true, response: {providers: [], components: [{id: shop-api}]}}]}
---
at: 18m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy, reasons: []}
