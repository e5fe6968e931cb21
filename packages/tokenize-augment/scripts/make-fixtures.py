"""Trains small tokenizers on model-written text and records the ids that Python gives.

Needs tokenizers, sentencepiece and, for the hub models' ids, huggingface_hub.
"""

import io
import json
import tempfile
from pathlib import Path

import sentencepiece
from huggingface_hub import hf_hub_download
from sentencepiece import sentencepiece_model_pb2
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

FIXTURES = Path(__file__).parent.parent / "fixtures"

TRAINING = """The bulb lights because the circuit is closed and the battery pushes a current through it.
There is a gap in the path, so the terminals are not connected and the bulb stays dark.
Good try! Look at your second step again: what is 7 times 8, and what did you write?
You added the numerators and the denominators. Can you find a common denominator first?
The answer is 42. Multiply 6 by 7, then check your work by dividing (42 / 6 = 7).
Question: why does sand settle before clay? Answer: it's heavier; the grains are larger.
Context matters. A response that guides the student says what to do next, not just what's wrong.
Heat moves from the warm water to the cold spoon until both have the same temperature.
Let's think about 3/4 + 1/8 together. How many eighths are there in three quarters?
Plants need light, water and air. They make sugar in their leaves, and roots take up water.
A café sells 15 cakes at $2.50 each; Zoë says that makes 30% of the day's takings.
Quick zebras jump over lazy foxes; SEP, CLS and R_END are <s> just </s> letters [here].""".split("\n")

TEXTS = [
    "",
    " ",
    "The bulb stays dark because there's a gap.",
    "  Leading,   repeated and trailing spaces  ",
    "Lines\nand\r\ntabs\tand\u00a0no-break\u2003spaces\u0085too",
    "WHAT is 12.5% of $1,040 (3/4 × 8 − 1)²?",
    "Café naïve Zoe\u0308 ﬁnd ½ ①Ａｂ ™ …",
    "ΟΔΟΣ İstanbul Straße",
    "电路是闭合的 𠀀𠀁 회로 ｶﾞ الدائرة परिपथ",
    "Nice 👍🏽 👩‍🏫!",
    "zero\u200bwidth\ufeff soft\u00adhyphen \x00null \x07bell",
    "__proto__ constructor toString",
    "x" * 120,
]
PAIRS = [["The path is broken.", "There is a gap."], ["", "A reference."], ["An answer.", ""]]
LONG_PAIRS = [[TRAINING[0], TRAINING[1]], [TRAINING[2], "A gap."], ["A gap.", TRAINING[3]]]
HUB_MODELS = [
    "sentence-transformers/all-MiniLM-L6-v2",
    "cross-encoder/nli-MiniLM2-L6-H768",
    "cross-encoder/nli-deberta-v3-small",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
]

# A small table of our own in place of SentencePiece's 240 kB default. It is not NFKC.
RULES = {"\n": " ", "\r": " ", "\t": " ", "\u00a0": " ", "ﬁ": "fi", "×": "*", "e\u0308": "ë", "\x07": ""}
BERT_FRAME = {"single": "[CLS] $A [SEP]", "pair": "[CLS] $A [SEP] $B:1 [SEP]:1"}


def train_sentencepiece(**settings):
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(TRAINING), model_writer=model, hard_vocab_limit=False,
        character_coverage=1.0, minloglevel=2, num_threads=1, **settings,
    )
    return model.getvalue()


def unigram_model():
    points = lambda text: " ".join(f"{ord(character):X}" for character in text)
    rules = Path(tempfile.gettempdir()) / "rules.tsv"
    rules.write_text("".join(f"{points(a)}\t{points(b)}\n" for a, b in RULES.items()))
    model = train_sentencepiece(
        vocab_size=250, normalization_rule_tsv=str(rules), pad_id=0, bos_id=1, eos_id=2, unk_id=3,
        pad_piece="[PAD]", bos_piece="[CLS]", eos_piece="[SEP]", unk_piece="[UNK]",
    )
    proto = sentencepiece_model_pb2.ModelProto.FromString(model)
    proto.normalizer_spec.ClearField("normalization_rule_tsv")  # The path of the temporary file.
    return proto.SerializeToString()


