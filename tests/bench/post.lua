-- For wrk: posts the lines of the file named after "--" in turn, and prints the totals as JSON.
local requests, sent = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, nil, line)
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end

function done(summary)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.status + errors.timeout
  io.write(string.format('{"requests":%d,"bytes":%.0f,"failed":%d}\n',
    summary.requests, summary.bytes, failed))
end
