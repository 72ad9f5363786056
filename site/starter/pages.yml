# Publishes the book on GitHub Pages. Fill in the address below, and in this
# repository's settings set the source of Pages to "GitHub Actions".
name: Publish the book

env:
  # The address of Boardbook's repository, as you would give it to git clone.
  BOARDBOOK_REPOSITORY: ""

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
          cache: false
      - name: Install Boardbook
        run: |
          git clone --depth 1 "${BOARDBOOK_REPOSITORY:?fill it in at the top of .github/workflows/pages.yml}" "$RUNNER_TEMP/source"
          go build -C "$RUNNER_TEMP/source" -o "$RUNNER_TEMP/boardbook" ./cmd/boardbook
      - name: Build the book
        run: |
          "$RUNNER_TEMP/boardbook" build . --out public
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
      - id: deploy
        uses: actions/deploy-pages@v5
