"""Taking turns, and printing each row as it comes."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from statistics import median

from benchmarks.waiting.checkout import Checkout, Timing

Task = Callable[[Checkout, int], Timing]
"""It is given a seed. The next thousand are its own too."""
_COLUMNS = ("Work", "0.1.0", "Now", "Times as fast", "Aim", "Peak MB, 0.1.0", "Peak MB now")
_SEEDS_A_TURN = 1001


class Table:
    def __init__(self, old: Checkout, new: Checkout, first_seed: int) -> None:
        self.old, self.new, self.seed, self.failed = old, new, first_seed, False
        self._headed = False

    def begin(self, name: str, method: str) -> None:
        print(f"\n### {name}\n\n{inspect.cleandoc(method)}\n")
        self._headed = False

    def next_seed(self) -> int:
        self.seed += _SEEDS_A_TURN
        return self.seed

    def compare(
        self, work: str, task: Task, aim: str = "", turns: int = 1, in_old: bool | Task = True
    ) -> None:
        """A row for each step. `in_old` is whether 0.1.0 can do the task, or what it does instead."""
        old_task = in_old if callable(in_old) else task
        with self.surviving(work):
            before, after = [], []
            for _ in range(turns):
                seed = self.next_seed()
                before += [old_task(self.old, seed)] if in_old else []
                after += [task(self.new, seed)]
            peaks = [f"{max(one.megabytes for one in side):.0f}" if side else "" for side in (before, after)]
            for step in after[0].seconds:
                then, now = _median(before, step), _median(after, step)
                times = [f"{one:.{2 if one < 10 else 1}f} s" if one else "" for one in (then, now)]
                ratio = f"{then / now:.2f}" if then and now else ""
                self.row(_COLUMNS, ": ".join(filter(None, (work, step))), *times, ratio, aim, *peaks)

    def row(self, columns: Sequence[str], *cells: str) -> None:
        if not self._headed:
            print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
            self._headed = True
        print(f"| {' | '.join(cells)} |", flush=True)

    @contextmanager
    def surviving(self, work: str, columns: Sequence[str] = _COLUMNS) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.failed = True
            self.row(columns, work, f"Failed: {error}", *[""] * (len(columns) - 2))


def _median(timings: list[Timing], step: str) -> float | None:
    found = [one.seconds[step] for one in timings if step in one.seconds]
    return median(found) if found else None
