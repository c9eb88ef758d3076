"""`eeg_channels=[Fp1,Fp2]`, `2..9` or `[2:Fp1,3:Fp2]`: the channels that `eeg=` reads, and their places."""

from ...errors import PetriError

READS_FILES = True


def overrides(value: str, config: dict[str, object]) -> dict[str, object]:
    if config["eeg"] is None:
        raise PetriError("eeg_channels= is about a recording. Add eeg=FILE.")
    return {}
