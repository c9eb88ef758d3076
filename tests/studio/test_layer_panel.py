from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import art
from art.compose.catalogue import Catalogue
from art.studio.editor import Editor
from art.studio.history import History, Moment, read_history
from art.studio.work import Work
from tests.helpers import SMALL
from tests.studio.test_page import changing_the_proof, enter, settled


@pytest.mark.slow
def test_layers_are_added_set_reordered_and_removed(studio, page):
    page.goto(studio(*SMALL, "style=ink").url + "#darkroom")
    expect(page.locator("#proof")).to_have_attribute("data-quality", "fine")
    changing_the_proof(page, lambda: page.click("text=Add a layer"))
    enter(page, "[data-key='style.1.opacity'] .exact", "0.5")
    page.click(".drawn >> text=b")
    page.click(".styles >> text=lines")
    page.click("[aria-label='Lower layer 1']")
    page.click("summary:text-is('Ground')")
    page.select_option("[data-key='ground.texture'] select", "rag")
    values = settled(page)["values"]
    layers = [(one["name"], one["opacity"], one["species"]) for one in values["style"]]
    assert layers == [("lines", 0.5, ["a", "c"]), ("ink", 1, None)] and values["ground"]["texture"] == "rag"
    page.click("[aria-label='Remove layer 1']")
    assert settled(page)["values"]["style"]["name"] == "lines"


def test_a_species_that_a_layer_draws_can_be_removed():
    work = Work(base=art.recipe_for(*SMALL, "style=[ink,dots]", "style.0.species=[a,b]", "style.1.species=a"))
    styles = Editor(Catalogue()).with_species(work, without=0).base.styles
    assert [style.get("species") for style in styles] == [["b"], None]


def test_a_session_holds_its_background_once():
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (200, 200, 3), np.uint8)).save("a.png")
    moment = Moment(work=Work(base=art.recipe_for(*SMALL, "background=a.png")), step=0)
    history, path = History(past=[moment] * 9, now=moment, future=[]), Path("session.json")
    history.save(path)
    assert path.stat().st_size < 2 * len(moment.work.base.ground["picture"])
    assert read_history(path) == history
