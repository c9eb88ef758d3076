"""A user's flows, in one studio and one page."""

import base64
import io
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import art
from art.export.provenance import read_provenance
from art.organisms import find
from tests.helpers import HERD, PLAIN
from tests.studio.test_discovery import PAIR
from tests.studio.test_page import changing_the_proof, drag, enter, exported, settled

pytestmark = pytest.mark.slow
VIEW = "import('/static/camera.js').then(({camera}) => camera.view)"


def ask(page, command, **details):
    script = (
        "([command, details]) => import('/static/link.js').then((link) => link.attempt(command, details))"
    )
    assert page.evaluate(script, [command, details]) is None


def drop(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})
    expect(page.locator("#message")).to_contain_text(f"Opened {name}.")


@pytest.fixture
def begin(shared, request):
    """Call it with overrides to open that work, paused at a step, in a room."""
    _, page = shared

    def open_work(*overrides, room="Dish", step=3):
        page.click("nav >> text=Dish")
        ask(page, "play", on=False)
        drop(page, f"{request.node.name}.json", art.recipe_for(*overrides).model_dump_json().encode())
        ask(page, "seek", step=step)
        expect(page.locator("#count")).to_have_text(str(step))
        page.click(f"nav >> text={room}")
        return page

    return open_work


def shown_proof(page):
    script = """() => {
        const canvas = document.createElement("canvas"), proof = document.getElementById("proof");
        Object.assign(canvas, {width: proof.naturalWidth, height: proof.naturalHeight});
        canvas.getContext("2d").drawImage(proof, 0, 0);
        return canvas.toDataURL().split(",")[1];
    }"""
    return Image.open(io.BytesIO(base64.b64decode(page.evaluate(script)))).convert("RGB")


def test_what_is_typed_at_a_cell_goes_to_that_cell(begin):
    page = begin(*PLAIN, "steps=9", "style=dots")
    page.click("[aria-label='a toward b']")
    page.keyboard.type("0.34\n")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("-.41")
    page.click("[aria-label='b toward a']")
    page.click(".tabs >> text=radius")
    page.fill("#pair", "0.004")
    page.click("[aria-label='c toward c']")
    expect(page.locator("[aria-label='b toward a']")).to_have_text(".004")
    state = settled(page)
    assert state["values"]["rules"]["matrix"][0][1:] == [0.34, -0.41] and state["run"]["played"] == 3
    assert page.get_attribute("#dish", "data-tool") == "look" and page.inner_text("#count") == "3"
    expect(page.locator(".curve .forth")).to_have_count(1)
    page.click("#marks button >> nth=-1")
    page.keyboard.press("Enter")
    expect(page.locator(".event")).to_have_count(2)


def test_a_cropped_proof_on_paper_is_its_export(begin, shared):
    page = begin(*PLAIN, "steps=30", "style=lines", "style.pen=0.004", "view.zoom=2", room="Darkroom")
    changing_the_proof(page, lambda: page.click("#cropping"))
    whole = shown_proof(page)
    drag(page, "#cropper", (0.1, 0.35), (0.7, 0.65))
    settled(page)
    changing_the_proof(page, lambda: page.click("#cropping"))

    def difference(one, other):
        one, other = (np.asarray(it.resize((120, 80), Image.Resampling.BOX), float) for it in (one, other))
        return np.abs(one - other).mean() / np.abs(other - other[::-1, ::-1]).mean()

    assert (
        difference(shown_proof(page), whole.crop([*np.multiply((0.1, 0.35, 0.7, 0.65), whole.size * 2)]))
        < 0.35
    )
    page.click("#panels >> text=sheet")
    page.select_option("#output [data-key='sheet.paper'] select", "a6")
    enter(page, "#output [data-key='sheet.dpi'] .exact", "150")
    enter(page, "#output [data-key='sheet.border'] input", "#b0c0d0")
    settled(page)
    changing_the_proof(page, lambda: enter(page, "#output [data-key='sheet.title'] input", "Wake of the day"))
    printed = Image.open(exported(page, shared[0], "still")).convert("RGB")
    proof = shown_proof(page)
    assert printed.size == (874, 620) and page.inner_text("#pixels") == "874 \u00d7 620 px"
    assert abs(proof.width / proof.height - 874 / 620) < 0.01 and difference(proof, printed) < 0.1
    page.click("#panels >> text=look")


