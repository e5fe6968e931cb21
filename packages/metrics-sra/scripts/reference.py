"""Writes fixtures/reference.json: scikit-learn's and SciPy's answers on seeded random labels."""

import json
from pathlib import Path

import numpy as np
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

rng = np.random.default_rng(0)


def noisy(gold, skill, classes):
    return np.where(rng.random(len(gold)) < skill, gold, rng.integers(classes, size=len(gold)))


def report(rows, classes, zero_division):
    gold = rng.integers(classes - 1, size=rows)  # The last class is never gold.
    predicted = np.maximum(noisy(gold, 0.5, classes), 1)  # The first is never predicted.
    options = {"labels": range(classes), "zero_division": zero_division}
    scores = lambda average: metrics.precision_recall_fscore_support(gold, predicted, average=average, **options)
    return {
        "gold": gold,
        "predicted": predicted,
        "labels": list(range(classes)),
        "zeroDivision": zero_division,
        "accuracy": metrics.accuracy_score(gold, predicted),
        "perClass": scores(None),
        "macro": scores("macro")[:3],
        "weighted": scores("weighted")[:3],
        "observedMacroF1": metrics.f1_score(gold, predicted, average="macro"),
        "confusion": metrics.confusion_matrix(gold, predicted, labels=range(classes)),
        "kappas": [
            metrics.cohen_kappa_score(gold, predicted, labels=range(classes), weights=weights)
            for weights in (None, "linear", "quadratic")
        ],
    }


def probabilities():
    values = rng.dirichlet(np.ones(3), size=40).round(4)
    values[:, 2] = (1 - values[:, :2].sum(axis=1)).round(4)
    gold = noisy(values.argmax(axis=1), 0.5, 3)
    values[0], gold[0] = [1, 0, 0], 1
    accuracy, confidence = calibration_curve(values.argmax(axis=1) == gold, values.max(axis=1), n_bins=10)
    loss = metrics.log_loss(gold, values)
    return {"gold": gold, "values": values, "logLoss": loss, "accuracy": accuracy, "confidence": confidence}


def tau(rows, levels):
    first = rng.integers(levels, size=rows)
    second = noisy(first, 0.4, levels)
    return {"first": first, "second": second, "tau": stats.kendalltau(first, second).statistic}


def weighted_f1(gold, predicted):
    return metrics.f1_score(gold, predicted, average="weighted")


def exact_permutation():
    gold = rng.integers(3, size=11)
    first, second = noisy(gold, 0.7, 3), noisy(gold, 0.1, 3)
    gap = lambda one, other: weighted_f1(gold, one) - weighted_f1(gold, other)
    test = stats.permutation_test((first, second), gap, permutation_type="samples", n_resamples=np.inf)
    return {"gold": gold, "first": first, "second": second, "difference": test.statistic, "pValue": test.pvalue}


def interval():
    values = rng.exponential(size=50).round(3)
    low, high = stats.bootstrap((values,), np.mean, method="percentile", n_resamples=200_000, rng=0).confidence_interval
    return {"values": values, "low": low, "high": high}


reference = {
    "reports": [report(*case) for case in [(60, 5, 0), (60, 5, 1), (8, 9, 0), (8, 9, 1), (30, 3, 0)]],
    "probabilities": probabilities(),
    "taus": [tau(5, 100), tau(40, 4), tau(33, 1000)],
    "permutation": exact_permutation(),
    "interval": interval(),
}
text = json.dumps(reference, default=lambda array: array.tolist(), separators=(",", ":"))
(Path(__file__).parent.parent / "fixtures/reference.json").write_text(text + "\n")
