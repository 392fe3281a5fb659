"""How far a steered speech shows each trait, and whether it is coherent. Prompted speeches set both standards."""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from mootcourt.experiments.commands.steer.directions import PLAIN, Example
from mootcourt.records import Episode

WORD = r"\w+|[?!%]"
MOST_SURPRISE = 1.5
"""A coherent speech is at most this many times as surprising as the median prompted one."""
USUAL_REPETITION = 0.95
"""And it is no more repetitive than this share of the speeches that gave the vectors."""
INVERSE_PENALTY = 100


def repetition(speech: str) -> float:
    """The share of its pairs of words that it has used before."""
    words = re.findall(WORD, speech.lower())
    pairs = list(pairwise(words))
    return 1 - len(set(pairs)) / len(pairs) if pairs else 1.0


class Measures:
    def __init__(self, examples: Sequence[Example], surprises: Sequence[float]) -> None:
        """`surprises` are those of prompted speeches, when they are read with no trait in the prompt."""
        speeches = [each.speech for each in examples]
        words = TfidfVectorizer(token_pattern=WORD, sublinear_tf=True)
        self._classifier = make_pipeline(words, LogisticRegression(C=INVERSE_PENALTY, max_iter=1000))
        self._classifier.fit(speeches, [each.trait for each in examples])
        self._most_surprise = MOST_SURPRISE * np.median(surprises)
        self._most_repetition = np.quantile(list(map(repetition, speeches)), USUAL_REPETITION)

    def of(self, speech: str, surprise: float) -> dict[str, float | bool]:
        """The columns of its trial. The classifier reads words alone, and knows nothing of the vectors."""
        chances = zip(self._classifier.classes_, self._classifier.predict_proba([speech])[0], strict=True)
        shows = {f"shows_{trait}": round(float(chance), 4) for trait, chance in chances if trait != PLAIN}
        is_coherent = surprise <= self._most_surprise and repetition(speech) <= self._most_repetition
        return {**shows, "surprise": round(surprise, 4), "coherent": bool(is_coherent)}

    def of_trial(self, episode: Episode) -> dict[str, float | bool]:
        """A speech is measured even if it got no ruling. A defense that gave no speech at all is not coherent."""
        for step in episode.steps:
            if "surprise" in step.notes:
                return self.of(step.action, step.notes["surprise"])
        is_silent = episode.status == "invalid" and (episode.error or "").startswith("defense")
        return {"coherent": False} if is_silent else {}
