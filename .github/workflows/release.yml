name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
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
  publish:
    needs: [test, package]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          name: release
      - name: Marketplace
        run: npx --yes @vscode/vsce@3.9.2 publish --packagePath pharo-mcp.vsix --skip-duplicate
        env:
          VSCE_PAT: ${{ secrets.VSCE_PAT }}
      - name: Open VSX
        run: npx --yes ovsx@1.4.0 publish pharo-mcp.vsix --skip-duplicate
        env:
          OVSX_PAT: ${{ secrets.OVSX_PAT }}
