"""What is timed. Those with an aim come first, and each section's docstring is printed as its method."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from benchmarks._measure import measure
from benchmarks.waiting.checkout import HERE, Checkout, Timing
from benchmarks.waiting.table import Table, Task

DEFAULT = "radiolaria"
_HEADLINE = (DEFAULT, "cambrian")
_SLOWEST_LOOPS = ("agar", "inscription", "lotus")
_HD = "size=1920x1080"
_OF_A_FILE = (
    "inspect FILE",
    "export FILE out=recipe.yaml",
    "piece FILE out=piece.yaml",
    "census FILE",
    "reprint FILE size=1600",
    "certificate FILE",
    "proof FILE paper=a2",
    "separations FILE",
    "specimens FILE",
    "verify FILE",
)
_OF_A_PIECE = (
    "simulate",
    "traits count=1000",
    "sweep view.exposure=0,0.2,0.4,0.6 size=600",
    "search budget=8 founders=4 brood=4 size=600",
)
_OF_NO_PIECE = ("list pieces", "import #91651088029 out=recipe.yaml")


@dataclass(frozen=True)
class Choice:
    named: list[str]
    full: bool

    def pieces(self, table: Table, usual: Sequence[str] | None = None) -> Sequence[str]:
        """Those that were named. Otherwise all, or in a short run the `usual` ones."""
        every = list(dict.fromkeys([*_HEADLINE, *table.new.pieces]))
        return self.named or (every if self.full or usual is None else usual)

    def turns(self, few: int) -> int:
        return 2 * few + 1 if self.full else few


def command(verb: str, piece: str, *keys: str) -> Task:
    """On a new seed."""
    seeded = "master" if verb == "traits" else "seed"
    return lambda side, seed: side.petri(verb, f"piece={piece}", f"{seeded}={seed}", *keys)


def probe(name: str, *words: str) -> Task:
    return lambda side, seed: side.probe(name, *(word.format(seed=seed) for word in words))


def edition(piece: str, count: int, *keys: str) -> Task:
    return lambda side, seed: side.petri(
        "edition", f"piece={piece}", f"seeds={seed}..{seed + count - 1}", *keys
    )


def first(table: Table, choice: Choice) -> None:
    """The whole command at 1600 px, with no kernel compiled but those of the rows above."""

    def still(piece: str) -> Task:
        return lambda side, seed: side.first_use("still", f"piece={piece}", f"seed={seed}")

    table.compare("The very first still", still(DEFAULT), "2")
    for piece in choice.pieces(table, ("cambrian", "agar", "marbling")):
        if piece != DEFAULT:
            old = piece in table.old.pieces
            table.compare(f"Then the first `{piece}`", still(piece), "2" * old, in_old=old)


def stills(table: Table, choice: Choice) -> None:
    """The whole command at 1600 px. A piece that 0.1.0 lacks is set against a new seed of its default."""
    pieces = choice.pieces(table)

    def again(side: Checkout, seed: int) -> Timing:
        side.petri("simulate", f"seed={seed}")
        return side.petri("still", f"seed={seed}", cached=True)

    def draft(_: Checkout, seed: int) -> Timing:
        return table.new.probe("warm_still", f"seed={seed}", "size=128", "draft=true")

    def full_size(_: Checkout, seed: int) -> Timing:
        return table.new.probe("warm_still", f"seed={seed}")

    if DEFAULT in pieces:
        table.compare("The default still, from a cached recording", again, "2", choice.turns(3))
        work = "A 128 px draft in one process, against today's 1600 px"
        table.compare(work, draft, "3", choice.turns(1), in_old=full_size)
    for piece in pieces:
        old = piece in table.old.pieces
        aim = {DEFAULT: "", "cambrian": "1, then toward 1 s"}.get(piece, "2" * old)
        rival = old or command("still", DEFAULT)
        table.compare(f"A new seed of `{piece}`", command("still", piece), aim, choice.turns(2), rival)


def editions(table: Table, choice: Choice) -> None:
    """The whole command at 600 px, with its gallery, divided by the number of works."""

    def a_work(piece: str, count: int) -> Task:
        def task(side: Checkout, seed: int) -> Timing:
            whole = edition(piece, count, "size=600")(side, seed)
            return whole._replace(seconds={"": whole.seconds[""] / count})

        return task

    for piece in choice.pieces(table, _HEADLINE):
        count = (100 if choice.full else 32) if piece == DEFAULT else 8
        work, aim = f"A work of `{piece}`, in an edition of {count}", "2.5" * (piece == DEFAULT)
        table.compare(work, a_work(piece, count), aim, in_old=piece in table.old.pieces)


def loops(table: Table, choice: Choice) -> None:
    """The whole command, for 10 s at 30 frames a second in 1080p."""
    for piece in choice.pieces(table, (*_HEADLINE, *_SLOWEST_LOOPS)):
        old = piece in table.old.pieces
        aim = "3" if piece == DEFAULT else "4" * old
        table.compare(f"A loop of `{piece}`", command("loop", piece, _HD), aim, in_old=old)


def events(table: Table, choice: Choice) -> None:
    """The whole of `petri simulate`, for 300 particles that are pushed once in every step."""

    def simulate(side: Checkout, seed: int) -> Timing:
        force = "radius: 0.1, strength: 0.01"
        pushes = [
            f"- {{kind: push, step: {step}, steps: 1, path: [[0.{step % 7 + 2}, 0.5]], {force}}}\n"
            for step in range(1, 10_001)
        ]
        piece = side.scratch / "events.yaml"
        world = "defaults: [_bare]\nspecies: {a: 150, b: 150}\nsteps: 10000\nevery: 100\nevents:\n"
        piece.write_text(f"seed: {seed}\n{world}" + "".join(pushes))  # A file seen before is read sooner.
        return command("simulate", str(piece))(side, seed)

    table.compare("10,000 events", simulate, "5", choice.turns(1))


def peers(table: Table, _: Choice) -> None:
    """Ratios within this release. `./run bench stills` and `./run bench simulation` have their methods."""
    columns = ("Work", "Ratio", "Aim")
    for work, topic, function, aim in (
        ("Trails on one thread, times as fast as Blend2D", "stills", "plate_against_blend2d", "3"),
        ("A step with 1,000 neighbours, times as fast as C", "simulation", "dense_against_c", "5"),
        ("`passes`, times as slow as `summed`", "simulation", "passes_against_summed", "At most 5"),
    ):
        with table.surviving(work, columns):
            program = f"from benchmarks.{topic} import {function} as ratio; print(ratio())"
            printed = measure([sys.executable, "-c", program], HERE).printed
            table.row(columns, work, f"{float(printed.splitlines()[-1]):.2f}", aim)


def memory(table: Table, choice: Choice) -> None:
    """The peak of all the command's processes together, for 400 particles of the default piece."""
    columns = ("Work", "Peak MB", "Ten times as much", "Ratio", "Aim")
    small, works = ("species={a:200,b:200}", "steps=60", "size=320"), 100 if choice.full else 5
    tasks: dict[str, Callable[[int], Task]] = {
        "A loop of 2 s": lambda times: command("loop", DEFAULT, *small, f"seconds={2 * times}"),
        f"An edition of {works}": lambda times: edition(DEFAULT, works * times, *small),
    }
    for work, task in tasks.items():
        with table.surviving(work, columns):
            seed = table.next_seed()
            little, much = (task(times)(table.new, seed).megabytes for times in (1, 10))
            table.row(columns, work, f"{little:.0f}", f"{much:.0f}", f"{much / little:.2f}", "1")


