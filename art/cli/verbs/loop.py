from ..manual import LOOK_KEYS, WORK_KEYS, Command, Verb

FILM_KEYS = """\
The film:
  seconds=10 fps=30 size=1920x1080 | size=4k
  fit=whole | fit=fill
                    show all of a work on a screen of another shape, or fill the screen
  film=loop         seamless, in the design that suits the run. Or name one:
                    cycle, morph, handover, flow, tide, growth, ripple
  film=run          a plain film of the run; film=buildup ends on the still
  film=becoming     from the very first step to the still, with the camera following
  film=metamorphosis through=7,42
                    one being turns into those of other seeds, and back
  move=drift        or zoom; in 3D also sway, orbit or none. travel=2 doubles the reach
  tail=3 tempo=20   seconds that a trail lasts, and recorded frames a second
  shutter=0.5       motion blur
  out=FILE          .mp4 .mov .webm .gif .webp, or a folder for PNG frames; under outputs/ unless told
  codec=h265 quality=80 overwrite=true
  bitrate=8         the most Mb/s in any second; 25 for a 1080p .mp4 unless told
  transparent=true  no ground, in a .mov, a .webm or PNG frames
"""
VERB = Verb(
    20,
    "",
    "Render a video loop with no visible seam, and print its path.",
    f"{WORK_KEYS}\n{LOOK_KEYS}\n{FILM_KEYS}\n"
    "Example:\n  petri loop seed=42 seconds=8 fps=30 size=1920x1080 out=a.mp4",
    "art.products.loop:LoopSettings",
)


def run(command: Command) -> None:
    from ...compose.unused_settings import warn_of_unused
    from ...products.loop import LoopSettings, make_loop

    job = command.plan(LoopSettings)
    warn_of_unused(command.overrides, job.settings)
    print(make_loop(job.drawing, job.settings))
