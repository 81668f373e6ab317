name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v5
        with:
          go-version-file: tools/go.mod
          cache-dependency-path: |
            go.sum
            tools/go.sum
      - uses: mamba-org/setup-micromamba@v2
      # Ubuntu 24.04 refuses them by default, and Chromium's sandbox and the image test need them.
      - name: Allow unprivileged user namespaces
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - name: Lint, make test, make e2e and the quick faults
        run: .ci/run

  # .ci/run skips this on Ubuntu, since the guest is made of Debian 12's packages.
  kubelet:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - name: Install qemu and what the next steps need
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends bzip2 ca-certificates e2fsprogs git make qemu-system-x86
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: tools/go.mod
      - uses: mamba-org/setup-micromamba@v2
      - name: Test against a real kubelet
        run: make e2e-kubelet-quick
