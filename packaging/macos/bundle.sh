#!/usr/bin/env bash
# Makes target/Minesweeper.app from the programs in a folder, by default target/release.
set -euo pipefail
cd "$(dirname "$0")/../.."
programs="${1:-target/release}"
app=target/Minesweeper.app
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

rm -rf "$app"
mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"
# The system menu names the program after this file.
cp "$programs/winmine" "$app/Contents/MacOS/Minesweeper"
cp "$programs/winmine-cli" "$app/Contents/MacOS/"
cp assets/icons/winmine.icns assets/fonts/OFL.txt LICENSE "$app/Contents/Resources/"
sed "s/@VERSION@/$version/" packaging/macos/Info.plist >"$app/Contents/Info.plist"
# Apple silicon runs only signed code. An ad hoc signature is enough for that.
if [ "$(uname)" = Darwin ]; then
    codesign --force --deep --sign - "$app"
fi
