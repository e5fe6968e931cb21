import numpy as np
import scipy
from harness import data, measure
from scipy.stats import permutation_test

gold = data["gold"]
is_gold = [gold == label for label in range(5)]


def weighted_f1(predicted):
    """Vectorised over resamples: calling scikit-learn's f1_score on each would be far slower."""
    total = 0
    for label, rows in enumerate(is_gold):
        chosen = predicted == label
        hits = np.count_nonzero(chosen & rows, axis=-1)
        total += rows.sum() * 2 * hits / (rows.sum() + np.count_nonzero(chosen, axis=-1))
    return total / len(gold)


measure(
    lambda: permutation_test(
        (data["first"], data["second"]),
        lambda first, second, axis: weighted_f1(first) - weighted_f1(second),
        permutation_type="samples",
        vectorized=True,
        n_resamples=data["iterations"],
        batch=250,
        rng=0,
    ),
    lambda result: {"difference": result.statistic, "pValue": result.pvalue},
    scipy.__version__,
)
