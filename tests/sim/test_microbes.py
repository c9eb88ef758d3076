"""Each mechanism, on organisms whose programs are written by hand from the table in docs/microbes.md."""

import os
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

import art
from art.errors import PetriError
from art.sim.events import read_events
from art.sim.simulation import Simulation
from art.sim.systems.microbes.drops import lay_drops
from art.sim.systems.microbes.terrain import AGILITY, MUTATION, REPULSION, SUPPLY, VISCOSITY

ACCELERATE, DECELERATE, TURN, FEED, DIVIDE, SECRETE = 1, 9, 12, 20, 30, 36
CHECK_BALANCE, IF_ENERGY, IF_NUTRIENT, IF_PHEROMONE, JUMP = 41, 44, 50, 55, 59
IDLE = [JUMP, 1]
QUANTA = 4096
SMALL = ("system=microbes", "system.size=[128,128]", "system.founders.count=400", "steps=80", "every=4")
STILL_WATER = {
    "boundary": "periodic",
    "size": [64, 64],
    "founders": {"count": 0},
    "body": {"thrust": 0.25, "viscosity": 0, "repulsion": 0, "top_speed": 3, "agility": 0.5, "bite": 0.5},
    "costs": {"upkeep": 0, "motion": 0, "division": 0, "secretion": 0},
    "medium": {"grain": 1, "richness": 16, "patchiness": 0, "regrowth": 0, "diffusion": 0, "evaporation": 0},
    "mutation": 0,
}


def merged(base, changes):
    return base | {k: merged(base[k], v) if isinstance(base.get(k), dict) else v for k, v in changes.items()}


@pytest.fixture(scope="module")
def recipe():
    return art.recipe_for("system=microbes")


class Bench:
    """A world where nothing costs anything or changes, unless a test says so."""

    def __init__(self, recipe, **changes):
        system = merged(merged(recipe.system, STILL_WATER), changes)
        self.simulation = Simulation(recipe.model_copy(update={"system": system}))
        self.run, self.medium = self.simulation.run, self.simulation.run.medium

    def event(self, **event):
        self.simulation.schedule(read_events([{"step": self.simulation.number + 1, **event}])[0])

    def sow(self, genome, at=(32.5, 32.5), energy=40, count=1, radius=0):
        design = {"genome": genome, "energy": energy}
        self.event(kind="spawn", at=list(at), radius=radius, count=count, design=design)
        return self

    def start(self):
        """Let the sown arrive, all heading along x."""
        self.steps(1)
        self.run.living["heading"] = 0
        return self

    def steps(self, count):
        for _ in range(count):
            self.step = self.simulation.advance()
        return self.run.frame()

    @property
    def energies(self):
        return (self.run.living["energy"] / QUANTA).tolist()


@pytest.fixture(scope="module")
def bench(recipe):
    return lambda **changes: Bench(recipe, **changes)


def test_acceleration_is_smooth_on_a_continuous_plane(bench):
    world = bench().sow([ACCELERATE]).start()
    assert [world.steps(1).positions[0, 0] for _ in range(3)] == [32.75, 33.25, 34.0]


@pytest.mark.parametrize(
    ("genome", "body", "travelled"),
    [
        ([ACCELERATE, JUMP, 2], {}, 0.75),
        ([ACCELERATE, DECELERATE, JUMP, 2], {}, 0.25 + 0.125 + 0.0625),
        ([ACCELERATE, JUMP, 2], {"viscosity": 0.75}, 0.25 + 0.0625 + 0.015625),
        ([ACCELERATE], {"top_speed": 0.3}, 0.25 + 0.3 + 0.3),
    ],
)
def test_coasting_braking_drag_and_top_speed(bench, genome, body, travelled):
    assert bench(body=body).sow(genome).start().steps(3).positions[0] == pytest.approx(
        [32.5 + travelled, 32.5]
    )


