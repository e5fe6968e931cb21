name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  # With changesets waiting, opens a pull request that raises the versions. Without, publishes.
  # It has no npm token: each package is first published by hand, and then told to trust this
  # workflow. See docs/releasing.md.
  release:
    needs: checks
    if: vars.RELEASES == 'on'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      # For provenance, and for npm's trusted publishing.
      id-token: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Changesets runs pnpm, which runs npm. The npm that comes with Node 22 knows only tokens.
      - run: npm install --global npm@11.21.3
      - run: pnpm install --frozen-lockfile
      - uses: changesets/action@v1
        with:
          version: pnpm release:version
          publish: bash .github/publish.sh
          title: Release packages
          commit: Release packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          # The registry takes provenance from public repositories only.
          NPM_CONFIG_PROVENANCE: ${{ !github.event.repository.private }}
