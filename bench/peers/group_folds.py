import sklearn
from harness import data, measure
from sklearn.model_selection import StratifiedGroupKFold

labels, groups = data["labels"], data["groups"]

measure(
    lambda: list(StratifiedGroupKFold(5).split(labels, labels, groups)),
    lambda folds: [test for _, test in folds],
    sklearn.__version__,
)
