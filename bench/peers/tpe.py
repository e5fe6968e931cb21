import numpy as np
import optuna
from harness import data, measure

optuna.logging.set_verbosity(optuna.logging.ERROR)
labels = data["labels"]
# [class, member, row]
probabilities = data["probabilities"].reshape(len(labels), 3, 4).transpose(1, 2, 0).copy()
gold = np.bincount(labels)


def macro_f1(trial):
    weights = np.array([trial.suggest_float(f"w{at}", 0, 1) for at in range(12)])
    predicted = (weights.reshape(3, 1, 4) @ probabilities)[:, 0].argmax(axis=0)
    hits = np.bincount(labels[predicted == labels], minlength=3)
    return np.mean(2 * hits / (gold + np.bincount(predicted, minlength=3)))


def search(seed):
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    study.optimize(macro_f1, n_trials=data["trials"])
    return study.best_value


measure(lambda: [search(seed) for seed in range(data["seeds"])], version=optuna.__version__)
