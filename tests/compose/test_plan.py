import os
from pathlib import Path

import pytest

import art
from art import progress
from tests.helpers import SMALL

SEEDS = [
    "42",
    "007",
    "0",
    "0xdeadbeef",
    "12e345",
    "1e5",
    "海",
    "it's",
    "no",
    "12:30",
    "#91",
    "null",
    "1" * 64,
]


def piece(text, name="mine.yaml"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, "utf-8")
    return f"piece={name}"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seed_is_the_text_that_was_typed(seed):
    typed = art.recipe_for("piece=_bare", f"seed={seed}")
    assert typed.seed == seed
    assert art.recipe_for(piece(f"seed: {seed}\n")).artwork() == typed.artwork()


def test_quotes_and_type_do_not_matter_but_zeros_do():
    assert art.recipe_for("seed=42") == art.recipe_for('seed="42"') == art.recipe_for(seed=42)
    assert art.recipe_for("seed=007").rules != art.recipe_for("seed=7").rules
    assert art.recipe_for("seed=${oc.env:HOME}").seed == "${oc.env:HOME}"


def test_colours_need_no_quotes():
    expected = {"paper": "#ff8800", "night": "#000000", "colours": ["#112233", "#aabbcc"]}
    typed = art.recipe_for("palette.paper=#FF8800", "palette.night=000000", "palette.colours=[#123,#aabbcc]")
    flow = piece("palette:\n  paper: #ff8800 # it's orange\n  night: 000000\n  colours: [#123, #aabbcc]\n")
    block = piece("palette:\n  paper: '#ff8800'\n  night: #000\n  colours:\n  - #123\n  - #abc\n", "b.yaml")
    for recipe in (typed, art.recipe_for(flow), art.recipe_for(block)):
        assert expected.items() <= recipe.palette.items()


def test_overriding_one_value_shifts_no_other():
    before, after = (
        art.recipe_for(*SMALL, *more, seed=5) for more in ([], ["start.radius=0.1", "palette=cajal"])
    )
    assert after.start == before.start | {"radius": 0.1}
    assert (after.system, after.rules, after.style) == (before.system, before.rules, before.style)
    assert "start.radius" in before.choices and "start.radius" not in after.choices


def test_draws_cover_their_ranges():
    mine = piece("steps: ${integer:1,3}\nstyle: ${pick:ink,dots}\nstart:\n  radius: ${between:0.1,0.2}\n")
    recipes = [art.recipe_for(mine, seed=seed) for seed in range(12)]
    assert {recipe.steps for recipe in recipes} == {1, 2, 3}
    assert {recipe.style["name"] for recipe in recipes} == {"ink", "dots"}
    assert len({r.start["radius"] for r in recipes if 0.1 <= r.start["radius"] <= 0.2}) == 12


def test_an_edition_is_dealt_every_option_once():
    mine = piece("steps: ${deal:1,2,3,4,5}\nstyle: ${deal:ink,dots}\n")
    assert sorted(art.recipe_for(mine, seed=seed).steps for seed in range(6, 11)) == [1, 2, 3, 4, 5]


def test_an_option_can_be_drawn_with_other_values():
    mine = piece(
        "vary:\n  look: ${deal:[ember,paper],[delft,night]}\n"
        "palette: ${vary.look.0}\nstyle: {name: dots, ground: '${vary.look.1}'}\n"
    )

    def look(*more, seed):
        recipe = art.recipe_for(mine, *more, seed=seed)
        return recipe.palette["name"], recipe.style["ground"]

    assert {look(seed=1), look(seed=2)} == {("ember", "paper"), ("delft", "night")}
    assert look("vary.look=[reef,night]", seed=1) == ("reef", "night")


def test_one_part_of_a_drawn_value_can_be_typed():
    mine = piece(
        "vary:\n  size: ${deal:[1,2],[3,4]}\n  any: {start: 7, rate: 1, most: 50, meadows: []}\n"
        "system: {name: creatures, size: '${deal:[400,500],[600,700]}', food: '${vary.any}'}\n"
    )
    systems = [
        art.recipe_for(mine, "system.size[1]=900", "system.food.rate=9", seed=n).system for n in (1, 2)
    ]
    assert sorted(one["size"] for one in systems) == [[400, 900], [600, 900]]
    assert {(one["food"]["start"], one["food"]["rate"]) for one in systems} == {(7, 9)}
    with pytest.raises(art.PetriError, match="Set it whole"):
        art.recipe_for(mine, "vary.size.0=5")


