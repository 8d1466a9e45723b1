name: Test

on:
  push:
    branches: [main]
  pull_request:
  # VS Code and Pharo change under us.
  schedule:
    - cron: '17 4 * * 1'
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: test-${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Pharo ${{ matrix.pharo }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        pharo: ['12', '13', '14']
    env:
      PHARO_MCP_PHARO_VERSION: ${{ matrix.pharo }}
      # `npm test` downloads that Pharo, and the newest stable VS Code for the editor suite.
      # A failed download fails the job, in place of skipping tests.
      PHARO_MCP_REQUIRE: pharo,editor,clients
    steps:
      - uses: actions/checkout@v4
        with:
          # The compatibility tests build version 0.1 from the history.
          fetch-depth: 0

      # The MCP conformance suite and Inspector need Node 22. All else runs on the oldest that we support.
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: node --print "'PHARO_MCP_CLIENT_NODE=' + process.execPath" >> "$GITHUB_ENV"
        shell: bash
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
          cache-dependency-path: |
            package-lock.json
            test/agreement/package-lock.json
      - run: npm ci

      # For the tests that drive a browser. The runner has Chrome.
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: runner.os == 'Linux'
        run: |
          PHARO_MCP_NEWEST_VERSION=$(npm view code-server version) scripts/install-code-server.sh
          echo "PHARO_MCP_REQUIRE=$PHARO_MCP_REQUIRE,copilot" >> "$GITHUB_ENV"
          echo "PHARO_MCP_CHROMIUM=$(command -v google-chrome)" >> "$GITHUB_ENV"

      # VS Code and Pharo's window need a display, and Pharo's SDL needs X11's libraries and true colour.
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq -y --no-install-recommends xvfb xauth libsdl2-2.0-0
      - if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24' npm test
      - if: runner.os != 'Linux'
        run: npm test

      - if: runner.os == 'Linux' && matrix.pharo == '13'
        run: npm run package
      - if: runner.os == 'Linux' && matrix.pharo == '13'
        uses: actions/upload-artifact@v4
        with:
          name: vsix
          path: '*.vsix'
