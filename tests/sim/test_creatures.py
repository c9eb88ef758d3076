import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import art
from art.errors import PetriError
from art.sim.events import read_events
from art.sim.simulation import Simulation
from art.sim.systems.creatures.sight import claim_nearest

KINDS = {"D": "damage", "E": "eat", "R": "reproduce"}
BARREN = ("system=creatures", "system.founders=0", "system.food.start=0", "system.food.rate=0")
BUSY = ("system=creatures", "steps=1500", "every=10", "system.size=[700,400]", "system.founders=200")


def cell(arms, x=500, y=400, step=1, count=1, radius=0, **design):
    design = {"arms": [KINDS[arm] for arm in arms], "speed": 2, "evilness": 0} | design
    return {"kind": "spawn", "step": step, "at": [x, y], "radius": radius, "count": count, "design": design}


class Pond:
    """An empty world with custom cells in it. They are placed, and have not moved yet."""

    def __init__(self, *cells, food=(), keys=(), events=(), **state):
        recipe = art.recipe_for(*BARREN, "system.agility=1", *keys, events=[*cells, *events])
        self.simulation = Simulation(recipe.model_copy(update={"events": recipe.events[len(cells) :]}))
        self.run = self.simulation.run
        for spawn in read_events(recipe.events[: len(cells)]):
            self.run._spawn(spawn)
        self.run.larder.add(np.array(food, float).reshape(-1, 2))
        for name, values in state.items():
            self.run.herd[name] = values

    def after(self, steps):
        for _ in range(steps):
            self.simulation.advance()
        return self.run.herd


def lovers(one="EERR", other="EERR", keys=(), **state):
    return Pond(cell(one), cell(other, 540), keys=keys, **{"hunger": 5.9, "age": 200} | state)


def brood(mutation):
    """A child of each of 3,000 couples, whose two members differ in every gene."""
    one = cell("DDER", count=3000, ranges=[10, 20, 30], speed=2, tint=0.2)
    other = cell("EERR", count=3000, ranges=[0, 255, 60], speed=1, tint=0.8)
    pond = Pond(one, other, keys=[f"system.mutation={mutation}"], hunger=9, age=200)
    pond.run.herd["partner"] = (np.arange(6000) + 3000) % 6000
    return pond.after(1)[6000:]


@pytest.fixture(scope="module")
def busy():
    return art.simulate(*BUSY)


def test_the_hashcode_counts_eat_reproduce_and_damage_arms():
    herd = Pond(cell("DDDE"), cell("EEEE"), cell("RDER")).run.herd
    assert [f"{code:09b}" for code in herd["hashcode"]] == ["001000011", "100000000", "001010001"]


def test_arms_give_founders_their_ranges_fertility_and_evilness():
    herd = Simulation(art.recipe_for("system=creatures", "system.founders=3000")).run.herd
    counts = np.stack([(herd["arms"] == kind).sum(axis=1) for kind in range(3)], axis=1)
    assert counts.mean(axis=0) == pytest.approx(4 / 3, abs=0.06)
    assert np.array_equal(herd["ranges"], 63 * counts)
    assert np.array_equal(herd["fertility"], 2 * counts[:, 2] + 1)
    assert (herd["evilness"] / (2 * counts[:, 0] + 0.1)).mean() == pytest.approx(0.5, abs=0.03)
    assert 1 <= herd["speed"].min() < 1.1 and 2.9 < herd["speed"].max() <= 3


def test_a_creature_wanders_starves_and_becomes_food():
    pond = Pond(cell("DDRR"))
    (one,) = pond.after(96)
    assert (one["age"], one["hunger"]) == (96, pytest.approx(3 - 96 * 0.03))
    assert np.hypot(one["x"] - 500, one["y"] - 400) > 5
    assert not len(pond.after(1))
    assert pond.run.frame().census == {
        "population": 0,
        "food": 1,
        "commonest_genome": -1,
        "commonest_share": 0,
    }


def test_the_old_die_even_while_courting():
    pond = lovers(age=[1998, 200])
    assert pond.after(2)["partner"].tolist() == [1, 0]
    assert pond.after(1)[["id", "partner"]].tolist() == [(1, -1)]


