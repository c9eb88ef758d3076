from ..manual import WORK_KEYS, Command, Verb

STUDIO_KEYS = """\
The studio:
  out=DIR           for its exports and its session; outputs/studio unless told
  port=7384         on 127.0.0.1; 0 takes any free port
  browser=false     only print the address
"""
VERB = Verb(
    45,
    "",
    "Play a piece by hand, develop it and export it, in your browser.",
    f"{WORK_KEYS}\n{STUDIO_KEYS}\nWith nothing to make, it opens where you left off.\n\n"
    "Example:\n  petri studio piece=clusters",
    "art.studio.settings:StudioSettings",
)


def run(command: Command) -> None:
    from ...studio.launch import launch

    launch(command.overrides, command.catalogue)
