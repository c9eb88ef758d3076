"""The rule of `require=`, such as `organs>=12 and Palette!=gold`. It is read word by word, and never run."""

import operator
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ...errors import PetriError, suggest
from ...recipe import Recipe
from ...text_files import number_in
from ...traits import Trait, Value
from .anatomy import ANATOMY, has_anatomy
from .declared import NAME, declared_traits, measures_for, values_at
from .measures import MEASURES, WORDED, Measured

_ORDERS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_SIGNS = (*_ORDERS, "==", "=", "!=")
_JOINTS = ("and", "or", "not", "(", ")", ",")
_TOKEN = re.compile(r"""\s*("[^"]*"|'[^']*'|[<>=!]=|[<>=(),]|[\w.+#-]+)""")
_LONGEST, _DEEPEST = 1000, 20
NO, UNKNOWN, YES = -1, 0, 1


@dataclass(frozen=True)
class Comparison:
    name: str
    sign: str
    value: str

    def trait_in(self, recipe: Recipe) -> Trait:
        """The declared trait of that name, or else the measure or key. A number is held against no band."""
        named = [trait for trait in recipe.traits if trait.name == self.name]
        if not named and self.name not in MEASURES:
            named = [trait for trait in recipe.traits if trait.name.lower() == self.name.lower()]
        trait = named[0] if named else Trait(name="it", of=self.name.lower())
        if self.sign in _ORDERS or (number_in(self.value) is not None and self.value not in trait.bands):
            return trait.model_copy(update={"bands": [], "cuts": []})
        return trait

    def found_in(self, recipe: Recipe, measured: Measured) -> Value | None:
        trait = self.trait_in(recipe)
        return declared_traits(recipe.model_copy(update={"traits": [trait]}), measured).get(trait.name)

    def truth(self, recipe: Recipe, measured: Measured) -> int:
        if measures_for([self.trait_in(recipe)]) - {*measured}:
            return UNKNOWN
        found, number = self.found_in(recipe, measured), number_in(self.value)
        if found is not None and not isinstance(found, str) and number is not None:
            holds = _ORDERS.get(self.sign, operator.ne if self.sign == "!=" else operator.eq)(found, number)
        else:
            same = found is not None and str(found).lower() == self.value.lower()
            holds = self.sign not in _ORDERS and same != (self.sign == "!=")
        return YES if holds else NO

    def check(self, recipe: Recipe) -> None:
        """Refuse what no seed could meet."""
        trait, known = self.trait_in(recipe), [*(one.name for one in recipe.traits), *MEASURES]
        is_key = trait.name == "it" and trait.of not in (*MEASURES, NAME)
        if is_key and trait.of and values_at(recipe, {trait.of})[trait.of] is None:
            raise PetriError(f"require: {self.name} is no trait or measure. {suggest(self.name, known)}")
        if trait.of in (*ANATOMY, "bodies", "kinds") and not has_anatomy(recipe):
            raise PetriError(f"require: {self.name} measures particle life. Try population or organisms.")
        if trait.bands and self.value.lower() not in (band.lower() for band in trait.bands):
            raise PetriError(
                f"require: {self.name} is never {self.value}. {suggest(self.value, trait.bands)}"
            )
        is_word = trait.of in WORDED or isinstance(self.found_in(recipe, {}), str)
        if self.sign in _ORDERS and is_word:
            raise PetriError(f"require: {self.name} is a word, not a number. Compare it with == or !=.")
        if trait.of in MEASURES and not (is_word or trait.bands) and number_in(self.value) is None:
            raise PetriError(f"require: {self.name} is a number, and {self.value} is not. Give a number.")


@dataclass(frozen=True)
class Rule:
    joint: Literal["and", "or", "not"]
    parts: tuple["Rule | Comparison", ...]

    def truth(self, recipe: Recipe, measured: Measured) -> int:
        """UNKNOWN while it hangs on a measure that is still to be taken."""
        truths = [part.truth(recipe, measured) for part in self.parts]
        return -truths[0] if self.joint == "not" else min(truths) if self.joint == "and" else max(truths)

    def comparisons(self) -> Iterator[Comparison]:
        for part in self.parts:
            yield from part.comparisons() if isinstance(part, Rule) else [part]

    def measures(self, recipe: Recipe) -> set[str]:
        return measures_for([one.trait_in(recipe) for one in self.comparisons()])


def read_rule(text: str) -> Rule:
    if len(text) > _LONGEST or text.count("(") + len(re.findall(r"(?i)\bnot\b", text)) > _DEEPEST:
        raise PetriError(
            f"require= takes {_LONGEST:,} characters and {_DEEPEST} brackets at most. Shorten it."
        )
    reader = _Reader(text)
    if stray := _TOKEN.sub("", text).strip():
        raise reader.fault(f"{stray[0]} has no meaning in a rule")
    rule = reader.any_of()
    if reader.tokens:
        raise reader.fault(f"{reader.tokens[0]} is out of place")
    return rule


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.tokens = text, deque(_TOKEN.findall(text))

    def any_of(self) -> Rule:
        parts = [self._all_of()]
        while self._take("or"):
            parts.append(self._all_of())
        return Rule("or", tuple(parts))

    def _all_of(self) -> Rule:
        parts = [self._one()]
        while self._take("and", ","):
            parts.append(self._one())
        return Rule("and", tuple(parts))

    def _one(self) -> Rule | Comparison:
        if self._take("not"):
            return Rule("not", (self._one(),))
        if self._take("("):
            inner = self.any_of()
            if not self._take(")"):
                raise self.fault("a bracket is not closed")
            return inner
        name, sign, value = self._words(), self._take(*_SIGNS), self._words()
        if not (name and sign and value):
            raise self.fault("each part is a name, a sign and a value")
        if sign in _ORDERS and number_in(value) is None:
            raise self.fault(f"{sign} needs a number after it")
        return Comparison(name, sign, value)

    def _words(self) -> str:
        words = []
        while self.tokens and self.tokens[0].lower() not in (*_SIGNS, *_JOINTS):
            word = self.tokens.popleft()
            words.append(word[1:-1] if word[0] in "'\"" else word)
        return " ".join(words)

    def _take(self, *wanted: str) -> str | None:
        return self.tokens.popleft() if self.tokens and self.tokens[0].lower() in wanted else None

    def fault(self, reason: str) -> PetriError:
        return PetriError(
            f"Cannot read require={self.text}: {reason}. "
            "Write it in quotes, like require='organs>=12 and palette!=kelp'."
        )
