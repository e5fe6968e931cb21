"""Writes fixtures/gaussian-process.json from scikit-learn. Usage: python scripts/gaussian-process.py"""

import json
from pathlib import Path

import numpy as np
import sklearn
from sklearn.gaussian_process import GaussianProcessClassifier, GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ConstantKernel

NOISE = 5.3
random = np.random.default_rng(0)
inputs = random.normal(size=(14, 2))
marked = [3, 0, 11, 7, 5, 12, 8, 1]
outcomes = (inputs[marked, 0] + random.normal(size=len(marked)) > 0).astype(int)
kernel = ConstantKernel(3.6, "fixed") + ConstantKernel(8, "fixed") * RBF(1.2, "fixed")

# The most probable log-odds do not depend on the curvature that is used to find them.
laplace = GaussianProcessClassifier(kernel, optimizer=None).fit(inputs[marked], outcomes).base_estimator_
odds = kernel(inputs, inputs[marked]) @ (outcomes - laplace.pi_)


def variances(rows):
    """With one curvature for every mark, the variances are those of regression with that noise."""
    model = GaussianProcessRegressor(kernel, alpha=NOISE, optimizer=None)
    return model.fit(inputs[rows], np.zeros(len(rows))).predict(inputs, return_std=True)[1] ** 2


values = {
    "scikitLearn": sklearn.__version__,
    "noise": NOISE,
    "kernel": kernel(inputs).round(9).tolist(),
    "marked": marked,
    "outcomes": outcomes.tolist(),
    "odds": odds.round(9).tolist(),
    "variances": variances(marked).round(9).tolist(),
    "variancesOfFirstThree": variances(marked[:3]).round(9).tolist(),
    "leaveOneOut": [round(variances([m for m in marked if m != row])[row], 9) for row in marked],
}
(Path(__file__).parent.parent / "fixtures" / "gaussian-process.json").write_text(json.dumps(values) + "\n")
