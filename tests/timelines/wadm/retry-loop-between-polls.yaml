# Every poll finds wadm reconciling. Only events show that each attempt fails.
# https://github.com/wasmCloud/wadm/issues/253
at: 0s
answer:
  subject: wadm.api.default.model.get
  replies: [{result: success, models: [{name: shop, deployed_version: v1, detailed_status: {status: {type: reconciling}}}]}]
---
at: 0s
answer:
  subject: wadm.api.default.model.get.shop
  replies:
    - result: success
      manifest:
        spec:
          components:
            - {name: api, type: component, properties: {image: "example.com/api:1"}}
            - name: http
              type: capability
              properties: {image: "example.com/http:1"}
              traits: [{type: spreadscaler, properties: {instances: 1}}]
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}]}
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.get.NA, replies: [{success: true, response: {host_id: NA, providers: []}}]}
---
at: 10s
publish:
  subject: wasmbus.evt.default.provider_start_failed
  data:
    type: com.wasmcloud.lattice.provider_start_failed
    source: NA
    time: "2026-01-01T00:00:10Z"
    data: {provider_id: shop-http, error: "cannot pull"}
---
at: 10s
expect:
  kind: WadmApplication
  namespace: default
  name: shop
  state: Progressing
  reasons: [ApplicationFailed]
  onlyCulprits: [shop-http]
---
at: 50s
publish:
  subject: wasmbus.evt.default.component_scale_failed
  data:
    type: com.wasmcloud.lattice.component_scale_failed
    source: NA
    time: "2026-01-01T00:00:50Z"
    data: {component_id: shop-api}
---
at: 100s
publish: {subject: wadm.status.default.shop, data: {status: {type: failed}}}
---
at: 129s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Progressing}
---
at: 130s
expect:
  kind: WadmApplication
  namespace: default
  name: shop
  state: Degraded
  message: its start failed
  reasons: [ApplicationFailed]
  onlyCulprits: [shop-api, shop-http]
