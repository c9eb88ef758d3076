"""What an artist and a collector do in the gallery, in each browser that is installed."""

import json
import shutil
from pathlib import Path

import pytest

from tests.batches.plates import edition, manifest, sweep
from tests.batches.visitors import InChromium, in_firefox

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def any_browser(request):
    if request.param == "chromium":
        context = request.getfixturevalue("browser").new_context(offline=True)
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        yield InChromium(page)
        context.close()
        assert not faults
    elif program := shutil.which("firefox-esr") or shutil.which("firefox"):
        with in_firefox(program) as visitor:
            yield visitor
    else:
        pytest.skip("There is no firefox-esr on PATH.")


@pytest.fixture
def at(any_browser, out):
    """At a copy of the edition of six, which has no stars."""
    any_browser.resize(1300, 800)
    any_browser.open(out)
    any_browser.ask("localStorage.clear()")
    any_browser.reload()
    return any_browser


def star(at, seeds):
    for seed in seeds:
        at.click(f"[data-name$='-{seed}'] .star")


def exported(at):
    return "".join(pick["seed"] for pick in json.loads(at.export())["picks"])


def test_picks_move_by_key_button_mouse_and_finger_and_export_as_shown(at):
    at.choose("#order", "best")
    star(at, "524")
    at.click("[data-show=starred]")
    at.press("[")
    assert at.seeds() == "542"
    at.press("] ArrowLeft [")
    assert at.seeds() == "254"
    at.click("[data-name$='-5'] [data-by='1']")
    assert at.seeds() == "245"
    at.drag("[data-name$='-2'] a", "[data-name$='-5'] a", "mouse")
    assert (at.seeds(), at.text("#viewer")) == ("452", "")
    at.drag("[data-name$='-2'] .grip", "[data-name$='-4'] a", "touch")
    at.wait_for("document.querySelector('figure').dataset.name.endsWith('2')")
    assert at.seeds() == exported(at) == "245"
    star(at, "4")
    assert at.seeds() == exported(at) == "25"
    at.click("[data-show=all]")
    assert exported(at) == at.seeds() == "25"


def test_links_back_and_reload_keep_the_order_the_filter_and_the_work(at, out):
    at.choose("#order", "worst")
    everything = at.seeds()
    at.click("#open-traits")
    at.click("#histograms section:first-child button:first-child")
    filtered = at.seeds()
    assert 0 < len(filtered) < 6 and exported(at) == filtered
    at.click(f"[data-name$='-{filtered[0]}'] a")
    link = at.ask("location.hash")
    at.reload()
    assert (at.seeds(), at.text("#label")) == (filtered, f"{filtered[0]}/6")
    at.press("Escape")
    at.wait_for("!location.hash.includes('work')")
    at.ask("history.back()")
    at.wait_for("document.querySelectorAll('figure').length == 6")
    assert (at.seeds(), at.text("#viewer")) == (everything, "")
    at.click(f"[data-name$='-{everything[0]}'] a")
    at.press("ArrowRight ArrowRight")
    assert at.text("#label") == f"{everything[2]}/6"
    at.ask("history.back()")
    at.wait_for("!document.querySelector('dialog').open")
    at.open(out, link)
    assert at.text("#label") == f"{filtered[0]}/6"
    at.open(out, "#work=none&order=constructor&show=%&trait.palette=none")
    assert (at.seeds(), at.text("#viewer")) == ("123456", "")


def test_stars_belong_to_one_gallery_and_outlive_its_growth(at, out, six):
    star(at, "31")
    at.open(shutil.copytree(six, Path("second")))
    assert at.seeds(".starred") == ""
    star(at, "11")
    edition("seeds=1..7")
    at.open(out, "#show=starred")
    assert at.seeds() == "31"


def test_stars_of_the_first_release_are_found_and_others_are_only_offered(at, out):
    for name in ("0002-2", "0005-5"):
        record = out / f"recipes/{name}.json"
        record.write_text(json.dumps(json.loads(record.read_text()) | {"release": "0.1.0"}))
    keys = [json.loads(path.read_text())["key"][:16] for path in sorted(out.glob("recipes/*"))]
    shared = json.dumps([keys[4], "of another gallery", keys[0], keys[1]])
    at.ask(f"localStorage.setItem('petri-stars', {json.dumps(shared)})")
    at.open(out, "#show=starred")
    assert at.seeds() == "" and "3 of these works" in at.text("#elsewhere")
    edition("seeds=1..6")
    at.reload()
    assert at.seeds() == "52"
    star(at, "5")
    assert at.ask("localStorage.getItem('petri-stars')") == shared


def test_blocked_storage_stops_nothing(at, out):
    block = (
        "<script>Object.defineProperty(window, 'localStorage', {get() { throw Error('blocked'); }})</script>"
    )
    page = out / "index.html"
    page.write_text(page.read_text().replace("<title>", f"{block}<title>"))
    at.reload()
    star(at, "42")
    assert "does not let the page keep stars" in at.text("#hint") and exported(at) == "42"


def test_a_key_acts_on_no_work_that_is_out_of_sight(at):
    at.resize(500, 500)
    at.click("h1")
    at.press("s")
    assert at.seeds(".starred") == ""
    at.ask("scrollTo(0, 9999)")
    at.press("ArrowRight s")
    assert at.seeds(".starred") not in ("", "1")


@pytest.fixture(scope="module")
def grid(tmp_path_factory):
    return sweep("border=#ff0000,#0000ff", "size=40x20,20x40", out=tmp_path_factory.mktemp("grid")).folder


def test_a_grid_keeps_its_labels_in_sight_and_its_picks_apart(at, grid):
    at.resize(600, 430)
    at.open(grid)
    at.each("#wall", "(it.style.gridTemplateColumns = '80px 400px 400px', it.scrollTo(9999, 9999))")
    (wall,), (*_, column), (*_, row) = at.boxes("#wall"), at.boxes(".column"), at.boxes(".row")
    assert at.each("#wall", "it.scrollTop > 0 && it.scrollLeft > 0") == [True]
    assert (column["top"], row["left"]) == pytest.approx((wall["top"], wall["left"]), abs=1)
    at.open(grid, "#trait.border=%23ff0000")
    outputs = [pick["output"] for pick in json.loads(at.export())["picks"]]
    assert [(one["border"], one["size"]) for one in outputs] == [("#ff0000", [40, 20]), ("#ff0000", [20, 40])]


def test_collectors_see_no_judgement_and_can_touch_everything(at, out):
    edition("seeds=1..6", "accept=1,2,4,5,6", "reject=3", "publish=true")
    public = shutil.move(out / "public", "site")
    assert not list(Path(public).rglob("0003-*"))
    page = Path(public, "index.html").read_text()
    assert not any(word in page for word in ("score", "verdict", "rejected", "petri still", "0003-3"))
    at.resize(375, 700)
    at.open(public)
    assert at.seeds() == "12456"
    at.click("#open-traits")
    at.ask("document.querySelector('figure a').click()")
    at.wait_for("document.querySelector('#stage img').naturalWidth")
    targets = at.boxes("a, button, select")
    assert len(targets) > 15 and min(min(box["width"], box["height"]) for box in targets) >= 44
    assert at.ask("document.documentElement.scrollWidth <= innerWidth")
    assert manifest()["works"][0]["traits"]["palette"] in at.text("#facts")
