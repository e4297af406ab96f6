name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # An old glibc gives a package that runs on the most systems.
          - {os: ubuntu-latest, container: "ubuntu:22.04"}
          - {os: windows-latest}
          - {os: macos-latest}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - if: runner.os == 'Linux'
        run: |
          apt-get update && apt-get install -y build-essential curl
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - run: rustup default 1.100 && mkdir dist

      - if: runner.os == 'Linux'
        run: |
          cargo install --locked cargo-deb
          cargo deb --locked --output dist/

      - if: runner.os == 'Windows'
        env:
          # With the C runtime linked in, the program needs no other file.
          RUSTFLAGS: -C target-feature=+crt-static
        run: |
          cargo build --locked --release
          cp target/release/winmine.exe target/release/winmine-cli.exe LICENSE assets/fonts/OFL.txt dist/

      - if: runner.os == 'macOS'
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          cargo build --locked --release --target aarch64-apple-darwin --target x86_64-apple-darwin
          mkdir target/universal
          for program in winmine winmine-cli; do
            lipo -create -output "target/universal/$program" target/*-apple-darwin/release/"$program"
          done
          packaging/macos/bundle.sh target/universal
          ditto -c -k --keepParent target/Minesweeper.app dist/Minesweeper-macos.zip

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: dist/

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
