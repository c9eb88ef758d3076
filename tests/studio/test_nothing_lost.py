"""Nothing that was typed or played is lost, and nothing changes unasked."""

import asyncio
import json
from pathlib import Path

import pytest

import art
from art.compose.catalogue import Catalogue
from art.compose.overrides import read_overrides
from art.errors import PetriError
from art.export.provenance import read_provenance
from art.studio.dropped import work_in
from art.studio.editor import Editor
from art.studio.exports import Exports
from art.studio.faults import line_for
from art.studio.history import read_history
from art.studio.nursery import Candidate, Nursery
from art.studio.outputs import film_of, sheet_of
from art.studio.panels import describe
from art.studio.session import Session
from tests.helpers import PLAIN, SMALL
from tests.studio.test_session import do, run, session_of

RELEASED = Path(__file__).parents[1] / "permanence" / "format1"


def nudge(session):
    do(session, "press", kind="push", at=[0.5, 0.5], radius=0.2, strength=0.01)
    run(session, 1)
    do(session, "lift")


def stretch(session):
    recipe = session.settle().recipe
    return recipe.warmup, recipe.last_step


def test_the_recording_keeps_its_length_and_moves_only_to_hold_what_is_played():
    session = session_of(*PLAIN, "warmup=60", "steps=20", "every=2")
    do(session, "seek", step=150)
    assert stretch(session) == (60, 80)
    nudge(session)
    assert stretch(session) == (131, 151)
    do(session, "restart")
    nudge(session)
    for step, expected in ((9, (1, 9)), (40, (20, 40)), (70, (60, 80)), (5, (60, 80)), (99, (79, 99))):
        do(session, "seek", step=step)
        assert stretch(session) == expected


@pytest.mark.parametrize("speed", [1, 16])
def test_an_end_outlasts_replay_watching_and_an_earlier_gesture(speed):
    session = session_of(*PLAIN, "steps=20")
    nudge(session)
    run(session, 29)
    do(session, "end_here")
    ended = session.work.recipe
    do(session, "pace", speed=speed)
    do(session, "replay")
    run(session, 40)
    assert (session.live.number, session.playing) == (30, False)
    do(session, "pace", speed=1)
    do(session, "seek", step=90)
    assert session.settle().recipe == ended
    do(session, "seek", step=5)
    nudge(session)
    assert stretch(session) == (10, 30)
    do(session, "seek", step=50)
    nudge(session)
    assert stretch(session) == (31, 51)
    do(session, "undo")
    assert stretch(session) == (10, 30)


def test_gestures_outlast_a_change_to_the_species_unless_they_cannot():
    session = session_of(*PLAIN)
    run(session, 3)
    do(session, "set", key="system.friction", value=0.5)
    do(session, "place", at=[0.5, 0.5], radius=0.1, count=2, design={"species": "b"})
    played = session.work.played
    do(session, "set", key="species.0.count", value=30)
    run(session, 1)
    assert (session.work.played, len(session.live.simulation.run.frame().ids)) == (played, 142)
    do(session, "species", without=0)
    assert (session.work.played, session.work.base.system["friction"], session.notes) == (played[1:], 0.5, [])
    do(session, "species", without=0)
    assert session.work.played == [] and "Undo" in session.notes[0]


def test_a_watched_run_reopens_at_its_step():
    session = session_of(*PLAIN, "steps=5")
    run(session, 12)
    session.history().save(Path("session.json"))
    assert Session(session.editor, read_history(Path("session.json"))).live.position == 12


@pytest.mark.parametrize(
    ("until", "expected"), [(0, (4, 20)), (11, (4, 20)), (71, (4, 68)), (5000, (3800, 1200))]
)
def test_a_session_of_the_first_release_keeps_its_recording(until, expected):
    base = art.recipe_for(*PLAIN, "warmup=4", "steps=20", "every=2").plain() | {"format": 1}
    played = [{"kind": "set", "step": 3, "key": "system.friction", "value": 0.5}]
    moment = {"work": {"base": base, "kept": ["style"], "played": played, "until": until}, "step": until}
    Path("session.json").write_text(json.dumps({"format": 1, "past": [moment], "now": moment, "future": []}))
    session = Session(Editor(Catalogue()), read_history(Path("session.json")))
    recipe = session.settle().recipe
    assert (recipe.warmup, recipe.steps, recipe.events, len(session.past)) == (*expected, played, 1)


