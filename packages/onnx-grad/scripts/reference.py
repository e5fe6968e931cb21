"""Writes fixtures/pytorch.json: schedules, losses and AdamW runs, as PyTorch computes them."""

import json
from pathlib import Path

import torch
import torch.nn.functional as F

STEPS = 20
torch.set_num_threads(1)
torch.manual_seed(0)
start = {
    name: (torch.randn(shape) * 0.5).round(decimals=3)
    for name, shape in {"table": (7, 4), "norm.weight": (4,), "norm.bias": (4,), "head.weight": (3, 4), "head.bias": (3,)}.items()
}
ids = torch.randint(7, (STEPS, 6))
labels = torch.randint(3, (STEPS, 6))
labels[:, 2] = -100


def flat(tensor):
    return [float(f"{value:.8g}") for value in tensor.flatten().tolist()]


def schedule(make):
    optimizer = torch.optim.AdamW([torch.zeros(1)], lr=1)
    scheduler = make(optimizer)
    rates, betas = [], []
    for _ in range(STEPS):
        rates.append(optimizer.param_groups[0]["lr"])
        betas.append(optimizer.param_groups[0]["betas"][0])
        optimizer.step()
        scheduler.step()
    return {"rates": rates, "betas": betas}


def train(parts):
    """Each step's rows are split into `parts` batches, whose gradients are accumulated."""
    weights = {name: value.clone().requires_grad_() for name, value in start.items()}
    optimizer = torch.optim.AdamW(
        [
            {"params": [weights["table"], weights["norm.weight"]], "weight_decay": 0.1},
            {"params": [weights["norm.bias"]], "weight_decay": 0},
            {"params": [weights["head.weight"]], "weight_decay": 0.1},
            {"params": [weights["head.bias"]], "weight_decay": 0},
        ]
    )
    scheduler = torch.optim.lr_scheduler.OneCycleLR(optimizer, [0.02, 0.02, 0.1, 0.1], total_steps=STEPS)
    losses, norms = [], []
    for step in range(STEPS):
        optimizer.zero_grad()
        loss = 0
        for some_ids, some_labels in zip(ids[step].chunk(parts), labels[step].chunk(parts)):
            hidden = F.gelu(F.layer_norm(weights["table"][some_ids], (4,), weights["norm.weight"], weights["norm.bias"]))
            logits = F.linear(hidden, weights["head.weight"], weights["head.bias"])
            loss += F.cross_entropy(logits, some_labels, weight=torch.tensor([1.0, 2, 3]), label_smoothing=0.1) / parts
        loss.backward()
        norms.append(torch.nn.utils.clip_grad_norm_(weights.values(), 0.6))
        losses.append(loss.detach())
        optimizer.step()
        scheduler.step()
    return {
        "losses": flat(torch.stack(losses)),
        "norms": flat(torch.stack(norms)),
        "weights": {name: flat(value) for name, value in weights.items()},
    }


def warm_cosine(optimizer):
    phases = [schedulers.LambdaLR(optimizer, lambda step: step / 4), schedulers.CosineAnnealingLR(optimizer, STEPS - 4)]
    return schedulers.SequentialLR(optimizer, phases, [4])


schedulers = torch.optim.lr_scheduler
reference = {
    "oneCycle": schedule(lambda o: schedulers.OneCycleLR(o, 1, total_steps=STEPS)),
    "oneCycleCustom": schedule(lambda o: schedulers.OneCycleLR(o, 1, total_steps=STEPS, pct_start=0.13, div_factor=10, final_div_factor=50)),
    "cosine": schedule(lambda o: schedulers.CosineAnnealingLR(o, STEPS))["rates"],
    "cosineWarmup": schedule(warm_cosine)["rates"],
    "start": {name: {"shape": list(value.shape), "data": [round(x, 3) for x in flat(value)]} for name, value in start.items()},
    "ids": ids.tolist(),
    "labels": labels.tolist(),
    "whole": train(1),
    "accumulated": train(2),
}
(Path(__file__).parent.parent / "fixtures" / "pytorch.json").write_text(json.dumps(reference) + "\n")
