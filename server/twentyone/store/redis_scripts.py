"""The Lua that makes the Redis store's operations atomic. It knows nothing of the game.

A document is one string: its stamp, then its body. Arguments arrive as one MessagePack array, in
which keys are positions in KEYS, and numbers are strings because Lua would round long ones.
"""

import hashlib
from typing import NamedTuple


class Script(NamedTuple):
    source: str
    sha: str


def _script(source: str) -> Script:
    return Script(source, hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest())


# `own` is 1 if the caller itself listens: then it is spared the echo unless others do too.
_TELL = """
local publish, numsub = 'PUBLISH', 'NUMSUB'
if ARGV[2] == 'cluster' then publish, numsub = 'SPUBLISH', 'SHARDNUMSUB' end
local function tell(channel, own, notice)
  if redis.call('PUBSUB', numsub, channel)[2] > own then redis.call(publish, channel, notice) end
end
"""

# Redis refuses a script for lack of memory only at its first write, so a batch never half lands.
COMMIT = _script(
    _TELL
    + """
local function current(writes)
  for _, write in ipairs(writes) do
    local ok, stamp = pcall(redis.call, 'GETRANGE', KEYS[write[1]], 0, 15)
    if not ok or stamp ~= write[2] then return false end
  end
  return true
end

local function apply(key, _, stamp, body, own, marks, name, log, entries, keep)
  key = KEYS[key]
  if stamp == '' then
    redis.call('DEL', key, KEYS[log])
  else
    redis.call('SET', key, stamp .. body)
    if entries then
      for _, entry in ipairs(entries) do redis.call('RPUSH', KEYS[log], entry) end
      redis.call('LTRIM', KEYS[log], -keep, -1)
    end
  end
  for _, mark in ipairs(marks) do
    if mark[2] == '' then redis.call('ZREM', KEYS[mark[1]], name)
    else redis.call('ZADD', KEYS[mark[1]], mark[2], name) end
  end
  tell(key, own, 'v' .. stamp)
end

-- A deletion as the first write would let the rest past the memory limit.
redis.call('SET', KEYS[1], '', 'XX')
local landed = {}
for i, writes in ipairs(cmsgpack.unpack(ARGV[1])) do
  landed[i] = 0
  if current(writes) then
    for _, write in ipairs(writes) do apply(unpack(write)) end
    landed[i] = 1
  end
end
return landed
"""
)

NOTIFY = _script(
    _TELL
    + """
for i, notice in ipairs(cmsgpack.unpack(ARGV[1])) do tell(KEYS[i], notice[1], notice[2]) end
"""
)

# Writes nothing, but is refused by a Redis that is full, read-only or unable to save.
PROBE = _script("redis.call('SET', KEYS[1], '', 'XX') return redis.call('TIME')")

READ = _script("""
local found = {}
for i, last in ipairs(cmsgpack.unpack(ARGV[1])) do
  local ok, value = pcall(redis.call, 'GETRANGE', KEYS[i], 0, last)
  found[i] = ok and value or '?'
end
return found
""")

READ_WITH_LOG = _script(
    "return {redis.call('GETRANGE', KEYS[1], 0, -1), redis.call('LRANGE', KEYS[2], 0, -1)}"
)

MARK = _script("""
for i, mark in ipairs(cmsgpack.unpack(ARGV[1])) do
  local name, time, remove = unpack(mark)
  if not remove then
    redis.call('ZADD', KEYS[i], time, name)
  elseif tonumber(redis.call('ZSCORE', KEYS[i], name)) == tonumber(time) then
    redis.call('ZREM', KEYS[i], name)
  end
end
""")

# Once it has `limit` entries, it asks the other shards only for better ones.
RANGE = _script("""
local command, from, to, limit = unpack(cmsgpack.unpack(ARGV[1]))
local best, sign = {}, command == 'ZRANGEBYSCORE' and 1 or -1
for _, key in ipairs(KEYS) do
  local rows = redis.call(command, key, from, to, 'WITHSCORES', 'LIMIT', 0, limit)
  for i = 1, #rows, 2 do best[#best + 1] = {rows[i], rows[i + 1], place = sign * rows[i + 1]} end
  if #rows > 0 and #best >= limit then
    table.sort(best, function(a, b) return a.place < b.place end)
    for i = #best, limit + 1, -1 do best[i] = nil end
    to = '(' .. best[limit][2]
  end
end
return best
""")

PLACE = _script("""
for _, call in ipairs(cmsgpack.unpack(ARGV[1])) do
  local orders, member, order, placings = unpack(call)
  if tonumber(order) >= tonumber(redis.call('HGET', KEYS[orders], member) or 0) then
    redis.call('HSET', KEYS[orders], member, order)
    for _, placing in ipairs(placings) do
      local board, score, expires = KEYS[placing[1]], placing[2], placing[3]
      if score == '' then redis.call('ZREM', board, member)
      else redis.call('ZADD', board, score, member) end
      if expires ~= '' then redis.call('PEXPIREAT', board, expires) end
    end
  end
end
""")

PAGE = _script("""
local first, last, member = unpack(cmsgpack.unpack(ARGV[1]))
local function rank(score)
  return score and redis.call('ZCOUNT', KEYS[1], '(' .. score, '+inf') + 1 or 0
end
local rows = redis.call('ZREVRANGE', KEYS[1], first, last, 'WITHSCORES')
local own = redis.call('ZSCORE', KEYS[1], member)
return {rows, rank(rows[2]), own or '', rank(own), redis.call('ZCARD', KEYS[1])}
""")
