"""What 0.1.0 stored still means the same after keys are added or renamed."""

import json
import shutil
from pathlib import Path

import pytest

import art
from art import recipe as recipes
from art.compose.catalogue import Catalogue
from art.compose.plan import plan
from art.compose.root_config import root_config
from art.draw.style import style_named
from art.export.provenance import read_provenance
from art.export.sheet import Sheet
from art.params import Params, param, parse, with_before
from art.products.loop.settings import FilmSettings
from art.recipe import digest, read_recipe
from art.sim.events import KINDS
from art.studio.history import read_history

SPECIMENS = Path(__file__).with_name("format1")
RELEASED = json.loads((SPECIMENS / "defaults.json").read_text())
MEND = "A key added to a released model needs param(..., before=VALUE), and that value in conf/."


class Fin(Params):
    rays: int = param("Rays.")
    curl: float = param("Curl.", before=0)


class Fish(Params):
    fins: list[Fin]
    tail: Fin | None = param("Tail.", before={"rays": 3})
    bands: list[int] = param("Bands.", before=[])


def test_later_keys_are_filled_in_and_left_out_again_at_any_depth():
    old = {"fins": [{"rays": 5}]}
    whole = {"fins": [{"rays": 5, "curl": 0}], "tail": {"rays": 3, "curl": 0}, "bands": []}
    assert parse(Fish, old).plain() == with_before(Fish, old) == whole
    assert parse(Fish, whole).stored() == old
    new = {"fins": [{"rays": 5, "curl": 0.5}], "tail": None}
    assert parse(Fish, new).stored() == new
    with pytest.raises(art.PetriError, match=r"fins\.0\.rays is missing"):
        parse(Fish, {"fins": [{"curl": 1}]})


@pytest.fixture
def added(monkeypatch):
    """The specimens' style gains a key, whose default is not what old files meant."""
    name = read_provenance(SPECIMENS / "still.png").recipe.style["name"]

    class Later(style_named(name)):
        hidden: bool = param("Whether to draw nothing.", before=False)

        def layers(self, scene):
            return super().layers(scene)[: 0 if self.hidden else None]

    monkeypatch.setattr(f"art.styles.{name}.STYLE", Later)


def test_an_added_key_changes_no_stored_work_and_can_be_set(added):
    stored = read_provenance(SPECIMENS / "still.png").recipe
    assert art.recipe_for(recipe=SPECIMENS / "still.png") == stored
    assert art.verify(SPECIMENS / "still.png") and art.verify(SPECIMENS / "recording")
    changed = art.recipe_for("style.hidden=true", recipe=stored)
    assert changed.style["hidden"] is True and changed.artwork() != stored.artwork()
    assert art.recipe_for("style.hidden=false", recipe=changed) == stored


@pytest.mark.slow
def test_an_edition_grows_after_a_key_is_added(added):
    shutil.copytree(SPECIMENS / "edition", "edition")
    first = Path("edition/works/0001-1.png")
    made = first.stat().st_mtime_ns
    words = f"recipe={SPECIMENS / 'recipe.yaml'}", "seeds=1..3", "size=48", "workers=1"
    assert len(art.edition(*words, out="edition").works) == 3 and first.stat().st_mtime_ns == made


def test_a_stored_setting_gets_its_before_and_a_new_work_the_default(monkeypatch):
    class Later(Sheet):
        deckle: int = param("Deckle.", before=0)

    defaults = root_config() | {"deckle": 4}
    monkeypatch.setattr("art.compose.basis.root_config", lambda: dict(defaults))
    for name, deckle in (("still.png", 0), ("loop.mp4", 4), ("recipe.yaml", 4)):
        assert plan({}, Later, Catalogue(), read_provenance(SPECIMENS / name)).settings.deckle == deckle


def test_a_work_keeps_the_digest_that_its_release_gave_it():
    old = json.loads((SPECIMENS / "edition/recipes/0001-1.json").read_text())["recipe"]
    recipe = art.recipe_for(recipe=read_recipe(old))
    assert (old["format"], recipe.format) == (1, 2)
    assert digest(recipe.artwork()) == digest({key: old[key] for key in old.keys() - {"piece", "choices"}})


def test_a_rename_reaches_a_recipe_inside_a_session(monkeypatch):
    old = RELEASED["systems"]["particle_life"]
    renamed = {"stride" if key == "every" else key: value for key, value in old.items()}
    now = {"work": {"base": renamed}, "step": 0}
    Path("session.json").write_text(json.dumps({"format": 1, "past": [], "now": now, "future": []}))
    expected = read_recipe(old)
    monkeypatch.setitem(
        recipes.MIGRATIONS, 1, lambda data: {key.replace("stride", "every"): data[key] for key in data}
    )
    assert read_history(Path("session.json")).now.work.base == expected


def test_a_piece_that_a_release_wrote_keeps_its_artwork():
    written = art.recipe_for(piece=SPECIMENS / "piece.yaml")
    assert written.artwork() == art.recipe_for(recipe=SPECIMENS / "recipe.yaml").artwork()


@pytest.mark.parametrize("name", RELEASED["styles"])
def test_a_released_style_gains_only_keys_with_a_before(name):
    """Users' pieces rest on the defaults, so those must mean what they did too."""
    assert art.recipe_for("piece=_bare", f"style={name}").style == RELEASED["styles"][name], MEND


@pytest.mark.parametrize("name", RELEASED["systems"])
def test_a_released_system_view_or_palette_gains_only_keys_with_a_before(name):
    assert art.recipe_for("piece=_bare", f"system={name}") == read_recipe(RELEASED["systems"][name]), MEND


def test_released_settings_and_events_gain_only_keys_with_a_before():
    stored = [(Sheet, RELEASED["still"]), (FilmSettings, RELEASED["loop"])]
    for model, keys in (*stored, *((KINDS[kind], keys) for kind, keys in RELEASED["events"].items())):
        assert {key for key, field in model.model_fields.items() if field.is_required()} <= {*keys}, MEND
