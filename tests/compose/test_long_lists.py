"""Lists are kept from Hydra where they can be, which must change no result."""

from pathlib import Path

import pytest

import art
from art.plain_yaml import parse_yaml


@pytest.mark.parametrize(("own", "steps"), [("", [3, 4]), ("events: []", []), ("events: [{}]", [9])])
def test_a_pieces_events_replace_those_that_it_builds_on(own, steps):
    event = "{{kind: set, step: {}, key: system.friction, value: 0.5}}".format
    Path("conf/piece").mkdir(parents=True)
    Path("conf/piece/first.yaml").write_text(f"events: [{event(3)}, {event(4)}]")
    Path("conf/piece/second.yaml").write_text(f"defaults: [first]\n{own.replace('{}', event(9))}")
    recipe = art.recipe_for("piece=second", config_dir="conf")
    assert [one["step"] for one in recipe.events] == steps


def test_what_only_pyyaml_parses_is_still_read():
    assert parse_yaml("a: {b:, c: [1]}", Path("p.yaml")) == {"a": {"b": None, "c": ["1"]}}