def llama_model(algorithm):
    return train_sentencepiece(
        model_type=algorithm, vocab_size=480, byte_fallback=True, split_digits=True,
        normalization_rule_name="identity", remove_extra_whitespaces=False,
    )


def wordpiece():
    tokenizer = Tokenizer(models.WordPiece(unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    special = ["[PAD]", "[CLS]", "[SEP]", "[UNK]"]
    trainer = trainers.WordPieceTrainer(vocab_size=300, special_tokens=special, show_progress=False)
    tokenizer.train_from_iterator([*TRAINING, "οδοσ 电路 𠀀"], trainer)
    tokenizer.post_processor = processors.TemplateProcessing(**BERT_FRAME, special_tokens=[("[CLS]", 1), ("[SEP]", 2)])
    return tokenizer


def byte_level():
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    trainer = trainers.BpeTrainer(
        vocab_size=420, special_tokens=["<s>", "<pad>", "</s>"], show_progress=False,
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
    )
    tokenizer.train_from_iterator(TRAINING, trainer)
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    return tokenizer


def unigram(model):
    proto = sentencepiece_model_pb2.ModelProto.FromString(model)
    tokenizer = Tokenizer(models.Unigram([(piece.piece, piece.score) for piece in proto.pieces], 3))
    table = normalizers.Precompiled(proto.normalizer_spec.precompiled_charsmap)
    tokenizer.normalizer = normalizers.Sequence([normalizers.Strip(), table, normalizers.Replace(Regex(" {2,}"), " ")])
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.add_special_tokens(["[PAD]", "[CLS]", "[SEP]", "[UNK]"])
    tokenizer.post_processor = processors.TemplateProcessing(**BERT_FRAME, special_tokens=[("[CLS]", 1), ("[SEP]", 2)])
    return tokenizer


def record(tokenizer):
    tokenizer.no_padding()
    tokenizer.no_truncation()
    both = lambda encoding: {"ids": encoding.ids, "typeIds": encoding.type_ids}
    texts = [tokenizer.encode(text, add_special_tokens=False).ids for text in TEXTS]
    pairs = [both(tokenizer.encode(*pair)) for pair in PAIRS]
    tokenizer.enable_truncation(16)
    return {"texts": texts, "pairs": pairs, "cutTo16": [tokenizer.encode(*pair).ids for pair in LONG_PAIRS]}


def write(path, content):
    (FIXTURES / path).parent.mkdir(parents=True, exist_ok=True)
    (FIXTURES / path).write_bytes(content)


def main():
    expected = {"texts": TEXTS, "pairs": PAIRS, "longPairs": LONG_PAIRS, "tokenizers": {}, "sentencePiece": {}, "hub": {}}
    spm = unigram_model()
    for name, tokenizer in [("wordpiece", wordpiece()), ("byte-level", byte_level()), ("unigram", unigram(spm))]:
        write(f"{name}/tokenizer.json", tokenizer.to_str().encode())
        expected["tokenizers"][name] = record(tokenizer)
    for name, file, model in [
        ("spm-unigram", "spm.model", spm),
        ("spm-unigram-bytes", "spiece.model", llama_model("unigram")),
        ("spm-bpe", "tokenizer.model", llama_model("bpe")),
    ]:
        write(f"{name}/{file}", model)
        expected["sentencePiece"][name] = sentencepiece.SentencePieceProcessor(model_proto=model).encode(TEXTS)
    for name in HUB_MODELS:
        expected["hub"][name] = record(Tokenizer.from_file(hf_hub_download(name, "tokenizer.json")))
    write("expected.json", json.dumps(expected, separators=(",", ":")).encode())


main()
