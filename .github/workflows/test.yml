name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: "20.19"
      - run: bash grader/scripts/machine/allow-bubblewrap.sh
      # Some of the sandbox's tests need root. sudo would drop the PATH, and with it Node.
      - run: sudo env "PATH=$PATH" CI=true bash .ci/run

  # The tests that need Linux are skipped here, each with its reason.
  others:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: lts/*
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: npx -y pnpm@12.31.0 grade
      - run: npx -y pnpm@12.31.0 test
