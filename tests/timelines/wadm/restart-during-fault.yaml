# A fault stays overdue across a restart of Headway.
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
at: 0s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy}
---
at: 60s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: false}]}
---
at: 180s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ProviderUnhealthy]}
---
at: 190s
restart: {}
---
at: 190s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ProviderUnhealthy]}
