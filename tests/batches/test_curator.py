import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import art
from art.draw.look import Look
from art.products.batch.record import Record
from art.products.curation.appearance import appearance_of
from art.products.curation.behaviour import Behaviour, behaviour_of, count_organisms
from art.products.curation.curator import Assessment, assess, fault_of, score_of
from art.products.curation.selection import judge, most_varied
from art.products.curation.traits import histograms, rarities
from art.recording import Births, Frame, Recording, Step, World, write
from tests.batches.plates import TINY


def assessed(*overrides):
    recipe = art.recipe_for(TINY[0], *overrides)
    return assess(art.simulate(recipe=recipe), Look.of(recipe))[0]


def recording_of(frames, boundary, folder):
    """From the positions of each frame. The last individuals are the first to die."""
    steps = [
        Step(
            number,
            None if number else Births(np.zeros(len(points))),
            frame=Frame(np.arange(len(points)), np.zeros(len(points)), points),
        )
        for number, points in enumerate(frames)
    ]
    world = World(boundary=boundary, size=[1.0] * frames[0].shape[1], species=["a"])
    write(folder, art.recipe_for(TINY[0]), world, steps)
    return Recording(folder)


@pytest.mark.parametrize("fold", [2, 3, 7, 12])
def test_the_fold_of_a_drawn_flower(fold):
    y, x = np.mgrid[-1:1:400j, -1:1:400j]
    petals = np.hypot(x, y) < 0.55 + 0.3 * np.cos(fold * np.arctan2(y, x) + 1)
    seen = appearance_of(Image.fromarray(petals).convert("RGB"), np.zeros(3))
    assert (seen.fold, seen.edge) == (fold, 0)
    assert seen.symmetry > 0.95
    assert seen.coverage == pytest.approx(petals.mean(), rel=0.12)


@given(st.integers(1, 9), st.sampled_from([2, 3]), st.integers(0, 999))
def test_organisms_are_counted_across_the_seam(count, dimensions, seed):
    centres = np.zeros((count, 1, dimensions))
    centres[:, 0, 0], centres[:, 0, 1] = np.arange(count) % 3 / 3, np.arange(count) // 3 / 3
    points = (centres + np.random.default_rng(seed).uniform(-0.01, 0.01, (count, 60, dimensions))) % 1
    assert count_organisms(points.reshape(-1, dimensions), 1, np.ones(dimensions)) == count


def test_a_drifting_crystal_with_deaths(tmp_path):
    lattice = np.random.default_rng(1).random((200, 3))
    frames = [(lattice[: 200 - 10 * step] + np.array([0.02 * step, 0, 0])) % 1 for step in range(11)]
    done = behaviour_of(recording_of(frames, "periodic", tmp_path / "r"), range(11))
    assert (done.survival, done.motion, done.renewal) == pytest.approx((0.5, 0.2, 0), abs=1e-4)
    assert done.persistence == pytest.approx(100 / 130)


def test_extinction_is_death(tmp_path):
    points = np.random.default_rng(1).random((200, 2))
    frames = [points[: 200 - 20 * step] + 0.01 * step for step in range(11)]
    found, _ = assess(recording_of(frames, "open", tmp_path / "r"), Look.of(art.recipe_for(TINY[0])))
    assert (found.fault, found.reason) == ("dead", "The population died out.")


@pytest.mark.parametrize(
    ("overrides", "fault"),
    [
        ("system.force=0 system.swirl=0", "dead"),
        (
            "rules.matrix=[[1,1],[1,1]] rules.radius=0.9 steps=160 system.friction=0.5 system.core=0.01",
            "collapsed",
        ),
        ("view.crop=[0.5,0,1,1] steps=90", "clipped"),
        ("start=uniform system.boundary=periodic", None),
    ],
)
def test_faults(overrides, fault):
    assert assessed(*overrides.split()).fault == fault


def test_a_recolouring_is_a_duplicate_and_other_seeds_are_not(six):
    others = [
        Record.model_validate_json(file.read_text()).assessment for file in sorted(six.glob("recipes/*"))
    ]
    works = [
        work.model_copy(update={"score": 0.8}) for work in (*others, assessed("seed=2", "palette=delft"))
    ]
    verdicts = judge(works, list("abcdefg"), True)
    assert [verdict.word for verdict in verdicts] == ["good"] * 6 + ["duplicate"]
    assert verdicts[6].reason.endswith(" b.")


