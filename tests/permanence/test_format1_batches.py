"""An edition and a search that 0.1.0 made open, verify and grow, and lose nothing."""

import json
import shutil
from pathlib import Path

import pytest

import art
from art.products.search import trial
from tests.batches.plates import contents

pytestmark = pytest.mark.slow
STORED = Path(__file__).with_name("format1")
EDITION = (f"recipe={STORED / 'recipe.yaml'}", "size=48", "workers=0", "out=out")
SEARCH = ("piece=out/tiny.yaml", "founders=8", "brood=2", "bins=2", "map=structure,motion", "size=96")
SEARCH += ("workers=0", "out=out")


def test_an_old_edition_grows_and_keeps_what_may_be_edits():
    shutil.copytree(STORED / "edition", "out")
    for file in ("metadata/0001-1.json", "works.csv", "index.html", "contact-sheet-2.jpg"):
        with Path("out", file).open("a") as opened:
            opened.write("\n")
    before = contents("out")
    grown = art.edition(*EDITION, "seeds=1..3")
    assert len(grown.works) == 3
    replaced = {file: before.pop(file) for file in ("works.csv", "index.html", "manifest.json")}
    assert before.items() <= contents("out").items()
    assert {path.read_bytes() for path in grown.altered} == {*replaced.values()}
    # From here on the folder has its list, and only what is edited is set aside.
    assert [path.name[:7] for path in art.edition(*EDITION, "seeds=1..3", "title=Tide").altered] == [
        "0001-1-"
    ]


def test_an_old_search_carries_on_as_it_would_have(monkeypatch):
    shutil.copytree(STORED / "search", "out")
    before, tried, try_out = contents("out"), [], trial._try_out
    monkeypatch.setattr(trial, "_try_out", lambda *given: tried.append(given) or try_out(*given))
    assert art.verify("out/works/trial-00009.png")
    art.search(*SEARCH, "budget=12")
    assert len(tried) == 2
    keys = [json.loads(line)["key"] for line in Path("out/trials.jsonl").read_text().splitlines()[-2:]]
    assert keys == ["0e68d53906d4a6a30c7bf3a7", "70743cfd8bb92ff53d7fda37"]  # Those that 0.1.0 tries next.
    kept = {file: data for file, data in before.items() if file.startswith(("works/", "recipes/", "meta"))}
    assert kept.items() <= contents("out").items()
