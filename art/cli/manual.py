"""The verbs and their help. This imports nothing heavy, so that --help is instant."""

from typing import NamedTuple


class Verb(NamedTuple):
    function: str
    """module:name within art.cli."""
    operand: str
    summary: str
    details: str


_WORK = """\
What to make:
  piece=NAME        a piece (petri list pieces), or the path of your own YAML
  seed=TEXT         any text, exactly as typed: 42, 007, 0xdeadbeef
  recipe=FILE       start from a recipe, or from any output, instead of a piece
  steps=N warmup=N every=N
                    steps recorded, steps skipped first, and steps between frames
  system= species= rules= start=
                    another option of that group (petri list starts)
  start.fold=7      any single value, by its dotted key
"""
_LOOK = """\
How it looks (these never simulate again):
  style=NAME palette=NAME
  palette.colours=[#ff8800,#203040] palette.paper=#ffffff palette.night=#000000
  view.window=[0.5,1] view.crop=[0,0,0.5,0.5] view.zoom=2 view.exposure=-1
"""
_SHEET = """\
The file:
  size=1600 | size=1920x1080 | paper=a2 dpi=300 bleed=3mm orientation=landscape
  out=FILE          .png .jpg .tif .pdf or .svg; under outputs/ unless told
  overwrite=true    replace a file that holds a different work
"""

VERBS = {
    "still": Verb(
        "verbs:still",
        "",
        "Render one picture, and print its path.",
        f"{_WORK}\n{_LOOK}\n{_SHEET}\nExample:\n  petri still seed=42 style=ink palette=cajal paper=a2 out=a.tif",
    ),
    "simulate": Verb(
        "verbs:simulate",
        "",
        "Write a recording, and print its fingerprint.",
        f"{_WORK}  out=DIR           a new folder; under outputs/ unless told\n\n"
        "Example:\n  petri simulate seed=42 steps=500 warmup=0 every=1 out=run",
    ),
    "inspect": Verb(
        "verbs:inspect",
        "FILE",
        "Print a file's format, seed, fingerprint, recipe and traits as JSON.",
        "FILE is any output, recording or recipe, under any name.",
    ),
    "verify": Verb(
        "verbs:verify",
        "FILE",
        "Simulate a file's recipe afresh and compare fingerprints.",
        "Exits with 0 if they agree, 1 if they differ, and 2 if the file cannot be checked.\n"
        "The fingerprint is the simulation's: retouched pixels are not noticed.",
    ),
    "reprint": Verb(
        "verbs:reprint",
        "FILE",
        "Make a work again from the file alone, at any size.",
        f"{_SHEET}\n{_LOOK}\nExample:\n  petri reprint a.png size=4000x4000 out=b.tif",
    ),
    "list": Verb(
        "verbs:list_options",
        "GROUP",
        "List pieces, systems, species, rules, starts, styles, palettes or papers.",
        "Each line has a name, then a description.",
    ),
}

_COMMON = """\
Anywhere:
  --config-dir DIR  your own pieces, and folders such as palette/ and style/
  threads=N         use fewer cores; the result is the same"""


def help_text(name: str | None) -> str:
    if name is not None:
        verb = VERBS[name]
        usage = " ".join(filter(None, ["usage: petri", name, verb.operand, "[key=value ...]"]))
        return f"{usage}\n\n{verb.summary}\n\n{verb.details}\n\n{_COMMON}"
    rows = "\n".join(f"  {f'{name} {verb.operand}':<16}{verb.summary}" for name, verb in VERBS.items())
    return (
        "usage: petri VERB [key=value ...]\n\nPetri Press turns artificial life into prints.\n\n"
        f"{rows}\n\nTry:\n  petri still seed=42\n  petri VERB --help\n\n{_COMMON}"
    )
