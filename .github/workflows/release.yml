# A tag such as v0.1.0 publishes a release and the page. A run by hand on a branch only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  licences:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: EmbarkStudios/cargo-deny-action@v2
        with:
          rust-version: "1.95.0"
          arguments: --locked --workspace
          command: check licenses

  web:
    needs: licences
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup default 1.95
      - run: scripts/web --no-serve
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: target/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  linux:
    needs: licences
    runs-on: ubuntu-latest
    # The packages need a C library as new as the one that they are built with.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: scripts/deb
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends lintian
      - run: lintian --fail-on error target/debian/*.deb
      - uses: actions/upload-artifact@v6
        with:
          name: release-linux
          path: target/debian/*.deb
          if-no-files-found: error

  programs:
    needs: web
    strategy:
      matrix:
        include:
          - { system: windows, runner: ubuntu-latest }
          - { system: macos, runner: macos-latest }
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup default 1.95
      - uses: actions/download-artifact@v7
        with:
          name: web
          path: target/web
      - run: scripts/${{ matrix.system }}
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.system }}
          path: target/recess-*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, programs]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum recess* >SHA256SUMS
      - run: |
          gh release create "$GITHUB_REF_NAME" recess* SHA256SUMS --verify-tag --title "Recess ${GITHUB_REF_NAME#v}" \
            --notes "See the [changelog]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)."
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  page:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: page
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
