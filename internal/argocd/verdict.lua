if string == nil then
  return {status = "Unknown", message = "Headway's health script needs useOpenLibs for this kind in argocd-cm"}
end
local text = (obj.metadata.annotations or {})["headway/verdict"]
if text == nil then
  return {status = "Progressing", message = "No verdict from Headway yet. It must watch this object, with --publish.annotation, and for most kinds --publish.kinds"}
end
local state, generation, reason, message = string.match(text, '^{"state":"(%a+)","generation":(%d+),"reason":"([^"]*)","message":"(.*)"}$')
if state == nil then
  return {status = "Unknown", message = "Cannot read the annotation headway/verdict"}
end
if tonumber(generation) ~= obj.metadata.generation then
  return {status = "Progressing", message = "Waiting for Headway's verdict on generation " .. tostring(obj.metadata.generation)}
end
message = string.gsub(message, '\\(.)', '%1')
if reason ~= "" then
  message = reason .. ": " .. message
end
return {status = state, message = message}
