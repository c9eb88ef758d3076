"""`eeg_rate=250`: the samples in a second of the file at `eeg=`, whatever that says."""

from ...errors import PetriError
from ...text_files import number_in

READS_FILES = True


def overrides(value: str, config: dict[str, object]) -> dict[str, object]:
    if config["eeg"] is None:
        raise PetriError("eeg_rate= is about a recording. Add eeg=FILE.")
    return {}


def rate_in(typed: object) -> float | None:
    if typed is None:
        return None
    rate = number_in(str(typed).lower().removesuffix("hz"))
    if rate is None or not 1 <= rate <= 100_000:
        raise PetriError(f"eeg_rate={typed} is not a rate. Give the samples in a second, as in eeg_rate=250.")
    return rate
