# Publishes the course on GitHub Pages, with the lectures (.md) and scenarios (.toml) in the folder course/.
# docs/hosting.md says how to turn it on.
name: Publish the site

on:
  workflow_dispatch:
  push:
    branches: [main]
    paths: ["course/**"]

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Write the site
        shell: bash
        run: |
          shopt -s nullglob
          ./run site "$RUNNER_TEMP/site" course/*.md course/*.toml
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v4
