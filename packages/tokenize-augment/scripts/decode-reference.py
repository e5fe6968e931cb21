"""Writes fixtures/decoded.json: the text that Python gives for the ids in fixtures/expected.json.

Needs tokenizers and sentencepiece.
"""

import json
from pathlib import Path

from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer, decoders

FIXTURES = Path(__file__).parent.parent / "fixtures"
expected = json.loads((FIXTURES / "expected.json").read_text())
decoded = {"tokenizers": {}, "sentencePiece": {}}

for name, decoder in [("wordpiece", decoders.WordPiece()), ("byte-level", decoders.ByteLevel()), ("unigram", decoders.Metaspace())]:
    tokenizer = Tokenizer.from_file(str(FIXTURES / name / "tokenizer.json"))
    tokenizer.decoder = decoder
    recorded = expected["tokenizers"][name]
    rows = recorded["texts"] + [pair["ids"] for pair in recorded["pairs"]]
    decoded["tokenizers"][name] = {
        "decoder": json.loads(tokenizer.to_str())["decoder"],
        "kept": tokenizer.decode_batch(rows, skip_special_tokens=False),
        "skipped": tokenizer.decode_batch(rows, skip_special_tokens=True),
    }
for name, file in [("spm-unigram-bytes", "spiece.model"), ("spm-bpe", "tokenizer.model")]:
    model = SentencePieceProcessor(model_file=str(FIXTURES / name / file))
    decoded["sentencePiece"][name] = [model.decode(ids) if ids else "" for ids in expected["sentencePiece"][name]]

(FIXTURES / "decoded.json").write_text(json.dumps(decoded, separators=(",", ":")) + "\n")