@pytest.mark.parametrize(
    ("gene", "agility", "turns"), [(48, 0.5, 0.25), (16, 0.5, -0.25), (64, 0.125, 0.125)]
)
def test_the_next_gene_is_the_angle_of_a_turn(bench, gene, agility, turns):
    moved = (
        bench(body={"agility": agility}).sow([TURN, gene, ACCELERATE]).start().steps(1).positions[0] - 32.5
    )
    assert complex(*moved) == pytest.approx(0.25 * np.exp(2j * np.pi * turns), abs=1e-5)


def test_only_so_many_commands_run_in_a_step(bench):
    world = bench(body={"instructions": 2}).sow([TURN, 32, TURN, 32, ACCELERATE]).start()
    assert [world.steps(1).positions[0, 0] for _ in range(2)] == [32.5, 32.75]


def test_motion_and_upkeep_cost_energy_and_without_it_an_organism_dies(bench):
    world = bench(costs={"upkeep": 1, "motion": 4}).sow([ACCELERATE], energy=9).sow(IDLE, (5, 5), 9).start()
    world.steps(2)
    assert world.energies == [9 - 2 - 4 * 0.75, 9 - 2]
    assert world.steps(1).ids.tolist() == [1] and world.step.deaths.tolist() == [0]


def test_the_old_die(bench):
    world = bench(body={"lifespan": 5}).sow(IDLE).start()
    assert [len(world.steps(n).ids) for n in (4, 1)] == [1, 0]


def test_feeding_depletes_the_ground_up_to_capacity(bench):
    world = bench(body={"capacity": 53}).sow([FEED]).start()
    frame = world.steps(2)
    assert world.energies == [40 + 8 + 4] and frame.channels["energy"].tolist() == [52]
    assert frame.fields["nutrient"][32, 32] == 4 and frame.fields["nutrient"][32, 33] == 16
    assert world.steps(2).fields["nutrient"][32, 32] == 3


def test_nutrient_spreads_and_regrows(bench):
    world = bench(medium={"diffusion": 1})
    world.medium.nutrient[0, 0] = 0
    nutrient = world.steps(1).fields["nutrient"]
    assert [nutrient[0, 0], nutrient[63, 0], nutrient[0, 1]] == pytest.approx([12.8] * 3, abs=0.01)
    world = bench(medium={"regrowth": 0.25})
    world.medium.nutrient[:] = 0
    assert (world.steps(2).fields["nutrient"] == 7).all()


def test_division_shares_what_is_left_and_passes_the_genome_on(bench):
    world = bench(costs={"division": 10}).sow([DIVIDE, 64, FEED, 7]).start()
    frame = world.steps(1)
    assert world.energies == [15, 15] and world.step.births.parents.tolist() == [[0, -1]]
    assert 1 < np.hypot(*(frame.positions[1] - frame.positions[0])) < 2
    assert world.run.living["genes"].tolist() == [[DIVIDE, 64, FEED, 7] * 16] * 2
    assert len(world.steps(12).ids) < 12


@pytest.mark.parametrize("gene", [8, 32, 64])
def test_the_gene_after_divide_is_the_chance_of_one_mutation(bench, gene):
    world = (
        bench(size=[512, 512], mutation=0.8).sow([DIVIDE, gene], (256, 256), count=1500, radius=250).start()
    )
    parents = world.run.living.copy()
    world.steps(1)
    children = world.run.living[world.run.living["age"] == 0]
    changed = (children["genes"] != parents["genes"][0]).sum(axis=1)
    assert changed.max() == 1 and changed.mean() == pytest.approx(0.8 * gene / 64, abs=0.04)
    assert children["genes"].min() >= 1 and children["genes"].max() <= 64
    traits, shift = world.step.births.traits, np.abs(children["tint"] - parents["tint"][0])
    assert np.array_equal(traits["genome"] != parents["genome_number"][0], changed)
    assert np.array_equal(traits["tint"], children["tint"])
    assert not shift[changed == 0].any() and 0 < np.median(shift[changed == 1]) < 0.05


def test_in_a_collision_the_one_with_most_energy_eats_the_rest(bench):
    world = bench(body={"digestion": 0.5, "thrust": 1})
    world.sow([ACCELERATE], (31.5, 32.5), 10).sow(IDLE, (32.5, 32.5), 20).sow([ACCELERATE], (33.5, 32.5), 24)
    world.start().run.living["heading"][2] = 128
    assert world.steps(1).ids.tolist() == [2] and world.step.deaths.tolist() == [0, 1]
    assert world.energies == [24 + 15]


