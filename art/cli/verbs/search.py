from ..batches import BATCH_KEYS, report
from ..manual import Command, Verb

VERB = Verb(
    32,
    "",
    "Evolve a piece's rules toward a map of different good works.",
    f"""\
The search:
  piece=NAME        explore its matrices, radii and ranges; other keys of petri still apply
  like=FILE,FILE    or breed variations of favourites: outputs, recipes or picks
  seed=TEXT         the search's own seed
  budget=400        simulations to try; a larger one carries on in the same folder
  map=organisms,motion bins=8
                    the measures that span the map, and the steps on each; a piece with
                    view.follow is mapped by organs,shape,speed,liveliness
  bar=0.55          the least score of a work on the map
  variation=0.14 hold=rules.radius
                    how far children stray, and what they leave alone

{BATCH_KEYS}
Examples:
  petri search piece=cambrian size=800 out=bestiary
  petri search budget=600 size=800 out=map
  petri search like=a.png,b.png budget=60 out=kin""",
    "art.products.search.settings:SearchSettings",
)


def run(command: Command) -> int:
    from ...compose.searches import plan_search
    from ...products.search.run import run_search

    return report(run_search(plan_search(command.arguments, command.catalogue)))
