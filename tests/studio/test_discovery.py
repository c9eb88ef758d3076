"""What the dish, the matrix and the census tell of the life."""

import json

import numpy as np
import pytest
from scipy.spatial.distance import pdist

import art
from art.colour import decode, to_oklab
from art.compose.catalogue import Catalogue
from art.errors import PetriError
from art.products.later_keys import whole_recipe
from art.studio import darkroom
from art.studio.editor import value_at
from art.studio.exports import Exports
from art.studio.panels import describe
from art.studio.pieces import LIVING, controls_of, shipped_picture
from art.studio.readings import commonest_kinds, force_curves
from tests.helpers import PLAIN
from tests.studio.test_session import SYSTEMS, do, run, session_of

# Two species that each hold together, and keep away from the other.
PAIR = (
    "piece=_bare",
    "species={a:80,b:50}",
    "rules.matrix=[[1,-1],[-1,1]]",
    "rules.radius=0.3",
    "start.radius=0.08",
    "system.pace=null",
    "system.force=0.0004",
    "system.friction=0.4",
    "steps=30",
    "style=dots",
)


def header(session):
    frame = session.tick()
    return json.loads(frame[4 : 4 + int.from_bytes(frame[:4], "little")])


def test_a_speck_in_a_wide_world_is_framed():
    session = session_of("piece=loom")
    do(session, "seek", step=50)
    left, top, side, _ = header(session)["subject"]
    inside = (session.live.simulation.run.frame().positions - (left, top)) / side
    assert ((inside > 0) & (inside < 1)).all(axis=1).mean() > 0.7 and np.ptp(inside, axis=0).max() > 0.5


@pytest.mark.parametrize("boundary", ["open", "periodic"])
def test_the_organism_that_is_clicked_is_the_one_portrayed(boundary):
    session = session_of(*PAIR, f"system.boundary={boundary}")
    run(session, 65)
    at = session.live.simulation.run.frame().positions[-1].tolist()
    with pytest.raises(PetriError, match="no organism there"):
        do(session, "follow", at=[at[0] + 0.2, at[1] + 0.2], within=0.001)
    do(session, "follow", at=at, within=0.01)
    run(session, 5)
    left, top, side, _ = header(session)["subject"]
    now = session.live.simulation.run.frame().positions[-1]
    assert (((now - (left, top)) % 1) < 1.2 * side).all() and side < 0.5
    do(session, "portray")
    recipe, told = session.work.recipe, describe(session)["organism"]
    portrayed = art.organisms(art.simulate(recipe=recipe)).named(recipe.view["follow"])
    assert recipe.last_step == 71 and 129 in portrayed.members and portrayed.count == told["count"] <= 50


@pytest.mark.slow
def test_a_proof_that_reuses_its_geometry_is_the_proof_drawn_afresh():
    work = (*PAIR, "style=tissue", "view.follow=finest", "view.rest=dimmed")
    changes = (
        "palette=reef",
        "style.finish=lithograph",
        "style.wake=0",
        "view.margin=0.3",
        "style.window=[0,0.7]",
    )
    recipes = [art.recipe_for(*work, *changes[:count]) for count in range(len(changes) + 1)]
    reused = [darkroom.paint_proof(recipe, 160, 160, True) for recipe in recipes]
    for recipe, proof in zip(recipes, reused, strict=True):
        darkroom._held.clear()
        assert darkroom.paint_proof(recipe, 160, 160, True) == proof
    assert len({*reused}) >= len(changes)


def test_a_loop_of_a_plate_is_refused_as_it_is_ordered(tmp_path):
    work, exports = session_of(*PAIR, "view.plate=2").work, Exports(tmp_path, None)
    assert exports.prepare(work, "still", "png", {}).kind == "still"
    with pytest.raises(PetriError, match="A plate does not move"):
        exports.prepare(work, "loop", "mp4", {})


def test_a_pairs_curve_is_its_tent():
    session = session_of(
        *PLAIN, "rules.radius=0.2", "system.core=0.25", "rules.matrix=[[0,0.5,0],[-0.8,0,0],[0,0,0]]"
    )
    curves = force_curves(session, 0, 1)
    at = np.linspace(0, curves["reach"], len(curves["forth"]))
    for name, peak in (("forth", 0.5), ("back", -0.8)):
        assert np.allclose(curves[name], np.interp(at, [0, 0.05, 0.125, 0.2], [-1, 0, peak, 0]), atol=1e-4)


def test_forty_species_have_forty_colours():
    colours = describe(session_of("piece=_bare", "species=40x2"))["inks"]["colours"]
    assert len(colours) == 40 and pdist(to_oklab(decode(np.array(colours) / 255))).min() > 0.025


@pytest.mark.parametrize("system", ["creatures", "microbes"])
def test_a_kind_in_the_census_can_be_placed_again(system):
    session = session_of(*SYSTEMS[system][0])
    run(session, 2)
    kind, middle = commonest_kinds(session)[-1], [side / 2 for side in session.live.world.size]
    do(session, "place", at=middle, radius=middle[0] / 2, count=300, design=kind["design"])
    run(session, 1)
    commonest = commonest_kinds(session)[0]
    assert commonest["name"] == kind["name"] and commonest["share"] > kind["share"]
    if system == "creatures":
        assert kind["name"] == "".join(sorted(arm[0].upper() for arm in kind["design"]["arms"]))


@pytest.mark.parametrize("piece", LIVING)
def test_a_living_piece_names_keys_that_it_has(piece):
    values, named = whole_recipe(art.recipe_for(piece=piece)), controls_of(Catalogue(), piece)
    assert named and all(value_at(values, key) is not None for key in named) and "controls" not in values


def test_every_piece_ships_its_picture():
    catalogue = Catalogue()
    missing = [name for name in catalogue.names("piece") if not shipped_picture(catalogue, name)]
    assert missing == [], "Run docs/make_screenshots.py pieces"