def branch(test, operand):
    """A program that feeds if the test holds, and otherwise accelerates."""
    return [test, operand, 5, 6, FEED, ACCELERATE]


def holds(world):
    return world.steps(1).positions[0, 0] == 32.5


@pytest.mark.parametrize(("energy", "expected"), [(49, False), (51, True)])
def test_a_jump_on_energy(bench, energy, expected):
    assert holds(bench().sow(branch(IF_ENERGY, 32), energy=energy).start()) == expected


@pytest.mark.parametrize(("test", "field"), [(IF_NUTRIENT, "nutrient"), (IF_PHEROMONE, "pheromone")])
@pytest.mark.parametrize(
    ("bearing", "more_at", "expected"), [(64, (32, 34), True), (64, (32, 31), False), (16, (34, 32), True)]
)
def test_a_jump_on_a_gradient(bench, test, field, bearing, more_at, expected):
    world = bench().sow(branch(test, bearing)).start()
    getattr(world.medium, field)[more_at] += 1
    assert holds(world) == expected


def test_checking_the_balance_tells_gain_from_loss(bench):
    grazer = [FEED, CHECK_BALANCE, 1, 1, 6, ACCELERATE, JUMP, 7]
    world = bench(costs={"upkeep": 3}).sow(grazer).start()
    # Its meals are 8, 4 and 2. The third does not pay for the step, so it moves on.
    assert [holds(world) for _ in range(4)] == [True, True, True, False]


def test_secretions_stain_in_the_genomes_pigment_and_give_off_pheromone(bench):
    world = bench(costs={"secretion": 1}, medium={"evaporation": 0.5})
    world.sow([SECRETE, 32]).sow([SECRETE, 16], (5.5, 5.5)).start()
    fields, tints = world.steps(2).fields, world.run.living["tint"]
    pigments = np.rint(4 * tints).astype(int)
    assert pigments[0] != pigments[1] and world.energies == [38, 38]
    assert fields["secretions"][32, 32].tolist() == np.eye(5)[pigments[0]].tolist()
    assert fields["secretions"][5, 5, pigments[1]] == 0.5 and fields["secretions"].sum() == 1.5
    assert fields["pheromone"][32, 32] == 0.375
    spreading = bench(medium={"diffusion": 1}).sow([SECRETE, 64]).start().steps(1).fields
    assert spreading["pheromone"][32, 31:34] == pytest.approx([0.2] * 3, abs=1e-3)


@pytest.mark.parametrize("repulsion", [0.125, -0.125])
def test_neighbours_repel_or_attract_even_across_the_seam(bench, repulsion):
    world = bench(body={"repulsion": repulsion}).sow(IDLE, (0.5, 9.5)).sow(IDLE, (63.5, 9.5)).start()
    assert world.steps(1).positions[:, 0].tolist() == [0.5 + repulsion, 63.5 - repulsion]


def test_wraps_are_counted(bench):
    frame = bench().sow([ACCELERATE]).start().steps(52)
    assert frame.positions[0, 0] + 64 * frame.wraps[0, 0] == 32.5 + 0.25 * 78 + 3 * 40


@pytest.mark.parametrize(
    ("kind", "moved"),
    [("push", [0.5, 0]), ("pull", [-0.5, 0]), ("pulse", [0.125, 0]), ("stir", [-0.02, 0.28])],
)
def test_disturbances_move_those_within_reach(bench, kind, moved):
    world = bench().sow(IDLE).sow(IDLE, (5, 5)).start()
    world.event(kind=kind, steps=1, path=[[30.5, 32.5]], radius=4, strength=0.25)
    near, far = world.steps(1).positions - [[32.5, 32.5], [5, 5]]
    assert near == pytest.approx(moved, abs=0.001) and not far.any()


