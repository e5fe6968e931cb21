"""Writes fixtures/reference.json: SciPy's assignments of matrices too large for brute force."""

import json
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

rng = np.random.default_rng(0)


def case(rows, classes):
    matrix = rng.integers(1, 1000, size=(rows, classes))
    best = lambda values: values[linear_sum_assignment(values, maximize=True)].sum().item()
    return {"matrix": matrix.tolist(), "sum": best(matrix), "log": best(np.log(matrix))}


cases = [case(*shape) for shape in [(9, 9), (8, 9), (12, 20), (30, 30)]]
(Path(__file__).parent.parent / "fixtures/reference.json").write_text(json.dumps(cases, separators=(",", ":")) + "\n")
