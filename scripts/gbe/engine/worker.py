"""The process in which dbt runs. It takes two orders, as lines of JSON: see `process.Dbt`."""

import gc
import json
import os
import signal
import sys
import threading
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from gbe.engine.cache import Cache
from gbe.engine.classes import quick_classes
from gbe.engine.process import MESSAGE_MARK


def main() -> None:
    # dbt makes many objects and frees few, so searching them for garbage only costs time.
    gc.disable()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The caller decides what Ctrl-C does.
    orders: SimpleQueue[dict[str, Any]] = SimpleQueue()
    threading.Thread(target=_take_orders, args=[orders], daemon=True).start()

    cache = Cache()
    with quick_classes(cache):
        error = _run(cache, orders)
    _tell(error=error)
    os._exit(0)  # Python's own exit would spend a quarter of a second on freeing dbt.


def _run(cache: Cache, orders: SimpleQueue[dict[str, Any]]) -> str | None:
    from gbe.engine.project import DbtError, ParsedProject

    try:
        project = ParsedProject(cache, **orders.get())
        order = orders.get()
        if order["memory"]:
            os.environ["GBE_MEMORY_LIMIT"] = order["memory"]
        project.run(order["datasets"], Path(order["work"]), _tell)
    except (DbtError, OSError) as error:
        return str(error)
    return None


def _take_orders(orders: SimpleQueue[dict[str, Any]]) -> None:
    with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
        for line in pipe:
            orders.put(json.loads(line))
    os._exit(1)  # The pipe has closed, so the caller was killed.


def _tell(**message: object) -> None:
    sys.stdout.write(f"{MESSAGE_MARK}{json.dumps(message)}\n")


if __name__ == "__main__":
    main()
