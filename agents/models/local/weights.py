"""Loads a Hugging Face model on the best device, with its weights in the form in which they are multiplied."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer
from transformers.utils import logging

from mootcourt.agents.models.local import attention, download, layers, memory, precision
from mootcourt.errors import InputError


def end_tokens(model: Any, tokenizer: Any) -> set[int]:
    ends = model.generation_config.eos_token_id
    return {*(ends if isinstance(ends, list) else [ends]), tokenizer.eos_token_id} - {None}


def is_adapter(name: str) -> bool:
    return Path(name, "adapter_config.json").is_file()


def depth(name: str) -> int:
    """A model's number of layers, from its config alone."""
    if is_adapter(name):
        name = json.loads(Path(name, "adapter_config.json").read_bytes())["base_model_name_or_path"]
    return AutoConfig.from_pretrained(name, trust_remote_code=False).get_text_config().num_hidden_layers


def _read(name: str, dtype: Any) -> tuple[Any, Any]:
    download.fetch(name)
    logging.disable_progress_bar()
    tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    model = AutoModelForCausalLM.from_pretrained(name, dtype=dtype, use_safetensors=True, trust_remote_code=False)
    return model, tokenizer


def _adapted(folder: Path, dtype: Any) -> tuple[Any, Any]:
    from peft import PeftConfig, PeftModel

    if not (folder / "adapter_model.safetensors").is_file():  # peft would go on to look for a pickle
        raise OSError("It has no adapter_model.safetensors.")
    # In 16 bits, a short training's small changes would be rounded away.
    dtype = torch.float32 if dtype == "auto" else dtype
    model, tokenizer = _read(PeftConfig.from_pretrained(folder).base_model_name_or_path, dtype)
    return PeftModel.from_pretrained(model, folder).merge_and_unload(), tokenizer


def stack_adapters(first: str, second: Path) -> None:
    """The second adapter was trained on top of the first. Rewrites it as their sum, since it names their base model."""
    from peft import PeftConfig, PeftModel

    base, _ = _read(PeftConfig.from_pretrained(first).base_model_name_or_path, torch.float32)
    model = PeftModel.from_pretrained(base, first, "first")
    model.load_adapter(second, "second")
    model.add_weighted_adapter(["first", "second"], [1, 1], "default", combination_type="cat")
    model.save_pretrained(second, selected_adapters=["default"], save_embedding_layers=False)


def pretrained(name: str, dtype: Any = "auto") -> tuple[Any, Any]:
    """The model and tokenizer of a repository, a folder or a LoRA adapter's folder. No remote code or pickle is run.

    A later cast to `dtype` would also round the frequencies of its position embedding, which loading leaves whole.
    """
    try:
        model, tokenizer = _adapted(Path(name), dtype) if is_adapter(name) else _read(name, dtype)
    except InputError:
        raise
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


def _pack(model: Any, chosen: str) -> None:
    """Put a packed layer in the place of each linear one. All between them is computed in float32."""
    uses = Counter(weight.data_ptr() for _, weight in model.named_parameters(remove_duplicate=False))
    rounding = layers.Rounding()
    for name in [name for name, module in model.named_modules() if type(module) is torch.nn.Linear]:
        layer = model.get_submodule(name)
        if chosen == "int8":
            model.set_submodule(name, layers.Int8Linear(layer, rounding))
        else:
            model.set_submodule(name, layers.FloatLinear(layer, getattr(torch, chosen)))
        if uses[layer.weight.data_ptr()] == 1:
            memory.discard(layer.weight)
    for module in model.modules():
        if type(module) is torch.nn.Embedding:  # it is large, and only a few of its rows are read
            module.register_forward_hook(lambda _module, _inputs, output: output.float())
        else:
            for weight in module.parameters(recurse=False):
                weight.data = weight.data.float()


def load(name: str, asked: str = "auto") -> tuple[Any, Any, str]:
    """The model made ready for the engine, its tokenizer, and the precision that `asked` came to."""
    device = precision.best_device()
    precision.check(asked, device)
    packs = device == "cpu" and torch.backends.mkldnn.is_available()
    unpacked = precision.offered(device)[0] if asked == "auto" else asked
    model, tokenizer = pretrained(name, "auto" if packs else getattr(torch, unpacked))
    size = model.num_parameters()
    chosen = precision.automatic(device, size, is_adapter(name)) if asked == "auto" else asked
    memory.check_fits(name, size, chosen, device)
    model.set_attn_implementation(attention.NAME)
    if packs:
        # Each thread that multiplies keeps a team of OpenMP threads until it ends. A second team, though idle, makes
        # the engine's sleep between products, which slows its sampling by a fifth.
        with ThreadPoolExecutor(1) as passing_thread:
            passing_thread.submit(_pack, model, chosen).result()
    return model.to(device).eval(), tokenizer, chosen