@pytest.mark.parametrize(("arms", "gain"), [("EDDD", 2), ("EEER", 4)])
def test_it_swims_at_its_speed_to_the_nearest_food_which_feeds_it_by_its_eat_arms(arms, gain):
    pond = Pond(cell(arms), food=[(450, 400), (518, 424)])
    assert pond.after(5)[["x", "y"]].tolist() == [pytest.approx((506, 408))]
    assert pond.after(8)["hunger"] == pytest.approx(3 - 13 * 0.03 + gain)
    assert pond.run.larder.present().tolist() == [0]


def test_agility_softens_a_turn():
    assert Pond(cell("EEEE"), food=[(600, 400)], keys=["system.agility=0.25"]).after(2)["x"] == 501.375


@pytest.mark.parametrize(("reach", "seen"), [(41, True), (39, False)])
def test_each_range_limits_its_own_sight(reach, seen):
    grazer = Pond(cell("DERR", ranges=[0, reach, 0]), food=[(540, 400)])
    hunter = Pond(cell("DERR", ranges=[reach, 0, 0], evilness=9), cell("EEEE", 540))
    suitor = Pond(cell("DERR", ranges=[0, 0, reach]), cell("EEEE", 540), hunger=6, age=200)
    found = [grazer.after(1)["meal"][0], hunter.after(1)["prey"][0], suitor.after(1)["partner"][0]]
    assert found == ([0, 1, 1] if seen else [-1, -1, -1])


def test_more_eat_arms_crave_food_for_longer():
    pond = Pond(cell("EDDD"), cell("EEED"), food=[(520, 400), (480, 400)], hunger=10)
    assert (pond.after(1)["meal"] >= 0).tolist() == [False, True]


def test_a_target_is_claimed_once_and_kept():
    pond = Pond(cell("EEEE", 440), cell("EEEE", 490), food=[(520, 400)])
    assert pond.after(2)["meal"].tolist() == [0, -1]
    pond.run.larder.add(np.array([[440.0, 420.0]]))
    assert pond.after(1)["meal"].tolist() == [0, 1]


def test_only_those_hungrier_than_they_are_evil_hunt_and_food_comes_first():
    def prey(evilness, food=()):
        pond = Pond(cell("DDDE", evilness=evilness), cell("EEEE", 520, ranges=[0, 0, 0]), food=food)
        return pond.after(1)["prey"][0], pond.run.frame().channels["hunted"].tolist()

    assert prey(3.1) == (1, [False, True])
    assert prey(2.9) == prey(3.1, [(450, 400)]) == (-1, [False, False])


@pytest.mark.parametrize(("other", "survivor", "gain"), [("DEEE", 0, 5), ("DDEE", 0, 5), ("DDDE", 1, 0)])
def test_a_fight_goes_to_the_attacker_unless_its_prey_has_more_damage_arms(other, survivor, gain):
    pond = Pond(cell("DDEE", evilness=9), cell(other, 520, speed=0))
    assert pond.after(8)[["id", "hunger"]].tolist() == [(survivor, pytest.approx(3 - 0.24 + gain))]


def test_partners_ignore_food_meet_and_pay_for_a_child_even_with_the_same_arms():
    pond = lovers()
    pond.run.larder.add(np.array([[490.0, 400.0]]))
    assert pond.after(1)["x"].tolist() == [502, 538]
    assert pond.run.frame().channels["courting"].all()
    *parents, child = pond.after(8)
    assert [(one["hunger"], one["fertility"]) for one in parents] == [(pytest.approx(5.9 - 0.27 - 1), 4)] * 2
    assert (sorted(child["parents"]), child["generation"], child["hunger"], child["age"]) == ([0, 1], 1, 3, 0)
    assert abs(child["x"] - 518) <= 10 and abs(child["y"] - 400) <= 10


@pytest.mark.parametrize("lack", [{"hunger": [5.9, 5]}, {"age": [200, 150]}, {"fertility": [5, 0]}])
def test_both_partners_must_be_fed_grown_and_fertile(lack):
    assert lovers(**lack).after(1)["partner"].tolist() == [-1, -1]


