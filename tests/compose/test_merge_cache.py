import os
from pathlib import Path

import pytest

import art
from art.compose import composition, hydra_source


@pytest.fixture
def compose(empty_cache, monkeypatch):
    """It composes as a new process would, and tells whether Hydra was needed."""
    empty_cache()
    merges, run = [], hydra_source.Merge.run
    monkeypatch.setattr(hydra_source.Merge, "run", lambda self: merges.append(self) or run(self))

    def compose(**keys):
        for remembered in (composition._remembered, merges):
            remembered.clear()
        return art.recipe_for(piece="mine", config_dir=".", **keys), bool(merges)

    Path("base.yaml").write_text("steps: 11\nspecies: 3x10\nstyle: ${deal:glow,ink}\n")
    Path("mine.yaml").write_text("defaults: [base]\nstyle: {skeleton: {radius: 0.3}}\n")
    return compose


def test_one_merge_serves_every_seed_with_what_hydra_gives_for_its_option(compose):
    (first, merged), (second, merged_again) = compose(seed=1), compose(seed=2)
    assert (merged, merged_again) == (True, False)
    assert {first.style_name, second.style_name} == {"glow", "ink"}
    for recipe in (first, second):
        Path("base.yaml").write_text(f"steps: 11\nspecies: 3x10\nstyle: {recipe.style_name}\n")
        assert compose(seed=recipe.seed)[0].artwork() == recipe.artwork()


def test_an_edit_that_keeps_the_size_and_the_time_is_noticed(compose):
    base = Path("base.yaml")
    compose()
    before = base.stat()
    base.write_text(base.read_text().replace("11", "12"))
    os.utime(base, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert compose()[0].steps == 12


@pytest.mark.parametrize("damage", [lambda text: text[:90], lambda text: text.replace('"11"', '"99"')])
def test_a_damaged_entry_is_made_again(compose, damage):
    recipe, _ = compose()
    for file in Path(os.environ["PETRI_CACHE"], "merged").iterdir():
        file.write_text(damage(file.read_text()))
    assert compose() == (recipe, True)