@pytest.mark.parametrize("piece", ["radiolaria", "descent"])
def test_a_style_or_palette_comes_back_as_it_was(piece):
    session = session_of(f"piece={piece}")
    before = session.work.recipe
    for style, palette in ((before.style["name"], before.palette["name"]), ("dots", "delft")):
        do(session, "layer", number=0, style=style)
        do(session, "choose", group="palette", name=palette)
    assert len(session.past) == 2
    do(session, "layer", number=0, style=before.style["name"])
    do(session, "choose", group="palette", name=before.palette["name"])
    assert session.work.recipe.artwork() == before.artwork()


def test_another_seed_keeps_the_view_the_time_and_the_paper_but_not_the_title():
    session = session_of(*SMALL, typed=read_overrides(SMALL))
    view = {"exposure": 0.5, "crop": [0.1, 0.2, 0.7, 0.9], "window": [0.5, 1]}
    for key, value in {"view": view, "view.follow": "o7", "steps": 12, "sheet.paper": "100x200mm"}.items():
        do(session, "set", key=key, value=value)
    for key in ("title", "number", "artist"):
        do(session, "set", key=f"sheet.{key}", value="A")
    do(session, "seed", text="9")
    expected = art.recipe_for(*SMALL, seed=9, steps=12, view=view | {"follow": "finest"})
    assert session.work.recipe.artwork() == expected.artwork()
    for command, arguments in (("choose", {"group": "piece", "name": "clusters"}), ("mutate", {})):
        do(session, "set", key="sheet.title", value="B")
        do(session, command, **arguments)
        sheet = sheet_of(session.work)
        assert (sheet.title, sheet.number, sheet.artist, sheet.paper.height) == (None, None, "A", 200)


def test_a_pieces_event_is_pointed_out_and_can_be_removed():
    session = session_of(*PLAIN, "events=[{kind:set,step:9,key:system.friction,value:0.9}]")
    run(session, 2)
    do(session, "set", key="system.friction", value=0.3)
    assert "system.friction again at step 9" in session.notes[0]
    assert [(one["number"], one["own"]) for one in describe(session)["events"]] == [(1, False), (0, True)]
    do(session, "seek", step=12)
    do(session, "remove_event", number=0)
    run(session, 1)
    assert (session.live.number, session.live.simulation.system.system.friction) == (12, 0.3)


def test_a_dropped_file_brings_its_sheet_or_film_and_a_piece_its_seeds():
    editor = Editor(Catalogue())
    still, loop = (work_in(editor, RELEASED / name, name, Path()) for name in ("captioned.tif", "loop.gif"))
    sheet, film = (read_provenance(RELEASED / name).output for name in ("captioned.tif", "loop.gif"))
    assert sheet["title"] and sheet_of(still).fit == "loose"
    assert all(sheet_of(still).plain()[key] == sheet[key] for key in ("title", "paper", "size", "margin"))
    assert (film_of(loop).seconds, film_of(loop).size) == (film["seconds"], film["size"])
    piece = work_in(editor, RELEASED / "piece.yaml", "piece.yaml", Path())
    assert editor.reseeded(piece, "5").recipe == art.recipe_for(piece=RELEASED / "piece.yaml", seed=5)
    Path("file").write_text("stepz: 3\n")
    with pytest.raises(PetriError, match=r"^mine\.yaml: a piece cannot set stepz"):
        work_in(editor, Path("file"), "mine.yaml", Path())


@pytest.mark.parametrize(
    ("key", "value", "kind", "suffix", "said"),
    [
        ("sheet.transparent", True, "still", "jpg", "transparent ground. Choose the format .png"),
        ("sheet.size", 70000, "still", "jpg", "Lower size or dpi."),
        ("film.size", "301x200", "loop", "mp4", "Use size 302x200."),
        ("film.codec", "h265", "loop", "gif", "cannot go in a .gif. Choose the format .mp4"),
    ],
)
def test_an_impossible_export_is_refused_at_once_in_the_pages_words(key, value, kind, suffix, said):
    session = session_of(*PLAIN)
    do(session, "set", key=key, value=value)
    with pytest.raises(PetriError) as refusal:
        Exports(Path(), 1).prepare(session.work, kind, suffix, {})
    assert said in line_for(refusal.value) and "=" not in line_for(refusal.value)


def test_a_picked_seedling_grows_after_stop(monkeypatch):
    async def stopped():
        nursery, work = Nursery(1), session_of(*PLAIN, "steps=2", "style=dots").work
        monkeypatch.setattr(nursery.worker, "run", asyncio.to_thread)
        nursery.fill([Candidate(work, "left"), Candidate(work, "picked", picked=True)])
        nursery.drop_unpainted()
        await nursery._growing
        return nursery.describe()

    assert [(one["label"], one["ready"]) for one in asyncio.run(stopped())] == [("picked", True)]
