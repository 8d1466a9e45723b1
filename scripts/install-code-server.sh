#!/usr/bin/env bash
# Installs the oldest and the newest VS Code that we test into .vscode-test, as code-server. Needs Linux,
# micromamba, and a C++ compiler, make and Python. What is there already is kept.
set -euo pipefail
cd "$(dirname "$0")/.."

OLDEST=4.114.0
NEWEST=${PHARO_MCP_NEWEST_VERSION:-4.139.1}

# This one also brings the Node 22 that the MCP conformance suite and Inspector need.
install_oldest() {
  local prefix="$PWD/.vscode-test/code-server"
  if [ -n "${PHARO_MCP_CODE_SERVER:-}" ] || [ -x "$prefix/bin/code-server" ]; then return; fi
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "code-server=$OLDEST"
}

# From npm, which has Copilot Chat built in. It is laid out as conda-forge lays out the oldest.
install_newest() (
  prefix="$PWD/.vscode-test/code-server-newest"
  package="$prefix/share/code-server"
  if [ -n "${PHARO_MCP_NEWEST_CODE_SERVER:-}" ] || grep -qsxF "$NEWEST" "$prefix/installed"; then return; fi
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge nodejs=24

  # Native modules compile against this Node's own headers, so that none are downloaded.
  export PATH="$prefix/bin:$PATH" npm_config_nodedir="$prefix" CPATH="$prefix/include" JOBS=max
  mkdir -p "$package"
  cd "$package"
  archive=$(npm pack --silent "code-server@$NEWEST")
  tar --extract --strip-components=1 --file "$archive"
  rm "$archive"

  # Some install scripts download programs, so only the modules that the tests need are built.
  for folder in . lib/vscode lib/vscode/extensions; do
    (cd "$folder" && npm install --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error)
  done
  npm rebuild argon2
  cd lib/vscode
  npm rebuild @vscode/spdlog @vscode/native-watchdog @parcel/watcher node-pty @vscode/fs-copyfile @vscode/sqlite3

  ln -s ../share/code-server/out/node/entry.js "$prefix/bin/code-server"
  echo "$NEWEST" >"$prefix/installed"
)

install_oldest
install_newest