def test_a_typed_option_beats_the_piece_only_on_its_own_keys():
    mine = piece("style: {name: glow, bloom: 0.9, width: 0.002}\nstart: {hollow: 0.1, fold: 3}\n")
    recipe = art.recipe_for(mine, "style=ink", "start=ring", "species=two")
    assert (recipe.style["name"], recipe.style["width"]) == ("ink", 0.002)
    assert (recipe.start["hollow"], recipe.start["fold"]) == (0.85, 3)
    assert [one["name"] for one in recipe.species] == ["host", "guest"]


def test_hydra_style_pieces_compose():
    mine = piece(
        "# @package _global_\ndefaults:\n  - override /style: lines\n  - _self_\nspecies: {b: 5, a: 7}\n"
    )
    recipe = art.recipe_for(mine, "species.a=9", "rules.matrix=[[1,0],[-1,0.5]]", "rules.matrix.a.b=2")
    assert recipe.style["name"] == "lines"
    assert recipe.species == [{"name": "b", "count": 5}, {"name": "a", "count": 9}]
    assert recipe.rules["matrix"] == [[1, 0], [2, 0.5]]


@pytest.mark.parametrize("file", ["mine/piece/radiolaria.yaml", "mine/radiolaria.yml"])
def test_a_piece_named_like_a_built_in_is_used_and_says_so(file, capsys):
    piece("steps: 3\n", file)
    with progress.shown():
        assert art.recipe_for(config_dir="mine").steps == 3
    assert "in place of the built-in piece radiolaria" in capsys.readouterr().err


def test_a_file_saved_on_windows_reads_the_same():
    text = "seed: 007\npalette:\n  paper: #ff8800\n\nsteps: 9\n"
    Path("w.yaml").write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    assert art.recipe_for("piece=w.yaml").artwork() == art.recipe_for(piece(text)).artwork()


@pytest.mark.parametrize(
    "text",
    [
        "palette: {paper: '${oc.env:HOME}'}",
        "vary: {a: oc.env}\nsteps: '${${vary.a}:HOME}'",
        "hydra: {run: {dir: elsewhere}}",
        "defaults: [{override /hydra/job_logging: none}]",
        "out: elsewhere.png",
        "seeds: list.txt",
        "port: 80",
        "steps: !!python/object/apply:os.getcwd []",
        "vary: &a [*a]",
        "steps: !!bool x",
        "defaults: [{~: 2}]",
    ],
)
def test_a_piece_reaches_nothing_outside_itself(text):
    with pytest.raises(art.PetriError, match=r"mine\.yaml") as refusal:
        art.recipe_for(piece(text))
    assert os.environ["HOME"] not in str(refusal.value)


@pytest.mark.parametrize("line", ["a{n}: &a{n} [{aliases}]", "a{n}: x{keys}", "a{n}: ['x{near}']"])
def test_a_few_lines_cannot_stand_for_billions_of_values(line):
    lines = (
        line.format(n=n + 1, aliases=f"*a{n}," * 9, keys=f"${{vary.a{n}}}" * 9, near=f"${{..a{n}}}" * 9)
        for n in range(12)
    )
    with pytest.raises(art.PetriError, match=r"aliases|too many values"):
        art.recipe_for(piece("\n  ".join(["vary:", "a0: &a0 x", *lines])))


def numbers_in(data, above=""):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data[:1]):
        if isinstance(value, dict | list):
            yield from numbers_in(value, f"{above}{key}.")
        elif type(value) in (int, float):
            yield f"{above}{key}"


@pytest.mark.parametrize("system", art.options("system"))
def test_a_trillion_of_anything_is_refused(system):
    recipe = art.recipe_for("piece=_bare", f"system={system}")
    for key in set(numbers_in(recipe.plain())) - {"format"}:
        with pytest.raises(art.PetriError, match=key.split(".")[0]):
            art.recipe_for(f"{key}={10**12}", recipe=recipe)


