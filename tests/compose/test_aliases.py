"""A few lines of YAML must not stand for more than memory holds."""

from pathlib import Path

import pytest

from art import PetriError
from art.plain_yaml import parse_yaml

FILE = Path("piece.yaml")
LISTS = "a0: &a0 [x,x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LISTS + "? *a12\n: 1", "a key must be a word"),
        (LISTS, "expands to over"),
        (LISTS.replace("[x,x]", "[]"), "expands to over"),
        ("a: !!pairs\n" + "".join(f"- {line}\n" for line in LISTS.splitlines()), "expands to over"),
        (f"a: &a {'x' * 50_000}\nb: [{'*a,' * 5000}]", "expands to over"),
    ],
    ids=["as a key", "as a value", "of nothing", "in pairs", "of a long text"],
)
def test_an_explosion_is_refused(text, message):
    with pytest.raises(PetriError, match=message):
        parse_yaml(text, FILE)


def test_merges_of_merges_stay_small_and_keep_their_order_of_precedence():
    text = "a0: &a0 {x: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [{f'*a{n},' * 9}]}}\n" for n in range(12))
    data = parse_yaml(text + "b: &b {x: 2, y: 2}\nc: {<<: [*a12, *b], y: 3}", FILE)
    assert data["c"] == {"x": "1", "y": "3"}
