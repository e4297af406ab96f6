name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.100 && rustup component add clippy rustfmt
      - run: bash .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.100 && rustup component add clippy rustfmt
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked
