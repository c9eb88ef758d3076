import json
import re

import numpy as np
import pytest

import art
from art.organisms import DUST, bodies_in
from tests.helpers import ROOT
from tests.organisms.planting import ball, cell, dust, fish, joined, planted, star, swimming, turned


def ids_of(found):
    return sorted(one.members.tolist() for one in found)


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("unit", [1, 1600, 0.01])
def test_a_swimmer_among_dust_is_measured(dimensions, unit):
    body = swimming(fish(dimensions), [0.5] * dimensions, degrees=70)
    found = art.organisms(planted(body, dust(150, dimensions), unit=unit))
    (one,) = found
    assert set(range(220)) <= set(one.members) and one.count < 224
    assert sorted((organ.species, len(organ.members)) for organ in one.organs) == [
        ("a", 60),
        ("b", 100),
        ("c", 30),
        ("c", 30),
    ]
    assert one.centre == pytest.approx([0.5 * unit] * dimensions, abs=1e-3 * unit)
    assert one.heading[:2] == pytest.approx([np.sin(np.radians(70)), -np.cos(np.radians(70))], abs=0.02)
    assert one.speed == pytest.approx(0.002 * unit, rel=0.03)
    assert [one.width, one.length] == pytest.approx(np.ptp(fish(dimensions)[0], axis=0)[:2] * unit, rel=0.03)
    assert (one.symmetry, one.moving, one.whole, one.lifetime) == ("bilateral", True, True, 39)
    assert found.dust == pytest.approx(150 / 370, abs=0.01)
    assert json.loads(json.dumps(one.plain()))["name"] == one.name


@pytest.mark.parametrize("at", [(0, 0.5), (0, 0), (0.999, 0.01), (0, 0, 0)])
def test_a_body_across_edges_is_one_and_its_path_has_no_jump(at):
    moves, species = swimming(fish(len(at)), at, degrees=40, speed=0.01, frames=150)
    (one,) = art.organisms(planted((moves, species)))
    assert one.count == 220
    assert one.positions - one.centre == pytest.approx(moves[-1] - at, abs=1e-5)
    assert one.path - one.path[-1] == pytest.approx(moves[one.path_frames].mean(axis=1) - at, abs=1e-5)


def test_a_band_round_the_world_is_not_whole():
    across, down = np.meshgrid(np.arange(200) / 200, 0.5 + np.arange(4) * 0.005)
    band = joined((0, np.stack([across.ravel(), down.ravel()], axis=1)))
    (one,) = art.organisms(planted(swimming(band, (0.5, 0.5), speed=0)))
    assert (one.count, one.whole) == (800, False)


