# Needs the repository's Pages source set to GitHub Actions.
name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: page

jobs:
  build:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: web
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: rustup target add wasm32-unknown-unknown
      - run: npm ci
      - run: npm run build
      - run: cd .. && cargo build --locked --features serve
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - run: CHROMIUM=$(command -v google-chrome) npm test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
