"""Declared traits, weighted draws, and rules."""

import csv
import json
import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

import art
from art.compose.resolving import resolve_each
from art.products.batch import making, measuring
from art.products.curation.names import name_of
from art.products.curation.rule import NO, UNKNOWN, YES, read_rule
from art.products.curation.traits import histograms, rarities
from art.products.seed_lists import derived_seeds
from tests.batches.plates import TINY, edition, manifest

TRAITS = """
vary: {mood: '${pick:calm@3,wild}'}
traits:
  Name: {of: name}
  Temperament: ${vary.mood}
  Palette: ${palette.name}
  Rays: {of: '${start.fold}', bands: [Few, 6, Many]}
  Crowd: {of: population, bands: [Thin, 100, Thick]}
"""


@pytest.fixture
def piece():
    Path("moods.yaml").write_text(Path(TINY[0].removeprefix("piece=")).read_text() + TRAITS)
    return "piece=moods.yaml"


def drawn(draw, count):
    return [one["it"] for one in resolve_each({"it": draw}, map(str, range(1, count + 1)), ["it"])]


def test_weights_are_repeats_and_shares_are_met():
    assert drawn("${pick:5@2,7,true@1}", 40) == drawn("${pick:5,5,7,true}", 40)
    assert Counter(drawn("${deal:gold@2%,kelp,opal}", 100)) == {"gold": 2, "kelp": 49, "opal": 49}


@pytest.mark.parametrize("options", ["a@60%,b@60%", "a@60%,b@30%", "a@100%,b", "a@0"])
def test_odds_that_do_not_add_up_are_refused(options):
    with pytest.raises(art.PetriError, match="add up to"):
        drawn(f"${{pick:{options}}}", 1)


def test_the_one_gold_work_is_the_rarest_whatever_is_measured():
    works = [{"palette": "kelp", "fold": 3 + n % 2, "motion": n**3, "form": "free"} for n in range(24)]
    works[0]["palette"], works[23]["form"] = "gold", "7-fold"
    found = rarities(histograms(works), 24, {"form", "motion"})
    assert found[0] > max(found[1:])


def test_traits_change_neither_the_work_nor_its_choices_and_follow_a_new_look(piece):
    plain, named = art.recipe_for(TINY[0]), art.recipe_for(piece)
    assert (plain.artwork(), plain.choices) == (named.artwork(), named.choices)
    assert art.recipe_for(piece, "traits=null").traits == []
    exported = art.export_(piece, out="recipe.yaml")
    assert art.recipe_for(recipe=exported, palette="reef").traits == named.traits


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("{of: orgens}", "Did you mean organs"),
        ("{of: organs, bands: [Few, Many]}", "rising number"),
        ("{of: organs, bands: [Few, 9, Some, 3, Many]}", "rising number"),
        ("{measure: organs}", "have `of`"),
        ("${oc.env:HOME}", "neither a draw nor a key"),
    ],
)
def test_a_faulty_trait_is_named(typed, message):
    with pytest.raises(art.PetriError, match=message):
        art.recipe_for(TINY[0], f"traits.Mine={typed}")


@pytest.mark.slow
def test_every_listing_and_the_certificate_have_just_the_declared_traits(piece):
    edition(piece, "seeds=2", "certificates=true", "palette=reef")
    fold = art.recipe_for(piece, seed=2).start["fold"]
    (work,) = manifest()["works"]
    traits = work["traits"]
    assert list(traits) == ["Name", "Temperament", "Palette", "Rays", "Crowd"]
    assert list(traits.values())[2:] == ["reef", "Few" if fold < 6 else "Many", "Thick"]
    attributes = json.loads(Path("out/metadata/0001-2.json").read_text())["attributes"]
    assert {one["trait_type"]: one["value"] for one in attributes} == traits
    (row,) = csv.DictReader(Path("out/works.csv").read_text("utf-8-sig").splitlines())
    assert list(row.items())[-6:] == [("command", work["command"]), *traits.items()]
    printed = PdfReader("out/certificates/0001-2.pdf").pages[0].extract_text()
    assert all(value in printed for value in traits.values())
    assert art.verify("out/certificates/0001-2.pdf")


