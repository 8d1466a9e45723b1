name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  # Nothing is published unless Pharo 12, 13 and 14 pass on every system.
  test:
    uses: ./.github/workflows/test.yml

  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Check the tag
        run: |
          version=$(node --print "require('./package.json').version")
          if [ "$GITHUB_REF_NAME" != "v$version" ] || ! grep --quiet --line-regexp --fixed-strings "## $version" CHANGELOG.md; then
            echo "::error::package.json has version $version, so the tag must be v$version and CHANGELOG.md needs its section."
            exit 1
          fi
      - run: npm ci
      - name: Package, with links into this repository at the tag
        run: |
          url="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          npm pkg set repository.type=git "repository.url=$url.git" "bugs.url=$url/issues" "homepage=$url"
          npm run package -- pharo-mcp.vsix "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: pharo-mcp.vsix

  # Each skips a version that is there already, so a failed run can be run again.
  marketplace:
    needs: [test, package]
    runs-on: ubuntu-latest
    # The Marketplace or Entra ID trusts this name, whatever the tag. No token is stored.
    environment: marketplace
    permissions:
      id-token: write
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          name: release
      - if: vars.AZURE_CLIENT_ID != ''
        uses: azure/login@v2
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          allow-no-subscriptions: true
      - run: npx --yes @vscode/vsce@4.1.1 publish "$SIGN_IN" --packagePath pharo-mcp.vsix --skip-duplicate
        env:
          SIGN_IN: ${{ vars.AZURE_CLIENT_ID != '' && '--azure-credential' || '--oidc' }}

  open-vsx:
    needs: [test, package]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: npx --yes ovsx@1.4.0 publish pharo-mcp.vsix --skip-duplicate
        env:
          OVSX_PAT: ${{ secrets.OVSX_PAT }}
