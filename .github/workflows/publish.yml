name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One at a time, so that an older site never replaces a newer one.
concurrency:
  group: pages

jobs:
  test:
    uses: ./.github/workflows/test.yml

  pages:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  # A job cannot ask whether a secret is set, so this one asks for it.
  token:
    runs-on: ubuntu-24.04
    outputs:
      is-set: ${{ steps.look.outputs.is-set }}
    steps:
      - id: look
        run: echo "is-set=${{ secrets.CLOUDFLARE_API_TOKEN != '' }}" >> "$GITHUB_OUTPUT"

  cloudflare:
    needs: [test, token]
    if: needs.token.outputs.is-set == 'true'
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
      - run: rustup default 1.95.0
      # Apart from the next step, so that nothing that the build runs can read the token.
      - run: npm run dist
      - run: node scripts/cli.js deploy
        env:
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          CLOUDFLARE_ACCOUNT_ID: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}
