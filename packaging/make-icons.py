#!/usr/bin/env python3
"""Makes the icon files of each system from assets/art/icon.txt. Needs Pillow."""

import tomllib
from pathlib import Path

from PIL import Image, ImageColor

ASSETS = Path(__file__).parent.parent / "assets"
ICONS = ASSETS / "icons"


def main() -> None:
    palette = tomllib.loads((ASSETS / "themes/classic.toml").read_text())["art"]
    rows = (ASSETS / "art/icon.txt").read_text().splitlines()[1:]
    art = Image.new("RGBA", (len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            art.putpixel((x, y), ImageColor.getrgb(palette[letter][0]))
    large = art.resize((1024, 1024), Image.Resampling.NEAREST)
    sized = {
        side: large.resize((side, side), Image.Resampling.BOX)
        for side in (16, 32, 48, 64, 128, 256, 512)
    }
    ICONS.mkdir(exist_ok=True)
    for side in (32, 48, 64, 128, 256):
        sized[side].save(ICONS / f"{side}.png", optimize=True)
    small = [sized[side] for side in (16, 32, 48, 64)]
    sized[256].save(
        ICONS / "winmine.ico",
        sizes=[(256, 256)] + [icon.size for icon in small],
        append_images=small,
    )
    large.save(ICONS / "winmine.icns", append_images=list(sized.values()))


if __name__ == "__main__":
    main()