def test_an_order_is_checked_in_its_dialog_and_made_once(begin, shared):
    page = begin(*PLAIN, "steps=4", "style=dots")
    before = page.locator("#exports li").count()
    page.click("#export")
    page.click("#order summary")
    page.check("#order [data-key='sheet.transparent'] input")
    page.select_option("#order [data-key=suffix] select", "jpg")
    page.click("#make")
    expect(page.locator("#refusal")).to_contain_text("Choose the format .png")
    page.select_option("#order [data-key=suffix] select", "png")
    page.fill("#order [data-key='sheet.size'] input", "huge")
    page.click("#make")
    expect(page.locator("#refusal")).to_contain_text("not a size")
    page.fill("#order [data-key='sheet.size'] input", "1,020")
    page.dblclick("#make")
    expect(page.locator("#press")).to_be_hidden()
    line = page.locator("#exports li").nth(before)
    expect(line).to_have_attribute("data-state", "done")
    assert page.locator("#exports li").count() == before + 1
    assert read_provenance(shared[0].folder / line.locator("a").inner_text()).output["size"] == [1020]
    assert line.bounding_box()["y"] >= sum(
        page.locator("#dish-room").bounding_box()[key] for key in ("y", "height")
    )


def test_an_organism_is_clicked_followed_and_opened_as_a_loop(begin):
    page = begin(*PAIR, step=60)
    expect(page.locator("#preview img")).to_have_attribute("src", re.compile("blob"))
    framed = page.evaluate(VIEW)
    page.click("#closer")
    drag(page, "#dish", (0.5, 0.5), (0.75, 0.5))
    page.wait_for_function(f"async () => (await {VIEW})[2] < {framed[2] / 1.4}")
    page.click("#fit")
    page.wait_for_function(f"async () => Math.abs((await {VIEW})[0] - {framed[0]}) < 1e-6")
    _, second, *_ = sorted(find(art.simulate(*PAIR, "steps=60"), range(60, 61)), key=lambda one: -one.count)
    view, dish = np.array(page.evaluate(VIEW)), page.locator("#dish").bounding_box()
    x, y = (second.positions[0] - view[:2]) / view[2:] * (dish["width"], dish["height"])
    page.click("#dish", position={"x": x, "y": y})
    expect(page.locator("#organism")).to_contain_text(f"members{second.count}organs")
    ask(page, "set", key="film.seconds", value=0.2)
    with page.expect_response(lambda response: response.headers.get("content-type") == "image/webp"):
        page.click("#organism >> text=Loop")
    assert settled(page)["values"]["view"]["follow"].startswith("o")
    page.click("#motion >> text=still")


def test_an_encoding_is_edited_and_a_refusal_goes_with_its_style(begin):
    page = begin(*PLAIN, "steps=9", "style=dots", room="Darkroom")
    changing_the_proof(page, lambda: page.select_option("[data-key='style.colour_by'] select", "speed"))
    changing_the_proof(page, lambda: page.click("[aria-label='Add a colour']"))
    assert len(settled(page)["values"]["style"]["colour_ramp"]) == 2
    page.click(".styles >> text=bodies")
    expect(page.locator("#developing:not(.busy), #message.fault").filter(has_text="creatures")).to_have_count(
        1
    )
    changing_the_proof(page, lambda: page.click(".styles >> text=dots"))
    expect(page.locator("#developing")).to_be_empty()
    assert settled(page)["values"]["style"]["colour_by"] == "speed"


def test_a_body_plan_is_placed_again(begin):
    page = begin(*HERD, "system.founders=40", "steps=4", "style=dots")
    expect(page.locator("#kinds b").first).to_have_text(re.compile("^[DER]{4}$"))
    page.hover("#kinds li")
    plan = page.inner_text("#kinds b")
    page.click("#kinds button")
    page.click("#dish")
    expect(page.locator("#count")).to_have_text("4")
    assert (
        "".join(
            sorted(
                arm[0].upper()
                for arm in page.eval_on_selector_all("#design select", "all => all.map((one) => one.value)")
            )
        )
        == plan
    )
    page.click(".tools >> text=look")


def test_a_piece_is_chosen_by_its_picture_and_shows_its_controls_first(begin):
    page = begin(*PLAIN, "steps=4", "style=dots")
    page.focus("#piece")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".piece:has-text('cambrian') img")).to_be_visible()
    page.keyboard.press("Escape")
    assert settled(page)["values"]["piece"] == "_bare"
    drop(
        page,
        "mine.yaml",
        b"species: {a: 9}\nstyle: dots\nsteps: 2\ncontrols: [start.radius, style.dot, stepz]\n",
    )
    expect(page.locator("#foremost .control > span")).to_have_text(["start radius", "style dot"])
    expect(page.locator("#foremost")).to_contain_text("names stepz")
    expect(page.locator("#bench [data-key='system.friction']")).to_be_hidden()