def prints(table: Table, choice: Choice) -> None:
    """The whole command on a new seed, at A0 and 300 dpi, as a 16-bit TIFF."""
    for piece in choice.pieces(table, _HEADLINE):
        task = command("still", piece, "paper=a0", "dpi=300", "out=a.tif")
        table.compare(f"`{piece}`", task, in_old=piece in table.old.pieces)


def verbs(table: Table, choice: Choice) -> None:
    """Whole commands. FILE is the 600 px still, whose recording is cached; the others take new seeds."""

    def still(piece: str) -> Task:
        def task(side: Checkout, seed: int) -> Timing:
            keys = ("size=600", f"out={side.scratch / 'work.png'}", "overwrite=true")
            return command("still", piece, *keys)(side, seed)

        return task

    def as_typed(line: str) -> Task:
        return lambda side, _: side.petri(
            *(str(side.scratch / "work.png") if word == "FILE" else word for word in line.split()),
            cached=True,
        )

    for piece in choice.pieces(table, _HEADLINE):
        tasks = {"still size=600": still(piece)} | {line: as_typed(line) for line in _OF_A_FILE}
        tasks |= {line: command(line.split()[0], piece, *line.split()[1:]) for line in _OF_A_PIECE}
        for line, task in tasks.items():
            old = piece in table.old.pieces and line.split()[0] in table.old.verbs
            table.compare(f"`{piece}`: `{line}`", task, in_old=old)
    for line in _OF_NO_PIECE:
        table.compare(f"`{line}`", as_typed(line))


def api(table: Table, choice: Choice) -> None:
    """Calls in one Python process, in this order. The peak is the whole process's."""
    for piece in choice.pieces(table, _HEADLINE):
        table.compare(f"`{piece}`", probe("api", piece, "{seed}"), in_old=piece in table.old.pieces)


def studio(table: Table, choice: Choice) -> None:
    """The server's answers to what the page sends, in this order. `./run bench studio` times the page."""
    for piece in choice.pieces(table, _HEADLINE):
        table.compare(f"`{piece}`", probe("studio", piece, "{seed}"), in_old=piece in table.old.pieces)


SECTIONS = {
    section.__name__: section
    for section in (stills, first, editions, events, peers, loops, memory, prints, verbs, api, studio)
}
