"""Writes fixtures/checkpoints/: one small set of tensors, in each format that PyTorch saves.

    python scripts/checkpoints.py
"""

import zipfile
from pathlib import Path

import torch
from safetensors.torch import save_file

folder = Path(__file__).parent.parent / "fixtures" / "checkpoints"
folder.mkdir(exist_ok=True)

grid = torch.arange(6.0).reshape(2, 3)
tensors = {
    "grid": grid,
    "transposed": grid.t(),
    "row": grid[1],
    "parameter": torch.nn.Parameter(torch.tensor([0.5])),
    "float16": torch.tensor([-1.5, 2.0**-24, 65504, float("inf")], dtype=torch.float16),
    "bfloat16": torch.tensor([-1.5, 2.0**100], dtype=torch.bfloat16),
    "float64": torch.tensor([0.25], dtype=torch.float64),
    "int64": torch.arange(3),
}
torch.save(tensors, folder / "zip.bin")
torch.save(tensors, folder / "protocol-4.bin", pickle_protocol=4)
torch.save(tensors, folder / "legacy.bin", _use_new_zipfile_serialization=False)
save_file({name: tensor.detach().contiguous().clone() for name, tensor in tensors.items()}, folder / "plain.safetensors")

# Files past 4 GB keep sizes and offsets in Zip64 fields. A low limit makes a small file do so.
zipfile.ZIP64_LIMIT = 1
with zipfile.ZipFile(folder / "zip.bin") as source, zipfile.ZipFile(folder / "zip64.bin", "w") as target:
    for name in source.namelist():
        target.writestr(zipfile.ZipInfo(name), source.read(name))


class Call:
    def __reduce__(self):
        return print, ("This would be printed by a reader that runs code.",)


torch.save({"weight": Call()}, folder / "with-code.bin")
