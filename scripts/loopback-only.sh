#!/usr/bin/env bash
# Runs a command in a network namespace that has only loopback. Needs Linux, unshare and ip.
# Usage: scripts/loopback-only.sh npx vitest run test/agreement
exec unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' sh "$@"
