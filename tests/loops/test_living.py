"""The loops that keep organisms whole, and the films of becoming and of metamorphosis."""

import itertools
import shutil
from pathlib import Path

import numpy as np
import pytest

import art
from art.errors import PetriError
from art.export.provenance import read_provenance
from art.export.video.seam import Seam
from art.film import closing
from art.film.closing import closed, match_of
from art.film.jitter import steadied
from art.film.renewal import sighting_of
from tests.helpers import PLAIN, ROOT, pixels_of

ANIMAL = ("piece=cambrian", "seed=3", "species=20x10", "system.force=0.0014", "style=dots")
WORLD = ("piece=pond", "seed=2", "species=8x50", "system.force=0.001", "warmup=120", "steps=80", "style=dots")


def marks_at(reel, phase):
    return [mark for layer in reel.layers(phase, reel.camera).values() for mark in layer.marks]


@pytest.mark.parametrize("boundary", ["open", "periodic"])
def test_the_match_is_the_best_of_all_and_keeps_species(boundary, monkeypatch):
    monkeypatch.setattr(closing, "_LOOK_AHEAD", 0)
    run = art.simulate(
        "piece=_bare", "species={a:5,b:4}", "start=uniform", f"system.boundary={boundary}", steps=90
    )
    match, start, end = match_of(run, range(10, 90), np.arange(9)), run.frame(10), run.frame(90)

    def cost(order):
        gaps = start.positions[list(order)] - end.positions
        return np.square(gaps - np.rint(gaps) * (boundary == "periodic")).sum()

    orders = (a + b for a in itertools.permutations(range(5)) for b in itertools.permutations(range(5, 9)))
    assert cost(match.successor) == pytest.approx(min(map(cost, orders)), rel=0.01)
    assert np.array_equal(start.species[match.successor], start.species)


@pytest.mark.parametrize("glide", [None, 0.3])
@pytest.mark.parametrize("world", ["system.boundary=periodic", "system.size=[1,1,1]"])
def test_closed_paths_have_no_jump_or_kink_in_any_lap(world, glide, monkeypatch):
    monkeypatch.setattr(closing, "_MOST_AT_ONCE", 40)
    run = art.simulate(*PLAIN, world, "start=uniform", warmup=40, steps=70)
    places = closed(run, match_of(run, range(5, 65), np.arange(200)), glide).over(range(-130, 130))[0]
    speed, bend = (np.linalg.norm(np.diff(places, order, axis=0), axis=2).mean(axis=1) for order in (1, 2))
    for join in (10, 70, 130, 190, 250):
        assert speed[join - 1] < 1.3 * speed[[join - 3, join + 1]].max()
        assert bend[join - 2 : join + 1].max() < 2 * np.delete(bend[10:70], [0, 58, 59]).max()


@pytest.mark.slow
def test_an_animal_swims_true_strokes_that_differ_and_close(reel_of):
    reel = reel_of(*ANIMAL, "seconds=7.5", count=90)
    take, radius = reel.take, reel.camera.following.organism.size
    assert reel.design_name == "cycle" and float(take.remark.split("%")[0]) < 2
    assert take.remark.endswith("in 3 strokes of changing strength")
    own, first = take.recording, take.frames[0]
    members = np.flatnonzero(
        own.individuals["followed"][:200] & np.isin(np.arange(200), own.frame(first).ids)
    )
    # Distances between particles owe nothing to the camera, so they can be held against the plain run.
    step, accents = int(own.steps[first + 80]), own.recipe.rules["rhythm"]["accents"]
    rules = {"rhythm": {"accents": accents}}
    true = art.simulate(*ANIMAL, rules=rules, warmup=step, steps=0).frame(0).positions[members]
    still, same = (art.simulate(*ANIMAL, **keys).frame(-1).positions for keys in ({}, {"rules": rules}))
    assert np.array_equal(still, same)
    shown = own.frame(first + 80).positions[np.isin(own.frame(first + 80).ids, members)]
    spans = [np.linalg.norm(points[:, None] - points, axis=2) for points in (true, shown)]
    assert np.abs(spans[0] - spans[1]).mean() < 0.02 * radius
    assert 0.7 < Seam.of(map(reel.frame, range(90))).ratio < 1.3
    places = np.array([own.frame(frame).positions for frame in take.frames])
    efforts = np.linalg.norm(np.diff(places, axis=0), axis=2).mean(axis=1)
    by_stroke = np.convolve(efforts, np.ones(60), "valid")
    assert by_stroke.max() > 1.3 * by_stroke.min()
    # It keeps going head first, which is up, across the seam as well.
    poses = reel.camera.following.poses
    ahead = -np.einsum("fj,fj->f", poses.axes[:-180, 1], poses.centres[180:] - poses.centres[:-180])
    assert ahead.min() > 0.8 * ahead.max() > 0


