# A tag `v*` attaches the programs, the wheels and the page to a GitHub release.
# When that has succeeded, page.yml puts the page online.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: rustup target add wasm32-unknown-unknown && cd web && npm ci && npm run build
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: web/dist

  build:
    needs: page
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # Without this the program needs a runtime library that not every Windows has.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      # The server embeds the page.
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: web/dist
      # On Linux this builds in a container with glibc 2.28, and fails if the program needs more.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --out wheels
      - name: Pack the program that is in the wheel
        run: |
          mkdir assets program
          cp wheels/*.whl assets
          cp README.md LICENSE-* program
          unzip -j wheels/*.whl '*.data/scripts/*' -d program
          cd program
          # Under this name it is a brain for Gomocup's managers.
          for file in tictactoe*; do cp "$file" "${file/tictactoe/pbrain-noughts}"; done
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "../assets/tictactoe-$TARGET.zip" .
          else
            tar -czf "../assets/tictactoe-$TARGET.tar.gz" -- *
          fi
      - name: Run the program on Ubuntu 22.04, which has glibc 2.35
        if: runner.os == 'Linux'
        run: docker run --rm --volume "$PWD/program:/program" ubuntu:22.04 /program/tictactoe --version
      - uses: actions/upload-artifact@v7
        with:
          name: assets-${{ matrix.target }}
          path: assets

  attach:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: assets-*
          merge-multiple: true
          path: assets
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: page
      - run: |
          tar -czf assets/page.tar.gz page
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" assets/* --clobber
