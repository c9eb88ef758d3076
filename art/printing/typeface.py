"""Outlines, advances and kerning of Source Sans Pro and Source Serif Pro, from their packaged files.

cairo finds fonts only by name, through the system, so the same name can give other letters elsewhere.
"""

import functools

import font_source_sans_pro
import font_source_serif_pro
import numpy as np

from ..arrays import Doubles, Longs

Contour = Doubles
"""A closed run of quadratic curves, (n, 3, 2): start, control and end. Lines have control == start."""
_PAIR_ADJUSTMENT = 2
SERIF = "Serif"
"""The name of the one serif face, a black weight."""


class Face:
    """Lengths are in ems, with y pointing down."""

    def __init__(self, name: str) -> None:
        from fontTools.ttLib import TTFont

        file = (
            font_source_serif_pro.font_files_ttf["SourceSerifProBlack"]
            if name == SERIF
            else font_source_sans_pro.font_files_ttf[f"SourceSansPro{name}"]
        )
        self.font = TTFont(file, lazy=True)
        self.em: int = self.font["head"].unitsPerEm
        self.glyphs = {chr(code): glyph for code, glyph in self.font.getBestCmap().items()}
        lookups = self.font["GPOS"].table.LookupList.Lookup
        self.pair_tables = [
            table for one in lookups if one.LookupType == _PAIR_ADJUSTMENT for table in one.SubTable
        ]

    def advance(self, character: str, following: str = "") -> float:
        glyph = self.glyphs[character]
        kerning = self._kerning(glyph, self.glyphs[following]) if following else 0
        return float(self.font["hmtx"][glyph][0] + kerning) / self.em

    def outline(self, character: str) -> list[Contour]:
        shapes = self.font["glyf"]
        points, ends, flags = shapes[self.glyphs[character]].getCoordinates(shapes)
        if not ends:
            return []
        cuts = np.array(ends[:-1], int) + 1
        points, on_curve = np.split(np.array(list(points), float), cuts), np.split(np.array(flags) & 1, cuts)
        return [_quadratics(*pair) * (1, -1) / self.em for pair in zip(points, on_curve, strict=True)]

    def _kerning(self, left: str, right: str) -> int:
        for table in self.pair_tables:
            if left not in table.Coverage.glyphs:
                continue
            if table.Format == 2:
                row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
                return int(row.Class2Record[table.ClassDef2.classDefs.get(right, 0)].Value1.XAdvance)
            for pair in table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord:
                if pair.SecondGlyph == right:
                    return int(pair.Value1.XAdvance)
        return 0


def _quadratics(points: Doubles, on_curve: Longs) -> Contour:
    """TrueType leaves out the point on the curve that lies midway between two controls."""
    curves = []
    for index, point in enumerate(points):
        before, after = index - 1, (index + 1) % len(points)
        if not on_curve[index]:
            start, end = (points[i] if on_curve[i] else (points[i] + point) / 2 for i in (before, after))
            curves.append((start, point, end))
        elif on_curve[after]:
            curves.append((point, point, points[after]))
    return np.array(curves)


@functools.cache
def face_named(name: str) -> Face:
    """The upright regular is "", and others are like "Light" and "LightIt"."""
    return Face(name)
