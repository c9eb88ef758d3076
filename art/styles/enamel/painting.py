"""The painting of a culture plate, as colonies are added to it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...draw import Floats, Ground, Layer, Mark, kernel, surround
from ..shared.colonies.density_grid import DensityGrid
from ..shared.colonies.gouache import Coat, inked, paper_grain, ramp, row_of
from . import brushwork, media
from .dish import GLASS, poured, rim
from .habits import Colony, Modelling
from .media import DARK, DEEP, FIERY, GOLD, GOLDEN, PALE, UMBER, WHITE

f32 = np.float32


class CulturePainting:
    """Each kind of colony keeps to the tones that stand out from the medium. A `warm` one is gold or red."""

    def __init__(
        self, grid: DensityGrid, coarse: DensityGrid, medium: media.Medium, line_width: float
    ) -> None:
        self.grid, self.coarse, self.medium, self.line_width = grid, coarse, medium, line_width
        self.pots, self.grain = media.colony_pots(grid.scene.palette), paper_grain(grid)
        self.on_dark = medium in ("dark", "wine")
        self.paint = Coat(grid, len(self.pots))
        self.covered = grid.zeros()
        self.pigments = np.zeros((2, *grid.shape), f32)
        self.dark, self.bright = list[Mark](), list[Mark]()

    def swarm(self, colony: Colony, form: Modelling, warm: bool) -> None:
        if self.on_dark:
            tone = (
                f32(colony.random("tone", 0.38 if warm and self.medium == "dark" else 0.66, 0.76))
                + f32(0.6) * form.tone
            )
        else:
            tone = f32(0.5) * form.tone + f32(0.18 if warm and self.medium != "amber" else -0.02)
        cover = self._lay(colony.grid, form._replace(tone=tone), warm, FIERY)
        self._bleed(colony.grid, f32(0.25) * cover, self.medium == "wine" if self.on_dark else warm)
        self._outline(colony.grid, form, warm)
        self.dark.append(
            brushwork.spores(colony, f32(0.2) * cover, self.line_width, self._deepest(warm), "dark")
        )
        marks, ink = (self.dark, self._deepest(warm)) if self.on_dark else (self.bright, self.pots[WHITE])
        marks.append(brushwork.veins(colony, f32(0.3) * cover, self.line_width, ink))

    def mould(self, colony: Colony, form: Modelling, warm: bool) -> None:
        tone, white = form.tone + f32(0.06 * warm + 0.08 * self.on_dark), self.pots[WHITE]
        cover = self._lay(colony.grid, form._replace(tone=tone), warm, GOLDEN)
        self._bleed(colony.grid, cover, warm)
        self.dark.append(
            brushwork.spores(colony, cover * (1 - tone), self.line_width, self._deepest(warm), "dark")
        )
        self.bright += [
            brushwork.spores(
                colony, cover * tone, self.line_width, self.pots[GOLD if warm else PALE], "pale"
            ),
            brushwork.veins(colony, f32(0.3) * cover * tone, self.line_width, white),
            brushwork.hyphae(colony, form, self.line_width, white),
        ]

    def down(self, colony: Colony, form: Modelling, warm: bool) -> None:
        tone = form.tone - f32(0 if self.on_dark else 0.4)
        cover = self._lay(colony.grid, form._replace(tone=tone), warm, GOLDEN)
        self._bleed(colony.grid, 2 * cover, warm)
        marks, ink = (self.bright, self.pots[WHITE]) if self.on_dark else (self.dark, self._deepest(warm))
        marks.append(brushwork.veins(colony, f32(1.1) * (colony.grid.depth > GLASS), self.line_width, ink))
        marks.append(brushwork.hyphae(colony, form, self.line_width, ink))

    def fan(self, colony: Colony, form: Modelling, warm: bool) -> None:
        tone = form.tone + f32(0.06 if self.on_dark else -0.12)
        cover = self._lay(colony.grid, form._replace(tone=tone), warm, FIERY)
        self._bleed(colony.grid, f32(0.7) * cover, warm)
        self._outline(colony.grid, form, warm)
        self.dark.append(brushwork.veins(colony, f32(0.6) * cover, self.line_width, self.pots[DARK]))

    def beads(self, form: Modelling) -> None:
        tone = form.tone - f32(0 if self.on_dark else 0.3)
        warm, ramp = self.medium != "amber", FIERY if self.on_dark else GOLDEN
        cover = self._lay(self.grid, form._replace(tone=tone), warm, ramp)
        self._bleed(self.grid, f32(0.6) * cover, self.medium != "dark")
        self._outline(self.grid, form, warm)

    def layers(self, table: Ground) -> list[Layer]:
        grid, palette = self.grid, self.grid.scene.palette
        pigments = [self.coarse.resampled(one) for one in self.pigments]
        dish = poured(grid, self.coarse, self.covered, pigments, self.grain)
        shares = np.zeros(dish.cells.shape[2], f32)
        shares[[media.COOL_STAIN, media.WARM_STAIN, media.BODY]] = np.divide((1, 1, 0.15), dish.whole)
        settled = dish.within @ shares
        marks, pot = (self.bright, PALE) if self.on_dark else (self.dark, DEEP)
        marks.append(brushwork.silt(grid, settled, self.line_width, self.pots[pot]))
        if grid.walled:
            walls = np.clip(1 + (f32(GLASS) - grid.depth) / f32(3 * GLASS), 0.5, 2.5)
            self.dark.append(
                inked(grid.isolines(walls, grid.depth + 1), 2 * self.line_width, 1, self.pots[DARK])
            )
        paper, agar = palette.ground("paper"), media.dish_pots(palette, self.medium, table)
        backdrop = replace(dish.wash(agar, paper), backdrop=True)
        washes = backdrop, self.paint.wash(self.pots, paper)
        layers = [Layer("ink", washes), Layer("ink", tuple(self.dark)), Layer("light", tuple(self.bright))]
        if grid.walled and table != "paper":
            layers.append(surround(rim(grid.scene), grid.rect, palette.ground(table)))
        return layers

    def _lay(self, part: DensityGrid, form: Modelling, warm: bool, warm_ramp: Sequence[int]) -> Floats:
        """Paint a form, and return how much of each cell it covers."""
        within = np.clip((part.depth - f32(GLASS)) * f32(part.per_unit), 0, 1)
        cover = part.beyond(form.body, f32(1)) * within * form.opacity
        tone = form.tone + f32(0.035) * self.grain[part.window]
        warmth = np.maximum(np.broadcast_to(form.warmth, cover.shape), f32(warm))
        ramps = (ramp(media.TONES, pots, len(self.pots)) for pots in (media.COOL, warm_ramp))
        grids = (np.ascontiguousarray(one, f32) for one in (cover, tone, form.light, warmth))
        corner = (self.paint.spare + (side.start or 0) for side in part.window)
        _paint_over(self.paint.cells, self.paint.whole, *corner, *grids, *ramps)
        self.covered[part.window] += (1 - self.covered[part.window]) * cover
        return cover

    def _bleed(self, part: DensityGrid, pigment: Floats, warm: bool) -> None:
        self.pigments[int(warm)][part.window] += pigment

    def _outline(self, part: DensityGrid, form: Modelling, warm: bool) -> None:
        lines = part.isolines(np.clip(form.body, 0.01, 1.99), part.depth - f32(GLASS))
        self.dark.append(inked(lines, self.line_width, 0.8, self._deepest(warm)))

    def _deepest(self, warm: bool) -> Floats:
        return self.pots[UMBER if warm else DARK]


@kernel
def _paint_over(
    paint: Floats,
    whole: np.float32,
    top: int,
    left: int,
    cover: Floats,
    tone: Floats,
    light: Floats,
    warmth: Floats,
    cool: Floats,
    warm: Floats,
) -> None:
    """`cool` and `warm` are ramps. Light whitens the mix, and shadow darkens it."""
    for y in range(cover.shape[0]):
        for x in range(cover.shape[1]):
            if cover[y, x] > 0:
                row, share, hot, below = (
                    row_of(tone[y, x]),
                    cover[y, x],
                    warmth[y, x],
                    paint[top + y, left + x],
                )
                white, shadow = min(max(light[y, x], f32(0)), f32(1)), min(max(-light[y, x], f32(0)), f32(1))
                dark, umber = shadow * (1 - hot), shadow * hot  # A cool shadow would turn warm paint to mud.
                laid, one = share * whole, f32(1)
                own = laid * (one - white) * (one - dark) * (one - umber)
                for pot in range(len(below)):
                    mix = cool[row, pot] + (warm[row, pot] - cool[row, pot]) * hot
                    below[pot] = below[pot] * (one - share) + own * mix
                below[WHITE] += laid * white
                below[DARK] += laid * dark * (1 - umber)
                below[UMBER] += laid * umber