@pytest.mark.parametrize(
    ("make", "keys"),
    [
        (art.still, "size dpi bleed margin inks nib bits threads"),
        (art.loop, "size seconds fps tempo tail shutter travel quality"),
        (art.edition, "count of keep workers"),
        (art.census, "plot_width"),
    ],
)
def test_a_trillion_of_any_setting_is_refused(make, keys):
    for key in keys.split():
        with pytest.raises(art.PetriError, match=key):
            make(*SMALL, f"{key}={10**12}", "out=a.png" if make is art.still else "overwrite=false")


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("sede=1", "Did you mean seed?"),
        ("zoom=2", "Did you mean view.zoom?"),
        ("start.flod=3", "Did you mean start.fold?"),
        ("+start.typo=1", "Unknown key start.typo"),
        ("piece=radiolara", "Did you mean radiolaria?"),
        ("style=inc", "Did you mean ink?"),
        ("system.boundary=periodc", "Did you mean periodic?"),
        ("rules.matrix=[[1,2],[3]]", "3 rows of 3 numbers"),
        ("rules.matrix.0.0=nan", "rules.matrix.0.0 cannot be 'nan'"),
        ("rules.matrix=[[1,2]", "Check its brackets"),
        ("species.a=-5", "greater than or equal to 0"),
        ("species={a:0}", "add up to 0"),
        ("species.a=1000000000000", "20000000"),
        ("steps=1000000000000", "10000000"),
        ("steps=2.5", "whole number"),
        ("steps=${between:3}", "two numbers"),
        ("size=0x100", "impossible"),
        ("size=big", "1920x1080"),
        ("palette.paper=red", "like #ff8800"),
        ("view.window=[1,0]", "ends before it begins"),
        ("seed=", "1 to 1000 characters"),
        ("fps=30", "Unknown key fps. It belongs to petri loop."),
        ("width=800", "size=800x600"),
        ("style=glow,ink", "petri sweep"),
        ("paper=50x70", "Add a unit"),
        ("device=gpu", "cuda"),
        ("overwrite=ye", "true or false"),
        ("urchin.yaml", "piece=urchin.yaml"),
        ("out=a.mp4", "petri loop"),
    ],
)
def test_bad_input_gets_one_line_that_names_it(override, message):
    with pytest.raises(art.PetriError) as refusal:
        art.still(*SMALL, override)
    assert message in str(refusal.value) and "\n" not in str(refusal.value)


def test_a_piece_and_a_recipe_are_not_mistaken_for_each_other():
    piece("steps: 3\n")
    art.export_(*SMALL, out="recipe.yaml")
    for typed, meant in {
        "piece=mine": "piece=mine.yaml",
        "recipe=mine.yaml": "piece=mine.yaml",
        "piece=recipe.yaml": "recipe=recipe.yaml",
    }.items():
        with pytest.raises(art.PetriError, match=meant):
            art.recipe_for(typed)


def test_pieces_cannot_build_on_each_other_in_a_circle():
    piece("defaults: [b]\n", "mine/a.yaml")
    piece("defaults: [a]\n", "mine/b.yaml")
    with pytest.raises(art.PetriError, match="in a circle"):
        art.recipe_for(piece="a", config_dir="mine")


def test_a_draw_that_is_overruled_is_no_choice():
    piece("style: ${pick:glow,dots}\npalette: ${pick:reef,ember}\n", "mine/base.yaml")
    piece("defaults: [base]\nstyle: ink\n", "mine/own.yaml")
    recipes = [art.recipe_for(piece="own", seed=seed, config_dir="mine") for seed in range(8)]
    assert all(recipe.choices == {"palette": recipe.palette["name"]} for recipe in recipes)
    assert {recipe.palette["name"] for recipe in recipes} == {"reef", "ember"}


def test_an_edited_piece_is_read_again():
    assert [art.recipe_for(piece(f"steps: {steps}\n")).steps for steps in (3, 4)] == [3, 4]


@pytest.mark.parametrize(
    ("group", "name"),
    [(group, name) for group in ("species", "rules", "start") for name in art.options(group)],
)
def test_every_option_simulates(group, name):
    recording = art.simulate(*SMALL, f"{group}={name}", steps=1)
    assert (recording.frame(0).positions != recording.frame(1).positions).any()
