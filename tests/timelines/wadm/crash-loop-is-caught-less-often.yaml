# Probes catch a crashing provider by chance. Once the loop is proved, each further silence is enough to keep it.
at: 0s
answer:
  subject: wadm.api.default.model.get
  replies: [{result: success, models: [{name: shop, deployed_version: v1, detailed_status: {status: {type: deployed}}}]}]
---
at: 0s
answer:
  subject: wadm.api.default.model.get.shop
  replies:
    - result: success
      manifest:
        spec:
          components:
            - name: http
              type: capability
              properties: {image: "example.com/http:1"}
              traits: [{type: spreadscaler, properties: {instances: 1}}]
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}]}
---
at: 0s
answer:
  subject: wasmbus.ctl.v1.default.host.get.NA
  replies: [{success: true, response: {host_id: NA, providers: [{id: shop-http}]}}]
---
at: 0s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 60s
answer: {subject: wasmbus.rpc.default.shop-http.health, error: no-responders}
---
at: 70s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 120s
answer: {subject: wasmbus.rpc.default.shop-http.health, error: no-responders}
---
at: 130s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 180s
answer: {subject: wasmbus.rpc.default.shop-http.health, error: no-responders}
---
at: 190s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 190s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ProviderSilent]}
---
at: 330s
answer: {subject: wasmbus.rpc.default.shop-http.health, error: no-responders}
---
at: 340s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 340s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ProviderSilent]}
---
at: 480s
answer: {subject: wasmbus.rpc.default.shop-http.health, error: no-responders}
---
at: 490s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 490s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ProviderSilent]}
