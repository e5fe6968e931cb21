import sklearn
from harness import data, measure
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline, make_union


def fit_and_predict():
    shared = dict(lowercase=False, sublinear_tf=True)
    features = make_union(
        TfidfVectorizer(analyzer="char", ngram_range=(1, 5), **shared),
        TfidfVectorizer(token_pattern=r"\w+|\S", ngram_range=(1, 3), **shared),
    )
    model = make_pipeline(features, LogisticRegression(C=30, class_weight="balanced"))
    return model.fit(data["train"], data["labels"]).predict_proba(data["test"])


measure(fit_and_predict, version=sklearn.__version__)
