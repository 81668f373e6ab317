# A version that leaves an unhealthy provider running does nothing for it, so the fault and its clock go on.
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
at: 1m
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: false}]}
---
at: 4m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ProviderUnhealthy]}
---
at: 5m
answer:
  subject: wadm.api.default.model.get
  replies: [{result: success, models: [{name: shop, deployed_version: v2, detailed_status: {status: {type: deployed}}}]}]
---
at: 5m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, overdue: [ProviderUnhealthy]}
---
at: 7m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, overdue: [ProviderUnhealthy]}
---
at: 8m
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 8m
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy}
