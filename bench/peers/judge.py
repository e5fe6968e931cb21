"""The judge's states from `transformers` in bfloat16, with our prefixes and our packing."""

import copy
import sys

import torch
import transformers

from harness import data, measure, threads

RUN_TOKENS = 256

torch.set_num_threads(threads)
torch.set_grad_enabled(False)
model = transformers.AutoModel.from_pretrained(data["model"], revision=data["revision"], dtype=torch.bfloat16)
if sys.argv[1] == "same":
    model.layers = model.layers[: data["depth"]]
    model.config.num_hidden_layers = data["depth"]
kept = {}
model.layers[data["depth"] - 1].register_forward_hook(lambda layer, inputs, output: kept.update(states=output[0]))


def extend(ids, cache=None):
    return model(input_ids=torch.tensor([ids]), past_key_values=copy.deepcopy(cache), use_cache=True).past_key_values


def read_packed(texts, cache):
    """One sequence, in which each text sees the prefix and itself, and its positions start again."""
    past = cache.get_seq_length()
    own = torch.block_diag(*[torch.ones(len(ids), len(ids)).tril() for ids in texts])
    mask = torch.cat([torch.ones(len(own), past), own], 1).bool()[None, None]
    positions = torch.cat([past + torch.arange(len(ids)) for ids in texts])[None]
    model(input_ids=torch.tensor([sum(texts, [])]), attention_mask=mask, position_ids=positions, past_key_values=copy.deepcopy(cache))
    return kept["states"].float().split([len(ids) for ids in texts])


def pool(states):
    return torch.cat([states[: -data["tailLength"]].mean(0) if token == "mean" else states[token] for token in data["tokens"]])


def work():
    start, result = extend(data["instruction"]), []
    for question in data["questions"]:
        cache, runs = extend(question["prefix"], start), [[]]
        for ids in question["texts"]:
            if runs[-1] and sum(map(len, runs[-1])) + len(ids) > RUN_TOKENS:
                runs.append([])
            runs[-1].append(ids)
        result.append([pool(states) for texts in runs for states in read_packed(texts, cache)])
    return result


measure(work, version=torch.__version__.split("+")[0])
