import random
from dataclasses import replace
from pathlib import Path

import pytest

import art
from art.compose.catalogue import Catalogue
from art.compose.overrides import read_overrides
from art.errors import PetriError
from art.recording import Recording, Step, write
from art.sim.cache import record
from art.studio.editor import Editor
from art.studio.history import History, Moment, read_history
from art.studio.live import Live
from art.studio.panels import describe, menus
from art.studio.session import Session
from art.studio.work import Work
from tests.helpers import HERD, PLAIN, SMALL

SYSTEMS = {
    "particle_life": (
        (*SMALL, "rules.mutation={chance:0.5,strength:0.1,radius:0.1}"),
        ("rules.radius.0.1", 0.05, 0.3),
        {"species": "b"},
    ),
    "clusters": (("piece=clusters",), ("rules.matrix.1.0", -3, 3), {"species": "red"}),
    "microbes": (
        ("piece=_bare", "system=microbes", "system.size=[64,64]"),
        ("system.costs.upkeep", 0.1, 0.9),
        {"genome": [], "energy": 40},
    ),
    "creatures": (
        (*HERD, "system.founders=80"),
        ("system.agility", 0.01, 0.9),
        {"arms": ["eat", "eat", "damage", "reproduce"]},
    ),
}


def session_of(*overrides, typed=None):
    now = Moment(work=Work(base=art.recipe_for(*overrides), typed=typed), step=0)
    return Session(Editor(Catalogue()), History(past=[], now=now, future=[]))


def do(session, name, /, **arguments):
    session.do(name, arguments)


def run(session, ticks):
    for _ in range(ticks):
        session.tick()


@pytest.fixture
def watched(monkeypatch):
    """Each live run keeps every step that it takes, with its frame, in `seen`."""
    advance = Live.advance

    def watching(live):
        run = live.simulation.run
        if live.number == 0:
            live.seen = [Step(0, run.founders, frame=run.frame())]
        live.seen.append(replace(advance(live), frame=run.frame()))
        return live.seen[-1]

    monkeypatch.setattr(Live, "advance", watching)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(2))
def test_any_performance_replays_as_it_was_seen(system, seed, watched):
    overrides, (key, low, high), design = SYSTEMS[system]
    session, chance = session_of(*overrides, "steps=5", "every=1"), random.Random(seed)
    size = session.live.world.size

    def spot():
        return [side * chance.uniform(0.3, 0.7) for side in size]

    def stroke():
        kind = chance.choice(["push", "pull", "stir"])
        do(session, "press", kind=kind, at=spot(), radius=size[0] / 2, strength=0.02)
        for _ in range(chance.randrange(4)):
            do(session, "drag", at=spot())
            run(session, chance.randrange(3))

    acts = [
        stroke,
        lambda: do(
            session, "set", key=key, value=chance.uniform(low, high), gesture=chance.choice(["", "a"])
        ),
        lambda: do(session, "place", at=spot(), radius=size[0] / 9, count=3, design=design),
    ]
    moves = [
        lambda: run(session, chance.randrange(1, 5)),
        lambda: do(session, chance.choice(["undo", "undo", "redo"])),
        lambda: do(session, "seek", step=chance.randrange(session.live.position + 3)),
        lambda: do(session, "set", key="view.exposure", value=chance.random()),
    ]
    for _ in range(40):
        chance.choice([*acts, *moves, moves[0]])()
    for act in acts:
        act()
    recipe = session.settle().recipe
    session.live.target = recipe.last_step
    session.live.catch_up()

    seen = [step if step.number >= recipe.warmup else replace(step, frame=None) for step in session.live.seen]
    write(Path("seen"), recipe, session.live.world, seen)
    assert {"set", "spawn"} < {event["kind"] for event in session.work.played}
    assert Recording(Path("seen")).fingerprint == record(recipe).fingerprint
    assert record(recipe).fingerprint != record(recipe.model_copy(update={"events": []})).fingerprint


def test_a_drag_is_one_undo_and_goes_back_to_when_it_began():
    session = session_of(*PLAIN)
    run(session, 5)
    for value in (0.1, 0.2, 0.3):
        do(session, "set", key="rules.matrix.0.1", value=value, gesture="drag")
        run(session, 2)
    assert [event["step"] for event in session.work.played] == [6, 8, 10]
    do(session, "undo")
    assert (session.work.played, session.live.position, session.past) == ([], 5, [])
    do(session, "redo")
    assert (describe(session)["values"]["rules"]["matrix"][0][1], session.live.position) == (0.3, 11)


def test_a_look_or_its_undo_leaves_the_run_alone():
    session = session_of(*PLAIN)
    run(session, 3)
    live, key = session.live, describe(session)["keys"]["recording"]
    do(session, "layer", number=0, style="ink")
    run(session, 3)
    assert describe(session)["keys"]["recording"] == key
    do(session, "undo")
    assert (session.live, live.number, session.work.base.style["name"]) == (live, 6, "glow")


