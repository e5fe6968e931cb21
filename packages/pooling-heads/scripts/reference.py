"""Writes fixtures/reference.json: pooled vectors from NumPy and SciPy, normalised by scikit-learn."""

import json
from pathlib import Path

import numpy as np
from scipy.stats import pmean
from sklearn.preprocessing import normalize

hidden = np.random.default_rng(0).normal(size=(2, 4, 3)).round(2)
mask = np.array([[1, 1, 1, 0], [0, 0, 1, 1]])
kept = [tokens[flags == 1] for tokens, flags in zip(hidden, mask)]
pooled = {
    "mean": [tokens.mean(axis=0) for tokens in kept],
    "max": [tokens.max(axis=0) for tokens in kept],
    "gem": [pmean(np.maximum(tokens, 1e-6), 3) for tokens in kept],
}
reference = {"hidden": hidden, "mask": mask, "normalized": {name: normalize(rows) for name, rows in pooled.items()}}
text = json.dumps(reference, default=lambda array: array.tolist(), separators=(",", ":"))
(Path(__file__).parent.parent / "fixtures/reference.json").write_text(text + "\n")
