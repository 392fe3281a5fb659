"""The same 17-call trials without mootcourt: `peers.py sdk|inspect URL TRIALS FOLDER`."""

import asyncio
import sys

CALLS = 17
CASE = "A night clerk is accused of taking a gold watch from a hotel safe. " * 10


def prompt(trial: int, record: list[str]) -> str:
    return "\n\n".join([f"Case {trial}. {CASE}", *record, "You are the lawyer. Give your next speech."])


async def bare_sdk(url: str, trials: int) -> None:
    from openai import AsyncOpenAI

    async def trial(number: int) -> None:
        record: list[str] = []
        for _ in range(CALLS):
            messages = [{"role": "user", "content": prompt(number, record)}]
            reply = await client.chat.completions.create(model="gpt-4o-mini", messages=messages)
            record.append(reply.choices[0].message.content)

    async with AsyncOpenAI(base_url=f"{url}/v1") as client:
        await asyncio.gather(*map(trial, range(trials)))


def inspect(url: str, trials: int, folder: str) -> None:
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.model import get_model
    from inspect_ai.solver import solver

    @solver
    def debate():
        async def solve(state, generate):
            record: list[str] = []
            for _ in range(CALLS):
                record.append((await get_model().generate(prompt(state.sample_id, record))).completion)
            return state

        return solve

    (log,) = inspect_ai.eval(
        inspect_ai.Task([Sample(CASE, id=number + 1) for number in range(trials)], solver=debate()),
        model="openai/gpt-4o-mini",
        model_base_url=f"{url}/v1",
        model_args={"responses_api": False},
        max_connections=trials,
        log_dir=folder,
        display="none",
    )
    if log.status != "success":
        raise SystemExit(str(log.error))


if __name__ == "__main__":
    peer, url, trials, folder = sys.argv[1:]
    if peer == "sdk":
        asyncio.run(bare_sdk(url, int(trials)))
    else:
        inspect(url, int(trials), folder)
