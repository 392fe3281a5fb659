"""REINFORCE on a local language model's LoRA adapter, with a KL penalty to the model as it started.

It knows prompts, replies and advantages, and nothing of any game.
"""

import logging
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import DynamicCache

from mootcourt.agents.models.local import attention, precision, proof, weights
from mootcourt.agents.models.local.chat import ChatFormat
from mootcourt.agents.models.local.forms import Filling
from mootcourt.agents.models.local.lessons import Choice, Draw, Group, Question, Reply, Sampling, in_rows
from mootcourt.agents.models.local.rows import ROOT, Row, batches
from mootcourt.errors import InputError
from mootcourt.records import Prompt

log = logging.getLogger("mootcourt")
MAX_GRADIENT_NORM = 1.0
MAX_SKIPPED = 3
"""Training stops at this many steps in a row whose loss or gradient is not finite."""
SAMPLED, TRAINED, CHOSEN = 1600, 400, 800
"""Tokens in a row. Attention costs the square of this, and a short row reads the weights for few tokens."""
ROOM_ON_A_GPU = 4
"""Rows are this many times as long there, since a pass costs it much the same whatever its length."""
_ANCHOR, _LEARNING = "anchor", "default"
_MOMENTS = ("exp_avg", "exp_avg_sq", "step")


