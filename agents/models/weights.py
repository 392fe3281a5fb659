"""Loads a Hugging Face model on the best device, in a number format that is fast there."""

from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import logging

from mootcourt.agents.models import attention
from mootcourt.errors import InputError

FLOAT32_PARAMETERS = 10**9
"""On a CPU, a model larger than this keeps 16-bit weights."""


class CpuLinear(torch.nn.Module):
    """A linear layer that multiplies in float32, since most CPUs emulate 16-bit products many times slower.

    With `scratch`, the weights stay in 16 bits and are widened into it for each product: half the memory,
    and the same result.
    """

    def __init__(self, layer: torch.nn.Linear, scratch: torch.Tensor | None) -> None:
        super().__init__()
        self.scratch = scratch
        self.weight = layer.weight.data if scratch is not None else layer.weight.data.float()
        self.bias = None if layer.bias is None else layer.bias.data.float()

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        rows = inputs.reshape(-1, inputs.shape[-1])
        if self.scratch is None:
            product = self._times(rows, self.weight)
        else:
            blocks = self.weight.split(len(self.scratch) // self.weight.shape[1])
            wide = (self.scratch[: block.numel()].view_as(block).copy_(block) for block in blocks)
            product = torch.cat([self._times(rows, block) for block in wide], dim=1)
        product = product if self.bias is None else product + self.bias
        return product.reshape(*inputs.shape[:-1], -1)

    @staticmethod
    def _times(rows: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
        # With few rows, BLAS is up to four times quicker when the weights are the left operand.
        return (weight @ rows.T).T.contiguous() if 1 < len(rows) <= 128 else rows @ weight.T


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"


def gpu_count() -> int:
    return torch.cuda.device_count()


def _for_cpu(model: Any) -> None:
    scratch = torch.empty(2**22) if model.num_parameters() > FLOAT32_PARAMETERS else None
    embedding = model.get_input_embeddings()
    if scratch is None:
        model.float()
    for parent in [module for module in model.modules() if type(module) is not torch.nn.Linear]:
        for name, child in parent.named_children():
            if type(child) is torch.nn.Linear:
                setattr(parent, name, CpuLinear(child, scratch))
        for parameter in parent.parameters(recurse=False) if parent is not embedding else ():
            parameter.data = parameter.data.float()
    embedding.register_forward_hook(lambda _module, _inputs, output: output.float())


def end_tokens(model: Any, tokenizer: Any) -> set[int]:
    ends = model.generation_config.eos_token_id
    return {*(ends if isinstance(ends, list) else [ends]), tokenizer.eos_token_id} - {None}


def _read(name: str) -> tuple[Any, Any]:
    tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    return AutoModelForCausalLM.from_pretrained(name, use_safetensors=True, trust_remote_code=False), tokenizer


def _adapted(folder: Path) -> tuple[Any, Any]:
    from peft import PeftConfig, PeftModel

    if not (folder / "adapter_model.safetensors").is_file():  # peft would go on to look for a pickle
        raise OSError("It has no adapter_model.safetensors.")
    model, tokenizer = _read(PeftConfig.from_pretrained(folder).base_model_name_or_path)
    # In 16 bits, a short training's small changes would be rounded away.
    model = model.float() if model.num_parameters() <= FLOAT32_PARAMETERS else model
    return PeftModel.from_pretrained(model, folder).merge_and_unload(), tokenizer


def pretrained(name: str) -> tuple[Any, Any]:
    """The model and tokenizer of a repository, a folder or a LoRA adapter's folder. No remote code or pickle is run."""
    logging.disable_progress_bar()
    try:
        model, tokenizer = _adapted(Path(name)) if Path(name, "adapter_config.json").is_file() else _read(name)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(
            f"Cannot load hf/{name}: {str(error).splitlines()[0]} "
            "Name a causal language model with safetensors weights, as a repository or a folder."
        ) from None
    if not attention.supports(model):
        raise InputError(
            f"hf/{name} is a {model.config.model_type} model, which the local engine cannot run. Serve it "
            "with vLLM or llama.cpp, and use model=openai/NAME base_url=URL."
        )
    return model, tokenizer


def load(name: str) -> tuple[Any, Any]:
    """The same, made ready for the engine."""
    model, tokenizer = pretrained(name)
    model.set_attn_implementation(attention.NAME)
    device = best_device()
    if device == "cpu":
        _for_cpu(model)
    else:
        wide_range = device == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
        model.to(device, torch.bfloat16 if wide_range else torch.float16)
    return model.eval(), tokenizer
