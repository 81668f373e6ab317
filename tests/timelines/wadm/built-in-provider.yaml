# Hosts never check a built-in provider, but it answers a probe.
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
              properties: {image: "wasmcloud+builtin://http-server"}
              traits: [{type: spreadscaler, properties: {instances: 1}}]
---
at: 0s
answer: {subject: wasmbus.ctl.v1.default.host.ping, replies: [{success: true, response: {id: NA}}]}
---
at: 0s
answer:
  subject: wasmbus.ctl.v1.default.host.get.NA
  replies: [{success: true, response: {host_id: NA, providers: [{id: shop-http, image_ref: http-server}]}}]
---
at: 0s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: [{healthy: true}]}
---
at: 590s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Healthy}
---
at: 600s
answer: {subject: wasmbus.rpc.default.shop-http.health, replies: []}
---
at: 719s
expect: {kind: WadmApplication, namespace: default, name: shop, state: Progressing}
---
at: 720s
expect:
  kind: WadmApplication
  namespace: default
  name: shop
  state: Degraded
  reasons: [ProviderSilent]
  onlyCulprits: [shop-http]
