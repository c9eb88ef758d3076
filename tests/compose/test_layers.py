"""From what is typed, or written in a piece, to a look of several layers."""

from pathlib import Path

import pytest

import art
from art.draw.look import Look
from art.errors import PetriError
from art.products.new_piece import piece_text
from art.products.recipes import recipe_text
from tests.helpers import PLAIN, SMALL

TWO = (*PLAIN, "style=[glow,dots]")


def names(recipe):
    return [style["name"] for style in recipe.styles]


def saved(name, text):
    Path(name).write_text(text)
    return name


def test_each_layer_starts_as_its_style_alone_and_a_number_reaches_it():
    recipe = art.recipe_for(*SMALL, "style=[glow,dots]", "style.1.dot=0.01", "style[1].species=a")
    glow, dots = (art.recipe_for(*SMALL, f"style={name}") for name in ("glow", "dots"))
    assert recipe.style == [glow.style, dots.style | {"dot": 0.01, "species": ["a"]}]
    assert recipe.simulation() == glow.simulation()


def test_a_list_of_one_and_keys_left_alone_are_the_plain_work():
    plain = art.recipe_for(*PLAIN, "style=ink")
    for keys in (["style=[ink]"], ["style=ink", "style.opacity=1"], ["style=[ink,dots]", "style.1=null"]):
        assert art.recipe_for(*PLAIN, *keys, "background=none").artwork() == plain.artwork()
    assert "ground" not in plain.plain() and "opacity" not in plain.style


def test_a_piece_lists_layers_with_keys_and_draws():
    text = "species: {a: 50, b: 50}\nground: {texture: rag}\n"
    text += "style:\n- ink\n- name: dots\n  dot: ${pick:0.01,0.02}\n"
    piece = f"piece={saved('two.yaml', text)}"
    recipes = [art.recipe_for(piece, seed=seed) for seed in range(6)]
    assert {recipe.style[1]["dot"] for recipe in recipes} == {0.01, 0.02}
    assert all(float(one.choices["style.1.dot"]) == one.style[1]["dot"] for one in recipes)
    assert (names(recipes[0]), recipes[0].ground) == (["ink", "dots"], {"texture": "rag"})
    typed = art.recipe_for(piece, "style.1.dot=0.03", "style.2=lines", "style.0=sand")
    assert names(typed) == ["sand", "dots", "lines"] and typed.style[1]["dot"] == 0.03
    assert "style.1.dot" not in typed.choices
    assert names(art.recipe_for(piece, "style=glow")) == ["glow"]
    child = saved("child.yaml", "defaults: [two]\nstyle: lines\n")
    Path("conf/piece").mkdir(parents=True)
    Path("conf/piece/two.yaml").write_text(text)
    assert names(art.recipe_for(f"piece={child}", config_dir="conf")) == ["lines"]


def test_python_takes_lists_of_names_and_of_keys():
    typed = art.recipe_for(*PLAIN, "style=[{name:ink,opacity:0.5},dots]")
    assert art.recipe_for(*PLAIN, style=[{"name": "ink", "opacity": 0.5}, "dots"]) == typed
    assert typed.style[0]["opacity"] == 0.5


def test_layers_survive_a_recipe_file_and_a_new_piece():
    recipe = art.recipe_for(*TWO, "style.0.window=[0.5,1]", "style.1.species=[a,c]", "background=laid")
    file = saved("recipe.yaml", recipe_text(recipe))
    assert art.recipe_for(recipe=file).artwork() == recipe.artwork()
    assert art.recipe_for(piece=saved("piece.yaml", piece_text(recipe, 0))).artwork() == recipe.artwork()
    swapped = art.recipe_for("style=[dots,glow]", recipe=file)
    assert swapped.style == recipe.style[::-1]
    assert art.recipe_for("style.0=ink", recipe=file).style[0]["window"] == [0.5, 1]


@pytest.mark.parametrize(
    ("keys", "on"),
    [
        (["style=[glow,dots]"], "night"),
        (["style=[lines,glow]"], "night"),
        (["style=[ink,dots]"], "paper"),
        (["style=[lines,dots]", "style.0.ground=night"], "night"),
        (["style=dots", "background=#102030"], "night"),
    ],
)
def test_all_layers_share_a_ground_that_suits_them(keys, on):
    look = Look.of(art.recipe_for(*PLAIN, *keys))
    assert {layer.style.on for layer in look.layers} == {look.on} == {on}


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("style.dot=0.01", r"style\.1\.dot"),
        ("style.2.dot=0.01", "no layer 2: 0 is glow, 1 is dots"),
        ("style.1.dto=0.01", r"style\.1\.dto.*dot"),
        ("style.1.species=z", "no species 'z'"),
        ("style.0.window=[1,0]", "ends before it begins"),
        ("style.0.opacity=2", r"style\.0\.opacity"),
        ("style=[]", "0 layers"),
        (f"style=[{','.join(['dots'] * 13)}]", "13 layers"),
        ("style=[glow,dost]", "dots"),
        ("style=[[glow]]", "A layer is"),
        ("style=[{name:dots,opacity:0}]", "nothing would be drawn"),
        ("background=rug", "rag"),
        ("background=#12", "not a colour"),
        ("background=gone.png", "gone.png"),
        ("ground=rag", "background="),
    ],
)
def test_a_mistake_is_named(key, message):
    with pytest.raises(PetriError, match=message):
        art.recipe_for(*TWO, key)


@pytest.mark.parametrize("text", ["background: /etc/a.png", "style: [mine.yaml, dots]"])
def test_a_piece_reads_no_file(text):
    with pytest.raises(PetriError, match=r"command line|without a path"):
        art.recipe_for(piece=saved("piece.yaml", text))


def test_good_keys_raise_no_note_and_a_clash_with_the_ground_does(petri_here):
    def notes(*keys):
        return petri_here("export", *TWO, *keys, "out=a.yaml", "overwrite=true").stderr

    assert not notes("style.1.species=a", "style.2=lines", "style.0.opacity=1", "background=rag")
    assert "may hardly show" in notes("background=#ffffff")
    assert "no effect" in notes("style.1.ground=paper")
