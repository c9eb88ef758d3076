"""The creatures at one moment, with their recent past. Times are in recorded frames, and may lie between."""

import numpy as np

from ...draw import NOBODY, Doubles, Flags, Integers, Numbers, Places, Reals, Scene, lot

_MOST_CREATURES, _MOST_SIGHTINGS = 1200, 1_000_000
"""Of a more crowded history, a fair sample of the creatures is drawn."""


class Herd:
    """Everyone who has been seen within the last `trail` frames. Arrays have a row for each, in id order."""

    def __init__(self, scene: Scene, now: float, trail: float) -> None:
        self.recording = recording = scene.source
        self.now, self.every = now, recording.recipe.every
        ecology = recording.recipe.plain()["system"]
        self.lifespan: int = ecology["lifespan"]
        self.courting_hunger: float = ecology["hunger"]["courting"]
        self.frames = range(max(int(now - trail), 0), min(int(now) + 2, len(recording)))
        rows = recording.rows(self.frames[0], self.frames[-1])
        ids, frame = recording.columns["ids"][rows], np.arange(rows.start, rows.stop)
        frame = np.searchsorted(recording.columns["ends"], frame, side="right")
        # The share is of the usual crowd, and not of this one, so that a film keeps the same creatures.
        self.usual_count = max(len(recording.columns["ids"]) / len(recording), 1)
        births = np.count_nonzero(recording.individuals["birth"] > recording.steps[0]) / len(recording)
        span = min(trail + 2, len(recording))
        share = min(
            _MOST_CREATURES / self.usual_count, _MOST_SIGHTINGS / span / (self.usual_count + births * span)
        )
        kept = np.flatnonzero(lot(recording, ids, "arms.sample") < share)
        self.ids, who = np.unique(ids[kept], return_inverse=True)
        table = np.full((len(self.ids), len(self.frames)), -1)
        table[who, frame[kept] - self.frames[0]] = rows.start + kept
        seen = table >= 0
        self.first = self.frames[0] + seen.argmax(axis=1)
        self.last = self.frames[-1] - seen[:, ::-1].argmax(axis=1)
        held = np.clip(self.frames, self.first[:, None], self.last[:, None]) - self.frames[0]
        self._rows = np.take_along_axis(table, held, axis=1)
        """Before its birth and after its death, each stays as it was first and last seen."""
        self._places = _complex(scene.camera.project(recording.columns["positions"][self._rows.ravel()]))
        self._places = self._places.reshape(table.shape)
        self._headings = np.unwrap(np.angle(_complex(self._channel("heading"))), axis=1)
        death = self.trait("death")
        self.born: Doubles = (self.trait("birth") - recording.steps[0]) / self.every
        self.died: Doubles = np.where(death == NOBODY, np.inf, (death - recording.steps[0]) / self.every)
        self.arm_counts: Integers = (self.trait("arms")[..., None] == np.arange(3)).sum(axis=1)
        self.has_parents: Flags = self.trait("parents")[:, 0] != NOBODY
        self.moment: Doubles = np.minimum(now, self.died)
        """Now, or when it died."""

    def presence(self, time: float) -> Doubles:
        """Below 1 while a loop hands it over."""
        if "channel.presence" not in self.recording.columns:
            return np.ones(len(self.ids))
        return self._at(self._channel("presence"), np.full((len(self.ids), 1), time))[:, 0]

    def trait(self, name: str) -> Numbers:
        return self.recording.individuals[name][self.ids]

    def children(self) -> Doubles:
        """How many each has had by now. A birth takes a few frames to count in full."""
        everyone = self.recording.individuals
        since = np.clip((self.now - (everyone["birth"] - self.recording.steps[0]) / self.every) / 4, 0, 1)
        had = np.bincount(everyone["parents"].ravel() + 1, since.repeat(2), len(since) + 1)
        return had[1:][self.ids]

    def places(self, times: Doubles) -> Places:
        """On the canvas. `times` has a row for each creature, as have those below."""
        return self._at(self._places, times)

    def headings(self, times: Doubles, lag: float) -> Doubles:
        """In radians, without jumps."""
        return self._lately(self._headings, times, lag)

    def felt(self, name: str, lag: float) -> Doubles:
        """The mean of a channel over the last `lag` frames of each one's life."""
        return self._lately(self._channel(name).astype(float), self.moment[:, None], lag)[:, 0]

    def _channel(self, name: str) -> Numbers:
        return self.recording.columns[f"channel.{name}"][self._rows]

    def _lately(self, values: Reals, times: Doubles, lag: float) -> Doubles:
        back = np.linspace(0, lag, int(lag) + 2)
        return np.mean([self._at(values, times - ago) for ago in back], axis=0)

    def _at(self, values: Numbers, times: Doubles) -> Numbers:
        column = np.clip(times - self.frames[0], 0, len(self.frames) - 1)
        before: Integers = column.astype(np.intp)
        early, late = (
            np.take_along_axis(values, at, axis=1) for at in (before, np.ceil(column).astype(np.intp))
        )
        return early + (late - early) * (column - before)


def _complex(pairs: Numbers) -> Places:
    return pairs[..., 0] + 1j * pairs[..., 1].astype(float)
