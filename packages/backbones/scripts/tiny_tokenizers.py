"""Small tokenizers for the tiny models, each in the format of the architecture's hub repository."""

import io
import json

import sentencepiece
from tokenizers import Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, processors, trainers

VOCABULARY = 384

# Model-written.
TEXT = """Tutor: Good try! Can you check the second step again? What is 12 times 4?
Student: I think the answer is 46, because I added the two numbers and then took 2 away.
Tutor: Not quite. Remember that a fraction has a numerator and a denominator, as in 3/5.
Question: Why does the lamp go out when the switch is opened?
Answer: The path is broken, so no current can flow from the battery through the lamp.
Response: That is right, well done. Now let us look at how you found the total of 790.
Context: Heavier grains sink first, and the water evaporates while the salt stays behind.
Does this response tell the student what to do next? Yes, no, or to some extent.""".splitlines()
PRINTABLE = [chr(code) for code in range(33, 127)]
QWEN_SPLIT = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"


def save(folder, tokenizer=None, **config):
    if tokenizer:
        tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / "tokenizer_config.json").write_text(json.dumps(config, indent=2) + "\n")


def word_piece(folder, specials, names, pair):
    tokenizer = Tokenizer(models.WordPiece(unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.decoder = decoders.WordPiece()
    letters = [f"a{letter}" for letter in "abcdefghijklmnopqrstuvwxyz0123456789"]
    trainer = trainers.WordPieceTrainer(vocab_size=VOCABULARY, special_tokens=specials, initial_alphabet=PRINTABLE, show_progress=False)
    tokenizer.train_from_iterator(TEXT + letters, trainer)
    first, separator = names["cls_token"], names["sep_token"]
    tokenizer.post_processor = processors.TemplateProcessing(
        single=f"{first} $A {separator}", pair=pair, special_tokens=[(token, specials.index(token)) for token in (first, separator)]
    )
    save(folder, tokenizer, do_lower_case=True, unk_token="[UNK]", **names)


def byte_level(specials):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    tokenizer.train_from_iterator(
        TEXT, trainers.BpeTrainer(vocab_size=VOCABULARY, special_tokens=specials, initial_alphabet=alphabet, show_progress=False)
    )
    return tokenizer


def sentence_piece(path, **options):
    # The identity rule leaves out the 240 kB normalisation table.
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(TEXT + [" ".join(PRINTABLE)]), model_writer=model, vocab_size=VOCABULARY, hard_vocab_limit=False,
        character_coverage=1.0, normalization_rule_name="identity", num_threads=1, minloglevel=2, **options
    )
    path.write_bytes(model.getvalue())


def bert(folder):
    names = dict(tokenizer_class="BertTokenizer", cls_token="[CLS]", sep_token="[SEP]", pad_token="[PAD]", mask_token="[MASK]")
    word_piece(folder, ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"], names, "[CLS] $A [SEP] $B:1 [SEP]:1")


def mpnet(folder):
    names = dict(tokenizer_class="MPNetTokenizer", cls_token="<s>", sep_token="</s>", pad_token="<pad>", mask_token="<mask>")
    word_piece(folder, ["<s>", "<pad>", "</s>", "[UNK]", "<mask>"], names, "<s> $A </s> </s> $B </s>")


def roberta(folder):
    tokenizer = byte_level(["<s>", "<pad>", "</s>", "<unk>", "<mask>"])
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0), add_prefix_space=False)
    save(folder, tokenizer, tokenizer_class="RobertaTokenizer", cls_token="<s>", sep_token="</s>", bos_token="<s>", eos_token="</s>", pad_token="<pad>")


def longformer(folder):
    roberta(folder)
    (folder / "tokenizer_config.json").unlink()  # The hub repository has none.


def deberta(folder):
    sentence_piece(folder / "spm.model", pad_id=0, bos_id=1, eos_id=2, unk_id=3, pad_piece="[PAD]", bos_piece="[CLS]", eos_piece="[SEP]", unk_piece="[UNK]")
    save(folder, do_lower_case=False, vocab_type="spm")


def bigbird(folder):
    sentence_piece(folder / "spiece.model", model_type="bpe", pad_id=0, eos_id=1, bos_id=2, unk_id=3, user_defined_symbols=["[CLS]", "[SEP]", "[MASK]"])
    save(folder, bos_token="</s>", eos_token="<s>", unk_token="<unk>", pad_token="<pad>", cls_token="[CLS]", sep_token="[SEP]", mask_token="[MASK]")


def llama(folder):
    tokenizer = byte_level(["<|endoftext|>", "<|im_start|>", "<|im_end|>"])
    save(folder, tokenizer, tokenizer_class="GPT2Tokenizer", bos_token="<|im_start|>", eos_token="<|im_end|>", pad_token="<|im_end|>")


smollm3 = llama


def qwen2(folder):
    tokenizer = byte_level(["<|endoftext|>", "<|im_start|>", "<|im_end|>"])
    tokenizer.normalizer = normalizers.NFC()
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Split(Regex(QWEN_SPLIT), "isolated"), pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)]
    )
    save(folder, tokenizer, tokenizer_class="Qwen2Tokenizer", eos_token="<|endoftext|>", pad_token="<|endoftext|>")


def mistral(folder):
    specials = ["<unk>", "<s>", "</s>"]
    trained = Tokenizer(models.BPE())
    trained.pre_tokenizer = pre_tokenizers.Metaspace()
    trained.train_from_iterator(TEXT, trainers.BpeTrainer(vocab_size=VOCABULARY - 256 - len(specials), show_progress=False))
    learnt = json.loads(trained.to_str())["model"]
    pieces = specials + [f"<0x{byte:02X}>" for byte in range(256)] + list(learnt["vocab"])
    vocabulary = {piece: index for index, piece in enumerate(pieces)}
    tokenizer = Tokenizer(models.BPE(vocabulary, [tuple(pair) for pair in learnt["merges"]], unk_token="<unk>", fuse_unk=True, byte_fallback=True))
    tokenizer.add_special_tokens(specials)
    tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    tokenizer.decoder = decoders.Sequence([decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse(), decoders.Strip(" ", 1, 0)])
    tokenizer.post_processor = processors.TemplateProcessing(single="<s> $A", pair="<s> $A <s>:1 $B:1", special_tokens=[("<s>", 1)])
    save(folder, tokenizer, tokenizer_class="LlamaTokenizer", bos_token="<s>", eos_token="</s>", unk_token="<unk>", pad_token="</s>")
