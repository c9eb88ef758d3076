import json
import os
import subprocess
import sys
import time
from pathlib import Path

from art.compose.batches import plan_edition, plan_sweep
from art.compose.catalogue import Catalogue
from art.compose.searches import plan_search
from art.products.batch.run import run_batch
from art.products.search.run import run_search

TINY = (f"piece={Path(__file__).with_name('tiny.yaml')}", "size=48")
ANIMAL = f"piece={Path(__file__).with_name('animal.yaml')}"
SMALL_SEARCH = ("founders=2", "brood=2", "workers=0", "size=48")


def edition(*arguments, out="out"):
    return run_batch(plan_edition([*TINY, "workers=0", f"out={out}", *arguments], Catalogue()))


def sweep(*arguments, out="out"):
    return run_batch(plan_sweep([*TINY, "workers=0", f"out={out}", *arguments], Catalogue()))


def search(*arguments, out="out"):
    return run_search(plan_search([*SMALL_SEARCH, f"out={out}", *arguments], Catalogue()))


def manifest(folder="out"):
    return json.loads(Path(folder, "manifest.json").read_text())


def contents(folder):
    return {
        str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()
    }


def times(folder, pattern):
    return {path.name: path.stat().st_mtime_ns for path in Path(folder).glob(pattern)}


def start(*arguments):
    command = [sys.executable, "-m", "art", *arguments]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, process_group=0
    )


def until(condition):
    deadline = time.monotonic() + 400
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def die_on_three(number):
    if number == 3:
        os._exit(9)
    return 12 // number
