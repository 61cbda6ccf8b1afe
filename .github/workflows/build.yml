name: Build

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle runs on nothing older than what built it, so it is not built on the runner itself.
          - os: ubuntu-latest
            container: debian:12
          - os: windows-latest
          - os: macos-15
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Install Python, Qt's libraries and a screen
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y python-is-python3 python3-venv libpython3.11 binutils dpkg-dev xz-utils xvfb xauth
          python packaging/linux_libraries.py
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis -y --no-progress

      - name: Test
        run: python run_tests.py -q -m "thorough or not thorough"

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(python play.py --version | tr -d '\r')" = "dominoes-qt ${GITHUB_REF_NAME#v}"

      - name: Take in the signing certificate, if there is one
        if: runner.os == 'macOS' && github.ref_type == 'tag'
        env:
          CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE_P12_BASE64 }}
          PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          key=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -t 3600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          echo "APPLE_SIGNING_IDENTITY=$IDENTITY" >>"$GITHUB_ENV"

      - name: Build
        env:
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_PASSWORD || '' }}
        run: python package.py

      - name: Install and self-test on Linux
        if: runner.os == 'Linux'
        run: |
          apt-get install -y ./dist/*.deb
          xvfb-run -a -s "-screen 0 1280x800x24" dominoes-qt --self-test
          .venv/bin/python -m build
      - name: Install and self-test on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe) /S -Wait
          & "$env:LOCALAPPDATA\Programs\Dominoes\dominoes-qt.exe" --self-test | Out-Host
          exit $LASTEXITCODE
      - name: Mount and self-test on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/Dominoes.app/Contents/MacOS/dominoes-qt" --self-test

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach the downloads
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
