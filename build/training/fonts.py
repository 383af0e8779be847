"""The typefaces of the training pages, by Debian package. All are freely licensed."""

import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

# Each pattern is drawn from equally often, however many files it matches.
PRINTED = {
    "fonts-adf-gillius": ["GilliusADF-*"],
    "fonts-adf-universalis": ["UniversalisADFStd-*"],
    "fonts-b612": ["B612-*"],
    "fonts-cantarell": ["Cantarell-*"],
    "fonts-comfortaa": ["Comfortaa-*"],
    "fonts-crosextra-carlito": ["Carlito-*"],
    "fonts-dejavu": ["DejaVuSans*", "DejaVuSerif*"],
    "fonts-dosis": ["Dosis-*"],
    "fonts-firacode": ["FiraCode-*"],
    "fonts-freefont-ttf": ["FreeSans*"],
    "fonts-inter": ["Inter-*"],
    "fonts-jura": ["Jura-*"],
    "fonts-league-spartan": ["LeagueSpartan-*"],
    "fonts-liberation": ["LiberationSans*", "LiberationSerif*", "LiberationMono*"],
    "fonts-linuxlibertine": ["Lin*_R*"],
    "fonts-ocr-b": ["OCRB.*"],
    "fonts-oldstandard": ["OldStandard-*"],
    "fonts-open-sans": ["OpenSans-*"],
    "fonts-opendin": ["OSP-DIN*"],
    "fonts-paratype": ["PT[SNC]*", "PT[FZM]*"],
    "fonts-roboto-unhinted": ["Roboto-*", "RobotoCondensed-*"],
    "fonts-sil-andika": ["Andika-*"],
    "fonts-urw-base35": [
        *("NimbusSans-*", "NimbusSansNarrow-*", "NimbusRoman-*", "NimbusMonoPS-*"),
        *("URWGothic-*", "URWBookman-*", "C059-*", "P052-*"),
    ],
}
HANDWRITTEN = {
    "fonts-breip": ["Breip*"],
    "fonts-bwht": ["BecauseWe*"],
    "fonts-dkg-handwriting": ["dkg*"],
    "fonts-humor-sans": ["Humor-Sans*"],
    "fonts-kristi": ["Kristi*"],
    "fonts-rufscript": ["Rufscript*"],
    "fonts-sjfonts": ["Delphine*", "SteveHand*"],
}
LETTERS = "abcdefghkmnrstuwABCDEFGKMNRSVWX"
_SIZE = 72

Face = dict[str, Image.Image]
"""Each character's ink, white on black, cut to its edges."""


def find(folder: Path, pattern: str, package: str) -> list[Path]:
    paths = {path.name: path for path in folder.rglob(pattern) if path.suffix in (".ttf", ".otf")}
    if not paths:
        sys.exit(f"{folder} has no font {pattern}; it comes with Debian's {package}")
    return [paths[name] for name in sorted(paths)]


def face_of(font: ImageFont.FreeTypeFont | ImageFont.ImageFont) -> Face:
    face = {}
    for character in f"0123456789={LETTERS}":
        sheet = Image.new("L", (2 * _SIZE, 2 * _SIZE))
        ImageDraw.Draw(sheet).text((_SIZE, _SIZE), character, 255, font, anchor="mm")
        face[character] = sheet.crop(sheet.getbbox())
    return face


def families(folder: Path, packages: dict[str, list[str]]) -> list[list[Face]]:
    """The upright faces of each pattern. Cells are slanted as they are drawn."""
    found = []
    for package, patterns in packages.items():
        for pattern in patterns:
            fonts = [ImageFont.truetype(path, _SIZE) for path in find(folder, pattern, package)]
            styles = [str(font.getname()[1]).lower() for font in fonts]
            upright = [
                font
                for font, style in zip(fonts, styles, strict=True)
                if not any(word in style for word in ("ital", "obli", "thin"))
            ]
            found.append([face_of(font) for font in upright])
    return found