def test_live_keys_change_during_a_run(bench):
    world = bench().sow(IDLE).start()
    world.medium.nutrient[:] = 0
    world.event(kind="set", key="system.costs.upkeep", value=3)
    world.event(kind="set", key="system.medium.regrowth", value=0.5)
    assert world.steps(1).census["food"] == 8 * 64 * 64 and world.energies == [37]
    with pytest.raises(PetriError, match=r"cannot set system\.size"):
        art.recipe_for("system=microbes", "events=[{kind:set,step:2,key:system.size,value:[9,9]}]")


def two_electrodes(band):
    """The left one has much of one band, and the right one little."""
    levels = 100 * np.eye(5, dtype=int)[band]
    electrodes = [
        {"at": [0.25, 0.5], "bands": levels.tolist()},
        {"at": [0.75, 0.5], "bands": (-levels).tolist()},
    ]
    return {"eeg": {"genes": list(range(1, 65)), "electrodes": electrodes}, "eeg_influence": 0.5}


@pytest.mark.parametrize(
    ("band", "genome", "body", "measure", "expected"),
    [
        (SUPPLY, [FEED], {}, lambda all: all["energy"] / QUANTA - 40, [18, 6]),
        (VISCOSITY, [ACCELERATE, JUMP, 2], {"viscosity": 0.5}, lambda all: all["vx"], [0.0625, 0.1875]),
        (AGILITY, [TURN, 48, FEED, JUMP, 4], {}, lambda all: all["heading"], [96, 32]),
    ],
)
def test_each_electrode_governs_the_medium_round_it(bench, band, genome, body, measure, expected):
    world = bench(body=body, **two_electrodes(band)).sow(genome, (16.5, 32.5)).sow(genome, (48.5, 32.5))
    world.start().steps(2)
    assert measure(world.run.living) == pytest.approx(expected, rel=0.01)


def test_electrodes_govern_repulsion_and_mutation(bench):
    world = bench(body={"repulsion": 0.25}, **two_electrodes(REPULSION))
    for x in (16.5, 15.5, 48.5, 47.5):
        world.sow(IDLE, (x, 32.5))
    world.start().steps(1)
    assert world.run.living["vx"][::2] == pytest.approx([0.375, 0.125], rel=0.01)
    world = bench(size=[512, 512], mutation=0.5, **two_electrodes(MUTATION))
    for x in (128, 384):
        world.sow([DIVIDE, 64], (x, 256), count=500, radius=70)
    world.start().steps(1)
    children = world.run.living[world.run.living["age"] == 0]
    mutant, left = (children["genes"] != [DIVIDE, 64] * 32).any(axis=1), children["x"] < 256
    assert [mutant[left].mean(), mutant[~left].mean()] == pytest.approx([0.75, 0.25], abs=0.07)


def test_founders_dna_is_spliced_from_the_eegs_fragments(bench):
    genes = bench(founders={"count": 50}, **two_electrodes(0)).run.living["genes"].reshape(-1, 8)
    assert (np.diff(genes) == 1).all() and set(genes[:, 0]) == set(range(1, 65, 8))
    assert set(bench(founders={"count": 50}).run.living["genes"].ravel()) == set(range(1, 65))


@given(
    boundary=st.sampled_from(["dish", "periodic", "bounce"]),
    size=st.lists(st.integers(12, 50), min_size=2, max_size=2),
    grain=st.integers(1, 6),
    sowing=st.sampled_from(["scatter", "streak"]),
    thrust=st.floats(0, 3),
    rate=st.floats(0, 1),
)
def test_energy_is_accounted_for_and_each_cell_holds_one(recipe, boundary, size, grain, sowing, thrust, rate):
    world = Bench(
        recipe,
        boundary=boundary,
        size=size,
        mutation=rate,
        costs=recipe.system["costs"],
        founders={"count": 200, "spread": 1, "sowing": sowing},
        body={"thrust": thrust, "repulsion": rate - 0.5, "digestion": rate, "lifespan": 20},
        medium={"grain": grain, "diffusion": rate, "regrowth": 0.05, "patchiness": rate},
    )
    world.sow([], (1e6, -3), count=5, radius=9)
    for _ in range(6):
        frame = world.steps(5)
        census, cells = frame.census, {tuple(cell) for cell in frame.positions.astype(int)}
        assert census["energy"] + census["food"] == census["supplied"] - census["spent"]
        assert len(cells) == len(frame.ids) and (np.diff(frame.ids) > 0).all()
        assert (
            (frame.positions >= 0).all()
            and (frame.positions < size).all()
            and world.medium.nutrient.min() >= 0
        )
        if boundary == "dish":
            assert (np.hypot(*(frame.positions - np.array(size) / 2).T) <= min(size) / 2).all()