def test_hunger_parts_a_couple():
    pond = lovers()
    pond.after(1)["hunger"][1] = 2.4
    assert pond.after(1)["partner"].tolist() == [-1, -1]


@pytest.mark.parametrize(("arms", "children"), [("EEER", 3), ("ERRR", 7)])
def test_more_reproduce_arms_make_more_children(arms, children):
    assert (lovers(arms, arms, hunger=50).after(60)["generation"] == 1).sum() == children


def test_a_full_world_has_no_births():
    assert len(lovers(keys=["system.most=3"], hunger=50).after(60)) == 3


def test_crossover_takes_arms_ranges_and_speed_each_from_either_parent():
    children = brood(0)
    flips = [children["hashcode"] == 0b001001010, children["ranges"][:, 0] == 10, children["speed"] == 2]
    combinations = np.bincount(flips[0] + 2 * flips[1] + 4 * flips[2], minlength=8)
    assert combinations / 3000 == pytest.approx(1 / 8, abs=0.025)
    assert np.array_equal(children["parents"][:, 0] < 3000, flips[0])
    assert np.array_equal(children["fertility"], np.where(flips[0], 3, 5))
    assert np.abs(children["tint"] - np.where(flips[0], 0.2, 0.8)).max() == pytest.approx(0.02, abs=0.001)
    assert children["evilness"][flips[0]].max() > 4 and children["evilness"][~flips[0]].max() < 0.1


def test_one_child_in_ten_mutates_and_any_gene_can():
    plain, usual, all_mutants = brood(0), brood(0.1), brood(1)
    genes = ("arms", "ranges", "speed", "evilness")

    def changed(children):
        return np.stack([(children[gene] != plain[gene]).reshape(3000, -1).any(axis=1) for gene in genes])

    assert changed(usual).any(axis=0).sum() / changed(all_mutants).any(axis=0).sum() == pytest.approx(
        0.1, abs=0.02
    )
    assert changed(all_mutants).mean(axis=1).min() > 0.1
    assert (all_mutants["arms"] != plain["arms"]).any(axis=0).all()
    assert (all_mutants["arms"] != plain["arms"]).sum(axis=1).max() == 1
    assert np.abs(all_mutants["ranges"].astype(int) - plain["ranges"]).max() == 1
    assert {*(all_mutants["speed"] - plain["speed"])} == {-1, 0, 1} and all_mutants["speed"].min() == 1


def test_a_mutation_leaves_relatives_alone():
    pond = lovers(keys=["system.mutation=1"], hunger=90, fertility=40)
    before = pond.run.herd[["arms", "ranges", "speed"]].copy()
    assert len(pond.after(60)) == 42
    assert np.array_equal(pond.run.herd[["arms", "ranges", "speed"]][:2], before)


def test_food_falls_in_the_meadows_at_its_rate_rots_and_can_be_retuned():
    keys = ["system.food={start:0,rate:0.25,most:30,meadows:[{at:[300,200],radius:50}]}"]
    pond = Pond(keys=keys, events=[{"kind": "set", "step": 41, "key": "system.food.rate", "value": 3}])
    counts = []
    for steps in (40, 5, 20):
        pond.after(steps)
        counts.append(pond.run.frame().census["food"])
    assert counts == [10, 25, 30]
    assert 25 < np.hypot(*(pond.run.frame().fields["morsels"] - (300, 200)).T).max() <= 50


@pytest.mark.parametrize(
    ("kind", "moved"),
    [("push", (10, 0)), ("pull", (-10, 0)), ("stir", (-0.15808, 5.62055)), ("pulse", (0.001, 0))],
)
def test_disturbances_carry_creatures_and_food(kind, moved):
    event = {"kind": kind, "step": 1, "steps": 1, "path": [[400, 400]], "radius": 200, "strength": 0.1}
    pond = Pond(cell("DDDD", speed=0), food=[(500, 400)], events=[event])
    pond.after(2)
    frame = pond.run.frame()
    for place in (frame.positions[0], frame.fields["morsels"][0]):
        assert place - (500, 400) == pytest.approx(moved, abs=1e-4)
    assert frame.channels["heading"][0] == pytest.approx(moved / np.hypot(*moved), abs=1e-4)


