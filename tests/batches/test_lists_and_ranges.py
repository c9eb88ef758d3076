import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from art import PetriError
from art.compose.sweeps import values_of
from art.products.seed_lists import read_seeds
from tests.helpers import CASES

HASHES = json.loads((CASES / "hashes.json").read_text())


def seeds_in(text, name="list.csv"):
    Path(name).write_text(text)
    return read_seeds(name, "seeds")


@pytest.mark.parametrize("name", ["hashes-headed.csv", "hashes.csv", "hashes.json"])
def test_lists_of_hashes(name):
    assert len(HASHES) == 3 and read_seeds(str(CASES / name), "seeds") == HASHES


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(["Our drop", "", "Hashes", *HASHES]),
        "\n".join(["Token ID;Token Hash;Transaction hash", *(f"7;{one};{HASHES[0]}" for one in HASHES)]),
        "\n".join(["hash,seeds", *(f"{HASHES[0]},{one}" for one in HASHES)]),
        "\n".join(f"7\t{one}" for one in HASHES),
        json.dumps([{"tokenId": 7, "tokenHash": one} for one in HASHES]),
        "\n".join(["```csv", "hash", *HASHES, "```"]),
        json.dumps({"hashes": HASHES}),
    ],
    ids=range(7),
)
def test_other_tables_of_hashes(text):
    assert seeds_in(text, "list.json" if text[0] == "{" else "list.csv") == HASHES


def test_seeds_stay_as_written():
    assert seeds_in('[12345678901234567890123, 1.50, "007"]') == ["12345678901234567890123", "1.50", "007"]
    assert seeds_in("moss\nhash\nfern\n") == ["moss", "hash", "fern"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed\n1.23457E+11\n", "rounded"),
        ('["a", null]', "item 2"),
        ('["a",]', "not JSON"),
        ("1,2\n3,4\n", "several"),
    ],
)
def test_lists_in_doubt(text, message):
    with pytest.raises(PetriError, match=message):
        seeds_in(text)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("sort(range(1.3,0,-0.5))", "0.3 0.8 1.3"),
        ("range(0.1,0.4,0.1)", "0.1 0.2 0.3"),
        ("sort(range(start=1e-3,stop=4e-3,step=1e-3),reverse=true)", "0.003 0.002 0.001"),
        ("range(0.3,-0.1,-0.1)", "0.3 0.2 0.1 0"),
        ("sort(range(10,0,-3))", "1 4 7 10"),
        ("sort(range(0,10,3),reverse=true)", "9 6 3 0"),
        ("range(3)", "0 1 2"),
    ],
)
def test_ranges_give_the_values_that_were_meant(text, values):
    assert values_of("key", text, None) == values.split()


@given(st.integers(-99, 99), st.integers(1, 30), st.integers(1, 12))
def test_a_range_of_hundredths_is_a_range_of_whole_numbers(start, step, count):
    whole = range(start, start + step * count, step)
    values = values_of("key", f"range({whole.start / 100},{whole.stop / 100},{step / 100})", None)
    assert [*map(float, values)] == [number / 100 for number in whole]
