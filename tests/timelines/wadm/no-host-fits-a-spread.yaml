# A manifest spreads a component over hosts with a label that no host has.
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NABCDEFGHIJKLMNOPQRSTUVWXYZ234567AAAAAAAAAAAAAAAAAAAAAAA, friendly_name: calm-river-1001, labels: {hostcore.arch: x86_64, hostcore.os: linux, zone: west}}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.get.NABCDEFGHIJKLMNOPQRSTUVWXYZ234567AAAAAAAAAAAAAAAAAAAAAAA, replies: [{success: true, response: {host_id: NABCDEFGHIJKLMNOPQRSTUVWXYZ234567AAAAAAAAAAAAAAAAAAAAAAA, components: [], providers: [], friendly_name: calm-river-1001, labels: {hostcore.arch: x86_64, hostcore.os: linux, zone: west}}}]}
---
at: 0s
answer: {subject: wadm.api.default.model.get, replies: [[]]}
---
at: 1m
answer: {subject: wadm.api.default.model.get.shop, replies: [{result: success, manifest: {apiVersion: core.oam.dev/v1beta1, kind: Application, metadata: {name: shop, annotations: {version: v1}}, spec: {components: [{name: api, type: component, properties: {image: 'registry.example/api:1'}, traits: [{type: spreadscaler, properties: {instances: 4, spread: [{name: east, requirements: {zone: east}, weight: 100}]}}]}]}}}]}
---
at: 1m
publish: {subject: wadm.status.default.shop, data: {status: {type: failed}, scalers: [{id: 303e78da, kind: SpreadScaler, name: shop-api, status: {type: failed, message: 'Could not satisfy spread east for registry.example/api:1, 0/1 eligible hosts found.'}}]}}
---
at: 1m
answer: {subject: wadm.api.default.model.get, replies: [[{name: shop, version: v1, deployed_version: v1, status: failed, detailed_status: {status: {type: failed}, scalers: [{id: 303e78da, kind: SpreadScaler, name: shop-api, status: {type: failed, message: 'Could not satisfy spread east for registry.example/api:1, 0/1 eligible hosts found.'}}]}}]]}
---
at: 6m
expect: {kind: WadmApplication, namespace: default, name: shop, cause: WadmApplication/default/shop, message: "no host is left that meets the requirements of its spread east", state: Degraded, culprits: [shop-api]}
