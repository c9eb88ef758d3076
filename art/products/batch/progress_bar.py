"""Progress through a long batch: a bar on a terminal, and a line now and then in a log."""

import time
from typing import Self

from tqdm import tqdm

from ... import progress

_BAR = "{desc:<11}{percentage:3.0f}% {bar:20} {n_fmt}/{total_fmt} [{elapsed}<{remaining}{postfix}]"
_LOG_SECONDS = 30


class ProgressBar:
    def __init__(self, label: str, total: int) -> None:
        self.label, self.total, self.done = label, total, 0
        self.bar = progress.bar(label, total, _BAR)
        self.began = self.logged = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.bar.close()

    def skip(self, count: int) -> None:
        """Work that was done before takes no time, and so no part in the estimate."""
        self.total = self.bar.total = self.total - count

    def advance(self, remark: str) -> None:
        first, now = not self.done, time.monotonic()
        self.done += 1
        self.bar.set_postfix_str(remark, refresh=False)
        self.bar.update()
        if self.bar.disable and (first or now - self.logged > _LOG_SECONDS):
            self.logged = now
            left = tqdm.format_interval((now - self.began) * (self.total - self.done) / self.done)
            progress.note(f"{self.done}/{self.total} {self.label}, about {left} left, {remark}")
