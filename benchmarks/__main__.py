"""Runs the benchmarks, each in its own process: ./run bench [TOPIC ...] [ARGUMENT ...]

With no topic it runs them all. Words after a single topic are that script's own.
"""

import ast
import itertools
import os
import platform
import subprocess
import sys
import time
from pathlib import Path

from art.errors import suggest

HERE = Path(__file__).parent
TOPICS = {file.stem: file for file in sorted(HERE.glob("[!_]*.py"))}
TOPICS |= {file.parent.name: file for file in HERE.glob("*/__main__.py")}


def about(topic: str) -> str:
    return ast.get_docstring(ast.parse(TOPICS[topic].read_bytes())) or ""


def summary(topic: str) -> str:
    return about(topic).partition("\n")[0]


def main(words: list[str]) -> int:
    topics = list(itertools.takewhile(TOPICS.__contains__, words))
    arguments = words[len(topics) :]
    if {"-h", "--help"} & {*arguments}:
        listing = "\n".join(f"  {topic:<12}{summary(topic)}" for topic in TOPICS)
        print("\n\n".join(map(about, topics)) or f"{__doc__}\n{listing}")
        return 0
    if arguments and len(topics) != 1:
        print(f"bench: Unknown topic {arguments[0]!r}. {suggest(arguments[0], TOPICS)}", file=sys.stderr)
        return 2
    print(f"{os.cpu_count()} {platform.machine()} cores, Python {platform.python_version()}")
    paths = filter(None, (str(HERE.parent), os.environ.get("PYTHONPATH")))
    env, failed = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}, []
    for topic in topics or TOPICS:
        print(f"\n== {topic}: {summary(topic)}", flush=True)
        began = time.perf_counter()
        if subprocess.run([sys.executable, TOPICS[topic], *arguments], env=env).returncode:
            failed.append(topic)
        print(f"({time.perf_counter() - began:.0f} s)")
    if failed:
        print(f"bench: These failed: {', '.join(failed)}.", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
