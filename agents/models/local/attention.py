"""One forward pass of a transformers model over many sequences, each of which keeps its own KV cache.

The weights are read once for all of them, no token is padding, and a sequence joins or leaves between passes without
moving any other's cache.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from transformers import AttentionInterface, AttentionMaskInterface

from mootcourt.agents.models.local.batch import Batch
from mootcourt.agents.models.local.kv_cache import Cache, Pool
from mootcourt.agents.models.local.layers import GatedFeedForward
from mootcourt.agents.models.local.residuals import layers_of

NAME = "mootcourt_packed"


def forward(model: Any, pool: Pool, parts: Sequence[tuple[Cache, list[int]]], rows: Sequence[int]) -> torch.Tensor:
    """Feed each cache its new tokens, end to end, and return the logits after those at `rows`."""
    device = model.get_input_embeddings().weight.device
    tokens = [token for _, new in parts for token in new]
    places = [cache.length + i for cache, new in parts for i in range(len(new))]
    wanted = torch.tensor(rows, dtype=torch.long, device=device)
    with _ending_only(model, wanted):
        logits = model(
            input_ids=torch.tensor([tokens], device=device),
            position_ids=torch.tensor([places], device=device),
            use_cache=False,
            logits_to_keep=wanted,
            batch=Batch(pool, [(cache, len(new)) for cache, new in parts], device),
        ).logits
    for cache, new in parts:
        cache.length += len(new)
    return logits[0].float().cpu()


class _FarEnough(Exception):
    """Ends a pass early, and carries a layer's output."""


def forward_to(
    layer: int, model: Any, pool: Pool, parts: Sequence[tuple[Cache, list[int]]], rows: Sequence[int]
) -> torch.Tensor:
    """As `forward`, but no later layer runs, and this one's output stands for the logits."""

    def stop(_module: Any, _inputs: Any, output: Any) -> None:
        raise _FarEnough(output[0] if isinstance(output, tuple) else output)

    with layers_of(model)[layer].register_forward_hook(stop):
        try:
            return forward(model, pool, parts, rows)
        except _FarEnough as reached:
            for cache, new in parts:
                cache.length += len(new)
            return reached.args[0][0, list(rows)].float().cpu()


@contextmanager
def _ending_only(model: Any, wanted: torch.Tensor) -> Iterator[None]:
    """Of a token whose logits are not wanted, the last layer need give only the key and the value."""
    blocks = getattr(model.get_decoder(), "layers", [None])
    last = getattr(blocks[-1], "mlp", None)
    if not isinstance(last, GatedFeedForward):
        yield
        return
    last.only = wanted
    try:
        yield
    finally:
        last.only = None


def _window_as_mask(*, local_size: int | None = None, **_: Any) -> int | None:
    """A model asks for a mask for each kind of layer, and hands it to those layers. Ours is only the sliding window.

    Some families tell their attention of the window in no other way.
    """
    return local_size


def packed_attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: int | None,
    *,
    batch: Batch,
    scaling: float | None = None,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    # Beside the rounding of 8 or 16 bits, these two can be too slight to show in the logits of a short prompt.
    if not getattr(module, "is_causal", True):
        raise NotImplementedError("its tokens attend to those that follow them")
    if module.layer_idx in batch.attended:
        raise NotImplementedError("a layer attends twice in one pass, and has only one cache")
    batch.attended.add(module.layer_idx)
    scale = query.shape[-1] ** -0.5 if scaling is None else scaling
    return batch.attend(module.layer_idx, query[0], key[0], value[0], scale, attention_mask)[None], None


def context_length(model: Any) -> int | None:
    """The most tokens that a sequence may have.

    Past its original length, LongRoPE rescales every position in a forward pass by the longest one. The engine's
    passes hold parts of several sequences, so it would give other numbers than the model's own.
    """
    config = model.config.get_text_config()
    rope = getattr(config, "rope_parameters", None) or {}
    for each in (rope, *rope.values()):  # some models have parameters for each kind of layer
        if isinstance(each, dict) and each.get("rope_type") == "longrope":
            return each["original_max_position_embeddings"]
    return getattr(config, "max_position_embeddings", None)


def supports(model: Any) -> bool:
    """Whether the model's only memory is plain attention, which is all that `packed_attention` computes."""
    config = model.config.get_text_config()
    return bool(
        model._supports_attention_backend
        and not getattr(model, "_is_stateful", False)
        and set(getattr(config, "layer_types", None) or ()) <= {"full_attention", "sliding_attention"}
        and not getattr(config, "attn_logit_softcapping", None)
        and not any(hasattr(module, "sinks") for module in model.modules())
    )


AttentionInterface.register(NAME, packed_attention)
AttentionMaskInterface.register(NAME, _window_as_mask)
