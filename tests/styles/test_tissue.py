"""The style tissue, on bodies laid out by hand."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial import KDTree

import art
from art.draw.look import Look
from art.styles.tissue.body_parts import BodyParts
from art.styles.tissue.neighbourhood import local_means
from art.styles.tissue.particles import Particles
from art.styles.tissue.partners import partners
from tests.helpers import pixels_of
from tests.organisms.planting import REACH, ball, dust, joined, planted, swimming

CORE = 0.3 * REACH
FINISHES = ("dark_field", "lithograph", "line")
SMALL_ANIMAL = ("piece=cambrian", "species=20x24", "system.force=0.00058", "seed=5", "size=240")


def pair(apart):
    """Two round organs, one ahead of the other, with this many cores between their edges."""
    return joined((0, ball(150, 0.008)), (1, ball(150, 0.008, (0, 0.016 + apart * CORE))))


def parts_of(recording, *keys):
    """The geometry, and a function from its places to the world's."""
    look = Look.of(art.recipe_for("piece=_bare", "style=tissue", "view.margin=0.25", *keys))
    scene = look.layers[0].scene(*look.framed(recording)).viewed("world")
    body = BodyParts.of(Particles.of(scene), 1, 3.5, 1.25)
    return body, lambda places: places / scene.camera.scale + complex(*scene.camera.centre)


def still_body(body, **keys):
    return planted(swimming(body, [0.5] * body[0].shape[1], speed=0), boundary="open", **keys)


def rings(strands):
    return np.split(strands.places, strands.starts[1:-1])


def area(ring):
    return (ring[:-1].conj() * ring[1:]).imag.sum() / 2


def test_an_organ_is_outlined_just_outside_its_particles_and_a_ring_keeps_its_hole():
    places = ball(1200, 0.02)
    body, in_world = parts_of(still_body(joined((0, places[:200]), (1, places[700:]))))
    found = sorted(
        (np.abs(in_world(ring) - (0.5 + 0.5j)).mean(), area(ring) > 0) for ring in rings(body.organs.outlines)
    )
    edges = 0.02 * np.sqrt(np.array([200, 700, 1200]) / 1200)
    assert [radius for radius, _ in found] == pytest.approx(edges, abs=0.001)
    assert found[0][1] == found[2][1] != found[1][1]
    assert (
        len(rings(body.skin.outline)) == 1
        and np.abs(in_world(body.skin.outline.places) - (0.5 + 0.5j)).min() > 0.02
    )


def test_fibres_lie_between_organs_and_follow_the_matrix():
    def fibres(pull):
        matrix = [[0.5, pull, 0], [pull, 0.5, 0], [0, 0, 0.5]]
        body, in_world = parts_of(still_body(pair(0.7), keys=(f"rules.matrix={matrix}",)))
        return in_world(body.bonds.places[body.bonds.strength > 0.2]), body.bonds.strength.sum()

    (places, strong), (_, weak), (_, repelled) = map(fibres, (0.5, 0, -0.5))
    assert strong > 2 * weak > 0 == repelled
    assert np.abs(places.real - 0.5).max() < 0.009 and np.abs(places.imag - 0.5).max() < 0.012


@pytest.mark.parametrize(("apart", "followed", "skins"), [(0.7, False, 1), (1.7, False, 2), (1.7, True, 1)])
def test_one_skin_holds_neighbours_and_all_of_a_followed_body(apart, followed, skins):
    particles = replace(parts_of(still_body(pair(apart)))[0].particles, followed=followed)
    assert len(rings(BodyParts.of(particles, 1, 0, 0).skin.outline)) == skins


def test_a_wake_lies_behind_a_swimmer_and_a_body_at_rest_has_none():
    body, in_world = parts_of(planted(swimming(pair(0.7), (0.5, 0.5), degrees=90), boundary="open"))
    wake = in_world(body.wake.places[body.wake.strength > 0.05]) - (0.5 + 0.5j)
    assert wake.real.min() < -0.03 and np.mean(wake.real < 0) > 0.95 and np.abs(wake.imag).max() < 0.01
    assert not len(parts_of(still_body(pair(0.7)))[0].wake.places)


def test_currents_show_only_where_particles_move_within_their_organ():
    moves, species = swimming(joined((0, ball(300, 0.012)), (1, ball(300, 0.012, (0.04, 0)))), (0.5, 0.5))
    stirred = moves.copy()
    stirred[:-1, :300] += np.random.default_rng(1).normal(0, 0.0012, (39, 300, 2))[::-1].cumsum(axis=0)[::-1]
    assert not len(parts_of(planted((moves, species), boundary="open"))[0].currents.places)
    assert set(parts_of(planted((stirred, species), boundary="open"))[0].currents.species) == {0}


def test_dust_gets_specks_and_no_outline():
    body, in_world = parts_of(planted(swimming(pair(0.7), (0.5, 0.5)), dust(60)))
    assert np.abs(in_world(body.organs.outlines.places) - (0.5 + 0.5j)).max() < 0.04
    assert (body.granules.strength > 0).sum() == 360


