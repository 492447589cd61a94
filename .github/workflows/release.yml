# Builds every package on Debian, tests those for Windows on Windows itself, and for a tag drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package
      - run: |
          apt-get install -y -qq googletest
          scripts/package-windows -DBUILD_TESTING=ON
          cmake --build build/windows --target plegma_tests
      - uses: actions/upload-artifact@v4
        with:
          name: built
          path: |
            build/dist
            build/windows/plegma.exe
            build/windows/plegma_tests.exe

  windows:
    needs: build
    runs-on: windows-latest
    env:
      PYTHONUTF8: "1"
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: built
          path: build
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "21"
      - run: python -m pip install pytest
      - run: python -m pytest tests/windows
      - name: Install, use and uninstall
        run: |
          $place = "$env:LOCALAPPDATA\Programs\Plegma"
          Start-Process -Wait (Get-Item build\dist\*-setup.exe) /S
          if ([Environment]::GetEnvironmentVariable("Path", "User") -notlike "*$place*") { exit 1 }
          & "$place\plegma.exe" judge cars src\problems\cars\solutions\textbook.cpp
          if ($LASTEXITCODE -ne 0) { exit 1 }
          Start-Process -Wait "$place\uninstall.exe" /S
          if (Test-Path $place) { exit 1 }

  release:
    if: github.ref_type == 'tag'
    needs: windows
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: built
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
