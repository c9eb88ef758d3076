"""Whatever a film keeps from earlier frames, each frame is what a new painter would make of it."""

from dataclasses import replace

import numpy as np
import pytest

from art.draw.meter import Unmetered
from art.film import frame_painter, still_parts
from art.film.frame_painter import FramePainter
from art.marks import Dots, Field, Group, Layer, Mesh, Paths, Rect
from art.render import compositor
from art.render.grid import Grid

FRAME = Rect(-0.5, -0.5, 0.5, 0.5)
GRID = Grid.over(FRAME, 48, 48)
MEDIA = ("light", "ink", "paint", "solid")


def mark(medium, seed):
    """A new object each time, somewhere in the frame."""
    random = np.random.default_rng(seed)
    points = (random.uniform(-0.4, 0.4, 2) + random.normal(0, 0.08, (6, 2))).astype(np.float32)
    colours, shade = random.uniform(0, 1, (6, 3)).astype(np.float32), np.arange(6, dtype=np.int32)
    part = np.full(6, 0.6, np.float32)
    if medium != "solid":
        return Dots(points, part / 12, part, shade, colours)
    sketch = Paths(points, np.array([0, 6]), part, part, shade, colours)
    corners, finish = np.column_stack([points, part]), np.ones((1, 1, 6), np.float32)
    return Mesh(corners, shade.reshape(2, 3), colours, part, 0 * part, points, finish, sketch)


def painter(transparent=False):
    def bare(grid):
        return np.full((grid.height, grid.width, 3), 0.4, np.float32)

    readings = {(number, ("light", 0)): 0.5 for number in range(4)}
    return FramePainter(np.full(3, 0.13, np.float32), bare, None, readings, 2, 2, transparent)


def slotted(layers):
    return {(number, (layer.medium, 0)): layer for number, layer in enumerate(layers)}


@pytest.fixture
def drawn(monkeypatch):
    """The marks that have been placed on a grid."""
    marks, find = [], compositor.fragments_of
    monkeypatch.setattr(compositor, "fragments_of", lambda one, *rest: marks.append(one) or find(one, *rest))
    return marks


@pytest.mark.parametrize("seed", range(8))
def test_a_frame_does_not_depend_on_those_before_it(seed):
    random, kept = np.random.default_rng(seed), painter(seed % 2 == 1)
    media, seeds = random.permutation(MEDIA), random.integers(0, 99, (4, 3))
    gains, grid = np.ones(4, np.float32), GRID
    for _ in range(14):
        seeds = np.where(random.random(seeds.shape) < 0.12, random.integers(0, 99, seeds.shape), seeds)
        gains[random.integers(4)] += random.random() < 0.3
        grid = replace(grid, left=grid.left + 0.01 * (random.random() < 0.15))
        layers = [
            (Unmetered if seed > 3 and medium == "light" else Layer)(
                str(medium),
                tuple(mark(medium, one) for one in seeds[number]),
                Field(FRAME, np.full((1, 1, 1), gains[number])),
                group=Group(0, 0.5) if seed % 3 == 0 and number < 2 else None,
            )
            for number, medium in enumerate(media)
        ]
        frame = kept.paint(slotted(layers), grid)
        assert np.array_equal(frame, replace(kept).paint(slotted(layers), grid)) and frame.std() > 0.01
        frame[:] = 0  # A reel adds to what it is given.


@pytest.mark.parametrize("medium", MEDIA)
def test_only_what_moves_is_drawn_again(drawn, medium):
    kept = painter()
    for frame in range(3):
        drawn.clear()
        moving = mark(medium, 10 + frame)
        marks = [(mark(medium, 1),), (mark(medium, 2), moving), (mark(medium, 3),)]
        kept.paint(slotted(Layer(medium, one) for one in marks), GRID)
    assert len(drawn) == 1 and drawn[0] is moving


def test_no_more_is_kept_than_there_is_room_for(drawn, monkeypatch):
    monkeypatch.setattr(still_parts, "_MOST_PIXELS", 2.5 * 96 * 96)
    kept = painter()
    for frame in range(3):
        drawn.clear()
        kept.paint(slotted(Layer("ink", (mark("ink", seed),)) for seed in (10 + frame, 1, 2, 3, 4)), GRID)
    assert len(drawn) == 3


@pytest.mark.parametrize(("room", "drawn_again"), [(10**6, 1), (0, 4)])
def test_meshes_that_only_fade_are_not_drawn_again(drawn, monkeypatch, room, drawn_again):
    monkeypatch.setattr(frame_painter, "_MOST_SIGHTS", room)
    kept, random = painter(transparent=True), np.random.default_rng(0)
    for frame in range(5):
        fading = [replace(mark("solid", seed), opacity=random.random(6, np.float32)) for seed in (2, 3)]
        meshes = (mark("solid", 1), fading[0], mark("solid", 4), fading[1], mark("solid", 10 + frame))
        afresh = replace(kept).paint(slotted([Layer("solid", meshes)]), GRID)
        drawn.clear()
        assert np.array_equal(kept.paint(slotted([Layer("solid", meshes)]), GRID), afresh)
    assert len(drawn) == drawn_again


def test_a_fine_gain_is_placed_once_under_marks_that_move(monkeypatch):
    gain = Field(FRAME, np.random.default_rng(1).uniform(0, 3, (90, 70, 1)).astype(np.float32))
    frames = [slotted([Layer("ink", (mark("ink", seed),), gain)]) for seed in range(6)]
    expected, kept = [painter().paint(layers, GRID) for layers in frames], painter()
    placings, place = [], frame_painter.placed_field
    monkeypatch.setattr(frame_painter, "placed_field", lambda *given: placings.append(1) or place(*given))
    for layers, picture in zip(frames, expected, strict=True):
        assert np.array_equal(kept.paint(layers, GRID), picture)
    assert len(placings) == 1
