-- Between releases Flagger pauses a Canary's ScaledObject at 0 replicas. Argo CD's own check calls
-- that Suspended, which no sync gets past.
local found = {}
for _, condition in ipairs((obj.status or {}).conditions or {}) do
  found[condition.type .. "=" .. condition.status] = condition.message or ""
end
local trouble = found["Ready=False"] or found["Fallback=True"]
if trouble then
  return {status = "Degraded", message = trouble}
end
if (obj.metadata.annotations or {})["autoscaling.keda.sh/paused-replicas"] == "0" then
  return {status = "Healthy", message = "Paused at 0 replicas"}
end
if not found["Ready=True"] then
  return {status = "Progressing", message = "Waiting for KEDA"}
end
if found["Paused=True"] then
  return {status = "Suspended", message = found["Paused=True"]}
end
return {status = "Healthy", message = found["Ready=True"]}
