"""`eeg=FILE`: microbes' DNA and medium from a recording of brain waves, in EDF, BDF or CSV.

Only ranked spectral powers and electrode places leave here. The file's name and header never do.
"""

from pathlib import Path
from typing import Any

from ...errors import PetriError
from .eeg_rate import rate_in

READS_FILES = True


def overrides(value: str, config: dict[str, Any]) -> dict[str, Any]:
    system = config["system"].get("name")
    if system != "microbes":
        raise PetriError(
            f"eeg= gives microbes their DNA, and this system is {system}. Use a piece of microbes."
        )
    from ..eeg.brainwaves import brainwaves_of
    from ..eeg.files import read_channels

    wanted = config["eeg_channels"]
    wanted = None if wanted is None else str(list(wanted) if isinstance(wanted, range) else wanted) or "[]"
    channels = read_channels(Path(value).expanduser(), wanted, rate_in(config["eeg_rate"]))
    return {"system.eeg": brainwaves_of(channels).plain()}
