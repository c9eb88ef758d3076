import re
import shlex
import shutil
from pathlib import Path

import pytest

from docs.make_pictures import save_tutorial
from docs.make_reference import PAGE, reference
from tests.helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLLOWED = ("README", "tutorial")
COMPOSED = ("still", "loop", "edition", "sweep", "specimens", "simulate", "census", "studio")


def test_the_reference_page_is_current():
    assert PAGE.read_text("utf-8") == reference(), "run .venv/bin/python docs/make_reference.py"


def test_links_lead_somewhere():
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"


def commands_in(page):
    text = page.read_text("utf-8").replace("\\\n", "")
    return [line.strip() for line in re.findall(r"(?m)^ *(?:petri|\./run) ([a-z].*)", text)]


def test_commands_quote_what_a_shell_would_change():
    for page in PAGES:
        for command in commands_in(page):
            bare = re.sub(r"'[^']*'|\"[^\"]*\"| #.*", "", command)
            assert not re.search(r"[][{}()$~*<>]", bare), f"{page.name}: {command}"


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=page.stem, marks=() if page.stem in FOLLOWED else pytest.mark.exhaustive)
        for page in PAGES
        if commands_in(page) and page.stem != "cookbook"  # plugins/test_cookbook.py runs that one.
    ],
)
@pytest.mark.slow
def test_commands_that_need_no_earlier_output_compose(page, petri_here):
    save_tutorial(Path())
    shutil.copytree(ROOT / "docs/examples", "docs/examples")
    for name in ("hunt.yaml", "swimmers.py", "system.py"):
        shutil.copy(ROOT / "docs/examples" / name, name)
    for command in commands_in(page):
        verb, *words = shlex.split(command, comments=" # " in command)
        files = re.findall(
            r"(?<!out=)(?<![\w./-])[\w./-]+\.[a-z]{3,4}\b(?![.=\w}])|plates|recording/", command
        )
        if verb in COMPOSED and all(Path(name).exists() for name in files):
            assert "no effect" not in petri_here(verb, *words, "--cfg", "job").stderr, command
