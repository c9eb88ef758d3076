from ..manual import Command, Verb

VERB = Verb(
    31,
    "",
    "Print how a piece's traits fall over many seeds, without simulating.",
    """\
  piece=NAME        a piece, or the path of your own YAML; vary.KEY= and traits.NAME= change it
  seeds=1..1000     the seeds, as for an edition; these unless told
  master=TEXT count=N
                    seeds derived from one

Example:
  petri traits piece=plates/fern.yaml master=spring count=500""",
)


def run(command: Command) -> None:
    from ...compose.trait_odds import odds_of_traits

    print(odds_of_traits(command.overrides, command.catalogue))
