# A host is named as at fault only when that is certain.
at: 0s
answer: {subject: wadm.api.default.model.get, replies: [{result: success, models: [{name: shop, deployed_version: v1, detailed_status: {status: {type: deployed}}}]}]}
---
at: 0s
answer: {subject: wadm.api.default.model.get.shop, replies: [{result: success, manifest: {spec: {components: [{name: http, type: capability, properties: {image: "example.com/http:1"}, traits: [{type: daemonscaler, properties: {instances: 1}}]}]}}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}, {success: true, response: {id: NB}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.get.NA, replies: [{success: true, response: {friendly_name: misty-fog-1234, providers: [{id: shop-http}], components: []}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.get.NB, replies: [{success: true, response: {providers: [{id: shop-http}], components: []}}]}
---
at: 0s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}, {healthy: true}]}
---
at: 1m
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}, {healthy: false}]}
---
at: 1m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Progressing, reasons: [ProviderUnhealthy], message: "it runs on hosts misty-fog-1234 (NA), NB, and Headway cannot tell which"}
---
at: 70s
publish: {subject: wasmbus.evt.default.health_check_failed, data: {source: NB, data: {provider_id: shop-http}}}
---
at: 70s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Progressing, reasons: [ProviderUnhealthy], message: "host NB reported a failed check"}
---
at: 100s
publish: {subject: wasmbus.evt.default.health_check_passed, data: {source: NB, data: {provider_id: shop-http}}}
---
at: 100s
publish: {subject: wasmbus.evt.default.health_check_failed, data: {source: NA, data: {provider_id: shop-http}}}
---
at: 100s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Progressing, reasons: [ProviderUnhealthy], message: "host NB reported a failed check"}
---
at: 2m
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: false}, {healthy: false}]}
---
at: 2m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Progressing, reasons: [ProviderUnhealthy], message: "2 unhealthy, on hosts misty-fog-1234 (NA), NB"}
