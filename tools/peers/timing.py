"""Times a call by the rules of tools/bench/src/timing.ts."""

import time
from collections.abc import Callable

WARM_UP_MS, TIMING_MS = 400, 1000
Call = Callable[[], object]


def sample(run: Call) -> dict[str, object]:
    """Wall-clock milliseconds. A call that needs new state each time returns the function to time."""

    def once() -> float:
        start = time.perf_counter()
        rest = run()
        if callable(rest):
            start = time.perf_counter()
            rest()
        return 1e3 * (time.perf_counter() - start)

    def repeat(total: float, least: int) -> list[float]:
        times: list[float] = []
        while len(times) < least or total > 0:
            times.append(once())
            total -= times[-1]
        return times

    first, warming = once(), repeat(WARM_UP_MS, 1)
    return {"first": first, "times": warming if warming[0] > TIMING_MS else repeat(TIMING_MS, 3)}
