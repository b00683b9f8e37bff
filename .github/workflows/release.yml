name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: windows-x64, runner: windows-2025, launcher: bigboard.cmd }
          - { target: windows-arm64, runner: windows-11-arm, launcher: bigboard.cmd }
          - { target: macos-x64, runner: macos-15-intel, launcher: bigboard.command }
          - { target: macos-arm64, runner: macos-15, launcher: bigboard.command }
          - { target: linux-x64, runner: ubuntu-24.04, launcher: bigboard }
          - { target: linux-arm64, runner: ubuntu-24.04-arm, launcher: bigboard }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm run package -- --out downloads --target ${{ matrix.target }}
      - name: Play an emulated game from the archive
        run: |
          mkdir unpacked
          if [ "$RUNNER_OS" = Windows ]; then
            7z x -ounpacked downloads/*.zip
          else
            tar -xzf downloads/*.tar.gz -C unpacked
          fi
          cd unpacked/bigboard-*
          ./${{ matrix.launcher }} play --demo --games 1 --speed 60 --rig emulated --port 0 --no-open --data data
          ls data/games/*.sheet
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: downloads/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: download
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum bigboard-* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes bigboard-* SHA256SUMS.txt
