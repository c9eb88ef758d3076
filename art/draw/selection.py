"""A recording with only some of its individuals in sight, or only some of its frames."""

import numpy as np

from ..arrays import Flags, Longs
from ..recipe import digest
from ..recording import Recording
from .derived import DerivedRecording


class _SomeRows(DerivedRecording):
    def __init__(self, source: Recording, rows: Longs, ends: Longs, name: str) -> None:
        vars(self).update(vars(source))
        self.fingerprint = digest([source.fingerprint, name])
        self.copy_rows(source, rows)
        changed = {
            name: data.take(rows, axis=0)
            for name, data in source.columns.items()
            if name in ("ids", "positions", "wraps") or name.startswith("channel.")
        }
        changed["ends"] = np.searchsorted(rows, ends)
        for data in changed.values():
            data.flags.writeable = False  # As on disk, so that kernels need no second version.
        self.columns = source.columns | changed


class Selection(_SomeRows):
    """Ids, individuals and fields stay as they were, so that each keeps its colour and its chances."""

    def __init__(self, source: Recording, chosen: Flags) -> None:
        """`chosen` is by id."""
        rows = np.flatnonzero(chosen[source.columns["ids"]])
        super().__init__(source, rows, source.columns["ends"], np.packbits(chosen).tobytes().hex())


class SomeFrames(_SomeRows):
    def __init__(self, source: Recording, frames: range) -> None:
        rows = np.r_[*(source.rows(frame, frame) for frame in frames)]
        super().__init__(source, rows, source.columns["ends"][frames], str(frames))
        for name, data in source.columns.items():
            if name == "steps" or name.startswith(("field.", "census.")):
                self.columns[name] = data[frames.start : frames.stop : frames.step]
        self.steps, self.census = self.columns["steps"], self.group("census")
