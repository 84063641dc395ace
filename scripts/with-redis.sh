#!/usr/bin/env bash
# Runs a command with TWENTYONE_STORE set to a Redis that lives as long as the command does.
# Its data stays in .data/redis, and only this user can reach its socket.
set -euo pipefail

mkdir -p .data/redis
data=$(cd .data/redis && pwd)
if [ -f "$data/pid" ] && kill -0 "$(cat "$data/pid")" 2>/dev/null; then
  echo "A Redis is already using $data (process $(cat "$data/pid"))." >&2
  exit 1
fi
# A socket's path is limited to about a hundred bytes, so it cannot be in the checkout.
run=$(mktemp -d)

# In a process group of its own, so that Ctrl-C stops the server first.
set -m
redis-server --port 0 --unixsocket "$run/redis.sock" --dir "$data" --logfile log.txt \
  --pidfile "$data/pid" --save "" --appendonly yes --appendfsync always \
  --maxmemory-policy noeviction </dev/null &
redis=$!
set +m
server=
trap 'kill $server 2>/dev/null && wait $server; kill $redis 2>/dev/null; wait $redis; rm -rf "$run"' EXIT

until [ "$(redis-cli -s "$run/redis.sock" ping 2>/dev/null)" = PONG ]; do
  kill -0 $redis 2>/dev/null || { echo "Redis did not start: see $data/log.txt" >&2 && exit 1; }
  sleep 0.1
done

set +e
TWENTYONE_STORE="unix://$run/redis.sock" "$@" &
server=$!
wait $server
