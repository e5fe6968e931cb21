"""Writes fixtures/reference.json: members, and the least log loss that SciPy finds for each pool."""

import json
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax
from sklearn.metrics import log_loss

random = np.random.default_rng(0)
labels = random.choice(3, 200, p=[0.6, 0.3, 0.1])
members = np.array(
    [
        softmax(scale * (random.normal(size=(200, 3)) + skill * np.eye(3)[labels]), axis=1)
        for scale, skill in [(2, 1), (0.5, 0.8)]
    ]
)
members = members.clip(1e-4).round(4)


def least(probabilities, parameters):
    return minimize(lambda point: log_loss(labels, probabilities(point)), np.ones(parameters)).fun


logs = np.log(members)
mixed = lambda point: np.tensordot(softmax(point), members, 1)
reference = {
    "members": members.tolist(),
    "labels": labels.tolist(),
    "geometric": least(lambda point: softmax(np.tensordot(point, logs, 1), axis=1), 2),
    "arithmetic": least(lambda point: mixed(point) / mixed(point).sum(1, keepdims=True), 2),
    "temperature": least(lambda point: softmax(logs[0] / point[0], axis=1), 1),
    "biases": least(lambda point: softmax(logs[0] / point[0] + point[1:], axis=1), 4),
}
path = Path(__file__).parent.parent / "fixtures" / "reference.json"
path.write_text(json.dumps(reference, separators=(",", ":")) + "\n")
