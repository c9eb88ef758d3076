"""Writes docs/reference.md from the parameter declarations: .venv/bin/python docs/make_reference.py"""

import pkgutil
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from art import styles
from art.cli.manual import all_verbs
from art.declared_keys import keys_of
from art.draw.ground import GroundKeys
from art.draw.look import LayerKeys
from art.draw.palette import Palette
from art.draw.style import style_named
from art.draw.view import View
from art.plugins import names_in
from art.recipe import Recipe
from art.sim import systems
from art.sim.rule_generators import GENERATORS
from art.sim.system import system_named

PAGE = Path(__file__).with_name("reference.md")
HEAD = """# Reference

Every key, from its declaration in the code; `docs/make_reference.py` writes this page. Defaults are in
[conf/](../conf), and `petri inspect FILE` shows the values that a work used.
"""


def sections() -> Iterator[tuple[str, str, type[BaseModel]]]:
    yield "The run", "", Recipe
    for name in names_in(systems):
        yield f"System {name}", "", system_named(name)
    for name, generator in GENERATORS.items():
        yield f"Rules with `generator: {name}`", "rules.", generator
    for name in names_in(styles):
        yield f"Style {name}", "style.", style_named(name)
    yield "Each layer", "style.N.", LayerKeys
    yield "Ground", "ground.", GroundKeys
    yield "Palette", "palette.", Palette
    yield "View", "view.", View
    for name, verb in all_verbs().items():
        if verb.settings:
            yield f"petri {name}", "", pkgutil.resolve_name(verb.settings)


def rows(model: type[BaseModel], prefix: str) -> Iterator[str]:
    return (
        f"| `{key.name}` | {key.values} | {key.meaning} |" for key in keys_of(model, prefix) if key.meaning
    )


def reference() -> str:
    tables = (
        "\n".join(
            [
                f"## {title}\n",
                "| Key | Values | Meaning |",
                "|---|---|---|",
                *dict.fromkeys(rows(model, prefix)),
            ]
        )
        for title, prefix, model in sections()
    )
    return HEAD + "\n" + "\n\n".join(tables) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
