"""SVG for pen plotters: millimetres, plain polylines, and an Inkscape layer for each pen."""

import re
from html import escape, unescape
from pathlib import Path

from .page import KEYWORD, Format, Page
from .sheet import LONGEST_SIDE
from .wholeness import require_ending

_NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
)


def _write(path: Path, page: Page) -> None:
    assert page.plot is not None
    plot, (width, height) = page.plot(), page.layout.millimetres
    # As a rectangle, the ground would be plotted.
    ground = f' style="background-color:{plot.ground}"' if plot.ground else ""
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(
            f'<?xml version="1.0" encoding="UTF-8"?>\n<svg {_NAMESPACES} width="{width:.7g}mm" '
            f'height="{height:.7g}mm" viewBox="0 0 {width:.7g} {height:.7g}"{ground}>\n'
            f'<metadata id="{KEYWORD}">{escape(page.provenance, quote=False)}</metadata>\n'
        )
        for number, (colour, lines) in enumerate(plot.pens, 1):
            file.write(
                f'<g id="pen{number}" inkscape:groupmode="layer" inkscape:label="{number} {colour}" '
                f'fill="none" stroke="{colour}" stroke-width="{plot.nib:.3g}" '
                'stroke-linecap="round" stroke-linejoin="round">\n'
            )
            for line in lines:
                points = " ".join(f"{x:.3f},{y:.3f}" for x, y in line.tolist())
                file.write(f'<path d="M{points}"/>\n')
            file.write("</g>\n")
        file.write("</svg>\n")


def _read(path: Path) -> str | None:
    require_ending(path, b"</svg>")
    found = re.search(rf'<metadata\s+id="{KEYWORD}"\s*>([^<]*)'.encode(), path.read_bytes())
    return unescape(found[1].decode()) if found else None


SVG = Format("SVG", (".svg",), (b"<?xml", b"<svg"), (8,), ("RGB", "RGBA"), LONGEST_SIDE, 4e10, _write, _read)
