"""What every Python peer shares: reading the job, timing the work and handing back the answer."""

import json
import os
import time
from pathlib import Path

import numpy as np

_folder = Path(os.environ["BENCH_JOB"])


def _revive(value):
    return np.fromfile(_folder / value["file"], value["$array"]) if "$array" in value else value


_job = json.loads((_folder / "job.json").read_text("utf8"), object_hook=_revive)

#: The case's input, with typed arrays as flat NumPy arrays.
data = _job["input"]
threads = _job["settings"]["threads"]
quick = _job["settings"]["quick"]


def measure(work, answer=lambda result: result, version=None):
    """Times `work()` by the same rule as our side. `answer(result)` is untimed and goes to `agree`."""
    schedule, runs = _job["schedule"], []
    while len(runs) <= schedule["repeats"] and sum(runs) < schedule["budget"]:
        start = time.perf_counter()
        result = work()
        runs.append(time.perf_counter() - start)
    report = {"runs": runs, "answer": answer(result), "version": version}
    (_folder / "result.json").write_text(json.dumps(report, default=lambda array: array.tolist()))
