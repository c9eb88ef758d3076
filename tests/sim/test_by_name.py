import numpy as np
import pytest

import art
from tests.helpers import frames_of

CAST = ("piece=_bare", "species={head:30,body:20,tail:10}")


def rules(*overrides, **keys):
    return art.recipe_for(*CAST, *overrides, **keys).rules


def piece(tmp_path, text):
    (file := tmp_path / "named.yaml").write_text(f"species: {{head: 30, body: 20, tail: 10}}\n{text}")
    return f"piece={file}"


@pytest.mark.parametrize("key", ["matrix", "radius", "core"])
@pytest.mark.parametrize("generator", ["random", "smooth", "chains"])
def test_a_pair_is_set_by_name_in_a_piece_and_in_a_recipe(key, generator):
    base = (f"rules={generator}", "rules.radius_spread=0.5")
    recipe = art.recipe_for(*CAST, *base)
    expected = np.array(recipe.rules[key] or 0.3 * np.array(recipe.rules["radius"]))
    expected[0, 2], expected[1] = 0.05, 0.01
    typed = (f"rules.{key}.head.tail=0.05", f"rules.{key}.body=0.01")
    whole = f"rules.{key}={{head:{{2:0.05}},body:0.01}}"
    for found in (rules(*base, *typed), rules(*base, whole), art.recipe_for(*typed, recipe=recipe).rules):
        assert found[key] == expected.tolist()


@pytest.mark.parametrize("key", ["matrix", "radius", "core"])
def test_one_number_serves_every_pair(key):
    assert rules(f"rules.{key}=0.02")[key] == [[0.02] * 3] * 3
    assert art.recipe_for(f"rules.{key}=0.02", recipe=art.recipe_for(*CAST)).rules[key] == [[0.02] * 3] * 3


def test_tables_are_typed_as_mappings(tmp_path):
    text = """
rules:
  matrix:
    head: {head: 1, tail: -0.5}
    tail: {others: 0.25, body: 0.75}
    others: 0
  radius: {others: 0.1, body: {head: 0.3}}
  keyframes: [{step: 5, matrix: {others: {tail: 2, others: 0}}}]
system: {order: passes, passes: [[tail, head], [1, body]]}
"""
    recipe = art.recipe_for(
        piece(tmp_path, text), "rules.matrix.0.1=9", "rules.keyframes.0.matrix.body.head=4"
    )
    assert recipe.rules["matrix"] == [[1, 9, -0.5], [0, 0, 0], [0.25, 0.75, 0.25]]
    assert recipe.rules["radius"] == [[0.1] * 3, [0.3, 0.1, 0.1], [0.1] * 3]
    assert recipe.rules["keyframes"][0]["matrix"] == [[0, 0, 2], [4, 0, 2], [0, 0, 2]]
    assert recipe.system["passes"] == [[2, 0], [1, 1]]


def test_a_drawn_radius_holds_for_the_pairs_that_are_not_named(tmp_path):
    drawn = piece(tmp_path, "rules:\n  radius: ${between:0.1,0.3}")
    expected = art.recipe_for(drawn).rules["radius"]
    expected[2][0] = 0.5
    assert art.recipe_for(drawn, "rules.radius.tail.head=0.5").rules["radius"] == expected


def test_a_species_may_be_called_others():
    found = art.recipe_for("piece=_bare", "species={a:1,others:1}", "rules.radius.others.a=0.4").rules
    assert found["radius"] == [[0.2, 0.2], [0.4, 0.2]]


def test_events_take_names_and_single_numbers():
    def end(key, value):
        events = [{"kind": "set", "step": 2, "key": key, "value": value}]
        return frames_of(*CAST, steps=4, events=events)[-1].positions.tolist()

    assert end("rules.matrix.head.tail", 3) == end("rules.matrix.0.2", 3) != end("rules.matrix.2.0", 3)
    assert end("rules.core", 0.1) == end("rules.core", [[0.1] * 3] * 3) != end("rules.core", 0.01)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("rules.radius.haed.tail=0.1", "rules.radius has no species 'haed'. Did you mean head"),
        ("rules.core.head.3=0.1", "rules.core.head has no species '3'. Choose from body, head, tail"),
        ("rules.radius.head.tail=-1", "rules.radius.0.2 cannot be '-1'"),
        ("rules.radius.head.tail.body=1", "rules.radius.head.tail is one value"),
        ("system.passes=[[head,toe]]", "system.passes has no species 'toe'"),
    ],
)
def test_a_wrong_name_or_number_is_refused(typed, message):
    with pytest.raises(art.PetriError, match=message):
        rules(typed)


def test_a_radius_for_some_pairs_only_is_refused(tmp_path):
    with pytest.raises(art.PetriError, match=r"no number for head toward head.*others: 0.2"):
        art.recipe_for(piece(tmp_path, "rules: {radius: {head: {tail: 0.1}}}"))
