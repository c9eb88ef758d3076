"""Creatures as a lithograph of plankton. Each body trails along the path that it swam."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import numpy as np

from ...draw import (
    BreathingStyle,
    Colour,
    Floats,
    Ground,
    Layer,
    PaperTexture,
    Params,
    PathBuilder,
    Paths,
    PetriError,
    Places,
    Reals,
    Recording,
    Scene,
    SeededRandom,
    eased,
    follow,
    from_hex,
    from_oklab,
    in_threads,
    lot,
    mount_around,
    param,
    to_oklab,
    together,
)
from . import water
from .animal import TURN, Animal
from .drifters import CombJelly, Salps, Siphonophore
from .medusae import Lantern, Medusa
from .shoal import BodyChooser, spine_of

_CANDIDATES, _MORSELS = 1800, 2500
"""The most creatures that are offered a body, and the most morsels that streak the water."""
_PLANES = (1, 0.8, 0.6, 0.5, 0.45)
"""How strongly bodies show, from the first leader back to the company."""
_DARK = 2
"""In a dye this deep, bodies are pale."""
_IVORY = from_hex(["#fff3dc"])[0]


class Shoal(Params):
    leaders: int = param("The most large bodies. They go to creatures that see farthest.", 1, 60)
    largest: float = param("The radius of the first.", 0.01, 0.5, "canvas units")
    hierarchy: float = param("How fast the others get smaller; at 0 all are alike.", 0, 3)
    company: int = param("The most small bodies that swim behind them.", 0, 200)

    def radii(self) -> Reals:
        large = self.largest * np.arange(1.0, self.leaders + 1) ** -self.hierarchy
        small = min(0.6 * large[-1], 0.052) * np.arange(1.0, self.company + 1) ** -0.25
        return np.maximum(np.r_[large, small], 0.008)


class DyedWater(Params):
    dye: Colour = param("Its colour.")
    depth: float = param(f"How deep that is; 0 for bare paper. From {_DARK}, bodies are pale on dark.", 0, 8)

    @property
    def dark(self) -> bool:
        return self.depth >= _DARK


class BodiesStyle(BreathingStyle):
    CYCLE = 3  # One stroke.

    name: Literal["bodies"]
    shoal: Shoal
    water: DyedWater
    magnify: float = param("How much larger than the sheet the world is, to keep walls out of sight.", 1, 10)
    heading: float = param(
        "The way that the first leader should swim, clockwise from up.", -360, 360, "degrees"
    )
    colour: float = param("How much of the palette the bodies take; 0 is a print in one ink.", 0, 1)
    vector: bool = param("Give each line one width and tone, so that bodies stay vector in PDF and SVG.")

    @property
    def on(self) -> Ground:
        return "paper"

    def moments(self, scene: Scene, seconds: float) -> Callable[[float], list[Layer]]:
        _check(scene)
        frame, dark = scene.camera.frame, self.water.dark
        texture = PaperTexture(frame, SeededRandom(scene.recording.recipe.seed, "bodies"))
        inks, drifts = self._inks(scene), self._drifts(scene)
        planes, streaks = together(lambda: self._planes(scene), lambda: water.currents(texture, drifts))
        coat, (rough, grain) = water.coat(texture), in_threads(texture.grain, (0.3, 0.6))
        bodies, veils, cover = [], [], np.zeros_like(coat)
        for plane, strength in planes:  # Inks and lights only add up, so each is held back by those in front.
            paths = _drawn(plane, 0, inks)
            own = texture.blurred(texture.cover(paths), 0.002)
            held = 1.5 / (1 + 0.3 * texture.blurred(own, 0.02))  # Lest a thick tangle clog.
            clear = (
                scene.exposure
                * strength
                * held
                * np.exp(-6 * cover - 2 * texture.blurred(cover, 0.015))
                * (coat if dark else 1)
            )
            veils.append(texture.at(clear, paths.points @ (1, 1j)))
            bodies.append(paths)
            cover = cover + strength * own
        mass = 1 - np.exp(-2.5 * cover)
        near, far = texture.blurred(mass, 0.002), texture.blurred(mass, 0.05)
        clearing = (
            0.35 * far - 0.6 * near if dark else np.minimum(0.85 * eased(2 * near - 0.8) + 0.3 * far, 0.97)
        )
        dye = self.water.depth * coat * water.dyed(texture, streaks, clearing)
        sea = Layer("ink", (texture.wash((dye, from_hex([self.water.dye])[0])),), rough)
        margin = mount_around(frame, scene.palette.ground("paper"))
        motes = self._motes(texture, drifts, coat * (1 - near), inks)

        def moment(phase: float) -> list[Layer]:
            now = [_drawn(plane, TURN * phase, inks) for plane, _ in planes] if phase else bodies
            marks = (
                replace(one, opacity=np.asarray(one.opacity * veil, np.float32))
                for one, veil in zip(now, veils, strict=True)
            )
            animals = Layer("paint" if self.vector else "light" if dark else "ink", (motes, *marks), grain)
            return [sea, animals, margin] if self.water.depth else [animals, margin]

        return moment

    def _inks(self, scene: Scene) -> Floats:
        """For lines, flesh and accents."""
        dark = self.water.dark
        lab = to_oklab(scene.palette.on("night" if dark else "paper", 3))
        lab[0] = to_oklab(_IVORY if dark else scene.palette.on("paper", 1)[0])
        lab = lab[[0, 2, 1]]
        if not dark:  # Inks of three hues would make mud where they cross.
            lab[1] = lab[2] + (0.14, -0.03, 0.035)
        return from_oklab(lab[0] + self.colour * (lab - lab[0]))

    def _wakes(self, scene: Scene, recording: Recording, frames: range) -> dict[int, Places]:
        """Of the living, by id, each back from where it is."""
        tracks = follow(recording, frames, scene.camera, 10 * _CANDIDATES, 2)
        places = self.magnify * tracks.points @ (1, 1j)
        alive = tracks.first + np.diff(tracks.starts) == len(frames)
        return {
            int(tracks.ids[n]): places[tracks.starts[n] : tracks.starts[n + 1]][::-1]
            for n in np.flatnonzero(alive)
        }

    def _planes(self, scene: Scene) -> list[tuple[list[Animal], float]]:
        """Groups of bodies from the nearest, and how strongly each shows."""
        recording, frames = scene.source, scene.source_frames
        wakes = self._wakes(scene, recording, frames)
        ids = sorted(wakes, key=lambda one: abs(wakes[one][0]))[:_CANDIDATES]
        chooser = BodyChooser(
            [wakes[one] for one in ids], scene.camera.frame, -1j * np.exp(1j * np.radians(self.heading))
        )
        sight = recording.individuals["ranges"][ids].max(axis=1).astype(int)
        keen = 10 * sight >= 9 * sight.max()
        if scene.film:
            wakes = self._wakes(scene, scene.recording, scene.frames)
        planes: list[list[Animal]] = [[] for _ in _PLANES]
        for rank, radius in enumerate(self.shoal.radii()):
            leads = rank < self.shoal.leaders
            row = chooser.choose(keen if leads else ~keen | keen.all(), radius, leads)
            if row is not None and ids[row] in wakes:
                plane = (rank > 0) + (rank > 2) + (rank > 5) if leads else -1
                planes[plane].append(self._animal(scene, ids[row], radius, wakes[ids[row]]))
        return [(plane, strength) for plane, strength in zip(planes, _PLANES, strict=True) if plane]

    def _animal(self, scene: Scene, one: int, radius: float, wake: Places) -> Animal:
        recording, traits = scene.recording, scene.recording.individuals
        frame = recording.frame(scene.frames[-1])
        damage, eat, reproduce = np.bincount(traits["arms"][one], minlength=3).tolist()
        return kind_of(damage, eat, reproduce)(
            seed=recording.recipe.seed,
            id=one,
            arms=(damage, eat, reproduce),
            sight=traits["ranges"][one] / 255,
            tint=float(traits["tint"][one]),
            hunted=bool(frame.channels["hunted"][frame.ids == one][0]),
            courting=bool(frame.channels["courting"][frame.ids == one][0]),
            radius=radius,
            spine=spine_of(wake, radius),
            beat=TURN * float(lot(recording, np.array(one), "bodies.beat"))
            + 20 * np.abs(np.diff(wake)).sum(),
            light=1 if self.water.dark else -1,
            lines=PathBuilder(),
        )

    def _drifts(self, scene: Scene) -> Places:
        """A row of places for each morsel that floated through the second half of the window."""
        recording, frames = scene.source, scene.source_frames
        when = np.linspace(frames[len(frames) // 2], frames[-1], 24).astype(int)
        morsels = np.stack(
            [recording.columns["field.morsels"][index][: 4 * _MORSELS] for index in when], axis=1
        )
        drifts = self.magnify * scene.camera.project(morsels[(morsels >= 0).all(axis=(1, 2))]) @ (1, 1j)
        return drifts[np.abs(np.diff(drifts)).max(axis=1) < 0.12][:_MORSELS]

    def _motes(self, texture: PaperTexture, drifts: Places, clear: Floats, inks: Floats) -> Paths:
        lines, luck = PathBuilder(), texture.random.many("motes", len(drifts))
        lines.add(
            drifts,
            0.0006,
            0.5 * luck[:, None] ** 3 * np.sin(np.linspace(0, np.pi, 24)) * texture.at(clear, drifts),
        )
        lines.dab(drifts[:, -1], 0.0005 + 0.0016 * luck**8, texture.at(clear, drifts[:, -1]))
        return lines.paths(inks)


def _check(scene: Scene) -> None:
    recording = scene.recording
    if "arms" not in recording.individuals:
        raise PetriError("The style bodies draws only creatures. Use piece=plankton, or another style.")
    recording, frames = scene.source, scene.source_frames
    if not len(recording.frame(frames[-1]).ids):
        death = recording.individuals["death"]
        last = death[death <= recording.steps[frames[-1]]].max()
        raise PetriError(
            f"The creatures died out at step {last:,}, so there are no bodies to draw. "
            "End view.window earlier, raise system.food.rate, or use style=lineage."
        )


def kind_of(damage: int, eat: int, reproduce: int) -> type[Animal]:
    """From the number of arms of each sort."""
    if damage >= 3:
        return Siphonophore
    if reproduce >= 3:
        return Salps if reproduce == 4 else CombJelly
    return Medusa if eat else Lantern


def _drawn(animals: list[Animal], later: float, inks: Floats) -> Paths:
    lines = PathBuilder()
    for animal in animals:
        posed = replace(animal, beat=animal.beat + later, lines=lines)
        posed.draw()
        posed.emblem()
    return lines.paths(inks)


STYLE = BodiesStyle
