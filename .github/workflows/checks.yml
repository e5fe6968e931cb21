name: Checks

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest]
        node: ["20.19", "22", "24"]
        include:
          - { os: windows-latest, node: "22" }
          - { os: macos-latest, node: "22" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: npx -y pnpm@10.34.10 verify

  # The real corpora, the model hub, Chromium, WebGPU and every way to install.
  everything:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 90
    env:
      CHALKMARK_DATA: /tmp/corpora
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: chown -R root:root .
      - run: npx -y pnpm@10.34.10 demo
      - run: npx -y pnpm@10.34.10 chalkmark data fetch
      - run: bash .ci/run

  changeset:
    if: github.event_name == 'pull_request' && !startsWith(github.head_ref, 'changeset-release/')
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: pnpm
      - run: pnpm install --frozen-lockfile
      - run: pnpm changeset status --since=origin/main
