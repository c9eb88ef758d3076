"""What a verb declares, and the help made from it."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..plugins import load_from, names_in
from . import verbs

if TYPE_CHECKING:
    from ..compose.catalogue import Catalogue
    from ..compose.overrides import Overrides
    from ..compose.plan import Plan
    from ..params import P
    from ..products.still import StillSettings


class Verb(NamedTuple):
    rank: int
    """Its place in the help."""
    operand: str
    """Such as FILE, or [FILE] if it may be left out."""
    summary: str
    details: str
    settings: str = ""
    """The model of its keys, as module:name, for the reference page."""
    flags: tuple[str, ...] = ()
    takes_keys: bool = True


@dataclass(frozen=True)
class Command:
    operand: str
    arguments: list[str]
    config_folders: list[Path]

    @property
    def overrides(self) -> "Overrides":
        from ..compose.overrides import read_overrides

        return read_overrides(self.arguments)

    @property
    def catalogue(self) -> "Catalogue":
        from ..compose.catalogue import Catalogue

        return Catalogue(self.config_folders)

    def plan(self, settings: "type[P]") -> "Plan[P]":
        """The work that the overrides describe or, with an operand, a reprint of that file."""
        from ..compose.plan import plan, plan_reprint
        from ..export.provenance import read_provenance

        if self.operand:
            return plan_reprint(read_provenance(Path(self.operand)), self.overrides, settings, self.catalogue)
        return plan(self.overrides, settings, self.catalogue)

    def plan_print(self) -> "Plan[StillSettings]":
        """Like `plan`, for a product that shows a print. A file's drawing must still be the same."""
        from ..compose.reprints import plan_of_print
        from ..products.still import StillSettings

        if self.operand:
            return plan_of_print(Path(self.operand), self.overrides, self.catalogue)
        return self.plan(StillSettings)


WORK_KEYS = """\
What to make:
  piece=NAME        a piece (petri list pieces), or the path of your own YAML
  seed=TEXT         any text, exactly as typed: 42, 007, 0xdeadbeef
  recipe=FILE       start from a recipe, or from any output, instead of a piece
  steps=N warmup=N every=N
                    steps recorded, steps skipped first, and steps between frames
  system= species= rules= start=
                    another option of that group (petri list starts)
  start.fold=7      any single value, by its dotted key
  text=WORDS mask=IMAGE
                    start from a shape
  eeg=FILE eeg_channels=[Fp1,Fp2] eeg_rate=250
                    microbes' DNA from brain waves; the last two where the file does not say
"""
LOOK_KEYS = """\
How it looks (these never simulate again):
  style=NAME palette=NAME
  style=[glow,dots] layers, from the lowest up; each has its style's keys, and
                    style.0.opacity=0.4 style.0.window=[0.5,1] style.1.species=[a,b]
  background=#f4efe6 | rag | FILE
                    a colour, a paper (rag wove laid washi linen) or a picture
  palette.colours=[#ff8800,#203040] palette.paper=#ffffff palette.night=#000000
  palette_from=FILE take the colours from a picture, a .gpl, .ase or .hex, or a Coolors address
  view.window=[0.5,1] view.crop=[0,0,0.5,0.5] view.zoom=2 view.exposure=-1
"""
SHEET_KEYS = """\
The file:
  size=1600 | size=1920x1080 | paper=a2 dpi=300 orientation=landscape
  paper=NAME        petri list papers, or a size like 500x700mm or 18x24in
  fit=whole | fit=fill
                    show all of a work on a sheet of another shape, or fill the sheet
  margin=20mm border=#ffffff bleed=3mm crop_marks=true
  panels=3 gap=20mm a triptych: one work across three sheets, as a-1.png, a-2.png and a-3.png
  caption=true title=TEXT artist=TEXT number=7/50
  bits=16 transparent=true
  profile=FILE      convert to a lab's RGB or CMYK profile; see it first with
                    soft_proof=true or gamut_warning=true
  inks=3 nib=0.3mm  for .svg: the pens, by count or as [#0078bf,#ff48b0], and their width
  coats=5           for .svg: the most coats of ink on one place; 0 for no limit
  out=FILE          .png .jpg .tif .pdf, or .svg for a plotter; under outputs/ unless told
  overwrite=true    replace a file that is not the same as the new one
"""

_COMMON = """\
Anywhere:
  --config-dir DIR  your own pieces, and folders such as palette/ and style/
  --plugin FILE.py  run that file, and add its styles and systems; give it once for each file
  --cfg job         print the composed config, and make nothing; --package KEY prints a part
  threads=N         use fewer cores; the result is the same
  device=cuda       sum forces on an NVIDIA GPU; the result is the same"""


def all_verbs() -> dict[str, Verb]:
    """By name. The module of a verb that is a Python keyword ends in an underscore."""
    found = {name.rstrip("_"): load_from(verbs, "verb", name).VERB for name in names_in(verbs)}
    return dict(sorted(found.items(), key=lambda item: item[1].rank))


def help_text(name: str | None) -> str:
    if name is not None:
        verb = all_verbs()[name]
        usage = " ".join(
            filter(None, ["usage: petri", name, verb.operand, "[key=value ...]" * verb.takes_keys])
        )
        return "\n\n".join([usage, verb.summary, verb.details, *[_COMMON] * verb.takes_keys])
    rows = "\n".join(f"  {f'{name} {verb.operand}':<20}{verb.summary}" for name, verb in all_verbs().items())
    return (
        "usage: petri VERB [key=value ...]\n\nPetri Press turns artificial life into prints.\n\n"
        f"{rows}\n\nTry:\n  petri still seed=42\n  petri VERB --help\n"
        f'  eval "$(petri --shell-completion install=bash)"    or zsh, or fish\n\n{_COMMON}'
    )
