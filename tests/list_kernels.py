"""Write art/kernel_list.jsonl, by drawing every piece and style: python -m tests.list_kernels"""

import contextlib
import json
import multiprocessing
import sys

import art
from art import kernel_cache
from art.kernel_list import FILE, Listed, described
from art.sim.cache import record


def examples():
    """A recipe for each style that a piece draws in, and for each style that none does."""
    found = {}
    for piece in art.options("piece"):
        for seed in range(1, 7):
            recipe = art.recipe_for(piece=piece, seed=seed)
            found.setdefault((piece, recipe.style_name), recipe)
    unused = {*art.options("style")} - {style["name"] for one in found.values() for style in one.styles}
    return [*found.values(), *(art.recipe_for(style=style) for style in sorted(unused))]


def calls_in(recipe):
    """In a process that has called no kernel yet."""
    calls, open_calls, turn_at = [], [], kernel_cache._turn_at

    @contextlib.contextmanager
    def noting(kernel):
        before = {*kernel.signatures}
        open_calls.append(kernel)
        with turn_at(kernel):
            yield
        open_calls.pop()
        if not open_calls:  # A kernel that another calls is compiled into that one.
            calls.extend((kernel.py_func, signature) for signature in {*kernel.signatures} - before)

    kernel_cache._turn_at = noting
    record(recipe, fresh=True)
    art.still(recipe=recipe, size=64, draft=True).image()
    return [one for function, signature in calls if (one := listing(function, signature, recipe))]


def listing(function, signature, recipe):
    """None for a closure or a parallel kernel, and for types that the list cannot describe."""
    module = function.__module__
    drawers = [f"{recipe.piece}/{style['name']}" for style in recipe.styles]
    callers = [recipe.system["name"]] if module.startswith("art.sim.") else drawers
    listed = Listed(f"{module}:{function.__qualname__}", [*map(described, signature)], callers)
    with contextlib.suppress(TypeError, ValueError):
        kernel = getattr(sys.modules[module], function.__qualname__, None)
        if hasattr(kernel, "py_func") and listed.signature() == signature:
            return listed
    return None


def fresh_list():
    merged = {}
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        for calls in pool.imap(calls_in, examples()):
            for one in calls:
                held = merged.setdefault((one.name, json.dumps(one.arguments)), one._replace(callers=[]))
                held.callers[:] = sorted({*held.callers, *one.callers})
    # A work is simulated, then drawn, then painted.
    rows = sorted(merged.values(), key=lambda one: {"sim": 0, "render": 2}.get(one.name.split(".")[1], 1))
    return "".join(f"{json.dumps(one)}\n" for one in rows)


if __name__ == "__main__":
    FILE.write_text(fresh_list())
