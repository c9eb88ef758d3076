from ..manual import WORK_KEYS, Command, Verb

VERB = Verb(
    60,
    "",
    "Write a recording, and print its fingerprint.",
    f"{WORK_KEYS}  out=DIR           a new folder; under outputs/ unless told\n\n"
    "Example:\n  petri simulate seed=42 steps=500 warmup=0 every=1 out=run",
)


def run(command: Command) -> None:
    from ... import progress
    from ...products.destination import Destination
    from ...products.recordings import make_recording
    from ...recording import Recording

    job = command.plan(Destination)
    folder = make_recording(job.recipe, job.settings)
    recording = Recording(folder)
    progress.note(f"Recorded {len(recording):,} frames in {folder}")
    print(recording.fingerprint)
