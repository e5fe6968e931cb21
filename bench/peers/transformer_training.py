import sys

import torch
from harness import data, measure, threads
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel
from transformers.utils import logging

modes = sys.argv[1:]
device = "cuda" if "cuda" in modes else "cpu"
steps = data["steps"] if "pieces" in modes else [[batch] for batch in data["batches"]]
logging.set_verbosity_error()
logging.disable_progress_bar()
torch.set_num_threads(threads)
torch.manual_seed(0)

model = AutoModel.from_pretrained(data["folder"], dtype=torch.float32).to(device)
model.pooler = None
for name, parameter in model.named_parameters():
    parameter.requires_grad = name.startswith("encoder.layer.")
weight, bias = (torch.tensor(array, device=device) for array in data["head"])
head = [weight.reshape(len(bias), -1).requires_grad_(), bias.requires_grad_()]
trained = [parameter for parameter in model.parameters() if parameter.requires_grad] + head
optimizer = torch.optim.AdamW(trained, data["learningRate"], weight_decay=data["weightDecay"], fused=True)
first = {}


def logits_of(batch):
    rows = [torch.tensor(data["ids"][row]) for row in batch]
    ids = pad_sequence(rows, batch_first=True).to(device)
    mask = pad_sequence([torch.ones_like(row) for row in rows], batch_first=True).to(device)
    hidden = model(input_ids=ids, attention_mask=mask).last_hidden_state
    pooled = (hidden * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
    return torch.nn.functional.linear(pooled, *head)


def epoch():
    losses = []
    for pieces in steps:
        losses.append(0)
        for piece in pieces:
            labels = torch.tensor([data["labels"][row] for row in piece], device=device)
            share = len(piece) / sum(map(len, pieces))
            with torch.autocast(device, torch.bfloat16, enabled="bfloat16" in modes):
                loss = share * torch.nn.functional.cross_entropy(logits_of(piece), labels)
            loss.backward()
            losses[-1] += loss.item()
        torch.nn.utils.clip_grad_norm_(trained, data["clipNorm"])
        optimizer.step()
        optimizer.zero_grad()
    first.setdefault("loss", sum(losses) / len(losses))
    return first


with torch.no_grad():
    first["logits"] = logits_of(data["batches"][0]).flatten().tolist()
model.train()
measure(epoch, version=torch.__version__)