@pytest.mark.parametrize("finish", FINISHES)
def test_a_body_across_the_edge_of_a_wrapping_world_looks_as_it_does_in_the_middle(finish):
    def picture(at):
        recording = planted(swimming(joined((0, ball(200, 0.02)), (1, ball(200, 0.02, (0, 0.048)))), at))
        keys = ("style=tissue", f"style.finish={finish}")
        return np.asarray(art.still(*keys, recording=recording, size=400).image(), float)

    middle, corner = picture((0.5, 0.5)), np.roll(picture((0, 0)), 200, axis=(0, 1))
    assert np.abs(middle - corner).sum() < 0.1 * np.abs(middle - middle[0, 0]).sum()


def test_a_slight_move_changes_every_outline_only_slightly():
    moves, species = swimming(pair(0.7), (0.5, 0.5))
    nudged = moves + np.random.default_rng(2).normal(0, 1e-5, moves.shape[1:])
    (one, from_one), (other, from_other) = (
        parts_of(planted((m, species), boundary="open")) for m in (moves, nudged)
    )
    for before, after in (
        (one.organs.outlines, other.organs.outlines),
        (one.skin.outline, other.skin.outline),
    ):
        tree = KDTree(from_one(before.places).view(float).reshape(-1, 2))
        assert tree.query(from_other(after.places).view(float).reshape(-1, 2))[0].max() < 0.03 * CORE
    assert other.bonds.strength.sum() == pytest.approx(one.bonds.strength.sum(), rel=0.03)


def test_local_means_agree_with_all_pairs():
    random = np.random.default_rng(3)
    places, values = random.normal(size=(2, 300, 2)).view(complex)[..., 0]
    groups, weights = random.integers(0, 3, 300), random.uniform(0.1, 1, 300)
    near = (
        np.maximum(1 - np.abs(places - places[:, None]) ** 2 / 0.49, 0) ** 3
        * (groups == groups[:, None])
        * weights
    )
    for rows in (values[:, None], np.outer(values, [1, 2j, 3])):
        found = local_means(places, groups, 0.7, rows, weights)
        assert found == pytest.approx(near @ rows / near.sum(axis=1)[:, None], abs=1e-4)


def test_the_line_finish_is_one_solid_ink():
    recipe = art.recipe_for(*SMALL_ANIMAL[:-1], "style.finish=line")
    (layer,) = Look.of(recipe).draw(art.simulate(recipe=recipe)).layers
    assert layer.medium == "paint" and all((mark.opacity == 1).all() for mark in layer.marks)
    assert len(np.unique(np.concatenate([mark.colours for mark in layer.marks]), axis=0)) == 1


def test_the_matrix_makes_the_animal():
    animal = pixels_of(*SMALL_ANIMAL).astype(float)
    assert np.abs(animal - animal[:, ::-1]).mean() < 0.03 * np.abs(animal - animal[0, 0]).mean()
    other = art.recipe_for(*SMALL_ANIMAL[:3], seed=6).rules["matrix"]
    assert np.abs(animal - pixels_of(*SMALL_ANIMAL, f"rules.matrix={np.array(other).tolist()}")).mean() > 8
    zero = (f"rules.matrix={np.zeros((20, 20)).tolist()}", "rules.rhythm.depth=0")
    assert all(len(one.organs) < 3 for one in art.organisms(art.simulate(*SMALL_ANIMAL[:-1], *zero)))


def test_the_back_of_a_body_in_depth_is_fainter():
    near, far = (ball(200, 0.008, (x, 0, z)) for x, z in ((-0.012, -0.02), (0.012, 0.02)))
    body, _ = parts_of(still_body(joined((0, near), (1, far))), "view.yaw=0", "view.pitch=0")
    lines = body.organs.outlines
    assert (
        lines.species[0] == 1
        and lines.strength[lines.species == 1].mean() < 0.7 * lines.strength[lines.species == 0].mean()
    )


def test_partners_agree_with_all_pairs():
    random = np.random.default_rng(4)
    species = random.integers(0, 4, 160)
    places = random.normal(size=(160, 2)).view(complex)[:, 0] * 0.3 + np.exp(1.6j * species)
    found = partners(places, np.zeros(160), species, 1.2)
    wanted = {}
    for row, kind in np.ndindex(160, 4):
        others = places[species == kind]
        apart = np.abs(others - places[row])
        if kind != species[row] and (least := apart.min()) < 1.2:
            shell = (apart**2 - least**2) / ((least + 0.17 * 1.2) ** 2 - least**2)
            end = np.average(others, weights=(1 - shell).clip(0) ** 5 * (apart < 1.2))
            if np.abs(places - (places[row] + end) / 2).min() >= 0.45 * least / 2:
                wanted[row, kind] = end
    assert len(wanted) > 50
    pairs = zip(found.rows, species[found.others], strict=True)
    assert dict(zip(pairs, found.ends, strict=True)) == pytest.approx(wanted, abs=1e-4)
