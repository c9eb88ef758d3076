"""One moment as a colour woodcut of the sea, cut along the flow, with foam where boats have churned it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import numpy as np

from ...draw import (
    BreathingStyle,
    Dots,
    Ground,
    Layer,
    Paths,
    Places,
    Reals,
    Scene,
    SeededRandom,
    Share,
    eased,
    gaussian_blur,
    lot,
    param,
    together,
)
from ..shared.colonies.regions import greatest_near
from .blocks import BlockInks, woodgrain
from .boats import BoatCourse
from .cuts import CELLS, Cuts
from .foam import Foam
from .outlook import Outlook
from .rolling import Rolling
from .sea_grid import SeaGrid
from .water import Water, smoothed
from .waves import Swell, bow_wave, swell

_BOW = 0.31
"""How far from the middle the first boat's bow ends. Paper of the A series shows 0.35 to either side."""
_MEMORY = 15
"""The waves are wound up by the flow of so many steps."""
_SWIFT = 0.004
"""They lie flat where it goes so far in a step."""
_DEEP = 0.17
"""The tone of the water in a wake."""


class Gouge(BreathingStyle):
    CYCLE = 3.5  # A swell passes.

    name: Literal["gouge"]
    heading: float = param("How far the water is turned, clockwise.", -360, 360, "degrees")
    tilt: float = param("0 looks straight down, and 1 out across the water.", 0, 1)
    nearness: float = param("How much the water is magnified.", 0.5, 10)
    spacing: float = param("The distance between cuts.", 0.003, 0.05, "canvas units")
    swell: float = param("The distance between rows of waves.", 0.01, 1, "canvas units")
    wind: float = param("At 0 the waves are low, and at 1 they break.", 0, 1)
    tones: list[Share] = param(
        "The bands of water that lay across the sheet at the start, from 0 for night to 1 for paper.",
        min_length=1,
        max_length=100,
    )
    slant: float = param("How far those bands are turned, clockwise.", -360, 360, "degrees")
    sky: float = param("The share of the sheet that is sky.", 0, 0.6)
    water: int = param("Which of the palette's colours the water takes.", 0, 255)
    glint: int = param("Which of them its lighter parts take.", 0, 255)

    @property
    def on(self) -> Ground:
        return "paper"

    def shown(self, frames: range) -> range:
        return frames[-1:]

    def moments(self, scene: Scene, seconds: float) -> Callable[[float], list[Layer]]:
        water, random = Water(scene), SeededRandom(scene.recording.recipe.seed, "gouge")
        boats, inks = (
            BoatCourse.all_in(scene, water.step),
            BlockInks.of(scene.palette, self.water, self.glint),
        )
        sheet, frame = SeaGrid(water, self._outlook(boats)), water.frame
        chances = np.array(
            [lot(scene.recording, water.ids, f"gouge.{use}") for use in ("rank", "tone", "drop")]
        )
        foam, bows = together(
            lambda: Foam(sheet, boats, chances), lambda: [bow_wave(sheet.under, boat) for boat in boats]
        )
        bow = np.max([0 * foam.milk, *(wave.size for wave in bows)], axis=0)
        waves = self._waves(sheet, np.max([0 * bow, *(wave.slick for wave in bows)], axis=0), random)

        began, now = (self._band(sheet.outlook.seen(at), random) for at in (water.began, water.places))
        tone = self._band(sheet.places, random) + sheet.about(began - now, 1)
        tone -= 0.8 * np.maximum(tone - _DEEP, 0) * np.maximum(foam.trail, eased(2 * bow))
        tone += 0.34 * waves.light * (1 - np.maximum(0.7 * foam.stirred, eased(2 * bow))) + 0.5 * waves.surf
        levels, patches = waves.depth / self.spacing, waves.row
        # The ground is a coarse grid, so it keeps back from the crests, whose edges the cuts draw.
        wiped = gaussian_blur(-greatest_near(-tone.astype(np.float32), 2), 1.5)
        if self.sky:
            up = 1 - (sheet.y[:, None] - frame.top) / (self.sky * frame.height)
            sky = patches < patches[np.abs(up).argmin()].mean().round()
            tone = np.where(sky, self._air(sheet, up, random), tone)
            wiped = np.where(sky, tone, wiped)
            levels, patches = (
                np.where(sky, sheet.y[:, None] / self.spacing, levels),
                np.where(sky, -1, patches),
            )
        ground = inks.ground(wiped - 0.1 + 0.3 * foam.milk, frame)

        tone += 0.05 * random.noise("nicks", 26 * sheet.x, 150 * sheet.y, 2)
        levels += 0.09 * random.noise("hand", 30 * sheet.x, 90 * sheet.y)
        clear = 1 - eased(3 * bow - 0.3) * (1 - eased(5 * foam.milk))
        open_sea = (1 - foam.stirred) * clear

        def cut() -> list[Paths]:
            keys, lights = (Cuts.level(levels + shift, patches, frame, self.spacing) for shift in (0.1, 0.6))
            key = inks.key(keys, keys.read(tone), keys.read(open_sea))
            return [key, *inks.lights(lights, lights.read(tone), lights.read(open_sea))]

        cuts, strands = together(cut, lambda: foam.strands(tone, clear, inks, 0.85 * self.spacing))
        marks: list[Paths | Dots] = [*cuts, *strands]
        for wave in bows:
            feathers = Cuts.level(wave.levels, 0 * patches, frame, 0.6 * self.spacing)
            cover = 1.5 * (wave.size - 0.2) * (1 - eased(5 * foam.milk))
            marks.append(feathers.printed(feathers.read(cover), inks.paper))
        marks += [
            foam.spray(waves.surf, inks.paper),
            *(boat.drawn(sheet.outlook, frame, inks) for boat in boats),
        ]
        sea = frame._replace(top=frame.top + self.sky * frame.height)
        rolling, grain = (
            [Rolling(mark, sea) for mark in marks],
            woodgrain(random.seed, frame, scene.palette.paper),
        )
        return lambda phase: [
            ground,
            Layer("paint", tuple(one.after(phase) for one in rolling)),
            *grain,
        ]

    def _waves(self, sheet: SeaGrid, slick: Reals, random: SeededRandom) -> Swell:
        """Rows of them, wound up by the flow and lower in a boat's `slick`. Depths are on the sheet."""
        water, outlook = sheet.water, sheet.outlook
        come = smoothed(sheet.about(water.come(_MEMORY), 1), 2 * self.nearness, 2.5)
        free = (1 - 0.3 * slick) * (1 - eased(sheet.about(np.abs(water.moves), 12) / _SWIFT))
        rows, wound = (
            (at - outlook.centre) * outlook.turn / self.swell for at in (sheet.under, sheet.under - come)
        )
        waves = swell(np.asarray(wound, complex), free, self.wind, water.step, random)
        return waves._replace(depth=waves.depth / np.maximum(np.gradient(rows.imag, axis=0) * CELLS, 1e-3))

    def _air(self, sheet: SeaGrid, up: Reals, random: SeededRandom) -> Reals:
        """The tone of the sky, where `up` is 0 at the horizon and 1 at the top. Most have a sun or moon."""
        clouds = 0.1 * random.noise("clouds", 2 * sheet.x, 40 * sheet.y, 2)
        if random("overcast", 0, 1) < 0.25:
            return 1.05 - random("dusk", 0.3, 0.9) * up.clip(0) ** 0.8 + clouds
        astern, radius = -np.cos(np.radians(self.heading)), self.sky * random("sun", 0.25, 0.42)
        middle = random("bearing", 0.08, 0.24) * astern + 1j * (
            sheet.frame.top + self.sky * random("high", 0.55, 0.8)
        )
        away = np.abs(sheet.places - middle) - radius
        air = 0.52 - 0.45 * up.clip(0) + 0.2 * np.exp(-away.clip(0) / 0.15) + clouds
        return air + (1.05 - air) * eased(0.5 - away * CELLS / 2)

    def _outlook(self, boats: list[BoatCourse]) -> Outlook:
        """It takes in the end of the first boat's course, and as much as it can of the rest."""
        outlook = Outlook(0j, self.nearness * np.exp(1j * np.radians(self.heading)), self.tilt)
        if not boats:
            return outlook
        ahead = complex(outlook.seen(boats[0].goal - boats[0].middle))
        stern = max(_BOW - 0.88 * boats[0].length * self.nearness, 0)
        ahead *= min(stern / (abs(ahead) + 1e-9), 1.1)
        return replace(outlook, centre=boats[0].goal - complex(outlook.under(ahead + 0.6j * self.sky)))

    def _band(self, places: Places, random: SeededRandom) -> Reals:
        """The tone of the water that began at these places on the sheet."""
        places = places * np.exp(-1j * np.radians(self.slant))
        across = places.imag + 0.07 * np.sin(random("bays", 3, 6) * places.real + random.angle("bay"))
        return np.interp(across, np.linspace(-0.42, 0.42, len(self.tones)), self.tones)


STYLE = Gouge