def test_traits_that_are_declared_later_make_no_work_again(out, monkeypatch):
    monkeypatch.setattr(making, "make", None)
    edition("seeds=1..6", "traits.Alive={of: population}")
    sown = [len(art.simulate(TINY[0], seed=seed).frame(0).ids) for seed in (1, 2)]
    assert [work["traits"] for work in manifest()["works"][:2]] == [{"Alive": count} for count in sown]


def test_names_can_be_said_seldom_repeat_and_never_change():
    names = [name_of("cambrian", str(seed)) for seed in range(1, 1001)]
    assert names[:2] == ["Nylipha", "Chusavea"] and len(set(names)) > 995
    assert not any(re.search("[^aeiouy]{4}|[aeiouy]{3}", name.lower()) for name in names)


@pytest.mark.parametrize("typed", [(), ("start.fold=${pick:3,9}",), ("vary.mood=odd", "palette=reef")])
def test_the_odds_are_those_of_the_recipes(piece, typed):
    recipes = [art.recipe_for(piece, *typed, seed=seed) for seed in range(1, 5)]
    assert art.trait_odds(piece, *typed, seeds="1..4").counts == {
        "Temperament": Counter(one.traits[1].value for one in recipes),
        "Palette": Counter(one.palette["name"] for one in recipes),
        "Rays": Counter("Few" if one.start["fold"] < 6 else "Many" for one in recipes),
    }


@pytest.fixture(scope="module")
def recipe():
    return art.recipe_for(
        TINY[0], "palette=reef", "traits={Body plan: {of: shape, bands: [Round, 2, Very long]}}"
    )


_COMPARISONS = st.builds(
    "{} {} {}".format,
    st.sampled_from(["organs", "speed"]),
    st.sampled_from(["<", "<=", "==", "!=", ">=", ">"]),
    st.integers(1, 4),
)
_RULES = st.recursive(
    _COMPARISONS,
    lambda inner: (
        st.builds("{} {} {}".format, inner, st.sampled_from(["and", "or", "and not"]), inner)
        | st.builds("({})".format, inner)
    ),
    max_leaves=5,
)


@given(_RULES)
def test_a_rule_means_what_it_would_in_python(recipe, text):
    measured = {"organs": 2, "speed": 3.0}
    assert (read_rule(text).truth(recipe, measured) == YES) == eval(text, dict(measured))


def test_a_rule_reads_bands_and_keys_and_needs_no_measure_that_cannot_matter(recipe):
    for text, truth in (("body plan = very long, palette=Reef", YES), ("'Body plan' < 2.5", NO)):
        assert read_rule(text).truth(recipe, {"shape": 3}) == truth
    assert read_rule("palette!=reef and organs>3").truth(recipe, {}) == NO
    assert read_rule("palette==reef and organs>3").truth(recipe, {}) == UNKNOWN


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("__import__('os').mkdir('x')", "Cannot read"),
        ("organs", "a name, a sign and a value"),
        ("organs>=many", "needs a number"),
        ("(organs>1", "not closed"),
        ("orgens>1", "Did you mean organs"),
        ("Rays==Lots", "never Lots"),
        ("Palette>3", "is a word"),
        ("(" * 99, "20 brackets"),
    ],
)
def test_a_faulty_rule_is_refused_before_any_work(piece, rule, message):
    with pytest.raises(art.PetriError, match=message):
        edition(piece, "count=2", f"require={rule}")
    assert not Path("out").exists()


@pytest.mark.slow
def test_a_rule_fills_the_edition_in_a_fixed_order_and_simulates_no_seed_twice(piece, monkeypatch):
    keys = (piece, "master=m", "require=Rays==Few and population>9")
    edition(*keys, "count=1")
    edition(*keys, "count=2")
    fit = (seed for seed in derived_seeds("m", 40) if art.recipe_for(piece, seed=seed).start["fold"] < 6)
    assert [(work["number"], work["seed"]) for work in manifest()["works"]] == [
        ("1/2", next(fit)),
        ("2/2", next(fit)),
    ]
    assert manifest()["passed_over"]
    monkeypatch.setattr(measuring, "measures_of", None)
    assert len(edition(*keys, "count=2").works) == 2


def test_a_rule_that_is_never_met_stops_and_says_what_was_found(piece, petri_here):
    said = petri_here(
        "edition", piece, "count=2", "require=start.fold>20", "tries=3", "workers=0", code=2
    ).stderr
    assert re.search(r"met by 0 of 3 seeds.*start.fold ran from \d to \d", said)
