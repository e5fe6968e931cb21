"""Writes fixtures/*.parquet with pyarrow, as the Hugging Face hub does, in each compression."""

import json
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

features = {"label": {"names": ["correct", "contradictory"], "_type": "ClassLabel"}}
table = pa.table(
    {
        "id": pa.array([1, 2**62 + 1, 3], pa.int64()),
        "references": [["It floats.", "Ça flotte."], ["It floats."], ["It floats."]],
        "answer": ["it floats", "it sinks", None],
        "label": pa.array([0, 1, -1], pa.int64()),
        "weight": pa.array([0.1, 0.875, float("nan")], pa.float32()),
        "split": ["train", "test", "test"],
    },
    metadata={"huggingface": json.dumps({"info": {"features": features}})},
)
for compression in ["snappy", "zstd", "gzip"]:
    path = Path(__file__).parent.parent / "fixtures" / f"{compression}.parquet"
    pq.write_table(table, path, compression=compression, row_group_size=2, store_schema=True)
