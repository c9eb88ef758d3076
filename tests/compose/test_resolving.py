"""Draws and references, against OmegaConf's own configs, which made those of 0.1.0."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

import art
from art.compose.catalogue import Catalogue
from art.compose.composition import Composition
from art.compose.draws import DRAWS
from art.compose.resolving import resolve
from art.errors import PetriError

EVENTS = [{"step": step, "path": [[step, 0], (1, 2)]} for step in range(5)]


def by_omegaconf(config, seed):
    def resolver_for(kind):
        def resolver(*arguments, _node_):
            key = re.sub(r"\[(\d+)\]", r".\1", _node_._get_full_key(None))
            chosen = DRAWS[kind](seed, f"{kind}:{key}", *arguments)
            return OmegaConf.create(chosen) if isinstance(chosen, dict | list) else chosen

        return resolver

    for kind in DRAWS:
        OmegaConf.register_new_resolver(kind, resolver_for(kind))
    try:
        return OmegaConf.to_container(OmegaConf.create(config), resolve=True)
    finally:
        for kind in DRAWS:
            OmegaConf.clear_resolver(kind)


@pytest.mark.parametrize(
    "extra",
    [
        {},
        {"a": "${events.3.step}", "b": "${events.1.path}"},
        {"a": "${events}", "b": "${a.2.path.0}"},
        {"events": [*EVENTS, {"step": "${..1.step}", "path": [[0, "${between:0,1}"], ["${...step}", 7]]}]},
        {"a": [1, "${pick:[1,${events.0.step}],[${events.4}]}", [], {"b": [2, "${integer:1,99}"]}]},
        {"a": {"x": "${between:0,1}"}, "b": "${pick:[${a}]}", "c": "${pick:{y: ${a}}}", "d": "${pick:${a}}"},
        {"a": {"n": "${integer:1,99}", "twice": "${form.n}"}, "form": "${deal:${a}}", "b": r"${a.n} \${a}"},
        {"style.width": "${between:0,1}", "events[2].step": "${integer:1,99}"},
    ],
)
def test_values_are_omegaconfs_and_share_nothing(extra):
    config = {"events": EVENTS} | extra
    resolved = resolve(config, "7")[0]
    assert resolved == by_omegaconf(config, "7")
    assert resolved["events"][0]["path"] is not EVENTS[0]["path"]


@pytest.mark.parametrize("piece", Catalogue().names("piece"))
def test_every_piece_draws_as_under_omegaconf(piece):
    config = Composition(Catalogue(), {"piece": piece}, "moss").run().config
    assert resolve(config, "moss")[0] == by_omegaconf(config, "moss")


_REFERENCES = st.sampled_from(["a", "b", "c", "a.a", "b.0", ".a", ".b", "..c"]).map("${%s}".__mod__)
_TEXTS = st.recursive(
    st.sampled_from(["1", "kelp@2", "${between:0,9}", "${integer:0,99}", "[3,4]", "{a: 5}"]) | _REFERENCES,
    lambda inner: st.lists(inner, min_size=1, max_size=3).map(lambda some: f"${{pick:{','.join(some)}}}"),
    max_leaves=4,
)
_SECTIONS = _TEXTS | st.lists(_TEXTS, max_size=2) | st.fixed_dictionaries(dict.fromkeys("ab", _TEXTS))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.fixed_dictionaries(dict.fromkeys("abc", _SECTIONS)))
def test_what_omegaconf_resolves_is_the_same(config):
    try:
        expected = by_omegaconf(config, "3")
    except (OmegaConfBaseException, RecursionError):
        return
    assert resolve(config, "3")[0] == expected


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ({"a": "${b}", "b": "${a}"}, "a: its references go round in a circle."),
        ({"a": {"x": "${n}"}, "n": 7, "b": "${pick:[${a}]}"}, "b.0.x: there is no key n within that option"),
        ({"a": {"b": "${a}"}}, "a: its references go round in a circle"),
        ({"a": ["${a.7}"]}, "a.0: there is no key a.7"),
        ({"a": "${...b}", "b": 1}, "a: there is no key ...b"),
        ({"a": "${oc.env:HOME}"}, "a: oc.env is not a draw"),
        ({"a": "${pick:1"}, "a: "),
    ],
)
def test_a_fault_is_named_with_its_key(config, said):
    with pytest.raises(PetriError, match=f"^{re.escape(said)}"):
        resolve(config, "1")


def recipe_of(piece, base=""):
    Path("base.yaml").write_text(base)
    Path("mine.yaml").write_text(f"defaults: [base]\n{piece}")
    return art.recipe_for(piece="mine", config_dir=".")


def test_a_text_that_a_piece_puts_together_cannot_read_the_environment(monkeypatch):
    monkeypatch.setenv("PRIVATE", "77")
    vary = 'vary: {d: "$", b: "{", c: "}", x: "${pick:[${vary.d}${vary.b}oc.env:PRIVATE${vary.c}]}"}'
    with pytest.raises(PetriError, match=r"oc\.env is not a draw"):
        recipe_of(f"{vary}\nsteps: ${{vary.x.0}}")


def test_references_within_a_draw_cannot_double_without_end():
    doubling = ",".join(rf"'\${{{n}}}\${{{n}}}'" for n in range(24))
    with pytest.raises(PetriError, match="too many values"):
        recipe_of(f"vary:\n  x: |-\n    ${{pick:[x,{doubling}]}}")


def test_references_that_a_piece_covers_up_are_refused_in_its_base():
    chain = "".join(f'  a{n + 1}: "${{vary.a{n}}}${{vary.a{n}}}"\n' for n in range(15))
    with pytest.raises(PetriError, match="too many values"):
        recipe_of("vary: {a15: {k: 1}}", f"vary:\n  a0: x\n{chain}")


def test_an_unclosed_draw_is_named_with_its_file():
    with pytest.raises(PetriError, match=r"mine\.yaml: cannot read \$\{pick:1,\. Check its brackets"):
        recipe_of('steps: "${pick:1,"')
