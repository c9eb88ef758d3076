"""Lists are kept from Hydra and OmegaConf where they can be, which must change no result."""

from pathlib import Path

import pytest
from omegaconf import OmegaConf

import art
from art.compose import draws
from art.plain_yaml import parse_yaml

EVENTS = [{"step": step, "path": [[step, 0], (1, 2)]} for step in range(5)]


@pytest.mark.parametrize(
    "extra",
    [
        {},
        {"a": "${events.3.step}", "b": "${events.1.path}"},
        {"a": "${events}", "b": "${a.2.path.0}"},
        {"events": [*EVENTS, {"step": "${..1.step}", "path": [[0, "${between:0,1}"], ["${...step}", 7]]}]},
        {"a": [1, "${pick:[1,${events.0.step}],[${events.4}]}", [], {"b": [2, "${integer:1,99}"]}]},
    ],
)
def test_draws_and_references_are_as_omegaconf_makes_them_from_everything(extra):
    config = {"events": EVENTS} | extra
    with draws._drawing("7"):
        expected = OmegaConf.to_container(OmegaConf.create(config), resolve=True)
    resolved = draws.resolve(config, "7")[0]
    assert resolved == expected
    assert resolved["events"][0]["path"] is not EVENTS[0]["path"]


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