def test_the_proposal_takes_the_best_of_each_family():
    names = (
        "coverage",
        "structure",
        "symmetry",
        "fold",
        "persistence",
        "spread",
        "survival",
        "organisms",
        "motion",
    )
    rng = np.random.default_rng(0)
    families = [(rng.random(len(names)), rng.bytes(1024).hex()) for _ in range(4)]
    works = [
        Assessment(
            score=0.9 - 0.08 * family - 0.01 * member,
            fault=None,
            reason=None,
            measures=dict(zip(names, measures + 0.001 * member, strict=True)),
            colour=[0, 0, 0],
            likeness=likeness,
        )
        for family, (measures, likeness) in enumerate(families)
        for member in range(5)
    ]
    assert most_varied(works, range(20), 4) == [0, 5, 10, 15]


def test_rarity_is_surprise_in_bits():
    works = [{"palette": "a", "fold": 3}] * 3 + [{"palette": "b", "fold": 3}]
    bits = [rarity.total for rarity in rarities(histograms(works), 4)]
    assert bits == pytest.approx([math.log2(4 / 3)] * 3 + [2], abs=0.01)


def test_a_starburst_has_less_structure_than_a_flower():
    y, x = np.mgrid[-1:1:800j, -1:1:800j]
    burst, flower = (
        appearance_of(
            Image.fromarray((np.hypot(x, y) < 0.85) & (np.cos(rays * np.arctan2(y, x)) > 0)).convert("RGB"),
            np.zeros(3),
        )
        for rays in (150, 7)
    )
    assert burst.coverage > flower.coverage
    assert burst.structure < 0.05 < 0.3 < flower.structure


def drawn(shape):
    """The appearance of a white shape on black, from a function of radius and angle."""
    y, x = np.mgrid[-1:1:800j, -1:1:800j]
    return appearance_of(
        Image.fromarray(shape(np.hypot(x, y), np.arctan2(x, -y))).convert("RGB"), np.zeros(3)
    )


def test_a_fan_has_order_only_when_it_stands_upright():
    upright, leaning = (
        drawn(lambda r, angle: (r < 0.85) & (abs(angle - lean) < 1.2) & (np.cos(9 * (angle - lean)) > 0))  # noqa: B023
        for lean in (0, 0.7)
    )
    assert min(upright.symmetry, leaning.symmetry, upright.order) > 0.9 > 0.4 > leaning.order
    assert score_of(upright, colony=True) > score_of(leaning, colony=True) + 0.1


def test_a_ball_of_hair_ranks_below_a_flower():
    hair, flower = (
        drawn(lambda r, angle: (r < 0.85) & (np.cos(rays * angle + 30 * r) > 0))  # noqa: B023
        for rays in (60, 6)
    )
    assert hair.clarity < 0.5 < flower.clarity
    assert score_of(hair, colony=True) < 0.6 < 0.8 < score_of(flower, colony=True)


def test_a_rich_picture_of_a_dead_or_resting_population_has_no_fault():
    """The same runs are dead when they leave little to see."""
    rich, poor = (drawn(lambda r, angle: (r < size) & (np.cos(7 * angle) > 0)) for size in (0.85, 0.1))  # noqa: B023
    for survival, motion in ((0, 1), (1, 0)):
        done = Behaviour(survival=survival, renewal=0, motion=motion, persistence=1, organisms=1, spread=1)
        assert fault_of(rich, done, score_of(rich, False), False) is None
        assert fault_of(poor, done, score_of(poor, False), False)[0] == "dead"


@pytest.mark.parametrize(
    "shaping", ["text=R", "events=[{kind:stir,step:1,steps:1,radius:1,strength:0,path:[[0,0]]}]"]
)
def test_a_shaped_work_is_not_marked_down_for_lacking_symmetry(shaping):
    lopsided = ("start.fold=1", "start.mirror=false", "start.shape=colonies")
    plain = assessed(*lopsided)
    shaped = assessed(*lopsided[:2], shaping) if "text" in shaping else assessed(*lopsided, shaping)
    assert shaped.score > 1.2 * plain.score
