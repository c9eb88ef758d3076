"""Trails for the exposure plate, with crisp bodies at their tips: all that `glow` and `ink` share."""

from dataclasses import replace
from typing import Literal

import numpy as np

from ...draw import (
    SHADES,
    STEPS,
    Dots,
    EncodedStyle,
    Flags,
    Floats,
    Ints,
    Layer,
    Longs,
    Paths,
    PerSpecies,
    Reals,
    Scene,
    Tracks,
    blends,
    follow,
    heart_to_rim,
    kernel,
    lot,
    metered,
    nearest_ink,
    param,
    per_species,
    with_named_colours,
)
from .overlap import INKS, lit, purer, unburied, unhidden

f32 = np.float32
_STREAK, _RAMP_INKS = 3, 5
_DRAFT_FRAMES, _DRAFT_STRIDE = 25, 6


class TrailStyle(EncodedStyle):
    trails: int = param("The most trails that are drawn; more individuals are sampled.", 1, 10_000_000)
    width: PerSpecies = param("The usual width of a trail.", 1e-5, 0.02, "canvas units")
    accents: float = param("The share of trails that are drawn bolder.", 0, 1)
    fade: float = param("Weight is time through the window to this power, so the past fades.", 0, 8)
    dwell: float = param("0 deposits by distance, like an engraving; 1 by time, like sand.", 0, 1)
    drift: float = param("How far a trail's oldest part is coloured toward the next species.", 0, 1)
    zones: float | None = param(
        "Colour by distance from the centre, with species this far out of step; null colours by species.",
        0,
        1,
    )
    smoothing: int = param("Passes of smoothing along each trail.", 0, 50)
    compression: float = param("How far crowded areas are held back to keep their structure.", 0, 1)
    purity: float = param("Where colours overlap, how far the lesser ones are held back.", 0, 4)
    relief: float = param("How much later trails hide and shade earlier ones.", 0, 20)
    solidity: float = param("In 3D, how much near trails hide those behind them.", 0, 20)
    sheen: float = param("In 3D, how much of a trail's strength comes from catching the light.", 0, 1)
    feather: float = param("Trails thin away up to this long before the end.", 0, 1, "shares of the window")
    bodies: PerSpecies = param(
        "The radius of the dot at each trail's tip; 0 for none.", 0, 0.02, "canvas units"
    )

    def exposed(
        self, scene: Scene, medium: Literal["light", "ink"], level: float, bloom: float = 0
    ) -> list[Layer]:
        # With fewer trails a draft would look threadbare, so each has fewer points instead.
        stride = min(1 + len(scene.frames) // _DRAFT_FRAMES, _DRAFT_STRIDE) if scene.draft else 1
        scene = scene.every(stride)
        recording = scene.recording
        tracks = follow(recording, scene.frames, scene.camera, self.trails, self.smoothing // stride**2)
        colours, species = scene.palette_colours(self.on, tracks.ids)
        following = np.roll(colours, -1, axis=0)
        table = blends(colours + self.drift * (following - colours), colours)

        rank = lot(recording, tracks.ids, "trails.weight")
        boldness = np.clip(1 - rank / max(self.accents, 1e-9), 0, 1) ** 2
        girth = (0.75 + 0.5 * lot(recording, tracks.ids, "trails.width") + 1.6 * boldness).astype(f32)
        strength = (1 + 3 * boldness).astype(f32)
        time = np.linspace(0, 1, tracks.frame_count) if tracks.frame_count > 1 else np.ones(1)
        weights = ((0.02 + 0.98 * time) ** self.fade).astype(f32)
        pace = scene.film.pace * scene.camera.scale if scene.film and scene.film.pace else _usual_step(tracks)
        lingering = (np.maximum(np.arange(1026) / 128, 0.06) ** -self.dwell).astype(f32)
        width, opacity, shade = _dress(
            tracks.points,
            tracks.starts,
            tracks.first,
            species,
            girth * per_species(self.width, recording, tracks.ids).astype(f32),
            strength,
            weights,
            lingering,
            128 / pace,
            scene.camera.subject,
            tracks.presence is not None,
        )
        if scene.camera.lens or tracks.presence is not None:
            wider, fainter = tracks.in_depth(scene.camera)
            width *= wider
            opacity *= fainter
        scaled, faded = self.widths(scene, tracks), self.opacities(scene, tracks)
        width *= scaled
        opacity *= faded
        paths = Paths(tracks.points, tracks.starts, width, opacity, shade, table)
        if self.feather:
            opacity *= self._feathering(tracks, lot(recording, tracks.ids, "trails.feather"))
        if self.solidity and tracks.depth is not None:
            opacity *= unhidden(paths, tracks.depth, scene.camera, self.solidity)
        if self.sheen and tracks.depth is not None:
            opacity *= lit(paths, tracks.depth, scene.camera, self.sheen)
        if self.relief:
            ages = (1 - np.arange(len(table)) % SHADES / (SHADES - 1)).astype(f32)
            opacity *= unburied(paths, ages.take(shade), scene.camera, self.relief)
        paths, tip_colours, tip_shade = self._coloured(scene, tracks, paths, colours, species)
        layers = [metered(Layer(medium, (paths,)), scene, level * scene.exposure, self.compression, bloom)]
        if (bodies := per_species(self.bodies, recording, tracks.ids).astype(f32)).any():
            ends = tracks.ends
            radius, opacity = girth * bodies * scaled[ends], strength * faded[ends]
            dots = _bodies(scene, tracks, Dots(tracks.points[ends], radius, opacity, tip_shade, tip_colours))
            layers.append(metered(Layer(medium, (dots,)), scene, 0.7 * scene.exposure, 0.8))
        return layers

    def _coloured(
        self, scene: Scene, tracks: Tracks, paths: Paths, colours: Floats, species: Ints
    ) -> tuple[Paths, Floats, Ints]:
        """Trails that come coloured by species, as they are to be; and a table and rows for their tips."""
        if self.colour_by is not None:
            colours, shade = self.colouring(scene, tracks)
            inks = colours[np.linspace(0, len(colours) - 1, _RAMP_INKS).astype(int)]
            paths = self._purer(replace(paths, shade=shade, colours=colours), scene, colours, inks, 1)
            return paths, colours, shade[tracks.ends]
        inks = scene.palette.on(self.on, min(len(scene.palette.colours), INKS)).astype(f32)
        paths = self._purer(paths, scene, colours, inks, SHADES)
        if self.zones is not None:
            colours = heart_to_rim(scene.palette, self.on)
            shade = _zones_of(paths, min(scene.camera.subject, 0.5), self.zones)
            paths, species = replace(paths, shade=shade, colours=colours), shade[tracks.ends]
        if named := scene.palette.named:
            owners = tracks.ids.repeat(np.diff(tracks.starts))
            table, shade = with_named_colours(named, scene.recording, owners, paths.colours, paths.shade)
            paths = replace(paths, shade=shade, colours=table)
        return paths, *with_named_colours(named, scene.recording, tracks.ids, colours, species)

    def _purer(self, paths: Paths, scene: Scene, colours: Floats, inks: Floats, shades: int) -> Paths:
        """Each of `colours` has so many `shades`. If they are too many to tell apart, their `inks` are."""
        if not self.purity:
            return paths
        groups = nearest_ink(colours, inks) if len(colours) > INKS else np.arange(len(colours))
        factors = purer(paths, groups.repeat(shades).astype(f32).take(paths.shade), scene.camera, self.purity)
        return replace(paths, opacity=np.multiply(paths.opacity, factors, out=paths.opacity))

    def _feathering(self, tracks: Tracks, chances: Reals) -> Reals:
        lengths = np.diff(tracks.starts)
        to_go = tracks.ends.astype(np.int32).repeat(lengths) - np.arange(len(tracks.points), dtype=np.int32)
        shares = to_go.astype(f32) * f32(2 / tracks.frame_count / self.feather) - chances.astype(f32).repeat(
            lengths
        )
        return shares.clip(0.001, 1, out=shares)


def _bodies(scene: Scene, tracks: Tracks, tips: Dots) -> Dots:
    """Of the dots at all the tracks' tips, those of the living who are not stragglers."""
    alive = tracks.first + np.diff(tracks.starts) == tracks.frame_count
    shown = alive & (tips.radius > 0) & (np.hypot(*tips.centres.T) <= scene.camera.subject * 1.001)
    wider, fainter = tracks.in_depth(scene.camera, tracks.ends[shown])
    radius, opacity = tips.radius[shown] * wider, tips.opacity[shown] * fainter / wider
    dots = Dots(tips.centres[shown], radius, opacity, tips.shade[shown], tips.colours)
    if scene.film and scene.film.shutter and tracks.presence is not None:
        return _streaked(dots, tracks, shown, scene.film.shutter)
    return dots


def _zones_of(paths: Paths, rim: float, stagger: float) -> Ints:
    """Rows of the ramp, for paths that are coloured by species. Each is up to `stagger` ahead or behind."""
    species, (x, y) = np.arange(len(paths.colours)) // SHADES, paths.points.T
    leads = ((2 * ((species * 0.618 + 0.5) % 1) - 1) * stagger - 0.15).astype(f32)
    along = np.sqrt(x * x + y * y) * f32(1.25 / rim) + leads.take(paths.shade)
    return (along.clip(0, 1, out=along) * f32(STEPS - 1)).astype(np.int32)


def _streaked(dots: Dots, tracks: Tracks, shown: Flags, shutter: float) -> Dots:
    """Motion blur: each body is spread back along its last step."""
    tips = tracks.ends[shown]
    step = tracks.points[np.maximum(tips - 1, tracks.starts[:-1][shown])] - dots.centres
    back = np.linspace(0, min(shutter, 2), _STREAK, dtype=f32)
    centres = (dots.centres[:, None] + step[:, None] * back[:, None]).reshape(-1, 2)
    opacity = dots.opacity.repeat(_STREAK) / f32(_STREAK)
    return Dots(centres, dots.radius.repeat(_STREAK), opacity, dots.shade.repeat(_STREAK), dots.colours)


def _usual_step(tracks: Tracks) -> float:
    """The mean length of a step, from a sample."""
    sample = np.arange(0, len(tracks.points), 1 + 2 * (len(tracks.points) // 40_000))
    sample = sample[np.isin(sample, tracks.ends, invert=True, kind="table")]
    steps = np.hypot(*(tracks.points[sample + 1] - tracks.points[sample]).T)
    return max(float(steps.mean()) if len(steps) else 0, 1e-9)


@kernel
def _dress(
    points: Floats,
    starts: Longs,
    first: Ints,
    species: Ints,
    girth: Floats,
    strength: Floats,
    weights: Floats,
    lingering: Floats,
    per_step: float,
    subject: float,
    sliding: bool,
) -> tuple[Floats, Floats, Ints]:
    """Width, opacity and shade for each point. `lingering` is a table of weight by speed.

    In a film the points are `sliding` along their trails, and a taper that counted them would shiver.
    """
    width, opacity = np.empty(len(points), f32), np.empty(len(points), f32)
    shade = np.empty(len(points), np.int32)
    per_frame = f32(1 / max(len(weights) - 1, 1))
    for track in range(len(first)):
        begin, last = starts[track], starts[track + 1] - 1
        taper = f32(8 / max(last - begin, 1))
        for point in range(begin, last + 1):
            i, frame = np.uintp(point), np.uint32(first[track] + point - begin)
            before, after = np.uintp(max(point - 1, begin)), np.uintp(min(point + 1, last))
            dx, dy = points[after, 0] - points[before, 0], points[after, 1] - points[before, 1]
            at = min(
                np.sqrt(dx * dx + dy * dy) * f32(per_step if after - before < 2 else per_step / 2),
                f32(len(lingering) - 2),
            )
            cell = np.uint32(at)
            weight = lingering[cell] + (lingering[cell + np.uint32(1)] - lingering[cell]) * (at - f32(cell))
            # Stragglers fade out in the margin instead of being cut by the frame.
            beyond = np.sqrt(points[i, 0] * points[i, 0] + points[i, 1] * points[i, 1]) - f32(subject)
            weight *= min(max(f32(1) - beyond * f32(30), f32(0)), f32(1))
            ends = min(f32(point - begin) * taper, f32(1)) * min(
                f32(0.45) + f32(last - point) * taper, f32(1)
            )
            width[i] = girth[track] * (f32(1) if sliding else f32(0.3) + f32(0.7) * ends)
            opacity[i] = strength[track] * weights[frame] * weight
            shade[i] = species[track] * SHADES + int(frame * per_frame * (SHADES - 1) + 0.5)
    return width, opacity, shade
