"""Writes scikit-learn's counts and TF-IDF for a few texts to fixtures/vectors.json."""

import json
from pathlib import Path

from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

TRAIN = [
    "The cat sat on the mat.",
    "The dog, the cat and THE bird!",
    "Is 1/2 of 8 equal to 4? Yes, 4.",
    "Кошка спит 😀 on the mat",
    "",
]
TEST = ["the cat and the other cat", "nothing known?", "4 😀"]
WORDS = {"token_pattern": r"\w+"}

# Our n-gram options, our fitting options, and scikit-learn's vectoriser.
CASES = [
    ({}, {}, TfidfVectorizer(**WORDS)),
    ({"sizes": [1, 2]}, {"weighting": "count"}, CountVectorizer(ngram_range=(1, 2), **WORDS)),
    ({}, {"maxFeatures": 1}, TfidfVectorizer(max_features=1, **WORDS)),
    (
        {"sizes": [1, 3], "caseSensitive": True, "punctuation": True},
        {"sublinear": True},
        TfidfVectorizer(ngram_range=(1, 3), lowercase=False, token_pattern=r"\w+|\S", sublinear_tf=True),
    ),
    (
        {"unit": "character", "sizes": [1, 4]},
        {"sublinear": True, "minDocuments": 2},
        TfidfVectorizer(analyzer="char", ngram_range=(1, 4), min_df=2, sublinear_tf=True),
    ),
]


def expected(vectoriser):
    terms = vectoriser.fit(TRAIN).get_feature_names_out()
    rows = vectoriser.transform(TRAIN + TEST).toarray()
    return [{term: round(float(value), 7) for term, value in zip(terms, row) if value} for row in rows]


cases = [{"ngrams": ngrams, "fit": fit, "rows": expected(theirs)} for ngrams, fit, theirs in CASES]
path = Path(__file__).parent.parent / "fixtures" / "vectors.json"
path.write_text(json.dumps({"train": TRAIN, "test": TEST, "cases": cases}, ensure_ascii=False) + "\n", "utf-8")