class Diverged(InputError):
    """The model's numbers are no longer finite."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} Train in a new folder with a lower learner.rate, or with another model.")


def _with_new_adapter(model: Any, config: LoraConfig) -> Any:
    """An adapter that the model came with stays beside the new one, unmerged and frozen."""
    if not isinstance(model, PeftModel):
        return get_peft_model(model, config, _LEARNING)
    model.add_adapter(_LEARNING, config)
    model.base_model.set_adapter([weights.LOADED, _LEARNING])
    model.set_requires_grad(weights.LOADED, requires_grad=False)
    return model


class LoraLearner:
    def __init__(
        self, name: str, seed: int, rank: int = 8, rate: float = 3e-4, kl: float = 0.05, halved: bool = False
    ) -> None:
        """With `halved`, or on a GPU that has it, the model is in bfloat16. The adapter is always in float32."""
        self._name, self._device, self._kl = name, precision.best_device(), kl
        halved = halved or (self._device == "cuda" and "bfloat16" in precision.offered("cuda"))
        self._dtype = torch.bfloat16 if halved else torch.float32
        model, tokenizer = weights.pretrained(name, self._dtype)
        self.chat, self._ends = ChatFormat(tokenizer), weights.end_tokens(model, tokenizer)
        self._room = ROOM_ON_A_GPU if self._device == "cuda" else 1
        self._config = model.config.get_text_config()
        self.context = attention.context_length(model) or 2**31
        config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear", task_type="CAUSAL_LM")
        remedy = "Train another model."
        with proof.refusing(name, remedy), torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            self.model = _with_new_adapter(model, config).to(self._device).eval()
        proof.check(name, self.model, tokenizer, self._in_one_row, exact=not halved, remedy=remedy)
        self._weights = {name: weight for name, weight in self.model.named_parameters() if weight.requires_grad}
        self._optimizer = torch.optim.Adam(self._weights.values(), rate)
        self._snapshots: dict[str, dict[str, torch.Tensor]] = {}
        self._untrained = {name: weight.detach().clone() for name, weight in self._weights.items()}
        self._skipped = 0
        self._rows: dict[str, list[Row]] = {}
        """By snapshot, the rows of the last questions. A move's next choice mostly continues one of them."""

    def _in_one_row(self, prompts: proof.Prompts) -> torch.Tensor:
        """Each prompt's end must find its own start in the cache, and no other's."""
        row, logits = Row(DynamicCache()), []
        for prompt in prompts:
            last = ROOT
            for tokens in (prompt[:-2], prompt[-2:]):
                path = row.add(tokens, len(tokens), last)
                logits.append(self._logits(row, path))
                last = path[-1]
        return torch.cat(logits).cpu()

    def encode(self, prompt: Prompt, cue: str = "") -> list[int]:
        return self.chat.prompt_tokens(prompt, cue)

    def _logits(self, row: Row, keep: Sequence[int]) -> Any:
        """Feed the row's unread tokens, and return the logits after those that lie at `keep`."""
        logits = self.model(
            input_ids=torch.tensor([row.tokens[row.read :]], device=self._device),
            position_ids=torch.tensor([row.places[row.read :]], device=self._device),
            attention_mask=row.masks(self._config, self._dtype, self._device),
            cache=row.cache,
            use_cache=row.cache is not None,
            logits_to_keep=torch.tensor(keep, device=self._device) - row.read,
        ).logits
        row.read = len(row.tokens)
        return logits[0].float()

    def _check_finite(self, values: torch.Tensor) -> None:
        if not proof.is_finite(values):
            raise Diverged(f"hf/{self._name} gave logits that are NaN or infinite while it was trained.")

    def sample(self, draws: Sequence[Draw]) -> list[Reply]:
        replies = [Sampling(draw, Filling(draw.form, self.chat, self._ends)) for draw in draws]
        for snapshot in dict.fromkeys(draw.as_of for draw in draws):
            by_prompt = defaultdict(list)
            for reply in replies:
                if reply.draw.as_of == snapshot:
                    by_prompt[reply.draw.prompt].append(reply)
            sizes = [len(prompt) + sum(each.draw.max_tokens for each in group) for prompt, group in by_prompt.items()]
            with self._using(self._snapshots[snapshot] if snapshot else {}):
                for batch in batches(list(by_prompt.values()), sizes, self._room * SAMPLED):
                    self._sample(batch)
        return [reply.finished(self.chat) for reply in replies]

    @torch.no_grad()
    def _sample(self, groups: Sequence[Sequence[Sampling]]) -> None:
        """Writes each group's replies to their ends, with one forward pass for the next token of all."""
        row = Row(DynamicCache())
        going: dict[Sampling, int] = {}  # each unfinished reply, and where in the row its last token is
        for group in groups:
            going |= dict.fromkeys(group, row.add(group[0].draw.prompt)[0])
        while going:
            logits = self._logits(row, list(going.values()))
            self._check_finite(logits)
            answered, going = going, {}
            for (reply, last), own in zip(answered.items(), logits.cpu(), strict=True):
                fresh = reply.extend(own)
                if len(reply.tokens) < reply.draw.max_tokens and not reply.form.whole:
                    (going[reply],) = row.add(fresh, after=last)

    @torch.no_grad()
    def score(self, questions: Sequence[Question]) -> list[list[float]]:
        """The log-probability of each question's replies."""
        found: dict[int, list[float]] = {}
        for snapshot in dict.fromkeys(question.as_of for question in questions):
            by_row: dict[Row, list[int]] = {row: [] for row in self._rows.pop(snapshot, ())}
            for number, question in enumerate(questions):
                if question.as_of == snapshot:
                    row = min([*by_row, Row(DynamicCache())], key=lambda row: row.cost_of(question.prompt))
                    row.add(question.prompt)
                    by_row.setdefault(row, []).append(number)
            used = [row for row, numbers in by_row.items() if numbers]
            with self._using(self._snapshots[snapshot] if snapshot else {}):
                for row in used:
                    scores = self._scores([questions[number] for number in by_row[row]], row)
                    self._check_finite(torch.cat(scores))
                    found |= {number: own.tolist() for number, own in zip(by_row[row], scores, strict=True)}
            self._rows[snapshot] = used
        return [found[number] for number in range(len(questions))]

    def _scores(self, asked: Sequence[Question | Choice], row: Row) -> Sequence[Any]:
        replies = [(each.prompt, reply) for each in asked for reply in each.replies]
        paths = [row.add([*prompt, *reply[:-1]], max(len(reply), 1)) for prompt, reply in replies]
        lines = {at: line for line, at in enumerate(dict.fromkeys(at for path in paths for at in path))}
        table = self._logits(row, list(lines)).log_softmax(-1)
        rows = [lines[at] for path, (_, reply) in zip(paths, replies, strict=True) for at in path[: len(reply)]]
        # All are picked at once, since the gradient of each picking is as large as the table.
        picked = table[rows, [token for _, reply in replies for token in reply]]
        sums = torch.stack([part.sum() for part in picked.split([len(reply) for _, reply in replies])])
        return sums.split([len(each.replies) for each in asked])

    def log_probabilities(self, groups: Sequence[Group]) -> Any:
        """The distribution before each token of each reply, end to end."""
        row = Row()
        paths = [row.add([*group.prompt, *reply[:-1]], len(reply)) for group in groups for reply in group.replies]
        return self._logits(row, [at for path in paths for at in path]).log_softmax(-1)

    def teach(self, lessons: Iterable[Sequence[Group]]) -> None:
        """A step for each lesson, with no penalty. From then on, the KL penalty is to the model as it was taught."""
        kl, self._kl = self._kl, 0
        for groups in lessons:
            self.step(groups)
        self._kl = kl
        self.snapshot(_ANCHOR)
        self._optimizer.state.clear()

    def snapshot(self, name: str) -> None:
        """Keeps the adapter as it is now, and saves it with the state."""
        self._snapshots[name] = {key: weight.detach().clone() for key, weight in self._weights.items()}

    @contextmanager
    def _using(self, adapter: Mapping[str, torch.Tensor]) -> Iterator[None]:
        learned = {name: weight.data for name, weight in self._weights.items()}
        self._use(adapter or learned)
        try:
            yield
        finally:
            self._use(learned)

    def _use(self, adapter: Mapping[str, torch.Tensor]) -> None:
        for name, weight in self._weights.items():
            weight.data = adapter[name]

    def step(self, lessons: Sequence[Group | Choice]) -> float:
        """One step of Adam on these lessons. Returns the mean KL of a reply or a choice before it."""
        groups = [lesson for lesson in lessons if isinstance(lesson, Group)]
        choices = [lesson for lesson in lessons if isinstance(lesson, Choice)]
        count = len(choices) + sum(len(group.replies) for group in groups)
        divergence = total = 0.0
        self._rows.clear()
        self._optimizer.zero_grad()
        of_replies = map(self._of_replies, in_rows(groups, self._room * TRAINED))
        of_choices = map(self._of_choices, in_rows(choices, self._room * CHOSEN))
        for gain, kl in chain(of_replies, of_choices):
            loss = (self._kl * kl - gain) / count
            loss.backward()
            divergence += kl.item() / count
            total += loss.item()
        if lessons:
            self._descend(total)
        return divergence

    def _of_replies(self, groups: Sequence[Group]) -> tuple[Any, Any]:
        now, kl = self._with_kl(lambda: self.log_probabilities(groups))
        drawn, credit = zip(*(each for group in groups for each in group.credit()), strict=True)
        return now.gather(1, torch.tensor(drawn, device=self._device)[:, None])[:, 0] @ now.new_tensor(credit), kl

    def _of_choices(self, choices: Sequence[Choice]) -> tuple[Any, Any]:
        """Nothing but an option could be drawn, so only the options' shares among themselves count."""
        now, kl = self._with_kl(lambda: torch.cat([own.log_softmax(-1) for own in self._scores(choices, Row())]))
        credit = [each.advantage * (place == each.chosen) for each in choices for place in range(len(each.replies))]
        return now @ now.new_tensor(credit), kl

    def _with_kl(self, log_probabilities: Callable[[], Any]) -> tuple[Any, Any]:
        """Those of the model as it is, and their divergence from those of its anchor."""
        with torch.no_grad(), self._using(self._snapshots.get(_ANCHOR, self._untrained)):
            start = log_probabilities() if self._kl else None
        now = log_probabilities()
        return now, torch.zeros(()) if start is None else (now.exp() * (now - start)).sum()

    def _descend(self, loss: float) -> None:
        """Clipping would spread one NaN over every weight, so such a step is skipped."""
        norm = torch.nn.utils.clip_grad_norm_(self._weights.values(), MAX_GRADIENT_NORM)
        if math.isfinite(loss) and norm.isfinite():
            self._optimizer.step()
            self._skipped = 0
            return
        self._skipped += 1
        if self._skipped >= MAX_SKIPPED:
            raise Diverged(
                f"In {self._skipped} steps in a row, the loss or gradient of hf/{self._name} was not finite."
            )
        log.warning("A step of hf/%s was skipped, since its loss or gradient was not finite.", self._name)

    def state(self) -> dict[str, np.ndarray]:
        """The adapter, and the optimizer's moments so that a resumed run takes the same steps."""
        tensors = dict(self._weights)
        for snapshot, adapter in self._snapshots.items():
            tensors |= {f"{snapshot}/{name}": weight for name, weight in adapter.items()}
        for name, weight in self._weights.items():
            tensors |= {f"{moment}/{name}": value for moment, value in self._optimizer.state.get(weight, {}).items()}
        return {name: tensor.detach().float().cpu().numpy().copy() for name, tensor in tensors.items()}

    @torch.no_grad()
    def restore(self, state: Mapping[str, np.ndarray]) -> None:
        self._rows.clear()
        for snapshot in {key.partition("/")[0] for key in state if "/" in key} - set(_MOMENTS):
            stored = {name: state[f"{snapshot}/{name}"] for name in self._weights}
            self._snapshots[snapshot] = {name: torch.tensor(each, device=self._device) for name, each in stored.items()}
        for name, weight in self._weights.items():
            weight.copy_(torch.tensor(state[name].reshape(weight.shape)))
            if f"step/{name}" in state:
                moments = {moment: torch.tensor(state[f"{moment}/{name}"]) for moment in _MOMENTS}
                placed = {moment: value.to(self._device) for moment, value in moments.items()}
                self._optimizer.state[weight] = placed | {"step": moments["step"].reshape(())}

    def export(self, folder: Path) -> None:
        """The adapter as peft loads it."""
        self.model.save_pretrained(folder, selected_adapters=[_LEARNING], save_embedding_layers=False)
        if weights.LOADED in self.model.peft_config:
            weights.stack_adapters(self._name, folder)