def test_with_no_costs_and_no_regrowth_energy_only_changes_hands(bench):
    world = bench(founders={"count": 300}, body={"digestion": 1, "capacity": 10_000}, medium={"diffusion": 1})
    first, last = world.run.frame().census, world.steps(40).census
    assert first["energy"] + first["food"] == last["energy"] + last["food"] and last["food"] < first["food"]


@pytest.mark.parametrize("boundary", ["dish", "periodic"])
def test_food_and_founders_lie_in_drops_that_do_not_touch(bench, boundary):
    drops = {"count": 12, "largest": 0.5, "gap": 0.02}
    founders = {"count": 90, "spread": 0.5, "instinct": [FEED, 7]}
    run = bench(boundary=boundary, size=[256, 256], drops=drops, founders=founders).run
    laid = lay_drops(run.culture, run.seed)
    centres, radii = laid[:, :2] @ (1, 1j), laid[:, 2]
    gaps = np.abs(centres[:, None] - centres) - radii[:, None] - radii
    assert radii[0] == 64 and (np.diff(radii) <= 0).all() and gaps[np.triu_indices(12, 1)].min() > 5.1
    grain = run.culture.medium.grain
    y, x = (np.indices(run.medium.nutrient.shape) + 0.5) * grain
    inside = (np.abs((x + 1j * y)[..., None] - centres) < radii).any(axis=2)
    assert np.array_equal(run.medium.nutrient > 0, inside)
    sown = np.abs((run.living["x"] + 1j * run.living["y"])[:, None] - centres) / radii
    assert sown.min(axis=1).max() <= 0.5 and sown.min(axis=0).max() <= 0.5
    assert (run.living["genes"][:, :2] == (FEED, 7)).all() and len(set(run.living["genes"][:, 2])) > 20


@pytest.mark.parametrize("figure", ["lone", "spiral", "wreath", "rings", "chain"])
@pytest.mark.parametrize("arms", [1, 3, 12])
@pytest.mark.parametrize("largest", [0.01, 0.3, 1])
def test_drops_on_a_figure_keep_their_gap_and_margin(bench, figure, arms, largest):
    drops = {"count": 40, "figure": figure, "arms": arms, "largest": largest, "gap": 0.02, "margin": 0.05}
    run = bench(boundary="dish", size=[100, 100], drops=drops | {"smallest": 0.05}).run
    laid = lay_drops(run.culture, run.seed)
    centres, radii = laid[:, :2] @ (1, 1j), laid[:, 2]
    gaps = np.abs(centres[:, None] - centres) - radii[:, None] - radii
    assert (gaps[np.triu_indices(len(laid), 1)] > 1.99).all() and radii.min() >= 2.5
    assert (np.abs(centres - (50 + 50j)) + radii).max() < 45.01


def test_a_wreath_runs_together_round_a_lagoon_unless_seams_part_it(bench):
    drops = {"count": 99, "figure": "wreath", "largest": 0.36, "smallest": 0.1, "overlap": 0.3, "gap": 0.5}
    whole, parted = (bench(size=[200, 200], drops=drops | {"seam": seam}).run for seam in (0, 0.02))
    food = whole.medium.nutrient > 0
    assert ndimage.label(food)[1] == 1 and not food[100, 100] and ndimage.binary_fill_holes(food)[100, 100]
    assert ndimage.label(parted.medium.nutrient > 0)[1] == len(lay_drops(parted.culture, parted.seed))


