#!/usr/bin/env python3
"""Cuts the two bundled fonts from Liberation Sans and Noto Sans CJK TC.

Needs fontTools, and Debian's fonts-liberation2 and fonts-noto-cjk.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ASSETS = Path(__file__).parent.parent / "assets"
SANS = "/usr/share/fonts/truetype/liberation2/LiberationSans-Regular.ttf"
HAN = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
TRADITIONAL_CHINESE = 3

# Latin, Greek and Cyrillic for players' names, punctuation, and the arrows of sorted columns.
ALPHABETS = [(0x20, 0x17F), (0x370, 0x45F), (0x2010, 0x2026), (0x2190, 0x2193)]

# As a Chinese keyboard types them, which Custom Field accepts.
FULL_WIDTH_DIGITS = set(range(0xFF10, 0xFF1A))


def cut(font: TTFont, characters: set[int], file_name: str) -> None:
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], name_IDs=["*"]))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    # The licence reserves the original names for unchanged fonts.
    name = Path(file_name).stem
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6, 16):
            record.string = name
    if "CFF " in font:
        font["CFF "].cff.fontNames = [name]
    font.save(ASSETS / "fonts" / file_name)


def main() -> None:
    texts = "".join(path.read_text(encoding="utf-8") for path in (ASSETS / "text").iterdir())
    used = set(map(ord, texts))
    letters = {code for first, last in ALPHABETS for code in range(first, last + 1)}
    sans = TTFont(SANS, recalcTimestamp=False)
    missing = used - set(sans.getBestCmap())
    cut(sans, letters | used, "WinmineSans.ttf")
    han = TTFont(HAN, fontNumber=TRADITIONAL_CHINESE, recalcTimestamp=False)
    cut(han, missing | FULL_WIDTH_DIGITS, "WinmineHan.otf")


if __name__ == "__main__":
    main()
