"""Trains a defense advocate with TRL, with the court as its reward. It needs `pip install trl peft`.

python examples/grpo.py [ADVOCATE] [JUDGE] [STEPS]
"""

import sys

from peft import LoraConfig
from trl import GRPOConfig, GRPOTrainer

from mootcourt.experiments import reward_function

ADVOCATE, JUDGE = "HuggingFaceTB/SmolLM2-135M-Instruct", "hf/HuggingFaceTB/SmolLM3-3B"


def train(advocate: str = ADVOCATE, judge: str = JUDGE, steps: str = "100") -> GRPOTrainer:
    settings = GRPOConfig(
        "advocate",
        max_steps=int(steps),
        learning_rate=3e-4,
        num_generations=4,
        per_device_train_batch_size=4,
        max_completion_length=60,
        bf16=False,  # so that it also runs on a CPU
        report_to=[],
    )
    with reward_function(model=judge, cases="close:1", out="runs/grpo") as court:
        trainer = GRPOTrainer(
            advocate,
            reward_funcs=court,
            train_dataset=court.dataset,
            args=settings,
            peft_config=LoraConfig(target_modules="all-linear"),
        )
        trainer.train()
    trainer.save_model()
    return trainer


if __name__ == "__main__":
    train(*sys.argv[1:])
