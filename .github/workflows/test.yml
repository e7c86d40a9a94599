name: Test

on:
  pull_request:
  # Publish calls this for every push to main.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    # Its image has rustup and Chrome.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/draw-poker
            ~/.cargo/registry
          key: build-${{ hashFiles('Cargo.lock') }}
          restore-keys: build-
      - name: Install the font that Japanese players see
        run: sudo apt-get update && sudo apt-get install --yes fonts-noto-cjk
      # A newer clippy has more lints, so the version is raised on purpose and not by surprise.
      - run: rustup default 1.95.0
      - run: .ci/run
      - name: Keep the site that passed
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist
