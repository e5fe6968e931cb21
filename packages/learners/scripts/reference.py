"""Writes fixtures/reference.json: small data, and what scikit-learn and the boosters make of it."""

import json
from pathlib import Path

import lightgbm
import numpy as np
import xgboost
from scipy.special import softmax
from sklearn.ensemble import BaggingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

random = np.random.default_rng(0)


def counts(rows, columns, classes):
    labels = random.choice(classes, rows, p=softmax(-0.3 * np.arange(classes)))
    rates = random.gamma(2, 1, (classes, columns)) * min(1, 3 / columns)
    values = random.poisson(rates[labels])
    return {"features": values, "labels": labels, "weights": random.integers(1, 4, rows)}


sets = {"tall": counts(300, 5, 3), "wide": counts(40, 90, 6), "binary": counts(60, 8, 2)}
SHOWN = 12


def shown(model, name, weighted=False, method="predict_proba"):
    data = sets[name]
    model.fit(data["features"], data["labels"], sample_weight=data["weights"] if weighted else None)
    return getattr(model, method)(data["features"][:SHOWN]).astype(float).round(6)


def logistic(name, c, weighted=False, classWeights=None, intercept=True):
    model = LogisticRegression(
        C=c, class_weight=classWeights, fit_intercept=intercept, tol=1e-10, max_iter=10_000
    )
    options = {"c": c, "intercept": intercept} | ({"classWeights": classWeights} if classWeights else {})
    return {"set": name, "weighted": weighted, "options": options, "expected": shown(model, name, weighted)}


def leaf_wise():
    return lightgbm.LGBMClassifier(
        n_estimators=5, num_leaves=6, min_child_samples=10, min_data_in_bin=1, verbose=-1
    )


tall = sets["tall"]
priors = np.log(np.bincount(tall["labels"]) / len(tall["labels"]))
depth_wise = xgboost.XGBClassifier(n_estimators=5, max_depth=3, learning_rate=0.1).fit(
    tall["features"], tall["labels"], base_margin=np.tile(priors, (300, 1))
)
bagged = BaggingClassifier(DecisionTreeClassifier(max_depth=4, min_samples_leaf=2), 200, random_state=0)
bagged.fit(tall["features"], tall["labels"])

reference = {
    "sets": sets,
    "logistic": [
        logistic("tall", 0.05),
        logistic("tall", 100, weighted=True),
        logistic("tall", 1, intercept=False),
        logistic("wide", 1, classWeights="balanced"),
        logistic("wide", 10, weighted=True, classWeights="balanced"),
        logistic("binary", 1),
    ],
    "svm": shown(LinearSVC(C=0.1, tol=1e-10), "wide", True, "decision_function"),
    "multinomial": shown(MultinomialNB(alpha=0.5), "wide", True),
    "gaussian": shown(GaussianNB(), "tall", True),
    "tree": shown(DecisionTreeClassifier(max_depth=3, min_samples_leaf=5), "tall"),
    "baggedLoss": log_loss(tall["labels"], bagged.predict_proba(tall["features"])),
    "leafWise": {name: shown(leaf_wise(), name) for name in ("tall", "binary")},
    "depthWise": depth_wise.predict_proba(
        tall["features"][:SHOWN], base_margin=np.tile(priors, (SHOWN, 1))
    ).astype(float).round(6),
}
path = Path(__file__).parent.parent / "fixtures" / "reference.json"
path.write_text(json.dumps(reference, default=lambda a: a.tolist(), separators=(",", ":")) + "\n")
