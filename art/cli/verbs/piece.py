from pathlib import Path

from ..manual import Command, Verb

VERB = Verb(
    33,
    "FILE",
    "Save a work as a new piece, whose seeds vary around it.",
    """\
FILE is any output or recipe.
  variation=0.14    how far a seed may move each number, as a share of its range
  out=FILE.yaml     under outputs/ unless told
  overwrite=true    replace a different file

Example:
  petri piece map/works/trial-00212.png out=lantern.yaml
  petri edition piece=lantern.yaml seeds=1..24""",
    "art.products.new_piece:PieceSettings",
)


def run(command: Command) -> None:
    from ...compose.plan import settings_alone
    from ...compose.stored_work import read_work
    from ...products.new_piece import PieceSettings, save_piece

    settings = settings_alone(PieceSettings, command.overrides)
    print(save_piece(read_work(Path(command.operand)).recipe, settings))
