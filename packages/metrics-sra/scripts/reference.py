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
    level = 2 * stats.norm.cdf(np.sqrt(50 / 49) * stats.t.ppf(0.975, 49)) - 1
    low, high = stats.bootstrap((values,), np.mean, confidence_level=level, method="percentile", n_resamples=200_000, rng=0).confidence_interval
    return {"values": values, "low": low, "high": high}


def marks(scale, noise):
    gold = rng.choice(scale, size=40)
    predicted = (gold + rng.normal(0.2, 1, 40)).round(2) if noise else np.where(rng.random(40) < 0.5, gold, rng.choice(scale, size=40))
    # scikit-learn weighs by rank, so it is given every hundredth of a mark as a class.
    hundredths = [np.rint(100 * side).astype(int) for side in (gold, predicted)]
    grid = np.arange(np.min(hundredths), np.max(hundredths) + 1)
    kappa = lambda weights: metrics.cohen_kappa_score(*hundredths, labels=grid, weights=weights)
    pooled = np.sqrt((gold.var(ddof=1) + predicted.var(ddof=1)) / 2)
    scores = {
        "rmse": metrics.root_mean_squared_error(gold, predicted),
        "mae": metrics.mean_absolute_error(gold, predicted),
        "pearson": stats.pearsonr(gold, predicted).statistic,
        "spearman": stats.spearmanr(gold, predicted).statistic,
        "quadraticKappa": kappa("quadratic"),
        "adjacentAgreement": np.mean(np.abs(hundredths[0] - hundredths[1]) <= 100 * (scale[1] - scale[0])),
        "standardizedMeanDifference": (predicted.mean() - gold.mean()) / pooled,
    }
    return {"gold": gold, "predicted": predicted, "scores": scores, "linearKappa": kappa("linear")}


def wilson(hits, rows, level):
    low, high = stats.binomtest(hits, rows).proportion_ci(level, method="wilson")
    return {"hits": hits, "rows": rows, "level": level, "low": low, "high": high}


def mcnemar(wins, losses):
    return {"wins": wins, "losses": losses, "pValue": stats.chi2.sf((abs(wins - losses) - 1) ** 2 / (wins + losses), 1)}


def weighted():
    gold = rng.integers(3, size=50)
    predicted = noisy(gold, 0.5, 3)
    weights = rng.exponential(size=50).round(1)  # Some are 0.
    tenths = rng.multinomial(7, np.ones(3) / 3, size=50) + 1  # Coarse, so that scores tie.
    values = tenths / 10
    options = {"sample_weight": weights}
    areas = lambda **options: [
        metrics.roc_auc_score(gold == 1, values[:, 1], **options),
        metrics.roc_auc_score(gold, values, multi_class="ovr", **options),
    ]
    return {
        "gold": gold,
        "predicted": predicted,
        "sampleWeights": weights,
        "values": values,
        "scores": [
            metrics.accuracy_score(gold, predicted, **options),
            *[metrics.f1_score(gold, predicted, average=average, **options) for average in ("macro", "weighted")],
            *[metrics.cohen_kappa_score(gold, predicted, weights=kind, **options) for kind in (None, "linear", "quadratic")],
            metrics.log_loss(gold, values, **options),
            metrics.root_mean_squared_error(gold, predicted, **options),
            metrics.mean_absolute_error(gold, predicted, **options),
        ],
        "confusion": metrics.confusion_matrix(gold, predicted, **options),
        "booleanF1": metrics.f1_score(gold == 1, predicted == 1),
        "areas": areas(),
        "weightedAreas": areas(**options),
    }


reference = {
    "reports": [report(*case) for case in [(60, 5, 0), (60, 5, 1), (8, 9, 0), (8, 9, 1), (30, 3, 0)]],
    "probabilities": probabilities(),
    "taus": [tau(5, 100), tau(40, 4), tau(33, 1000)],
    "permutation": exact_permutation(),
    "interval": interval(),
    "marks": [marks([0, 1, 2, 3, 4], False), marks([0, 0.5, 1, 3], False), marks([1, 2, 3, 5], True)],
    "wilson": [wilson(7, 10, 0.95), wilson(3, 3, 0.95), wilson(0, 40, 0.9), wilson(311, 900, 0.99)],
    "mcNemar": [mcnemar(12, 3), mcnemar(40, 55)],
    "student": [[freedom, stats.t.ppf(0.975, freedom)] for freedom in (1, 2, 3, 7, 30, 1000)],
    "weighted": weighted(),
}
text = json.dumps(reference, default=lambda array: array.tolist(), separators=(",", ":"))
(Path(__file__).parent.parent / "fixtures/reference.json").write_text(text + "\n")