def test_a_custom_cell_appears_when_where_and_as_it_was_designed():
    events = [cell("DDDE", 123, 456, step=7, ranges=[1, 2, 3], speed=0, evilness=0.5, tint=0.25)]
    recording = art.simulate(*BARREN, "steps=9", events=events)
    assert recording.census["population"].tolist() == [0] * 7 + [1] * 3
    assert recording.frame(7).positions.tolist() == [[123, 456]]
    assert {name: values[0].tolist() for name, values in recording.individuals.items()} == {
        "arms": [0, 0, 0, 1],
        "ranges": [1, 2, 3],
        "hashcode": 67,
        "generation": 0,
        "tint": 0.25,
        "speed": 0,
        "evilness": 0.5,
    } | {"birth": 7, "death": -1, "parents": [-1, -1], "species": recording.world.species.index("DDDE")}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"events": [cell("DDD")]}, "events.0.design.arms"),
        ({"events": [cell("DDDD", ranges=[0, 0, 256])]}, "255"),
        ({"system": {"speed": [3, 1]}}, "slowest to fastest"),
        ({"system": {"founders": 30000}}, "raise system.most"),
        ({"system": {"food.start": 30000}}, "raise system.food.most"),
        ({"events": [{"kind": "set", "step": 1, "key": "system.size", "value": [99, 99]}]}, "cannot set"),
    ],
)
def test_bad_input_is_named(keys, message):
    with pytest.raises(PetriError, match=message):
        art.recipe_for("system=creatures", **keys)


@given(st.integers(0, 10**6), st.integers(1, 60), st.sampled_from([3, 40, 900]), st.booleans())
def test_the_grid_claims_what_a_search_of_every_pair_would(seed, count, side, mutual):
    random = np.random.default_rng(seed)
    things = random.integers(0, side, (count, 2)).astype(float)  # Whole numbers make ties.
    seekers = things if mutual else random.integers(-50, side + 50, (count, 2)).astype(float)
    ranges, selves = random.integers(0, 256, count).astype(float), np.arange(count)
    free, expected = set(range(count)), []
    for n in range(count):
        options = sorted((((things[m] - seekers[n]) ** 2).sum(), m) for m in free - {n})
        found = bool(options) and options[0][0] < ranges[n] ** 2 and (n in free or not mutual)
        expected.append(options[0][1] if found else -1)
        free -= {expected[-1], n if mutual and found else -1}
    assert claim_nearest(seekers, ranges, selves, things, mutual).tolist() == expected


def test_the_books_balance(busy):
    traits = busy.individuals
    for step, frame in zip(busy.steps, busy, strict=True):
        alive = (traits["birth"] <= step) & ((traits["death"] == -1) | (traits["death"] > step))
        assert np.array_equal(frame.ids, np.flatnonzero(alive))
        assert (frame.positions >= 0).all() and (frame.positions <= (700, 400)).all()
        counts = np.bincount(traits["hashcode"][frame.ids])
        food = (frame.fields["morsels"][:, 0] >= 0).sum()
        assert frame.census == {
            "population": alive.sum(),
            "food": food,
            "commonest_genome": counts.argmax(),
            "commonest_share": counts.max() / alive.sum(),
        }
    parents, born = traits["parents"][200:], traits["birth"][200:, None]
    assert len(parents) > 300 and (parents[:, 0] != parents[:, 1]).all()
    assert (traits["birth"][parents] + 150 < born).all()
    assert ((traits["death"][parents] == -1) | (traits["death"][parents] >= born)).all()
    assert np.array_equal(traits["generation"][200:], traits["generation"][parents].max(axis=1) + 1)


def test_a_recipe_keeps_its_fingerprint(busy):
    assert busy.fingerprint[:16] == "0359cece4f123681"


def test_populations_last_and_scarce_food_favours_eat_arms():
    def herd(rate):
        simulation = Simulation(art.recipe_for("system=creatures", f"system.food.rate={rate}"))
        for _ in range(8000):
            simulation.advance()
        return simulation.run.herd

    lean, rich = herd(3), herd(16)
    assert min(lean["generation"].mean(), rich["generation"].mean()) >= 20
    assert (lean["arms"] == 1).mean() > (rich["arms"] == 1).mean() + 0.04
