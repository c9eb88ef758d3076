import io
import re

import numpy as np
from PIL import Image
from playwright.sync_api import expect

import art
from art.export.provenance import read_provenance
from art.products.later_keys import whole_recipe
from art.studio.darkroom import paint_proof
from tests.helpers import PLAIN, SMALL

STATE = "import('/static/link.js').then((link) => link.state)"


def drag(page, selector, start, end):
    page.locator(selector).scroll_into_view_if_needed()
    box = page.locator(selector).bounding_box()
    start, end = ((box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in (start, end))
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=5)
    page.mouse.up()


def enter(page, selector, text):
    page.fill(selector, text)
    page.press(selector, "Enter")


def settled(page):
    """The studio's state, once it has done all that was asked."""
    page.evaluate(
        "import('/static/link.js').then(async (link) => await link.ask('lift') && link.ask('lift'))"
    )
    return page.evaluate(STATE)


def order(page, kind, **settings):
    """Order an export, and return its line in the tray."""
    number = page.locator("#exports li").count()
    page.click("#export")
    page.click(f"#products >> text={kind}")
    for key, text in settings.items():
        enter(page, f"#order [data-key$={key}] input[type=text]", text)
    page.evaluate("document.querySelector('#order details')?.setAttribute('open', '')")
    expect(page.locator("#make")).to_be_in_viewport(ratio=1)
    page.click("#make")
    expect(page.locator("#press")).to_be_hidden()
    return page.locator("#exports li").nth(number)


def exported(page, opened, kind, **settings):
    line = order(page, kind, **settings)
    expect(line).to_have_attribute("data-state", re.compile("done|failed"))
    assert line.get_attribute("data-state") == "done", line.inner_text()
    return opened.folder / line.locator("a").text_content()


def changing_the_proof(page, act):
    before = page.get_attribute("#proof", "src") or ""
    act()
    expect(page.locator("#proof")).not_to_have_attribute("src", before)
    settled(page)
    expect(page.locator("#easel")).to_have_attribute("aria-busy", "false")
    assert page.get_attribute("#proof", "data-quality") == "fine"


def test_a_hand_played_run_replays_from_the_command_line(studio, page, petri_here, empty_cache):
    opened = studio(*SMALL)
    page.goto(opened.url)
    expect(page.locator("#count")).not_to_have_text("0")
    page.click(".tools >> text=push")
    drag(page, "#dish", (0.4, 0.4), (0.6, 0.5))
    page.click("[aria-label=Pause]")
    drag(page, "[aria-label='a toward b']", (0.5, 0.9), (0.5, 0))
    page.click("#step")
    page.click("[aria-label='c toward a']")
    enter(page, "#pair", "-0.4321")
    page.click(".tools >> text=place")
    page.select_option("#design select", "b")
    page.click("#dish")
    page.click(".tools >> text=stir")
    drag(page, "#dish", (0.5, 0.3), (0.6, 0.6))
    page.click("#undo")
    enter(page, "[data-key='system.friction'] .exact", "9")
    expect(page.locator("#message")).to_contain_text("less than or equal to 1")
    before = settled(page)

    page.reload()
    expect(page.locator("[aria-label='c toward a']")).to_have_text("\u2212.43")
    assert settled(page)["run"] == before["run"]
    saved = exported(page, opened, "recipe")
    events = read_provenance(saved).recipe.events
    assert [event["kind"] for event in events] == ["push", "set", "set", "spawn"]
    assert (events[2]["value"], events[3]["design"]) == ("-0.4321", {"species": "b"})
    changing_the_proof(page, lambda: page.click("nav >> text=Darkroom"))
    shown = page.inner_text("#fingerprint")
    opened.close()
    empty_cache()
    assert len(shown) == 12 and shown in petri_here("simulate", f"recipe={saved}", "out=again").stdout

    expect(page.locator("#veil")).to_be_visible()
    studio(port=opened.port)  # The page takes up its line again by itself.
    expect(page.locator("#veil")).to_be_hidden()
    expect(page.locator("#fingerprint")).to_have_text(shown)
    expect(page.locator("#print")).not_to_have_class(re.compile("outdated"))
    expect(page.locator("#redo")).to_be_enabled()
    assert settled(page)["values"] == before["values"]


