"""Writes the NumPy solvers' answers that packages/recovery's tests compare with."""

import json
from pathlib import Path

import numpy as np
import sparse_reference as ref

rng = np.random.default_rng(1)
cases = {}
for name, (m, n, snr) in {"wide": (20, 27, 40), "very wide": (11, 41, 30), "tall": (23, 14, 15), "very tall": (37, 9, 25)}.items():
    a = np.round(ref.correlated_matrix(rng, m, n, 0.3), 3)
    x, y, noise = ref.draw(rng, a, 2, 0.12, snr)
    transform = ref.unitary_transform(a)
    answers = {
        "uampEmpirical": ref.uamp_sbl(transform, y, 50)[-1],
        "uampFixed": ref.uamp_sbl(transform, y, 50, lambda _: 0.5)[-1],
        "sblEmpirical": ref.sbl(a, y, noise, 50)[-1],
        "sblFixed": ref.sbl(a, y, noise, 50, lambda _: 1e-4, rate=1e-4)[-1],
        "oracle": ref.support_oracle(a, x, y, noise),
    }
    cases[name] = {"noiseVariance": noise} | {key: value.tolist() for key, value in ({"a": a, "x": x, "y": y} | answers).items()}

target = Path(__file__).parents[2] / "packages/recovery/test/fixtures/reference.json"
target.write_text(json.dumps(cases, separators=(",", ":")) + "\n")
