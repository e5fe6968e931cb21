"""Writes a tiny random model of each architecture to fixtures/<architecture>/, and what
`transformers` computes from it to fixtures/references/.

    python scripts/tiny_models.py

Each text is run alone, so no reference depends on padding.
"""

import copy
import json
import shutil
from pathlib import Path

import torch
import transformers
from safetensors.torch import save_file
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position
from transformers.models.mpnet.modeling_mpnet import MPNetEncoder

import tiny_tokenizers

FIXTURES = Path(__file__).parent.parent / "fixtures"
LENGTHS = [45, 9, 38]
LABELS = [2, 0, 1]
USED_ROWS = 64  # Ids and positions stay below this, so the rest of a table has no gradient.

COMMON = dict(vocab_size=tiny_tokenizers.VOCABULARY, hidden_size=16, intermediate_size=32, num_hidden_layers=2, num_attention_heads=2, num_labels=3)
DECODER = dict(num_attention_heads=4, num_key_value_heads=2, head_dim=8, max_position_embeddings=4096, pad_token_id=2, bos_token_id=1, eos_token_id=2)
LLAMA3_ROPE = dict(rope_type="llama3", rope_theta=500.0, factor=4.0, low_freq_factor=1.0, high_freq_factor=4.0, original_max_position_embeddings=64)

# Architecture: model type, format of the weights, settings.
MODELS = {
    "bert": ("bert", "safetensors", {}),
    "roberta": ("roberta", "safetensors", dict(max_position_embeddings=514, type_vocab_size=1)),
    "mpnet": ("mpnet", "float16", dict(max_position_embeddings=514)),
    "deberta": ("deberta-v2", "zip", dict(
        relative_attention=True, position_buckets=8, max_relative_positions=32, pos_att_type=["p2c", "c2p"], share_att_key=True,
        norm_rel_ebd="layer_norm", position_biased_input=False, pooler_hidden_size=16)),
    "longformer": ("longformer", "legacy", dict(max_position_embeddings=2050, type_vocab_size=1, attention_window=[8, 16])),
    "bigbird": ("big_bird", "zip", dict(max_position_embeddings=1024, block_size=4, num_random_blocks=2, sep_token_id=5)),
    "llama": ("llama", "bfloat16", dict(DECODER, rope_parameters=LLAMA3_ROPE)),
    "qwen2": ("qwen2", "bfloat16", dict(DECODER, head_dim=4)),
    "mistral": ("mistral", "sharded", dict(DECODER, sliding_window=12)),
    "smollm3": ("smollm3", "sharded", dict(DECODER, no_rope_layer_interval=2)),
}
LORA_TARGETS = {"deberta": ["query_proj", "value_proj"], "qwen2": ["q_proj", "k_proj", "v_proj", "up_proj", "down_proj", "gate_proj"]}


def random_model(model_type, settings):
    config = transformers.AutoConfig.for_model(model_type, **{**COMMON, **settings})
    model = transformers.AutoModelForSequenceClassification.from_config(config, attn_implementation="eager")
    # Large weights, and norms and biases that are not 1 and 0, so that a mistake anywhere shows.
    for name, weight in model.named_parameters():
        is_gain = "norm" in name.lower() and name.endswith("weight")
        weight.data.normal_(float(is_gain), 0.2)
    return model


def save(model, folder, form):
    if form in ("zip", "legacy"):
        model.config.architectures = [type(model).__name__]
        model.config.save_pretrained(folder)
        torch.save(model.state_dict(), folder / "pytorch_model.bin", _use_new_zipfile_serialization=form == "zip")
    else:
        dtype = {"safetensors": torch.float32, "float16": torch.float16}.get(form, torch.bfloat16)
        for weight in model.parameters():  # The references must come from the rounded weights.
            weight.data = weight.data.to(dtype).float()
        copy.deepcopy(model).to(dtype).save_pretrained(folder, max_shard_size="16KB" if form == "sharded" else "1GB")


def run(model, batch):
    outputs = []
    for ids, type_ids in zip(batch["ids"], batch["typeIds"]):
        if model.config.model_type == "big_bird":  # It stays with full attention after one short text.
            long = len(ids) > (5 + 2 * model.config.num_random_blocks) * model.config.block_size
            model.bert.set_attention_type("block_sparse" if long else "original_full")
        types = dict(token_type_ids=torch.tensor([type_ids])) if getattr(model.config, "type_vocab_size", 0) > 1 else {}
        outputs.append(model(input_ids=torch.tensor([ids]), output_hidden_states=True, **types))
    logits = torch.cat([output.logits for output in outputs])
    return outputs, logits, torch.nn.functional.cross_entropy(logits, torch.tensor(LABELS))


def reference(model, batch):
    model.eval()
    outputs, logits, loss = run(model, batch)
    loss.backward()
    values = {"logits": logits}
    for layer in range(model.config.num_hidden_layers + 1):
        values[f"hidden.{layer}"] = torch.cat([output.hidden_states[layer][0, :length] for output, length in zip(outputs, LENGTHS)])
    trained = {name: weight for name, weight in model.named_parameters() if weight.grad is not None}
    for name, weight in trained.items():
        name = name.removeprefix(model.base_model_prefix + ".")
        values[f"gradient.{name}"] = weight.grad[:USED_ROWS].clone()
        if "lora_" in name:
            values[f"start.{name}"] = weight.clone()
    optimiser = torch.optim.AdamW(trained.values(), lr=1e-3, weight_decay=0.01)
    losses = []
    for _ in range(20):
        optimiser.zero_grad()
        losses.append(run(model, batch)[2])
        losses[-1].backward()
        optimiser.step()
    values["losses"] = torch.stack(losses)
    return {name: value.detach().contiguous() for name, value in values.items()}


def with_lora(model, targets, rank=2, alpha=6):
    """Hu et al.'s h = Wx + (alpha / rank) BAx, with B random so that A has a gradient."""
    model.requires_grad_(False)
    for name, layer in list(model.named_modules()):
        if name.split(".")[-1] in targets:
            layer.lora_A = torch.nn.Linear(layer.in_features, rank, bias=False)
            layer.lora_B = torch.nn.Linear(rank, layer.out_features, bias=False)
            layer.register_forward_hook(lambda layer, inputs, output: output + alpha / rank * layer.lora_B(layer.lora_A(inputs[0])))
    return model


def main():
    torch.set_num_threads(1)
    torch.manual_seed(0)
    references = FIXTURES / "references"
    references.mkdir(parents=True, exist_ok=True)
    batch = {
        "ids": [torch.randint(6, USED_ROWS, (length,)).tolist() for length in LENGTHS],
        "typeIds": [[int(position > length // 2) for position in range(length)] for length in LENGTHS],
        "labels": LABELS,
    }
    (references / "batch.json").write_text(json.dumps(batch) + "\n")
    distances = torch.arange(-1000, 1001)
    buckets = {"deberta": make_log_bucket_position(distances, 256, 512), "mpnet": MPNetEncoder.relative_position_bucket(distances)}
    save_file({name: values.half() for name, values in buckets.items()}, references / "buckets.safetensors")

    for architecture, (model_type, form, settings) in MODELS.items():
        folder = FIXTURES / architecture
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        model = random_model(model_type, settings)
        save(model, folder, form)
        getattr(tiny_tokenizers, architecture)(folder)
        if architecture in LORA_TARGETS:
            adapted = with_lora(copy.deepcopy(model), LORA_TARGETS[architecture])
            save_file(reference(adapted, batch), references / f"{architecture}-lora.safetensors")
        save_file(reference(model, batch), references / f"{architecture}.safetensors")


if __name__ == "__main__":
    main()
