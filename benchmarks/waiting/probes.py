"""Waits that are timed from inside a process: probes.py NAME ARGUMENT ... prints their seconds as JSON.

Either release's Python runs this file, so it uses only what both have, or asks first.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from typing import cast

_TURNS = 7
Steps = dict[str, float]


@contextmanager
def timed(steps: Steps, name: str) -> Iterator[None]:
    began = time.perf_counter()
    yield
    steps[name] = time.perf_counter() - began


def api(piece: str, seed: str) -> Steps:
    steps, later = Steps(), int(seed) + 1
    with timed(steps, "`import art` and a first `still`"):
        import art

        art.still(piece=piece, seed=seed).save("a.png")
    with timed(steps, "`recipe_for` another seed"):
        recipe = art.recipe_for(piece=piece, seed=later)
    with timed(steps, "`simulate` it"):
        art.simulate(recipe=recipe)
    with timed(steps, "`still` of that at 600 px"):
        art.still(recipe=recipe, size=600).save("b.png")
    with timed(steps, "`reprint` at 4,000 px"):
        cast("art.Picture", art.reprint("b.png", size=4000)).save("c.png")
    return steps


def warm_still(*overrides: str) -> Steps:
    """From a cached recording, in a process that has made one."""
    import art

    steps = Steps()
    for turn in range(_TURNS + 1):
        with timed(steps, str(turn)):
            art.still(*overrides).save(f"{turn}.png")
    return {"": median([*steps.values()][1:])}


def studio(piece: str, seed: str) -> Steps:
    """It sends what the page sends, with no browser."""
    import asyncio
    import subprocess

    import aiohttp

    steps = Steps()

    async def visit(address: str, began: float) -> None:
        async with aiohttp.ClientSession(address, raise_for_status=True) as session:
            socket, state = await session.ws_connect("/socket", max_msg_size=0), {}

            async def hear() -> bool:
                """Whether it was a frame."""
                if (message := await socket.receive()).type == aiohttp.WSMsgType.BINARY:
                    return True
                if fault := message.json().get("fault"):
                    sys.exit(fault)
                state.update(message.json().get("state", {}))
                return False

            async def frame() -> None:
                await socket.send_json({"do": "frame"})
                while not await hear():
                    pass

            async def proof() -> None:
                whole = {"of": "sheet"} if "outputs" in state else {"uncropped": False}
                await session.post("/proof", json={"width": 560, "height": 560, "draft": True, **whole})

            await frame()
            steps["opening, to the first frame"] = time.perf_counter() - began
            with timed(steps, "then the first proof"):
                await proof()
            with timed(steps, "a new seed's first frame"):
                await socket.send_json({"do": "seed", "text": str(int(seed) + 1)})
                await frame()
            with timed(steps, "then its proof"):
                await proof()
            with timed(steps, "exporting a still"):
                await socket.send_json({"do": "export", "kind": "still", "suffix": "png", "settings": {}})
                while not any(one["state"] == "done" for one in state["exports"]):
                    await hear()
                    for fault in filter(None, (one["fault"] for one in state["exports"])):
                        sys.exit(fault)

    keys = [f"piece={piece}", f"seed={seed}", "port=0", "browser=false"]
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "art", "studio", *keys], stdout=subprocess.PIPE) as server:
        try:
            if not (address := server.stdout and server.stdout.readline().decode().strip()):
                sys.exit(1)
            asyncio.run(visit(address, began))
        finally:
            server.terminate()
    return steps


PROBES: list[Callable[..., Steps]] = [api, warm_still, studio]

if __name__ == "__main__":
    print(json.dumps({one.__name__: one for one in PROBES}[sys.argv[1]](*sys.argv[2:])))
