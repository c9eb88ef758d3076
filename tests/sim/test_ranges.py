"""Recipes from anywhere in their declared ranges either run soundly or are refused in one line."""

import copy

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import art
from art.recipe import read_recipe
from art.sim.simulation import steps_of
from art.sim.system import system_of

BASES = {
    "particles": ("piece=_bare", "species={a:24,b:12}", "start.fold=2"),
    "particles in 3D": ("piece=_bare", "species={a:24,b:12}", "system.size=[1,1,1]", "system.pace=null"),
    "one point": ("piece=_bare", "species={a:24,b:12}", "start.radius=0", "system.boundary=periodic"),
    "microbes": ("piece=_bare", "system=microbes", "system.size=[40,40]", "system.founders.count=30"),
    "creatures": ("piece=_bare", "system=creatures", "system.founders=30", "system.food.start=30"),
}
AFFORDABLE = 3000_000
"""Bytes to a frame. Larger worlds are allowed, but are too slow to try here."""
COMPILED_APART = {("system", "law"), ("system", "order")}


def dials(schema, definitions, value, path=()):
    """Each number, switch and choice in `value`, with a strategy for its whole declared range."""
    schema = schema.get("anyOf", [schema])[0]
    schema = definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from dials(schema["properties"][key], definitions, inner, (*path, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from dials(
                schema.get("items") or schema["prefixItems"][index], definitions, inner, (*path, index)
            )
    elif "enum" in schema and path not in COMPILED_APART:
        yield path, st.sampled_from(schema["enum"])
    elif schema.get("type") == "boolean":
        yield path, st.booleans()
    elif "maximum" in schema and "minimum" in schema and path[0] != "species":
        low, high = schema["minimum"], schema["maximum"]
        inside = st.integers(low, high) if schema["type"] == "integer" else st.floats(low, high)
        yield path, st.sampled_from([low, high]) | inside


@pytest.fixture(scope="module", params=BASES)
def base(request):
    recipe = art.recipe_for(*BASES[request.param], steps=12)
    system = system_of(recipe)
    schema = system.model_json_schema()
    return recipe.plain() | system.plain(), dict(dials(schema, schema["$defs"], system.plain()))


@settings(max_examples=120)
@given(data=st.data())
def test_no_nan_overflow_or_escape(base, data):
    plain, strategies = copy.deepcopy(base[0]), base[1]
    for *above, last in data.draw(st.lists(st.sampled_from(list(strategies)), min_size=1, max_size=10)):
        node = plain
        for part in above:
            node = node[part]
        node[last] = data.draw(strategies[(*above, last)], label=f"{above} {last}")
    try:
        recipe = read_recipe(plain)
        system = system_of(recipe)
    except art.PetriError as refusal:
        assert "\n" not in str(refusal)
        return
    world = system.world()
    assume(system.frame_bytes() < AFFORDABLE)
    held = world.boundary != "open" and plain["system"].get("wall") not in ("flip", "turn")
    with np.errstate(all="raise", under="ignore"):
        frames = [step.frame for step in steps_of(recipe)]
    for frame in frames:
        for values in (frame.positions, *frame.channels.values(), list(frame.census.values())):
            assert np.isfinite(values).all()
        if held:
            assert (frame.positions >= 0).all() and (frame.positions <= np.float32(world.size)).all()


@pytest.mark.parametrize(
    "overrides",
    [("species={a:19000000}", "steps=10000000"), ("species={a:5000000}", "steps=1"), ("warmup=10000000",)],
)
def test_a_run_that_could_never_finish_is_refused(overrides):
    with pytest.raises(art.PetriError, match="limit"):
        art.simulate(*overrides)