def test_founders_follow_their_drops_through_a_warp(bench):
    drops = {"count": 9, "largest": 0.1, "hierarchy": 0, "gap": 0.1, "margin": 0.2, "ragged": 0.1}
    run = bench(size=[200, 200], drops=drops, founders={"count": 9, "spread": 0}).run
    places = np.stack([run.living["x"], run.living["y"]], axis=1)
    assert np.abs(places - lay_drops(run.culture, run.seed)[:, :2]).max() > 10
    assert run.medium.nutrient[tuple(places[:, ::-1].astype(int).T)].all()


def test_each_drop_has_the_instinct_ground_and_species_of_its_strain(bench):
    strains = [
        {"instinct": [gene], "richness": rich, "agility": 1, "swarms": False}
        for gene, rich in ((FEED, 1), (TURN, 0.5))
    ]
    drops = {"count": 3, "largest": 0.3, "hierarchy": 0, "sown": [1, 0, 1]}
    run = bench(size=[200, 200], drops=drops, strains=strains, founders={"count": 3, "spread": 0}).run
    frame = run.frame()
    assert frame.species.tolist() == [1, 0, 1] and run.living["genes"][:, 0].tolist() == [TURN, FEED, TURN]
    assert (run.medium.nutrient[tuple(frame.positions[:, ::-1].astype(int).T)] / QUANTA).tolist() == [
        8,
        16,
        8,
    ]
    with pytest.raises(PetriError, match="use 0 to 1"):
        bench(drops={"sown": [2]}, strains=strains)


def strains_that_swarm(*which):
    return [{"instinct": [FEED], "richness": 1, "agility": 1, "swarms": swarms} for swarms in which]


def test_a_swarm_has_all_the_glass_but_a_zone_round_the_other_drops(bench):
    drops = {"count": 4, "largest": 0.3, "gap": 0.1, "sown": [0, 1], "seam": 0.02, "zone": 0.5}
    run = bench(size=[200, 200], drops=drops, strains=strains_that_swarm(True, False)).run
    x, y, radii = lay_drops(run.culture, run.seed)[1:].T
    down, across = np.indices(run.medium.nutrient.shape)[..., None] + 0.5
    away = np.hypot(across - x, down - y)
    expected = (away < radii).any(axis=2) | (away > 1.5 * radii + 4).all(axis=2)
    assert np.array_equal(run.medium.nutrient > 0, expected)


def test_a_streak_lies_across_from_the_figure_and_other_drops_avoid_it(bench):
    drops = {"count": 9, "figure": "lone", "largest": 0.4, "shift": 0.25, "streak": 80}
    run = bench(boundary="dish", size=[300, 300], drops=drops).run
    laid = lay_drops(run.culture, run.seed)
    places, radii = laid[:, :2] @ (1, 1j) - (150 + 150j), laid[:, 2]
    assert (
        len(laid) > 60
        and (np.abs(places) + radii).max() < 150.01
        and (places[9:] / places[0]).real.mean() < -0.5
    )
    assert (np.abs(places[:9, None] - places[9:]) > radii[:9, None] + radii[9:] - 0.01).all()


@pytest.mark.parametrize("drops", [{"count": 1, "figure": "lone", "largest": 0.8}, {}])
def test_founders_land_on_the_shore_and_face_inland(bench, drops):
    founders = {"count": 30, "sowing": "shore"}
    living = bench(boundary="dish", size=[200, 200], drops=drops, founders=founders).run.living
    out = living["x"] - 100 + 1j * (living["y"] - 100)
    assert len(living) > 25 and np.abs(out) == pytest.approx(80 if drops else 100, abs=1.5)
    assert (np.exp(2j * np.pi * living["heading"] / 256) * abs(out) / out).real.max() < -0.7


def test_stray_drops_keep_near_and_only_the_figure_bleeds(bench):
    drops = {"count": 9, "figure": "lone", "largest": 0.4, "hierarchy": 2, "stray": 0.02}
    run = bench(size=[300, 200], drops=drops | {"margin": 0.05, "shift": 0.45, "bleed": 0.3}).run
    x, y, radii = lay_drops(run.culture, run.seed).T
    gaps = np.hypot(x - x[:, None], y - y[:, None]) - radii - radii[:, None]
    to_edge = np.minimum(150 - np.abs(x - 150), 100 - np.abs(y - 100)) - radii
    assert all(gaps[n, :n].min() < 4.01 for n in range(1, 9)) and to_edge[0] < 0 and to_edge[1:].min() > 9.99


