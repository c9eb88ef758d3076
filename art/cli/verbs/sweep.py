from ..batches import BATCH_KEYS, report, sweep
from ..manual import Command, Verb

VERB = Verb(
    31,
    "",
    "Make every combination of some values, and lay them out as a grid.",
    f"""\
What to vary (any key of petri still):
  style=glow,ink    a list; seed=1..8 counts, with both ends
  system.friction=range(0.05,0.3,0.05)
  palette=glob(*)   a group's options; glob(*,exclude=a*) leaves some out
  rules.matrix.0.1=-1,0,1
  --multirun hydra/launcher=NAME
                    run the jobs by one of Hydra's launchers

{BATCH_KEYS}
Example:
  petri sweep style=glow,ink seed=1,2,3 size=800 out=grid""",
    flags=("--multirun", "-m"),
)


def run(command: Command) -> int:
    return report(sweep(command))
