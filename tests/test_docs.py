import re

from docs.make_reference import PAGE, reference
from tests.helpers import ROOT


def test_the_reference_page_is_current():
    assert PAGE.read_text("utf-8") == reference(), "run .venv/bin/python docs/make_reference.py"


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")):
        for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
