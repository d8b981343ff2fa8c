"""The game's typeface with TrueType outlines: fpdf2 embeds the other kind under a wrong label."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from netpuzzle.resources import ASSETS


def write_truetype(weight: str, text: str, path: Path) -> None:
    """With just the letters of this text."""
    with TTFont(ASSETS / "fonts" / f"Inter-{weight}.otf") as font:
        outlines, wanted = font.getGlyphSet(), set(map(ord, text))
        letters = {code: name for code, name in font.getBestCmap().items() if code in wanted}
        glyphs = {}
        for name in ".notdef", *letters.values():
            pen = TTGlyphPen(None)
            outlines[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
            glyphs[name] = pen.glyph()
        builder = FontBuilder(font["head"].unitsPerEm, isTTF=True)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(letters)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics({name: font["hmtx"][name] for name in glyphs})
        builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
        builder.setupNameTable(
            {"familyName": "Inter", "styleName": weight, "fullName": f"Inter {weight}"}
        )
        builder.setupOS2()
        builder.setupPost()
        builder.save(path)