def test_a_restart_keeps_the_values_set_by_hand():
    session = session_of(*PLAIN)
    run(session, 3)
    do(session, "set", key="system.friction", value="0.5")
    do(session, "press", kind="push", at=[0.5, 0.5], radius=0.2, strength=0.1)
    do(session, "restart")
    recipe = session.work.recipe
    assert (recipe.system["friction"], recipe.events, session.live.number) == (0.5, [], 0)
    assert "Undo brings them back" in session.notes[0]


def test_the_hand_does_not_wait_long_for_a_far_step():
    session = session_of(*PLAIN)
    do(session, "seek", step=9_000_000)
    with pytest.raises(PetriError, match="on its way to step 9,000,000"):
        do(session, "shuffle")
    do(session, "seek", step=3)
    do(session, "shuffle")
    assert [event["step"] for event in session.work.played] == [4]


def test_species_come_and_go_with_their_rules():
    session = session_of(*PLAIN, "rules.matrix=[[1,2,3],[4,5,6],[7,8,9]]")
    do(session, "species", without=1)
    assert session.work.base.rules["matrix"] == [[1, 3], [7, 9]]
    do(session, "species")
    assert [row[:2] for row in session.work.base.rules["matrix"][:2]] == [[1, 3], [7, 9]]
    assert session.live.world.species == ["a", "c", "species 3"]


def test_a_seed_is_the_pieces_until_the_work_is_edited():
    session = session_of(*SMALL, typed=read_overrides(SMALL))
    do(session, "seed", text="007")
    assert session.work.recipe == art.recipe_for(*SMALL, seed="007")
    do(session, "layer", number=0, style="dots")
    do(session, "randomise")
    drawn = art.recipe_for(*SMALL, seed=session.work.base.seed)
    assert (session.work.base.rules, session.work.base.style["name"]) == (drawn.rules, "dots")
    assert "style" in drawn.choices and "style" not in session.work.base.choices
    do(session, "set", key="start.lobes", value=0.123)
    do(session, "seed", text="8")
    assert (session.work.base.seed, session.work.base.start["lobes"]) == ("8", 0.123)
    assert "start.lobes" not in session.work.base.choices


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_system_mutates_and_comes_back(system):
    session = session_of(*SYSTEMS[system][0])
    before = session.work.recipe
    do(session, "mutate")
    assert session.work.recipe.simulation() != before.simulation()
    do(session, "undo")
    assert session.work.recipe == before


def test_a_rule_preset_replaces_the_matrix():
    session = session_of(*PLAIN)
    do(session, "choose", group="rules", name="zero")
    assert session.work.base.rules["matrix"] == [[0] * 3] * 3


@pytest.mark.parametrize(
    ("name", "arguments", "said"),
    [
        ("set", {"key": "system.friction", "value": 7}, "less than or equal to 1"),
        ("set", {"key": "rules.matrix.9.9", "value": 1}, "does not exist"),
        ("set", {"key": "style.width", "value": "${oc.env:HOME}"}, "should be a number"),
        ("set", {"key": "recipe", "value": "mine.yaml"}, "cannot set recipe"),
        ("set", {"key": "mask", "value": "mine.yaml"}, "cannot set mask"),
        ("set", {"key": "style.name", "value": "mine.yaml"}, "Unknown style"),
        ("set", {"key": "palette", "value": "mine.yaml"}, "must hold keys"),
        ("set", {"key": "species.0.count", "value": 19_000_000}, "the studio plays up to"),
        ("choose", {"group": "piece", "name": "mine.yaml"}, "Unknown piece"),
        ("choose", {"group": "recipe", "name": "mine.yaml"}, "cannot choose"),
        ("place", {"at": [0, 0], "radius": 1, "count": 1, "design": {"species": "z"}}, "cannot be 'z'"),
        ("open", {}, "no command"),
    ],
)
def test_a_refusal_changes_nothing(name, arguments, said):
    Path("mine.yaml").write_text("steps: 3\n")
    session = session_of(*PLAIN)
    run(session, 2)
    before = session.history()
    with pytest.raises(PetriError, match=said):
        session.do(name, arguments)
    assert session.history() == before


def test_a_session_is_read_back_and_a_damaged_one_is_kept():
    session, path = session_of(*PLAIN), Path("session.json")
    run(session, 4)
    do(session, "shuffle")
    session.history().save(path)
    assert read_history(path) == session.history()
    path.write_text("{")
    assert read_history(path) is None
    assert [kept.read_text() for kept in Path().glob("session-unreadable-*")] == ["{"]


def test_swatches_are_the_palettes_that_the_command_line_gives():
    listed = {palette["name"]: palette for palette in menus(Catalogue())["palette"]}
    assert list(listed) == Catalogue().names("palette")
    assert listed["ember"] == art.recipe_for(*PLAIN, "palette=ember").palette
