"""Writes fixtures/reference.json: SciPy's assignments of matrices too large for brute force."""

import json
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

rng = np.random.default_rng(0)


def case(rows, classes, capacity=1):
    matrix = rng.integers(1, 1000, size=(rows, classes))
    places = np.repeat(matrix, capacity, axis=1)  # A column for each place in a class.
    best = lambda values: values[linear_sum_assignment(values, maximize=True)].sum().item()
    return {"matrix": matrix.tolist(), "capacity": capacity, "sum": best(places), "log": best(np.log(places))}


cases = [case(*shape) for shape in [(9, 9), (8, 9), (12, 20), (30, 30), (40, 4, 10), (60, 6, [30, 0, 5, 1, 20, 9])]]
(Path(__file__).parent.parent / "fixtures/reference.json").write_text(json.dumps(cases, separators=(",", ":")) + "\n")
