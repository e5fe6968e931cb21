import sklearn
from harness import data, measure
from sklearn.metrics import classification_report


def figures(report):
    averages = [report[name]["f1-score"] for name in ("macro avg", "weighted avg")]
    per_class = [report[label][name] for label in "01234" for name in ("precision", "recall", "f1-score")]
    return [report["accuracy"], *averages, *per_class]


measure(
    lambda: classification_report(data["gold"], data["predicted"], output_dict=True),
    figures,
    sklearn.__version__,
)
