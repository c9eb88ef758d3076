"""Hydra's sweep syntax, with every listed value kept as typed: 007 stays 007."""

import math
import re
from collections.abc import Iterator
from decimal import Decimal

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Glob, RangeSweep
from hydra.errors import HydraException

from ..errors import PetriError
from ..products.batch.settings import MOST_WORKS
from ..products.seed_lists import whole_numbers
from .catalogue import GROUPS, Catalogue

_FUNCTION = re.compile(r"(range|glob|choice|sort|shuffle|interval|tag|int|float|str)\((.*)\)", re.DOTALL)
_RANGE = re.compile(r"\brange\([^()]*\)")
_TOKEN = re.compile(r"""(?<![^,\[{(:\s])(?:"[^"]*"|'[^']*')|\\.|.""", re.DOTALL)


def values_of(key: str, text: str, catalogue: Catalogue) -> list[str]:
    """The texts that one key takes in turn."""
    values: list[str] = []
    for item in _split(text):
        values += _expand(key, item, catalogue)
        if len(values) > MOST_WORKS:
            raise PetriError(f"{key}= asks for more than {MOST_WORKS:,} works, the limit. Split the sweep.")
    if not values or "" in values:
        raise PetriError(f"{key}={text} gives no value, or an empty one. Write it like {key}=a,b,c.")
    return values


def _split(text: str) -> Iterator[str]:
    """At the commas outside brackets and quotes."""
    depth, item = 0, ""
    for token in _TOKEN.findall(text):
        depth += (token in "([{") - (token in ")]}" and depth > 0)
        if token == "," and not depth:
            yield item.strip()
            item = ""
        else:
            item += "," if token == "\\," else token
    yield item.strip()


def _range(key: str, call: str) -> list[int | float]:
    """Hydra adds binary fractions, so it may pass the end, and it sorts a range by moving the ends."""
    sweep = OverridesParser.create().parse_override(f"key={call}").value()
    assert isinstance(sweep, RangeSweep)
    ends = (sweep.start, sweep.stop, sweep.step)
    start, stop, step = (Decimal(str(end)) for end in ends)
    count = math.ceil((stop - start) / step)
    if count > MOST_WORKS:
        raise PetriError(f"{key}={call} has more than {MOST_WORKS:,} values, the limit. Take longer steps.")
    if count < 1:
        raise PetriError(f"{key}={call} gives no value. Its step must lead from the start toward the stop.")
    kind = int if all(isinstance(end, int) for end in ends) else float
    return [kind(start + k * step) for k in range(count)]


def _text(value: object) -> str:
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def _expand(key: str, item: str, catalogue: Catalogue) -> list[str]:
    if not (call := _FUNCTION.fullmatch(item)):
        return whole_numbers(item, key) or [item]
    if call[1] == "choice":
        return values_of(key, call[2], catalogue)
    try:
        if _RANGE.fullmatch(item):
            return [*map(_text, _range(key, item))]
        listed = _RANGE.sub(lambda found: f"choice({str(_range(key, found[0]))[1:-1]})", item)
        override = OverridesParser.create().parse_override(f"key={listed}")
        if isinstance(glob := override.value(), Glob):
            group = key.removesuffix(".name")
            if group not in GROUPS:
                raise PetriError(f"glob chooses among the options of a group, and {key} is not one.")
            return glob.filter(catalogue.names(group))
        if not override.is_sweep_override():
            return [override.get_value_element_as_str()]
        if not override.is_discrete_sweep():
            raise PetriError(f"{key}={item} has no list of values. Use range(START,STOP,STEP).")
        return [*map(_text, override.sweep_iterator())]
    except (HydraException, ValueError, ArithmeticError):
        raise PetriError(f"Cannot read {key}={item}. Write it like range(0,1,0.25) or glob(*).") from None
