"""`eeg=FILE`: microbes' DNA and medium from a recording of brain waves, in EDF, BDF or CSV.

Only ranked spectral powers and electrode places leave here. The file's name and header never do.
"""

from pathlib import Path
from typing import Any

from ...errors import PetriError

READS_FILES = True


def overrides(value: str, config: dict[str, Any]) -> dict[str, Any]:
    system = config["system"].get("name")
    if system != "microbes":
        raise PetriError(
            f"eeg= gives microbes their DNA, and this system is {system}. Use a piece of microbes."
        )
    from ..brainwaves import brainwaves_of
    from ..eeg_files import read_channels

    return {"system.eeg": brainwaves_of(read_channels(Path(value).expanduser())).plain()}
