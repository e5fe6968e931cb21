"""Writes fixtures/references/real.json: a sample of what `transformers` computes from real weights.

    python scripts/real_models.py
"""

import json
from pathlib import Path

import torch
import transformers

TEXT = "The lamp goes out because the open switch breaks the path. "  # Model-written.
SAMPLES = 128

# Model: how often the text is repeated. DeBERTa's reaches past its 128 exact distances.
MODELS = {
    "sentence-transformers/all-MiniLM-L6-v2": 1,
    "cross-encoder/nli-MiniLM2-L6-H768": 1,
    "cross-encoder/nli-deberta-v3-small": 13,
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli": 13,
    "sentence-transformers/all-mpnet-base-v2": 2,
    "HuggingFaceTB/SmolLM2-135M-Instruct": 1,
}


def rounded(values):
    return [round(value, 6) for value in values.tolist()]


def reference(name, repeats):
    classifies = "nli-" in name
    loader = transformers.AutoModelForSequenceClassification if classifies else transformers.AutoModel
    model = loader.from_pretrained(name, dtype=torch.float32)
    ids = transformers.AutoTokenizer.from_pretrained(name)((TEXT * repeats).strip())["input_ids"]
    output = model(input_ids=torch.tensor([ids]), output_hidden_states=True)
    hidden = output.hidden_states[-1].flatten()
    stride = len(hidden) // SAMPLES | 1
    logits = {"logits": rounded(output.logits[0])} if classifies else {}
    return {"name": name, "ids": ids, "stride": stride, "hidden": rounded(hidden[::stride]), **logits}


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    lines = [json.dumps(reference(name, repeats)) for name, repeats in MODELS.items()]
    path = Path(__file__).parent.parent / "fixtures" / "references" / "real.json"
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n")
