name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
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
    timeout-minutes: 90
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
      - run: ./run package && ./run package windows
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: build/packages
      - if: inputs.publish
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  ubuntu:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: env -u CI ./run test native

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: brew install boost cli11 doctest fmt libserialport ninja nlohmann-json openssl qrencode sdl2 sdl2_mixer utf8cpp
      - run: cmake --preset native -DPALESTRA_TESTS=ON -DPALESTRA_TEST_HELPERS=OFF
      - run: cmake --build --preset native
      - run: env -u CI ctest --test-dir build/native --output-on-failure --no-tests=error
      - run: tar -czf palestra-macos.tar.gz -C build/native/bin palestra palestra-bridge
      - uses: actions/upload-artifact@v6
        with:
          name: programs-macos
          path: palestra-macos.tar.gz

  # The zip is built on Debian, and is tried here as a user would unpack it.
  windows:
    needs: test
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - run: Expand-Archive palestra-*-windows-*.zip "Mis programas"
      - run: node --test tests/windows/package.mjs
        env:
          PALESTRA_UNPACKED: Mis programas

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, ubuntu, macos, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: p*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./palestra*
        env:
          GH_TOKEN: ${{ github.token }}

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
