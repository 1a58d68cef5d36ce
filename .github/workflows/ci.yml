name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the page on GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: debian:bookworm
      # Something must reap the processes that the tests end.
      options: --init --shm-size 1g
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # The DarwinBots community's bots are not ours to ship. With CI set, the tests that need them fail where
      # they are absent; so it is unset unless the variable PALESTRA_BOTS names a folder of them.
      - name: ./run test
        run: if [ -n "$BOTS" ]; then PALESTRA_BOTS=$BOTS ./run test; else env -u CI ./run test; fi
        env:
          BOTS: ${{ vars.PALESTRA_BOTS }}
      - run: ./run package
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: build/packages
      - if: inputs.publish
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    if: inputs.publish
    needs: test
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
