import importlib
import sys

import numpy as np
from harness import data, measure, threads

name = sys.argv[1]
library = importlib.import_module(name.lower())
options = data["options"]
train, test = (
    data[part]["features"]["values"].reshape(-1, data[part]["features"]["columns"])
    for part in ("train", "test")
)
labels = np.array(data["train"]["labels"])
shared = dict(
    n_estimators=options["rounds"],
    learning_rate=options["learningRate"],
    subsample=options["rowFraction"],
    random_state=0,
)


def classifier():
    if name == "LightGBM":
        return library.LGBMClassifier(
            **shared,
            num_leaves=options["maxLeaves"],
            min_child_samples=options["minLeafRows"],
            subsample_freq=1,
            colsample_bytree=options["columnFraction"],
            max_bin=options["maxBins"],
            n_jobs=threads,
            verbose=-1,
        )
    if name == "XGBoost":
        return library.XGBClassifier(
            **shared,
            max_depth=options["maxDepth"],
            colsample_bytree=options["columnFraction"],
            max_bin=options["maxBins"],
            n_jobs=threads,
        )
    return library.CatBoostClassifier(
        **shared,
        depth=options["maxDepth"],
        bootstrap_type="Bernoulli",
        rsm=options["columnFraction"],
        border_count=options["maxBins"] - 1,
        thread_count=threads,
        verbose=False,
        allow_writing_files=False,
    )


measure(lambda: classifier().fit(train, labels).predict_proba(test), version=library.__version__)
