import struct
from pathlib import Path

import pytest

import art
from art.colour import from_hex
from art.draw.palette import Palette
from art.importers.swatches import listed_colours
from tests.helpers import CASES, SMALL

THREE = ["#d1495b", "#edae49", "#00798c"]


def ase(*swatches):
    def block(kind, body):
        return struct.pack(">HI", kind, len(body)) + body

    name = struct.pack(">H", 5) + "Rosé\0".encode("utf-16-be")
    colours = [block(1, name + model + struct.pack(f">{len(at)}fH", *at, 2)) for model, at in swatches]
    blocks = [block(0xC001, name), *colours, block(0xC002, b"")]
    return b"ASEF" + struct.pack(">HHI", 1, 0, len(blocks)) + b"".join(blocks)


RGB = ase(*((b"RGB ", [level / 255 for level in bytes.fromhex(colour[1:])]) for colour in THREE))


def palette(source, data=None):
    if data is not None:
        Path(source).write_bytes(data)
    return art.recipe_for(*SMALL, f"palette_from={source}").palette


@pytest.mark.parametrize(
    ("source", "data"),
    [
        (CASES / "three.gpl", None),
        (CASES / "three.hex", None),
        ("https://coolors.co/d1495b-edae49-00798c", None),
        ("coolors.co/palette/D1495B-EDAE49-00798C/?ref=1", None),
        ("a.ASE", RGB),
        ("a.hex", b"\xef\xbb\xbfMy colours\r\n#D1495B facade\r\n\r\n; warm\r\nEDAE49\r\n0x00798c\r\n"),
        ("a.csv", b'"d1495b";"edae49";"00798c"'),
    ],
    ids=range(7),
)
def test_listed_colours_are_drawn_exactly_and_in_order(source, data):
    made = Palette.model_validate(palette(source, data))
    assert made.colours == THREE
    for ground in ("paper", "night"):
        assert made.on(ground, 3) == pytest.approx(from_hex(THREE), abs=1e-5)


def test_another_palette_does_not_inherit_exactness():
    recipe = art.recipe_for(*SMALL, palette_from=CASES / "three.hex")
    assert art.recipe_for(recipe=recipe).palette["exact"]
    assert "exact" not in art.recipe_for(recipe=recipe, palette="cajal").palette


def test_adobes_other_models():
    data = ase(
        (b"Gray", [0.2]),
        (b"CMYK", [0, 1, 1, 0]),
        (b"LAB ", [0.5429, 80.8, 69.9]),
        (b"LAB ", [0.2957, 68.3, -112]),
    )
    assert from_hex(palette("a.ase", data)["colours"]) == pytest.approx(
        from_hex(["#333333", "#ff0000", "#ff0000", "#0000ff"]), abs=0.001
    )


@pytest.mark.parametrize(
    ("source", "data", "message"),
    [
        ("a.ase", RGB[:60], "cut short"),
        ("a.ase", b"\0\0\0\0\xe0\xa5", "Aseprite"),
        ("a.gpl", b"GIMP Palette\n1 2 300\n", "line 2"),
        ("a.hex", b"1122\nd1495b\n", "line 1"),
        ("a.hex", b"", "no colours"),
        ("https://coolors.co/palettes/trending", None, "nothing is fetched"),
    ],
    ids=range(6),
)
def test_bad_lists(source, data, message):
    with pytest.raises(art.PetriError, match=message):
        palette(source, data)


def test_codes_in_a_later_column():
    Path("a.csv").write_text("name,hex\nBrick,#D1495B\nFacade,#edae49\n")
    assert listed_colours("a.csv") == ["#d1495b", "#edae49"]