@pytest.mark.slow
def test_dust_hangs_in_the_water_and_gives_way_to_the_swimmer(reel_of):
    reel = reel_of(*ANIMAL, "seconds=5")
    dust, take, poses = reel.dust, reel.take, reel.camera.following.poses
    own, middle = take.recording, np.array(take.recording.world.size) / 2
    frames = take.frames[0] + (dust.born + np.arange(len(dust.paths) - 1)[:, None]) % len(take.frames)
    before, after = (
        np.einsum("fmi,fmij->fmj", places - middle, poses.axes[at]) + poses.centres[at]
        for places, at in ((dust.paths[:-1], frames), (dust.paths[1:], frames + 1))
    )
    bodies = np.array([own.frame(frame).positions for frame in range(len(own))])
    away = np.array(
        [
            np.linalg.norm(bodies[at] - one[:, None], axis=2).min(axis=1)
            for at, one in zip(frames, dust.paths, strict=False)
        ]
    )
    core, moved = 0.42 * np.median(own.recipe.rules["radius"]), np.linalg.norm(after - before, axis=2)
    assert moved[away > core].max() < 1e-5 < np.median(moved[away < 0.9 * core])
    assert away[dust.presence[:-1] > 0].min() > 0.1 * core and not dust.presence[[0, -1]].any()
    assert reel_of(*ANIMAL, "seconds=5", "dust=0").dust is None


@pytest.mark.slow
def test_a_rhythm_with_accents_of_its_own_is_looped_in_whole_phrases(reel_of):
    take = reel_of(*ANIMAL, "rules.rhythm.accents=[1,0.5]", "seconds=6").take
    assert (len(take.frames), take.recording.recipe.rules["rhythm"]["accents"]) == (120, [1, 0.5])


@pytest.mark.slow
def test_a_film_shorter_than_a_stroke_plays_one_faster(reel_of):
    take = reel_of(*ANIMAL, "seconds=1").take
    assert (take.design, len(take.frames)) == ("cycle", 60)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "design"),
    [
        ((*ANIMAL, "style=tissue"), "cycle"),
        ((*ANIMAL, "style=glow", "view.trails=world", "style.colour_by=age"), "cycle"),
        ((*WORLD, "style=ink"), "handover"),
        ((*WORLD, "view.follow=finest", "film=morph"), "morph"),
        (("piece=grazers", "warmup=300", "events=[]"), "handover"),
        ((*ANIMAL, "film=metamorphosis"), "metamorphosis"),
    ],
)
def test_nothing_happens_at_the_join(reel_of, keys, design):
    reel = reel_of(*keys, "seconds=5", "size=160", "shutter=0", count=15_000)
    reel.opening = 0
    before, after, later = (reel.frame(index).astype(int) for index in (-1, 1, 100))
    assert reel.design_name == design
    assert np.abs(after - before).mean() < 0.12 * np.abs(later - after).mean()


