name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      # The toolchain whose compiler messages are pinned.
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - run: .ci/run

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      matrix:
        include:
          - { rust: "1.89", target: x86_64-unknown-linux-gnu, features: --all-features }
          - { rust: stable, target: wasm32-unknown-unknown, features: --all-features }
          # It has no 64-bit atomics.
          - { rust: stable, target: powerpc-unknown-linux-gnu, features: --all-features }
          - { rust: stable, target: thumbv7em-none-eabihf, features: --no-default-features }
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ matrix.rust }} --profile minimal --target ${{ matrix.target }}
      - run: cargo +${{ matrix.rust }} build --locked --target ${{ matrix.target }} ${{ matrix.features }}
