import pytest
from playwright.sync_api import expect

from tests.plugins.files import EXAMPLES, FEW
from tests.studio.test_page import changing_the_proof, enter, settled


@pytest.mark.slow
def test_a_plugins_style_is_offered_with_its_controls(studio, page):
    page.goto(studio(*FEW, "style=dots", "--plugin", str(EXAMPLES / "swimmers.py")).url + "#darkroom")
    expect(page.locator("#proof")).to_have_attribute("data-quality", "fine")
    changing_the_proof(page, lambda: page.click(".styles >> text=swimmers"))
    changing_the_proof(page, lambda: enter(page, "[data-key='style.size'] .exact", "0.03"))
    style = settled(page)["values"]["style"]
    assert style["size"] == 0.03 and style["plugin"].startswith("swimmers.py sha256:")
