name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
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
      # A failed download fails the job, in place of skipping tests.
      PHARO_MCP_REQUIRE: pharo,editor
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci

      # For the tests that drive a browser. The runner has Chrome.
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: runner.os == 'Linux'
        run: |
          micromamba create --yes --prefix "$PWD/.vscode-test/code-server" --channel conda-forge code-server=4.114.0
          echo "PHARO_MCP_CHROMIUM=$(command -v google-chrome)" >> "$GITHUB_ENV"

      - if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum npm test
      - if: runner.os != 'Linux'
        run: npm test

      - if: runner.os == 'Linux' && matrix.pharo == '13'
        run: npm run package
      - if: runner.os == 'Linux' && matrix.pharo == '13'
        uses: actions/upload-artifact@v4
        with:
          name: vsix
          path: '*.vsix'
