# Three silences within a minute page nobody. Three that span a whole grace are a crash loop, which stays Degraded
# between the probes that catch it.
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
at: 70s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy}
---
at: 90s
answer: {subject: wasmbus.rpc.default.shop-http.health, error: no-responders}
---
at: 100s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 100s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy}
---
at: 120s
answer: {subject: wasmbus.rpc.default.shop-http.health, error: no-responders}
---
at: 130s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 130s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy}
---
at: 900s
answer: {subject: wasmbus.rpc.default.shop-http.health, error: no-responders}
---
at: 910s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 910s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy}
---
at: 960s
answer: {subject: wasmbus.rpc.default.shop-http.health, error: no-responders}
---
at: 970s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 970s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy}
---
at: 1020s
answer: {subject: wasmbus.rpc.default.shop-http.health, error: no-responders}
---
at: 1030s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 1030s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ProviderSilent], message: "keeps falling silent"}
---
at: 1119s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded}
---
at: 1120s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy}