@pytest.mark.slow
def test_a_handover_never_divides_a_body_or_shows_it_twice(reel_of):
    reel, run = reel_of(*WORLD, "film=handover", "seconds=6"), art.simulate(*WORLD, steps=900)
    own, changes, count = reel.take.recording, set(), 400
    length = len(reel.take.frames)
    for frame in reel.take.frames:
        seen = own.frame(frame)
        presence, generation = seen.channels["presence"], seen.ids // count
        changes |= {frame} if ((presence > 0) & (presence < 1)).any() else set()
        if frame in changes:
            continue
        shown = []  # The run itself tells which bodies there are: each generation is one loop on.
        for number in np.unique(generation[generation > 0]):
            ids = seen.ids[(generation == number) & (presence == 1)] % count
            ahead = int(run.individuals["birth"][0] - own.individuals["birth"][number * count])
            bodies = sighting_of(run, int(own.steps[frame] + ahead - run.steps[0]) // 2).body
            bodies[seen.ids[generation == 0]] = -1
            shares = np.bincount(bodies[ids] + 1, minlength=bodies.max() + 2) / np.bincount(bodies + 1).clip(
                1
            )
            assert np.minimum(shares, 1 - shares)[1:].max(initial=0) < 0.2
            shown += [{*np.flatnonzero(bodies == body)} for body in np.flatnonzero(shares[1:] > 0.5)]
        assert all(len(a & b) < 0.5 * max(len(a), len(b)) for a, b in itertools.combinations(shown, 2))
    assert 0.4 * length < len(changes) < length


@pytest.mark.slow
def test_the_design_follows_from_the_run_and_a_file_remembers_it(film, reel_of):
    walled = (*WORLD, "system.boundary=bounce", "warmup=0", "steps=200", "seconds=2")
    assert {reel_of(*walled, f"style={style}").design_name for style in ("dots", "glow")} == {"handover"}
    made = film(*walled, "size=48", "fps=5", "out=a.gif")
    assert read_provenance(made.path).output["design"] == "handover" and art.verify(made.path)
    assert art.reprint(made.path, out="b.gif").read_bytes() == Path("a.gif").read_bytes()
    released = shutil.copy(ROOT / "tests/permanence/format1/loop.gif", "released.gif")
    assert read_provenance(art.reprint(released, out="c.gif")).output["design"] == "by_style"


@pytest.mark.slow
def test_a_run_that_will_not_close_falls_back_and_says_so(petri_here):
    told = petri_here("loop", *WORLD, "film=cycle", "size=32", "seconds=3", "fps=2", "out=a.gif").stderr
    assert "does not close" in told and "6 frames, handover" in told


@pytest.mark.slow
def test_a_becoming_starts_as_a_cloud_and_ends_on_the_still(reel_of):
    reel = reel_of(*ANIMAL, "view.rest=shown", "film=becoming")
    cloud = art.simulate(*ANIMAL, warmup=0, steps=0).frame(0).positions
    shown = np.concatenate([mark.centres for mark in marks_at(reel, 0)])
    spreads = [np.sort(np.linalg.norm(points - points.mean(axis=0), axis=1)) for points in (cloud, shown)]
    assert np.allclose(spreads[0] / spreads[0][-1], spreads[1] / spreads[1][-1], atol=1e-3)
    assert np.array_equal(reel.frame(59), pixels_of(*ANIMAL, "view.rest=shown", "size=128"))
    assert (
        np.abs(reel.frame(50).astype(int) - reel.frame(59)).mean()
        < 0.5 * Seam.of(map(reel.frame, (25, 59))).changes[0]
    )


@pytest.mark.slow
def test_a_metamorphosis_passes_through_the_matrices_of_its_seeds(film, reel_of):
    keys = (*ANIMAL, "film=metamorphosis", "through=8,moss")
    wanted = [art.recipe_for(*ANIMAL, seed=seed).rules["matrix"] for seed in (3, 8, "moss", 3)]
    keyframes = reel_of(*keys).take.recording.recipe.rules["keyframes"]
    assert [matrix for matrix, _ in itertools.groupby(key["matrix"] for key in keyframes)] == wanted
    made = film(*keys, "size=32", "fps=1", "out=a.webp").path
    assert art.reprint(made, out="b.webp").read_bytes() == made.read_bytes()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (("piece=grazers",), "has none"),
        (("piece=clusters",), "same matrix"),
        (("piece=cambrian", "through=1..99"), "at most"),
    ],
)
def test_a_metamorphosis_that_cannot_be_is_refused_at_once(film, empty_cache, keys, cause):
    recordings = empty_cache()
    with pytest.raises(PetriError, match=cause):
        film(*keys, "film=metamorphosis")
    assert not recordings.exists()


@pytest.mark.slow
def test_a_tall_film_of_a_wide_world_is_filled_and_keeps_the_life_in_sight(reel_of):
    reel = reel_of("piece=clusters", "size=72x128", "seconds=6")
    window = reel.grid.rect_of(reel.grid.whole)
    assert window.height == pytest.approx(reel.camera.frame.height)
    held = np.zeros(2)
    for phase in np.arange(12) / 12:
        x = np.concatenate([mark.centres[:, 0] for mark in marks_at(reel, phase)])
        held += [
            (np.abs(x - pan) < window.width / 2).mean() for pan in (reel.take.between(reel.pans, phase)[0], 0)
        ]
    assert held[0] > max(1.2 * held[1], 0.4 * 12)


def test_only_a_run_that_leaps_to_and_fro_loses_every_other_frame():
    smooth, stiff = art.simulate(*PLAIN, steps=41), art.simulate("piece=hunar_web", steps=101)
    assert steadied(smooth, range(42))[0] is smooth
    halved, frames = steadied(stiff, range(10, 102))
    assert halved.steps[[frames[0], frames[-1]]].tolist() == [11, 101]
    assert np.array_equal(
        art.simulate(recipe=halved.recipe).columns["positions"], halved.columns["positions"]
    )
