"""Outlines, advances and kerning of Source Sans Pro, read from its TrueType files.

cairo finds fonts only by name, through the system, so the same name can give other letters elsewhere.
This reads just what the packaged faces use, and is no reader for fonts at large.
"""

import functools
import struct
from pathlib import Path

import font_source_sans_pro
import numpy as np
from numpy.typing import NDArray

Contour = NDArray[np.float64]
"""A closed run of quadratic curves, (n, 3, 2): start, control and end. Lines have control == start."""


class Face:
    """Lengths are in ems, with y pointing down."""

    def __init__(self, name: str) -> None:
        self.data = Path(font_source_sans_pro.font_files_ttf[f"SourceSansPro{name}"]).read_bytes()
        entries = (struct.unpack_from(">4s4xI", self.data, 12 + 16 * row) for row in range(self._word(4)))
        self.tables: dict[bytes, int] = dict(entries)
        self.em = self._word(self.tables[b"head"] + 18)
        self.glyphs = self._character_map()
        lookups = self.tables[b"GPOS"] + self._word(self.tables[b"GPOS"] + 8)
        pair_lookups = [at for at in self._offsets(lookups, lookups) if self._word(at) == 2]
        self.pair_tables = [table for at in pair_lookups for table in self._offsets(at, at + 4)]

    def advance(self, character: str, following: str = "") -> float:
        glyph = self.glyphs[character]
        kerning = self._kerning(glyph, self.glyphs[following]) if following else 0
        return (self._word(self.tables[b"hmtx"] + 4 * glyph) + kerning) / self.em

    def outline(self, character: str) -> list[Contour]:
        return [contour * (1, -1) / self.em for contour in self._contours(self.glyphs[character])]

    def _read(self, layout: str, at: int) -> tuple[int, ...]:
        return struct.unpack_from(f">{layout}", self.data, at)

    def _word(self, at: int) -> int:
        return self._read("H", at)[0]

    def _list(self, at: int, width: int = 1) -> NDArray[np.int64]:
        """Records of `width` words, after their count."""
        return np.array(self._read(f"{self._word(at) * width}H", at + 2), np.int64).reshape(-1, width)

    def _offsets(self, base: int, at: int) -> list[int]:
        return (base + self._list(at)[:, 0]).tolist()

    def _character_map(self) -> dict[str, int]:
        table = self.tables[b"cmap"] + self._read("I", self.tables[b"cmap"] + 8)[0]
        count, glyphs = self._word(table + 6) // 2, {}
        for segment in range(count - 1):
            at = table + 16 + 2 * segment
            last = self._word(at - 2)
            first, delta, offset = (self._word(at + 2 * count * column) for column in (1, 2, 3))
            for code in range(first, last + 1):
                listed = self._word(at + 6 * count + offset + 2 * (code - first)) if offset else code
                if listed and (glyph := (listed + delta) % 65536):
                    glyphs[chr(code)] = glyph
        return glyphs

    def _contours(self, glyph: int) -> list[Contour]:
        if self._word(self.tables[b"head"] + 50):
            at, end = self._read("2I", self.tables[b"loca"] + 4 * glyph)
        else:
            at, end = (2 * half for half in self._read("2H", self.tables[b"loca"] + 2 * glyph))
        if at == end:
            return []
        at += self.tables[b"glyf"]
        count = self._read("h", at)[0]
        return self._simple(at + 10, count) if count >= 0 else self._composite(at + 10)

    def _composite(self, at: int) -> list[Contour]:
        contours, flags = [], 0x20
        while flags & 0x20:
            layout = "2H2h" if self._word(at) & 1 else "2H2b"
            flags, part, x, y = self._read(layout, at)
            at += struct.calcsize(f">{layout}")
            contours += [np.add(contour, (x, y)) for contour in self._contours(part)]
        return contours

    def _simple(self, at: int, count: int) -> list[Contour]:
        ends = np.array(self._read(f"{count}H", at)) + 1
        at += 2 * count + 2 + self._word(at + 2 * count)
        flags: list[int] = []
        while len(flags) < ends[-1]:
            repeats = self.data[at] & 8
            flags += [self.data[at]] * (1 + self.data[at + 1] if repeats else 1)
            at += 2 if repeats else 1
        steps = np.zeros((len(flags), 2))
        for axis in (0, 1):
            for index, flag in enumerate(flags):
                if flag >> axis & 2:
                    steps[index, axis] = self.data[at] if flag >> axis & 16 else -self.data[at]
                    at += 1
                elif not flag >> axis & 16:
                    steps[index, axis] = self._read("h", at)[0]
                    at += 2
        points, on_curve = np.split(steps.cumsum(axis=0), ends[:-1]), np.split(np.array(flags) & 1, ends[:-1])
        return [_quadratics(*pair) for pair in zip(points, on_curve, strict=True)]

    def _kerning(self, left: int, right: int) -> int:
        for table in self.pair_tables:
            covered = self._coverage(table + self._word(table + 2))
            if left not in covered:
                continue
            if self._word(table) == 2:
                row = self._class(table + self._word(table + 8), left)
                column = self._class(table + self._word(table + 10), right)
                return self._read("h", table + 16 + 2 * (row * self._word(table + 14) + column))[0]
            pairs = dict(self._list(self._offsets(table, table + 8)[covered.index(left)], 2).tolist())
            if right in pairs:
                return (pairs[right] + 32768) % 65536 - 32768
        return 0

    def _coverage(self, at: int) -> list[int]:
        if self._word(at) == 1:
            return self._offsets(0, at + 2)
        return [glyph for first, last, _ in self._list(at + 2, 3) for glyph in range(first, last + 1)]

    def _class(self, at: int, glyph: int) -> int:
        if self._word(at) == 1:
            return dict(enumerate(self._offsets(0, at + 4), self._word(at + 2))).get(glyph, 0)
        return next(
            (kind for first, last, kind in self._list(at + 2, 3).tolist() if first <= glyph <= last), 0
        )


def _quadratics(points: NDArray[np.float64], on_curve: NDArray[np.int64]) -> Contour:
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
