import csv
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from art.products.picks import read_picks
from art.products.seed_lists import read_seeds
from tests.batches.plates import ANIMAL, edition, manifest, search, sweep


@pytest.fixture
def visit(browser):
    """Opens a gallery from disk. It must raise no error, and load nothing from outside its folder."""
    context = browser.new_context(offline=True, permissions=["clipboard-read", "clipboard-write"])
    faults = []
    expect.set_options(timeout=60_000)

    def open_page(folder):
        page, home = context.new_page(), Path(folder).absolute().as_uri()
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(home) or faults.append(request.url))
        page.goto(f"{home}/index.html")
        return page

    yield open_page
    context.close()
    assert not faults


def names(page):
    return page.eval_on_selector_all("figure", "all => all.map(figure => figure.dataset.name)")


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def test_starring_by_keyboard_exports_picks_in_order(visit, six):
    page = visit(six)
    press(page, "ArrowRight ArrowRight ArrowRight s ArrowLeft ArrowLeft s ArrowRight Enter s")
    page.reload()
    page.click("#close")
    page.click("[data-show=starred]")
    assert names(page) == ["0003-3", "0001-1", "0002-2"]
    press(page, "ArrowRight ArrowRight [")
    with page.expect_download() as download:
        page.click("#export")
    download.value.save_as("picks.json")
    works = {work["seed"]: work["fingerprint"] for work in manifest(six)["works"]}
    picks = read_picks(Path("picks.json"))
    assert [(pick.recipe.seed, pick.fingerprint) for pick in picks] == [(n, works[n]) for n in "132"]
    assert picks[0].recipe.plain() == json.loads((six / "recipes/0001-1.json").read_text())["recipe"]


def test_order_filters_zoom_and_copy_on_a_phone(visit, six):
    page, works = visit(six), manifest(six)["works"]
    page.set_viewport_size({"width": 375, "height": 700})
    ranked = sorted(works, key=lambda work: (work["verdict"] == "good", work["score"]))
    for order, first in (("best", ranked[-1]), ("worst", ranked[0])):
        page.select_option("#order", order)
        assert names(page)[0] == first["name"]
    page.click("#open-traits")
    palette = works[0]["traits"]["palette"]
    page.locator("#histograms button", has_text=palette).click()
    assert {*names(page)} == {work["name"] for work in works if work["traits"]["palette"] == palette}
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    page.click("[data-name='0001-1'] a")
    page.wait_for_function("document.querySelector('#stage img').naturalWidth >= 1200")
    before = page.locator("#stage img").bounding_box()["width"]
    page.click("#stage")
    assert page.locator("#stage img").bounding_box()["width"] > 2 * before
    page.click("#copy")
    expect(page.locator("#copy")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == works[0]["command"]


def test_users_text_stays_text_and_in_the_folder(visit):
    seeds, title = ["</script><b id=x>", "=1+1", "../x"], "<b id=x>${oc.env:HOME}{{7*7}}"
    edition(f"seeds={','.join(seeds)}", f"title={title}")
    assert [path.name for path in Path().iterdir()] == ["out"]
    page = visit("out")
    press(page, "ArrowRight Enter")
    assert (page.title(), page.inner_text("h1"), page.inner_text("#seed")) == (
        f"1/3 · {title}",
        title,
        f"seed {seeds[0]}",
    )
    assert not page.locator("#x").count()
    rows = csv.DictReader(Path("out/works.csv").read_text("utf-8-sig").splitlines())
    assert [row["seed"] for row in rows][1] == "'=1+1"
    assert read_seeds("out/works.csv", "seeds") == seeds


def test_two_keys_make_a_labelled_grid(visit):
    sweep("style=glow,ink", "palette=reef,ember")
    page = visit("out")
    assert page.locator(".heading b").all_inner_texts() == ["reef", "ember", "glow", "ink"]
    for work in manifest()["works"]:
        box = page.locator(f"[data-name='{work['name']}']").bounding_box()
        column = page.locator(".heading", has_text=work["traits"]["palette"]).bounding_box()
        row = page.locator(".heading", has_text=work["traits"]["style"]).bounding_box()
        assert box["x"] == column["x"]
        assert box["y"] == row["y"]


def test_loops_play_in_place(visit):
    edition("seeds=1", "format=webm", "seconds=1", "fps=3")
    visit("out").wait_for_function("document.querySelector('figure video')?.currentTime > 0")
    assert json.loads(Path("out/metadata/0001-1.json").read_text())["animation_url"] == "../works/0001-1.webm"


@pytest.mark.slow
def test_a_bestiary_shows_every_find_in_its_family_and_also_the_map(visit):
    found = search(ANIMAL, "budget=3")
    page = visit(found.folder)
    shapes = {work["name"]: work["traits"]["shape"] for work in manifest()["works"]}
    assert sorted(names(page)) == sorted(shapes)
    expect(page.locator("#wall > :first-child")).to_contain_text("times as long as wide")
    press(page, "ArrowRight s")
    page.click("[data-show=starred]")
    assert (len(names(page)), page.locator(".family").count()) == (1, 0)
    page.click("[data-show=all]")
    page.select_option("#order", "grid")
    expect(page.locator(".heading.row").first).to_contain_text("organs")
    page.click("[data-show=good]")
    with page.expect_download() as download:
        page.click("#export")
    fingerprints = {work["name"]: work["fingerprint"] for work in manifest()["works"]}
    exported = [pick.fingerprint for pick in read_picks(download.value.path())]
    assert exported == [fingerprints[name] for name in names(page)]
