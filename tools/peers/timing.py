"""Times a peer's job, and prints one JSON line with its median wall-clock ms."""

import json
import statistics
import sys
import time
from collections.abc import Callable

WARM_UP_SECONDS, TIMING_SECONDS = 0.3, 1.0


def report(job: str, peer: str, run: Callable[[], object]) -> None:
    """Times a job as tools/bench does. Arguments on the command line choose jobs by part of their names."""
    if sys.argv[1:] and not any(part in job for part in sys.argv[1:]):
        return

    def repeat(seconds: float, least: int) -> list[float]:
        times: list[float] = []
        while len(times) < least or sum(times) < seconds:
            start = time.perf_counter()
            run()
            times.append(time.perf_counter() - start)
        return times

    repeat(0, 1)  # JAX compiles here
    times = repeat(WARM_UP_SECONDS, 1)
    if times[0] <= TIMING_SECONDS:
        times = repeat(TIMING_SECONDS, 3)
    print(json.dumps({"job": job, "peer": peer, "ms": 1e3 * statistics.median(times)}), flush=True)
