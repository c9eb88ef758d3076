"""A scheduler, or a worker given a scheduler's address, that can reach nothing but 127.0.0.1."""

import asyncio
import sys
from pathlib import Path

from distributed import Scheduler, Worker

PINNED = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}


def stay_home(event, arguments):
    if event in ("socket.connect", "socket.bind", "socket.sendto") and arguments[1][0] != "127.0.0.1":
        raise SystemExit(f"{event} to {arguments[1]}")


async def serve(address=None):
    async with Worker(address, nthreads=1, **PINNED) if address else Scheduler(port=0, **PINNED) as node:
        Path("address.draft").write_text(node.address)
        Path("address.draft").rename("address")
        await node.finished()


if __name__ == "__main__":
    sys.addaudithook(stay_home)
    asyncio.run(serve(*sys.argv[1:]))
