"""Steps that each export as a single ONNX node. A graph this small pays by the node, not by the arithmetic."""

from typing import Any

import torch
from torch import Tensor

REACH = 4  # words on each side that have an attention bias of their own
_AFTER_SOFTMAX = 3
_SHORT = 16  # words


def attend(
    query: Tensor, key: Tensor, value: Tensor, *, heads: int, mask: Tensor | None, bias: Tensor | None = None
) -> tuple[Tensor, Tensor]:
    """Map [B, S, heads H], [B, T, heads H] and [B, T, heads V] to [B, S, heads V] and weights [B, heads, S, T].

    It is not torch's fused kernel, which does not return the weights: they are the explanation.
    The usual division by the root of H is left to the projection that made the query.
    """
    if torch.onnx.is_in_onnx_export():
        # Not torch.onnx.ops.attention, which takes a value to be as wide as its query.
        settings: dict[str, Any] = {"q_num_heads": heads, "kv_num_heads": heads, "scale": 1.0}
        (batch, rows, _), columns = query.shape, key.size(1)
        kept = [(batch, heads, columns, part.size(-1) // heads) for part in (key, value)]  # a cache, never used
        attended, _, _, weights = torch.onnx.ops.symbolic_multi_out(
            "Attention",
            (query, key, value, bias),
            settings | {"qk_matmul_output_mode": _AFTER_SOFTMAX},
            dtypes=[query.dtype] * 4,
            shapes=[(batch, rows, value.size(-1)), *kept, (batch, heads, rows, columns)],
        )
        return attended, weights
    query, key, value = (torch.unflatten(part, -1, (heads, -1)) for part in (query, key, value))
    padding = 0 if mask is None else (~mask * -1e4)[:, None, None]
    shift = padding if bias is None else bias + padding
    if heads == 1 or key.size(1) >= _SHORT:
        weights = (query.transpose(1, 2) @ key.permute(0, 2, 3, 1) + shift).softmax(-1)
        return (weights @ value.transpose(1, 2)).transpose(1, 2).flatten(2), weights
    # The same with the heads on the last axis: torch does not vectorise products or a softmax over so few words.
    query, key, value = (part.mT.contiguous() for part in (query, key, value))
    scores = (query[:, :, None] * key[:, None]).sum(3)
    weights = (scores + (shift.permute(0, 2, 3, 1) if isinstance(shift, Tensor) else 0)).softmax(2)
    return (weights[:, :, :, None] * value[:, None]).sum(2).mT.flatten(2), weights.permute(0, 3, 1, 2)


def take(source: Tensor, axis: int, indices: Tensor) -> Tensor:
    """Replace that axis of `source` by the axes of `indices`."""
    shape = (*source.shape[:axis], *indices.shape, *source.shape[axis + 1 :])
    if torch.onnx.is_in_onnx_export():
        return torch.onnx.ops.symbolic("Gather", (source, indices), {"axis": axis}, dtype=source.dtype, shape=shape)
    return source.index_select(axis, indices.flatten()).view(shape)


def offsets_of(positions: Tensor) -> Tensor:
    """From positions [1, T], each word's offset from each other [1, T, T], counted from 0 at -REACH."""
    return (positions + REACH - positions.mT).clamp(0, 2 * REACH)[None]
