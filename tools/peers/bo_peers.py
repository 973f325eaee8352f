"""Serves Optuna's GPSampler, at its defaults, to tools/bench-bayesopt: one JSON line in, one out.

The problems stay on the benchmark's side, so every optimizer meets the same functions and the same noise.
Each reply holds the CPU seconds that Optuna spent on it.

    {"call": "start", "space": {...}, "seed": 0, "trials": [{"params": {...}, "value": 1.0}]}
    {"call": "ask"}                     the reply holds "params"
    {"call": "tell", "value": 1.0}      for the point last asked
"""

import json
import sys
import time
import warnings
from typing import Any

import optuna
from optuna import distributions

Json = dict[str, Any]


def distribution(parameter: Json) -> distributions.BaseDistribution:
    if parameter["type"] == "choice":
        return distributions.CategoricalDistribution(parameter["values"])
    kind = distributions.IntDistribution if parameter["type"] == "integer" else distributions.FloatDistribution
    return kind(parameter["low"], parameter["high"], log=parameter.get("log", False))


class Peer:
    def start(self, space: Json, seed: int, trials: list[Json]) -> Json:
        self.space = {name: distribution(parameter) for name, parameter in space.items()}
        self.study = optuna.create_study(sampler=optuna.samplers.GPSampler(seed=seed))
        for trial in trials:
            self.study.add_trial(optuna.create_trial(distributions=self.space, **trial))
        return {"version": optuna.__version__}

    def ask(self) -> Json:
        self.asked = self.study.ask(self.space)
        return {"params": self.asked.params}

    def tell(self, value: float) -> Json:
        self.study.tell(self.asked, value)
        return {}


def main() -> None:
    warnings.simplefilter("ignore")
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    peer = Peer()

    # The eleventh trial is the first guided one. It pays for lazy imports before anything is timed.
    peer.start({"x": {"type": "real", "low": 0, "high": 1}}, 0, [])
    for _ in range(11):
        peer.tell(peer.ask()["params"]["x"] ** 2)

    for line in sys.stdin:
        request = json.loads(line)
        start = time.process_time()
        reply = getattr(peer, request.pop("call"))(**request)
        print(json.dumps({**reply, "cpuSeconds": time.process_time() - start}), flush=True)


if __name__ == "__main__":
    main()
