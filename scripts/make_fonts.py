"""Cuts static/fonts/ and the cards' indices from the font packages. Run by scripts/make-fonts."""

import shutil
import sys
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

PACKAGES, FONTS = Path(sys.argv[1]), Path("static/fonts")
LETTERS = "".join(map(chr, range(32, 127))) + "\xa0ÄÖÜäöüßé·×−–„“”‚‘’…"
# On a card of 100 by 138: where an index stands, and how much room it has.
LEFT, BASELINE, HEIGHT, WIDEST = 6, 48, 41, 43


def instance(family: str, axes: str, **settings: float | tuple[int, int]) -> TTFont:
    font = TTFont(PACKAGES / family / "files" / f"{family}-latin-{axes}-normal.woff2")
    font.recalcTimestamp = False
    subsetter = Subsetter(Options(layout_features=["kern", "tnum", "lnum"], hinting=False))
    subsetter.populate(text=LETTERS)
    subsetter.subset(font)
    return instantiateVariableFont(font, settings)


def index_path(font: TTFont, text: str) -> str:
    glyphs, names = font.getGlyphSet(), font.getBestCmap()
    placed, width, top, bottom = [], 0.0, 0.0, 0.0
    for letter in text:
        glyph, bounds = glyphs[names[ord(letter)]], BoundsPen(glyphs)
        glyph.draw(bounds)
        placed.append((glyph, width - bounds.bounds[0]))
        width += bounds.bounds[2] - bounds.bounds[0] + 30
        bottom, top = min(bottom, bounds.bounds[1]), max(top, bounds.bounds[3])
    tall = HEIGHT / (top - bottom)
    wide = min(tall, (WIDEST + 5 * (len(text) > 1)) / width)
    pen = SVGPathPen(glyphs, lambda number: str(round(number * 4)))
    left = LEFT + max(0, 36 - width * wide) / 2 - 2 * (len(text) > 1)
    for glyph, start in placed:
        origin = left + start * wide, BASELINE + bottom * tall
        glyph.draw(TransformPen(pen, (wide, 0, 0, -tall, *origin)))
    return str(pen.getCommands())


def write_indices(font: TTFont) -> None:
    def path(rank: str, text: str, indent: str = "  ") -> str:
        return f'{indent}<path id="rank-{rank}" {{{{ ink }}}} d="{index_path(font, text)}"/>'

    def courts(jack: str, queen: str) -> list[str]:
        return [path("J", jack, "    "), path("Q", queen, "    ")]

    lines = [
        "{# Made by scripts/make-fonts from Fraunces; see static/fonts/fraunces.txt. #}",
        """{% with ink='fill="currentColor" transform="scale(.25)"' %}""",
        *(path(rank, rank.replace("T", "10")) for rank in "A23456789TK"),
        *("  {% if german_suits %}", *courts("U", "O")),
        *("  {% elif german_indices %}", *courts("B", "D")),
        *("  {% else %}", *courts("J", "Q"), "  {% endif %}", "{% endwith %}\n"),
    ]
    Path("templates/cards/ranks.svg").write_text("\n".join(lines))


FONTS.mkdir(exist_ok=True)
for family, font in {
    "figtree": instance("figtree", "wght", wght=(400, 700)),
    "fraunces": instance("fraunces", "full", wght=600, opsz=36, SOFT=0, WONK=0),
}.items():
    font.save(FONTS / f"{family}.woff2")
    shutil.copy(PACKAGES / family / "LICENSE", FONTS / f"{family}.txt")
write_indices(instance("fraunces", "full", wght=640, opsz=9, SOFT=0, WONK=0))
