from ..batches import BATCH_KEYS, report
from ..manual import Command, Verb

VERB = Verb(
    30,
    "",
    "Make numbered works from many seeds, with a curated gallery.",
    f"""\
Which works:
  seeds=1..100      ranges and seeds (1..50,77,moss), or a text or CSV file of them
  master=TEXT count=N
                    seeds derived from one
  picks=FILE        picks exported from a gallery, or its proposal.json, in order
  proofs=3          artist's proofs; proofs=[7,42] names their seeds
  of=200            the size of the edition, if more works are to come
  caption=true certificates=true artist=TEXT
                    letter each work with its number; write a certificate for each
  accept=SEEDS reject=SEEDS
                    overrule the curator
  require='organs>=12'
                    keep only the seeds that meet a rule on traits or measures; with count=,
                    more are drawn until the edition is full, or tries=N in a row have failed

Putting it on sale:
  publish=true      write public/, a gallery for collectors, and tokens/media/
  base_uri=ipfs://CID
                    where tokens/media/ will be; it writes tokens/erc721/ and tokens/tzip21/

{BATCH_KEYS}
Examples:
  petri edition seeds=1..300 size=600 keep=30 out=night
  petri edition picks=night/proposal.json paper=a2 format=tif out=prints""",
    "art.products.edition:EditionSettings",
)


def run(command: Command) -> int:
    from ...compose.batches import plan_edition
    from ...products.batch.run import run_batch

    return report(run_batch(plan_edition(command.arguments, command.catalogue)))