def test_a_share_of_the_starving_last_as_spores(bench):
    world = bench(size=[256, 256], body={"spores": 0.25}, costs={"upkeep": 1})
    world.sow([ACCELERATE], at=(128, 128), energy=3.5, count=400, radius=120).steps(9)
    early, late = world.steps(1), world.steps(300)
    assert 70 < len(late.ids) < 130 and np.array_equal(early.positions, late.positions)


def test_a_ring_of_founders_is_even_and_faces_outward(bench):
    run = bench(founders={"count": 8, "sowing": "ring", "spread": 0.5, "instinct": [ACCELERATE]}).run
    before = run.living["x"] + 1j * run.living["y"] - (32 + 32j)
    run.advance(1, [])
    after = run.living["x"] + 1j * run.living["y"] - (32 + 32j)
    assert before / np.roll(before, 1) == pytest.approx(np.exp(2j * np.pi / 8), abs=1e-4)
    assert after == pytest.approx(before * 16.25 / 16, abs=0.01)


@pytest.mark.parametrize("conserved", [True, False])
def test_mutation_spares_a_conserved_instinct(bench, conserved):
    instinct = [FEED, DIVIDE, 64, JUMP, 1]
    run = bench(founders={"count": 1, "instinct": instinct, "conserved": conserved}, mutation=1).run
    for step in range(1, 200):
        run.advance(step, [])
    genes = run.living["genes"]
    assert (genes[:, :5] == instinct).all() == conserved and len(np.unique(genes, axis=0)) > 10


def test_most_founders_leave_nothing_and_the_rest_spread_as_islands():
    recording = art.simulate("system=microbes", "steps=300", "every=300")
    parents, founders = recording.individuals["parents"][:, 0], recording.frame(0)
    root = np.arange(len(parents))
    for child in np.flatnonzero(parents >= 0):
        root[child] = root[parents[child]]
    last = recording.frame(-1)
    assert 3 <= len(set(root[last.ids])) < 0.4 * len(founders.ids) and len(last.ids) > 10 * len(founders.ids)
    assert 8 < np.median(np.hypot(*(last.positions - founders.positions[root[last.ids]]).T)) < 100


def test_the_recording_agrees_with_its_census_and_its_register():
    recording = art.simulate(*SMALL)
    born, died, genomes = (recording.individuals[name] for name in ("birth", "death", "genome"))
    for step, frame in zip(recording.steps, recording, strict=True):
        assert np.array_equal(frame.ids, np.flatnonzero((born <= step) & ((died < 0) | (died > step))))
        counts, census = Counter(genomes[frame.ids].tolist()), frame.census
        assert (census["population"], census["genomes"]) == (len(frame.ids), len(counts))
        assert counts[census["commonest_genome"]] == max(counts.values())
        assert census["commonest_share"] == max(counts.values()) / len(frame.ids)
        assert census["energy"] == pytest.approx(frame.channels["energy"].sum(dtype=float), rel=1e-3)


@pytest.mark.parametrize("threads", {1, min(2, os.cpu_count())})
def test_the_same_bits_on_every_machine_and_thread_count(petri, empty_cache, threads):
    empty_cache()
    done = petri("simulate", *SMALL, "out=run", env={"NUMBA_NUM_THREADS": str(threads)})
    assert done.stdout.strip() == "1d1bc2affd4a521512ae167fbd3cb6e54a18f9bdbb4f9a1dde40aa23d894c735"
    assert art.load("run").census["population"].max() > 512  # Enough to share between threads.


def test_extinction_is_told_plainly(petri):
    done = petri(
        "still",
        "system=microbes",
        "style=stain",
        "steps=400",
        "system.size=[64,64]",
        "system.medium.richness=0",
        "out=a.png",
        code=2,
    )
    assert "died out at step" in done.stderr and "Nothing is alive" in done.stderr and not os.listdir()  # noqa: PTH208
