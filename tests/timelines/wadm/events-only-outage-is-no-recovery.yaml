# Events are missed in an outage, so the health of an unhealthy provider is no longer known. Its finding stands until a host tells.
# flags: --no-wadm.probe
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
publish:
  subject: wasmbus.evt.default.health_check_passed
  data: {source: NA, time: "2026-01-01T00:00:00Z", data: {provider_id: shop-http}}
---
at: 30s
publish:
  subject: wasmbus.evt.default.health_check_failed
  data: {source: NA, time: "2026-01-01T00:00:30Z", data: {provider_id: shop-http}}
---
at: 90s
publish:
  subject: wasmbus.evt.default.health_check_status
  data: {source: NA, time: "2026-01-01T00:01:30Z", data: {provider_id: shop-http}}
---
at: 150s
publish:
  subject: wasmbus.evt.default.health_check_status
  data: {source: NA, time: "2026-01-01T00:02:30Z", data: {provider_id: shop-http}}
---
at: 150s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Degraded, reasons: [ProviderUnhealthy]}
---
at: 160s
source: {lattice: default, state: down}
---
at: 170s
source: {lattice: default, state: up}
---
at: 180s
publish:
  subject: wasmbus.evt.default.health_check_status
  data: {source: NA, time: "2026-01-01T00:03:00Z", data: {provider_id: shop-http}}
---
at: 200s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Unknown, reasons: [ProviderUnhealthy]}
---
at: 210s
publish:
  subject: wasmbus.evt.default.health_check_passed
  data: {source: NA, time: "2026-01-01T00:03:30Z", data: {provider_id: shop-http}}
---
at: 210s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy}
