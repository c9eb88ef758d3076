"""Where the electrodes of the international 10-20 and 10-10 systems lie, seen from above, nose up."""

import math
import re

Place = tuple[float, float]
_ROWS = {"N": 5, "FP": 4, "AF": 3, "F": 2, "FC": 1, "FT": 1, "C": 0, "T": 0}
_ROWS |= {"CP": -1, "TP": -1, "P": -2, "PO": -3, "O": -4, "I": -5}
"""Tenths of the way over the head, forward from the crown."""
_OLD_NAMES = {"T3": "T7", "T4": "T8", "T5": "P7", "T6": "P8"}
_EQUATOR = 0.4
"""The radius of the ring through Fpz, T7, Oz and T8, in a picture of side 1."""


def place_of(label: str) -> Place | None:
    """The place of a label such as `Oz..`, `EEG Fp1-REF` or `RAW_TP9`; of a pair, `F3-C3`, the middle."""
    words = re.findall(r"[A-Z0-9]+", label.upper())
    places = [place for word in words if (place := _electrode(_OLD_NAMES.get(word, word)))]
    if not places:
        return None
    return sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)


def place_at(inclination: float, bearing: float) -> Place:
    """From degrees: down from the crown, to 92 at the ring of Fpz and Oz, and clockwise from the nose."""
    radius, angle = _EQUATOR * inclination / 92, math.radians(bearing)
    return round(0.5 + radius * math.sin(angle), 6), round(0.5 - radius * math.cos(angle), 6)


def evenly_placed(count: int) -> list[Place]:
    """Places for channels whose names say nothing: a sunflower spiral."""
    spiral = ((_EQUATOR * math.sqrt(n / max(count - 1, 1)), 2.4 * n) for n in range(count))
    return [(0.5 + radius * math.sin(angle), 0.5 - radius * math.cos(angle)) for radius, angle in spiral]


def _electrode(name: str) -> Place | None:
    found = re.fullmatch(r"([A-Z]+?)(Z|[1-9]|10)", name)
    if not found or found[1] not in _ROWS:
        return None
    row, number = _ROWS[found[1]], 0 if found[2] == "Z" else int(found[2])
    outward = (number + 1) // 2 / 4
    if abs(row) >= 4 and number:  # Fp1, O1 and their like are on the ring itself.
        outward = 1.0
    bearing = math.radians(18 * max(min(row, 4), -4))
    x, y = outward * math.cos(bearing), row / 4 + (math.sin(bearing) - row / 4) * min(outward, 1) ** 2
    return 0.5 + _EQUATOR * (-x if number % 2 else x), 0.5 - _EQUATOR * y
