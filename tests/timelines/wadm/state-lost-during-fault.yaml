# Without its saved state, Headway cannot tell a provider that has failed from one that is still starting, and raises
# no critical alert. A host announces a failed check only after one that passed, so that event does tell.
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
at: 200s
restart: {afresh: true}
---
at: 499s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Progressing, reasons: [ProviderStarting]}
---
at: 500s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ProviderStarting], onlyCulprits: [shop-http]}
---
at: 600s
restart: {afresh: true}
---
at: 600s
publish:
  subject: wasmbus.evt.default.health_check_failed
  data: {source: NA, time: "2026-01-01T00:10:00Z", data: {provider_id: shop-http}}
---
at: 720s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ProviderUnhealthy], onlyCulprits: [shop-http]}