def parting(frames=40):
    """A large ball and a small one that touch for half the time, and then part."""
    apart = 0.02 + 0.02 * (np.arange(frames) - frames // 2).clip(0)
    large, small = ball(200, 0.012, (0.3, 0.5)), ball(90, 0.008, (0.3, 0.5))
    moves = [np.concatenate([large, small + np.array([gap, 0])]) for gap in apart]
    return np.array(moves), np.repeat([0, 1], [200, 90])


def test_a_split_leaves_the_larger_part_its_life():
    found = art.organisms(planted(parting()), every=3)
    large, small = sorted(found, key=lambda one: -one.count)
    assert ids_of(found) == [list(range(200)), list(range(200, 290))]
    assert (large.born, large.split_from, small.split_from) == (0, None, large.name)
    assert small.born <= 27 and not found.gone


def test_a_merger_ends_the_smaller_life():
    moves, species = parting(120)
    found = art.organisms(planted((moves[:80][::-1], species)), every=4)
    (one,), (gone,) = found, found.gone
    assert (one.count, one.lifetime, gone.count, gone.merged_into) == (290, 76, 90, one.name)
    assert found.named(gone.name) is gone


def test_a_satellite_is_a_body_of_its_own_and_an_organ_nearby_is_not():
    def counts(gap):
        body = joined((0, ball(400, 0.01)), (1, ball(20, 0.003, (0.013 + gap, 0))))
        return [one.count for one in art.organisms(planted(swimming(body, (0, 0.5))))]

    assert (counts(0.015), counts(0.028)) == ([420], [400, 20])


def test_bodies_that_only_pass_are_two():
    left = swimming(cell(), (0.48, 0.5), degrees=0, speed=0.006)
    right = swimming(cell(), (0.525, 0.5), degrees=180, speed=0.006)
    assert ids_of(art.organisms(planted(left, right))) == [list(range(300)), list(range(300, 600))]


@pytest.mark.parametrize("fold", [3, 4, 5, 8])
def test_a_star_has_its_fold_and_its_spin(fold):
    (one,) = art.organisms(planted(swimming(star(fold), (0.5, 0.5), degrees=17, speed=0, curve=2)))
    assert (one.symmetry, one.fold, one.moving, len(one.organs)) == ("radial", fold, False, fold + 1)
    assert one.spin == pytest.approx(np.radians(2), rel=0.01)
    assert one.inner_motion < 1e-6


def test_a_swimmer_that_slips_back_in_its_stroke_still_heads_forward():
    moves, species = swimming(fish(), (0.5, 0.5), speed=0.001, frames=101)
    moves[:, :, 1] += 0.05 * np.sin(np.arange(101) * 2 * np.pi / 50)[:, None]
    (one,) = art.organisms(planted((moves, species), keys=("rules.rhythm={period:50,depth:0.1}",)))
    assert one.heading * one.speed == pytest.approx([0, -0.001], abs=1e-5)


def test_round_and_lopsided_bodies():
    hook = joined((0, ball(90, 0.01)), (1, ball(50, 0.007, (0.024, 0))), (2, ball(50, 0.007, (0.024, 0.02))))
    found = art.organisms(planted(swimming(cell(), (0.2, 0.2), speed=0), swimming(hook, (0.7, 0.7), speed=0)))
    assert {one.count: one.symmetry for one in found} == {300: "round", 190: "none"}


def test_inner_motion_is_what_shift_and_spin_leave():
    places, species = cell()
    # The nucleus and the wall turn against each other, with no turn in all.
    weights = [np.square(places[species == kind]).sum() for kind in (0, 2)]
    rates = 3, -3 * weights[0] / weights[1]
    moves = [
        np.concatenate([turned(places[:80], rates[0] * n), turned(places[80:], rates[1] * n)]) + 0.5
        for n in range(40)
    ]
    (one,) = art.organisms(planted((np.array(moves), species)))
    assert one.inner_motion == pytest.approx(np.sqrt(np.square(np.radians(rates)) @ weights / 300), rel=0.02)
    assert abs(one.spin) < 1e-3


def test_like_bodies_are_one_kind_however_they_lie():
    shapes = [fish(), cell(), star(5)] * 3
    parts = [swimming(one, (0.2 + n % 3 * 0.3, 0.2 + n // 3 * 0.3), 40 * n) for n, one in enumerate(shapes)]
    found = art.organisms(planted(*parts))
    assert sorted([one.count for one in kind] for kind in found.kinds) == [[220] * 3, [240] * 3, [300] * 3]
    assert found[0].count == 220, "the body with the most organs and species is the finest"
    assert len({one.name for one in found}) == 9


@pytest.mark.parametrize("seed", range(4))
def test_dust_alone_holds_at_most_a_chance_knot(seed):
    recording = planted(dust(600, seed=seed))
    assert all(one.count < 20 for one in art.organisms(recording))
    assert (bodies_in(recording).body == DUST).mean() > 0.9


def test_the_last_bits_of_positions_change_nothing():
    parts = [swimming(fish(), (0.3, 0.3), 25), swimming(fish(), (0.7, 0.6), 200, speed=0.001), dust(200)]
    random = np.random.default_rng(1)
    nudged = [(moves + random.normal(0, 1e-9, moves.shape), species) for moves, species in parts]
    first, second = (art.organisms(planted(*some)) for some in (parts, nudged))
    assert [one.name for one in first] == [one.name for one in second] and ids_of(first) == ids_of(second)


@pytest.mark.parametrize(
    ("keys", "told"),
    [({"frames": range(0)}, "rising"), ({"frames": range(99)}, "40"), ({"every": 0}, "every")],
)
def test_bad_arguments_are_explained(keys, told):
    with pytest.raises(art.PetriError, match=told):
        art.organisms(planted(dust(9)), **keys)


def test_the_manual_names_every_measure():
    page = (ROOT / "docs/organisms.md").read_text("utf-8")
    (one,) = art.organisms(planted(swimming(cell(), (0.5, 0.5), frames=2)))
    assert one.plain().keys() - {"frame"} <= set(re.findall(r"`(\w+)`", page))
