import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

import art
from art import progress
from art.importers.hunar import mulberry32
from art.importers.table import Matrix, matrix_csv, read_matrix
from tests.helpers import CASES, frames_of

MATRIX = [[0.6, 0.3, -0.4], [-0.2, 0.7, 0.25], [0.35, -0.5, 0.8]]
PRESET = json.loads((CASES / "web-preset.json").read_text())


def imported(text, *keys):
    Path("source").write_bytes(text if isinstance(text, bytes) else text.encode())
    return art.import_("source", *keys)


def test_a_sandbox_preset_keeps_its_forces_radii_and_colours():
    recipe = art.import_(CASES / "web-preset.json")
    assert recipe.rules["matrix"] == MATRIX and recipe.palette["colours"] == ["#d1495b", "#edae49", "#00798c"]
    assert recipe.rules["core"][0] == [12, 14, 16] and recipe.rules["radius"][2] == [52, 54, 56]


def test_a_sandbox_preset_moves_by_the_pages_formula():
    settings = {"species": 3, "numParticles": 150, "frictionFactor": 0.3, "forceFactor": 2}
    recipe = imported(json.dumps(PRESET | {"settings": settings}), "world=200x200", "warmup=0", "steps=1")
    before, after = (frame.positions.astype(float) for frame in frames_of(recipe=recipe))
    kind = np.repeat(range(3), 50)
    rule, near, far = (
        np.array(PRESET["matrices"][key])[kind][:, kind] for key in ("forces", "minRadius", "maxRadius")
    )
    offsets = (before - before[:, None] + 100) % 200 - 100
    gap = np.linalg.norm(offsets, axis=2) + np.eye(150) * 999
    peaked = rule * np.maximum(1 - np.abs(2 * gap - near - far) / (far - near), 0)
    force = (np.where(gap < near, gap / near - 1, peaked)[..., None] * offsets / gap[..., None]).sum(axis=1)
    assert (after - before + 100) % 200 - 100 == pytest.approx(force * 2 * 0.7 / 60, abs=1e-4)


@pytest.mark.parametrize(
    "parts",
    [
        {"colors": PRESET["colors"]},
        {"matrices": {"forces": MATRIX}},
        {"matrices": {"minRadius": [[0, 50, 9]] * 3, "maxRadius": [[30, 40, 0]] * 3}},
    ],
)
def test_a_preset_may_hold_any_of_its_parts(parts):
    assert len(imported(json.dumps({"v": 1} | parts), "count=5").species) == 3


@pytest.mark.parametrize(
    "text",
    [
        (CASES / "matrix-brackets.txt").read_text(),
        json.dumps(MATRIX),
        json.dumps(MATRIX, indent=2),
        str(np.array(MATRIX)),
        f"rules = np.{np.array(MATRIX, np.float32)!r}",
        "float m[3][3] = {{0.6f, 0.3f, -0.4f}, // (red)\r\n{-0.2f, 0.7f, 0.25f}, {.35f, -.5f, 8e-1f},\r\n};",
        "M = [0.6 0.3 -0.4; -0.2 0.7 0.25; 0.35 -0.5 0.8];",
        "Rules (2024)\n" + "\n".join(",".join(map(str, row)) for row in MATRIX),
    ],
    ids=range(8),
)
def test_a_matrix_in_brackets(text):
    assert imported(text).rules["matrix"] == MATRIX


def test_a_bare_matrix_lands_in_a_plain_world_and_says_so():
    with progress.collected() as notes:
        plain, chosen = art.import_(str(MATRIX)), art.import_(str(MATRIX), piece="mohr")
    assert (plain.piece, plain.system["boundary"], chosen.piece) == ("matrix", "periodic", "mohr")
    assert len(notes) == 1 and "piece=matrix" in notes[0]


def test_every_web_seed():
    first = art.import_("#1000448940569117", count=1).rules["matrix"][0]
    assert first == pytest.approx([0.228962, -0.038271, -0.072332, -0.114110], abs=1e-6)
    alike = [art.import_(seed, count=1).rules["matrix"] for seed in ("#4294967295", "#-1", "#0xffffffff")]
    assert alike[0] == alike[1] == alike[2]
    # 2**53 + 0x6D2B79F5 is odd, so the page's float rounds it down by one.
    assert next(mulberry32(2.0**53)) == next(mulberry32(-1.0))


def test_mohrs_widest_radii():
    save = CASES / "mohr-rmax06.zip"
    recipe = art.import_(save)
    assert (np.max(recipe.rules["radius"]), recipe.system["boundary"]) == (0.6, "periodic")
    with zipfile.ZipFile("walls.zip", "w") as walled:
        walled.writestr("physics.toml", 'boundaries = "clamped"\nradius = 1.0\n')
    assert np.max(art.import_("walls.zip", count=5).rules["radius"]) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"rules": [[1, 2], [3, 4]], "n": 2}', "JSON, but not a preset"),
        (json.dumps(PRESET, indent=1)[:200], "JSON is broken"),
        (
            json.dumps(PRESET | {"matrices": {"forces": MATRIX, "maxRadius": [[1]]}}),
            "maxRadius is not 3 by 3",
        ),
        ("friction = 0.85\nforce = 1.0\nradius = 0.6\n", "no table of numbers. petri import reads"),
        ("steps: 200\nspecies: {a: 5}\nwarmup: 3\n", "no table of numbers"),
        ("// mine\n" + json.dumps(PRESET), "line 1: the JSON is broken"),
        (b"\x89PNG\r\n", "a picture"),
        ("<!DOCTYPE html>\n<p>1 2</p>", "a web page"),
        ("[[1, 2],\n [3]]", "line 2: 1 values"),
    ],
    ids=range(9),
)
def test_what_cannot_be_read_is_blamed_for_what_it_is(text, message):
    with pytest.raises(art.PetriError, match=message):
        imported(text)


def test_another_sites_address_is_not_taken_for_the_default_seed():
    with pytest.raises(art.PetriError, match="nothing is fetched"):
        art.import_("https://example.org/particle-life")


@pytest.mark.parametrize(
    "text",
    [
        ",a,b\na,1,0.5\nb,-1,0\nTotal,0,0.5\n",
        ",a,b,Sum\na,1,0.5,1.5\nb,-1,0,-1\n",
        ",a,b,Total\na,1,0.5,1.5\nb,-1,0,-1\nTotal,0,0.5,0.5\n",
        ",a,b\n,-,-\na,1,0.5\nb,-1,0\n",
    ],
)
def test_a_spreadsheets_totals_and_units_are_not_species(text):
    assert read_matrix(text, "it") == Matrix([[1, 0.5], [-1, 0]], ["a", "b"])


def test_a_species_named_like_a_total_survives_our_own_csv():
    assert read_matrix(matrix_csv(["a", "mean"], [[1, 0], [0, 1]]), "it").names == ["a", "mean"]


@pytest.mark.parametrize(("text", "cause"), [("1,0\n0,1\n1,1\n", "totals"), ("#REF!,2\n3,1\n", "#REF!")])
def test_a_bad_matrix_is_blamed_for_its_true_fault(text, cause):
    with pytest.raises(art.PetriError, match=cause):
        read_matrix(text, "it")
