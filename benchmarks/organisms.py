"""Finding and following organisms: CPU seconds as a world grows at one density, and for one animal."""

import time
from collections.abc import Callable
from functools import partial

import art
from art.draw.look import Look

WORLD = (
    *("piece=_bare", "rules=smooth", "rules.waves=8", "rules.reciprocity=0.5", "rules.radius=0.125"),
    *("rules.mean=0", "rules.cohesion=0.5", "system.boundary=periodic", "system.pace=null"),
    *("system.force=0.00025", "system.friction=0.25", "start=uniform", "warmup=150", "steps=40"),
)


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def report(name: str, *keys: str) -> None:
    look = Look.of(art.recipe_for(*keys, "view.follow=finest"))
    recording = art.simulate(*keys)
    found, count = art.organisms(recording), len(recording.frame(-1).ids)
    finding, following = (seconds(partial(work, recording)) for work in (art.organisms, look.framed))
    print(
        f"{name:<9}{count:>7,} particles, {len(found):>4} organisms: found in {finding:.2f} s "
        f"({1e6 * finding / count:.0f} µs a particle), followed in {following:.2f} s",
        flush=True,
    )


def main() -> None:
    for side in (0.5, 1, 2):
        report("world", *WORLD, f"species=8x{round(1250 * side * side)}", f"system.size=[{side},{side}]")
    report("cambrian", "piece=cambrian")


if __name__ == "__main__":
    main()