def test_the_darkroom_develops_and_exports_without_simulating_again(studio, page, empty_cache):
    recordings, opened = empty_cache(), studio(*SMALL, "style=glow")
    page.goto(opened.url + "#darkroom")
    expect(page.locator("#proof")).to_have_attribute("data-quality", "fine")
    changing_the_proof(page, lambda: page.click(".styles >> text=ink"))
    changing_the_proof(page, lambda: page.click(".palettes >> text=delft"))
    changing_the_proof(page, lambda: enter(page, "[data-key='view.exposure'] .exact", "0.5"))
    changing_the_proof(page, lambda: drag(page, "#scrub", (1.005, 0.5), (0.6, 0.5)))
    page.click("#cropping")
    drag(page, "#cropper", (0.2, 0.3), (0.8, 0.6))
    settled(page)
    changing_the_proof(page, lambda: page.click("#cropping"))

    still = exported(page, opened, "still", size="200")
    recipe = read_provenance(still).recipe
    assert (recipe.style["name"], recipe.palette["name"], recipe.view["exposure"]) == ("ink", "delft", 0.5)
    assert np.allclose(
        [*recipe.view["crop"], *recipe.view["window"]], [0.2, 0.3, 0.8, 0.6, 0, 0.6], atol=0.02
    )
    proof, printed = (
        np.asarray(Image.open(file), float)
        for file in (io.BytesIO(paint_proof(recipe, 200, 200, False).picture), still)
    )
    assert np.abs(proof - printed).mean() < 3 < printed.std()
    assert len(list(recordings.iterdir())) == 1

    line = order(page, "loop", size="64", seconds="3000")
    expect(line).to_contain_text("filming")
    line.locator("text=Cancel").click()
    expect(line).to_contain_text("cancelled")
    loop = exported(page, opened, "loop", size="64", seconds="0.3")
    assert {path.name for path in opened.folder.iterdir()} == {".lock", "session.json", still.name, loop.name}

    enter(page, "#seed", "other")
    expect(page).to_have_title(re.compile("other"))
    drop = """(bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "<b>loop</b>.mp4"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
    }"""
    page.evaluate(drop, list(loop.read_bytes()))
    expect(page.locator("#message")).to_contain_text("Opened <b>loop</b>.mp4.")
    opened_values, whole = settled(page)["values"], whole_recipe(recipe)
    assert all(opened_values[key] == whole[key] for key in whole.keys() - {"events", "choices", "ground"})


def test_every_system_plays_with_controls_of_its_own(studio, page):
    page.goto(studio("piece=clusters").url)
    expect(page.locator("#dish")).to_have_attribute("data-count", "200")
    page.click("[aria-label=Pause]")
    page.click(".tools >> text=place")
    enter(page, "#brush [data-key=count] .exact", "7")
    for system, small, key in (
        ("microbes", {"system.size": [64, 64]}, "system.mutation"),
        ("creatures", {"system.founders": 50}, "system.agility"),
    ):
        recipe = art.recipe_for("piece=_bare", f"system={system}", **small)
        file = {"name": "a.json", "mimeType": "text/plain", "buffer": recipe.model_dump_json().encode()}
        page.set_input_files("#file", file)
        expect(page.locator("#census")).to_contain_text("food")
        expect(page.locator(f"#bench [data-key='{key}']")).to_be_visible()
        if system == "creatures":
            page.select_option("#design select >> nth=0", "eat")
            page.select_option("#design select >> nth=3", "damage")
        expect(page.locator("#count")).to_have_text("0")
        page.click("#dish")
        expect(page.locator("#count")).to_have_text("1")
        enter(page, f"#bench [data-key='{key}'] .exact", "0.25")
        assert settled(page)["run"]["played"] == 2
    expect(page.locator("#dish")).to_have_attribute("data-count", "57")
    page.click("#replay")
    expect(page.locator("[aria-label=Pause]")).to_be_visible()


def test_the_nursery_grows_neighbours_to_pick_and_breed(studio, page):
    opened = studio(*PLAIN, "steps=20", "seed=41", "style=dots")
    page.goto(opened.url + "#nursery")
    expect(page.locator("#candidates img")).to_have_count(8)
    page.click("[aria-label='Pick seed 43']")
    page.click("[aria-label='Pick seed 45']")
    page.reload()
    expect(page.locator(".candidate[aria-pressed=true]")).to_have_count(2)
    page.click("figure:has-text('seed 43') >> text=Open")
    expect(page.locator("#seed")).to_have_value("43")
    expected = art.recipe_for(*PLAIN, "steps=20", "seed=43", "style=dots")
    assert art.recipe_for(recipe=exported(page, opened, "recipe")) == expected

    page.click("nav >> text=Nursery")
    page.click("#breed")
    expect(page.locator("figure:has-text('cross') img")).to_have_count(8)
    assert page.locator("#candidates figure").count() == 10
    page.click("figure:has-text('cross 1') >> text=Open")
    child = settled(page)["values"]
    assert child["seed"] == "43" and child["rules"]["matrix"] != expected.rules["matrix"]
    piece = exported(page, opened, "piece", variation="0.01")
    sibling = art.recipe_for(piece=str(piece), seed="any")
    assert 0 < np.abs(np.subtract(sibling.rules["matrix"], child["rules"]["matrix"])).max() < 0.05
