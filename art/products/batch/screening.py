"""Finding the seeds that meet a rule, before any is numbered or printed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from ... import progress
from ...errors import PetriError
from ...traits import Value
from ..curation.rule import UNKNOWN, YES, Rule
from .job import Job, Order
from .measuring import MeasureLog
from .notes import some_of, with_notes
from .pools import Failure, Pool

_TRIES, _TRIES_UNSIMULATED = 100, 500
_ROUND = 8
"""The most seeds for each worker that are tried before the count is looked at again."""


@dataclass
class Screening:
    rule: Rule
    tries: int | None
    compose: Callable[[Order], Job]
    log: MeasureLog
    pool: Pool
    composer: Pool
    passed_over: list[str] = field(default_factory=list)
    seen: dict[str, Counter[Value]] = field(default_factory=lambda: defaultdict(Counter))

    def passing(self, candidates: Iterable[Order], wanted: int | None) -> list[Order]:
        """The first that meet the rule. They are judged in their order, however many workers there are."""
        found: list[Order] = []
        waiting, simulated, misses = iter(candidates), 0, 0
        with closing(progress.bar("meeting the rule", wanted)) as bar:
            while batch := list(islice(waiting, self._round(wanted and wanted - len(found)))):
                for order, job in self._examined(batch):
                    if job and self.rule.truth(job.recipe, self.log[job.recipe]) == YES:
                        found.append(order)
                        simulated = misses = 0
                        bar.update()
                        if len(found) == wanted:
                            return found
                        continue
                    self.passed_over.append(str(order.seed))
                    misses, simulated = misses + 1, simulated + bool(job and self._was_simulated(job))
                    spent = misses >= self.tries if self.tries else simulated >= _TRIES
                    if wanted and (spent or misses >= (self.tries or _TRIES_UNSIMULATED)):
                        raise self._shortfall(
                            f"{misses:,} seeds in a row failed it", len(found), "raise tries="
                        )
        if wanted or not found:
            raise self._shortfall("the list is at its end", len(found), "give more seeds")
        return found

    def _round(self, lacking: int | None) -> int:
        return min(max(lacking or _ROUND * self.pool.size, self.pool.size), _ROUND * self.pool.size)

    def _was_simulated(self, job: Job) -> bool:
        return self.rule.truth(job.recipe, {}) == UNKNOWN

    def _examined(self, orders: Sequence[Order]) -> Iterator[tuple[Order, Job | None]]:
        """Only what the draws leave in doubt is simulated. A seed that has no valid recipe has no job."""
        results = self.composer.run(partial(with_notes, self.compose), orders)
        jobs = {order.name: it if isinstance(it, Failure) else it[0] for order, it in results}
        requests = [
            (job, self.rule.measures(job.recipe))
            for job in jobs.values()
            if isinstance(job, Job) and self.rule.truth(job.recipe, self.log[job.recipe]) == UNKNOWN
        ]
        failures = {job.name: failure for job, failure in self.log.take(requests, self.pool)}
        for order in orders:
            if isinstance(job := jobs[order.name], Failure):
                progress.note(f"The seed {order.seed} is passed over: {job.cause}")
                yield order, None
                continue
            if failure := failures.get(order.name):
                # Passing over it would let a full disk or a dead worker decide which seeds are sold.
                raise PetriError(f"The seed {order.seed} could not be held against the rule. {failure.cause}")
            for name, one in {one.name: one for one in self.rule.comparisons()}.items():
                if (value := one.found_in(job.recipe, self.log[job.recipe])) is not None:
                    self.seen[name][value] += 1
            yield order, job

    def _shortfall(self, reason: str, found: int, mend: str) -> PetriError:
        names = dict.fromkeys(one.name for one in self.rule.comparisons())
        ranges = "; ".join(f"{name} {_range_of(self.seen[name])}" for name in names)
        return PetriError(
            f"require= was met by {found:,} of {found + len(self.passed_over):,} seeds, and {reason}. "
            f"In those, {ranges}. Loosen the rule, or {mend}. What was measured is kept."
        )


def _range_of(values: Counter[Value]) -> str:
    numbers = [value for value in values if not isinstance(value, str)]
    if len(numbers) < len(values):
        return f"was {some_of([str(value) for value, _ in values.most_common()])}"
    return f"ran from {min(numbers):g} to {max(numbers):g}" if numbers else "had no value"
