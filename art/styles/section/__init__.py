"""One moment as a stained section under the microscope, in which individuals are the cells."""

from collections.abc import Iterable
from itertools import chain
from typing import Literal

import numpy as np

from ...draw import Ground, Layer, Mark, Scene, SeededRandom, Style, in_threads, param, together
from . import penwork, washes
from .dyes import Dyes
from .embedding import embedding
from .packing import Packing, packed
from .poses import Pose
from .seasons import Seasons
from .slide import Slice, Slide, mounted
from .staining import Stained, stained
from .tissues import Living, Tissue, matured, neighbours, ranked

_Drawn = tuple[tuple[Mark, ...], tuple[Mark, ...]]


class Section(Style):
    LOOPS = ("ripple",)

    name: Literal["section"]
    field: Literal["bright", "dark", "fluorescent"] = param(
        "`bright` is dye on paper. `dark` sets the same on the night ground, and `fluorescent` makes it glow."
    )
    slide: Slide
    pose: Pose
    tissues: list[Tissue] = param(
        "What the species become, from the one that packs most loosely to the one that packs most tightly.",
        min_length=1,
        max_length=32,
    )
    skin: Tissue
    line: float = param("The width of the pen round a middling cell.", 0, 0.01, "canvas units")
    hairs: float = param("The length of the longest hairs on the skin.", 0, 0.3, "canvas units")
    strain: float = param("How far growth rings stretch and flatten the cells.", 0, 0.7)
    soak: float = param("How deeply the rim of a section is stained.", 0, 3)
    pith: float = param("How strongly the pith that holds the sections shows.", 0, 2)

    @property
    def on(self) -> Ground:
        return "night" if self.field == "fluorescent" else "paper"

    def layers(self, scene: Scene) -> list[Layer]:
        random = SeededRandom(scene.recording.recipe.seed, "section")
        dyes = Dyes.of(scene.palette, self.on, scene.exposure)
        behind = Dyes.of(scene.palette, "night", scene.exposure) if self.field == "dark" else dyes
        cuts = mounted(self.slide, self.pose, scene, random)
        bent = Seasons(cuts[0].heart, self.slide.size, random("rings", 1.6, 3), self.strain).moved
        rings = [bent(ring) for cut in cuts for ring in cut.skin.cuticles]

        def holder() -> _Drawn:
            held = embedding(rings, scene.camera.frame, self.pith * (0.42 if behind.glows else 1), random)
            return self._drawn(washes.batches(*held, np.asarray), behind, random)

        def specimen() -> _Drawn:
            cells, stain = self._cells(cuts, scene, random)
            shown = np.arange(sum(map(len, rings)), len(cells.radii))
            meshes, lines = self._drawn(washes.batches(cells, stain, shown, bent), dyes, random)
            return (washes.joints(cells, stain, dyes, bent), *meshes), lines

        (meshes, lines), (pith, pith_lines) = together(specimen, holder)
        hairs = [penwork.hairs(ring, behind, self.hairs, random) for ring in rings]
        cuticles = [penwork.cuticle(ring, dyes, self.line) for ring in rings]
        if self.field == "dark":  # Ink is reckoned against paper, so the night is painted on.
            pith = (washes.backdrop(behind), *pith)
        return [
            Layer("solid", pith),
            Layer(behind.medium, (*pith_lines, *hairs)),
            Layer("solid", meshes),
            Layer(dyes.medium, (*lines, *cuticles)),
        ]

    def _drawn(self, batches: Iterable[washes.CellBatch], dyes: Dyes, random: SeededRandom) -> _Drawn:
        """The colour of these cells, and the pen's work on them."""

        def drawn(batch: washes.CellBatch) -> _Drawn:
            outlines = penwork.outlines(batch, dyes, self.line, random)
            meshes = washes.walls(batch, dyes), washes.pools(batch, dyes, outlines, random)
            return meshes, (
                outlines,
                penwork.stipple(batch, dyes, random),
                penwork.grains(batch, dyes, random),
            )

        each = in_threads(drawn, batches)
        return tuple(chain(*(meshes for meshes, _ in each))), tuple(chain(*(lines for _, lines in each)))

    def _cells(self, cuts: list[Slice], scene: Scene, random: SeededRandom) -> tuple[Packing, Stained]:
        """The ghosts come first, then the skin, the individuals, and the cells that fill hollows."""
        species = scene.recording.individuals["species"]
        around = [neighbours(cut.places) for cut in cuts]
        ranks = ranked(cuts[0], around[0][0], species, len(self.tissues))
        ghosts = np.concatenate([cut.skin.ghosts for cut in cuts])
        outer = np.concatenate([ghosts, *(cut.skin.cells for cut in cuts)])
        nought = np.zeros(len(outer), int)
        parts = [Living(outer, nought + len(self.tissues), nought > 0, nought)]
        woody = np.flatnonzero([tissue.vessels for tissue in self.tissues])
        for number, cut in enumerate(cuts):  # From section to section, the woody tissues trade their dyes.
            traded = np.arange(len(self.tissues))
            traded[woody] = np.roll(woody, number)
            kinds = traded[ranks[species[cut.ids]]]
            parts.append(matured(cut, around[number][1], kinds, self.tissues, scene.recording))
        living = Living(*map(np.concatenate, zip(*parts, strict=True)))
        cells = packed(living.places, len(ghosts), len(outer), 0.06 * self.slide.size)
        return cells, stained(cells, living, [*self.tissues, self.skin], self.soak, random)


STYLE = Section
