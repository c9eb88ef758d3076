import shlex

from ..manual import Command, Verb

VERB = Verb(
    80,
    "SOURCE",
    "Turn another program's save, or a matrix, into a recipe.",
    """\
SOURCE is one of:
  a saved model of Hunar Ahmad's program    engine=early|late|late_bugged count=N world=WxH
  his web seed, '#91651088029', or its URL  count=N colours=N world=WxH
  a save zip of Tom Mohr's Particle Life
  a JSON preset of Sandbox Science's        count=N world=WxH
  a matrix as CSV, TSV or [[1,0],[0,1]]     count=N positive=attracts|repels piece=NAME
  -, to paste any of these

Any key of `petri still` that decides the work may follow.

Example:
  petri import '#91651088029' count=300 world=1200x800 out=recipe.yaml
  petri specimens recipe.yaml
  petri still recipe=recipe.yaml""",
    "art.importers.imported:ImportOptions",
)


def run(command: Command) -> None:
    from ... import progress
    from ...compose.importing import plan_import
    from ...products.recipes import write_recipe

    job = plan_import(command.operand, command.overrides, command.catalogue)
    path = write_recipe(job.recipe, job.settings)
    print(path, flush=True)
    progress.note(f"To see what lives under these rules: petri specimens {shlex.quote(str(path))}")
