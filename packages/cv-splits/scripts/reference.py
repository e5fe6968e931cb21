"""Writes fixtures/reference.json: how well scikit-learn balances seeded random data."""

import json
from pathlib import Path

import numpy as np
from sklearn.model_selection import GroupKFold, StratifiedGroupKFold, train_test_split

rng = np.random.default_rng(0)


def imbalance(splitter, labels, groups):
    """scikit-learn's criterion: the standard deviation over folds of each class's share, averaged."""
    totals = np.bincount(labels)
    held = [np.bincount(labels[test], minlength=len(totals)) for _, test in splitter.split(labels, labels, groups)]
    return (np.array(held)[:, totals > 0] / totals[totals > 0]).std(axis=0).mean()


def case(group_count, classes, folds):
    # Uneven groups, each with its own mix of classes.
    sizes = 1 + rng.geometric(0.12, size=group_count)
    counts = np.array([rng.multinomial(size, rng.dirichlet(2 / np.arange(1, classes + 1))) for size in sizes])
    groups, labels = np.divmod(np.repeat(np.arange(counts.size), counts.ravel()), classes)
    _, test = next(StratifiedGroupKFold(folds).split(labels, labels, groups))
    totals = counts.sum(axis=0)
    shares = np.bincount(labels[test], minlength=classes)[totals > 0] / totals[totals > 0]
    return {
        # scikit-learn has no stratified, grouped split, and its guide suggests taking one fold.
        "firstFoldError": np.abs(shares - 1 / folds).mean(),
        "testRows": len(train_test_split(labels, test_size=0.3)[1]),
        "counts": counts.tolist(),
        "folds": folds,
        "stratified": imbalance(StratifiedGroupKFold(folds), labels, groups),
        "sizes": imbalance(GroupKFold(folds), np.zeros_like(labels), groups),
    }


cases = [case(groups, classes, folds) for groups in (10, 15, 30, 60, 300) for classes in (2, 5) for folds in (2, 5, 10)]
(Path(__file__).parent.parent / "fixtures/reference.json").write_text(json.dumps(cases, separators=(",", ":")) + "\n")
