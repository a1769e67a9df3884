# Publishes the static site. First choose "GitHub Actions" under Settings > Pages > Source.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install ".[lab]"
      - name: Build, with your own lessons/ and chapters/ if they hold any
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: |
          own=()
          if compgen -G 'lessons/*.toml*'; then own+=(--lessons lessons); fi
          if compgen -G 'chapters/[!_]*.ipynb'; then own+=(--notebooks chapters); fi
          truc site "$RUNNER_TEMP/site" --lab --url "$ADDRESS" "${own[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
